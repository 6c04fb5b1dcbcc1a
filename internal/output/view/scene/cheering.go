package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
)

// cheeringWay is what one of a crowd does.
type cheeringWay uint8

const (
	withAFlag cheeringWay = iota
	byJumping
	byClapping
	withABell
	withPetals
)

func wayToCheer(id int) cheeringWay {
	ways := [...]cheeringWay{withAFlag, byJumping, withPetals, withAFlag, byClapping, byJumping, withABell}
	return ways[uint(id)%uint(len(ways))]
}

func (s *Stage) cheer(st *stance, way cheeringWay, rhythm float64) {
	beat, sway := s.wave(1.7, rhythm), s.wave(0.85, rhythm)
	st.stoop, st.legs = -0.12, [2]float64{0.12, -0.12}
	st.isShouting = true
	switch way {
	case withAFlag:
		st.sway = 0.14 * sway
		st.hands = [2]mesh.Vec{mesh.V(-0.5, 0.8+0.1*beat, -0.15), mesh.V(0.36+0.2*sway, 0.95, -0.12)}
		st.grip = mesh.AtPoint(st.hands[1]).Roll(0.15 + 0.4*sway).Pitch(-0.25)
	case byJumping:
		leap := max(0, beat)
		st.hips += 0.42*leap + 0.07*min(0, beat)
		st.legs = [2]float64{0.5 * leap, -0.7 * leap}
		for i, side := range sides {
			st.hands[i] = mesh.V(side*(0.48+0.06*beat), 0.84+0.12*beat, -0.08)
		}
	case byClapping:
		apart := 0.2 + 0.16*s.wave(3, rhythm)
		st.stoop, st.sway = 0.2, 0.06*sway
		st.hands = [2]mesh.Vec{mesh.V(-apart, 0.62, -0.42), mesh.V(apart, 0.62, -0.42)}
	case withABell:
		shake := s.wave(3.4, rhythm)
		st.sway = -0.12
		st.hands = [2]mesh.Vec{mesh.V(-0.1, 0.68, -0.3), mesh.V(0.52+0.07*shake, 0.9, -0.2)}
		st.grip = mesh.AtPoint(st.hands[1]).Roll(0.6*shake - 0.4)
	case withPetals:
		st.stoop, st.turn = 0.05-0.15*sway, 0.2*sway
		st.hips += 0.1 * max(0, sway)
		for i, side := range sides {
			st.hands[i] = mesh.V(side*(0.3+0.15*sway), 0.7+0.28*sway, -0.3+0.12*sway)
		}
	}
}

// urgeOn has a runner look at the rider, shake a fist at them, and hold up a flag on the far side.
func (s *Stage) urgeOn(st *stance, v sim.Villager, rhythm float64) {
	near, far := 0, 1
	if s.outlook.Rider.At.Sub(v.At).Dot(geom.Dir(v.Heading).Right()) > 0 {
		near, far = far, near
	}
	toward := sides[near]
	st.isShouting = true
	st.stoop, st.turn, st.glance, st.sway = 0.15, 0.45*toward, 1.15*toward, 0.08*toward
	st.hands[near] = mesh.V(0.52*toward, 0.72+0.16*s.wave(2.3, rhythm), -0.2)
	st.hands[far] = mesh.V(-0.48*toward, 0.85, -0.1)
	st.grip = mesh.AtPoint(st.hands[far]).Roll(-0.45 * toward).Pitch(0.25)
}

// addCheering adds what a villager waves, rings or throws.
func (s *Stage) addCheering(p presence, body mesh.Pose, v sim.Villager, l looks, st stance) {
	switch grip := body.Then(st.grip); wayToCheer(v.ID) {
	case withAFlag:
		s.addFlag(p, grip, v, l)
	case withABell:
		p.detail().add(s.props.Cowbell, grip.Sized(1.2), palette.White)
	case withPetals:
		s.addPetals(mesh.At(v.At.X, v.Height+0.9+model.HeadRise, v.At.Z).Turn(v.Heading), v)
	}
}

// addFlag flies one across the view, where it is not seen edge on, and away from the road, which it would hide.
func (s *Stage) addFlag(p presence, grip mesh.Pose, v sim.Villager, l looks) {
	const stick = 1.15
	p.detail().add(s.props.Stick, grip.Scale(1, stick, 1), palette.White)
	flying := mesh.AtPoint(grip.Move(0, stick, 0).Origin()).Turn(s.outlook.Heading + 0.5*s.wave(1.7, l.rhythm))
	if v.At.Sub(s.outlook.Rider.At).Dot(geom.Dir(s.outlook.Heading).Right()) < 0 {
		flying = flying.Turn(math.Pi)
	}
	p.bright().add(s.props.Flag, flying.Roll(0.2*s.wave(0.85, l.rhythm)).Sized(0.95), l.hatColour)
}

// addPetals throws them up and over the road, once the rider is near.
func (s *Stage) addPetals(from mesh.Pose, v sim.Villager) {
	const petals, seconds = 40, 2.6
	nearness := geom.Smoothstep(40, 28, v.At.Dist(s.outlook.Rider.At))
	for i := 0; i < petals && nearness > 0 && !s.Calm; i++ {
		luck := func(n int) float64 { return geom.Chance(uint64(v.ID), i, n) }
		life := s.cycle(i, petals, seconds, luck(0))
		thrown := 1 - math.Exp(-5*life)
		at := from.Turn(2*(luck(1)-0.5)).Move(0, (1.4+1.8*luck(2))*thrown-3.2*life*life, -(0.6+2.8*luck(3))*thrown)
		size := 0.13 * nearness * geom.Smoothstep(1, 0.85, life) * geom.Smoothstep(3, 7, s.fromEye(at.Origin()))
		s.fleck(at, seconds*life+luck(4), size, palette.Clothes[i%len(palette.Clothes)])
	}
}

package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/game"
	"pedalvale/internal/view/mesh"
	"pedalvale/internal/view/model"
	"pedalvale/internal/view/palette"
)

// looks is what tells one villager from another. It follows from the ID alone.
type looks struct {
	size                     float64
	torso, hair, hat         *mesh.Mesh // there may be no hat
	skin, locks, shirt, hose palette.Colour
	hatColour                palette.Colour
	rhythm                   float64 // keeps neighbours out of step
}

func (s *Stage) looksOf(id int) looks {
	luck := func(n int) float64 { return geom.Chance(11, id, n) }
	// Taking clothes in turn means that the first villagers never match.
	turn := int(uint(id) % 840)
	l := looks{
		size: 1.02 + 0.14*luck(0), torso: s.body.Tunic, hair: s.body.Hair[2*(turn/2%2)], rhythm: luck(1),
		skin: palette.Pick(palette.Skins, luck(2)), locks: palette.Pick(palette.Hair, luck(3)), hose: palette.Pick(palette.Hose, luck(4)),
		shirt: palette.Clothes[turn%len(palette.Clothes)], hatColour: palette.Clothes[(turn+3)%7],
	}
	if turn%2 == 0 {
		l.torso, l.hair = s.body.Frock, s.body.Hair[1]
	}
	if turn%3 < len(s.body.Hats) {
		l.hat = s.body.Hats[turn%3]
	}
	return l
}

// stance is a villager's joints, with angles that swing forward.
type stance struct {
	hips                float64 // height
	stoop, turn, glance float64
	legs                [2]float64
	// hands are from the hips, in the stooped body's frame.
	hands [2]mesh.Vec
}

var sides = [2]float64{-1, 1}

func (s *Stage) addVillagers() {
	earlier := s.before.Villagers
	for _, v := range s.now.Villagers {
		for len(earlier) > 0 && earlier[0].ID < v.ID {
			earlier = earlier[1:]
		}
		if len(earlier) > 0 && earlier[0].ID == v.ID {
			was := &earlier[0]
			v.At, v.Heading = was.At.Lerp(v.At, s.blend), s.blendAngle(was.Heading, v.Heading)
			v.Height, v.Speed = geom.Lerp(was.Height, v.Height, s.blend), geom.Lerp(was.Speed, v.Speed, s.blend)
		}
		if v.Activity == game.Walking && s.inMenu() {
			v.Activity = game.Standing // the village's clock has stopped, and they would walk on the spot
		}
		centre := mesh.Above(v.At, v.Height+1)
		if p := s.presenceOf(centre, 1.8); !p.absent() && s.fromEye(centre) < s.quality.FigureReach {
			s.addVillager(p, v, s.isNear(centre))
		}
	}
}

func (s *Stage) addVillager(p presence, v game.Villager, near bool) {
	l := s.looksOf(v.ID)
	st := s.stanceOf(v, l.rhythm)
	feet := mesh.At(v.At.X, v.Height, v.At.Z).Turn(v.Heading)
	hips := feet.Sized(l.size).Move(0, st.hips, 0)
	body := hips.Turn(st.turn).Pitch(-st.stoop)

	if v.Activity == game.Chopping {
		swing := swingAt(s.outlook.Seconds, l.rhythm)
		st.hands[0], st.hands[1] = swing.Apply(mesh.V(0, 0.02, 0)), swing.Apply(mesh.V(0, 0.14, 0))
		p.add(s.props.Axe, body.Then(swing), palette.White)
		s.addChips(feet.Move(0, 1.05, -1.2), strokeAt(s.outlook.Seconds, l.rhythm)*strokeSeconds, v.ID)
	} else if v.Carrying != "" {
		st.hands[1] = mesh.V(0.4, 0.62, -0.36)
		p.add(s.props.Good(v.Carrying), body.Move(0.37, model.ShoulderRise+0.2, 0).Pitch(0.16).Turn(math.Pi/2+0.1), palette.White)
	}

	for i, side := range sides {
		p.add(s.body.Leg, hips.Move(0.11*side, 0, 0).Pitch(st.legs[i]), l.hose)
	}
	switch {
	case !near:
		p.add(s.body.Figure, body, l.shirt)
	case s.quality.FullShadows:
		s.addUpperBody(p, body, l, st)
	default:
		p.shadowOnly().add(s.body.Figure, body, l.shirt)
		s.addUpperBody(p.detail(), body, l, st)
	}
}

func (s *Stage) addUpperBody(p presence, body mesh.Pose, l looks, st stance) {
	head := body.Move(0, model.HeadRise, 0).Pitch(st.stoop / 2).Turn(st.glance)
	p.add(l.torso, body, l.shirt)
	p.add(s.body.Head, head, l.skin)
	p.detail().add(l.hair, head, l.locks)
	if l.hat != nil {
		p.detail().add(l.hat, head, l.hatColour)
	}
	for i, side := range sides {
		shoulder := mesh.V(side*model.ShoulderWidth, model.ShoulderRise, 0)
		// A sleeve hangs down Y, so Y points away from the hand.
		p.add(s.body.Sleeve, body.Then(mesh.Between(shoulder, shoulder.Add(shoulder.Sub(st.hands[i]).Mul(1/model.ArmLength)))), l.shirt)
		p.detail().add(s.props.Bead, body.Then(mesh.AtPoint(st.hands[i])).Sized(0.08), l.skin)
	}
}

func (s *Stage) stanceOf(v game.Villager, rhythm float64) stance {
	st := stance{hips: model.LegLength, stoop: 0.02 * s.wave(0.3, rhythm)}
	swing := 0.0
	switch v.Activity {
	case game.Standing:
		st.glance = 0.5 * s.wave(0.11, rhythm)
	case game.Walking:
		swing = geom.Clamp(0.2+0.22*v.Speed, 0, 0.8) * geom.Smoothstep(0, 0.4, v.Speed) * s.wave(1.45, rhythm)
		st.legs, st.stoop, st.turn = [2]float64{swing, -swing}, 0.08, 0.15*swing
		st.hips *= geom.Lerp(1, math.Cos(swing), 0.5)
	case game.Chopping:
		drawn := drawnBack(strokeAt(s.outlook.Seconds, rhythm))
		st.legs, st.stoop, st.turn, st.hips = [2]float64{0.3, -0.3}, 0.2-0.28*drawn, 0.6*drawn, model.LegLength*0.96
	case game.Sitting:
		st.hips, st.legs, st.stoop = 0.13, [2]float64{1.42, 1.5}, st.stoop-0.22
		st.hands = [2]mesh.Vec{mesh.V(-0.36, -0.02, 0.2), mesh.V(0.36, -0.02, 0.2)}
		return st
	}
	for i, side := range sides {
		st.hands[i] = mesh.At(side*model.ShoulderWidth, model.ShoulderRise, 0).Pitch(side * swing).Apply(mesh.V(0.09*side, -model.ArmLength, 0))
	}
	return st
}

// strokeSeconds is the time from one blow of an axe to the next.
const strokeSeconds = 1.15

// strokeAt returns the share of a stroke that has passed since the last blow.
func strokeAt(seconds, rhythm float64) float64 { return math.Mod(seconds/strokeSeconds+rhythm, 1) }

// drawnBack is 0 with the axe in the wood and 1 at the top of the swing, which is slow up and quick down.
func drawnBack(stroke float64) float64 {
	const top = 0.84
	if stroke < top {
		return geom.Smoothstep(0.14, 0.72, stroke)
	}
	fall := (stroke - top) / (1 - top)
	return 1 - fall*fall
}

// swingAt returns the axe's pose in the body's frame. It comes down aslant from over the right shoulder.
func swingAt(seconds, rhythm float64) mesh.Pose {
	raised := 1.85 * drawnBack(strokeAt(seconds, rhythm))
	return mesh.At(0, model.ShoulderRise-0.05, -0.04).Roll(0.75).Pitch(raised).Move(0, -0.04, -0.36).Pitch(0.35*raised - 1.4)
}

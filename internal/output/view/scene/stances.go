package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/villagers"
)

// stance is a villager's joints, with angles that swing forward.
type stance struct {
	hips                float64 // height
	stoop, turn, glance float64
	// lying tips the whole body back.
	lying float64
	// sway leans it to the right.
	sway       float64
	isShouting bool
	legs       [2]float64
	// hands and grip are from the hips, in the stooped body's frame.
	hands [2]mesh.Vec
	// tool names what is held at grip, or is empty. chips is the colour of what flies from its blows, or zero.
	tool  string
	grip  mesh.Pose
	chips palette.Colour
}

var sides = [2]float64{-1, 1}

func (s *Stage) stanceOf(v sim.Villager, rhythm float64) stance {
	st := stance{hips: model.LegLength, stoop: 0.02 * s.wave(0.3, rhythm)}
	st.swingArms(0)
	switch v.Activity {
	case villagers.Standing:
		st.glance = 0.5 * s.wave(0.11, rhythm)
	case villagers.Walking:
		st.stride(geom.Clamp(0.2+0.22*v.Speed, 0, 0.8)*geom.Smoothstep(0, 0.4, v.Speed)*s.wave(1.45, rhythm), 0.08)
	case villagers.Running:
		st.stride(s.wave(2.3, rhythm), 0.3)
		st.hips += 0.1 * math.Abs(s.wave(2.3, rhythm))
		if v.IsUrgingOn {
			s.urgeOn(&st, v, rhythm)
		}
	case villagers.Chopping:
		s.work(&st, "axe", rhythm)
	case villagers.Working:
		tool := "hands"
		if v.Job != nil {
			tool = v.Job.Tool
		}
		s.work(&st, tool, rhythm)
	case villagers.Sitting:
		st.sit()
	case villagers.Eating:
		st.sit()
		bite := geom.Smoothstep(-0.6, 0.6, s.wave(0.55, rhythm))
		st.stoop, st.hands[1] = 0.1*bite, mesh.V(0.2-0.12*bite, 0.25+0.36*bite, -0.4+0.08*bite)
	case villagers.Sleeping:
		st.hips, st.lying, st.glance = 0.2, math.Pi/2-0.06, 0.5
	case villagers.Cheering:
		s.cheer(&st, wayToCheer(v.ID), rhythm)
	case villagers.Waving:
		st.turn, st.hands[1] = -0.15, mesh.V(0.45+0.16*s.wave(1.8, rhythm), 0.95, -0.1)
	}
	return st
}

func (st *stance) swingArms(swing float64) {
	for i, side := range sides {
		st.hands[i] = mesh.At(side*model.ShoulderWidth, model.ShoulderRise, 0).Pitch(side * swing).Apply(mesh.V(0.09*side, -model.ArmLength, 0))
	}
}

func (st *stance) stride(swing, stoop float64) {
	st.legs, st.stoop, st.turn = [2]float64{swing, -swing}, stoop, 0.15*swing
	st.hips *= geom.Lerp(1, math.Cos(swing), 0.5)
	st.swingArms(swing)
}

func (st *stance) sit() {
	st.hips, st.legs, st.stoop = 0.13, [2]float64{1.42, 1.5}, st.stoop-0.22
	st.hands = [2]mesh.Vec{mesh.V(-0.36, -0.02, 0.2), mesh.V(0.36, -0.02, 0.2)}
}

// hold takes the tool in both hands.
func (st *stance) hold(grip mesh.Pose) {
	st.grip, st.hands = grip, [2]mesh.Vec{grip.Apply(mesh.V(0, 0.02, 0)), grip.Apply(mesh.V(0, 0.14, 0))}
}

// work sets the stance for a tool. With none that is known, they stoop and gather with their hands.
func (s *Stage) work(st *stance, tool string, rhythm float64) {
	drawn, shoulders := drawnBack(strokeAt(s.outlook.Seconds, rhythm)), mesh.At(0, model.ShoulderRise-0.05, -0.04)
	st.tool, st.legs, st.hips = tool, [2]float64{0.3, -0.3}, 0.96*model.LegLength
	switch tool {
	case "axe": // aslant, from over the right shoulder
		st.stoop, st.turn, st.chips = 0.2-0.28*drawn, 0.6*drawn, palette.Board
		st.hold(shoulders.Roll(0.75).Pitch(1.85*drawn).Move(0, -0.04, -0.36).Pitch(0.65*drawn - 1.4))
	case "pick": // straight down, from over the head
		st.stoop, st.chips = 0.55-0.7*drawn, palette.Stone
		st.hold(shoulders.Roll(0.2).Pitch(1.7*drawn).Move(0, -0.04, -0.38).Pitch(0.7*drawn - 1.4))
	case "hoe":
		pull := s.wave(0.7, rhythm)
		st.stoop = 0.3 + 0.08*pull
		st.hold(mesh.At(0.05, 0.22, -0.3-0.12*pull).Pitch(0.16*s.wave(0.7, rhythm+0.25) - 1.85))
	case "hammer":
		tap := drawnBack(strokeAt(2*s.outlook.Seconds, rhythm))
		st.stoop, st.grip = 0.2, shoulders.Move(0.25, 0, 0).Pitch(1.1*tap).Move(0, -0.05, -0.42).Pitch(0.6*tap-1.1)
		st.hands = [2]mesh.Vec{mesh.V(-0.1, 0.25, -0.45), st.grip.Origin()}
	case "saw":
		push := s.wave(1.3, rhythm)
		st.stoop, st.turn, st.grip = 0.35, -0.15*push, mesh.At(0.2, 0.28, -0.28-0.18*push).Pitch(-1.6)
		st.hands = [2]mesh.Vec{mesh.V(-0.25, 0.15, -0.4), st.grip.Origin()}
	case "dough":
		st.stoop, st.legs, st.grip = 0.15, [2]float64{}, mesh.At(0, 0.2, -0.48)
		for i, side := range sides {
			st.hands[i] = mesh.V(0.12*side, 0.33+0.08*side*s.wave(1.2, rhythm), -0.44)
		}
	case "wares":
		st.legs, st.turn, st.grip = [2]float64{}, 0.45*s.wave(0.2, rhythm), mesh.At(-0.08, 0.22, -0.42)
		st.hands = [2]mesh.Vec{mesh.V(-0.3, 0.14, -0.34), mesh.V(0.48, 0.7+0.15*s.wave(0.8, rhythm), -0.25)}
	default:
		st.tool, st.stoop = "", 0.7+0.15*s.wave(0.5, rhythm)
		for i, side := range sides {
			st.hands[i] = mesh.V(0.16*side, 0.25+0.12*side*s.wave(1, rhythm), -0.44)
		}
	}
}

// strokeSeconds is the time from one blow of an axe to the next.
const strokeSeconds = play.StrokeSeconds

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

package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
	"pedalvale/villagers"
)

// goatSize makes them a match for a rider.
const goatSize = 1.25

// noseAhead sets the body behind the goat's place, and none is drawn nearer a rider than buttingRange, so that a butt stops at the horns.
const noseAhead, buttingRange = 0.45, 1.3

func (s *Stage) addGoat(p presence, goat sim.Villager, _ bool) {
	rhythm := geom.Chance(17, goat.ID, 0)
	coat := [...]palette.Colour{palette.White, palette.Sand, palette.Birch, palette.Log}[goat.ID&3]
	if rider := s.outlook.Rider.At; goat.At.Within(buttingRange, rider) {
		goat.At = rider.Add(goat.At.Sub(rider).Unit().Scale(buttingRange))
	}
	trunk := mesh.At(goat.At.X, goat.Height, goat.At.Z).Turn(goat.Heading).Sized(goatSize).Move(0, model.GoatLeg, noseAhead)
	var swing float64
	nod := 0.08 * s.wave(0.4, rhythm)
	switch goat.Activity {
	case villagers.Walking:
		swing = 0.45 * geom.Smoothstep(0, 0.4, goat.Speed) * s.wave(1.6, rhythm)
	case villagers.Running: // in bounds, with the horns down
		swing, nod = 0.85*s.wave(2.6, rhythm), -0.9
		trunk = trunk.Move(0, 0.1+0.1*s.wave(2.6, rhythm), 0).Pitch(0.16 * s.wave(2.6, rhythm+0.25))
	case villagers.Eating:
		nod = -1.75 + 0.08*s.wave(2, rhythm)
	case villagers.Sitting, villagers.Sleeping:
		trunk, swing = trunk.Move(0, 0.12-model.GoatLeg, 0), 1.5
	}
	p.add(s.pen.Trunk, trunk, coat)
	p.add(s.pen.Head, trunk.Move(0, 0.18, -model.GoatLength).Pitch(nod), coat)
	for _, end := range sides {
		for _, side := range sides {
			step := -swing * end
			if goat.Activity == villagers.Walking {
				step *= side
			}
			p.add(s.pen.Leg, trunk.Move(0.15*side, 0, 0.9*model.GoatLength*end).Pitch(step), coat)
		}
	}
}

package autopilot

import (
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

// Tourist rides from sight to sight in and around the village, and touches nothing. The zero Tourist is ready.
type Tourist struct {
	course course
	to     geom.Vec2
	// sights counts those chosen, and giveUpAt is the tick at which to choose another.
	sights   int
	giveUpAt int64
}

// Controls returns what the tourist does next.
func (t *Tourist) Controls(s *play.View) hw.Controls {
	const nearEnough, patience, stroll = 14.0, 60 * gametime.TicksPerSecond, 0.8
	if s.Tick >= t.giveUpAt || s.Me().At.Within(nearEnough, t.to) {
		t.sights++
		t.to, t.giveUpAt = t.choose(s), s.Tick+patience
	}
	c := t.course.steer(s, t.to)
	c.Forward = stroll
	return c
}

// choose goes out to a place near by, and then twice to a building.
func (t *Tourist) choose(s *play.View) geom.Vec2 {
	const outing, village = 220.0, 130.0 // metres
	green, sights := s.Land.Places().Start, []geom.Vec2{}
	for _, spot := range s.Spots {
		if t.sights%3 == 0 && spot.At.Within(outing, green) {
			sights = append(sights, spot.At)
		}
	}
	for i := range s.Structures {
		if built := &s.Structures[i]; t.sights%3 != 0 && built.Kind.Form == world.Building && built.At.Within(village, green) {
			sights = append(sights, built.Door())
		}
	}
	if len(sights) == 0 {
		return s.Land.Places().ForestNodes[0]
	}
	return sights[int(geom.Chance(s.Seed+uint64(s.VillageTime), t.sights, 0)*float64(len(sights)))]
}

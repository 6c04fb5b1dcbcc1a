package gallery

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// These set a scene for a picture, which is then played like any other.

// carry sets the rider down, at rest, on the free spot nearest to a point.
func (s *set) carry(to geom.Vec2, heading float64) {
	s.game.Rearrange(func(sim.Stage) {
		rider := s.game.Player(s.now.Player)
		rider.Stop()
		rider.At, _ = s.game.Village().World.Grid().NearestFree(to)
		rider.Heading = heading
	})
}

// waitFor moves the village's clock on to an hour of the day, with nothing done meanwhile, and fixes the sky.
func (s *set) waitFor(hour float64, weather string) {
	s.weather = weather
	s.game.Rearrange(func(sim.Stage) {
		v := s.game.Village()
		off := func(tick int64) float64 { return math.Abs(v.Calendar.Hour(tick) - hour) }
		from := v.Tick
		for tick := from; gametime.At(tick-from) < v.Calendar.Day+v.Calendar.Night; tick += gametime.TicksPerSecond {
			if off(tick) < off(v.Tick) {
				v.Tick = tick
			}
		}
	})
}

// beginHeist has the rider take on the story's first heist, with the gate open. It reports whether there is one to take on.
func (s *set) beginHeist() bool {
	i := slices.IndexFunc(s.quests, func(told story.Quest) bool { return s.game.TaskOf(&told) == sim.HeistTask })
	if i < 0 {
		return false
	}
	s.game.Rearrange(func(stage sim.Stage) {
		stage.Assign(s.now.Player, &s.quests[i])
		s.game.Village().World.SetGates(true)
	})
	return true
}

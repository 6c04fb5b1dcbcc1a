package play

import (
	"slices"
	"time"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/rider"
	"pedalvale/terrain/lanes"
)

// Ghost is someone's best time on a segment.
type Ghost struct {
	// Segment is its key. Rider is empty for the seat's own rider.
	Segment, Rider string
	Splits         Splits
}

// Splits are the times from a segment's start to the end of each of some equal parts of it.
type Splits []time.Duration

// Whole is the time to the finish.
func (s Splits) Whole() time.Duration { return s[len(s)-1] }

// timeAt returns when a share of the way had been ridden.
func (s Splits) timeAt(share float64) time.Duration {
	parts := float64(geom.Clamp(share, 0, 1) * float64(len(s)))
	part := min(int(parts), len(s)-1)
	return time.Duration(geom.Lerp(float64(s.before(part)), float64(s[part]), parts-float64(part)))
}

// shareAt returns how much of the way had been ridden after a time, and how much more was each second.
func (s Splits) shareAt(elapsed time.Duration) (share, rate float64) {
	part, _ := slices.BinarySearch(s, elapsed)
	if part == len(s) {
		return 1, 0
	}
	seconds := max((s[part] - s.before(part)).Seconds(), 0.01)
	return (float64(part) + (elapsed-s.before(part)).Seconds()/seconds) / float64(len(s)), 1 / float64(float64(len(s))*seconds)
}

func (s Splits) before(part int) time.Duration {
	if part == 0 {
		return 0
	}
	return s[part-1]
}

// splitsAt returns those of a rider who holds a share of their strength.
func splitsAt(effort float64, segment *lanes.Segment, settings *config.Settings) Splits {
	splits := make(Splits, sim.Splits)
	metres, seconds := segment.Timed()/sim.Splits, 0.0
	for i := range splits {
		from, to := segment.PointAt(float64(float64(i)*metres)), segment.PointAt(float64(float64(i+1)*metres))
		seconds += metres / rider.Cruise(effort, (to.Height-from.Height)/metres, settings)
		splits[i] = time.Duration(seconds * float64(time.Second))
	}
	return splits
}

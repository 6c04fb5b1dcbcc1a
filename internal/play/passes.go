package play

import (
	"time"

	"pedalvale/terrain/lanes"
)

// Attempt is a climb or a sprint that is being timed.
type Attempt struct {
	// Segment is an index of the lanes'. Along is the metres from its start.
	Segment int
	Along   float64
	// Best is the rider's own from before, or 0.
	Elapsed, Best time.Duration
	// IsOver holds for some seconds after the finish.
	IsOver bool
}

// Pass is a climb or a sprint that was ridden from end to end.
type Pass struct {
	// Key is the segment's.
	Key, Name string
	Kind      lanes.SegmentKind
	// Length and Gain are in metres.
	Length, Gain float64
	Splits       Splits
	// Best is the rider's own from before, or 0.
	Best time.Duration
}

// Time is that of the whole segment.
func (p *Pass) Time() time.Duration { return p.Splits.Whole() }

// IsBest reports whether it beat an earlier time.
func (p *Pass) IsBest() bool { return beats(p.Time(), p.Best) }

// IsBest reports whether it has ended, and beat an earlier time.
func (a *Attempt) IsBest() bool { return a.IsOver && beats(a.Elapsed, a.Best) }

// beats allows for a best that was rounded as it was stored.
func beats(taken, best time.Duration) bool { return taken < best-time.Millisecond }

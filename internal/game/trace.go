package game

import (
	"time"

	"pedalvale/hw"
)

// Moment is a point of a ride's chart.
type Moment struct {
	Elapsed time.Duration
	// Height is in metres.
	Height  float64
	Reading hw.Reading
	Effort  Effort
}

// trace keeps moments at even steps, and doubles the step as a ride grows long.
type trace struct {
	moments []Moment
	doubled int
}

func (t *trace) due(rideTicks int64) bool { return rideTicks%(2*TicksPerSecond<<t.doubled) == 0 }

// add never changes a slice that a snapshot shares.
func (t *trace) add(m Moment) {
	const most = 512
	if t.moments = append(t.moments, m); len(t.moments) == most {
		kept := make([]Moment, 0, most)
		for i := 1; i < most; i += 2 {
			kept = append(kept, t.moments[i])
		}
		t.moments, t.doubled = kept, t.doubled+1
	}
}

func (g *Game) traceRide() {
	if s := &g.riders[0]; g.trace.due(g.rideTicks) {
		g.trace.add(Moment{TimeAt(g.rideTicks), g.village.world.Footing(s.At).Height, s.reading, g.effort(s)})
	}
}

func (g *Game) noteHighest() {
	if most, now := &g.ride.Highest, g.riders[0].reading; g.rideTicks%TicksPerSecond == 0 {
		most.Cadence, most.Power, most.Pulse = higher(most.Cadence, now.Cadence), higher(most.Power, now.Power), higher(most.Pulse, now.Pulse)
	}
}

func higher[T ~float64](a, b hw.Measure[T]) hw.Measure[T] {
	if b.Known && (!a.Known || b.Value > a.Value) {
		return b
	}
	return a
}

package hw

import "time"

// Arrival is what one packet or reply said, with the moment at which it reached the computer.
// A [Status] gives only the latest readings, as of whenever it is asked for.
type Arrival struct {
	// At is zero for a simulated device, whose readings arrive as they are taken.
	At time.Time
	// Sensor names the one that sent it, and is empty for the bike.
	Sensor string
	// Reading has only what was measured, and is in this packet.
	Reading Reading
	// Beats are the intervals between the heart's beats since the packet before, oldest first.
	Beats []Milliseconds
}

// Milliseconds is the time from one heartbeat to the next.
type Milliseconds float64

// Arrivals is a device's queue of them. Its owner guards it with a lock.
type Arrivals struct{ waiting []Arrival }

// Add passes over one that says nothing. If no one takes them, the oldest go.
func (q *Arrivals) Add(a Arrival) {
	const mostWaiting = 256
	if a.Reading.Power.Estimated {
		a.Reading.Power = Measure[Watts]{}
	}
	if !a.Reading.Pulse.Value.Possible() {
		a.Reading.Pulse = Measure[BPM]{}
	}
	if a.Reading == (Reading{}) && len(a.Beats) == 0 {
		return
	}
	q.waiting = append(q.waiting[max(0, len(q.waiting)+1-mostWaiting):], a)
}

// Take empties the queue.
func (q *Arrivals) Take() []Arrival {
	taken := q.waiting
	q.waiting = nil
	return taken
}

// If returns m if it holds, and otherwise an unknown Measure.
func (m Measure[T]) If(holds bool) Measure[T] {
	if !holds {
		return Measure[T]{}
	}
	return m
}

package hw

import "time"

// recent keeps a value from each quarter of a second, for the last few seconds.
type recent[T any] struct {
	samples []timed[T] // oldest first
}

type timed[T any] struct {
	at    time.Duration
	value T
}

const sampleInterval = 250 * time.Millisecond

// note keeps the value if one is due, and forgets those older than span.
func (r *recent[T]) note(now time.Duration, value T, span time.Duration) {
	if n := len(r.samples); n == 0 || now-r.samples[n-1].at >= sampleInterval {
		r.samples = append(r.samples, timed[T]{now, value})
	}
	for now-r.samples[0].at > span {
		r.samples = r.samples[1:]
	}
}

// cadenceTrend remembers the last few seconds of cadence, to see a fall coming.
type cadenceTrend struct{ recent[RPM] }

// legs is what is known of the rider's cadence.
type legs struct {
	// expected is what it may have come to by now. A fall is carried forward; a rise is not.
	read, expected RPM
	// fall is the rpm lost each second, or 0.
	fall float64
}

// pollDelay is added to a console's lag: a reading is up to a poll old on arrival.
const pollDelay = time.Second

// follow takes a reading that is lag old.
func (c *cadenceTrend) follow(now time.Duration, read RPM, lag time.Duration) legs {
	const span = 3500 * time.Millisecond
	c.note(now, read, span)
	fall := 0.0
	for _, s := range c.samples {
		if s.value <= read {
			continue
		}
		// Over less than two polls, a wobble of a few rpm would look like a collapse.
		fall = max(fall, float64(s.value-read)/max(now-s.at, 2*pollDelay).Seconds())
	}
	return legs{read: read, expected: max(0, read-RPM(fall*(lag+pollDelay).Seconds())), fall: fall}
}

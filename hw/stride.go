package hw

import "time"

// stride tells a rider who is going well from one who is setting off, resuming or faltering, for whom no load may leap.
type stride struct {
	// isFound holds from when the gentle rise has caught up with the demand, until the legs slow or the load is released.
	isFound bool
	turning time.Duration
}

func (s *stride) follow(elapsed time.Duration, l legs, hasCaughtUp bool) {
	const leastCadence, settling = 40, 5 * time.Second
	if l.expected < leastCadence {
		*s = stride{}
		return
	}
	s.turning += elapsed
	s.isFound = s.isFound || hasCaughtUp && s.turning >= settling
}

package bikes

import (
	"fmt"
	"time"
)

// proofWithin is how long a device that has answered a search as a bike has to give a valid reading.
const proofWithin = 20 * time.Second

// awaitReading reports whether the bike of a choice gives a valid reading while it is in use, and before giveUp fires.
func (s *Manager) awaitReading(c Choice, giveUp <-chan time.Time) bool {
	looks := time.NewTicker(50 * time.Millisecond)
	defer looks.Stop()
	for {
		s.mu.Lock()
		inUse, live := s.choice.Is(c), s.bike.Status().Live
		s.mu.Unlock()
		if !inUse || live {
			return inUse
		}
		select {
		case <-looks.C:
		case <-giveUp:
			return false
		case <-s.ctx.Done():
			return false
		}
	}
}

// rememberOnceProven remembers the bike in use at its first valid reading, so that a device which is no bike never is.
func (s *Manager) rememberOnceProven() {
	c := s.InUse()
	remember := func() {
		s.remember(func(m *Memory) {
			m.Bike = c
			m.Sensors = without(m.Sensors, c.Port)
		})
	}
	if c.Is(BuiltIn) {
		remember()
		return
	}
	s.background.Go(func() {
		if s.awaitReading(c, nil) {
			remember()
		}
	})
}

// dropUnlessProven lets go of a serial device that the search took for a bike, if it gives no reading.
func (s *Manager) dropUnlessProven(c Choice) {
	s.background.Go(func() {
		if s.awaitReading(c, time.After(proofWithin)) || !s.InUse().Is(c) || s.ctx.Err() != nil {
			return
		}
		s.disallow(c.Port)
		s.standIn(fmt.Sprintf("the device on %s gives no readings as a %s would", c.Port, c.Title()))
	})
}

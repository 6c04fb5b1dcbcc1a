//go:build cgo

package window

import "time"

// shakePad is for the main thread, once a frame.
func (s *Window) shakePad() {
	s.mu.Lock()
	showing := s.showing
	s.mu.Unlock()
	feel := s.Rumble.Feel
	if !s.Input.BearsLongRumble() {
		feel = s.Rumble.FeelJolts
	}
	motors := feel(showing.now, time.Since(showing.arrived))
	s.Input.Rumble(motors.Low, motors.High)
}

//go:build cgo

package window

import "time"

// shakePad is for the main thread, once a frame.
func (s *Window) shakePad() {
	s.mu.Lock()
	showing := s.showing
	s.mu.Unlock()
	motors := s.Rumble.Feel(showing.now, time.Since(showing.arrived))
	s.Input.Rumble(motors.Low, motors.High)
}

package autopilot

import (
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
)

// Helm steers a person to their goal, and leaves them the pedals and the buttons. The zero Helm is ready.
type Helm struct {
	course course
	// backAt is the tick at which it takes over again, after the rider has steered.
	backAt int64
}

// Steer returns the rider's controls, with the steering and braking that they leave undone.
func (h *Helm) Steer(s *play.View, c hw.Controls) hw.Controls {
	const handsOff = 3 * gametime.TicksPerSecond
	if c.Steer != 0 {
		h.backAt = s.Tick + handsOff
	}
	if riding := s.State == play.Standard || s.State == play.Action; !riding || s.Tick < h.backAt || s.Me().Speed == 0 {
		h.course.points, h.course.anchoredAt = nil, s.Tick
		return c
	}
	own := h.course.steer(s, s.Goal.At)
	c.Steer, c.Brake = own.Steer, max(c.Brake, own.Brake)
	return c
}

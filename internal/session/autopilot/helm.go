package autopilot

import (
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Helm steers a person along their trail, and leaves them the pedals and the buttons. The zero Helm is ready.
type Helm struct {
	course course
	// backAt is the tick at which it takes over again, after the rider has steered. touchedAt is the last on which they were riding, or worked the cursor.
	backAt, touchedAt int64
}

// Steer returns the rider's controls, with the steering and braking that they leave undone.
// It also closes a building cursor that a rider with their hands free has left alone.
func (h *Helm) Steer(s *play.View, c hw.Controls) hw.Controls {
	const handsOff, abandoned = 3 * gametime.TicksPerSecond, 25 * gametime.TicksPerSecond
	if c.Steer != 0 {
		h.backAt = s.Tick + handsOff
	}
	if s.State != play.InsertBuilding || c.Steer != 0 || c.Brake != 0 || c.Pressed != 0 {
		h.touchedAt = s.Tick
	}
	if s.State == play.InsertBuilding && s.Constraints.Assist == sim.HandsFree && s.Tick-h.touchedAt > abandoned {
		c.Pressed = c.Pressed.With(hw.Cancel)
		h.touchedAt = s.Tick
	}
	isRiding := s.State == play.Standard || s.State == play.Action
	if !isRiding || s.Tick < h.backAt || s.Me().Speed == 0 {
		h.course.points = nil
		h.course.anchoredAt = s.Tick
		return c
	}
	own := h.course.steer(s, s.Goal.At)
	c.Steer = own.Steer
	c.Brake = max(c.Brake, own.Brake)
	return c
}

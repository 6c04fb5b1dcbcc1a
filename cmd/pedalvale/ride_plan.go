package main

import (
	"pedalvale/internal/content/workout"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/coach"
)

// planFlags have something other than the hills set the load.
type planFlags struct {
	Workout   string `xor:"plan" placeholder:"FILE" help:"Follow a .zwo, .erg or .mrc workout, or a built-in one by name."`
	HoldPulse string `xor:"plan" placeholder:"ZONE" help:"Set the load to hold a pulse: light, moderate, vigorous, or a range such as 110-130."`
	Calibrate bool   `xor:"plan" help:"Find the rider's level with a gentle ramp, after a safety notice."`
}

// read does what can be done before the rider and the bike are known, and leaves the rest to the session's Begin.
func (f planFlags) read(s *session.Session) (err error) {
	plan := coach.Plan{Calibrate: f.Calibrate}
	if f.Workout != "" {
		plan.Workout, err = workout.Load(f.Workout)
	}
	s.Begin = func() (err error) {
		if f.HoldPulse != "" {
			if plan.Pulse, err = coach.ParseZone(f.HoldPulse, s.Figures()); err != nil {
				return err
			}
		}
		return s.Follow(plan)
	}
	return err
}

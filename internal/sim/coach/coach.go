// Package coach sets the load in place of the hills: for a workout, to hold a pulse, or to find
// a rider's level. It only asks, and the governor has the last word. It reads no clock.
package coach

import (
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content/workout"
)

// Plan is one of three things to do, or none. It is made to be JSON.
type Plan struct {
	Workout   *workout.Workout `json:"workout,omitempty"`
	Pulse     Zone             `json:"pulse,omitzero"`
	Calibrate bool             `json:"calibrate,omitempty"`
	// Strict gives a workout no bias. It begins Skip seconds in.
	Strict bool  `json:"strict,omitempty"`
	Skip   int64 `json:"skip_s,omitempty"`
}

// Kind tells the plans apart.
type Kind uint8

// The kinds of plan.
const (
	None Kind = iota
	Workout
	HoldPulse
	Calibration
)

// Kind returns which of them the plan is.
func (p Plan) Kind() Kind {
	switch {
	case p.Workout != nil:
		return Workout
	case p.Pulse != Zone{}:
		return HoldPulse
	case p.Calibrate:
		return Calibration
	}
	return None
}

// Moment is one tick of the ride.
type Moment struct {
	Rider     config.Rider
	Reading   hw.Reading
	Pedalling bool
	// Eased means that the load is held off.
	Eased bool
	// Shift is 1 for a press of gear up, and -1 for gear down.
	Shift int
}

// Status is how a plan stands.
type Status struct {
	Plan Plan
	// Elapsed is the plan's own clock, which stands while it is Waiting for the rider, or for a pulse.
	Elapsed time.Duration
	Waiting bool
	Done    bool
	// Target is the load, if Sets. Otherwise the gears and the hills set it, as they do with no plan.
	Target hw.Watts
	Sets   bool

	// Step counts from 0 in a workout or a calibration, and ends after Left.
	Step int
	Left time.Duration
	// FTP and Bias both scale a workout. Cue is its text for this moment, or empty.
	FTP  hw.Watts
	Bias float64
	Cue  string

	// PulseLost means that a pulse that was being held has gone.
	PulseLost bool

	// AtCeiling means that a calibration takes a harder step only on a press of gear up.
	AtCeiling bool
	// Level is what a finished calibration found, or 0 if it ended too soon to tell.
	Level hw.Watts
}

// Coach follows one plan. The zero Coach follows none.
type Coach struct {
	Status
	perSecond int64
	// ticks is Elapsed, and still is how long the pedals have not turned.
	ticks, still int64
	pulse        pulseHold
	ramp         ramp
}

// New returns a coach that is stepped some times a second.
func New(plan Plan, ticksPerSecond int64) Coach {
	return Coach{Status: Status{Plan: plan, Bias: 1, Waiting: true}, perSecond: ticksPerSecond, ticks: plan.Skip * ticksPerSecond}
}

// Active reports whether there is a plan that has not ended.
func (s *Status) Active() bool { return s.Plan.Kind() != None && !s.Done }

// Step takes one tick of play.
func (c *Coach) Step(m Moment) {
	const breather = 10 // seconds of still pedals that the clock runs through
	if !c.Active() {
		return
	}
	if c.still++; m.Pedalling {
		c.still = 0
	}
	c.Waiting = m.Eased || c.still > breather*c.perSecond || c.ticks == 0 && !m.Pedalling
	if c.Plan.Kind() == HoldPulse {
		c.holdPulse(m)
	}
	if !c.Waiting {
		c.ticks++
		c.Elapsed = c.timeOf(c.ticks)
	}
	switch c.Plan.Kind() {
	case Workout:
		c.followWorkout(m)
	case Calibration:
		c.calibrate(m)
	}
	c.Sets = c.Sets && !c.Done
}

// Demand is the load that a plan asks for, if it Sets one. A pulse that is being held cannot be followed while it is missing.
func (c *Coach) Demand(now hw.Reading) hw.Demand {
	return hw.Demand{Target: c.Target, NoRise: c.Plan.Kind() == HoldPulse && !now.Pulse.Known}
}

func (c *Coach) timeOf(ticks int64) time.Duration {
	return time.Duration(ticks) * time.Second / time.Duration(c.perSecond)
}

// TakesGears reports whether the gear buttons speak to the plan.
func (s *Status) TakesGears() bool { return s.Sets && s.Plan.Kind() != HoldPulse }

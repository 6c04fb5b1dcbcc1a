// Package coach sets the load in place of the hills, for a workout, to hold a pulse or to find a rider's level,
// and it sets the gear for a ride with a shape. It only asks, and the governor has the last word. It reads no clock.
package coach

import (
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content/workout"
)

// Plan is one of four things to do, or none. It is made to be JSON.
type Plan struct {
	Workout   *workout.Workout `json:"workout,omitempty"`
	Pulse     Zone             `json:"pulse,omitzero"`
	Calibrate bool             `json:"calibrate,omitempty"`
	Shaped    ShapedRide       `json:"shaped,omitzero"`
	// Sharp has a workout's steps reached at once, where the governor allows that.
	Sharp bool `json:"sharp,omitempty"`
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
	Shaped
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
	case p.Shaped != ShapedRide{}:
		return Shaped
	}
	return None
}

// Length is 0 for a plan that has no set end.
func (p Plan) Length() time.Duration {
	if p.Workout != nil {
		return p.Workout.Duration()
	}
	return p.Shaped.Length()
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
	// Covered is the metres ridden since the last tick. It counts only if IsOutdoors, and a course otherwise goes by the clock.
	Covered    float64
	IsOutdoors bool
	// IsHome means that the rider is at the green.
	IsHome bool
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

	// Grade is the slope of a course, which is ridden in place of the land's while IsOnCourse.
	Grade      float64
	IsOnCourse bool
	// Part is that of a shaped ride, and Effort the share of the rider's strength that its gear is for now.
	Part   Part
	Effort float64

	// Step counts from 0 in a workout, a shaped ride or a calibration, and ends after Left.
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
	// LevelIsLeast means that a limit ended the calibration, so the rider's true level may be higher.
	LevelIsLeast bool `json:",omitempty"`
}

// Coach follows one plan. The zero Coach follows none.
type Coach struct {
	Status
	perSecond int64
	// ticks is Elapsed, and still is how long the pedals have not turned.
	ticks, still int64
	// gained is how far a course's metres have taken Elapsed beyond the ticks.
	gained time.Duration
	pulse  pulseHold
	// parts are those of a shaped ride, once it has been stepped.
	parts []Part
	ramp  ramp
}

// New returns a coach that is stepped some times a second.
func New(plan Plan, ticksPerSecond int64) Coach {
	return Coach{Status: Status{Plan: plan, Bias: 1, Waiting: true}, perSecond: ticksPerSecond, ticks: plan.Skip * ticksPerSecond}
}

// Active reports whether there is a plan that has not ended.
func (s *Status) Active() bool { return s.Plan.Kind() != None && !s.Done }

// Remaining is what is left of a plan that has a set end.
func (s *Status) Remaining() time.Duration { return max(0, s.Plan.Length()-s.Elapsed) }

// Step takes one tick of play.
func (c *Coach) Step(m Moment) {
	const breather = 10 // seconds of still pedals that the clock runs through
	if !c.Active() {
		return
	}
	c.still++
	if m.Pedalling {
		c.still = 0
	}
	// A rider who has eased off on a loop is still riding home.
	c.Waiting = m.Eased && c.Plan.Kind() != Shaped || c.still > breather*c.perSecond || c.ticks == 0 && !m.Pedalling
	if c.Plan.Kind() == HoldPulse {
		c.holdPulse(m)
	}
	if !c.Waiting {
		c.ticks++
		c.gained += c.gainOnCourse(m)
		c.Elapsed = c.timeOf(c.ticks) + c.gained
	}
	switch c.Plan.Kind() {
	case Workout:
		c.followWorkout(m)
	case Calibration:
		c.calibrate(m)
	case Shaped:
		c.followShape(m)
	}
	c.Sets = c.Sets && !c.Done
	c.IsOnCourse = c.IsOnCourse && !c.Done
}

// Demand is the load that a plan asks for, if it Sets one. A pulse that is being held cannot be followed while it is missing.
func (c *Coach) Demand(now hw.Reading) hw.Demand {
	return hw.Demand{Target: c.Target, Sharp: c.Plan.Sharp, NoRise: c.Plan.Kind() == HoldPulse && !now.Pulse.Known}
}

func (c *Coach) timeOf(ticks int64) time.Duration {
	return time.Duration(ticks) * time.Second / time.Duration(c.perSecond)
}

// TakesGears reports whether the gear buttons speak to the plan.
func (s *Status) TakesGears() bool { return s.Sets && s.Plan.Kind() != HoldPulse }

// Countdown returns the time until a much harder step, in the last seconds before one. It is 0 otherwise.
func (s *Status) Countdown() time.Duration {
	const counted, muchHarder = 5 * time.Second, 0.15 // the second as a share of the FTP
	if !s.Active() || s.Waiting || s.Left > counted {
		return 0
	}
	isHarder := s.Plan.Kind() == Shaped && s.Plan.Shaped.Shape == Intervals && (s.Part.Phase == WarmUp || s.Part.Phase == Rest)
	if w := s.Plan.Workout; w != nil && s.Step+1 < len(w.Steps) {
		_, now := w.Steps[s.Step].Watts(float64(s.FTP))
		next, _ := w.Steps[s.Step+1].Watts(float64(s.FTP))
		isHarder = next-now > float64(muchHarder*float64(s.FTP)) || w.Steps[s.Step+1].Kind == workout.Max
	}
	if !isHarder {
		return 0
	}
	return s.Left
}

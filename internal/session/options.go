// Package session is the loop and the clock around the game. [Run] takes fixed [Options]; it gathers
// each tick's frame, governs the bike, logs and saves. A kiosk, a study or a console takes part as a [Mode].
package session

import (
	"io"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/sim/coach"
)

// Options say what a session plays, on what, and what comes of it. They do not change once it has begun.
type Options struct {
	Setup play.Setup
	Devices
	Bots
	Valley
	Outputs

	Data  *store.Store
	Rider *store.Rider
	// Overrides are the command line's settings, which win over the first rider's own figures.
	Overrides []string
	// Plan may be nil. It gives the plan to follow from the start, for those figures.
	Plan func(config.Rider) (coach.Plan, error)
	// For ends the ride, unless it is 0. With EndsWithPlan, the ride ends as its plan does.
	For          time.Duration
	EndsWithPlan bool
	// PulseIsOptional gives load to a rider who has a pulse limit and no pulse.
	PulseIsOptional bool
	// LiveRules has saved changes to the rule files reach the game.
	LiveRules bool

	// Party may be nil for a rider who begins alone.
	Party *Party
	// Modes take their turns in this order.
	Modes  []Mode
	Alerts *Alerts
	// Now is the wall clock, by which rides are dated. Nil is the computer's.
	Now func() time.Time
}

func (o *Options) wallClock() time.Time {
	if o.Now != nil {
		return o.Now()
	}
	return time.Now()
}

// anchor is where a ride's clock begins. In real time it must be the computer's, since the clock is measured from it.
func (o *Options) anchor() time.Time {
	if o.RealTime {
		return time.Now()
	}
	return o.wallClock()
}

// Devices are what a session is played on. All but the bike may be nil.
type Devices struct {
	Bike    Bike
	Display Display
	Hands   func() hw.Controls
	// PadName names the pad that is plugged in, if one is.
	PadName func() string
	// Without RealTime, ticks come as fast as they can.
	RealTime bool
	// Unwatched means that there is no window on a display.
	Unwatched bool
}

// Pad returns the name of the one that is plugged in, or nothing.
func (d *Devices) Pad() string {
	if d.PadName == nil {
		return ""
	}
	return d.PadName()
}

// Display shows a ride. None of its methods may wait for drawing.
type Display interface {
	Loading(share float64, doing string)
	Show(*play.View)
	// Capture writes a picture of a view to a PNG file.
	Capture(s *play.View, path string)
}

// Outputs are what a session writes besides the store. Any may be left out.
type Outputs struct {
	Pictures Pictures
	// OpenLog is called once a valley has opened, so that a refused ride leaves an older log alone.
	OpenLog func() (io.WriteCloser, error)
	// Record begins a recording of a game that is about to be played, in place of any before.
	Record func(play.Setup, *store.Village) (Tape, error)
	// Seated is told of each rider before anything about them is written.
	Seated func(*store.Rider)
	// AfterRide is called, off the game's goroutine, once a ride is stored to its end.
	AfterRide func(store.Ride)
	// ForgetsPulse keeps it out of the store and the log.
	ForgetsPulse bool
}

// kept is as much of a reading as may be stored.
func (o *Outputs) kept(r hw.Reading) hw.Reading {
	if o.ForgetsPulse {
		r.Pulse = hw.Measure[hw.BPM]{}
	}
	return r
}

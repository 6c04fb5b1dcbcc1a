package session

import (
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/play"
	"pedalvale/internal/session/together"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Bike is whatever is ridden, which may be exchanged while a menu is open.
type Bike interface {
	hw.Bike
	// Name labels a ride. It is [simbike.Name] for the built-in bike.
	Name() string
	// Pedal turns the built-in bike's pedals, and does nothing to a real one's.
	Pedal(toward hw.RPM, d time.Duration)
	// TopLevel is for [hw.Limits].
	TopLevel() int
}

// BuiltIn returns the built-in bike, with nothing to exchange it for.
func BuiltIn() Bike { return builtIn{new(simbike.Bike)} }

type builtIn struct{ *simbike.Bike }

func (builtIn) Name() string  { return simbike.Name }
func (builtIn) TopLevel() int { return 0 }

// Rig joins a bike to a game, with the governor between them.
type Rig struct {
	bike       Bike
	simCadence hw.RPM
	judge      hw.Judge
	governor   hw.Governor
	shortfall  shortfall
	ticks      int64
	// Load is what the bike was last told, after the governor.
	Load hw.Load
	// Tape may be nil.
	Tape Tape
	// table is nil unless other computers share the game.
	table table
}

// Tape is a recording that is being made.
type Tape interface {
	// Note takes a frame, what came of it, and what the bike was then told.
	Note(play.Frame, *sim.Game, *play.View, hw.Load)
	// Share takes what a group did in the tick that is noted next.
	Share(step []byte)
	// Closing says that the next frame only ends the ride, and is no part of its figures.
	Closing()
	Finish(Summary) error
}

// NewRig returns a rig whose governor is at rest.
func NewRig(bike Bike, s *config.Settings) *Rig {
	return &Rig{bike: bike, simCadence: s.Motion.SimCadence, governor: hw.Governor{Limits: s.Limits()}}
}

// Step plays one tick and commands the bike. It gives the frame what the bike reports.
// The built-in bike turns at pedal, or as forward is held if that is faster.
func (r *Rig) Step(seat *play.Seat, frame play.Frame, pedal hw.RPM) *play.View {
	r.ticks++
	r.bike.Pedal(max(pedal, hw.RPM(frame.Controls.Forward)*r.simCadence), gametime.At(1))
	reported := r.bike.Status()
	frame.Bike = r.judge.Believe(gametime.At(r.ticks), reported, r.Load)
	frame.Practice = frame.Practice || r.bike.Name() == simbike.Name

	view := r.play(seat, frame)

	r.governor.Limits = seat.Limits()
	r.command(view.Demand, reported) // a power too high to believe is still a reason to lower a level
	view.Load, view.Hold = r.Load, r.governor.Hold()
	view.Shortfall = r.shortfall.follow(holdFelt(view, frame.Bike))
	if r.Tape != nil {
		r.Tape.Note(frame, seat.Game(), view, r.Load)
	}
	return view
}

func (r *Rig) play(seat *play.Seat, frame play.Frame) *play.View {
	if r.table == nil {
		seat.Step(frame)
		return seat.View()
	}
	view := r.table.Step(frame)
	if hosting, is := r.table.(*together.Hosting); is && r.Tape != nil {
		r.Tape.Share(hosting.LastStep())
	}
	return view
}

// Release drops the load without waiting for a tick.
func (r *Rig) Release() { r.command(hw.Demand{Release: true}, r.bike.Status()) }

func (r *Rig) command(d hw.Demand, status hw.Status) {
	if own, bikes := r.governor.Limits.TopLevel, r.bike.TopLevel(); own == 0 || bikes > 0 && bikes < own {
		r.governor.Limits.TopLevel = bikes
	}
	r.Load = r.governor.Step(gametime.At(r.ticks), d, status)
	r.bike.SetLoad(r.Load)
}

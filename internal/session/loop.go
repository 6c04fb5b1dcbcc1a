package session

import (
	"cmp"
	"context"

	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/play"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/session/script"
)

// loop is the program's one tick loop. A ride, a tour and a backdrop differ only in its options, its rig and its modes.
type loop struct {
	options *Options
	seat    *play.Seat
	rig     *Rig
	modes   []Mode
	journal *Journal
	camera  camera
	helm    autopilot.Helm
	// changes go with the next frame.
	changes *play.Changes
	// ticked may be nil. It is told of each tick once that has been shown, and reports whether to go on.
	ticked func(before, now *play.View) bool

	now *play.View
}

// run plays until ctx ends or something asks it to. It leaves the rig's bike released, even after a panic.
func (l *loop) run(ctx context.Context) {
	defer l.rig.Release()
	l.journal.restart(l.options.anchor())
	l.now = l.seat.View()
	var clock pacer
	for goOn := true; goOn && ctx.Err() == nil; {
		if l.options.RealTime {
			clock.wait()
		}
		moment := l.options.gather(l.now, &l.helm)
		for _, path := range moment.Screenshots {
			l.camera.capture(l.now, path)
		}
		goOn = !moment.Quit && l.tick(moment)
	}
}

// tick reports whether to go on.
func (l *loop) tick(moment script.Moment) bool {
	before := l.now
	asked := l.askModes(moment.Controls)
	l.journal.tick = before.Tick + 1

	l.seat.Watch(asked.Watch)
	frame := play.Frame{Controls: asked.Controls, Constraints: asked.Constraints, Changes: *l.changes, Practice: l.options.Driver() != Person}
	frame.Constraints.NeedsPulse = !l.options.PulseIsOptional && l.rig.bike.Name() != simbike.Name
	frame.Constraints.Assist = l.options.assist()
	*l.changes = play.Changes{}
	l.now = l.rig.Step(l.seat, frame, moment.Pedal)
	if l.options.Bike != nil { // a backdrop has none
		l.journal.takeArrivals(l.options.Bike)
	}

	ends := l.layOverlays()
	l.camera.watch(l.now)
	if asked.Controls.Pressed.Has(hw.Screenshot) {
		l.camera.snap(l.now)
	}
	if l.ticked != nil && !l.ticked(before, l.now) {
		return false
	}
	return !ends
}

// askModes passes the controls down the modes, and adds up what they ask.
func (l *loop) askModes(controls hw.Controls) Request {
	all := Request{Controls: controls}
	for _, mode := range l.modes {
		asked := mode.Before(all.Controls)
		all.Controls = asked.Controls
		all.Constraints = asked.Constraints.And(all.Constraints)
		all.Watch = cmp.Or(all.Watch, asked.Watch)
	}
	return all
}

func (l *loop) layOverlays() (ends bool) {
	for _, mode := range l.modes {
		overlay := mode.After(l.now, l.rig.Load)
		l.now = overlay.over(l.now)
		ends = ends || overlay.Ends
	}
	return ends
}

package launch

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"reflect"
	"strings"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/base/timing"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/device/logind"
	"pedalvale/internal/mode/console"
	"pedalvale/internal/mode/labstream"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/session/window"
)

// stage is the devices that a session is played on. Window, frames and buttons may be nil.
type stage struct {
	bikes   *bikes.Manager
	window  *window.Window
	frames  *timing.Histogram
	buttons *pages.Buttons
	// modes come after all the others.
	modes []session.Mode

	closeConsole, closeStreams, allowIdling, wipeProgress func()
}

type stageNeeds struct {
	// endsItself means that the ride will, with no --for. realBike never falls back to the built-in one.
	endsItself, realBike bool
	// length is how long it will then last, if that is known.
	length time.Duration
	// unattended waits for whatever is missing, and its window cannot be closed.
	unattended bool
	// nextPhase and desk are a study's, for the console. They may be nil.
	nextPhase func()
	desk      *console.Desk
	// blind keeps what the villagers do from whoever runs the visit.
	blind bool
}

// openStage opens the devices, and gives them to a session.
func (l *Launcher) openStage(ctx context.Context, o *session.Options, needs stageNeeds) (*stage, error) {
	wanted := l.Bikes(o.Setup.Settings)
	wanted.Menus = o.Setup.Menu || needs.unattended
	wanted.Asks = o.Setup.Menu
	wanted.Strict = needs.realBike
	access, err := l.Console(o.Setup.Settings.Console)
	if err != nil {
		return nil, err
	}
	st := &stage{closeConsole: func() {}, closeStreams: func() {}, allowIdling: func() {}, wipeProgress: func() {}}
	st.bikes, err = bikes.OpenAndSettle(ctx, wanted)
	if err != nil {
		return nil, err
	}
	hardware := !st.bikes.InUse().Is(bikes.BuiltIn) || len(st.bikes.Sensors()) > 0
	o.Bike = st.bikes
	o.RealTime = !l.Screen.Headless || hardware || access.Address != "" || l.LSL != "" || l.Company.isShared()
	if !o.RealTime && l.For == 0 && l.Script == "" && !needs.endsItself {
		err = usage.Error("a headless ride on the built-in bike would never end; add --for, such as --for 20m")
	} else {
		st.window, err = l.Screen.open(o, l.Screenshots != "")
	}
	if err == nil && access.Address != "" {
		err = st.serveConsole(access, l.consoleOptions(o.Alerts, needs))
	}
	if err == nil && l.LSL != "" {
		err = st.publish(l.LSL, needs.blind)
	}
	if err != nil {
		st.close()
		return nil, err
	}
	if length := cmp.Or(o.For, needs.length); !o.RealTime && !needs.unattended && length > 0 {
		progress := rideProgress{length: length}
		progress.show, st.wipeProgress = l.Progress("Riding")
		st.modes = append(st.modes, progress)
	}
	if o.RealTime {
		watch := logind.Sleep()
		st.allowIdling = func() { watch.SetRidden(false) }
		st.modes = append(st.modes, &sleepGuard{watch: watch, staysPaused: o.Hands != nil && !needs.unattended})
	}
	if st.window != nil {
		st.frames = &st.window.Frames
		st.window.Unclosable = needs.unattended
	}
	if o.Hands != nil {
		st.buttons = pages.NewButtons(st.window.Input, l.loadRemap(o.Setup.Settings))
		o.PadName = st.window.Input.PadName
	}
	return st, nil
}

func (l *Launcher) consoleOptions(alerts *session.Alerts, needs stageNeeds) console.Options {
	options := console.Options{Alerts: alerts, NextPhase: needs.nextPhase, Desk: needs.desk, Blind: needs.blind, DataDir: l.DataDir}
	if needs.unattended {
		options.StopFile = filepath.Join(l.DataDir, "stopped")
	}
	return options
}

func (st *stage) serveConsole(access console.Access, options console.Options) error {
	c := console.New(options)
	url, stop, err := c.Serve(access)
	if err != nil {
		return err
	}
	st.closeConsole = stop
	st.modes = append(st.modes, c)
	if st.window != nil {
		st.window.Drawn = c.Drawn
	}
	options.Alerts.Notice("the console is at %s", url)
	return nil
}

func (st *stage) publish(library string, blind bool) error {
	streams, err := labstream.Open(library, blind)
	if err != nil {
		return err
	}
	st.closeStreams = streams.Close
	st.modes = append(st.modes, streams)
	return nil
}

// rideProgress is a mode for a ride of a known length that runs as fast as it can.
type rideProgress struct {
	session.Bystander
	length time.Duration
	show   func(share float64)
}

func (p rideProgress) After(now *play.View, _ hw.Load) session.Overlay {
	p.show(float64(now.Ride.Elapsed) / float64(p.length))
	return session.Overlay{}
}

func (st *stage) close() {
	st.closeConsole()
	st.closeStreams()
	if st.window != nil {
		st.window.Close()
	}
	st.bikes.Close() // for the ways out that come before the ride's own
	st.allowIdling()
}

// play runs a game beside the window. The bike is closed as soon as it ends, however long the pictures take.
func (st *stage) play(ctx context.Context, run func(context.Context) (session.Outcome, error)) (session.Outcome, error) {
	defer st.wipeProgress()
	return beside(ctx, st.window, func(ctx context.Context) (outcome session.Outcome, err error) {
		defer func() { err = errors.Join(err, st.bikes.Close()) }()
		return run(ctx)
	})
}

// loadRemap says so if the buttons chosen on the screen replace some that the settings give.
func (l *Launcher) loadRemap(s config.Settings) *pages.Remap {
	remap, err := pages.LoadRemap(l.DataDir, s.Controls.Bindings)
	if err != nil {
		l.Notice("the buttons chosen in the menu are not used, because of this: %v", err)
	}
	if kinds := remap.Kinds(); len(kinds) > 0 && !reflect.DeepEqual(s.Controls.Bindings, config.Defaults().Controls.Bindings) {
		l.Notice(`the %s: bindings are those chosen in the menu, not the settings'; "Put them all back" there undoes that`, strings.Join(kinds, ": and "))
	}
	return remap
}

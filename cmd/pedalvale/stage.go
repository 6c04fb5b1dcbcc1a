package main

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"reflect"
	"strings"
	"time"

	"pedalvale/config"
	"pedalvale/internal/base/timing"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/mode/console"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/session"
	"pedalvale/internal/session/window"
)

// stage is the devices that a session is played on. Window, frames and buttons may be nil.
type stage struct {
	bikes        *bikes.Manager
	window       *window.Window
	frames       *timing.Histogram
	buttons      *pages.Buttons
	closeConsole func()
}

type stageNeeds struct {
	// endsItself means that the ride will, with no --for. realBike never falls back to the built-in one.
	endsItself, realBike bool
	// length is how long it will then last, if that is known.
	length time.Duration
	// unattended waits for whatever is missing, and its window cannot be closed.
	unattended bool
	// nextPhase is a study's, for the console. It may be nil.
	nextPhase func()
}

func (f *playFlags) openStage(ctx context.Context, g *globals, s *session.Session, needs stageNeeds) (_ *stage, err error) {
	options := f.bikeOptions(g, s.Setup.Settings)
	options.Menus = s.Setup.Menu || needs.unattended
	options.Asks = s.Setup.Menu
	options.Strict = needs.realBike
	access, err := f.access(s.Setup.Settings.Console)
	if err != nil {
		return nil, err
	}
	st := &stage{closeConsole: func() {}}
	if st.bikes, err = openBikes(ctx, options); err != nil {
		return nil, err
	}
	hardware := !st.bikes.InUse().Is(bikes.BuiltIn) || len(st.bikes.Sensors()) > 0
	if s.Bike, s.RealTime = st.bikes, !f.Headless || hardware || access.Address != ""; !s.RealTime && f.For == nil && f.Script == "" && !needs.endsItself {
		err = usageError("a headless ride on the built-in bike would never end; add --for, such as --for 20m")
	} else {
		st.window, err = openScreen(s, f.Headless, f.Screenshot != "" || f.Screenshots != "")
	}
	if err == nil && access.Address != "" {
		abilities := console.Options{NextPhase: needs.nextPhase, DataDir: g.dataDir()}
		if needs.unattended {
			abilities.StopFile = filepath.Join(g.dataDir(), "stopped")
		}
		err = st.serveConsole(s, access, abilities)
	}
	if err != nil {
		st.close()
		return nil, err
	}
	if length := cmp.Or(s.For, needs.length); !s.RealTime && !needs.unattended && length > 0 {
		show, _ := showProgress("Riding")
		s.Hosts = append(s.Hosts, rideProgress{length, show})
	}
	if st.window != nil {
		st.frames, st.window.Unclosable = &st.window.Frames, needs.unattended
	}
	if s.Hands != nil {
		st.buttons = pages.NewButtons(st.window.Input, loadRemap(g, s.Setup.Settings))
		s.PadName = st.window.Input.PadName
	}
	return st, nil
}

// bikeOptions keeps a bot or a script off any real bike that its command does not name. Someone may be sitting on it, with no button.
func (f *playFlags) bikeOptions(g *globals, s config.Settings) bikes.Options {
	if f.byBot() && !f.namesBike(g) && !strings.EqualFold(s.Bike.Kind, bikes.BuiltIn.Kind) {
		notice("a bot or a script rides the built-in bike (sim), unless --bike or --port names another")
		s.Bike = config.Bike{Kind: bikes.BuiltIn.Kind}
	}
	options := f.options(g, s)
	options.Bot = f.byBot()
	return options
}

func (st *stage) close() {
	st.closeConsole()
	if st.window != nil {
		st.window.Close()
	}
	st.bikes.Close() // for the ways out that come before the ride's own
}

// play runs a game beside the window. The bike is closed as soon as it ends, however long the pictures take.
func (st *stage) play(ctx context.Context, run func(context.Context) (session.Outcome, error)) (session.Outcome, error) {
	defer wipeProgress()
	return beside(ctx, st.window, func(ctx context.Context) (outcome session.Outcome, err error) {
		defer func() { err = errors.Join(err, st.bikes.Close()) }()
		return run(ctx)
	})
}

// loadRemap says so if the buttons chosen on the screen replace some that the settings give.
func loadRemap(g *globals, s config.Settings) *pages.Remap {
	remap, err := pages.LoadRemap(g.dataDir(), s.Controls.Bindings)
	if err != nil {
		notice("the buttons chosen in the menu are not used, because of this: %v", err)
	}
	if kinds := remap.Kinds(); len(kinds) > 0 && !reflect.DeepEqual(s.Controls.Bindings, config.Defaults().Controls.Bindings) {
		notice(`the %s: bindings are those chosen in the menu, not the settings'; "Put them all back" there undoes that`, strings.Join(kinds, ": and "))
	}
	return remap
}

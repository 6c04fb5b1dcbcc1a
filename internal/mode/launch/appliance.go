package launch

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/mode/appliance"
	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

// applianceRun keeps an appliance going.
type applianceRun struct {
	*Launcher
	appliance *appliance.Appliance
	workers   int
	dog       *watchdog
	// confirmed is done once the computer has been told that this system works.
	confirmed sync.Once
	start     appliance.Start
}

// Appliance runs the set-up, a game at home or a kiosk, and starts again whenever that needs it.
// It returns when ctx ends, when the computer has begun to stop, or when there can be no picture.
func (l *Launcher) Appliance(ctx context.Context, a *appliance.Appliance, workers int) error {
	r := &applianceRun{Launcher: l, appliance: a, workers: workers, dog: newWatchdog()}
	askedFor := l.Bikes
	l.Bikes = func(s config.Settings) bikes.Options {
		options := askedFor(s)
		options.Finder.Dialects = r.start.Dialects
		return options
	}
	for ctx.Err() == nil {
		leaving, err := r.runOnce(ctx)
		if err != nil && ctx.Err() == nil {
			a.Log.Error("the appliance cannot start", "error", err)
			leaving, err = r.rescue(ctx, err)
		}
		if err != nil {
			return err
		}
		stops := leaving == appliance.ToRestart || leaving == appliance.ToSwitchOff
		if stops && !a.MayStop(leaving) {
			continue
		}
		switch leaving {
		case appliance.Staying:
			return nil
		case appliance.ToRestart:
			return a.Machine.Restart(ctx)
		case appliance.ToSwitchOff:
			return a.Machine.SwitchOff(ctx)
		case appliance.ToStartAgain:
		}
	}
	return nil
}

func (r *applianceRun) runOnce(ctx context.Context) (_ appliance.Leaving, err error) {
	if r.appliance.HasToRestore() {
		if err := r.restore(ctx); err != nil {
			return appliance.Staying, err
		}
	}
	r.start, err = r.appliance.Prepare(ctx)
	if err != nil || r.start.Fault != nil {
		return appliance.Staying, cmp.Or(err, r.start.Fault)
	}
	switch r.start.Use {
	case appliance.Kiosk:
		return r.runKiosk(ctx)
	case appliance.Home:
		return r.runAtHome(ctx)
	default:
		return r.setUp(ctx)
	}
}

func (r *applianceRun) setup() play.Setup {
	return play.Setup{Settings: r.start.Settings, Content: r.start.Content, Workers: r.workers, Appliance: r.start.Use == appliance.Home}
}

var errNoWindow = errors.New("an appliance needs a screen and a pad, which this build cannot open")

func (r *applianceRun) runKiosk(ctx context.Context) (appliance.Leaving, error) {
	var attendant *appliance.Attendant
	run := kioskRun{Launcher: r.Launcher, asked: Kiosk{Setup: func() (play.Setup, error) { return r.setup(), nil }, Log: r.appliance.Log}, dog: r.dog}
	run.fit = func(o *session.Options, k *kiosk.Kiosk, operator *pages.Operator) {
		attendant = &appliance.Attendant{Menu: r.appliance.NewMenu(operator.Pages, operator, o.PadName), Leave: k.Leave}
		o.Modes = append(o.Modes, attendant, r.confirmer(ctx, string(appliance.Kiosk)))
		r.dog.feedFrom(o)
	}
	report, err := run.runOnce(ctx)
	if attendant == nil {
		return appliance.Staying, cmp.Or(err, errNoWindow)
	}
	leaving := attendant.Close()
	if errors.Is(err, store.ErrDamaged) && report.Seed != 0 { // the next opening restores it
		return appliance.ToStartAgain, nil
	}
	return r.after(leaving, err)
}

func (r *applianceRun) runAtHome(ctx context.Context) (appliance.Leaving, error) {
	var attendant *appliance.Attendant
	ride := Ride{Setup: r.setup()}
	ride.fit = func(o *session.Options, st *stage, among *pages.Pages) {
		attendant = &appliance.Attendant{Menu: r.appliance.NewMenu(among, nil, o.PadName)}
		o.Modes = append(o.Modes, attendant, r.confirmer(ctx, string(appliance.Home)))
		r.watch(o, st)
	}
	_, err := r.Ride(ctx, ride)
	if attendant == nil {
		return appliance.Staying, cmp.Or(err, errNoWindow)
	}
	leaving := attendant.Close()
	if errors.Is(err, ErrDeclined) {
		return appliance.ToSwitchOff, nil
	}
	return r.after(leaving, err)
}

// after goes on with what a person asked for, even if the game did not end cleanly, as when the bike could not be reached.
func (r *applianceRun) after(leaving appliance.Leaving, err error) (appliance.Leaving, error) {
	if err == nil || leaving == appliance.Staying {
		return leaving, err
	}
	r.appliance.Log.Warn("the game did not end cleanly", "error", err)
	return leaving, nil
}

func (r *applianceRun) watch(o *session.Options, st *stage) {
	st.window.Unclosable = true
	r.dog.watch(st.window, true)
	r.dog.feedFrom(o)
}

func (r *applianceRun) setUp(ctx context.Context) (appliance.Leaving, error) {
	return r.overBackdrop(ctx, r.setup(), func(o *session.Options, among *pages.Pages) closingMode {
		operator := r.readOperator(o)
		operator.Pages = among
		if operator.SetCode != nil {
			operator.Code, _ = kiosk.OwnCode(r.DataDir) // none is made yet, or it would stand in the way of a backup's
		}
		o.Modes = append(o.Modes, r.confirmer(ctx, "setup"))
		return appliance.NewSetup(r.appliance.NewMenu(among, operator, o.PadName))
	})
}

// rescue leaves out the bike and the console, either of which may be what is at fault.
func (r *applianceRun) rescue(ctx context.Context, fault error) (appliance.Leaving, error) {
	setup := r.setup()
	if setup.Words == nil { // not even the command line could be read
		return appliance.Staying, fault
	}
	setup.Settings.Bike = config.Bike{Kind: bikes.BuiltIn.Kind}
	setup.Settings.Console = config.Console{}
	code := setup.Settings.Kiosk.Code
	if !kiosk.IsSet(code) {
		code, _ = kiosk.OwnCode(r.DataDir) // with none, the screen only shows the fault
	}
	leaving, err := r.overBackdrop(ctx, setup, func(o *session.Options, among *pages.Pages) closingMode {
		return &appliance.Rescue{Menu: r.appliance.NewMenu(among, nil, o.PadName), Fault: fault, Code: code}
	})
	if err != nil {
		return leaving, errors.Join(fault, err)
	}
	return leaving, nil
}

// closingMode is one of the appliance's that has the screen to itself.
type closingMode interface {
	session.Mode
	Close() appliance.Leaving
}

// overBackdrop shows pages with no store open. The bike is told its minimum throughout.
func (r *applianceRun) overBackdrop(ctx context.Context, setup play.Setup, build func(*session.Options, *pages.Pages) closingMode) (appliance.Leaving, error) {
	o, err := r.options(setup)
	if err != nil {
		return appliance.Staying, err
	}
	o.Setup.Settings.Console = config.Console{} // which has no game to show
	preferences := r.loadPreferences(&o.Setup.Settings)
	st, err := r.openStage(ctx, o, stageNeeds{realBike: true, unattended: true})
	if err != nil {
		return appliance.Staying, err
	}
	defer st.close()
	if st.buttons == nil {
		return appliance.Staying, errNoWindow
	}
	preferences.Adjust = st.window.Adjust
	r.watch(o, st)
	mode := build(o, &pages.Pages{Bikes: st.bikes, Buttons: st.buttons, Preferences: preferences, Words: o.Setup.Words})
	_, err = st.play(ctx, func(ctx context.Context) (session.Outcome, error) {
		return session.Outcome{}, session.Backdrop(ctx, o.Setup, o.Devices, append(o.Modes, mode)...)
	})
	return r.after(mode.Close(), err)
}

// restore keeps a card on the screen, and the watchdog fed, for as long as that takes.
func (r *applianceRun) restore(ctx context.Context) error {
	restored := make(chan struct{})
	go func() {
		defer close(restored)
		r.appliance.Restore(ctx)
	}()
	defer func() { <-restored }()
	select {
	case <-restored:
		return nil
	case <-time.After(time.Second): // most need no window of their own
	}
	o, err := r.options(r.setup())
	if err != nil {
		return err
	}
	window, err := r.Screen.open(o, false)
	if err != nil {
		return err
	}
	defer window.Close()
	r.watch(o, &stage{window: window})
	card := &menus.Card{Title: o.Setup.Words.Say("stick.restoring"), Text: o.Setup.Words.Say("stick.leave_in")}
	_, err = beside(ctx, window, func(ctx context.Context) (session.Outcome, error) {
		return session.Outcome{}, session.Announce(ctx, o.Setup, o.Devices, card, func(*play.View) bool {
			select {
			case <-restored:
				return false
			default:
				return true
			}
		})
	})
	return err
}

// confirmer returns a mode that says so once the game has drawn a picture: in the log, and to the computer, which otherwise gives up a new system.
func (r *applianceRun) confirmer(ctx context.Context, mode string) session.Mode {
	return &whenDrawn{dog: r.dog, do: func() {
		r.appliance.Log.Info("the appliance is running", "mode", mode)
		go r.confirmed.Do(func() {
			if err := r.appliance.Machine.ConfirmBoot(ctx); err != nil {
				r.appliance.Log.Error("the system is not confirmed", "error", err)
			}
		})
	}}
}

type whenDrawn struct {
	session.Bystander
	dog *watchdog
	do  func()
}

func (w *whenDrawn) After(*play.View, hw.Load) session.Overlay {
	if w.do != nil && w.dog.isReady() {
		w.do()
		w.do = nil
	}
	return session.Overlay{}
}

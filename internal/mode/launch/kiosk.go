package launch

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"pedalvale/config"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/content"
	"pedalvale/internal/content/words"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

// Kiosk is what `pedalvale kiosk` asks for, besides its [Launcher].
type Kiosk struct {
	// Setup reads the settings and the content. It is called again at each start, since a file may have been mended.
	Setup func() (play.Setup, error)
	Log   *slog.Logger
	// Company is the command line's, which wins over the settings'.
	Company Company
}

// kioskRun keeps a kiosk going.
type kioskRun struct {
	*Launcher
	asked Kiosk
	dog   *watchdog
	// fit may be nil. It adds an appliance's parts to a kiosk that has an operator's menu.
	fit func(*session.Options, *kiosk.Kiosk, *pages.Operator)
}

// errRestart begins the kiosk afresh, in the same process.
var errRestart = errors.New("starting again")

// Kiosk runs one, and starts it again after any fault that time or a person might mend.
func (l *Launcher) Kiosk(ctx context.Context, asked Kiosk) (kiosk.Report, error) {
	c := kioskRun{Launcher: l, asked: asked, dog: newWatchdog()}
	log := asked.Log
	for {
		report, err := c.runOnce(ctx)
		switch _, isMisuse := errors.AsType[usage.Error](err); {
		case err == nil || errors.Is(err, bikes.ErrSearchStopped):
			return report, nil
		case isMisuse || ctx.Err() != nil || errors.Is(err, drawing.ErrOldGraphics):
			return report, err
		case errors.Is(err, errRestart), errors.Is(err, store.ErrDamaged) && report.Seed != 0: // the next opening restores it
			log.Warn("the kiosk starts again", "reason", err)
			time.Sleep(time.Second) // in case the reason does not go away
		case l.Screen.Headless:
			return report, err
		default:
			log.Error("the kiosk cannot start", "error", err)
			if again, err := c.showFault(ctx, err); !again {
				return report, err
			}
		}
	}
}

func (c kioskRun) runOnce(ctx context.Context) (kiosk.Report, error) {
	s, operator, err := c.read()
	if err != nil {
		return kiosk.Report{}, err
	}
	c.Company, err = c.asked.Company.inKiosk(&s.Setup.Settings.Kiosk)
	if err != nil {
		return kiosk.Report{}, err
	}
	k := &kiosk.Kiosk{Script: s.Script, Pretend: c.Autopilot, For: s.For, LastPicture: c.Screen.Screenshot, Now: time.Now, Log: c.asked.Log, Beat: c.dog.feed}
	stage, err := c.openStage(ctx, s, stageNeeds{realBike: true, unattended: true})
	if err != nil {
		return kiosk.Report{}, err
	}
	defer stage.close()
	var restart error
	if stage.buttons != nil {
		operator.Bikes, operator.Buttons, operator.Preferences.Adjust = stage.bikes, stage.buttons, stage.window.Adjust
		operator.Restart = func() { restart = errRestart; k.Leave() }
		k.Operator = operator
	}
	c.dog.watch(stage.window, s.Hands != nil)
	s.Modes = stage.modes
	if c.fit != nil && k.Operator != nil {
		c.fit(s, k, operator)
	}
	_, err = stage.play(ctx, func(ctx context.Context) (session.Outcome, error) {
		if err := openData(ctx, s, c.DataDir, func(data *store.Store) (*store.Rider, error) { return data.Rider(kiosk.Rider) }); err != nil {
			return session.Outcome{}, err
		}
		defer s.Data.Close()
		c.addPersonalFiles(ctx, s, "")
		stopSharing, err := c.shareVillage(ctx, k, s)
		if err != nil {
			return session.Outcome{}, err
		}
		defer stopSharing()
		c.asked.Log.Info("the kiosk is running", "build", c.Build, "data", c.DataDir)
		return session.Outcome{}, k.Run(ctx, *s)
	})
	return k.Report, cmp.Or(err, restart)
}

// read reads every file that the kiosk needs. A fault in what the operator chose is logged, and that choice passed over.
func (c kioskRun) read() (*session.Options, *pages.Operator, error) {
	setup, err := c.asked.Setup()
	if err != nil {
		return nil, nil, err
	}
	s, err := c.options(setup)
	if err != nil {
		return nil, nil, err
	}
	operator := c.readOperator(s)
	if operator.Chosen.Language != "" && c.fit == nil {
		book, err := content.Parse(operator.Chosen.Language, nil, words.Parse)
		if err == nil {
			s.Setup.Words = book
		} else {
			c.Notice(operatorsFault, err)
		}
	}
	settings := &s.Setup.Settings.Kiosk
	if settings.Code, err = kiosk.Code(settings.Code, c.DataDir); err != nil {
		c.Notice("there is no operator's menu, since no code for it could be stored: %v", err)
	}
	operator.Code = settings.Code
	kiosk.Prepare(s)
	operator.Pages = &pages.Pages{Preferences: c.loadPreferences(&s.Setup.Settings), Words: s.Setup.Words}
	kiosk.Prepare(s) // again, as a rider's preferences must not undo it
	return s, operator, nil
}

const operatorsFault = "what the operator chose is not used, because of this: %v"

// readOperator returns a menu that has yet to be given its pages.
func (l *Launcher) readOperator(o *session.Options) *pages.Operator {
	settings := o.Setup.Settings.Kiosk
	operator := &pages.Operator{File: pages.OperatorsFile(l.DataDir), Dir: l.ConfigDir, Settings: settings, Code: settings.Code}
	if !kiosk.IsSet(settings.Code) {
		operator.SetCode = func(code config.KioskCode) error { return kiosk.SetOwnCode(code, l.DataDir) }
	}
	var err error
	if operator.Chosen, err = operator.File.Read(); err != nil {
		l.Notice(operatorsFault, err)
	}
	return operator
}

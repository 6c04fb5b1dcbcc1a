package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"pedalvale/internal/content"
	"pedalvale/internal/content/words"
	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

type kioskCommand struct {
	playFlags
	contentFlags
}

type kioskReport kiosk.Report

func (r kioskReport) String() string {
	return fmt.Sprintf("Visitors: %d. Valley %d has %d structures", r.Visitors, r.Seed, r.Buildings)
}

// errRestart begins the kiosk afresh, in the same process.
var errRestart = errors.New("starting again")

func (c *kioskCommand) Run(ctx context.Context, g *globals) error {
	if c.Screenshots != "" {
		return usageError("a kiosk takes --screenshot, or a script's, and not --screenshots")
	}
	log, dog := kiosk.NewLog(os.Stderr), newWatchdog()
	notices.Store(log)
	defer notices.Store(nil)
	for {
		report, err := c.runOnce(ctx, g, log, dog)
		switch _, usage := errors.AsType[usageError](err); {
		case err == nil || errors.Is(err, errSearchStopped):
			return printResult(c.JSON, kioskReport(report))
		case usage || ctx.Err() != nil:
			return err
		case errors.Is(err, errRestart), errors.Is(err, store.ErrDamaged) && report.Seed != 0: // the next opening restores it
			log.Warn("the kiosk starts again", "reason", err)
			time.Sleep(time.Second) // in case the reason does not go away
		case c.Headless:
			return err
		default:
			log.Error("the kiosk cannot start", "error", err)
			if again, err := c.showFault(ctx, g, err, dog); !again {
				return err
			}
		}
	}
}

func (c *kioskCommand) runOnce(ctx context.Context, g *globals, log *slog.Logger, dog *watchdog) (kiosk.Report, error) {
	s, operator, err := c.session(g)
	if err != nil {
		return kiosk.Report{}, err
	}
	k := &kiosk.Kiosk{Script: s.Script, Pretend: c.Autopilot, For: s.For, LastPicture: c.Screenshot, Now: time.Now, Log: log, Beat: dog.feed}
	stage, err := c.openStage(ctx, g, s, stageNeeds{realBike: true, unattended: true})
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
	dog.watch(stage.window, s.Hands != nil)
	k.Host(s)
	_, err = stage.play(ctx, func(ctx context.Context) (session.Outcome, error) {
		if err := openData(ctx, s, g.dataDir(), func(data *store.Store) (*store.Rider, error) { return data.Rider(kiosk.Rider) }); err != nil {
			return session.Outcome{}, err
		}
		defer s.Data.Close()
		s.AfterRide = nil // a kiosk exports nothing, and backs up once a day
		log.Info("the kiosk is running", "build", buildName(), "data", g.dataDir())
		return session.Outcome{}, k.Run(ctx)
	})
	return k.Report, cmp.Or(err, restart)
}

// session reads every file that the kiosk needs. A fault in what the operator chose is logged, and that choice passed over.
func (c *kioskCommand) session(g *globals) (*session.Session, *pages.Operator, error) {
	setup, err := c.setup(g)
	if err != nil {
		return nil, nil, err
	}
	s, err := c.newSession(g, setup)
	if err != nil {
		return nil, nil, err
	}
	operator := &pages.Operator{File: pages.OperatorsFile(g.dataDir()), Dir: g.configDir()}
	if operator.Chosen, err = operator.File.Read(); err == nil && operator.Chosen.Language != "" {
		var book *words.Book
		if book, err = content.Parse(operator.Chosen.Language, nil, words.Parse); err == nil {
			s.Setup.Words = book
		}
	}
	if err != nil {
		notice("what the operator chose is not used, because of this: %v", err)
	}
	settings := &s.Setup.Settings.Kiosk
	if settings.Code, err = kiosk.Code(settings.Code, g.dataDir()); err != nil {
		notice("there is no operator's menu, since no code for it could be stored: %v", err)
	}
	kiosk.Prepare(s)
	operator.Pages = &pages.Pages{Session: s, Preferences: c.loadPreferences(g, &s.Setup.Settings), Words: s.Setup.Words}
	kiosk.Prepare(s) // again, as a rider's preferences must not undo it
	return s, operator, nil
}

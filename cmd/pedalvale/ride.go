package main

import (
	"context"
	"errors"
	"path/filepath"

	"pedalvale/internal/mode/pages"
	"pedalvale/internal/session"
)

type rideCommand struct {
	playFlags
	contentFlags
	planFlags

	Rider   string  `placeholder:"NAME" help:"Whose valleys to use. A new name makes a rider, but not for a real bike (default: the last chosen in the menu; without the menu, guest or autopilot)."`
	Seed    *uint64 `placeholder:"N" help:"Which valley. A new seed opens another beside the stored ones (default: the last played)."`
	Map     string  `placeholder:"DIR" help:"Ride a valley drawn in images: a map folder, or one height image. --seed then varies its trees."`
	Record  string  `placeholder:"FILE" writes:"" help:"Write all that 'replay' needs to play the ride again."`
	Inspect bool    `help:"Begin with the rule inspector open."`
}

func (c *rideCommand) Run(ctx context.Context, g *globals) (err error) {
	s, err := c.session(g)
	if err != nil {
		return err
	}
	preferences := c.loadPreferences(g, &s.Setup.Settings)
	stage, err := c.openStage(ctx, g, s, stageNeeds{endsItself: c.Autopilot && c.Workout != ""})
	if err != nil {
		return err
	}
	defer stage.close()
	if stage.buttons != nil && s.Setup.Menu {
		preferences.Adjust = stage.window.Adjust
		s.Pages = &pages.Pages{
			Session: s, Bikes: stage.bikes, Buttons: stage.buttons, Preferences: preferences,
			Words: s.Setup.Words, WorkoutDir: filepath.Join(g.dataDir(), "workouts"),
		}
	}
	if c.Record != "" {
		recordTo(ctx, s, c.Record)
	}
	findRider := c.chooseRider(s, stage.bikes)
	outcome, err := stage.play(ctx, func(ctx context.Context) (session.Outcome, error) {
		if err := openData(ctx, s, g.dataDir(), findRider); err != nil {
			return session.Outcome{}, err
		}
		defer s.Data.Close()
		return s.Run(ctx)
	})
	if errors.Is(err, errDeclined) {
		return nil
	}
	if outcome.Last != nil {
		err = errors.Join(err, printResult(c.JSON, s.Summarise(outcome, stage.frames)))
	}
	return err
}

// session reads every file that the ride needs, before anything is opened or changed.
func (c *rideCommand) session(g *globals) (*session.Session, error) {
	if c.Calibrate && c.Script == "" && (c.Headless || c.Autopilot) {
		return nil, usageError("--calibrate needs a person to accept its notice; leave out --headless and --autopilot")
	}
	setup, err := c.setup(g)
	if err != nil {
		return nil, err
	}
	setup.Menu = !c.byBot() && !c.Headless
	s, err := c.newSession(g, setup)
	if err != nil {
		return nil, err
	}
	s.Seed, s.Overrides, s.LiveRules, s.Inspector = c.Seed, g.Set, true, newInspector(c.Inspect)
	s.EndsWithPlan = c.Headless && c.For == nil && (c.Workout != "" || c.Calibrate)
	if c.Map != "" {
		s.Seed = new(uint64)
		if s.Map, *s.Seed, err = chooseLand(c.Map, c.Seed, s.Setup); err != nil {
			return nil, err
		}
	}
	return s, c.read(s)
}

package launch

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"pedalvale/config"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/coach"
)

// Ride is what `pedalvale ride` asks for, besides its [Launcher].
type Ride struct {
	Setup play.Setup
	// Rider is a name, or empty for the default.
	Rider  string
	Valley session.Valley
	// Record is the path for a recording, or empty.
	Record  string
	Inspect bool

	// At most one of these has something other than the hills set the load.
	Workout, HoldPulse string
	Calibrate          bool
	Shaped             coach.ShapedRide
	// Scale fits a Workout that was written for another rider to this one.
	Scale bool

	// fit may be nil. It adds an appliance's parts to a ride that has pages.
	fit func(*session.Options, *stage, *pages.Pages)
}

// Ride plays one. The summary is nil if no valley was opened.
func (l *Launcher) Ride(ctx context.Context, r Ride) (*session.Summary, error) {
	r.Setup.Menu = !l.byBot() && !l.Screen.Headless
	o, err := l.options(r.Setup)
	if err != nil {
		return nil, err
	}
	named, err := r.readWorkout()
	if err != nil {
		return nil, err
	}
	o.Plan = r.plan(named, l.Notice)
	o.Valley = r.Valley
	o.Overrides = l.Overrides
	o.LiveRules = true
	o.EndsWithPlan = l.Screen.Headless && l.For == 0 && (r.hasAnEnd() || r.Calibrate)
	preferences := l.loadPreferences(&o.Setup.Settings)
	o.Assist = preferences.Assist

	stage, err := l.openStage(ctx, o, stageNeeds{endsItself: l.Autopilot && r.hasAnEnd()})
	if err != nil {
		return nil, err
	}
	defer stage.close()
	o.Party, err = l.party(o)
	if err != nil {
		return nil, err
	}
	defer o.Party.End()
	o.Setup.Pages = stage.buttons != nil && o.Setup.Menu
	if o.Setup.Pages {
		preferences.Adjust = stage.window.Adjust
		own := &pages.Pages{
			Bikes: stage.bikes, Buttons: stage.buttons, Preferences: preferences, Words: o.Setup.Words, WorkoutDir: filepath.Join(l.DataDir, store.WorkoutsFolder),
			NamedWorkout: named, Version: l.version(),
		}
		o.Modes = append(o.Modes, own)
		if r.fit != nil {
			r.fit(o, stage, own)
		}
	}
	o.Modes = slices.Concat(o.Modes, []session.Mode{session.NewInspector(r.Inspect)}, stage.modes)

	findRider := l.chooseRider(r.Rider, o.Setup.Menu, stage.bikes)
	outcome, err := stage.play(ctx, func(ctx context.Context) (session.Outcome, error) {
		if err := openData(ctx, o, l.DataDir, findRider); err != nil {
			return session.Outcome{}, err
		}
		defer o.Data.Close()
		o.AfterRide = func(ride store.Ride) { exportAndBackUp(o, ride) }
		l.addPersonalFiles(ctx, o, r.Record)
		return session.Run(ctx, *o)
	})
	if outcome.Last == nil {
		return nil, err
	}
	return new(outcome.Summary(stage.frames)), err
}

func (r *Ride) hasAnEnd() bool { return r.Workout != "" || r.Shaped != coach.ShapedRide{} }

// readWorkout returns nil if none is named.
func (r *Ride) readWorkout() (*workout.Workout, error) {
	if r.Workout == "" {
		return nil, nil
	}
	w, err := workout.Load(r.Workout)
	if err == nil && r.Scale {
		w = w.Scaled()
	}
	return w, err
}

// plan returns a function, since a pulse zone has to wait for the rider's figures.
func (r *Ride) plan(named *workout.Workout, notice func(format string, args ...any)) func(config.Rider) (coach.Plan, error) {
	plan := coach.Plan{Workout: named, Calibrate: r.Calibrate, Shaped: r.Shaped}
	return func(figures config.Rider) (coach.Plan, error) {
		if offer := ScalingOffer(plan.Workout, float64(figures.LevelOrGentle())); offer != "" {
			notice("%s", offer)
		}
		if r.HoldPulse == "" {
			return plan, nil
		}
		zone, err := coach.ParseZone(r.HoldPulse, figures)
		return coach.Plan{Pulse: zone}, err
	}
}

// ScalingOffer tells someone at the command line that a workout was written for another FTP. It is empty for any other workout, or for none.
func ScalingOffer(w *workout.Workout, ftp float64) string {
	if w == nil || !w.IsForAnother(ftp) {
		return ""
	}
	return fmt.Sprintf("this workout was written for an FTP of %g W, and asks for up to %.0f W; add --scale to fit it to your %g W, so that it asks for up to %.0f W",
		w.WrittenFor, w.Peak(ftp), ftp, w.Scaled().Peak(ftp))
}

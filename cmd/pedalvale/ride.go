package main

import (
	"context"
	"errors"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/mode/launch"
	"pedalvale/internal/session"
)

type rideCommand struct {
	playFlags
	contentFlags
	planFlags

	Rider   string  `placeholder:"NAME" help:"Whose valleys to use. A new name makes a rider, but not for a real bike (default: the last chosen in the menu; without the menu, guest or autopilot)."`
	Seed    *uint64 `placeholder:"N" help:"Which valley. A new seed opens another beside the stored ones (default: the last played)."`
	Map     string  `placeholder:"DIR" help:"Ride a drawn valley or a real place: a map folder, one height image, or an elevation file such as a GeoTIFF. --seed then varies its trees."`
	Record  string  `placeholder:"FILE" writes:"" help:"Write all that 'replay' needs to play the ride again."`
	Inspect bool    `help:"Begin with the rule inspector open."`
}

// planFlags have something other than the hills set the load.
type planFlags struct {
	Workout   string `xor:"plan" placeholder:"FILE" help:"Follow a workout (.zwo, .erg, .mrc, .fit or intervals.icu text), a course (.gpx or .crs), or a built-in workout by name."`
	Scale     bool   `help:"Scale a --workout that was written for another rider's FTP to your level."`
	HoldPulse string `xor:"plan" placeholder:"ZONE" help:"Set the load to hold a pulse: light, moderate, vigorous, or a range such as 110-130."`
	Calibrate bool   `xor:"plan" help:"Find the rider's level with a gentle ramp, after a safety notice."`
}

func (c *rideCommand) Run(ctx context.Context, g *globals) error {
	if c.Calibrate && c.Script == "" && (c.Headless || c.Autopilot) {
		return usage.Error("--calibrate needs a person to accept its notice; leave out --headless and --autopilot")
	}
	if c.Scale && c.Workout == "" {
		return usage.Error("--scale needs a workout to scale; add --workout FILE")
	}
	launcher, err := c.launcher(g)
	if err != nil {
		return err
	}
	ride := launch.Ride{
		Rider: c.Rider, Valley: session.Valley{Seed: c.Seed}, Record: c.Record, Inspect: c.Inspect,
		Workout: c.Workout, Scale: c.Scale, HoldPulse: c.HoldPulse, Calibrate: c.Calibrate,
	}
	ride.Setup, err = c.setup(g)
	if err != nil {
		return err
	}
	if c.Map != "" {
		land, seed, err := chooseLand(c.Map, c.Seed, ride.Setup)
		if err != nil {
			return err
		}
		ride.Valley = session.Valley{Seed: &seed, Map: land}
	}
	summary, err := launcher.Ride(ctx, ride)
	switch {
	case errors.Is(err, launch.ErrDeclined):
		return nil
	case summary == nil:
		return err
	}
	return errors.Join(err, printResult(c.JSON, summary))
}

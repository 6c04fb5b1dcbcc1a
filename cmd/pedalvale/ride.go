package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/mode/launch"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/coach"
)

type rideCommand struct {
	playFlags
	contentFlags
	planFlags
	companyFlags
	pulseFlag
	AllowTakingDown bool  `help:"Let the guests of --host take buildings and roads down."`
	Partner         *bool `negatable:"" help:"Have a villager ride with you while no one else does (default: only with --host)."`

	Rider     string  `placeholder:"NAME" help:"Whose valleys to use. A new name makes a rider, but not for a real bike (default: the last chosen in the menu; without the menu, guest or autopilot)."`
	Seed      *uint64 `placeholder:"N" help:"Which valley. A new seed opens another beside the stored ones (default: the last played)."`
	Map       string  `placeholder:"DIR" help:"Ride a drawn valley or a real place: a map folder, one height image, or an elevation file such as a GeoTIFF. --seed then varies its trees."`
	Record    string  `placeholder:"FILE" writes:"" help:"Write all that 'replay' needs to play the ride again."`
	HandsFree bool    `help:"Have the game steer, hear requests and build. The stick takes over whenever it is moved."`
	Inspect   bool    `help:"Begin with the rule inspector open."`
}

// planFlags have something other than the hills set the load.
type planFlags struct {
	Workout   string `xor:"plan" placeholder:"FILE" help:"Follow a workout (.zwo, .erg, .mrc, .fit or intervals.icu text), a course (.gpx or .crs), or a built-in workout by name."`
	Scale     bool   `help:"Scale a --workout that was written for another rider's FTP to your level."`
	HoldPulse string `xor:"plan" placeholder:"ZONE" help:"Set the load to hold a pulse: light, moderate, vigorous, or a range such as 110-130."`
	Calibrate bool   `xor:"plan" help:"Find the rider's level with a gentle ramp, after a safety notice."`

	Length *time.Duration `placeholder:"TIME" help:"Ride a loop that ends at home after this time, from 10m to 60m (default with --shape: 20m)."`
	Shape  *string        `placeholder:"SHAPE" enum:"easy,steady,hills,intervals,pyramid,waves,ascent" help:"What that loop is like: easy, steady, hills, intervals, pyramid, waves or ascent (default with --length: steady)."`
}

// shapedRide is zero unless one is asked for.
func (f *planFlags) shapedRide() (ride coach.ShapedRide, err error) {
	if f.Length == nil && f.Shape == nil {
		return ride, nil
	}
	if f.Workout != "" || f.HoldPulse != "" || f.Calibrate {
		return ride, usage.Error("--length and --shape cannot be used with --workout, --hold-pulse or --calibrate; to end one of those early, use --for")
	}
	ride = coach.UsualRide
	if f.Shape != nil {
		ride.Shape = coach.Shape(*f.Shape)
	}
	if f.Length != nil {
		ride.Minutes = int(f.Length.Minutes())
	}
	if f.Length != nil && (ride.Length() != *f.Length || ride.Minutes < coach.ShortestRide || ride.Minutes > coach.LongestRide) {
		return ride, usage.Error(fmt.Sprintf("--length is %v; give whole minutes from %dm to %dm", *f.Length, coach.ShortestRide, coach.LongestRide))
	}
	return ride, nil
}

func (c *rideCommand) whomWith() (launch.Company, error) {
	company, err := c.company()
	company.SharesPulse = c.SharePulse
	company.AllowsTakingDown = c.AllowTakingDown
	company.WantsPartner = c.Host != ""
	take(&company.WantsPartner, c.Partner)
	switch {
	case c.Join != "" && c.Record != "":
		return company, usage.Error("a guest cannot --record; the host's recording replays the whole group")
	case c.Calibrate && c.Host+c.Join != "":
		return company, usage.Error("--calibrate needs a ride alone; leave out --host and --join")
	case c.AllowTakingDown && c.Host == "":
		return company, usage.Error("--allow-taking-down is for a host; add --host ADDRESS")
	}
	return company, err
}

func (c *rideCommand) Run(ctx context.Context, g *globals) error {
	if c.Calibrate && c.Script == "" && (c.Headless || c.Autopilot) {
		return usage.Error("--calibrate needs a person to accept its notice; leave out --headless and --autopilot")
	}
	if c.Scale && c.Workout == "" {
		return usage.Error("--scale needs a workout to scale; add --workout FILE")
	}
	shaped, err := c.shapedRide()
	if err != nil {
		return err
	}
	if c.HandsFree {
		g.Set = append(g.Set, "controls.hands_free=true")
	}
	launcher, err := c.launcher(g)
	if err != nil {
		return err
	}
	launcher.Company, err = c.whomWith()
	if err != nil {
		return err
	}
	ride := launch.Ride{
		Rider: c.Rider, Valley: session.Valley{Seed: c.Seed}, Record: c.Record, Inspect: c.Inspect,
		Workout: c.Workout, Scale: c.Scale, HoldPulse: c.HoldPulse, Calibrate: c.Calibrate, Shaped: shaped,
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

package main

import (
	"context"
	"time"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/tools/gallery"
)

type benchFramesCommand struct {
	studioFlags

	For  time.Duration `default:"10s" placeholder:"DURATION" help:"The length of the ride (default: 10s)."`
	Hour float64       `default:"10" placeholder:"H" help:"The time of day, from 0 to 24 (default: 10)."`
	JSON bool          `help:"Print the report as JSON."`
}

func (c *benchFramesCommand) Run(ctx context.Context, g *globals) error {
	switch {
	case c.For <= 0 || c.For > time.Minute:
		return usage.Error("--for must be more than 0s, and at most 1m")
	case !(c.Hour >= 0 && c.Hour <= 24):
		return usage.Error("--hour must be from 0 to 24")
	}
	s, err := c.open(ctx, g)
	if err != nil {
		return err
	}
	defer s.screen.Close()
	ride, err := gallery.Ride(s.town, c.For, c.Hour)
	if err != nil {
		return err
	}
	show, wipe := showProgress("Drawing")
	report, err := gallery.Time(ctx, ride, s.screen.Measure, show)
	if wipe(); err != nil {
		return err
	}
	return printResult(c.JSON, report)
}

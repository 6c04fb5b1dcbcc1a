package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/device/report"
)

type bikeReportCommand struct {
	Bike string        `placeholder:"BIKE" help:"The kind of bike, as for ride (default: the one remembered, or whatever is at --port)."`
	Port string        `placeholder:"PORT" help:"Its Bluetooth address, which bike list --all shows, or its serial port."`
	For  time.Duration `default:"30s" placeholder:"DURATION" help:"How long to listen, at most 5m (default: 30s)."`
	Out  string        `default:"bike-report.txt" placeholder:"FILE" writes:"" help:"The report to write (default: bike-report.txt)."`
}

var bikeReport = outfile.Kind{Name: "a bike's report", Replaces: outfile.StartingWith(report.Heading)}

// Run writes a report of a bike that never answers too, since that is the bike that most needs one.
func (c *bikeReportCommand) Run(ctx context.Context, g *globals) error {
	if c.For <= 0 || c.For > 5*time.Minute {
		return usage.Error("--for must be more than 0s, and at most 5m")
	}
	settings, err := g.settings()
	if err != nil {
		return err
	}
	if err := bikeReport.Claim(c.Out); err != nil {
		return err
	}
	options := bikeFlags{Bike: c.Bike, Port: c.Port}.options(g, settings)
	options.Trial = true
	options.Bot = true // so that no bike is taken that was not named or remembered
	options.Bike.Sensors = nil
	options.Notice = func(string, ...any) {}
	options.Report = report.New()
	bike, err := bikes.OpenAndSettle(ctx, options)
	if err != nil {
		return err
	}
	if !options.Report.HasBike() {
		return errors.Join(noBikeToReport(bike), bike.Close())
	}

	notice("listening for %v at the lowest load; pedal gently, with no strap on and your hands off the pulse grips", c.For)
	ctx, stop := context.WithTimeout(ctx, c.For)
	defer stop()
	for looks := time.Tick(watchTick); ctx.Err() == nil; <-looks {
		bike.SetLoad(hw.Load{})
		options.Report.Judge(bike.Status())
	}
	unreleased := bike.Close()
	if err := bikeReport.WriteBytes(c.Out, []byte(options.Report.Text(buildName()))); err != nil {
		return errors.Join(err, unreleased)
	}
	_, err = fmt.Printf("Wrote %s. It is plain text, so you can read it before you send it.\n", c.Out)
	return errors.Join(err, unreleased)
}

func noBikeToReport(bike *bikes.Manager) error {
	const advice = "name it with --port; `pedalvale bike list --all` shows every port and Bluetooth device"
	if bike.InUse().Is(bikes.BuiltIn) {
		return usage.Error("there is no real bike to report on; " + advice)
	}
	return fmt.Errorf("%s; or %s", bike.Status().Problem, advice)
}

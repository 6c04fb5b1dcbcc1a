package main

import (
	"context"
	"fmt"
	"os"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/mode/launch"
	"pedalvale/internal/play"
)

type kioskCommand struct {
	playFlags
	contentFlags
	companyFlags
}

type kioskReport kiosk.Report

func (r kioskReport) String() string {
	return fmt.Sprintf("Visitors: %d. Valley %d has %d structures", r.Visitors, r.Seed, r.Buildings)
}

func (c *kioskCommand) Run(ctx context.Context, g *globals) error {
	if c.Screenshots != "" {
		return usage.Error("a kiosk takes --screenshot, or a script's, and not --screenshots")
	}
	launcher, err := c.launcher(g)
	if err != nil {
		return err
	}
	log := kiosk.NewLog(os.Stderr)
	notices.Store(log)
	defer notices.Store(nil)
	report, err := launcher.Kiosk(ctx, launch.Kiosk{Setup: func() (play.Setup, error) { return c.setup(g) }, Log: log, Company: c.asGiven()})
	if err != nil {
		return err
	}
	return printResult(c.JSON, kioskReport(report))
}

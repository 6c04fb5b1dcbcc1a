package main

import (
	"context"
	"fmt"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/device/bikes"
)

type bikeReleaseCommand struct {
	bikeFlags
	Wait time.Duration `default:"12s" placeholder:"DURATION" help:"How long to wait for the bike to answer (default: 12s)."`
}

// Run uses the built-in settings if the file is broken, as the remembered bike may still be under load.
func (c *bikeReleaseCommand) Run(ctx context.Context, g *globals) error {
	if c.Wait <= 0 {
		return usage.Error("--wait must be more than 0, such as 12s")
	}
	settings, err := g.settings()
	if err != nil {
		notice("the settings are not used, because of this: %v", err)
		settings = config.Defaults()
	}
	return releaseBike(ctx, c.options(g, settings), c.Wait)
}

const usualReleaseWait = 12 * time.Second

// releaseBike sends its minimum to the bike that is named or remembered.
func releaseBike(ctx context.Context, options bikes.Options, wait time.Duration) error {
	options.Strict = true
	options.Menus = true // so that the bike is waited for
	options.Trial = true
	options.ToRelease = true
	options.Bike.Sensors = nil
	bikes, err := bikes.Open(ctx, options)
	if err != nil {
		return err
	}
	if !bikes.Pinned() && options.Bike.Port == "" && bikes.Remembered().Kind == "" {
		notice("no bike is named or remembered, so there is none to release; if a ride used --bike and --port, give them here too")
		return bikes.Close()
	}
	ctx, stop := context.WithTimeout(ctx, wait)
	defer stop()
	// A bike is live only once it has taken its minimum.
	for looks := time.Tick(50 * time.Millisecond); !bikes.Status().Live && ctx.Err() == nil; <-looks {
		bikes.SetLoad(hw.Load{})
	}
	if status := bikes.Status(); !status.Live {
		_ = bikes.Close() // which would only say the same
		return fmt.Errorf("the bike did not answer, and may still hold a load: %s", status.Problem)
	}
	return bikes.Close()
}

package main

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"pedalvale/config"
	"pedalvale/internal/device/machine"
	"pedalvale/internal/mode/appliance"
	"pedalvale/internal/mode/kiosk"
)

type applianceCommand struct {
	Size    *config.Size `placeholder:"WxH" help:"The picture's size."`
	Quality *string      `enum:"low,medium,high,auto" placeholder:"Q" help:"The picture's quality: low, medium, high or auto."`
	Log     string       `placeholder:"FILE" writes:"" help:"Write a line of JSON for each second of riding."`
	Release bool         `help:"Only send the appliance's bike its minimum load, as its service does after every stop."`
}

func (c *applianceCommand) Run(ctx context.Context, g *globals) error {
	log := kiosk.NewLog(os.Stderr)
	notices.Store(log)
	defer notices.Store(nil)
	a := &appliance.Appliance{
		Machine: machine.Open(), DataDir: g.dataDir(), SettingsFile: cmp.Or(g.Config, filepath.Join(g.configDir(), "settings.yaml")), Overrides: g.Set,
		Build: buildName(), Log: log,
	}
	if c.Release {
		start, err := a.Read()
		if err != nil {
			return err
		}
		options := bikeFlags{}.options(g, start.Settings)
		options.Finder.Dialects = start.Dialects
		return releaseBike(ctx, options, usualReleaseWait)
	}
	flags := playFlags{pictureFlags: pictureFlags{Size: c.Size, Quality: c.Quality}, Log: c.Log}
	launcher, err := flags.launcher(g)
	if err != nil {
		return err
	}
	return launcher.Appliance(ctx, a, usefulWorkers())
}

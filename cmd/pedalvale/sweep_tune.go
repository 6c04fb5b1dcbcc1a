package main

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"pedalvale/internal/tools/sweep"
)

type sweepTuneCommand struct {
	File string `arg:"" help:"What to tune, as YAML."`
	Out  string `placeholder:"DIR" help:"The folder for its results (default: the file's name, with -tuned in place of its ending)."`
	JSON bool   `help:"Print the answer as JSON."`
	runsAtOnceFlag
}

func (c *sweepTuneCommand) Run(ctx context.Context, g *globals) error {
	workers, err := c.workers()
	if err != nil {
		return err
	}
	settings, err := g.settings()
	if err != nil {
		return err
	}
	tuning, err := sweep.LoadTuning(c.File, settings, digestMap)
	if err != nil {
		return err
	}
	printWarnings(tuning.Warnings())
	out := cmp.Or(c.Out, strings.TrimSuffix(c.File, filepath.Ext(c.File))+"-tuned")
	outcome, err := sweep.Tuner{Out: out, Workers: workers, Founder: founder, Progress: new(sweepProgress).show}.Run(ctx, tuning)
	wipeProgress()
	if err != nil {
		return err
	}
	return printResult(c.JSON, outcome)
}

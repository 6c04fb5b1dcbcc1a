package main

import (
	"cmp"
	"context"
	"runtime"

	"pedalvale/internal/play"
	"pedalvale/internal/session/recording"
	"pedalvale/internal/sim"
	"pedalvale/internal/tools/sweep"
)

type sweepCommand struct {
	Run   sweepRunCommand   `cmd:"" default:"withargs" help:"Run a sweep, or carry on with one that was stopped. The word run can be left out."`
	Tune  sweepTuneCommand  `cmd:"" help:"Search ranges of the rules' parameters for the best value of a measure, or for a target."`
	Merge sweepMergeCommand `cmd:"" help:"Join the shards of a sweep, and write its tables and report."`
}

type sweepFlags struct {
	File string `arg:"" help:"The sweep, as YAML."`
	Out  string `required:"" placeholder:"DIR" help:"The folder for its results."`
	JSON bool   `help:"Print what was done as JSON."`
}

func (f sweepFlags) plan(g *globals) (*sweep.Plan, error) {
	settings, err := g.settings()
	if err != nil {
		return nil, err
	}
	return sweep.Load(f.File, settings, digestMap)
}

func digestMap(path string, setup play.Setup) (uint64, error) {
	drawn, err := readMap(path, setup)
	if err != nil {
		return 0, err
	}
	return drawn.Digest(0), nil
}

type sweepRunCommand struct {
	sweepFlags
	Shard sweep.Shard `default:"1/1" placeholder:"I/N" help:"Run only part I of N, counted from 1, to be merged later."`
	runsAtOnceFlag
}

type runsAtOnceFlag struct {
	Workers *int `placeholder:"N" help:"How many runs at a time (default: one for each core). It changes speed only."`
}

func (f runsAtOnceFlag) workers() (int, error) {
	return *cmp.Or(f.Workers, new(runtime.GOMAXPROCS(0))), checkWorkers(f.Workers)
}

func (c *sweepRunCommand) Run(ctx context.Context, g *globals) error {
	workers, err := c.workers()
	if err != nil {
		return err
	}
	plan, err := c.plan(g)
	if err != nil {
		return err
	}
	printWarnings(plan.Warnings)
	runner := sweep.Runner{Out: c.Out, Shard: c.Shard, Workers: workers, Founder: founder, Progress: new(sweepProgress).show}
	outcome, err := runner.Run(ctx, plan)
	wipeProgress()
	if err != nil {
		return err
	}
	return printResult(c.JSON, outcome)
}

type sweepMergeCommand struct {
	sweepFlags
	From []string `arg:"" optional:"" help:"Shards, or folders of them (default: the folder of --out)."`
}

func (c *sweepMergeCommand) Run(g *globals) error {
	dieAtSignals()
	if len(c.From) == 0 {
		c.From = []string{c.Out}
	}
	logic, err := sweep.LogicOf(c.From)
	if err != nil {
		return err
	}
	if logic != sim.Logic && recording.WasReleased(logic) {
		return c.handOver(g, logic)
	}
	plan, err := c.plan(g)
	if err != nil {
		return err
	}
	outcome, err := plan.Merge(c.From, c.Out)
	if err != nil {
		return err
	}
	return printResult(c.JSON, outcome)
}

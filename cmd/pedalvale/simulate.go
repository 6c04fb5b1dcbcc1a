package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"pedalvale/internal/base/system"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/play"
	"pedalvale/internal/tools/lab"
)

type simulateCommand struct {
	contentFlags

	Seed      *uint64       `placeholder:"N" help:"The new valley to run (default: 1). With --village, the seed of chance."`
	Map       string        `xor:"land" placeholder:"DIR" help:"A folder of map images, in place of a generated valley."`
	Village   string        `xor:"land" placeholder:"FILE" help:"Run a village from 'village export', in place of a new one."`
	For       time.Duration `default:"10m" placeholder:"DURATION" help:"How much village time to run (default: 10m)."`
	Villagers *int          `placeholder:"N" help:"Lay out hamlets for exactly this many workers, with every chain running."`
	Autopilot bool          `help:"Let the bot ride, give orders and build."`
	Rider     string        `placeholder:"WHO" help:"Let the bot steer for a made-up rider (steady, fading, intervals or stop-and-go), or for the legs in a recording."`
	Shape     *string       `enum:"easy,steady,hills,intervals,pyramid,waves,ascent" placeholder:"SHAPE" help:"Have the rider follow a ride of this shape: easy, steady, hills, intervals, pyramid, waves or ascent."`
	Workers   *int          `placeholder:"N" help:"Goroutines for villagers and for routes. It changes speed only."`
	Tally     bool          `help:"Also count each rule's firings, and the time spent on each activity."`
	Measure   []string      `placeholder:"NAME" sep:"none" help:"Also report a measure, such as shouts_per_min, counter.letters or 'fired.take a break'."`
	Trace     string        `placeholder:"WHO" help:"Also follow one villager: a number from 1, a name, or a job."`
	JSON      bool          `help:"Print the report as JSON."`
}

const (
	mostVillagers = 100_000
	mostWorkers   = 256
)

func (c *simulateCommand) check() error {
	switch {
	case c.For <= 0:
		return usage.Error("--for must be more than 0s")
	case c.Villagers != nil && (*c.Villagers < 1 || *c.Villagers > mostVillagers):
		return usage.Error(fmt.Sprintf("--villagers must be from 1 to %d", mostVillagers))
	}
	return checkWorkers(c.Workers)
}

func checkWorkers(workers *int) error {
	if workers != nil && (*workers < 1 || *workers > mostWorkers) {
		return usage.Error(fmt.Sprintf("--workers must be from 1 to %d", mostWorkers))
	}
	return nil
}

func (c *simulateCommand) Run(ctx context.Context, g *globals) error {
	if err := c.check(); err != nil {
		return err
	}
	setup, err := c.setup(g)
	if err != nil {
		return err
	}
	if c.Workers != nil {
		setup.Workers = *c.Workers
	}
	scenario, err := c.scenario()
	if err != nil {
		return err
	}
	measures, err := c.measures(setup)
	if err != nil {
		return err
	}
	simulation, err := founder.Prepare(scenario, setup, c.Seed)
	if err != nil {
		return err
	}
	system.CollectEarly()
	show, wipe := showProgress("Simulating")
	simulation.Tally, simulation.Trace, simulation.Progress = c.Tally, c.Trace, show
	simulation.Measures = measures
	report, err := simulation.Run(ctx)
	wipe()
	if err != nil {
		return err
	}
	if scenario.Rider != nil {
		notice("%s", lab.Caution)
	}
	return printResult(c.JSON, report)
}

func (c *simulateCommand) scenario() (s lab.Scenario, err error) {
	s = lab.Scenario{For: c.For, Villagers: *cmp.Or(c.Villagers, new(0)), Autopilot: c.Autopilot, Shape: *cmp.Or(c.Shape, new("")), Map: c.Map, Village: c.Village}
	if c.Rider != "" {
		if s.Rider, err = lab.RiderNamed(c.Rider, ""); err != nil {
			return s, err
		}
	}
	if err := s.CheckShape(); err != nil {
		return s, usage.Error(err.Error())
	}
	return s, nil
}

func (c *simulateCommand) measures(setup play.Setup) (chosen lab.Measures, err error) {
	all := lab.MeasuresOf(setup.Catalogue.Goods, setup.Rules)
	for _, name := range c.Measure {
		i, err := all.Find(name)
		if err != nil {
			return nil, usage.Error(err.Error())
		}
		chosen = append(chosen, all[i])
	}
	return chosen, nil
}

var founder = lab.Founder{Land: chooseLand, Notice: notice}

package main

import (
	"context"
	"fmt"
	"sync"
	"time"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/tools/lab"
	"pedalvale/terrain"
)

type playtestCommand struct {
	contentFlags

	Seed    uint64        `default:"1" placeholder:"N" help:"The first valley (default: 1)."`
	Map     string        `placeholder:"DIR" help:"A folder of map images, in place of generated valleys."`
	Seeds   int           `default:"1" placeholder:"N" help:"How many valleys (default: 1)."`
	Rides   int           `default:"1" placeholder:"N" help:"How many rides in each (default: 1)."`
	For     time.Duration `default:"30m" placeholder:"DURATION" help:"The length of a ride (default: 30m)."`
	Still   bool          `help:"The rider works the pad, and not the pedals."`
	Builder string        `default:"careful" enum:"careful,careless" placeholder:"HOW" help:"careful takes the best plot for each building, and careless one by chance (default: careful)."`
	JSON    bool          `help:"Print every ride as JSON."`
}

func (c *playtestCommand) Run(ctx context.Context, g *globals) error {
	const most = 100_000
	if min(c.Seeds, c.Rides) < 1 || max(c.Seeds, c.Rides) > most || c.For <= 0 {
		return usage.Error(fmt.Sprintf("--seeds and --rides must be from 1 to %d, and --for more than 0s", most))
	}
	setup, err := c.setup(g)
	if err != nil {
		return err
	}
	setup.Careless = c.Builder == "careless"
	drawn, err := readMap(c.Map, setup)
	if err != nil {
		return err
	}
	show, wipe := showProgress("Riding")
	var showing sync.Mutex
	ridden := 0
	report, err := lab.Playtest{
		Setup: setup, First: c.Seed, Seeds: c.Seeds, Rides: c.Rides, For: c.For, Still: c.Still,
		Land: func(seed uint64) (*terrain.Land, error) {
			land, _, err := makeLand(drawn, &seed, setup)
			return land, err
		},
		Ridden: func() {
			showing.Lock()
			defer showing.Unlock()
			ridden++
			show(float64(ridden) / float64(c.Seeds*c.Rides))
		},
	}.Run(ctx)
	wipe()
	if ctx.Err() != nil {
		return fmt.Errorf("stopped after %d of %d rides", ridden, c.Seeds*c.Rides)
	} else if err != nil {
		return err
	}
	return printResult(c.JSON, report)
}

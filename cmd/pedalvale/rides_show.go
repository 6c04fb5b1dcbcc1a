package main

import (
	"strings"

	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

type ridesShowCommand struct {
	chosenRide
	JSON bool `help:"Print it as JSON."`
}

type shownRide struct {
	listedRide
	session.Performance
}

func (c *ridesShowCommand) Run(g *globals) error {
	return c.withRide(g, func(data *store.Store, ride store.Ride) error {
		passes, err := data.Passes(ride.ID)
		if err != nil {
			return err
		}
		return printResult(c.JSON, shownRide{listed(ride), session.PerformanceOf(ride.Cadence, ride.Kept, passes)})
	})
}

func (r shownRide) String() string {
	return strings.TrimSpace(rideList{r.listedRide}.String() + "\n\n" + r.Lines())
}

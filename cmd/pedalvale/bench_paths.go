package main

import (
	"context"

	"pedalvale/internal/tools/bench"
)

type benchPathsCommand struct {
	Map        string `arg:"" help:"A Moving AI .map file."`
	Scen       string `arg:"" help:"A .scen file of queries for it."`
	NoBaseline bool   `help:"Leave out the plain A*, which takes most of the time."`
	JSON       bool   `help:"Print the report as JSON."`
}

func (c *benchPathsCommand) Run(ctx context.Context) error {
	grid, err := bench.ReadMap(c.Map)
	if err != nil {
		return err
	}
	queries, err := grid.ReadQueries(c.Scen)
	if err != nil {
		return err
	}
	show, wipe := showProgress("Searching")
	report, err := bench.Paths(ctx, grid, queries, !c.NoBaseline, show)
	wipe()
	if err != nil {
		return err
	}
	return printResult(c.JSON, report)
}

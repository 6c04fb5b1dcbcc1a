package main

import (
	"context"
	"fmt"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/tools/bench"
)

type benchCrowdCommand struct {
	Agents int  `default:"10000" placeholder:"N" help:"How many agents to time (default: 10000)."`
	Steps  int  `default:"200" placeholder:"N" help:"How many steps of 0.1 s to time (default: 200)."`
	JSON   bool `help:"Print the report as JSON."`
}

func (c *benchCrowdCommand) Run(ctx context.Context) error {
	const mostAgents, mostSteps = 1_000_000, 100_000
	switch {
	case c.Agents < 1 || c.Agents > mostAgents:
		return usage.Error(fmt.Sprintf("--agents must be from 1 to %d", mostAgents))
	case c.Steps < 1 || c.Steps > mostSteps:
		return usage.Error(fmt.Sprintf("--steps must be from 1 to %d", mostSteps))
	}
	show, wipe := showProgress("Walking")
	report, err := bench.Crowd(ctx, c.Agents, c.Steps, show)
	wipe()
	if err != nil {
		return err
	}
	return printResult(c.JSON, report)
}

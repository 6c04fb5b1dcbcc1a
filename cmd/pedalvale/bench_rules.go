package main

import (
	"time"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/tools/lab/rulebench"
)

type benchRulesCommand struct {
	For  time.Duration `default:"2s" placeholder:"DURATION" help:"About how long to measure (default: 2s)."`
	JSON bool          `help:"Print the figures as JSON."`
}

func (c *benchRulesCommand) Run() error {
	if dieAtSignals(); c.For <= 0 {
		return usage.Error("--for must be more than 0s")
	}
	figures, err := rulebench.Run(c.For)
	if err != nil {
		return err
	}
	return printResult(c.JSON, figures)
}

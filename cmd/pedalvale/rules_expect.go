package main

import (
	"context"
	"fmt"

	"pedalvale/internal/tools/lab/ruletest"
)

type rulesTestCommand struct {
	File  string `arg:"" help:"The expectations, as YAML."`
	Rules string `placeholder:"FILE" help:"The rules to test, in place of those that the file names."`
	JSON  bool   `help:"Print the results as JSON."`
}

func (c *rulesTestCommand) Run(ctx context.Context, g *globals) error {
	settings, err := g.settings()
	if err != nil {
		return err
	}
	suite, err := ruletest.Load(c.File, c.Rules, settings)
	if err != nil {
		return err
	}
	printWarnings(suite.Warnings)
	const landsKept = 4
	show, wipe := showProgress("Testing")
	results, err := suite.Run(ctx, founder.ForMany(landsKept), show)
	wipe()
	if err != nil {
		return err
	}
	if err = printResult(c.JSON, results); err == nil && results.Failed > 0 {
		err = fmt.Errorf("%s: %d of %d tests failed", c.File, results.Failed, len(results.Tests))
	}
	return err
}

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"

	"pedalvale/internal/session/recording"
	"pedalvale/internal/tools/sweep"
)

// handOver has the release that made some shards merge them, since only it knows the built-in rules and settings
// that they ran under. That program writes over whatever it is told to, so it gets only a private folder.
func (c *sweepMergeCommand) handOver(g *globals, logic int) error {
	program, err := recording.FindReplayer(logic)
	if err != nil {
		return fmt.Errorf("the shards were made by game logic %d, and %w", logic, err)
	}
	scratch, err := os.MkdirTemp("", "pedalvale-sweep-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	args := []string{"sweep", "merge", "--json", "--out=" + scratch, "--data=" + scratch}
	if g.Config != "" {
		args = append(args, "--config="+g.Config)
	}
	for _, setting := range g.Set {
		args = append(args, "--set="+setting)
	}
	merger := exec.Command(program, append(append(args, "--", c.File), c.From...)...)
	merger.Stderr = os.Stderr
	printed, err := merger.Output()
	var outcome sweep.Outcome
	if err == nil {
		err = json.Unmarshal(printed, &outcome)
	}
	if err != nil {
		return fmt.Errorf("%s, which merges the shards of game logic %d, failed: %w", program, logic, err)
	}
	outcome.Files, err = sweep.CopyResults(scratch, c.Out)
	if err != nil {
		return err
	}
	return printResult(c.JSON, outcome)
}

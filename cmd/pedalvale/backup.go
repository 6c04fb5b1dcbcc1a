package main

import (
	"fmt"
	"strings"
	"time"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/records/store"
)

type backupCommand struct {
	File string `arg:"" optional:"" help:"A new file, or a folder to put one in (default: backups/ in the data folder)."`
	JSON bool   `help:"Print the result as JSON."`
}

type backupResult struct {
	Path string `json:"path"`
}

func (r backupResult) String() string { return "Backed up to " + r.Path }

func (c *backupCommand) Run(g *globals) error {
	return g.withStore(func(data *store.Store) error {
		made, err := data.BackUp(c.File, time.Now())
		if err != nil {
			return err
		}
		for _, remark := range made.Remarks {
			notice("%s", remark)
		}
		noticeUnlisted(made.Path, data.NoteBackup(made.Path))
		return printResult(c.JSON, backupResult{made.Path})
	})
}

type restoreCommand struct {
	File  string `arg:"" optional:"" help:"A file that 'backup' wrote (default: the newest under backups/ that is whole)."`
	Fresh bool   `help:"Start with no riders and no rides."`
	JSON  bool   `help:"Print the result as JSON."`
}

type restoreResult struct {
	From        string   `json:"from,omitempty"`
	MovedTo     string   `json:"previous,omitempty"`
	KeptLimits  []string `json:"kept_limits,omitempty"`
	LeftOut     int      `json:"left_out,omitempty"`
	Unchecked   int      `json:"unchecked_withdrawals,omitempty"`
	into        string
	differences []string
}

func (r restoreResult) String() string {
	lines := []string{"The database in " + r.into + " is new, and empty"}
	if r.From != "" {
		lines[0] = "Restored " + r.From + " to " + r.into
	}
	if r.MovedTo != "" {
		lines = append(lines, "The database that was there is kept as "+r.MovedTo)
	}
	return strings.Join(append(lines, r.differences...), "\n")
}

func (c *restoreCommand) Run(g *globals) error {
	from := c.File
	switch {
	case c.Fresh && c.File != "":
		return usage.Error("give a file or --fresh, not both")
	case !c.Fresh && c.File == "":
		last, found := store.LastBackup(g.dataDir())
		if !found {
			return fmt.Errorf("%s has no backup that is whole; give a file, or --fresh to start with none", g.dataDir())
		}
		from = last.Path
	}
	restored, err := store.Restore(g.dataDir(), from, time.Now())
	if err != nil {
		return err
	}
	return printResult(c.JSON, restoreResult{
		From: from, MovedTo: restored.Previous, KeptLimits: restored.KeptLimits, LeftOut: restored.LeftOut, Unchecked: restored.Unchecked, into: g.dataDir(),
		differences: restored.Differences(),
	})
}

package main

import (
	"fmt"
	"time"

	"pedalvale/internal/store"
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
		path, err := data.BackUp(c.File, time.Now())
		if err != nil {
			return err
		}
		return printResult(c.JSON, backupResult{path})
	})
}

type restoreCommand struct {
	File  string `arg:"" optional:"" help:"A file that 'backup' wrote (default: the newest under backups/ that is whole)."`
	Fresh bool   `help:"Start with no riders and no rides."`
	JSON  bool   `help:"Print the result as JSON."`
}

type restoreResult struct {
	From    string `json:"from,omitempty"`
	MovedTo string `json:"previous,omitempty"`
	into    string
}

func (r restoreResult) String() string {
	text := "The database in " + r.into + " is new, and empty"
	if r.From != "" {
		text = "Restored " + r.From + " to " + r.into
	}
	if r.MovedTo != "" {
		text += "\nThe database that was there is kept as " + r.MovedTo
	}
	return text
}

func (c *restoreCommand) Run(g *globals) (err error) {
	result := restoreResult{From: c.File, into: g.dataDir()}
	switch {
	case c.Fresh && c.File != "":
		return usageError("give a file or --fresh, not both")
	case !c.Fresh && c.File == "":
		last, found := store.LastBackup(g.dataDir())
		if !found {
			return fmt.Errorf("%s has no backup that is whole; give a file, or --fresh to start with none", g.dataDir())
		}
		result.From = last.Path
	}
	if result.MovedTo, err = store.Restore(g.dataDir(), result.From, time.Now()); err != nil {
		return err
	}
	return printResult(c.JSON, result)
}

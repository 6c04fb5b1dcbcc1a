package main

import (
	"cmp"
	"fmt"

	"pedalvale/internal/records/store"
)

type villageCommand struct {
	Export villageExportCommand `cmd:"" help:"Write a stored village and its land to one file, for 'simulate --village'."`
}

type villageExportCommand struct {
	Out   string  `required:"" placeholder:"FILE" help:"Where to write it. It must not exist."`
	Rider string  `placeholder:"NAME" help:"Whose village (default: guest)."`
	Seed  *uint64 `placeholder:"N" help:"Which valley (default: the last played)."`
}

func (c *villageExportCommand) Run(g *globals) error {
	return g.withRider(cmp.Or(c.Rider, store.Guest), c.export)
}

func (c *villageExportCommand) export(data *store.Store, rider *store.Rider) error {
	seeds, err := rider.Seeds()
	if err != nil {
		return err
	}
	if len(seeds) == 0 {
		return fmt.Errorf("%q has no valley yet", rider.Name)
	}
	seed := *cmp.Or(c.Seed, &seeds[0])
	village, err := rider.Village(seed)
	if err != nil {
		return err
	}
	if village == nil {
		return fmt.Errorf("%q has no valley %d; the stored seeds are %v", rider.Name, seed, seeds)
	}
	if err := village.WriteFile(c.Out); err != nil {
		return err
	}
	// A study or a sweep may come to start from the file, so deleting the rider only names it.
	noticeUnlisted(c.Out, data.Written().Mention(c.Out, rider.Key()))
	return nil
}

package main

import (
	"fmt"

	"pedalvale/internal/records/footfall"
	"pedalvale/internal/records/store"
)

type ridesVisitorsCommand struct {
	Out  string `placeholder:"FILE" writes:"" help:"Write them to a CSV file too."`
	JSON bool   `help:"Print them as JSON."`
}

type visitorList []footfall.Row

func (l visitorList) String() string {
	if len(l) == 0 {
		return "There are no visitors yet."
	}
	rows := [][]any{{"Date", "Hour", "Visitors", "Minutes", "km"}}
	for _, r := range l {
		rows = append(rows, []any{r.Date, fmt.Sprintf("%02d:00", r.Hour), r.Visitors, fmt.Sprintf("%.1f", r.Minutes), fmt.Sprintf("%.2f", r.Distance)})
	}
	return table(rows)
}

func (c *ridesVisitorsCommand) Run(g *globals) error {
	return g.withRider(store.Kiosk, func(_ *store.Store, visitors *store.Rider) error {
		hours, err := visitors.Footfall()
		if err == nil && c.Out != "" {
			err = footfall.File.Write(c.Out, footfall.Hours(hours).WriteCSV)
		}
		if err != nil {
			return err
		}
		return printResult(c.JSON, visitorList(footfall.Hours(hours).Rows()))
	})
}

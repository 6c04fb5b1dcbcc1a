package study

import (
	"encoding/json"
	"io"
	"slices"
	"time"

	"pedalvale/internal/sim"
)

const packageName = "datapackage.json"

// exportFormat is the version of an export. Files and columns can be added under it, and none changed.
const exportFormat = 1

// dataPackage is a Frictionless description of the export.
type dataPackage struct {
	Profile   string `json:"profile"`
	Title     string `json:"title"`
	Created   string `json:"created"`
	Study     string `json:"pedalvale_study"`
	Format    int    `json:"pedalvale_export"`
	Build     string `json:"pedalvale_version"`
	Logic     int    `json:"pedalvale_logic"`
	Withdrawn int    `json:"withdrawn"`
	Rehearsal bool   `json:"rehearsal"`
	// MadeUp is true of what `study rehearse` wrote.
	MadeUp    bool             `json:"made_up,omitempty"`
	Resources []map[string]any `json:"resources"`
}

func (f *findings) describe() dataPackage {
	p := dataPackage{
		Profile: "tabular-data-package", Title: f.title(), Created: time.Now().UTC().Format(time.RFC3339),
		Study: f.Name, Format: exportFormat, Build: f.roster.Build, Logic: sim.Logic, Withdrawn: f.withdrawn, Rehearsal: f.ofRehearsals, MadeUp: f.ShortenedBy > 0,
	}
	tables := []table{
		participantsTable, visitsTable, meansTable, promptsTable, filesTable, amendmentsTable, settingsTable,
		strataTable, attendanceTable, outcomesTable, responsesTable, scoresTable, itemsTable,
	}
	for _, t := range slices.Concat(tables, streamTables) {
		p.Resources = append(p.Resources, map[string]any{
			"name": t.name, "path": t.name + ".csv", "description": t.description,
			"profile": "tabular-data-resource", "format": "csv", "mediatype": "text/csv", "encoding": "utf-8",
			"dialect": map[string]any{"delimiter": ",", "lineTerminator": "\n", "doubleQuote": true}, "schema": t.schema(),
		})
	}
	return p
}

func (t table) schema() map[string]any {
	schema := map[string]any{"fields": t.fields, "missingValues": []string{""}}
	refer := func(to table) {
		schema["foreignKeys"] = []any{map[string]any{"fields": to.key, "reference": map[string]any{"resource": to.name, "fields": to.key}}}
	}
	if t.key != nil {
		schema["primaryKey"] = t.key
	}
	switch t.name {
	case participantsTable.name, promptsTable.name, itemsTable.name:
	case visitsTable.name, meansTable.name, strataTable.name, attendanceTable.name, outcomesTable.name, responsesTable.name, scoresTable.name:
		refer(participantsTable)
	default:
		refer(visitsTable)
	}
	return schema
}

func (p dataPackage) write(to io.Writer) error {
	out := json.NewEncoder(to)
	out.SetIndent("", "  ")
	return out.Encode(p)
}

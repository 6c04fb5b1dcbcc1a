package study_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/testkit/programtest"
)

// The files in testdata are never made again: every release must read what the earlier ones stored.

type storedNote struct {
	Stream string
	Tick   int64
	Data   json.RawMessage
}

// noteWriter stores notes as another release did.
type noteWriter struct {
	session.Bystander
	journal *session.Journal
	notes   []storedNote
}

func (w *noteWriter) Join(access session.Access) error {
	w.journal = access.Journal
	return nil
}

func (w *noteWriter) After(s *play.View, _ hw.Load) session.Overlay {
	for ; len(w.notes) > 0 && w.notes[0].Tick == s.Tick; w.notes = w.notes[1:] {
		w.journal.Note(w.notes[0].Stream, w.notes[0].Data)
	}
	return session.Overlay{Ends: len(w.notes) == 0}
}

// labOfTwoPhases has silent villagers, who add no notes of their own to those that are stored.
func labOfTwoPhases(t *testing.T) *lab {
	silent := programtest.WriteFile(t, "silent.txt", "IF job_idle THEN wait")
	return newLab(t, "name: s\nseed: 1\nparticipants: 1\nrepeats: 2\nphases: [{name: ride, for: 2s}, {name: rest, for: 1s}]\nconditions: [{name: game, game: false, rules: "+silent+"}]\n")
}

func labWithNotes(t *testing.T, lines string) (*lab, []storedNote) {
	l := labOfTwoPhases(t)
	return l, l.storeNotes(lines)
}

// storeNotes stores a ride of P1's with some notes, one a line.
func (l *lab) storeNotes(lines string) (notes []storedNote) {
	for line := range strings.Lines(lines) {
		notes = append(notes, storedNote{})
		must(0, json.Unmarshal([]byte(line), &notes[len(notes)-1]))
	}
	c := l.Condition("game")
	must(session.Run(l.t.Context(), session.Options{
		Setup: play.Setup{Settings: c.InForce, Content: c.Content}, Data: l.Data, Rider: must(l.Find("P1")).Rider,
		Devices: session.Devices{Bike: l}, Alerts: &session.Alerts{Notice: l.notice}, Modes: []session.Mode{&noteWriter{notes: notes}},
	}))
	return notes
}

type description struct {
	Resources []struct {
		Name   string
		Schema struct {
			Fields []struct{ Name, Type, Unit string }
		}
	}
}

func columnsIn(datapackage string) (columns []string) {
	var d description
	must(0, json.Unmarshal(must(os.ReadFile(datapackage)), &d))
	for _, table := range d.Resources {
		for _, field := range table.Schema.Fields {
			columns = append(columns, fmt.Sprint(table.Name, field))
		}
	}
	return columns
}

func TestAVisitOfTheFirstFormatIsExportedWholeOverAnExportOfTheFirst(t *testing.T) {
	l, notes := labWithNotes(t, string(must(os.ReadFile("testdata/visit1.jsonl"))))
	out := t.TempDir()
	must(0, os.WriteFile(filepath.Join(out, "datapackage.json"), must(os.ReadFile("testdata/export1.json")), 0o600))
	must(0, l.Export(out, func(float64) {}))
	now := columnsIn(filepath.Join(out, "datapackage.json"))
	for _, column := range slices.Concat(columnsIn("testdata/export1.json"), columnsIn("testdata/export1-0.2.0.json")) {
		if !slices.Contains(now, column) {
			t.Errorf("the export has lost %s", column)
		}
	}

	rowsRead := map[string]int{}
	expect := func(table string, cells map[string]any) {
		rows := must(csv.NewReader(strings.NewReader(string(must(os.ReadFile(filepath.Join(out, table+".csv")))))).ReadAll())
		rowsRead[table]++
		for name, want := range cells {
			if at := slices.Index(rows[0], name); at < 0 || rows[rowsRead[table]][at] != fmt.Sprint(want) {
				t.Errorf("row %d of %s lacks %s %v", rowsRead[table], table, name, want)
			}
		}
	}
	for _, note := range notes {
		var cells map[string]any
		if must(0, json.Unmarshal(note.Data, &cells)); note.Stream != "visit" && note.Stream != "outcome" {
			expect(note.Stream, cells)
		}
	}
	expect("visits", map[string]any{"outcome": "complete", "condition": "game", "age": 30, "weight_kg": 70, "logic": 1, "clock": "simulated"})
	expect("means", map[string]any{"phase": "ride", "measure": "power_w", "n": 2, "mean": 26})
}

func TestEntriesOfTheirFirstFormatAreExportedWhole(t *testing.T) {
	l := labOfTwoPhases(t)
	for line := range strings.Lines(string(must(os.ReadFile("testdata/entries1.jsonl")))) {
		var e store.Entry
		must(0, json.Unmarshal([]byte(line), &e))
		must(0, must(l.Find("P1")).Put(e))
	}
	got := []string{
		l.cells("participants", "", "state", "dropped_out", "dropout_reason", "unblinded"), l.cells("strata", "", "factor", "level"),
		l.cells("attendance", "", "outcome", "reason"), l.cells("responses", "", "moment", "finished", "scored", "label", "text", "device"), l.cells("scores", "", "scale", "score"),
	}
	want := []string{
		"dropped_out 2026-03-05 Moved 2026-03-06T08:00:00.000Z", "sex f", "missed Flu | not_made",
		"before true 1 Yes  pad | before true 40   tablet | before true   Fine tablet", "total 1 | fresh 40",
	}
	if !slices.Equal(got, want) || must(l.PaperFor("SECRET")).Participant != "P1" {
		t.Errorf("%q", got)
	}
}

func TestBeatsOfTheirFirstFormatAreExportedWhole(t *testing.T) {
	l, _ := labWithNotes(t, `{"stream":"visit","tick":1,"data":{"format":1,"visit":1,"part":1,"condition":"game"}}
{"stream":"beats","tick":1,"data":{"rr_ms":812,"phase":"ride","follows":true}}`)
	expect(t, "beats", l.cells("beats", "", "rr_ms", "phase", "follows"), "812 ride true")
}

func TestAVisitOfANewerFormatIsRefused(t *testing.T) {
	l, _ := labWithNotes(t, `{"stream":"visit","tick":1,"data":{"format":2,"visit":"first"}}`)
	if err := l.Export(t.TempDir(), func(float64) {}); err == nil || !strings.Contains(err.Error(), "use a newer Pedalvale") {
		t.Errorf("got %v", err)
	}
}

// A study that is under way must stay balanced across releases.
func TestASeedAlwaysGivesTheSameOrders(t *testing.T) {
	s := design.Study{Seed: 2005, Design: "within", Repeats: 1, Conditions: []design.Condition{{Name: "p"}, {Name: "v"}, {Name: "e"}}}
	if got := fmt.Sprint(s.Order(1), s.Order(2), s.Order(3), s.Order(4)); got != "[v e p] [p v e] [v p e] [e p v]" {
		t.Error(got)
	}
}

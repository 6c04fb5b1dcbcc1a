package sweep

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// testdata/journal1.jsonl is never made again: every release must read it.
func TestAJournalOfTheFirstFormatIsRead(t *testing.T) {
	data, err := os.ReadFile("testdata/journal1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	h, results, err := readJournal("j", strings.NewReader(string(data)))
	if err != nil || h.Logic != 1 || h.Shard != (Shard{2, 2}) || h.Measures[1] != "delivered_wood" || len(results) != 2 {
		t.Fatalf("%+v, %d results, %v", h, len(results), err)
	}
	if r := results[1]; r.Run != 2 || r.Hash != "2d8dd2010e5a4e58" || r.Measures[1] != 18 || r.Firings[6] != 862 {
		t.Errorf("%+v", r)
	}
	for want, edit := range map[string][2]string{
		"use a newer Pedalvale":    {`sweep":1`, `sweep":2`},
		"is not a sweep's journal": {`{`, `[`},
		"made by game logic 0":     {`"logic":1`, `"logic":0`},
	} {
		_, _, err := new(Plan).ownResults("j", strings.NewReader(strings.Replace(string(data), edit[0], edit[1], 1)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// Release 0.2.0 made testdata/tuning1.jsonl.
func TestATuningsJournalOfTheFirstFormatIsRead(t *testing.T) {
	data, err := os.ReadFile("testdata/tuning1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	h, results, err := readJournal("j", strings.NewReader(string(data)))
	if err != nil || h.Logic != 2 || len(results) != 2 {
		t.Fatalf("%+v, %d results, %v", h, len(results), err)
	}
	if r := results[1]; runKey(r.Params, r.Seed) != "map[gap:30 pace:0.6] 2" || r.Measures[slices.Index(h.Measures, "heard.encourage")] != 4 {
		t.Errorf("%+v", r)
	}
}

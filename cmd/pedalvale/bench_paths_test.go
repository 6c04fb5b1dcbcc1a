package main

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/tools/bench"
)

func TestEveryPublishedQueryIsAnsweredOptimally(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for name, queries := range map[string]int{"AR0011SR": 2180, "16room_000": 2010, "Berlin_0_512": 1870, "maze512-32-0": 6170, "random512-10-0": 1670} {
		file := programtest.SharedFile(t, "grids/"+name+".map")
		text := p.Succeed("bench", "paths", file, file+".scen", "--json", "--no-baseline")
		if r := fromJSON[bench.PathsReport](t, text); r.Queries != queries || r.Optimal != queries || len(r.Lengths) != queries || strings.Contains(text, "baseline") {
			t.Errorf("%s: %d of %d are optimal", name, r.Optimal, r.Queries)
		}
	}
}

const (
	tinyGrid = "type octile\nheight 3\nwidth 4\nmap\n.@.T\n.G.@\n..@.\n"
	tinyScen = "version 1\n0\tmy map\t4\t3\t0\t0\t2\t0\t4\n0\tm\t4\t3\t0\t1\t2\t1\t9\n0\tm\t4\t3\t0\t0\t3\t2\t5\n0\tm\t4\t3\t1\t1\t1\t1\t0\n"
)

func TestBenchPathsMeasuresLengthsAndDoesNotCopyThem(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	fromNotepad := func(text string) string { return "\ufeff" + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\r\n") }
	for _, saved := range []func(string) string{strings.Clone, fromNotepad} {
		grid, scen := programtest.WriteFile(t, "m.map", saved(tinyGrid)), programtest.WriteFile(t, "m.scen", saved(tinyScen))
		r := fromJSON[bench.PathsReport](t, p.Succeed("bench", "paths", grid, scen, "--json"))
		if r.Queries != 4 || r.Optimal != 2 || !slices.Equal(r.Lengths, []float64{4, 2, -1, 0}) || r.Mean <= 0 || r.BaselineMean <= 0 {
			t.Errorf("%+v", r)
		}
	}
}

func TestBenchPathsNamesTheFaultInAFile(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for _, c := range []struct{ old, with, want string }{
		{tinyGrid, "", "m.map:1: expected 'type octile'"},
		{tinyGrid, "type octile\n", "m.map:2: the file ends in its header"},
		{"height 3", "height 99999999", "m.map:2: the height is \"99999999\"; it must be a whole number from 1 to 8192"},
		{"width 4", "height 4", "m.map:3: expected 'height N' and 'width N'"},
		{"..@.\n", "", "m.map:7: the map has 2 rows"},
		{".G.@", ".G.", "m.map:6:4: the row has 3 cells"},
		{".G.@", ".é.@", "m.map:6:2: 'é' is not a cell"},
		{".G.@", strings.Repeat(".", 5<<20), "m.map: is larger than the limit"},
		{"version 1\n", "", "m.scen:1: expected 'version 1'"},
		{tinyScen, "version 1\n", "m.scen:2: the file has no queries"},
		{"\t2\t1\t9", "", "m.scen:3: the line has 6 fields"},
		{"\t2\t1\t9", "\t4\t1\t9", "m.scen:3: the goal x is \"4\"; it must be a whole number from 0 to 3"},
		{"\t2\t1\t9", "\t2\t1\tNaN", "m.scen:3: the length is \"NaN\""},
		{"map\t4\t3", "map\t5\t3", "m.scen:2: the query is for a map of 5 x 3"},
	} {
		spoilt := func(name, text string) string {
			return programtest.WriteFile(t, name, strings.Replace(text, c.old, c.with, 1))
		}
		p.Refuse(1, c.want, "bench", "paths", spoilt("m.map", tinyGrid), spoilt("m.scen", tinyScen))
	}
}

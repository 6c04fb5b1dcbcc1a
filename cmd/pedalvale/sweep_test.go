package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/tools/lab"
	"pedalvale/internal/tools/sweep"
)

const (
	sweptRules = "rules:\n- {name: '=1+1 <script>', if: false, then: wait}\n- include: builtin\n"
	smallSweep = "title: A <b>\nfor: 2m\nseeds: 3\nfirst_seed: 5\nrules: ['=mine.yaml']\nparams: {tired: [-1, 0.99]}\nsettings: {villagers.armful: [1, 4], valley: {size: 257}}\n"
)

func sweeper(t *testing.T) *programtest.Program {
	p := programtest.New(t, programtest.NoCgo)
	putFile(t, p, "=mine.yaml", sweptRules)
	putFile(t, p, "s.yaml", smallSweep)
	return p
}

func expectSameResults(t *testing.T, dir, other string) {
	t.Helper()
	for _, name := range []string{"runs.csv", "firings.csv", "summary.csv", "report.html"} {
		if fileText(t, dir, name) != fileText(t, other, name) {
			t.Errorf("%s differs between %s and %s", name, dir, other)
		}
	}
}

func TestSweep(t *testing.T) {
	t.Parallel()
	p := sweeper(t)
	p.Succeed("sweep", "s.yaml", "--out=whole")
	whole := filepath.Join(p.Home, "whole")
	t.Run("a row is what simulate gives", func(t *testing.T) { checkRuns(t, p, whole) })
	t.Run("shards", func(t *testing.T) { checkShards(t, whole) })
	t.Run("kill", func(t *testing.T) { checkResuming(t, whole) })

	page, firing := fileText(t, whole, "report.html"), readTable(t, whole, "firings.csv")[1]
	if strings.Contains(page, "<script") || strings.Contains(page, "<b>") || !strings.Contains(page, "1 &lt;script&gt;") || !strings.Contains(page, "Paired differences") {
		t.Error("the report lacks the rule that never fired or its plots, or holds a user's markup")
	}
	if firing["name"] != "'=1+1 <script>" || firing["rules"] != "'=mine.yaml" || firing["params.tired"] != "-1" {
		t.Errorf("%v", firing)
	}
}

func checkRuns(t *testing.T, p *programtest.Program, whole string) {
	runs := readTable(t, whole, "runs.csv")
	alone := fromJSON[lab.Report](t, p.Succeed("simulate", "--json", "--for=2m", "--seed=7", "--rules", "=mine.yaml", "--param=tired=-1", "--set=villagers.armful=4", "--set=valley.size=257"))
	if row := runs[5]; len(runs) != 12 || row["state_hash"] != alone.Hash || row["delivered_wood"] != fmt.Sprint(alone.Delivered["wood"]) {
		t.Errorf("%d rows; %v is not %+v", len(runs), row, alone)
	}
	number := func(cell string) float64 {
		x, _ := strconv.ParseFloat(cell, 64)
		return x
	}
	var sum, squares float64
	for seed := range 3 {
		d := number(runs[3+seed]["delivered_wood"]) - number(runs[seed]["delivered_wood"])
		sum, squares = sum+d, squares+d*d
	}
	const tWithTwoDegrees = 4.30265
	mean, margin := sum/3, tWithTwoDegrees*math.Sqrt((squares-sum*sum/3)/2/3)
	summary := readTable(t, whole, "summary.csv")
	row := summary[slices.IndexFunc(summary, func(r map[string]string) bool { return r["variant"] == "2" && r["measure"] == "delivered_wood" })]
	if mean <= 0 || math.Abs(number(row["diff"])-mean) > 1e-3 || math.Abs(number(row["diff_ci_high"])-mean-margin) > 1e-3 {
		t.Errorf("%v is not %v ± %v", row, mean, margin)
	}
}

func checkShards(t *testing.T, whole string) {
	p := sweeper(t) // in another folder, as on another machine
	merge := func(cause string, from ...string) {
		t.Helper()
		p.Refuse(1, cause, append([]string{"sweep", "merge", "s.yaml", "--out=merged"}, from...)...)
	}
	for _, shard := range []string{"5/5", "1/5", "3/5"} {
		p.Succeed("sweep", "s.yaml", "--out=a", "--shard", shard, "--workers=1")
	}
	merge("missing shards: 2/5, 4/5;", "a")
	p.Succeed("sweep", "s.yaml", "--out=b", "--shard=2/5")
	p.Succeed("sweep", "s.yaml", "--out=b", "--shard=4/5")
	sound := fileText(t, p.Home, "b/shard-2-of-5.jsonl")
	putFile(t, p, "b/shard-2-of-5.jsonl", strings.Replace(sound, `"firings":[`, `"firings":[1`, 1))
	merge("unfinished shards: 2/5 (1 of 2 runs)", "a", "b")
	p.Succeed("sweep", "s.yaml", "--out=b", "--shard=2/5")

	putFile(t, p, "=mine.yaml", strings.Replace(sweptRules, "false", "night", 1))
	p.Succeed("sweep", "s.yaml", "--out=foreign", "--shard=1/12")
	putFile(t, p, "=mine.yaml", sweptRules)
	if r := p.Run("sweep", "s.yaml", "--out=foreign", "--shard=2/12"); r.Code != 1 || !strings.Contains(r.Stderr, "from another sweep") {
		t.Errorf("beside a shard of another sweep: %+v", r)
	}
	merge("foreign/shard-1-of-12.jsonl is from another sweep", "a", "b", "foreign")
	if exists(filepath.Join(p.Home, "merged")) {
		t.Error("a refused merge wrote something")
	}
	p.Succeed("sweep", "merge", "s.yaml", "--out=merged", "a", "b")
	expectSameResults(t, whole, filepath.Join(p.Home, "merged"))
}

func checkResuming(t *testing.T, whole string) {
	p := sweeper(t)
	cmd, journal := p.Command("sweep", "s.yaml", "--out=o", "--workers=1"), "o/shard-1-of-1.jsonl"
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for began, lines := time.Now(), 0; lines < 3 && time.Since(began) < time.Minute; time.Sleep(time.Millisecond) {
		data, _ := os.ReadFile(filepath.Join(p.Home, journal))
		lines = strings.Count(string(data), "\n")
	}
	_, _ = cmd.Process.Kill(), cmd.Wait()
	left := fileText(t, p.Home, journal)
	left = left[:strings.LastIndex(left, "\n")-20] // as if the last write were torn
	putFile(t, p, journal, left)
	if got := fromJSON[sweep.Outcome](t, p.Succeed("sweep", "s.yaml", "--out=o", "--json")); got.Kept == 0 || got.Kept != strings.Count(left, "\n")-1 {
		t.Errorf("%+v", got)
	}
	expectSameResults(t, whole, filepath.Join(p.Home, "o"))
	for _, setting := range []string{"villagers.chop_time=1s", "town.plans=false"} {
		if r := p.Run("sweep", "s.yaml", "--out=o", "--set", setting); r.Code != 1 || !strings.Contains(r.Stderr, "from another sweep") {
			t.Errorf("with %s: %+v", setting, r)
		}
	}
}

func TestSweepRefusesBadInputBeforeItRuns(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for more, cause := range map[string]string{
		"params: {tird: [1, 2]}":                            `s.yaml:3:9: (built-in rules): the rules have no parameter "tird"; did you mean "tired"?`,
		"params: {tired: [1, some]}":                        "s.yaml:3:21: tired must be a number",
		"params: {tired: []}":                               "from 1 to 1000 values",
		"params: {tired: [0,2, 0,4]}":                       "write decimals with a point",
		"settings: {villagers.armfull: 2}":                  `did you mean "armful"?`,
		"settings: {villagers.armful: [1, 0]}":              "s.yaml:3:34: armful must be at least 1",
		"settings: {valley.size: 257, valley: {size: 129}}": "given twice",
		"rules: [builtin, absent.yaml]":                     "s.yaml:3:18: absent.yaml: cannot be read",
		"measures: delivered_wod":                           `did you mean "delivered_wood"?`,
		"params: {tired: [1, 2, 3], fed: [1, 2, 3, 4]}":     "limit of 100000 runs",
		"map: m\nvillage: v":                                "either map or village",
	} {
		p.Refuse(1, cause, "sweep", putFile(t, p, "s.yaml", "for: 1s\nseeds: 10000\n"+more), "--out=o")
	}
	p.Refuse(2, "i from 1 to n", "sweep", "s.yaml", "--out=o", "--shard=0/4")
	if exists(filepath.Join(p.Home, "o")) {
		t.Error("a refused sweep made its folder")
	}
}

func TestSweepWarnsOfAFactorThatNoRunReads(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for i, c := range [][2]string{
		{"settings: {controls.auto_steer: [true, false]}", "s.yaml:3:12: warning: controls.auto_steer has no bearing on a simulated village"},
		{"settings: {valley.weather: [rain, snow]}", "valley.weather has no bearing on a simulated village"},
		{"settings: {load.base_w: [40, 80]}", "load.base_w has no bearing on a village that no one rides; add autopilot: true"},
		{"settings: {load.base_w: [40, 80]}\nautopilot: true", ""},
		{"settings: {villagers.armful: [1, 2], sound.volume: 0}", ""},
	} {
		r := p.Run("sweep", putFile(t, p, "s.yaml", "for: 1s\nseeds: 1\n"+c[0]), tinyValley, fmt.Sprint("--out=o", i))
		if r.Code != 0 || !strings.Contains(r.Stderr, c[1]) || c[1] == "" && strings.Contains(r.Stderr, "warning") {
			t.Errorf("%s: %+v", c[0], r)
		}
	}
}

func TestSweepTellsMapsApartByWhatTheyDraw(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	on := func(path string) []string {
		return []string{"sweep", putFile(t, p, "s.yaml", "for: 1s\nseeds: 1\nmap: "+path), "--out=o", "--json"}
	}
	p.Refuse(1, "there is no height image", on(t.TempDir())...)
	p.Succeed(on(filepath.Join(smallMap(60).Write(t), "map.yaml"))...)
	p.Refuse(1, "from another sweep", on(filepath.Join(smallMap(70).Write(t), "map.yaml"))...)
	if again := fromJSON[sweep.Outcome](t, p.Succeed(on(smallMap(60).Write(t))...)); again.Kept != 1 {
		t.Errorf("the same map in another folder: %+v", again)
	}
}

package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/terrain"
)

func replayHeadless(t *testing.T, p *programtest.Program, args ...string) session.Summary {
	t.Helper()
	return fromJSON[session.Summary](t, p.Succeed(append([]string{"replay", "--headless", "--json"}, args...)...))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// storeTown gives the autopilot a village with enough people to share among workers.
func storeTown(p *programtest.Program) {
	land := must(terrain.Valley(1, 513))
	town := sim.New(play.Setup{Settings: config.Defaults(), Content: content.BuiltIn()}.Sim(), 1, land)
	data := must(store.Open(filepath.Dir(database(p))))
	defer data.Close()
	valley := must(must(data.Rider(store.Bot)).Hold(1))
	defer valley.Release()
	town.Rearrange(func(sim.Stage) { must(0, town.Village().Settle(300)) })
	must(0, valley.Found(&store.Village{State: must(json.Marshal(town.SaveBetweenRides())), Land: land.Encode()}))
}

func TestOneRecordingGivesOneHashWithAnyWorkersOnAnyProcessor(t *testing.T) {
	programtest.Long(t)
	t.Parallel()
	p, file := programtest.New(t, programtest.NoCgo), filepath.Join(t.TempDir(), "ride.rec")
	storeTown(p)
	rules := writeUnder(t, p.Home, "mine.yaml", "params: {tired: 0.7}\nrules: [include: builtin]")
	ridden := rideHeadless(t, p, "--autopilot", "--for=40s", "--record", file, "--rules", rules, "--workout=three-hills",
		"--set=motion.model=road", "--set=rider.level_w=123.4", "--set=villagers.chop_time=2.5s")
	if os.RemoveAll(p.Home) != nil || ridden.Villagers <= 128 {
		t.Fatalf("%+v", ridden)
	}
	for _, c := range []struct {
		flavour programtest.Flavour
		workers string
	}{{programtest.NoCgo, "1"}, {programtest.NoCgo, "4"}, {programtest.AMD64v3, "2"}, {programtest.ARM64, "2"}} {
		elsewhere := programtest.New(t, c.flavour)
		if got := replayHeadless(t, elsewhere, file, "--workers", c.workers, "--set=energy.per_second=9"); !reflect.DeepEqual(got, ridden) || exists(database(elsewhere)) {
			t.Errorf("%v: ridden %+v, replayed %+v", c, ridden, got)
		}
	}
}

// edited returns a copy of a recording with its text changed.
func edited(t *testing.T, file string, edit func(lines []string) []string) string {
	t.Helper()
	var text, packed bytes.Buffer
	must(text.ReadFrom(must(gzip.NewReader(bytes.NewReader(readFile(t, file))))))
	packer := gzip.NewWriter(&packed)
	fmt.Fprint(packer, strings.Join(edit(strings.SplitAfter(text.String(), "\n")), ""))
	packer.Close()
	return programtest.WriteFile(t, "edited.rec", packed.String())
}

func TestAReplayNamesTheFirstTickThatDiffersAndRefusesDamage(t *testing.T) {
	t.Parallel()
	p, file := programtest.New(t, programtest.NoCgo), filepath.Join(t.TempDir(), "ride.rec")
	script := programtest.WriteFile(t, "s", "0s pedal 80\n5s press build\n6s press cancel\n20s quit")
	ridden := rideHeadless(t, p, tinyValley, "--script", script, "--record", file)
	last := fromJSON[struct{ Summary session.Summary }](t, regexp.MustCompile(`.*\n$`).FindString(p.Succeed("replay", "--readings", file)))
	if !reflect.DeepEqual(last.Summary, ridden) {
		t.Errorf("the account ends with %+v", last)
	}
	if unrecorded := rideHeadless(t, programtest.New(t, programtest.NoCgo), tinyValley, "--script", script); unrecorded.Hash != ridden.Hash {
		t.Error("recording changed the ride")
	}
	replace := func(line int, old, changed string) func([]string) []string {
		return func(lines []string) []string {
			lines[line] = strings.Replace(lines[line], old, changed, 1)
			return lines
		}
	}
	steered := edited(t, file, replace(321, "{", `{"hands":{"steer":0.001},`))
	older := edited(t, steered, replace(0, fmt.Sprint(`"logic":`, sim.Logic), `"logic":0`))
	whole := readFile(t, file)
	flipped := bytes.Clone(whole)
	flipped[len(flipped)-200] ^= 4
	cut := programtest.WriteFile(t, "cut.rec", string(whole[:len(whole)-1500]))
	for want, path := range map[string]string{
		"first differs at tick 321 (10.7s)": steered,
		"made by game logic 0":              older,
		"use a newer Pedalvale":             edited(t, file, replace(0, `recording":1`, `recording":2`)),
		"a control is past its travel":      edited(t, file, replace(9, "{", `{"hands":{"steer":1e300},`)),
		"it should have 601 ticks":          edited(t, file, func(lines []string) []string { return append(lines[:50], lines[51:]...) }),
		"is damaged":                        programtest.WriteFile(t, "flipped.rec", string(flipped)),
		"--partial takes its first":         cut,
		"is not a recording":                script,
	} {
		p.Refuse(1, want, "replay", "--headless", path)
	}
	if part := replayHeadless(t, p, cut, "--partial"); part.Duration < 5 || part.Duration >= 20 {
		t.Errorf("the part that was whole: %+v", part)
	}
	p.Refuse(1, "cannot be read: is a directory", "replay", p.Home)
}

// testdata/formats/recording1.rec is never made again: every release must give its account.
func TestARecordingGivesItsWholeAccountWhateverBecomesOfTheGame(t *testing.T) {
	t.Parallel()
	p, file := programtest.New(t, programtest.NoCgo), must(filepath.Abs("testdata/formats/recording1.rec"))
	want := fileText(t, "testdata/formats/recording1.jsonl")
	if got := p.Succeed("replay", "--readings", file); got != want {
		t.Errorf("its account is now\n%s", got)
	}
	// Another game may have had other controls, orders and settings.
	foreign := edited(t, file, func(lines []string) []string {
		lines[0] = regexp.MustCompile(`"logic":\d+`).ReplaceAllString(strings.Replace(lines[0], `"settings":"`, `"settings":{},"was":"`, 1), `"logic":0`)
		lines[40] = strings.Replace(lines[40], "{", `{"pressed":["honk"],"orders":[1],"terms":"none",`, 1)
		return lines
	})
	_, afterStart, _ := strings.Cut(want, "\n")
	if got := p.Succeed("replay", "--readings", foreign); !strings.HasSuffix(got, afterStart) {
		t.Errorf("the account of another game is\n%s", got)
	}
	p.Refuse(1, "it was made by game logic 0", "replay", "--headless", foreign)
}

func TestSavedRulesReachALiveRideAndItsReplayWhichLeavesTheBikeAlone(t *testing.T) {
	t.Parallel()
	p, bike := programtest.New(t, programtest.NoCgo), newQuickBike(t)
	file, rules := filepath.Join(p.Home, "ride.rec"), writeUnder(t, p.Home, "rules.yaml", "rules: [{if: true, then: sit}]")
	useBike := []string{"--set=bike.kind=" + bike.file, "--set=bike.port=" + bike.link}
	r := startRide(t, p, append(useBike, "--headless", tinyValley, "--rules", rules, "--record", file)...)
	r.await("riding", inState("standard"))
	must(0, os.Rename(writeUnder(t, p.Home, "rules.yaml~", "rules: [include: builtin]"), rules))
	r.poll("the new rules", func() bool {
		return strings.Contains(p.Run("replay", file, "--partial", "--readings").Stdout, "The new rules are in force")
	})
	r.await("another second", inState("standard"))
	_ = r.cmd.Process.Signal(syscall.SIGINT)
	ridden, told := r.finish(), len(bike.Loads())
	must(0, os.Remove(rules))
	if got := replayHeadless(t, p, append(useBike, file)...); !reflect.DeepEqual(got, ridden) || len(bike.Loads()) != told {
		t.Errorf("ridden %+v, replayed %+v, and the bike was told %d more loads", ridden, got, len(bike.Loads())-told)
	}
}

package tunturi_test

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/tunturi"
)

const unconfirmed = `# mine
name: mine
unconfirmed: true   # until checked
port: {baud: 9600}
framing: {kind: fixed}
watts: {min: 25, max: 250, step: 5}
polls: [{send: 02, reply: {starts: 82, fields: {cadence: {offset: 1}}}}]
set_load: {send: {starts: 03, fields: {target: {offset: 1}}}}
`

func parse(t *testing.T, text string) *dialect.Dialect {
	t.Helper()
	d, err := dialect.Parse("mine.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// standIn is a bike that keeps the different loads that it is given.
type standIn struct {
	status func(since time.Duration) hw.Status
	began  time.Time

	mu      sync.Mutex
	loads   []hw.Watts
	last    time.Time
	starved bool
	closed  bool
}

func (b *standIn) Status() hw.Status { return b.status(time.Since(b.began)) }

func (b *standIn) SetLoad(l hw.Load) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.starved = b.starved || len(b.loads) > 0 && time.Since(b.last) > hw.WatchdogAfter
	b.loads, b.last = slices.Compact(append(b.loads, l.Watts)), time.Now()
}

func (b *standIn) Close() error { b.closed = true; return nil }

func resting(since time.Duration) hw.Status {
	return hw.Status{Live: since > time.Second, Reading: hw.Reading{Cadence: hw.Measured[hw.RPM](0)}}
}

// runTrial keeps the answers open after the last, unless they end in EOF.
func runTrial(t *testing.T, text, answers string, status func(time.Duration) hw.Status, stopAfter time.Duration) (bike *standIn, said string, err error) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		defer time.AfterFunc(stopAfter, stop).Stop()
		open, keeper := io.Pipe()
		defer keeper.Close()
		typed, ends := strings.CutSuffix(answers, "EOF")
		if ends {
			keeper.Close()
		}
		var prompts strings.Builder
		bike = &standIn{status: status, began: time.Now()}
		err = tunturi.CheckLoads(ctx, bike, parse(t, text), tunturi.Terminal{Answers: io.MultiReader(strings.NewReader(typed), open), Prompts: &prompts})
		said = prompts.String()
	})
	if !bike.closed || bike.starved || bike.loads[len(bike.loads)-1] != 0 {
		t.Errorf("%q: the bike is left as %+v", answers, bike)
	}
	return bike, said, err
}

func TestATrialSendsTwoLowLoadsAndKeepsThemSecret(t *testing.T) {
	for watts, want := range map[string][2]hw.Watts{
		"min: 25, max: 250, step: 5": {50, 35}, "min: 23, max: 250, step: 1": {45, 30}, "min: 0, max: 250, step: 1": {45, 30},
		"min: 50, max: 250, step: 5": {60, 55}, "min: 80, max: 250, step: 10": {100, 90}, "min: 25, max: 50, step: 25": {50, 25},
	} {
		text := strings.Replace(unconfirmed, "min: 25, max: 250, step: 5", watts, 1)
		bike, said, err := runTrial(t, text, fmt.Sprintf("\n%g\n%g W\n", want[0], want[1]), resting, time.Hour)
		if err != nil || !slices.Equal(bike.loads, []hw.Watts{0, want[0], want[1], 0}) || strings.Contains(said, fmt.Sprint(want[0])) {
			t.Errorf("%s: sent %v, said %q, %v", watts, bike.loads, said, err)
		}
	}
}

func TestEveryOtherEndingFailsATrial(t *testing.T) {
	from := func(then hw.Status) func(time.Duration) hw.Status {
		return func(since time.Duration) hw.Status {
			if since > 3*time.Second {
				return then
			}
			return resting(since)
		}
	}
	for want, c := range map[string]struct {
		answers   string
		status    func(time.Duration) hw.Status
		stopAfter time.Duration
	}{
		"50 W was sent, but the console shows 250 W": {"250\n35\n", resting, time.Hour},
		"35 W was sent, but the console shows 50 W":  {"50\n50\n", resting, time.Hour},
		"no number was typed":                        {"\ny\nyes\n50\n35\n", resting, time.Hour},
		"the answers ended":                          {"50\nEOF", resting, time.Hour},
		"no answer in":                               {"50\n", resting, time.Hour},
		"was stopped":                                {"", resting, 30 * time.Second},
		"no readings in 20s: asleep":                 {"50\n35\n", func(time.Duration) hw.Status { return hw.Status{Problem: "asleep"} }, time.Hour},
		"was lost: unplugged":                        {"50\n35\n", from(hw.Status{Problem: "unplugged"}), time.Hour},
		"reports 70 rpm":                             {"50\n35\n", from(hw.Status{Live: true, Reading: hw.Reading{Cadence: hw.Measured[hw.RPM](70)}}), time.Hour},
	} {
		if _, _, err := runTrial(t, unconfirmed, c.answers, c.status, c.stopAfter); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestConfirmingKeepsTheRestOfTheFile(t *testing.T) {
	windows := strings.ReplaceAll(unconfirmed, "\n", "\r\n")
	indented := " " + strings.ReplaceAll(unconfirmed, "\n", "\n ")
	for text, want := range map[string]string{
		windows:  strings.Replace(windows, "unconfirmed: true   # until checked\r\n", "", 1),
		indented: strings.Replace(indented, "true", "false", 1),
	} {
		file, link := programtest.WriteFile(t, "mine.yaml", text), filepath.Join(t.TempDir(), "link.yaml")
		if err := os.Symlink(file, link); err != nil {
			t.Fatal(err)
		}
		if err := tunturi.Confirm(link, parse(t, text)); err != nil {
			t.Fatal(err)
		}
		got, _ := os.ReadFile(file)
		if info, _ := os.Stat(file); string(got) != want || info.Mode().Perm() != 0o600 {
			t.Errorf("got %q with mode %v", got, info.Mode())
		}
	}
}

func TestAFileThatChangedIsNotConfirmed(t *testing.T) {
	edited := strings.Replace(unconfirmed, "starts: 03", "starts: 04", 1)
	file := programtest.WriteFile(t, "mine.yaml", edited)
	err := tunturi.Confirm(file, parse(t, unconfirmed))
	if got, _ := os.ReadFile(file); err == nil || string(got) != edited {
		t.Errorf("got %v, and the file is %q", err, got)
	}
}

func TestABikeWithLevelsIsCheckedByItsLevels(t *testing.T) {
	levels := strings.Replace(unconfirmed, "watts: {min: 25, max: 250, step: 5}", "levels: 16", 1)
	if _, said, err := runTrial(t, levels, "4\n2\n", resting, time.Hour); err != nil || !strings.Contains(said, "what level") {
		t.Errorf("%v after %q", err, said)
	}
	if _, _, err := runTrial(t, levels, "3\n", resting, time.Hour); err == nil || !strings.Contains(err.Error(), "level 4 was sent") {
		t.Errorf("a level that is one out gave %v", err)
	}
}

func (*standIn) TakeArrivals() []hw.Arrival { return nil }

package study_test

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/app"
	"pedalvale/internal/game"
	"pedalvale/internal/menus"
	"pedalvale/internal/store"
	"pedalvale/internal/study"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// lab is a participant on a real bike, in simulated time.
type lab struct {
	app.Bike
	study.Roster
	t     *testing.T
	pulse hw.BPM
	still bool
	load  hw.Watts
	press hw.Presses
	// each is called on every whole second.
	each func(second int64, s *game.Snapshot)
}

func newLab(t *testing.T, text string) *lab {
	l := &lab{Bike: app.BuiltIn(), t: t, pulse: 100, Roster: study.Roster{Study: must(prepare(t, text+"settings: {valley: {size: 129}}", config.Defaults())), Dir: t.TempDir()}}
	l.Data = must(store.Open(l.Dir))
	t.Cleanup(func() { l.Data.Close() })
	must(l.Enrol("P1"))
	return l
}

func (*lab) Name() string           { return "kettler" }
func (l *lab) SetLoad(load hw.Load) { l.load = load.Watts }

func (l *lab) Status() hw.Status {
	return hw.Status{Live: true, Range: hw.Range{Min: 25, Max: 400, Step: 5}, Reading: hw.Reading{
		Cadence: hw.Measured(map[bool]hw.RPM{false: 80}[l.still]), Power: hw.Measured(l.load), Pulse: hw.Measure[hw.BPM]{Value: l.pulse, Known: l.pulse > 0},
	}}
}

func (l *lab) Take(c hw.Controls) hw.Controls { return c }

func (l *lab) Seen(s *game.Snapshot, _ hw.Load) {
	if s.Tick%game.TicksPerSecond == 0 {
		l.each(s.Tick/game.TicksPerSecond, s)
	}
	if s.Tick > 600*game.TicksPerSecond {
		l.t.Fatal("the visit never ends")
	}
}

func (l *lab) visit(each func(second int64, s *game.Snapshot)) (outcome string, last *game.Snapshot) {
	a := must(l.Find("p1"))
	v := must(l.Visit(a, a.Next(true), "test"))
	s := &app.Session{
		Setup: game.Setup{Settings: v.Condition.InForce, Content: v.Condition.Content}, Data: l.Data, Rider: a.Rider, Seed: &v.Valley, Bike: l, Notice: l.t.Errorf,
		Hands: func() (c hw.Controls) { c.Pressed, l.press = l.press, 0; return c },
	}
	v.Host(s)
	l.each, s.Hosts = each, append(s.Hosts, l)
	last = must(s.Run(l.t.Context())).Last
	return v.Outcome, last
}

// columns returns some of an exported table's, as "a b | a b".
func (l *lab) columns(table string, from, to int) string {
	out := filepath.Join(l.Dir, "out")
	must(0, l.Export(out, func(float64) {}))
	var rows []string
	for _, row := range must(csv.NewReader(strings.NewReader(string(must(os.ReadFile(filepath.Join(out, table+".csv")))))).ReadAll())[1:] {
		rows = append(rows, strings.TrimSpace(strings.Join(row[from:to], " ")))
	}
	return strings.Join(rows, " | ")
}

const guarded = `name: s
seed: 1
participants: 1
stop: {pulse_bpm: 150, pulse_lost_after: 5s}
phases: [{name: steady, for: 60s, watts: 80}]
conditions: [{name: plain, game: false, figures: [cadence]}]
`

func TestALostPulsePausesAVisitAndItsLimitStopsIt(t *testing.T) {
	l := newLab(t, guarded)
	l.pulse = 0
	loads := map[int64]hw.Watts{}
	outcome, last := l.visit(func(second int64, s *game.Snapshot) {
		if pulse, changes := map[int64]hw.BPM{10: 100, 30: 0, 60: 120, 70: 150}[second]; changes {
			l.pulse = pulse
		}
		if loads[second], l.press = l.load, hw.Presses(0).With(hw.GearUp); second == 20 && (s.Host.Hidden&menus.ShownCadence != 0 || s.Host.Hidden&menus.ShownPower == 0) {
			t.Errorf("hidden: %b", s.Host.Hidden)
		}
	})
	if outcome != study.Stopped || loads[9] != 25 || loads[34] != 80 || loads[36] != 25 || loads[69] != 80 || loads[71] != 25 || last.VillageTime > game.TimeAt(1) {
		t.Errorf("%s, with the loads %v", outcome, loads)
	}
	if a := must(l.Find("P1")); a.Next(false) != 0 || a.Visits[0].Done() < 34 || a.Visits[0].Done() > 36 {
		t.Errorf("%+v", a.Visits)
	}
	l.pulse = 100
	if outcome, last = l.visit(func(int64, *game.Snapshot) {}); outcome != study.Complete || last.Ride.Pedalling.Seconds() < 24 || last.Ride.Pedalling.Seconds() > 26 {
		t.Errorf("resumed: %s after %v", outcome, last.Ride.Pedalling)
	}
	if got := l.columns("protocol", 6, 7); got != "phase | paused | resumed | paused | resumed | stop_limit | ended | phase | ended" {
		t.Error(got)
	}
	if pulses := l.columns("readings", 9, 10); !strings.Contains(pulses, "100 |  | ") || strings.Contains(pulses, " 0 ") {
		t.Errorf("a lost pulse is not empty: %s", pulses)
	}
}

func TestMeansLeaveOutTheWaitForThePedalsInEveryPart(t *testing.T) {
	l := newLab(t, guarded)
	for _, quitAt := range []int64{40, 0} {
		l.still = true
		l.visit(func(second int64, _ *game.Snapshot) {
			if l.still = second < 20; second == quitAt {
				l.press = l.press.With(hw.Quit)
			}
		})
	}
	if got := l.columns("means", 3, 8); !regexp.MustCompile(`complete steady cadence_rpm (59|60) 80 \|`).MatchString(got) {
		t.Error(got)
	}
	l.Phases[0].Name = "renamed"
	if l.columns("means", 0, 1); !strings.Contains(string(must(os.ReadFile(filepath.Join(l.Dir, "out/report.html")))), "no longer has the phase steady") {
		t.Error("the report drops a phase in silence")
	}
}

func TestPromptsAreAnsweredFromThePadOnceAcrossAnInterruption(t *testing.T) {
	l := newLab(t, `name: s
seed: 1
participants: 1
repeats: 2
prompts:
  effort: {text: How hard?, scale: {from: 6, to: 10}, timeout: 8s}
  again: {text: Again?, choices: ["=no", maybe, "yes"]}
phases: [{name: ride, for: 40s, ask: [{prompt: effort, at: [10s, 20s]}, {prompt: again, at_end: true}]}]
conditions: [{name: game, village: {seed: 1, reset: false}}]
`)
	pressing := func(presses map[int64]hw.Control) func(int64, *game.Snapshot) {
		return func(second int64, s *game.Snapshot) {
			if control, due := presses[second]; due {
				l.press = l.press.With(control)
			}
			if s.Host.Question != nil && s.Riders[0].Demand.Release {
				t.Errorf("the load is off for a question, at %d s", second)
			}
		}
	}
	// A press of action alone answers nothing, as no answer is suggested.
	first, _ := l.visit(pressing(map[int64]hw.Control{11: hw.Action, 12: hw.Next, 13: hw.Next, 14: hw.Action, 16: hw.Quit}))
	l.visit(pressing(map[int64]hw.Control{28: hw.Quit})) // while the last question is open
	second, last := l.visit(pressing(map[int64]hw.Control{2: hw.Previous, 3: hw.Previous, 4: hw.Action}))
	if got := l.columns("answers", 10, 12); first != study.Interrupted || second != study.Complete || got != "9 |  | 1 '=no" {
		t.Errorf("%s, then %s, with the answers %q", first, second, got)
	}
	if got := l.columns("prompts", 2, 4); got != "1 '=no | 2 maybe | 3 yes | 6 | 7 | 8 | 9 | 10" {
		t.Error(got)
	}
	if _, repeat := l.visit(pressing(map[int64]hw.Control{1: hw.Quit})); repeat.VillageTime <= last.VillageTime {
		t.Errorf("a village that does not reset went from %v to %v", last.VillageTime, repeat.VillageTime)
	}
}

package study_test

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/programtest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// lab is a participant on a real bike, in simulated time.
type lab struct {
	session.Bystander
	session.Bike
	study.Roster
	t *testing.T
	// code is that of whoever rides next, and amendment what is declared with their visit.
	code, amendment               string
	bot, powerless, leavesStopped bool

	// cadence is 80 unless it is set. arriving is what the devices send with the next tick.
	cadence  hw.RPM
	arriving []hw.Arrival
	silent   bool
	clock    time.Time
	pulse    hw.BPM
	still    bool
	load     hw.Watts
	press    hw.Presses
	drive    hw.Drive
	// notice is told what the experimenter would be.
	notice  func(format string, args ...any)
	running *study.Visit
	// each is called on every whole second.
	each func(second int64, s *play.View)
}

func newLab(t *testing.T, text string) *lab {
	l := &lab{Bike: session.BuiltIn(), t: t, code: "p1", notice: t.Errorf, pulse: 100, Roster: study.Roster{Study: must(prepare(t, text+"settings: {valley: {size: 129}}", config.Defaults())), Dir: t.TempDir()}}
	l.Data = must(store.Open(l.Dir))
	t.Cleanup(func() { l.Data.Close() })
	if l.Allocation == nil {
		must(l.EnrolAtFirstVisit("P1"))
	}
	return l
}

func (*lab) Name() string           { return "kettler" }
func (l *lab) SetLoad(load hw.Load) { l.load = load.Watts }

func (l *lab) TakeArrivals() (taken []hw.Arrival) {
	taken, l.arriving = l.arriving, nil
	return taken
}

// at sets the calendar's clock to a time on a day, where day 0 is Monday 2 March 2026, four weeks before the clocks go forward in Helsinki.
func (l *lab) at(day, hour int) {
	l.clock = time.Date(2026, time.March, 2+day, hour, 0, 0, 0, must(time.LoadLocation("Europe/Helsinki")))
	l.Now = func() time.Time { return l.clock }
}

func (l *lab) Status() hw.Status {
	if l.silent {
		return hw.Status{Problem: "asleep"}
	}
	return hw.Status{Live: true, Drive: l.drive, Range: hw.Range{Min: 25, Max: 400, Step: 5}, Reading: hw.Reading{
		Cadence: hw.Measured(map[bool]hw.RPM{false: cmp.Or(l.cadence, 80)}[l.still]), Power: hw.Measure[hw.Watts]{Value: l.load, Known: !l.powerless}, Pulse: hw.Measure[hw.BPM]{Value: l.pulse, Known: l.pulse > 0},
	}}
}

func (l *lab) After(s *play.View, _ hw.Load) session.Overlay {
	if s.Tick%gametime.TicksPerSecond == 0 {
		l.each(s.Tick/gametime.TicksPerSecond, s)
	}
	if s.Tick > 600*gametime.TicksPerSecond {
		l.t.Fatal("the visit never ends")
	}
	return session.Overlay{}
}

// listen gathers what the experimenter is told from now on.
func (l *lab) listen() *string {
	said := new(string)
	l.notice = func(format string, args ...any) { *said += fmt.Sprintf(format, args...) }
	return said
}

// edit has the study run from another file, on a computer with some settings.
func (l *lab) edit(text string, overrides ...string) {
	path := programtest.WriteFile(l.t, "s.yaml", text+"settings: {valley: {size: 129}}")
	l.Study = must(design.Prepare(path, must(config.Load("", overrides)), overrides))
}

// ready readies the next visit of whoever is on the bike, or refuses it.
func (l *lab) ready() (*study.Visit, *study.Attendance, error) {
	a := must(l.Find(l.code))
	if l.bot {
		a = must(l.Rehearse(l.code))
	} else if a.Rehearsal {
		a = must(l.EnrolAtFirstVisit(l.code))
	}
	v := must(l.Visit(a, a.Next(!l.leavesStopped), "test"))
	_, err := l.HoldToProtocol(v, a, *a.Profile, l.amendment)
	l.amendment = ""
	return v, a, err
}

func (l *lab) visit(each func(second int64, s *play.View)) (outcome string, last *play.View) {
	v, a, err := l.ready()
	must(0, err)
	s := &session.Options{
		Setup: play.Setup{Settings: v.Condition.InForce, Content: v.Condition.Content}, Data: l.Data, Rider: a.Rider, Alerts: &session.Alerts{Notice: l.notice}, Now: l.Now,
		Devices: session.Devices{Bike: l, Hands: func() (c hw.Controls) { c.Pressed, l.press = l.press, 0; return c }},
	}
	if l.bot {
		s.Pilot = func(*play.View) hw.Controls { return hw.Controls{} }
	}
	v.Prepare(s)
	l.running, l.each, s.Modes = v, each, append(s.Modes, l)
	last = must(session.Run(l.t.Context(), *s)).Last
	return v.Outcome, last
}

// exported returns a file of a new export.
func (l *lab) exported(name string) string {
	out := filepath.Join(l.Dir, "out")
	must(0, l.Export(out, func(float64) {}))
	return string(must(os.ReadFile(filepath.Join(out, name))))
}

// cells returns some columns of the rows of an exported table that hold some text, as "a b | a b".
func (l *lab) cells(table, holding string, names ...string) string {
	lines := must(csv.NewReader(strings.NewReader(l.exported(table + ".csv"))).ReadAll())
	var rows []string
	for _, line := range lines[1:] {
		var cells []string
		for _, name := range names {
			cells = append(cells, line[slices.Index(lines[0], name)])
		}
		if strings.Contains(strings.Join(line, ","), holding) {
			rows = append(rows, strings.TrimSpace(strings.Join(cells, " ")))
		}
	}
	return strings.Join(rows, " | ")
}

func (l *lab) expectInReport(phrases ...string) {
	l.t.Helper()
	page := html.UnescapeString(l.exported("report.html"))
	for _, phrase := range phrases {
		if !strings.Contains(page, phrase) {
			l.t.Errorf("the report does not say %q", phrase)
		}
	}
}

// columns returns some of an exported table's, as "a b | a b".
func (l *lab) columns(table string, from, to int) string {
	var rows []string
	for _, row := range must(csv.NewReader(strings.NewReader(l.exported(table + ".csv"))).ReadAll())[1:] {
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
	said := l.listen()
	loads := map[int64]hw.Watts{}
	outcome, last := l.visit(func(second int64, s *play.View) {
		if pulse, changes := map[int64]hw.BPM{10: 100, 30: 0, 60: 120, 70: 150}[second]; changes {
			l.pulse = pulse
		}
		if loads[second], l.press = l.load, hw.Presses(0).With(hw.GearUp); second == 20 && (s.Host.Hidden&menus.ShownCadence != 0 || s.Host.Hidden&menus.ShownPower == 0) {
			t.Errorf("hidden: %b", s.Host.Hidden)
		}
	})
	if outcome != study.Stopped || loads[9] != 25 || loads[34] != 80 || loads[36] != 25 || loads[69] != 80 || loads[71] != 25 || last.VillageTime > gametime.At(1) {
		t.Errorf("%s, with the loads %v", outcome, loads)
	}
	if strings.Count(*said, "the visit waits for a pulse, which its stop limit of 150 needs") != 2 {
		t.Errorf("the experimenter was told %q", *said)
	}
	if a := must(l.Find("P1")); a.Next(false) != 0 || a.Visits[0].Done() < 34 || a.Visits[0].Done() > 36 {
		t.Errorf("%+v", a.Visits)
	}
	l.pulse = 100
	if outcome, last = l.visit(func(int64, *play.View) {}); outcome != study.Complete || last.Ride.Pedalling.Seconds() < 24 || last.Ride.Pedalling.Seconds() > 26 {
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
		l.visit(func(second int64, _ *play.View) {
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
	pressing := func(presses map[int64]hw.Control) func(int64, *play.View) {
		return func(second int64, s *play.View) {
			if control, due := presses[second]; due {
				l.press = l.press.With(control)
			}
			if s.Host.Question != nil && s.Demand.Release {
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

func idly(int64, *play.View) {}

func TestALoadThatWillNotBeGivenIsToldOf(t *testing.T) {
	for _, c := range []struct {
		load  string
		level hw.Watts
		drive hw.Drive
		want  string
	}{
		{"watts: 80", 50, hw.ByWatts, "steady asks for 80 W, which is cut to this participant's ceiling of 60 W"},
		{"level_share: 1.5", 100, hw.ByWatts, "steady asks for 150 W, which is cut to this participant's ceiling of 120 W"},
		{"level_share: 1.2", 101, hw.ByWatts, ""},
		{"watts: 80", 100, hw.ByHand, "the game cannot set this bike's load, so steady does not get the one that the study gives it"},
		{"game: false", 100, hw.ByHand, ""},
	} {
		l, said := newLab(t, strings.Replace(guarded, "60s, watts: 80", "3s, "+c.load, 1)), ""
		l.drive, l.notice = c.drive, func(format string, args ...any) { said += fmt.Sprintf(format, args...) }
		must(0, must(l.Find("P1")).SetProfile(config.Rider{Level: c.level}))
		if l.visit(idly); said != c.want {
			t.Errorf("%+v: %q", c, said)
		}
	}
}

func TestAResumedWorkoutWaitsForThePedalsAsItsPhaseDoes(t *testing.T) {
	file := programtest.WriteFile(t, "w.erg", "[COURSE HEADER]\nMINUTES WATTS\n[END COURSE HEADER]\n[COURSE DATA]\n0 50\n1 50\n[END COURSE DATA]\n")
	l := newLab(t, strings.Replace(guarded, "watts: 80", "workout: "+file, 1))
	l.visit(func(second int64, _ *play.View) {
		if second == 20 {
			l.press = l.press.With(hw.Quit)
		}
	})
	l.still = true
	var apart time.Duration
	l.visit(func(second int64, s *play.View) {
		if l.still = second < 15; second == 20 {
			apart = s.Coach.Elapsed + s.Host.Left - time.Minute
		}
	})
	if apart.Abs() > time.Second {
		t.Errorf("the workout is %v ahead of its phase", apart)
	}
}

func TestTheReportSaysThatAPhaseWasSkipped(t *testing.T) {
	l := newLab(t, guarded)
	l.visit(func(int64, *play.View) { l.running.NextPhase() })
	l.expectInReport("1 complete visit had a phase skipped")
}

func TestAnExportIsNotReplacedByOneThatLacksItsVisits(t *testing.T) {
	text := strings.Replace(guarded, "60s", "3s", 1)
	people, other := newLab(t, text), newLab(t, text)
	people.visit(idly)
	other.visit(idly)
	before, out := people.columns("visits", 0, 6), filepath.Join(people.Dir, "out")
	if err := other.Export(out, func(float64) {}); err == nil || !strings.Contains(err.Error(), "has a visit of P1 that this data folder lacks") {
		t.Errorf("got %v", err)
	}
	if anchor := before[strings.LastIndex(before, " ")+1:]; !strings.Contains(string(must(os.ReadFile(filepath.Join(out, "visits.csv")))), anchor) {
		t.Errorf("the export has lost the visit of %s", anchor)
	}
	table := string(must(os.ReadFile(filepath.Join(out, "visits.csv"))))
	for saved, refusal := range map[string]string{"\ufeff" + table: "has a visit of P1", strings.ReplaceAll(table, ",", ";"): "visits.csv has been changed"} {
		must(0, os.WriteFile(filepath.Join(out, "visits.csv"), []byte(saved), 0o600))
		if err := other.Export(out, func(float64) {}); err == nil || !strings.Contains(err.Error(), refusal) {
			t.Errorf("with the table saved as %.20q, got %v", saved, err)
		}
	}
}

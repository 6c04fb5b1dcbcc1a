package study_test

import (
	"fmt"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/play"
)

const weekly = `name: s
seed: 1
design: between
participants: 8
schedule: {per_week: 3, weeks: 5, min_gap: 20h}
phases: [{name: ride, for: 4s, watts: 50}]
conditions: [{name: a, game: false}]
`

func (l *lab) expectStanding(day, hour int, want string) {
	l.t.Helper()
	l.at(day, hour)
	s := l.StandingOf(must(l.Find(l.code)))
	if got := strings.TrimSpace(s.State + " " + s.String()); got != want {
		l.t.Errorf("on day %d at %d: %s, and not %s", day, hour, got, want)
	}
}

func (l *lab) expectRefusal(err error, want string) {
	l.t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		l.t.Errorf("want %q, got %v", want, err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func (l *lab) quitAt(second int64) func(int64, *play.View) {
	return func(now int64, _ *play.View) {
		if now == second {
			l.press = l.press.With(hw.Quit)
		}
	}
}

func TestVisitsFallDueAndLateByTheCalendar(t *testing.T) {
	t.Parallel()
	l := newLab(t, weekly)
	l.at(-3, 12)
	must(l.Enrol(study.Newcomer{Code: "P1", Start: study.DayOf(l.clock) + 3}))
	l.expectStanding(-1, 23, "waiting visit 1 from Mon 2 Mar")
	l.expectRefusal(l.Objection(must(l.Find("P1")), 1), "too early for P1")
	l.expectStanding(0, 18, "due visit 1 by Wed 4 Mar")
	l.visit(idly)
	l.expectStanding(1, 13, "waiting visit 2 from Tue 3 Mar 14:00")
	l.expectStanding(1, 14, "due visit 2 by Fri 6 Mar")
	l.expectStanding(4, 23, "due visit 2 by Fri 6 Mar")
	l.expectStanding(5, 0, "late visit 2 was due by Fri 6 Mar")

	l.visit(l.quitAt(2))
	l.expectStanding(5, 1, "late visit 2 was due by Fri 6 Mar") // which can be resumed at once
	l.expectRefusal(errorOf(l.Mark("P1", study.Missed, 0, "")), "has begun visit 2; mark it as abandoned")
	must(l.Mark("P1", study.Abandoned, 2, "=Cramp"))
	l.expectRefusal(errorOf(l.Mark("P1", study.Abandoned, 2, "")), "the next visit of P1 is 3, and not 2")
	l.expectRefusal(errorOf(l.Mark("P1", study.Abandoned, 0, "")), "has not begun visit 3")
	l.expectStanding(5, 2, "waiting visit 3 from Sat 7 Mar 20:00")
	must(l.Mark("P1", study.Missed, 0, ""))
	l.expectStanding(6, 12, "waiting visit 4 from Mon 9 Mar")
	must(l.Unmark("P1"))
	l.expectStanding(6, 12, "due visit 3 by Sun 8 Mar")
	must(l.Mark("P1", study.Missed, 0, ""))
	l.visit(idly) // a day early, as --anyway allows
	l.expectRefusal(errorOf(l.Unmark("P1")), "has ridden since visit 3 was marked")

	must(l.Mark("P1", study.DroppedOut, 0, "Moved away"))
	l.expectStanding(40, 12, "dropped_out")
	if got := l.cells("attendance", "", "week", "outcome", "timing", "reason"); !strings.HasPrefix(got,
		"1 complete on_time | 1 abandoned late '=Cramp | 1 missed | 2 complete early | 2 not_made |") {
		t.Error(got)
	}
	if got := l.cells("outcomes", ",visits,", "value"); got != "2 | 1 | 0 | 0 | 0" {
		t.Errorf("the visits of each week are %s", got)
	}
	l.expectInReport("Moved away", "interrupted at 2s, then abandoned", "1 visit did not reach the end")

	must(l.Unmark("P1"))
	for range 8 {
		must(l.Mark("P1", study.Missed, 0, ""))
	}
	// The clocks went forward in the night before the fifth week, which still begins at midnight.
	l.expectStanding(27, 23, "waiting visit 13 from Mon 30 Mar")
	l.expectStanding(28, 0, "due visit 13 by Wed 1 Apr")
}

func TestUnderFreeChoiceComingIsTheOutcome(t *testing.T) {
	t.Parallel()
	l := newLab(t, strings.Replace(weekly, "per_week: 3, weeks: 5", "free_choice: true, per_week: 2, weeks: 3", 1))
	l.at(0, 9)
	must(l.Enrol(study.Newcomer{Code: "P1"}))
	must(l.Enrol(study.Newcomer{Code: "Never"}))
	for _, day := range []int{1, 3} {
		l.expectStanding(day, 9, fmt.Sprint("welcome visit ", (day+1)/2))
		l.visit(idly)
	}
	l.expectStanding(5, 9, "waiting visit 3 from Mon 9 Mar")
	l.expectRefusal(errorOf(l.Mark("P1", study.Missed, 0, "")), "none can be missed")
	l.expectStanding(16, 9, "welcome visit 3")
	l.visit(idly)
	if got := l.cells("outcomes", ",visits,", "participant", "week", "value"); got != "P1 1 2 | P1 2 0 | Never 1 0 | Never 2 0" {
		t.Errorf("in the third week: %s", got)
	}
	l.expectStanding(21, 0, "finished")
	l.expectRefusal(l.Objection(must(l.Find("P1")), 4), "the 3 weeks of P1 are over")
	if got := l.cells("outcomes", ",visits,", "value"); got != "2 | 0 | 1 | 0 | 0 | 0" {
		t.Errorf("at the end: %s", got)
	}
	if got := l.cells("attendance", "", "visit", "week"); got != "1 1 | 2 1 | 3 3" {
		t.Error(got)
	}
}

func TestAllocationKeepsEachStratumBalancedAndDoesNotFollowTheSeed(t *testing.T) {
	t.Parallel()
	text := strings.NewReplacer("participants: 8", "participants: 60\nallocation: {strata: {sex: [f, m], site: [north, south]}}", "{name: a, game: false}", "{name: a, game: false}, {name: b, game: false}").Replace(weekly)
	var sequences [2]string
	for run := range sequences {
		l, lead := newLab(t, text), map[string]int{}
		l.expectRefusal(errorOf(l.EnrolAtFirstVisit("P1")), "run `pedalvale study enrol` first")
		l.expectRefusal(errorOf(l.Enrol(study.Newcomer{Code: "P1", Strata: map[string]string{"sex": "f"}})), "needs the participant's site")
		l.expectRefusal(errorOf(l.Enrol(study.Newcomer{Code: "P1", Strata: map[string]string{"sex": "x"}})), `sex is one of f, m, and not "x"`)
		for n := range 60 {
			strata := map[string]string{"Sex": []string{"F", "m", "m"}[n%3], "site": []string{"north", "south"}[n%5%2]}
			a := must(l.Enrol(study.Newcomer{Code: fmt.Sprint("P", n), Strata: strata}))
			must(0, l.ForgetIfUnridden(a)) // or a second try would be a second draw
			sequences[run] += a.Conditions[0]
			stratum := fmt.Sprint(strata)
			lead[stratum] += map[string]int{"a": 1, "b": -1}[a.Conditions[0]]
			if lead[stratum] < -2 || lead[stratum] > 2 {
				t.Fatalf("%s is out by %d", stratum, lead[stratum])
			}
		}
		l.expectRefusal(errorOf(l.Enrol(study.Newcomer{Code: "p7", Strata: map[string]string{"sex": "f", "site": "north"}})), "P7 is enrolled already")
	}
	if sequences[0] == sequences[1] { // by chance, less than once in a billion runs
		t.Errorf("one file twice gave %s", sequences[0])
	}
}

func TestPartnersShareAGroupInAStudyWithASchedule(t *testing.T) {
	text := strings.NewReplacer(
		"participants: 8", "pairs: true\ncodes: [P1, P2, P3, P4]", "{name: a, game: false}", "{name: a, game: false}, {name: b, game: false}",
	).Replace(weekly)
	l := newLab(t, text)
	groupOf := func(code string, draw float64) string {
		l.Draw = func() float64 { return draw }
		return must(l.Enrol(study.Newcomer{Code: code})).Conditions[0]
	}
	if first, second := groupOf("P3", 0), groupOf("P4", 0.99); first != second {
		t.Errorf("P3 rides %s, and their partner %s", first, second)
	}
	l.expectRefusal(errorOf(prepare(t, text+"allocation:\n", config.Defaults())), "a pair must ride the same conditions")
}

func TestEachSlipInALongStudyIsPlaced(t *testing.T) {
	t.Parallel()
	const sound = weekly + `questionnaires:
  q:
    after: [3, last]
    labels: [No, Yes]
    items: [{name: x, text: X}, {name: y, text: Y}, {name: z, text: Z, free_text: true}]
    subscales: {both: [x, y]}
`
	must(prepare(t, sound, config.Defaults()))
	for _, c := range [][3]string{
		{"per_week: 3, ", "", "5:11: say how many visits a week has"},
		{"20h", "60h", "5:44: 3 visits that are 60h0m0s apart do not fit in a week"},
		{"participants: 8", "participants: 8\nrepeats: 4", "6:32: these weeks hold 15 visits, but the conditions and repeats make 4"},
		{"weeks: 5", "weeks: 5, free_choice: true", "10:12: under free choice no one knows which visit is the last"},
		{"participants: 8", "participants: 8\nallocation: {strata: {sex: [f, F]}}", `5:32: there is a "F" already`},
		{"watts: 50", "visits: 2-14", "6:9: visit 1 has no phase"},
		{"watts: 50", "visits: 9-2", "6:40: the range 9-2 runs backwards"},
		{"watts: 50", "visits: baseline", `6:40: "baseline" names no visit`},
		{"watts: 50", "watts: 50, rest: true", "6:49: a rest has no load"},
		{"[3, last]", "16", "10:12: there is no visit 16, since each participant has 15"},
		{"after: [3, last]", "title: T", "10:5: say when q is asked"},
		{"after: [3, last]", "after: all\n    answer_with: pad", "13:83: free text cannot be typed with the pad"},
		{"[No, Yes]", "[No]", "12:13: an item has 2 to 21 labels"},
		{"name: y", "name: x", `12:40: there is a "x" already`},
		{"[x, y]", "[x, yy]", `13:27: there is no item "yy"`},
		{"[x, y]", "[x, z]", "13:27: z is free text"},
		{"text: Y", "text: Y, line: {low: a, high: b}", "13:27: y runs from 0 to 100 and x from 1 to 2"},
	} {
		if _, err := prepare(t, strings.Replace(sound, c[0], c[1], 1), config.Defaults()); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: want %s, got %v", c[1], c[2], err)
		}
	}
}

package study_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/play"
	"pedalvale/internal/testkit/programtest"
)

func expect(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %s\nwant %s", what, got, want)
	}
}

// pressing presses controls at some seconds of a visit.
func (l *lab) pressing(presses map[int64]hw.Control) func(int64, *play.View) {
	return func(second int64, _ *play.View) {
		if control, due := presses[second]; due {
			l.press = l.press.With(control)
		}
	}
}

const asking = `name: s
seed: 1
participants: 2
repeats: 4
prompts:
  effort: {text: How hard?, scale: {from: 6, to: 20}, timeout: 5s}
  again: {text: Again?, choices: ["No", Perhaps, "Yes"], timeout: 5s}
phases: [{name: ride, for: 10s, ask: [{prompt: effort, at: 0s}, {prompt: again, at: 5s}]}]
conditions: [{name: game, village: {seed: 1, reset: false}}]
`

// answering takes the middle of the scale, and the last choice.
var answering = map[int64]hw.Control{1: hw.Next, 2: hw.Action, 6: hw.Next, 7: hw.Next, 8: hw.Action}

func TestARehearsalTakesNothingOfAPersons(t *testing.T) {
	l := newLab(t, asking)
	_, first := l.visit(l.pressing(answering))
	l.bot = true
	must(0, must(l.Rehearse("P1")).KeepFigures(config.Rider{Level: 300}))
	l.visit(idly)
	l.code = "Bot"
	l.visit(idly)

	person := must(l.Find("P1"))
	if person.Next(false) != 2 || person.Profile.Level != 0 {
		t.Errorf("P1 is at visit %d, with %+v", person.Next(false), person.Profile)
	}
	expect(t, "answers", l.cells("answers", "", "participant", "visit", "value"), "P1 1 13 | P1 1 3")
	expect(t, "participants", l.cells("participants", "", "participant", "rehearsal"), "P1 false")
	l.expectInReport("1 enrolled, of 2 planned", "leave out 2 visits by a bot", "13, n = 1")

	l.bot = false
	l.code = "P1"
	if _, second := l.visit(idly); (second.VillageTime - 2*first.VillageTime).Abs() > first.VillageTime/2 {
		t.Errorf("P1's village went from %v to %v in one visit", first.VillageTime, second.VillageTime)
	}
	if slot := must(l.EnrolAtFirstVisit("P2")).Slot; slot != 2 {
		t.Errorf("P2 has slot %d", slot)
	}
}

func TestAPersonGetsNothingFromTheirCodesRehearsal(t *testing.T) {
	l := newLab(t, asking)
	must(0, l.ForgetIfUnridden(must(l.Find("P1"))))
	l.bot = true
	for _, l.code = range []string{"A", "B"} {
		must(0, must(l.Rehearse(l.code)).KeepFigures(config.Rider{Level: 300}))
		l.visit(idly)
	}
	expect(t, "rehearsals", l.cells("participants", "", "participant", "slot", "rehearsal"), "A 1 true | B 2 true")
	l.expectInReport("<h1>Rehearsal: s</h1>", "None yet, of 2 planned; 2 codes rehearsed", "n = 2")

	if b := must(l.EnrolAtFirstVisit("B")); b.Slot != 1 || b.Next(false) != 1 || b.Profile.Level != 0 {
		t.Errorf("%+v, with %+v", b, b.Profile)
	}
	l.bot = false
	l.visit(idly)
	expect(t, "people", l.cells("visits", "", "participant", "visit", "part", "driver", "level_w"), "B 1 1 person")
}

const steady = `name: s
seed: 1
participants: 2
repeats: 3
stop: {pulse_bpm: 150}
prompts: {effort: {text: How hard?, scale: {to: 10}}}
phases: [{name: ride, for: 8s}]
conditions: [{name: a, game: false}, {name: b, game: false}]
`

func TestEveryKindOfDriftIsRefused(t *testing.T) {
	l := newLab(t, steady)
	l.visit(idly)
	refused := func(want string) {
		t.Helper()
		if _, _, err := l.ready(); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "--amend") {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	for override, want := range map[string]string{
		"load.base_w=10":          "load.base_w was 45, and is now 10 (in a, b)",
		"display.hide_trail=true": "display.hide_trail was false, and is now true",
		"sound.volume=0":          "sound.volume was 0.8, and is now 0",
		"load.torque_cap_nm=60":   "load.torque_cap_nm was 30, and is now 60",
		"rider.level_w=200":       "rider.level_w was 0, and is now 200",
		"files.words=" + programtest.WriteFile(t, "w.yaml", "study: {begin: Go!}"):  "files.words was unset",
		"files.rules=" + programtest.WriteFile(t, "r.txt", "IF job_chop THEN move"): "r.txt",
	} {
		l.edit(steady, override)
		refused(want)
	}
	for _, c := range [][3]string{
		{"for: 8s", "for: 8s, watts: 90", "phase ride was 8s, gears and hills, no game, and is now 8s, 90 W, no game"},
		{"for: 8s}", "for: 8s}, {name: rest, for: 1s}", "phases was ride, and is now ride, rest"},
		{"name: b,", "name: b, figures: [time],", "and is now time (in b)"},
		{"name: b,", "name: b, params: {tired: 0.5},", "params was unset, and is now tired 0.5 (in b)"},
		{"pulse_bpm: 150", "pulse_bpm: 180", "stop.pulse_bpm was 150, and is now 180"},
		{"seed: 1", "seed: 2", "seed was 1, and is now 2"},
		{"to: 10", "to: 7", `prompt effort was "How hard?" (0 to 10), and is now "How hard?" (0 to 7)`},
	} {
		l.edit(strings.Replace(steady, c[0], c[1], 1))
		refused(c[2])
	}
	l.edit(steady)
	must(0, must(l.Find("P1")).SetProfile(config.Rider{Level: 200}))
	refused("the participant's rider.level_w was 0, and is now 200")
}

func TestStricterLimitsAndOtherEquipmentAreShownAndNeverRefused(t *testing.T) {
	l := newLab(t, steady)
	l.visit(idly)
	l.edit("# a remark\ntitle: A title\n"+strings.Replace(steady, "participants: 2", "participants: 4", 1), "records.backups=0")
	l.visit(idly)
	if page := l.exported("report.html"); strings.Contains(page, "Amendments") || strings.Contains(page, "Limits") {
		t.Error("two like visits are told apart")
	}
	l.edit(steady, "rider.ceiling_w=40", "load.torque_cap_nm=20", "display.quality=low")
	must(0, must(l.Find("P1")).SetProfile(config.Rider{PulseLimit: 140}))
	l.visit(idly)
	expect(t, "limits", l.cells("settings", ",limit,", "visit", "name", "value"), "3 load.torque_cap_nm 20 | 3 rider.ceiling_w 40 | 3 rider.pulse_limit_bpm 140")
	expect(t, "amendments", l.cells("amendments", "", "name"), "")
	l.expectInReport("<td>rider.ceiling_w</td><td>120</td><td>40</td><td>P1, visit 3</td>", "display.quality (auto, low)")
}

func TestAStudyCannotLoosenTheComputersLimitsOnTheLoad(t *testing.T) {
	computer := must(config.Load("", []string{"load.torque_cap_nm=20"}))
	s := must(prepare(t, steady+"settings: {load: {torque_cap_nm: 60}}", computer))
	if got := s.Conditions[0].InForce.Load.TorqueCap; got != 20 {
		t.Errorf("the cap is %g Nm", got)
	}
}

func TestAnAmendmentHoldsForAllConditionsAndItsVisitsAreNotPooled(t *testing.T) {
	text := strings.NewReplacer("repeats: 3", "repeats: 1", "for: 8s", "for: 8s, watts: 30").Replace(steady)
	l := newLab(t, text)
	l.visit(idly)
	l.visit(idly)
	l.edit(strings.NewReplacer("watts: 30", "watts: 25", "participants: 2", "participants: 3").Replace(text))
	l.code = must(l.EnrolAtFirstVisit("P2")).Code
	l.amendment = "<b>Too heavy"
	l.visit(idly)
	l.visit(idly)
	expect(t, "amendments", l.cells("amendments", "", "participant", "declared", "reason", "became", "applies_to"), "P2 true <b>Too heavy 8s, 25 W, no game a, b")
	expect(t, "means", l.cells("means", "target_w", "participant", "version", "mean"), "P1 1 30 | P1 1 30 | P2 2 25 | P2 2 25")
	l.expectInReport("<th>a v1</th><th>a v2</th><th>b v1</th><th>b v2</th>", "<td>Load, W</td><td>30, n = 1</td><td>25, n = 1</td>",
		"<th>b v1 − a v1</th><th>b v2 − a v2</th></tr>", "1 declared, 0 not")
	if strings.Contains(l.exported("report.html"), "<b>Too") {
		t.Error("the reason is not kept as text")
	}

	l.code = must(l.EnrolAtFirstVisit("P3")).Code
	l.visit(idly)
	must(l.Withdraw("P2"))
	expect(t, "after a withdrawal", l.cells("amendments", "", "participant", "reason"), "P3 <b>Too heavy")
}

func TestEachWordingIsExportedAsItWasAskedAndKeptApart(t *testing.T) {
	l := newLab(t, asking)
	l.visit(l.pressing(answering))
	l.edit(strings.NewReplacer("from: 6, to: 20", "to: 10", `"No", Perhaps, "Yes"`, `"Yes", Perhaps, "No"`).Replace(asking))
	l.amendment = "New scales"
	l.visit(l.pressing(answering))
	l.edit(strings.Replace(asking, "Again?", "Never asked", 1))

	expect(t, "answers", l.cells("answers", "", "prompt", "text", "value", "label"),
		"effort How hard? 13 | again Again? 3 Yes | effort.2 How hard? 5 | again.2 Again? 3 No")
	expect(t, "prompts", l.cells("prompts", "again", "prompt", "value", "label"),
		"again 1 No | again 2 Perhaps | again 3 Yes | again.2 1 Yes | again.2 2 Perhaps | again.2 3 No")
	expect(t, "means", l.cells("means", "answer_effort", "measure", "mean", "version"), "answer_effort 13 1 | answer_effort.2 5 1")
	l.expectInReport("<td>“effort”, answer</td><td>13, n = 1</td>", "<td>“effort.2”, answer</td><td>5, n = 1</td>", "<td>effort</td><td>How hard?</td><td>6 to 20</td>")
}

func TestAWordingThatWasNotStoredIsNotTakenFromTodaysFile(t *testing.T) {
	l, _ := labWithNotes(t, `{"stream":"visit","tick":1,"data":{"format":1,"visit":1,"part":1,"condition":"game","files":{"s.yaml":"0123"}}}
{"stream":"answers","tick":2,"data":{"phase":"rest","prompt":"again","value":3,"label":"Yes"}}`)
	l.edit(strings.Replace(asking, `"No", Perhaps, "Yes"`, `"Yes", Perhaps, "No"`, 1))
	expect(t, "prompts", l.cells("prompts", "again", "prompt", "text", "value", "label"), "again  3 Yes")
	l.expectInReport("Not stored.", "Those given: 3 Yes")
}

func TestAHighPulseBeforeTheStartIsWaitedOut(t *testing.T) {
	l := newLab(t, guarded)
	said := l.listen()
	l.pulse = 0
	outcome, last := l.visit(func(second int64, _ *play.View) {
		if pulse, changes := map[int64]hw.BPM{1: 160, 10: 145, 15: 0, 25: 145, 30: 140}[second]; changes {
			l.pulse = pulse
		}
		if second <= 30 && l.load != 25 {
			t.Errorf("%g W at %d s", l.load, second)
		}
	})
	if outcome != study.Complete || last.Ride.Elapsed.Seconds() < 90 || !strings.Contains(*said, "waits until it is down to 140") {
		t.Errorf("%s after %v, and the experimenter was told %q", outcome, last.Ride.Elapsed, *said)
	}
	expect(t, "the pulse", l.cells("means", "hr_bpm", "mean"), "140")
}

func TestAFalseStartFixesNoProtocol(t *testing.T) {
	l := newLab(t, steady)
	l.still = true
	l.visit(l.pressing(map[int64]hw.Control{2: hw.Quit}))
	l.still = false
	l.edit(steady, "load.base_w=10")
	l.visit(idly)
	expect(t, "versions", l.cells("visits", "", "part", "version"), "1 | 2 1")
	l.expectInReport("load.base_w: 10")
}

func TestSumsRunOnThroughAResumedVisit(t *testing.T) {
	l := newLab(t, `name: s
seed: 1
participants: 1
phases: [{name: ride, for: 10s}, {name: plain, for: 10s, game: false}, {name: more, for: 10s}]
conditions: [{name: game, village: {seed: 1, reset: true}}]
`)
	var work, distance float64
	for _, quitAt := range []int64{12, 12, 0} {
		_, last := l.visit(l.pressing(map[int64]hw.Control{quitAt: hw.Quit}))
		work += last.Ride.Work / 1000
		distance += last.Ride.Distance
	}
	for column, total := range map[string]float64{"work_kj": work, "distance_m": distance, "calories_kcal": 0, "energy_earned": 0} {
		highest := 0.0
		for cell := range strings.FieldsSeq(strings.ReplaceAll(l.cells("derived", "", column), "|", "")) {
			value := must(strconv.ParseFloat(cell, 64))
			if value < highest {
				t.Fatalf("%s falls from %g to %g", column, highest, value)
			}
			highest = value
		}
		if highest == 0 || total > 0 && (highest < 0.98*total || highest > 1.02*total) {
			t.Errorf("%s ends at %g, for %g", column, highest, total)
		}
	}
}

func TestEstimatedPowerIsInNoMeasuredColumnAndTheReportSaysSo(t *testing.T) {
	l := newLab(t, strings.Replace(guarded, "60s, watts: 80", "3s, watts: 25", 1))
	l.powerless = true
	l.visit(idly)
	expect(t, "measures", l.cells("means", "", "measure"), "cadence_rpm | hr_bpm | target_w")
	l.expectInReport("No complete visit has measured power.", "<td>Load, W</td><td>25, n = 1</td>")
}

func TestStoredReadingsLoseImpossiblePulsesAndWattsThatWereEstimates(t *testing.T) {
	l := labOfTwoPhases(t)
	l.powerless = true
	l.storeNotes(`{"stream":"visit","tick":1,"data":{"format":1,"visit":1,"part":1,"condition":"game"}}
{"stream":"readings","tick":30,"data":{"live":true,"power_w":50,"hr_bpm":255}}
{"stream":"derived","tick":30,"data":{"phase":"ride","visit_s":1,"state":"standard"}}
{"stream":"readings","tick":60,"data":{"live":true,"power_w":60,"hr_bpm":120}}
{"stream":"derived","tick":60,"data":{"phase":"ride","visit_s":2,"state":"standard"}}
{"stream":"readings","tick":75,"data":{"live":true,"power_w":65,"hr_bpm":5}}`)
	expect(t, "readings", l.cells("readings", "", "tick", "power_w", "hr_bpm"), "30 | 60  120 | 75")
	expect(t, "estimates", l.cells("derived", "", "estimated_power_w"), "50 | 60")
	expect(t, "means", l.cells("means", "", "measure", "n", "mean"), "hr_bpm 1 120")
}

func TestTheReportNamesWhatARehearsalDidToStoredVisits(t *testing.T) {
	l, _ := labWithNotes(t, `{"stream":"visit","tick":1,"data":{"format":1,"visit":2,"part":2,"condition":"game","resumed_at_s":2}}
{"stream":"outcome","tick":2,"data":{"outcome":"complete"}}`)
	l.storeNotes(`{"stream":"visit","tick":1,"data":{"format":1,"visit":1,"part":1,"condition":"game"}}
{"stream":"protocol","tick":2,"data":{"event":"rules_changed"}}
{"stream":"outcome","tick":2,"data":{"outcome":"complete"}}`)
	l.expectInReport("1 complete visit had a stretch that a rehearsal rode", "P1 did not ride their visits in the planned order",
		"1 complete visit had the rules changed", "which are missing for 2")
}

func TestAnEditedWorkoutAmendsOnlyTheConditionThatRidesIt(t *testing.T) {
	const course = "[COURSE HEADER]\nMINUTES WATTS\n[END COURSE HEADER]\n[COURSE DATA]\n0 50\n1 50\n[END COURSE DATA]\n"
	file := programtest.WriteFile(t, "w.erg", course)
	text := strings.Replace(steady, "name: b,", "name: b, workout: "+file+",", 1)
	l := newLab(t, text)
	l.visit(idly)
	must(0, os.WriteFile(file, []byte(strings.ReplaceAll(course, "50", "60")), 0o600))
	l.edit(text)
	l.amendment = "Harder"
	l.visit(idly)
	expect(t, "amendments", l.cells("amendments", "", "name", "applies_to"), "file w.erg b")
}

func TestAWithdrawnRehearsalIsNotCountedAmongPeople(t *testing.T) {
	l := newLab(t, steady)
	l.visit(idly)
	l.bot = true
	l.code = "Bot"
	l.visit(idly)
	l.exported("report.html")
	must(l.Withdraw("Bot"))
	if page := string(must(os.ReadFile(filepath.Join(l.Dir, "out/report.html")))); !strings.Contains(page, "<dt>Withdrawn</dt><dd>0</dd>") {
		t.Error("the export that the withdrawal wrote counts it")
	}
	l.expectInReport("<dt>Withdrawn</dt><dd>0</dd>")
}

func TestAPairGivesOneValueToEveryFigure(t *testing.T) {
	for _, design := range []string{"within", "between"} {
		l := newLab(t, "name: s\nseed: 1\npairs: true\ncodes: [P1, P2, P3, P4]\ndesign: "+design+"\nphases: [{name: ride, for: 2s}]\nconditions: [{name: plain, game: false}]\n")
		for i, cadence := range []hw.RPM{60, 70, 80, 90} {
			l.code = l.Codes[i]
			l.cadence = cadence
			if i > 0 {
				must(l.EnrolAtFirstVisit(l.code))
			}
			l.visit(idly)
		}
		expect(t, "pairs", l.cells("participants", "", "participant", "pair"), "P1 1 | P2 1 | P3 2 | P4 2")
		l.expectInReport("a pair counts as one participant", "75 (-52 to 202), n = 2") // t.test(c(65, 85)) in R
	}
}

func TestAReasonThatOutlastsAWithdrawalNamesNoOne(t *testing.T) {
	l := newLab(t, asking)
	l.visit(idly)
	l.edit(strings.Replace(asking, "for: 10s", "for: 9s", 1))
	l.amendment = "It was too long for P1's knee"
	_, _, err := l.ready()
	l.expectRefusal(err, "even if P1 withdraws")
}

package study_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/mode/study/form"
	"pedalvale/internal/play"
)

const withMood = `name: s
seed: 1
participants: 1
repeats: 3
questionnaires:
  mood:
    before: first
    after: 2-last
    at_exit: true
    labels: [Never, Seldom, Often, Always]
    from: 0
    items:
      - {name: glad, text: Glad}
      - {name: sad, text: Sad, reversed: true}
      - {name: calm, text: Calm}
      - {name: fresh, text: Fresh, line: {low: Not, high: Very}, reversed: true}
      - {name: more, text: More?, free_text: true}
    subscales: {cheer: [glad, sad, calm]}
    score: sum
phases: [{name: ride, for: 4s}]
conditions: [{name: plain, game: false}]
`

// answer fills in the next questionnaire of an occasion from JSON, as a tablet does, and finishes it.
func (l *lab) answer(o study.Occasion, answers string) {
	secret := must(l.Link(l.code, o))
	sent := study.Answers{Form: must(l.PaperFor(secret)).Form.Name, Finishes: true}
	must(0, json.Unmarshal([]byte(answers), &sent.Answers))
	must(0, l.TakeAnswers(secret, sent))
}

func (l *lab) expectOpen(want string) {
	l.t.Helper()
	if got := fmt.Sprint(l.OpenOccasions(must(l.Find(l.code)))); got != want {
		l.t.Errorf("%s are open, and not %s", got, want)
	}
}

func TestQuestionnairesOpenInTurnAndAreScored(t *testing.T) {
	t.Parallel()
	l := newLab(t, withMood)
	l.expectOpen("[before visit 1]")
	l.expectRefusal(l.Objection(must(l.Find("P1")), 1), "has not finished the questionnaire mood")
	l.expectRefusal(errorOf(l.Link("P1", study.Occasion{Moment: study.After, Visit: 2})), "no questionnaire to answer after visit 2")
	l.answer(study.Occasion{Moment: study.Before, Visit: 1}, `{"glad": {"value": 3}, "sad": {"value": 1}, "calm": {"value": 0}, "fresh": {"value": 30}, "more": {"text": "=1+1\n<b>\"é\""}}`)
	l.visit(idly)
	l.expectOpen("[]")
	l.visit(idly)
	l.answer(study.Occasion{Moment: study.After, Visit: 2}, `{"glad": {"value": 3}, "sad": {"value": 3}}`)
	must(l.Mark("P1", study.DroppedOut, 0, ""))
	l.expectOpen("[at exit]")
	l.answer(study.Occasion{Moment: study.AtExit}, `{"glad": {"value": 3}}`)

	if got := l.cells("scores", "", "moment", "scale", "answered", "score"); got != "before cheer 3 5 | before fresh 1 70 | after cheer 2 4.5 | after fresh 0 | exit cheer 1 | exit fresh 0" {
		t.Error(got)
	}
	if got := l.cells("responses", "before", "value", "scored", "label", "text"); got != "3 3 Always | 1 2 Seldom | 0 0 Never | 30 70 | '=1+1\n<b>\"é\"" {
		t.Error(got)
	}
	if got := l.cells("outcomes", "mood:cheer", "week", "value"); got != "0 5 | 2 4.5" || strings.Contains(l.exported("report.html"), "<b>") {
		t.Errorf("%s, or the report has the participant's markup", got)
	}

	l.edit(strings.Replace(withMood, "Sad, reversed: true", "Sad", 1))
	if got := l.cells("scores", "cheer", "questionnaire", "score"); got != "mood 4 | mood 9 | mood" {
		t.Errorf("with the scoring put right: %s", got)
	}
}

func TestABaselineOutlastsAMissedFirstVisit(t *testing.T) {
	t.Parallel()
	l := newLab(t, withMood)
	must(l.Mark("P1", study.Missed, 0, ""))
	l.expectOpen("[before visit 1]")
	l.expectRefusal(l.Objection(must(l.Find("P1")), 2), "which comes before visit 1")
}

func TestMarkingAVisitMissedNamesTheTestsThatGoWithIt(t *testing.T) {
	t.Parallel()
	l := newLab(t, strings.Replace(withMood, "phases: [", "phases: [{name: fitness test, for: 4s, visits: [first, last]}, ", 1))
	for i, losesTest := range []bool{true, false, true} {
		if said := must(l.Mark("P1", study.Missed, 0, "")); strings.Contains(said, "lacks: fitness test.") != losesTest {
			t.Errorf("of visit %d it says %q", i+1, said)
		}
	}
}

func TestARewordedQuestionnaireIsAnAmendmentAndIsNeverPooled(t *testing.T) {
	t.Parallel()
	l := newLab(t, withMood)
	const all = `{"glad": {"value": 3}, "sad": {"value": 1}, "calm": {"value": 0}}`
	l.answer(study.Occasion{Moment: study.Before, Visit: 1}, all)
	l.visit(idly)
	l.edit(strings.Replace(withMood, "Never, Seldom", "Never, Rarely", 1))
	_, _, err := l.ready()
	l.expectRefusal(err, "questionnaire mood was wording")
	l.amendment = "Clearer"
	l.visit(idly)
	l.answer(study.Occasion{Moment: study.After, Visit: 2}, all)
	if got := l.cells("responses", ",sad,", "questionnaire", "label"); got != "mood Seldom | mood.2 Rarely" {
		t.Error(got)
	}
	l.expectInReport("the same wording of “mood”", "Questionnaire: mood.2")
}

func TestALinkTakesOnlyWhatFitsAndNothingAfterTheFinish(t *testing.T) {
	t.Parallel()
	l := newLab(t, withMood)
	secret := must(l.Link("P1", study.Occasion{Moment: study.Before, Visit: 1}))
	if shown := string(must(json.Marshal(must(l.PaperFor(secret))))); strings.Contains(shown, "reversed") || strings.Contains(shown, "cheer") || strings.Contains(shown, "plain") {
		t.Errorf("the participant is told %s", shown)
	}
	send := func(item string, given form.Answer, finishes bool) error {
		return l.TakeAnswers(secret, study.Answers{Form: "mood", Answers: map[string]form.Answer{item: given}, Finishes: finishes})
	}
	for item, given := range map[string]form.Answer{
		"glad": {Value: new(4)}, "sad": {Text: "very"}, "fresh": {Value: new(101)}, "more": {Text: strings.Repeat("é", 2001)}, "other": {Value: new(1)},
	} {
		if err := send(item, given, true); !errors.Is(err, study.ErrUnfit) {
			t.Errorf("%s: %v", item, err)
		}
	}
	must(0, send("glad", form.Answer{Value: new(1)}, false))
	l.visit(idly) // an answer that a lost connection held back still arrives
	must(0, send("sad", form.Answer{Value: new(2)}, true))
	must(0, send("sad", form.Answer{Value: new(0)}, true))
	if got, paper := l.cells("responses", "tablet", "item", "value"), must(l.PaperFor(secret)); got != "glad 1 | sad 2" || paper.Form != nil || len(paper.Answers) > 0 {
		t.Errorf("%s, and the page then has %+v", got, paper)
	}
	must(l.Withdraw("P1"))
	if err := send("glad", form.Answer{}, false); !errors.Is(err, study.ErrNoSuchLink) {
		t.Errorf("after a withdrawal: %v", err)
	}
}

func TestAQuestionnaireIsAnsweredWithThePadAcrossAnInterruption(t *testing.T) {
	t.Parallel()
	l := newLab(t, strings.NewReplacer("at_exit: true", "answer_with: pad", "2-last", "first", "      - {name: more, text: More?, free_text: true}\n", "").Replace(withMood))
	pressing := func(controls ...hw.Control) func(int64, *play.View) {
		return func(_ int64, s *play.View) {
			if s.Host.Question == nil {
				return
			}
			if !s.Demand.Release {
				t.Errorf("the load is on during %q", s.Host.Question.Text)
			}
			l.press = l.press.With(controls[0])
			controls = controls[1:]
		}
	}
	first, _ := l.visit(pressing(hw.Action, hw.Next, hw.Next, hw.Action, hw.Quit))
	second, _ := l.visit(pressing(
		hw.Cancel, hw.Previous, hw.Action, hw.Next, hw.Next, hw.Action, // before the ride, from the second item on
		hw.Next, hw.Action, hw.Next, hw.Action, hw.Cancel, hw.Cancel,
	))
	got := l.cells("responses", ",pad", "moment", "item", "value", "finished")
	if first != study.Interrupted || second != study.Complete || got != "before glad 2 true | before calm 1 true | before fresh 55 true | after glad 1 true | after sad 1 true" {
		t.Errorf("%s, then %s, with %s", first, second, got)
	}
	if got := l.cells("means", "cadence", "phase"); got != "ride" || strings.Contains(l.exported("report.html"), "no longer has") {
		t.Errorf("the phases with means are %s", got)
	}
}

package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pedalvale/internal/mode/study"
	"pedalvale/internal/records/report"
)

type studyPlanCommand struct {
	studyArgument
	unblindFlag
	JSON bool `help:"Print it as JSON."`
}

type unblindFlag struct {
	Unblind bool `help:"Show the conditions of a blind study. The report says when this was first done."`
}

// allow refuses to show people's conditions in a blind study, unless that is asked for.
func (f unblindFlag) allow(r study.Roster, shown []study.Attendance) error {
	switch {
	case len(shown) == 0 || !r.HidesConditionOf(&shown[0]):
		return nil
	case !f.Unblind:
		return study.ErrBlind
	}
	return r.Unblind()
}

// slot is a row of the plan. Participant is left out while no one has it, and Conditions while they are yet to be drawn.
type slot struct {
	Slot        int      `json:"slot"`
	Participant string   `json:"participant,omitempty"`
	Conditions  []string `json:"conditions,omitempty"`
}

type studyPlan []slot

func (c *studyPlanCommand) Run(g *globals) error {
	return c.withRoster(g, func(r study.Roster) error {
		plan := make(studyPlan, r.Size)
		for i := range plan {
			plan[i].Slot = i + 1
			if r.Allocation == nil {
				plan[i].Conditions = r.Order(i + 1)
			}
			if len(r.Codes) > 0 {
				plan[i].Participant = r.Codes[i]
			}
		}
		people, _, err := r.Attendances()
		if err == nil {
			err = c.allow(r, people)
		}
		if err != nil {
			return err
		}
		for _, a := range people {
			if a.Slot <= len(plan) {
				plan[a.Slot-1] = slot{a.Slot, a.Code, a.Conditions}
			}
		}
		return printResult(c.JSON, plan)
	})
}

func (p studyPlan) String() string {
	rows := [][]any{{"Slot", "Participant", "Conditions"}}
	for _, s := range p {
		rows = append(rows, []any{s.Slot, cmp.Or(s.Participant, "-"), cmp.Or(study.DescribeOrder(s.Conditions), "drawn at enrolment")})
	}
	return table(rows)
}

type studyStatusCommand struct {
	studyArgument
	JSON bool `help:"Print it as JSON."`
}

type studyStatus struct{ study.Overview }

func (c *studyStatusCommand) Run(g *globals) error {
	return c.withRoster(g, func(r study.Roster) error {
		overview, err := r.Overview()
		if err != nil {
			return err
		}
		return printResult(c.JSON, studyStatus{overview})
	})
}

func (s studyStatus) head() string {
	if s.Rehearsal {
		return fmt.Sprintf("%s: 0 of %d enrolled, %d withdrawn. These are rehearsals, which take no one's slot or visit:", s.Study, s.Planned, s.Withdrawn)
	}
	head := fmt.Sprintf("%s: %d of %d enrolled, %d withdrawn", s.Study, len(s.Participants), s.Planned, s.Withdrawn)
	if s.Rehearsed > 0 {
		head += "; " + report.Count(s.Rehearsed, "rehearsed visit") + " left out"
	}
	return head
}

func (s studyStatus) String() string {
	const mostSpelledOut = 6
	switch {
	case len(s.Participants) == 0:
		return s.head()
	case s.Schedule != "" || len(s.Participants[0].Visits) > mostSpelledOut:
		return s.head() + "\n\n" + s.calendar()
	}
	var rows [][]any
	for _, p := range s.Participants {
		row := []any{p.Participant}
		for _, v := range p.Visits {
			row = append(row, describeVisit(v))
		}
		if p.State == study.DroppedOut {
			row = append(row, "dropped out")
		}
		if len(p.Questionnaires) > 0 {
			row = append(row, "questionnaires "+openQuestionnaires(p))
		}
		rows = append(rows, row)
	}
	return s.head() + "\n\n" + table(rows)
}

func describeVisit(v study.VisitOverview) string {
	cell := cmp.Or(v.Condition, fmt.Sprint("visit ", v.Visit)) + ": " + strings.ReplaceAll(v.Outcome, "_", " ")
	if v.Outcome == study.Interrupted || v.Outcome == study.Stopped {
		cell += " at " + clock(v.Done)
	}
	return cell
}

func openQuestionnaires(p study.ParticipantOverview) string {
	var occasions []string
	for _, o := range p.Questionnaires {
		occasions = append(occasions, o.String())
	}
	return strings.Join(occasions, ", ")
}

var visitLetters = map[string]string{study.Complete: "#", study.Stopped: "S", study.Interrupted: "I", study.Abandoned: "A", study.Missed: "M", study.NotBegun: "."}

// calendar has a letter for each visit, with a space between weeks.
func (s studyStatus) calendar() string {
	rows := [][]any{{"Participant", "State", "Visits", "Next", "Questionnaires", "Conditions"}}
	for _, p := range s.Participants {
		var letters strings.Builder
		var conditions []string
		for i, v := range p.Visits {
			conditions = append(conditions, v.Condition)
			if s.FreeChoice && v.Outcome == study.NotBegun {
				continue
			}
			if i > 0 && v.Week != p.Visits[i-1].Week {
				letters.WriteString(" ")
			}
			letters.WriteString(visitLetters[v.Outcome])
		}
		rows = append(rows, []any{
			p.Participant, strings.ReplaceAll(p.State, "_", " "), cmp.Or(letters.String(), "-"), cmp.Or(p.Summary, "-"),
			cmp.Or(openQuestionnaires(p), "-"), cmp.Or(strings.Join(slices.Compact(conditions), " > "), "hidden"),
		})
	}
	return table(rows) + "\n\n# complete, S stopped, I interrupted, A abandoned, M missed, . not begun"
}

package main

import (
	"cmp"
	"fmt"
	"strings"

	"pedalvale/internal/mode/study"
	"pedalvale/internal/records/report"
)

type studyPlanCommand struct {
	studyArgument
	JSON bool `help:"Print it as JSON."`
}

type studyStatusCommand studyPlanCommand

// slot is a row of the plan. Participant is left out while no one has it.
type slot struct {
	Slot        int      `json:"slot"`
	Participant string   `json:"participant,omitempty"`
	Conditions  []string `json:"conditions"`
}

type studyPlan []slot

func (c *studyPlanCommand) Run(g *globals) error {
	return c.withRoster(g, func(r study.Roster) error {
		plan := make(studyPlan, r.Size)
		for i := range plan {
			if plan[i] = (slot{Slot: i + 1, Conditions: r.Order(i + 1)}); len(r.Codes) > 0 {
				plan[i].Participant = r.Codes[i]
			}
		}
		people, _, err := r.Attendances()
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
		rows = append(rows, []any{s.Slot, cmp.Or(s.Participant, "-"), strings.Join(s.Conditions, " > ")})
	}
	return table(rows)
}

type visitStatus struct {
	Visit     int     `json:"visit"`
	Condition string  `json:"condition"`
	Outcome   string  `json:"outcome"`
	Done      float64 `json:"done_s"`
}

type participantStatus struct {
	Participant string        `json:"participant"`
	Slot        int           `json:"slot"`
	Next        int           `json:"next_visit,omitempty"`
	Visits      []visitStatus `json:"visits"`
}

// studyStatus lists people, or else the rehearsals while there are none, as an export does.
type studyStatus struct {
	Study        string              `json:"study"`
	Planned      int                 `json:"planned"`
	Withdrawn    int                 `json:"withdrawn"`
	Rehearsal    bool                `json:"rehearsal"`
	Rehearsed    int                 `json:"rehearsed_visits"`
	Participants []participantStatus `json:"participants"`
}

func (c *studyStatusCommand) Run(g *globals) error {
	return c.withRoster(g, func(r study.Roster) error {
		listed, rehearsals, err := r.Attendances()
		if err != nil {
			return err
		}
		record, err := r.Data.Study(r.Name)
		if err != nil {
			return err
		}
		status := studyStatus{Study: r.Name, Planned: r.Size, Withdrawn: record.Withdrawn, Rehearsed: study.Begun(rehearsals), Participants: []participantStatus{}}
		if len(listed) == 0 {
			withdrawn, err := r.WithdrawnRehearsals()
			if err != nil {
				return err
			}
			listed = rehearsals
			status.Rehearsal = len(rehearsals) > 0
			status.Withdrawn += withdrawn
		}
		for _, a := range listed {
			p := participantStatus{Participant: a.Code, Slot: a.Place(), Next: a.Next(false)}
			for i, v := range a.Visits {
				p.Visits = append(p.Visits, visitStatus{i + 1, a.Conditions[i], cmp.Or(v.Outcome, "not_begun"), v.Done()})
			}
			status.Participants = append(status.Participants, p)
		}
		return printResult(c.JSON, status)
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
	head := s.head()
	if len(s.Participants) == 0 {
		return head
	}
	var rows [][]any
	for _, p := range s.Participants {
		row := []any{p.Participant}
		for _, v := range p.Visits {
			cell := v.Condition + ": " + strings.ReplaceAll(v.Outcome, "_", " ")
			if v.Outcome == study.Interrupted || v.Outcome == study.Stopped {
				cell += " at " + clock(v.Done)
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	return head + "\n\n" + table(rows)
}

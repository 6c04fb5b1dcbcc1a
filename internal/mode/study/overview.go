package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Overview is who has done what. It lists people, or else the rehearsals while there are none, as an export does.
type Overview struct {
	Study     string `json:"study"`
	Planned   int    `json:"planned"`
	Withdrawn int    `json:"withdrawn"`
	Rehearsal bool   `json:"rehearsal"`
	Rehearsed int    `json:"rehearsed_visits"`
	// Schedule is in words, and is left out if there is none.
	Schedule   string `json:"schedule,omitempty"`
	FreeChoice bool   `json:"free_choice,omitempty"`
	// Strata are the factors of the allocation, with their levels.
	Strata       map[string][]string   `json:"strata,omitempty"`
	Participants []ParticipantOverview `json:"participants"`
}

// ParticipantOverview is a row of an [Overview].
type ParticipantOverview struct {
	Participant string `json:"participant"`
	Slot        int    `json:"slot"`
	Standing
	// Summary says in words which visit is next and when, or why they dropped out.
	Summary string            `json:"summary,omitempty"`
	Strata  map[string]string `json:"strata,omitempty"`
	// Questionnaires are the occasions on which they have some to answer now. CanUndo is about their last mark.
	Questionnaires []Occasion      `json:"questionnaires,omitempty"`
	CanUndo        bool            `json:"can_undo,omitempty"`
	Visits         []VisitOverview `json:"visits"`
}

// VisitOverview has no condition in a blind study.
type VisitOverview struct {
	Visit     int     `json:"visit"`
	Condition string  `json:"condition,omitempty"`
	Outcome   string  `json:"outcome"`
	Done      float64 `json:"done_s"`
	Week      int     `json:"week,omitempty"`
	Reason    string  `json:"reason,omitempty"`
}

// NotBegun is the outcome of a visit that has none yet.
const NotBegun = "not_begun"

// Overview goes by the roster's clock.
func (r Roster) Overview() (Overview, error) {
	listed, rehearsals, err := r.Attendances()
	if err != nil {
		return Overview{}, err
	}
	record, err := r.Data.Study(r.Name)
	if err != nil {
		return Overview{}, err
	}
	o := Overview{
		Study: r.Name, Planned: r.Size, Withdrawn: record.Withdrawn, Rehearsed: Begun(rehearsals), FreeChoice: r.Schedule.IsFree(),
		Participants: []ParticipantOverview{},
	}
	if r.Schedule != nil {
		o.Schedule = r.Schedule.String()
	}
	if r.Allocation != nil {
		o.Strata = r.Allocation.Strata
	}
	if len(listed) == 0 {
		withdrawn, err := r.withdrawnRehearsals()
		if err != nil {
			return o, err
		}
		listed = rehearsals
		o.Rehearsal = len(rehearsals) > 0
		o.Withdrawn += withdrawn
	}
	for i := range listed {
		o.Participants = append(o.Participants, r.overviewOf(&listed[i]))
	}
	return o, nil
}

func (r Roster) overviewOf(a *Attendance) ParticipantOverview {
	_, stands := a.lastMark()
	p := ParticipantOverview{
		Participant: a.Code, Slot: a.Place(), Standing: r.StandingOf(a), Strata: a.enrolment.Strata,
		Questionnaires: r.OpenOccasions(a), CanUndo: stands == nil,
	}
	p.Summary = p.String()
	if left := a.dropout(); left != nil {
		p.Summary = left.Reason
	}
	for i, v := range a.Visits {
		visit := VisitOverview{Visit: i + 1, Outcome: cmp.Or(v.Outcome, NotBegun), Done: v.Done(), Reason: v.Reason}
		if !r.HidesConditionOf(a) {
			visit.Condition = a.Conditions[i]
		}
		if r.Schedule != nil {
			visit.Week = r.weekOf(a, i+1)
		}
		p.Visits = append(p.Visits, visit)
	}
	return p
}

// HidesConditionOf is false for a rehearsal, whose draw says nothing of anyone's.
func (r Roster) HidesConditionOf(a *Attendance) bool { return r.IsBlind() && !a.Rehearsal }

// Enrolment is what the experimenter is told of a newcomer. It has no conditions in a blind study.
type Enrolment struct {
	Participant string   `json:"participant"`
	Slot        int      `json:"slot"`
	Conditions  []string `json:"conditions,omitempty"`
	Start       Day      `json:"start"`
}

// EnrolmentOf is for someone whom [Roster.Enrol] has returned.
func (r Roster) EnrolmentOf(a *Attendance) Enrolment {
	e := Enrolment{Participant: a.Code, Slot: a.Slot, Start: a.enrolment.Start}
	if !r.HidesConditionOf(a) {
		e.Conditions = a.Conditions
	}
	return e
}

func (e Enrolment) String() string {
	return fmt.Sprintf("%s is enrolled in slot %d, from %v: %s", e.Participant, e.Slot, e.Start, cmp.Or(DescribeOrder(e.Conditions), "their condition is hidden"))
}

// DescribeOrder gives each visit's condition as "a > b", or as "a × 9 > b × 9" if there are many.
func DescribeOrder(conditions []string) string {
	const mostSpelledOut = 6
	if len(conditions) <= mostSpelledOut {
		return strings.Join(conditions, " > ")
	}
	runs := slices.Compact(slices.Clone(conditions))
	repeats := len(conditions) / len(runs)
	for i := range runs {
		if repeats > 1 {
			runs[i] += fmt.Sprint(" × ", repeats)
		}
	}
	return strings.Join(runs, " > ")
}

package study

import (
	"slices"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/store"
)

// findings are all that an export is written from.
type findings struct {
	*design.Study
	streams
	roster       Roster
	forms        formBook
	bundle       *bundle
	observations []observation
	history      *history
	everyone     []participantFigures
	// parts are everyone's, oldest first.
	parts []*part
	// ofRehearsals means that no person is enrolled. Otherwise leftOut has the rehearsals.
	ofRehearsals bool
	leftOut      []Attendance
	withdrawn    int
}

// findings leaves out one participant, if a code is given. The record counts them as withdrawn already.
func (r Roster) findings(without string, record store.StudyRecord) (*findings, error) {
	people, rehearsals, err := r.Attendances()
	if err != nil {
		return nil, err
	}
	withdraws := func(a Attendance) bool { return a.Code == without }
	f := &findings{Study: r.Study, roster: r, withdrawn: record.Withdrawn}
	if len(people) == 0 {
		rehearsed, err := r.withdrawnRehearsals()
		if err != nil {
			return nil, err
		}
		f.withdrawn += rehearsed
	} else if without != "" && !slices.ContainsFunc(people, withdraws) {
		f.withdrawn-- // it is a rehearsal that goes
	}
	// A withdrawal writes an export again unasked, which must show no condition that is still hidden.
	isHidden := func(a Attendance) bool { return without != "" && r.IsBlind() && a.unblinded().IsZero() }
	included := slices.DeleteFunc(slices.DeleteFunc(people, withdraws), isHidden)
	f.leftOut = slices.DeleteFunc(rehearsals, withdraws)
	if len(included) == 0 && len(f.leftOut) > 0 {
		included = f.leftOut
		f.leftOut = nil
		f.ofRehearsals = true
	}
	f.parts = partsInOrder(included)
	f.history = r.historyOf(f.parts)
	f.data = r.Data
	if f.codebook, err = r.codebookOf(f.parts); err != nil {
		return nil, err
	}
	f.forms = r.formBookOf(included)
	for _, a := range included {
		a.sheets = slices.DeleteFunc(a.sheets, func(s *sheet) bool { return !s.hasAnswers() })
		figures, err := f.figuresOf(a)
		if err != nil {
			return nil, err
		}
		f.everyone = append(f.everyone, figures)
	}
	f.observations = f.observe()
	f.bundle = f.bundleOf()
	return f, nil
}

// unitOf returns the place in everyone under which a participant's values count. Partners share their
// conditions and shape each other's rides, so an interval that took them for strangers would be too narrow.
func (f *findings) unitOf(who int) int {
	if f.Pairs && who > 0 && f.roster.pairOf(&f.everyone[who].Attendance) == f.roster.pairOf(&f.everyone[who-1].Attendance) {
		return who - 1
	}
	return who
}

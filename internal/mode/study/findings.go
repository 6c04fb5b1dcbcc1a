package study

import (
	"slices"

	"pedalvale/internal/records/store"
)

// findings are all that an export is written from.
type findings struct {
	*Study
	streams
	history  *history
	everyone []participantFigures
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
	f := &findings{Study: r.Study, withdrawn: record.Withdrawn}
	if len(people) == 0 {
		rehearsed, err := r.WithdrawnRehearsals()
		if err != nil {
			return nil, err
		}
		f.withdrawn += rehearsed
	} else if without != "" && !slices.ContainsFunc(people, withdraws) {
		f.withdrawn-- // it is a rehearsal that goes
	}
	included := slices.DeleteFunc(people, withdraws)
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
	for _, a := range included {
		figures, err := f.figuresOf(a)
		if err != nil {
			return nil, err
		}
		f.everyone = append(f.everyone, figures)
	}
	return f, nil
}

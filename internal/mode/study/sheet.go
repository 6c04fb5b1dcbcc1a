package study

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/mode/study/form"
	"pedalvale/internal/records/store"
)

// The moments at which a questionnaire is asked.
const (
	Before = "before"
	After  = "after"
	AtExit = "exit"
)

// Occasion is before or after a visit, or else a participant's exit from the study.
type Occasion struct {
	Moment string `json:"moment"`
	Visit  int    `json:"visit,omitempty"`
}

func (o Occasion) String() string {
	if o.Moment == AtExit {
		return "at exit"
	}
	return fmt.Sprintf("%s visit %d", o.Moment, o.Visit)
}

func (o Occasion) asks(q *design.Questionnaire) bool {
	switch o.Moment {
	case Before:
		return q.Before.Has(o.Visit)
	case After:
		return q.After.Has(o.Visit)
	}
	return q.AtExit
}

// sheet is one participant's copy of a questionnaire, for one occasion. It is stored from when it is first shown.
type sheet struct {
	Occasion  Occasion `json:"occasion"`
	form.Form `json:"form"`

	// questionnaire is the study file's, or nil if that no longer has it.
	questionnaire *design.Questionnaire
	responses     map[string]response
	finished      time.Time
}

// What an answer was given with.
const (
	byTablet = "tablet"
	byPad    = "pad"
	byBot    = "bot"
)

// response is the last answer to an item of a sheet.
type response struct {
	Sheet string `json:"sheet"`
	Item  string `json:"item"`
	form.Answer
	Device string `json:"device"`

	made time.Time
}

func (s *sheet) id() string {
	return fmt.Sprintf("%s/%d/%s", s.Occasion.Moment, s.Occasion.Visit, s.Name)
}

func (s *sheet) isFinished() bool { return !s.finished.IsZero() }

func (s *sheet) answerTo(item string) form.Answer { return s.responses[item].Answer }

func (s *sheet) hasAnswers() bool {
	return slices.ContainsFunc(s.Items, func(item form.Item) bool { return !s.responses[item.Name].IsEmpty() })
}

func (s *sheet) lastAnswered() (last time.Time) {
	for _, given := range s.responses {
		if given.made.After(last) {
			last = given.made
		}
	}
	return last
}

// sheet returns nil unless one has been stored.
func (a *Attendance) sheet(id string) *sheet {
	i := slices.IndexFunc(a.sheets, func(s *sheet) bool { return s.id() == id })
	if i < 0 {
		return nil
	}
	return a.sheets[i]
}

// sheetsFor returns those of an occasion in the file's order, whether stored or blank.
func (r Roster) sheetsFor(a *Attendance, o Occasion) (sheets []*sheet) {
	for _, name := range r.QuestionnaireOrder {
		q := r.Questionnaires[name]
		if !o.asks(q) {
			continue
		}
		each := &sheet{Occasion: o, Form: q.Form}
		if stored := a.sheet(each.id()); stored != nil {
			each = stored
		}
		each.questionnaire = q
		sheets = append(sheets, each)
	}
	return sheets
}

// unfinished is sheetsFor without those that are done.
func (r Roster) unfinished(a *Attendance, o Occasion) []*sheet {
	return slices.DeleteFunc(r.sheetsFor(a, o), (*sheet).isFinished)
}

// OpenOccasions are those on which a participant has a questionnaire to answer now, in order.
// One before a visit opens once that is due. One after a visit stays open until the next has begun.
func (r Roster) OpenOccasions(a *Attendance) []Occasion {
	var all []Occasion
	standing := r.StandingOf(a)
	for i, v := range slices.Backward(a.Visits) {
		if v.gotUnderWay() {
			if v.Outcome != Interrupted || standing.hasLeft() {
				all = append(all, Occasion{After, i + 1})
			}
			break
		}
	}
	switch {
	case standing.hasLeft():
		all = append(all, Occasion{Moment: AtExit})
	case a.Visits[standing.Next-1].gotUnderWay():
	case standing.State != Waiting || !a.hasRidden():
		all = append(all, a.occasionsBefore(standing.Next)...)
	}
	return slices.DeleteFunc(all, func(o Occasion) bool { return len(r.unfinished(a, o)) == 0 })
}

// occasionsBefore has the baseline too for someone who has missed every visit so far.
func (a *Attendance) occasionsBefore(visit int) []Occasion {
	if visit > 1 && !a.hasRidden() {
		return []Occasion{{Before, 1}, {Before, visit}}
	}
	return []Occasion{{Before, visit}}
}

// handOut stores a sheet that is about to be shown, and returns it as it is stored.
func (r Roster) handOut(a *Attendance, s *sheet) (*sheet, error) {
	if a.sheet(s.id()) == nil {
		if err := a.put(r.newEntry(a.Rehearsal, sheetEntry, s.id(), s)); err != nil {
			return nil, err
		}
	}
	return a.sheet(s.id()), nil
}

// ErrUnfit marks an answer that could never be stored, so that there is no use in sending it again.
var ErrUnfit = errors.New("the answer does not fit")

// respond stores some answers to a sheet that has been handed out, by their items' names, and perhaps that it is finished.
// A finished sheet takes no more, and says nothing of it, since a page may send the same thing twice.
func (r Roster) respond(a *Attendance, s *sheet, given map[string]form.Answer, device string, finishes bool) error {
	if s.isFinished() {
		return nil
	}
	var entries []store.Entry
	for name, answer := range given {
		item := s.Item(name)
		if item == nil {
			return fmt.Errorf("%w: there is no item %.40q", ErrUnfit, name)
		}
		if err := item.Check(answer); err != nil {
			return fmt.Errorf("%w: %w", ErrUnfit, err)
		}
		entries = append(entries, r.newEntry(a.Rehearsal, responseEntry, s.id()+"/"+name, response{Sheet: s.id(), Item: name, Answer: answer, Device: device}))
	}
	if finishes {
		entries = append(entries, r.newEntry(a.Rehearsal, finishEntry, s.id(), struct{}{}))
	}
	return a.put(entries...)
}

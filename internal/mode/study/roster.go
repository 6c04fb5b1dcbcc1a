package study

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/store"
)

// Roster is a study with its data.
type Roster struct {
	*design.Study
	Data *store.Store
	// Dir is the data folder.
	Dir string
	// Build names the program, for an export.
	Build string
	// Now is the clock of the calendar. Nil is the computer's.
	Now func() time.Time
	// Draw gives the chance, from 0 to 1, by which a person is allocated. Nil is one that no one can foresee.
	Draw func() float64
}

func (r Roster) now() time.Time {
	if r.Now != nil {
		return r.Now()
	}
	return time.Now()
}

// Attendances returns the people who are enrolled and the codes that have rehearsed, each by slot. A code can be in both.
func (r Roster) Attendances() (people, rehearsals []Attendance, err error) {
	enrolled, err := r.Data.Participants(r.Name)
	if err != nil {
		return nil, nil, err
	}
	for _, p := range enrolled {
		person, rehearsal, err := r.attendancesOf(p)
		if err != nil {
			return nil, nil, err
		}
		if person != nil {
			people = append(people, *person)
		}
		if person == nil || slices.ContainsFunc(rehearsal.stored, (*part).isRehearsal) {
			rehearsals = append(rehearsals, *rehearsal)
		}
	}
	slices.SortStableFunc(rehearsals, func(a, b Attendance) int { return a.Place() - b.Place() })
	return people, rehearsals, nil
}

// Everyone returns the people who are enrolled or, while there are none, the rehearsals.
func (r Roster) Everyone() ([]Attendance, error) {
	people, rehearsals, err := r.Attendances()
	if len(people) == 0 {
		return rehearsals, err
	}
	return people, err
}

// attendancesOf returns both sides of a code. The person is nil if it has only rehearsed.
func (r Roster) attendancesOf(p store.Participant) (person, rehearsal *Attendance, err error) {
	stored, errParts := r.partsOf(p)
	entries, errEntries := p.Entries()
	if err := errors.Join(errParts, errEntries); err != nil {
		return nil, nil, err
	}
	person = attendance(p, stored, false)
	rehearsal = attendance(p, stored, true)
	for _, e := range entries {
		side := person
		if e.Rehearsal {
			side = rehearsal
		}
		if err := side.take(e); err != nil {
			return nil, nil, err
		}
	}
	// The rides count too, since a rehearsal that an earlier release stored has a slot as a person does.
	byPerson := func(p *part) bool { return !p.isRehearsal() }
	rehearsal.sharesCode = p.Slot > 0 && (len(stored) == 0 || len(person.entries) > 0 || slices.ContainsFunc(stored, byPerson))
	if !rehearsal.sharesCode {
		person = nil
	}
	return person, rehearsal, nil
}

func (r Roster) partsOf(p store.Participant) (parts []*part, err error) {
	rides, err := p.Rides(0)
	if err != nil {
		return nil, err
	}
	for _, ride := range rides {
		began, errBegan := lastNoteOf[beginning](r.Data, ride, beginnings)
		if began.Format > notesFormat {
			return nil, fmt.Errorf("a visit of %s has format %d and this version reads up to %d; use a newer Pedalvale", p.Code, began.Format, notesFormat)
		}
		ended, errEnded := lastNoteOf[ending](r.Data, ride, endings)
		reached, errReached := lastNoteOf[moment](r.Data, ride, derived)
		if err := errors.Join(errBegan, errEnded, errReached); err != nil {
			return nil, err
		}
		if began.Visit >= 1 {
			parts = append(parts, &part{beginning: began, code: p.Code, ride: ride, outcome: cmp.Or(ended.Outcome, Interrupted), reached: reached})
		}
	}
	return parts, nil
}

// Find returns the person with a code, or else the code's rehearsals, or nil.
func (r Roster) Find(code string) (*Attendance, error) {
	person, rehearsal, err := r.findBoth(code)
	return cmp.Or(person, rehearsal), err
}

func (r Roster) findBoth(code string) (person, rehearsal *Attendance, err error) {
	enrolled, err := r.Data.Participants(r.Name)
	i := slices.IndexFunc(enrolled, func(p store.Participant) bool { return strings.EqualFold(p.Code, code) })
	if err != nil || i < 0 {
		return nil, nil, err
	}
	return r.attendancesOf(enrolled[i])
}

// known is [Roster.Find] for a code that must be there.
func (r Roster) known(code string) (*Attendance, error) {
	a, err := r.Find(code)
	if err == nil && a == nil {
		err = fmt.Errorf("%s has no participant %.40q; `pedalvale study status` lists them", r.Name, code)
	}
	return a, err
}

// occupied returns a participant as they stand while no game can begin a visit of theirs.
func (r Roster) occupied(code string) (a *Attendance, release func(), err error) {
	if a, err = r.known(code); err != nil {
		return nil, nil, err
	}
	if release, err = a.Occupy(); err != nil {
		return nil, nil, err
	}
	if a, err = r.known(code); err != nil {
		release()
	}
	return a, release, err
}

// folder holds a participant's replays.
func (r Roster) folder(code string) string { return store.ReplayFolder(r.Dir, r.Name, code) }

func (r Roster) replayOf(p *part) string { return filepath.Join(r.folder(p.code), p.Replay) }

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

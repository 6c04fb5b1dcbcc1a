package study

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pedalvale/hw/simbike"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

// Roster is a study with its data.
type Roster struct {
	*Study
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

// Attendance is what a participant has done, or else what has been rehearsed under a code. The two never mix.
type Attendance struct {
	store.Participant
	Rehearsal bool
	// Visits has one for each of their Conditions.
	Visits []VisitSoFar

	// stored has all that was ridden under the code, of both kinds, oldest first.
	stored []*part
	// sharesCode means that these rehearsals are under a person's code.
	sharesCode bool
	// entries are only those of this kind, and the rest is what they say.
	entries   []store.Entry
	enrolment enrolment
	marks     []mark
	sheets    []*sheet
}

// VisitSoFar is a visit's parts, which are none if it has not begun.
type VisitSoFar struct {
	parts []*part
	// Outcome is what the visit was marked as, for a Reason. Otherwise it is that of the last part, or empty. A stop before the start does not count.
	Outcome, Reason string
	reached         moment
}

// Done is how far the visit has got, in seconds of its protocol.
func (v VisitSoFar) Done() float64 { return v.reached.InVisit }

func (v VisitSoFar) gotUnderWay() bool { return slices.ContainsFunc(v.parts, (*part).gotUnderWay) }

// began is zero for a visit that has not got under way.
func (v VisitSoFar) began() time.Time {
	if i := slices.IndexFunc(v.parts, (*part).gotUnderWay); i >= 0 {
		return v.parts[i].Anchor
	}
	return time.Time{}
}

// wasResumed passes over false starts.
func (v VisitSoFar) wasResumed() bool {
	return slices.ContainsFunc(v.parts, func(p *part) bool { return p.From >= 1 && p.gotUnderWay() })
}

// part is one run of a visit, which is stored as one ride.
type part struct {
	beginning
	code    string
	ride    store.Ride
	outcome string
	reached moment
	// earlier are the parts of its visit that came before it.
	earlier []*part
	// shaping is empty until the part has been added to a [history].
	shaping
}

// isRehearsal reports whether a bot or a script rode it, or anyone on the built-in bike.
func (p *part) isRehearsal() bool {
	return p.ride.Driver != session.Person || slices.Contains(strings.Split(p.ride.Bike, session.NameJoint), simbike.Name)
}

// gotUnderWay reports whether the protocol's clock ran for a second of it, or to the end.
func (p *part) gotUnderWay() bool { return p.reached.InVisit-p.From >= 1 || p.outcome == Complete }

func (p *part) String() string { return fmt.Sprintf("%s, visit %d", p.code, p.Visit) }

func (v *VisitSoFar) add(p *part) {
	p.earlier = v.parts
	v.parts = append(v.parts, p)
	v.reached = cmp.Or(p.reached, v.reached)
	if p.outcome == Stopped && !p.gotUnderWay() {
		// A pulse that was too high before the start does not use the visit up.
		v.Outcome = cmp.Or(v.Outcome, Interrupted)
		return
	}
	v.Outcome = p.outcome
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

func attendance(p store.Participant, stored []*part, rehearsal bool) *Attendance {
	a := &Attendance{Participant: p, Rehearsal: rehearsal, Visits: make([]VisitSoFar, len(p.Conditions)), stored: stored}
	a.Conditions = slices.Clone(p.Conditions)
	for _, each := range stored {
		if each.isRehearsal() == rehearsal && each.Visit <= len(a.Visits) {
			a.Visits[each.Visit-1].add(each)
			// A code may have rehearsed in another order than its person was then given.
			a.Conditions[each.Visit-1] = each.Condition
		}
	}
	return a
}

func (r Roster) partsOf(p store.Participant) (parts []*part, err error) {
	rides, err := p.Rides(0)
	if err != nil {
		return nil, err
	}
	for _, ride := range rides {
		began, errBegan := decoded[beginning](r.Data.LastNote(ride.ID, beginnings))
		if began.Format > notesFormat {
			return nil, fmt.Errorf("a visit of %s has format %d and this version reads up to %d; use a newer Pedalvale", p.Code, began.Format, notesFormat)
		}
		ended, errEnded := decoded[ending](r.Data.LastNote(ride.ID, endings))
		reached, errReached := decoded[moment](r.Data.LastNote(ride.ID, derived))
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

// Place is their row of the plan, from 1. A rehearsal follows a row and does not take it.
func (a *Attendance) Place() int { return max(a.Slot, -a.Slot) }

// Next returns the visit that is due, from 1, or 0 if none is. One that a stop limit ended is due only if asked for.
func (a *Attendance) Next(resumeStopped bool) int {
	if a.hasDroppedOut() {
		return 0
	}
	for i, v := range a.Visits {
		passed := i+1 < len(a.Visits) && a.Visits[i+1].Outcome != ""
		if v.Outcome == "" || v.Outcome == Interrupted || v.Outcome == Stopped && resumeStopped && !passed {
			return i + 1
		}
	}
	return 0
}

// partsInOrder returns the parts of everyone's visits, oldest first.
func partsInOrder(everyone []Attendance) (parts []*part) {
	for _, a := range everyone {
		for _, v := range a.Visits {
			parts = append(parts, v.parts...)
		}
	}
	slices.SortFunc(parts, func(a, b *part) int { return cmp.Compare(a.ride.ID, b.ride.ID) })
	return parts
}

// folder holds a participant's replays.
func (r Roster) folder(code string) string { return store.ReplayFolder(r.Dir, r.Name, code) }

func (r Roster) replayOf(p *part) string { return filepath.Join(r.folder(p.code), p.Replay) }

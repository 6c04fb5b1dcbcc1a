package study

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"pedalvale/internal/store"
	"pedalvale/yamlfile"
)

// Roster is a study with its data.
type Roster struct {
	*Study
	Data *store.Store
	// Dir is the data folder.
	Dir string
}

// Attendance is what a participant has done.
type Attendance struct {
	store.Participant
	// Visits has one for each of their Conditions.
	Visits []VisitSoFar
}

// VisitSoFar is a visit's parts, which are none if it has not begun.
type VisitSoFar struct {
	parts []part
	// Outcome is that of the last part, or empty.
	Outcome string
	reached moment
}

// Done is how far the visit has got, in seconds of its protocol.
func (v VisitSoFar) Done() float64 { return v.reached.InVisit }

type part struct {
	beginning
	ride    store.Ride
	outcome string
}

// Everyone returns those who are enrolled, by slot.
func (r Roster) Everyone() (all []Attendance, err error) {
	enrolled, err := r.Data.Participants(r.Name)
	for _, p := range enrolled {
		a, unread := r.attendance(p)
		all, err = append(all, a), cmp.Or(err, unread)
	}
	return all, err
}

func (r Roster) attendance(p store.Participant) (Attendance, error) {
	a := Attendance{p, make([]VisitSoFar, len(p.Conditions))}
	rides, err := p.Rides(0)
	for _, ride := range rides {
		began, errBegan := decoded[beginning](r.Data.LastNote(ride.ID, beginnings))
		if began.Format > notesFormat {
			return a, fmt.Errorf("a visit of %s has format %d and this version reads up to %d; use a newer Pedalvale", p.Code, began.Format, notesFormat)
		}
		ended, errEnded := decoded[ending](r.Data.LastNote(ride.ID, endings))
		reached, errReached := decoded[moment](r.Data.LastNote(ride.ID, derived))
		if err = errors.Join(err, errBegan, errEnded, errReached); began.Visit >= 1 && began.Visit <= len(a.Visits) {
			v := &a.Visits[began.Visit-1]
			v.Outcome, v.reached = cmp.Or(ended.Outcome, Interrupted), cmp.Or(reached, v.reached)
			v.parts = append(v.parts, part{began, ride, v.Outcome})
		}
	}
	return a, err
}

// Find returns the participant with a code, or nil.
func (r Roster) Find(code string) (*Attendance, error) {
	enrolled, err := r.Data.Participants(r.Name)
	if i := slices.IndexFunc(enrolled, func(p store.Participant) bool { return strings.EqualFold(p.Code, code) }); i >= 0 {
		a, err := r.attendance(enrolled[i])
		return &a, err
	}
	return nil, err
}

// slotFor returns the slot that a new code would take: its own in the list, or else the first that is free.
func (r Roster) slotFor(code string) (int, error) {
	if err := checkCode(code); err != nil {
		return 0, err
	}
	enrolled, err := r.Data.Participants(r.Name)
	holder := func(slot int) int {
		return slices.IndexFunc(enrolled, func(p store.Participant) bool { return p.Slot == slot })
	}
	slot := r.listedSlot(code)
	switch {
	case err != nil:
		return 0, err
	case len(r.Codes) > 0 && slot == 0:
		return 0, fmt.Errorf("%s has no code %s%s", r.path, code, yamlfile.Suggest(code, r.Codes))
	case slot > 0 && holder(slot) >= 0:
		return 0, fmt.Errorf("slot %d is %s's, though %s now lists %s there; add new codes at the end", slot, enrolled[holder(slot)].Code, r.path, code)
	case slot > 0:
		return slot, nil
	}
	for slot = 1; holder(slot) >= 0; {
		slot++
	}
	if slot > r.Size {
		return 0, fmt.Errorf("all %d slots are taken, and %s is not among them; check the code, or raise participants in %s", r.Size, code, r.path)
	}
	return slot, nil
}

// Enrol gives a code its slot, and fixes its order of conditions for good.
func (r Roster) Enrol(code string) (*Attendance, error) {
	slot, err := r.slotFor(code)
	if err != nil {
		return nil, err
	}
	if len(r.Codes) > 0 {
		code = r.Codes[slot-1] // as the file spells it
	}
	if err := r.Data.Enrol(r.Name, code, slot, r.Order(slot)); err != nil {
		return nil, err
	}
	return r.Find(code)
}

// ForgetIfUnridden frees the slot of someone whose first visit never began, as when a flag was wrong.
func (r Roster) ForgetIfUnridden(a *Attendance) error {
	if rides, err := a.Rides(1); err != nil || len(rides) > 0 {
		return err
	}
	_ = os.Remove(r.folder(a.Code)) // it stays if it holds the replays of visits that a restore took back
	return a.Forget()
}

// Next returns the visit that is due, from 1, or 0 if none is. One that a stop limit ended is due only if asked for.
func (a *Attendance) Next(resumeStopped bool) int {
	for i, v := range a.Visits {
		passed := i+1 < len(a.Visits) && a.Visits[i+1].Outcome != ""
		if v.Outcome == "" || v.Outcome == Interrupted || v.Outcome == Stopped && resumeStopped && !passed {
			return i + 1
		}
	}
	return 0
}

// folder holds a participant's replays.
func (r Roster) folder(code string) string { return store.ReplayFolder(r.Dir, r.Name, code) }

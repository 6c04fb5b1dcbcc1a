package study

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"pedalvale/config"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/store"
)

// Newcomer is what is known of someone as they enrol.
type Newcomer struct {
	Code string
	// Strata has their level of each factor of the allocation. Start is the first day of their calendar, or 0 for today.
	Strata map[string]string
	Start  Day
}

// EnrolAtFirstVisit is [Roster.Enrol] for a study that needs to know nothing first. It is undone if they never ride.
func (r Roster) EnrolAtFirstVisit(code string) (*Attendance, error) {
	if r.Allocation != nil {
		return nil, fmt.Errorf("%.40s is not enrolled; check the code, or run `pedalvale study enrol` first", code)
	}
	return r.enrolPerson(code, nil)
}

// Enrol gives a person a slot, and fixes their order of conditions for good.
// If their code has rehearsed, they get nothing from that: neither its order, nor its figures.
func (r Roster) Enrol(n Newcomer) (*Attendance, error) {
	e, err := r.enrolmentOf(n)
	if err != nil {
		return nil, err
	}
	return r.enrolPerson(n.Code, e.Strata, r.newEntry(false, enrolmentEntry, "", e))
}

func (r Roster) enrolmentOf(n Newcomer) (e enrolment, err error) {
	const furthest = 366
	today := DayOf(r.now())
	e.Start = cmp.Or(n.Start, today)
	if e.Start < today-furthest || e.Start > today+furthest {
		return e, fmt.Errorf("the start, %v, is more than a year from today", e.Start)
	}
	e.Strata, err = r.CheckStrata(n.Strata)
	return e, err
}

func (r Roster) enrolPerson(code string, strata map[string]string, entries ...store.Entry) (*Attendance, error) {
	person, rehearsed, err := r.findBoth(code)
	if err != nil {
		return nil, err
	} else if person != nil {
		return nil, fmt.Errorf("%s is enrolled already", person.Code)
	}
	people, rehearsals, err := r.Attendances()
	if err != nil {
		return nil, err
	}
	slot, err := r.slotFor(code, people)
	if err != nil {
		return nil, err
	}
	if err := vacate(slot, rehearsals); err != nil {
		return nil, err
	}
	order := r.allocate(slot, strata, people, false)
	if rehearsed == nil {
		return r.enrol(code, slot, slot, order, entries...)
	}
	if err := rehearsed.SetProfile(config.Rider{}); err != nil {
		return nil, err
	}
	if err := rehearsed.Reseat(slot, order, entries...); err != nil {
		return nil, err
	}
	rehearsed.Slot = slot
	rehearsed.Conditions = order
	a := attendance(rehearsed.Participant, rehearsed.stored, false)
	for _, e := range entries {
		err = errors.Join(err, a.take(e))
	}
	return a, err
}

// Rehearse returns a code's rehearsals. A new code follows the first row of the plan that no other has rehearsed.
func (r Roster) Rehearse(code string) (*Attendance, error) {
	person, known, err := r.findBoth(code)
	switch {
	case err != nil:
		return nil, err
	case person != nil && r.IsBlind():
		return nil, fmt.Errorf("a rehearsal as %s would show their condition; use a code that no one has", person.Code)
	case known != nil:
		return known, nil
	}
	return r.enrolRehearsal(code, nil)
}

func (r Roster) enrolRehearsal(code string, strata map[string]string, entries ...store.Entry) (*Attendance, error) {
	_, rehearsals, err := r.Attendances()
	if err != nil {
		return nil, err
	}
	placed := rehearsals
	if len(r.Codes) > 0 {
		placed = nil // the list gives the row
	}
	place, err := r.slotFor(code, placed)
	if err != nil {
		return nil, err
	}
	enrolled, err := r.Data.Participants(r.Name)
	if err != nil {
		return nil, err
	}
	return r.enrol(code, rehearsalSlot(place, enrolled), place, r.allocate(place, strata, rehearsals, true), entries...)
}

// enrol stores a new code under a slot. Its place is its row of the plan.
func (r Roster) enrol(code string, slot, place int, order []string, entries ...store.Entry) (*Attendance, error) {
	if len(r.Codes) > 0 {
		code = r.Codes[place-1] // as the file spells it
	}
	if err := r.Data.Enrol(r.Name, code, slot, order, entries...); err != nil {
		return nil, err
	}
	return r.Find(code)
}

// slotFor returns the row that a new code would take beside some others: its own in the list, or else the first that is free.
func (r Roster) slotFor(code string, others []Attendance) (int, error) {
	if err := design.CheckCode(code); err != nil {
		return 0, err
	}
	holder := func(slot int) int {
		return slices.IndexFunc(others, func(a Attendance) bool { return a.Place() == slot })
	}
	slot := r.ListedSlot(code)
	switch {
	case len(r.Codes) > 0 && slot == 0:
		return 0, fmt.Errorf("%s has no code %s%s", r.Path, code, yamlfile.Suggest(code, r.Codes))
	case slot > 0 && holder(slot) >= 0:
		return 0, fmt.Errorf("slot %d is %s's, though %s now lists %s there; add new codes at the end", slot, others[holder(slot)].Code, r.Path, code)
	case slot > 0:
		return slot, nil
	}
	for slot = 1; holder(slot) >= 0; {
		slot++
	}
	if slot > r.Size {
		return 0, fmt.Errorf("all %d slots are taken, and %s is not among them; check the code, or raise participants in %s", r.Size, code, r.Path)
	}
	return slot, nil
}

// vacate moves a code that has only rehearsed out of a person's slot.
func vacate(slot int, rehearsals []Attendance) error {
	var enrolled []store.Participant
	for _, a := range rehearsals {
		enrolled = append(enrolled, a.Participant)
	}
	i := slices.IndexFunc(enrolled, func(p store.Participant) bool { return p.Slot == slot })
	if i < 0 {
		return nil
	}
	// The code may be that of a person whose first visit is just beginning, with nothing stored yet.
	release, err := enrolled[i].Occupy()
	if err != nil {
		return store.ErrSlotTaken
	}
	defer release()
	return enrolled[i].Reseat(rehearsalSlot(slot, enrolled), enrolled[i].Conditions)
}

// rehearsalSlot returns the negative of a row, or else the next below it that is free.
func rehearsalSlot(place int, enrolled []store.Participant) int {
	slot := -place
	for slices.ContainsFunc(enrolled, func(p store.Participant) bool { return p.Slot == slot }) {
		slot--
	}
	return slot
}

// ForgetIfUnridden frees the slot of someone whose first visit never began, as when a flag was wrong. It keeps anyone of whom more is known.
func (r Roster) ForgetIfUnridden(a *Attendance) error {
	if rides, err := a.Rides(1); err != nil || len(rides) > 0 {
		return err
	}
	if entries, err := a.Entries(); err != nil || len(entries) > 0 {
		return err
	}
	_ = os.Remove(r.folder(a.Code)) // it stays if it holds the replays of visits that a restore took back
	return a.Forget()
}

// KeepFigures has a participant ride with some figures, and stores them for later visits.
// A rehearsal under a person's code leaves the person's as they are.
func (a *Attendance) KeepFigures(own config.Rider) error {
	if a.sharesCode {
		a.Profile = &own
		return nil
	}
	return a.SetProfile(own)
}

// rehearsalSuffix makes a name that no study can have.
const rehearsalSuffix = " (rehearsal)"

// countedUnder returns the name under which the store counts their withdrawal from a study, since a rehearsal's is not a person's.
func (a *Attendance) countedUnder(study string) string {
	if a.Rehearsal {
		return study + rehearsalSuffix
	}
	return study
}

// withdrawnRehearsals counts the codes that were withdrawn having only rehearsed. They are shown until a person is enrolled.
func (r Roster) withdrawnRehearsals() (int, error) {
	record, err := r.Data.Study(r.Name + rehearsalSuffix)
	return record.Withdrawn, err
}

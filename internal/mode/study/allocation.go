package study

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"pedalvale/geom"
)

// allocate returns the order of conditions of a newcomer to a slot, given those who came before.
//
// A draw is among the rows of the plan that would keep their stratum within the imbalance. For two groups, that is the
// "big stick" design. Unlike a list of blocks, it needs nothing stored, and a withdrawal is made up for by itself.
func (r Roster) allocate(slot int, strata map[string]string, earlier []Attendance, rehearsal bool) []string {
	if r.Allocation == nil {
		return r.Order(slot)
	}
	taken := make([]int, r.Block())
	for row := range taken {
		order := r.Order(row + 1)
		for _, a := range earlier {
			if maps.Equal(a.enrolment.Strata, strata) && slices.Equal(a.Conditions, order) {
				taken[row]++
			}
		}
	}
	imbalance, chance := r.Allocation.Imbalance, rand.Float64()
	if r.Draw != nil {
		chance = r.Draw()
	}
	if rehearsal { // which should repeat, and try every condition soon
		imbalance = 1
		chance = geom.Chance(r.Seed, slot, 0)
	}
	var open []int
	for row, n := range taken {
		if n < slices.Min(taken)+imbalance {
			open = append(open, row)
		}
	}
	return r.Order(1 + open[int(chance*float64(len(open)))])
}

// ErrBlind refuses to show the conditions.
var ErrBlind = errors.New("this study hides each participant's condition, and this would show them; add --unblind, which the report will mention")

// Unblind notes that the condition of everyone who is enrolled has been shown, unless it had been before.
func (r Roster) Unblind() error {
	people, _, err := r.Attendances()
	for i := range people {
		if a := &people[i]; err == nil && r.IsBlind() && a.unblinded().IsZero() {
			err = a.put(r.newEntry(false, unblindingEntry, "", struct{}{}))
		}
	}
	return err
}

// unblinded is zero if their condition has never been shown.
func (a *Attendance) unblinded() time.Time {
	if e := a.entry(unblindingEntry, ""); e != nil {
		return e.Made
	}
	return time.Time{}
}

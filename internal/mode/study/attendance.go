package study

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"pedalvale/hw/simbike"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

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

func (a *Attendance) hasRidden() bool { return slices.ContainsFunc(a.Visits, VisitSoFar.gotUnderWay) }

// VisitSoFar is a visit's parts, which are none if it has not begun.
type VisitSoFar struct {
	parts []*part
	// Outcome is what the visit was marked as, for a Reason. Otherwise it is that of the last part, or empty. A stop before the start does not count.
	Outcome, Reason string
	reached         moment
}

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

func (v VisitSoFar) reachedStopLimit() bool {
	return slices.ContainsFunc(v.parts, func(p *part) bool { return p.outcome == Stopped && p.gotUnderWay() })
}

// version is that of a visit's condition, such as "2". It is "1+2" for a visit that was resumed after an amendment.
func (v VisitSoFar) version() string {
	var versions []string
	for _, p := range v.parts {
		if p.version > 0 {
			versions = append(versions, strconv.Itoa(p.version))
		}
	}
	slices.Sort(versions)
	return strings.Join(slices.Compact(versions), "+")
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

// Begun counts the visits that have begun.
func Begun(everyone []Attendance) (n int) {
	for _, a := range everyone {
		for _, v := range a.Visits {
			if len(v.parts) > 0 {
				n++
			}
		}
	}
	return n
}

// pairOf counts from 1. It is 0 in a study that has no pairs.
func (r Roster) pairOf(a *Attendance) int {
	if !r.Pairs {
		return 0
	}
	return (a.Place() + 1) / 2
}

package study

import (
	"fmt"
	"time"

	"pedalvale/internal/mode/study/design"
)

// Where a participant stands.
const (
	// Waiting means that their next visit may not be ridden yet.
	Waiting = "waiting"
	Due     = "due"
	Late    = "late"
	// Welcome takes the place of due and late in a study of free choice.
	Welcome    = "welcome"
	Finished   = "finished"
	DroppedOut = "dropped_out"
)

// Standing is where a participant is on their calendar.
type Standing struct {
	State string `json:"state"`
	// Next is their next visit, from 1. It is 0 if they have finished or dropped out.
	Next int `json:"next_visit,omitempty"`
	// Week is the present one of their calendar, from 1. From is when the next visit may begin, and By the last day before it is late.
	Week int       `json:"week,omitempty"`
	From time.Time `json:"due_from,omitzero"`
	By   Day       `json:"due_by,omitzero"`
}

// String says it for a person, such as "visit 4 is late, since Wed 11 Mar".
func (s Standing) String() string {
	const day = "Mon 2 Jan"
	switch {
	case s.State == Waiting && s.From.Equal(DayOf(s.From).startIn(s.From.Location())):
		return fmt.Sprintf("visit %d from %s", s.Next, s.From.Format(day))
	case s.State == Waiting:
		return fmt.Sprintf("visit %d from %s", s.Next, s.From.Format(day+" 15:04"))
	case s.State == Late:
		return fmt.Sprintf("visit %d was due by %s", s.Next, s.By.startIn(time.UTC).Format(day))
	case s.By != 0:
		return fmt.Sprintf("visit %d by %s", s.Next, s.By.startIn(time.UTC).Format(day))
	case s.Next > 0:
		return fmt.Sprintf("visit %d", s.Next)
	}
	return ""
}

// hasLeft reports whether they will make no more visits.
func (s Standing) hasLeft() bool { return s.Next == 0 }

// StandingOf goes by the roster's clock.
func (r Roster) StandingOf(a *Attendance) Standing {
	now, schedule := r.now(), r.Schedule
	s := Standing{State: Due, Next: a.Next(false)}
	switch {
	case a.hasDroppedOut():
		return Standing{State: DroppedOut}
	case s.Next == 0:
		return Standing{State: Finished}
	case schedule == nil:
		return s
	}
	start := a.start(now)
	if today := DayOf(now); today >= start {
		s.Week = int(today-start)/design.DaysInWeek + 1
	}
	if schedule.FreeChoice {
		return r.freeStanding(a, s, now)
	}
	first, last := schedule.DaysFor(s.Next)
	s.From = r.afterGap(a, s.Next, (start + Day(first)).startIn(now.Location()))
	s.By = max(start+Day(last), DayOf(s.From))
	switch {
	case DayOf(now) > s.By:
		s.State = Late
	case now.Before(s.From) && !a.Visits[s.Next-1].gotUnderWay():
		s.State = Waiting
	}
	return s
}

func (r Roster) freeStanding(a *Attendance, s Standing, now time.Time) Standing {
	start, week := a.start(now), max(s.Week, 1)
	inWeek := 0
	for visit := 1; visit < s.Next; visit++ {
		if a.Visits[visit-1].gotUnderWay() && r.weekOf(a, visit) == week {
			inWeek++
		}
	}
	if inWeek >= r.Schedule.PerWeek {
		week++
	}
	s.From = r.afterGap(a, s.Next, (start + Day((week-1)*design.DaysInWeek)).startIn(now.Location()))
	switch end := start + Day(r.Schedule.Weeks*design.DaysInWeek); {
	case max(DayOf(now), DayOf(s.From)) >= end:
		return Standing{State: Finished}
	case now.Before(s.From) && !a.Visits[s.Next-1].gotUnderWay():
		s.State = Waiting
	default:
		s.State = Welcome
	}
	return s
}

// afterGap puts a time off until the least gap has passed since the visit before.
func (r Roster) afterGap(a *Attendance, visit int, t time.Time) time.Time {
	for _, earlier := range a.Visits[:visit-1] {
		for _, p := range earlier.parts {
			if rested := p.Anchor.Add(r.Schedule.MinGap); p.gotUnderWay() && rested.After(t) {
				t = rested.In(t.Location())
			}
		}
	}
	return t
}

// start is the first day of their calendar: the one given as they enrolled, or else that of their first visit, or else today.
func (a *Attendance) start(now time.Time) Day {
	if a.enrolment.Start != 0 {
		return a.enrolment.Start
	}
	for _, v := range a.Visits {
		if v.gotUnderWay() {
			return DayOf(v.began())
		}
	}
	return DayOf(now)
}

// weekOf returns the week that a visit counts in: the one that it was planned for or, under free choice, the one in which it was made.
// With no schedule, it is the visit's number.
func (r Roster) weekOf(a *Attendance, visit int) int {
	switch v := a.Visits[visit-1]; {
	case r.Schedule == nil:
		return visit
	case r.Schedule.FreeChoice && v.gotUnderWay():
		return max(0, int(DayOf(v.began())-a.start(v.began())))/design.DaysInWeek + 1
	case r.Schedule.FreeChoice:
		return 0
	}
	return r.Schedule.WeekOfVisit(visit)
}

// How a visit was timed.
const (
	onTime   = "on_time"
	tooEarly = "early"
)

// timingOf is empty for a visit that was not ridden, or had no time to keep.
func (r Roster) timingOf(a *Attendance, visit int) string {
	v := a.Visits[visit-1]
	if r.Schedule == nil || !v.gotUnderWay() {
		return ""
	}
	began, start := v.began(), a.start(v.began())
	first, last := r.Schedule.DaysFor(visit)
	if r.Schedule.FreeChoice {
		first = 0
		last = r.Schedule.Weeks*design.DaysInWeek - 1
	}
	from := r.afterGap(a, visit, (start + Day(first)).startIn(began.Location()))
	switch {
	case began.Before(from):
		return tooEarly
	case DayOf(began) > max(start+Day(last), DayOf(from)):
		return Late
	}
	return onTime
}

// Objection says why a person should not begin a visit now, or is nil. The experimenter may overrule it.
func (r Roster) Objection(a *Attendance, visit int) error {
	if a.Visits[visit-1].gotUnderWay() {
		return nil
	}
	switch s := r.StandingOf(a); s.State {
	case Waiting:
		return fmt.Errorf("it is too early for %s, who may ride %v", a.Code, s)
	case Finished:
		return fmt.Errorf("the %d weeks of %s are over", r.Schedule.Weeks, a.Code)
	}
	for _, o := range a.occasionsBefore(visit) {
		for _, s := range r.unfinished(a, o) {
			if !s.questionnaire.IsForPad() || o.Visit != visit { // the pad asks only this visit's own
				return fmt.Errorf("%s has not finished the questionnaire %s, which comes %v; `pedalvale study console` serves it", a.Code, s.Name, o)
			}
		}
	}
	return nil
}

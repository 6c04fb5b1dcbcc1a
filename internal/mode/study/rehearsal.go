package study

import (
	"fmt"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/mode/study/form"
)

// MadeUp is a participant of a rehearsal, who lives through the study on a calendar of their own.
// They are late, miss visits, break off and drop out by chance, and are the same in every condition.
type MadeUp struct {
	// Roster has their clock.
	Roster
	Code    string
	Figures config.Rider
	// Pace is their cadence, as a share of the autopilot's.
	Pace float64

	start, clock time.Time
	// leavesAt is the visit before which they drop out, or 0.
	leavesAt int
}

// The chances of a made-up participant's mishaps: for each person, and then for each visit.
const dropoutChance, missChance, lateChance, breakChance = 0.2, 0.07, 0.1, 0.06

// MakeUp enrols the nth participant of a rehearsal, from 1, who starts at a time.
func (r Roster) MakeUp(n int, start time.Time) (*MadeUp, error) {
	m := &MadeUp{Roster: r, Code: fmt.Sprintf("R%02d", n), start: start, clock: start}
	m.Now = func() time.Time { return m.clock }
	if len(r.Codes) > 0 {
		m.Code = r.Codes[n-1]
	}
	// A block has people from every group. They have like legs, so that no group looks fitter by chance.
	block, legs := fmt.Sprint((n-1)/r.Block()), m.Code
	if r.Design == design.Between {
		legs = block
	}
	m.Figures = config.Rider{Age: 20 + int(40*r.ChanceFor(legs, "age")), Level: hw.Watts(120 + int(80*r.ChanceFor(legs, "level")))}
	m.Pace = 0.85 + 0.3*r.ChanceFor(legs, "pace")
	if m.chance("dropping out") < dropoutChance {
		m.leavesAt = 2 + int(m.chance("leaving")*float64(r.VisitsEach()-1))
	}
	e := enrolment{Start: DayOf(start), Strata: map[string]string{}}
	for _, factor := range r.Allocation.Factors() {
		// Each block of people is alike, so that even a small rehearsal has every condition.
		levels := r.Allocation.Strata[factor]
		e.Strata[factor] = levels[int(r.ChanceFor(block, factor)*float64(len(levels)))]
	}
	if err := r.Fits(m.Figures); err != nil {
		return nil, err
	}
	_, err := m.enrolRehearsal(m.Code, e.Strata, m.newEntry(true, enrolmentEntry, "", e))
	return m, err
}

// End is the later of their clock and the end of their weeks.
func (m *MadeUp) End() time.Time {
	if m.Schedule != nil && m.clock.Before(m.start.AddDate(0, 0, design.DaysInWeek*m.Schedule.Weeks)) {
		return m.start.AddDate(0, 0, design.DaysInWeek*m.Schedule.Weeks)
	}
	return m.clock
}

func (m *MadeUp) chance(things ...any) float64 { return m.ChanceFor(m.Code, fmt.Sprint(things...)) }

// RideVisit rides one as a bot. It breaks off after cutAt, unless that is 0.
type RideVisit func(a *Attendance, visit int, cutAt time.Duration) error

// Live goes day by day until they have finished or dropped out.
func (m *MadeUp) Live(ride RideVisit) error {
	for day := 0; ; day++ {
		m.clock = m.start.AddDate(0, 0, day)
		a, err := m.known(m.Code)
		if err != nil {
			return err
		}
		standing := m.StandingOf(a)
		if standing.hasLeft() {
			return m.answerByChance()
		}
		if err := m.spendDay(a, standing, ride); err != nil {
			return err
		}
	}
}

func (m *MadeUp) spendDay(a *Attendance, s Standing, ride RideVisit) (err error) {
	today, isWeekly := DayOf(m.clock), m.Schedule != nil && !m.Schedule.FreeChoice
	switch {
	case s.State == Waiting:
	case s.Next == m.leavesAt:
		_, err = m.Mark(m.Code, DroppedOut, s.Next, "Made up for the rehearsal")
	case s.State == Welcome && m.chance("coming", today) > 0.2+0.4*m.chance("keenness"):
	case isWeekly && s.Next > 1 && s.State == Due && (today < s.By-1 || m.chance("late", s.Next) < lateChance):
	case isWeekly && s.Next > 1 && m.chance("missing", s.Next) < missChance:
		_, err = m.Mark(m.Code, Missed, s.Next, "Made up for the rehearsal")
	default:
		err = m.makeVisit(a, s.Next, ride)
	}
	return err
}

func (m *MadeUp) makeVisit(a *Attendance, visit int, ride RideVisit) error {
	var cutAt time.Duration
	if m.chance("breaking off", visit) < breakChance {
		cutAt = design.LengthOf(m.PhasesOf(visit)) / 2
	}
	if err := m.answerByChance(); err != nil {
		return err
	}
	if err := m.rideAfresh(a.Code, visit, cutAt, ride); err != nil {
		return err
	}
	m.clock = m.clock.Add(design.LengthOf(m.PhasesOf(visit)))
	a, err := m.known(m.Code)
	switch {
	case err != nil, a.Visits[visit-1].Outcome != Interrupted:
	case a.Visits[visit-1].gotUnderWay() && m.chance("giving up", visit) < 0.5:
		_, err = m.Mark(m.Code, Abandoned, 0, "Made up for the rehearsal")
	default:
		err = m.rideAfresh(a.Code, visit, 0, ride)
	}
	if err != nil {
		return err
	}
	return m.answerByChance()
}

func (m *MadeUp) rideAfresh(code string, visit int, cutAt time.Duration, ride RideVisit) error {
	a, err := m.known(code)
	if err != nil {
		return err
	}
	a.Profile = &m.Figures
	return ride(a, visit, cutAt)
}

// answerByChance finishes the tablet's questionnaires that are open.
func (m *MadeUp) answerByChance() error {
	a, err := m.known(m.Code)
	if err != nil {
		return err
	}
	for _, o := range m.OpenOccasions(a) {
		for _, blank := range m.unfinished(a, o) {
			if blank.questionnaire.IsForPad() {
				continue
			}
			s, err := m.handOut(a, blank)
			if err == nil {
				err = m.respond(a, s, m.answersTo(s), byBot, true)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// answersTo gives each person a leaning of their own, as people have.
func (m *MadeUp) answersTo(s *sheet) map[string]form.Answer {
	given := map[string]form.Answer{}
	for _, item := range s.Items {
		share, points := (m.chance(s.Name)+m.chance(s.id(), item.Name))/2, item.Span()
		value := points.Low + int(share*float64(points.High-points.Low+1))
		switch {
		case item.FreeText:
			given[item.Name] = form.Answer{Text: "Made up for the rehearsal."}
		case item.Reversed:
			given[item.Name] = form.Answer{Value: new(points.Low + points.High - value)}
		default:
			given[item.Name] = form.Answer{Value: &value}
		}
	}
	return given
}

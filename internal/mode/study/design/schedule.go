package design

import (
	"cmp"
	"fmt"
	"time"
)

// Schedule puts the visits on a calendar. A participant's weeks count from the day on which they start.
type Schedule struct {
	PerWeek int           `yaml:"per_week" min:"1" max:"14" help:"Visits in a week. With free_choice, the most that are allowed, by default 7."`
	Weeks   int           `yaml:"weeks" min:"1" max:"104" help:"How long it lasts, in place of repeats."`
	MinGap  time.Duration `yaml:"min_gap" min:"0s" max:"2400h" help:"The least time from the start of one visit to the start of the next."`
	// FreeChoice makes no visit due, since coming at all is what is measured.
	FreeChoice bool `yaml:"free_choice" help:"Participants come when they like, until the weeks are over."`
}

// DaysInWeek is for a participant's weeks, which may begin on any day.
const DaysInWeek = 7

// checkSchedule also works out whichever of the weeks and the repeats the file leaves out.
func (r *reader) checkSchedule() {
	s, at := r.Schedule, r.root.At("schedule")
	if s == nil || len(r.Conditions) == 0 {
		return
	}
	switch {
	case s.FreeChoice && s.Weeks == 0:
		r.fail(at, "say how long participants may come, as weeks: 6")
	case s.FreeChoice && r.ConditionsEach() > 1:
		r.fail(at, "with free choice each person rides one condition; add design: between")
	case !s.FreeChoice && s.PerWeek == 0:
		r.fail(at, "say how many visits a week has, as per_week: 3")
	}
	s.PerWeek = cmp.Or(s.PerWeek, DaysInWeek)
	if s.Weeks > 0 && r.root.Get("repeats") == nil {
		r.Repeats = max(1, s.PerWeek*s.Weeks/r.ConditionsEach())
	}
	switch visits := r.VisitsEach(); {
	case s.Weeks == 0:
		s.Weeks = s.WeekOfVisit(visits)
	case visits != s.PerWeek*s.Weeks:
		r.fail(r.root.At("schedule.weeks"), "these weeks hold %d visits, but the conditions and repeats make %d; leave out weeks or repeats", s.PerWeek*s.Weeks, visits)
	}
	if week := DaysInWeek * 24 * time.Hour; !s.FreeChoice && time.Duration(s.PerWeek)*s.MinGap > week {
		r.fail(r.root.At("schedule.min_gap"), "%d visits that are %v apart do not fit in a week", s.PerWeek, s.MinGap)
	}
}

func (s *Schedule) String() string {
	if s == nil {
		return "none"
	}
	text := fmt.Sprintf("%d a week for %d weeks", s.PerWeek, s.Weeks)
	if s.FreeChoice {
		text = "by free choice, up to " + text
	}
	if s.MinGap > 0 {
		text += fmt.Sprintf(", at least %g h apart", s.MinGap.Hours())
	}
	return text
}

// IsFree reports whether participants come when they like. The schedule may be nil.
func (s *Schedule) IsFree() bool { return s != nil && s.FreeChoice }

// WeekOfVisit is the week that a visit is planned for, from 1.
func (s *Schedule) WeekOfVisit(visit int) int { return (visit-1)/s.PerWeek + 1 }

// DaysFor returns the first and the last day for a visit, where a participant starts on day 0.
// A week's visits are spread over it, so three are late after its third, fifth and seventh day.
func (s *Schedule) DaysFor(visit int) (first, last int) {
	first = (s.WeekOfVisit(visit) - 1) * DaysInWeek
	nth := (visit-1)%s.PerWeek + 1
	return first, first + (nth*DaysInWeek-1)/s.PerWeek
}

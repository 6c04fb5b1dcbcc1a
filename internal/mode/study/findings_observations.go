package study

import (
	"math"
	"slices"

	"pedalvale/internal/mode/study/design"
)

// observation is one value of one participant. The report's tables by week, and outcomes.csv, are made from these alone.
type observation struct {
	// who indexes everyone.
	who int
	// condition is empty for what belongs to none, such as the baseline of someone who rides them all. So is version, for what no ride shaped.
	condition, version string
	// visit is 0 for what belongs to none, and outcome is then empty.
	visit   int
	outcome string
	// week is the visit's number in a study with no schedule. A baseline has 0, and an exit the one after the last.
	week int
	measure
	value float64
}

// What stands for a phase in the measures that belong to none. No phase of a file can have these names.
const (
	ofWeek           = "(week)"
	ofVisit          = "(visit)"
	ofQuestionnaire  = "(questionnaire)"
	ofSheetBeforeOne = "(before the visit)"
)

// The measures of a week and of a whole visit.
var (
	visitsSignal  = signal{name: "Visits", unit: "a week", key: "visits"}
	minutesSignal = signal{name: "Minutes ridden", unit: "a week", key: "minutes"}
	weekSignals   = []signal{visitsSignal, minutesSignal}

	shoutsSignal    = signal{name: "Shouts", unit: "a visit", key: "shouts"}
	cheersSignal    = signal{name: "Cheers", unit: "a visit", key: "cheers"}
	giftsSignal     = signal{name: "Gifts", unit: "a visit", key: "gifts"}
	villagersSignal = signal{name: "Villagers", unit: "at the end of a visit", key: "villagers"}
	buildingsSignal = signal{name: "Buildings", unit: "at the end of a visit", key: "buildings"}
	visitSignals    = []signal{shoutsSignal, cheersSignal, giftsSignal, villagersSignal, buildingsSignal}
)

func (f *findings) observe() (all []observation) {
	for who := range f.everyone {
		all = slices.Concat(all, f.observeWeeks(who), f.observeVisits(who), f.observeSheets(who))
	}
	return slices.DeleteFunc(all, func(o observation) bool { return math.IsNaN(o.value) })
}

func (o observation) of(m measure, value float64) observation {
	o.measure = m
	o.value = value
	return o
}

// groupOf is empty in a study where people ride several conditions.
func (f *findings) groupOf(a *Attendance) string {
	if f.ConditionsEach() > 1 || len(a.Conditions) == 0 {
		return ""
	}
	return a.Conditions[0]
}

// observeVisits takes every visit that got under way, however it ended.
func (f *findings) observeVisits(who int) (all []observation) {
	p, baselines := &f.everyone[who], f.baselinePhases()
	for i, v := range p.Visits {
		if !v.gotUnderWay() {
			continue
		}
		figures := &p.figures[i]
		at := observation{who: who, condition: p.Conditions[i], version: v.version(), visit: i + 1, outcome: v.Outcome, week: f.roster.weekOf(&p.Attendance, i+1)}
		for _, m := range figures.measures {
			o := at.of(m, figures.summary(m).Mean)
			if o.visit == 1 && slices.Contains(baselines, m.phase) {
				o.week = 0
			}
			all = append(all, o)
		}
		for _, s := range visitSignals {
			all = append(all, at.of(measure{ofVisit, s.key}, figures.ofWholeVisit(s)))
		}
	}
	return all
}

// baselinePhases names those of the first visit that not every visit has, and that come before a group's game or load can act.
func (f *findings) baselinePhases() (names []string) {
	if f.ConditionsEach() > 1 {
		return nil
	}
	for _, p := range f.PhasesOf(1) {
		isAlikeForAll := p.Rest || p.Game != nil && !*p.Game && p.Given() > 0
		if !isAlikeForAll {
			break
		}
		if len(p.Visits) > 0 {
			names = append(names, p.Name)
		}
	}
	return names
}

// observeWeeks counts a week once it is over, or once all its visits are settled. Someone who has dropped out has 0 in each.
func (f *findings) observeWeeks(who int) (all []observation) {
	if f.Schedule == nil {
		return nil
	}
	p, now := &f.everyone[who], f.roster.now()
	for week := 1; week <= f.Schedule.Weeks; week++ {
		visits, seconds, isSettled := 0, 0, !f.Schedule.FreeChoice
		for i, v := range p.Visits {
			if f.roster.weekOf(&p.Attendance, i+1) != week {
				continue
			}
			isSettled = isSettled && v.Outcome != "" && v.Outcome != Interrupted
			if v.gotUnderWay() {
				visits++
				seconds += p.figures[i].secondsRidden
			}
		}
		if isSettled || DayOf(now) >= p.start(now)+Day(week*design.DaysInWeek) {
			at := observation{who: who, condition: f.groupOf(&p.Attendance), week: week}
			all = append(all, at.of(measure{ofWeek, visitsSignal.key}, float64(visits)), at.of(measure{ofWeek, minutesSignal.key}, float64(seconds)/60))
		}
	}
	return all
}

func (f *findings) observeSheets(who int) (all []observation) {
	p := &f.everyone[who]
	for _, s := range p.sheets {
		asked := f.forms.lookUp(s)
		at := f.placeOf(s, &p.Attendance)
		at.who = who
		for _, scale := range asked.Scales() {
			score, _ := asked.Score(scale, s.answerTo)
			all = append(all, at.of(measure{at.phase, asked.scoreKey(scale)}, score))
		}
	}
	return all
}

// placeOf keeps what is answered before visits apart from what is answered after them, unless it is only a baseline.
func (f *findings) placeOf(s *sheet, a *Attendance) observation {
	at := observation{condition: f.groupOf(a), visit: s.Occasion.Visit, measure: measure{phase: ofQuestionnaire}}
	isBaseline := s.Occasion == Occasion{Before, 1} && !f.isAskedBeforeLaterVisits(s.Name)
	switch {
	case isBaseline:
	case s.Occasion.Moment == AtExit || at.visit > len(a.Visits):
		at.week = f.lastWeek() + 1
	default:
		at.condition = a.Conditions[at.visit-1]
		at.outcome = a.Visits[at.visit-1].Outcome
		at.week = f.roster.weekOf(a, at.visit)
		if at.week == 0 { // under free choice, of a visit that they did not go on to ride
			at.week = max(0, int(DayOf(s.lastAnswered())-a.start(f.roster.now())))/design.DaysInWeek + 1
		}
		if s.Occasion.Moment == Before {
			at.phase = ofSheetBeforeOne
		}
	}
	return at
}

func (f *findings) isAskedBeforeLaterVisits(name string) bool {
	q := f.Questionnaires[name]
	return q != nil && q.Before.HasAnyAfter(1)
}

// lastWeek is the last visit's number in a study with no schedule.
func (f *findings) lastWeek() int {
	if f.Schedule == nil {
		return f.VisitsEach()
	}
	return f.Schedule.Weeks
}

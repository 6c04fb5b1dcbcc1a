package study

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/report"
)

// tally is a row of counts, with one for each column that something falls in.
type tally[T any] struct {
	label  string
	counts func(T) bool
}

func tallied[T any](heading string, columns []string, all []T, columnOf func(T) string, tallies []tally[T]) report.Table {
	t := report.Table{append([]string{heading}, columns...)}
	for _, each := range tallies {
		row := []string{each.label}
		for _, column := range columns {
			n := 0
			for _, one := range all {
				if columnOf(one) == column && each.counts(one) {
					n++
				}
			}
			row = append(row, strconv.Itoa(n))
		}
		t = append(t, row)
	}
	return t
}

func (f *findings) flowSection() report.Section {
	type who = participantFigures
	stands := func(states ...string) func(who) bool {
		return func(p who) bool { return slices.Contains(states, f.roster.StandingOf(&p.Attendance).State) }
	}
	hasRidden := func(p who) bool { return p.hasRidden() }
	tallies := []tally[who]{{"Allocated", func(who) bool { return true }}}
	for _, factor := range f.Allocation.Factors() {
		for _, level := range f.Allocation.Strata[factor] {
			tallies = append(tallies, tally[who]{fmt.Sprintf("… with %s %s", factor, level), func(p who) bool { return p.enrolment.Strata[factor] == level }})
		}
	}
	tallies = append(tallies, []tally[who]{
		{"Made no visit", func(p who) bool { return !hasRidden(p) }},
		{"Made a visit, and are in the means", hasRidden},
		{"Still taking part", stands(Waiting, Due, Late, Welcome)},
		{"Finished", stands(Finished)},
		{"Dropped out", stands(DroppedOut)},
	}...)
	columns := []string{everyoneTogether}
	if f.ConditionsEach() == 1 {
		columns = f.conditionNames()
	}
	columnOf := func(p who) string { return cmp.Or(f.groupOf(&p.Attendance), everyoneTogether) }
	s := report.Section{
		Heading: "Flow of participants",
		Tables:  withRows(tallied("Participants", columns, f.everyone, columnOf, tallies), f.dropoutTable(), f.orderTable()),
	}
	if f.withdrawn > 0 {
		s.Text = fmt.Sprintf("Besides these, %d withdrew. Nothing is kept of them, not even their group.", f.withdrawn)
	}
	return s
}

func (f *findings) dropoutTable() report.Table {
	t := report.Table{{"Dropped out", "Group", "On", "Next visit", "Reason"}}
	for _, p := range f.everyone {
		if left := p.dropout(); left != nil {
			t = append(t, []string{p.Code, f.groupOf(&p.Attendance), left.made.Format(time.DateOnly), strconv.Itoa(left.Visit), left.Reason})
		}
	}
	return t
}

func (f *findings) orderTable() report.Table {
	if f.ConditionsEach() == 1 {
		return nil
	}
	orders := map[string]int{}
	for _, p := range f.everyone {
		orders[strings.Join(slices.Compact(slices.Clone(p.Conditions)), " > ")]++
	}
	t := report.Table{{"Order", "Count"}}
	for _, order := range sortedKeys(orders) {
		t = append(t, []string{order, strconv.Itoa(orders[order])})
	}
	return t
}

// notMade is the outcome of a visit that someone had left when they dropped out.
const notMade = "not_made"

// plannedVisit is one of a participant's, whatever came of it.
type plannedVisit struct {
	VisitSoFar
	participant *participantFigures
	number      int
	// outcome is never empty.
	condition, outcome, timing string
}

// plannedVisits has, under free choice, only those that were begun.
func (f *findings) plannedVisits() (all []plannedVisit) {
	for who := range f.everyone {
		p := &f.everyone[who]
		for i, v := range p.Visits {
			each := plannedVisit{v, p, i + 1, p.Conditions[i], cmp.Or(v.Outcome, NotBegun), f.roster.timingOf(&p.Attendance, i+1)}
			if !v.gotUnderWay() && v.Outcome != Missed {
				each.outcome = NotBegun
			}
			if each.outcome == NotBegun && p.hasDroppedOut() {
				each.outcome = notMade
			}
			if v.gotUnderWay() || !f.Schedule.IsFree() {
				all = append(all, each)
			}
		}
	}
	return all
}

func (f *findings) visitTable() report.Table {
	ended := func(outcome string) func(plannedVisit) bool {
		return func(v plannedVisit) bool { return v.outcome == outcome }
	}
	tallies := []tally[plannedVisit]{
		{"Complete", ended(Complete)},
		{"Stopped by the limit on the pulse", ended(Stopped)},
		{"Interrupted, and not resumed to the end", ended(Interrupted)},
		{"Abandoned", ended(Abandoned)},
	}
	if !f.Schedule.IsFree() {
		tallies = append(tallies, []tally[plannedVisit]{{"Missed", ended(Missed)}, {"Not made after dropping out", ended(notMade)}, {"Still to come", ended(NotBegun)}}...)
	}
	tallies = append(tallies, []tally[plannedVisit]{
		{"In all", func(plannedVisit) bool { return true }},
		{"… that were resumed", plannedVisit.wasResumed},
		{"… that reached the limit on the pulse", plannedVisit.reachedStopLimit},
	}...)
	if f.Schedule != nil {
		tallies = append(tallies, []tally[plannedVisit]{
			{"… that were ridden early", func(v plannedVisit) bool { return v.timing == tooEarly }},
			{"… that were ridden late", func(v plannedVisit) bool { return v.timing == Late }},
		}...)
	}
	return tallied("Visits", f.conditionNames(), f.plannedVisits(), func(v plannedVisit) string { return v.condition }, tallies)
}

// mishapTable names each visit that was not ridden from end to end in one go.
func (f *findings) mishapTable() report.Table {
	t := report.Table{{"Not as planned", "Condition", "What happened", "Reason"}}
	for _, v := range f.plannedVisits() {
		var story []string
		for _, p := range v.parts {
			if p.gotUnderWay() && p.outcome != Complete {
				story = append(story, fmt.Sprintf("%s at %v", p.outcome, time.Duration(p.reached.InVisit)*time.Second))
			}
		}
		switch {
		case v.outcome == Missed || v.outcome == Abandoned:
			story = append(story, v.outcome)
		case v.outcome == Complete && len(story) > 0:
			story = append(story, "resumed to the end")
		}
		if len(story) > 0 {
			t = append(t, []string{fmt.Sprintf("%s, visit %d", v.participant.Code, v.number), v.condition, strings.Join(story, ", then "), v.Reason})
		}
	}
	return t
}

// logicTable says which game logic and program each visit had.
func (f *findings) logicTable() report.Table {
	type program struct {
		logic int
		build string
	}
	var programs []program
	visits := map[program]map[string][]int{}
	for _, p := range f.parts {
		used := program{p.Logic, p.Build}
		if !p.gotUnderWay() {
			continue
		}
		if visits[used] == nil {
			programs = append(programs, used)
			visits[used] = map[string][]int{}
		}
		visits[used][p.code] = append(visits[used][p.code], p.Visit)
	}
	t := report.Table{{"Game logic", "Program", "Visits"}}
	for _, used := range programs {
		var each []string
		for _, code := range sortedKeys(visits[used]) {
			each = append(each, code+": "+design.InRanges(visits[used][code]))
		}
		t = append(t, []string{strconv.Itoa(used.logic), used.build, strings.Join(each, "; ")})
	}
	return t
}

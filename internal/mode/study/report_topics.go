package study

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/report"
)

// topic is a section of the report, with the trends that it shows.
type topic struct {
	report.Section
	// name goes before a measure's in the table of all measures.
	name   string
	trends []*trend
}

func (f *findings) topic(name, phase string, signals []signal, s report.Section) topic {
	t := topic{Section: s, name: name}
	for _, each := range signals {
		t.add(f.trendOf(phase, each))
	}
	return t
}

func (t *topic) add(each *trend) {
	if each != nil {
		t.trends = append(t.trends, each)
		t.Parts = append(t.Parts, each.section())
	}
}

func (f *findings) adherenceTopic() topic {
	s := report.Section{Heading: "Adherence", Tables: withRows(f.visitTable(), f.mishapTable())}
	if f.Schedule != nil {
		s.Text = "Every visit that got under way counts as one, however it ended. A week counts once it is over or all its visits are settled, and those who dropped out stay in it with 0."
	}
	return f.topic("Adherence", ofWeek, weekSignals, s)
}

// withRows leaves out the tables that have no more than a heading.
func withRows(tables ...report.Table) []report.Table {
	return slices.DeleteFunc(tables, func(t report.Table) bool { return len(t) <= 1 })
}

func (f *findings) rulesTopic() topic {
	s := report.Section{
		Heading: "What the rules did", Text: "The shouts, cheers and gifts that reached the participants, and how their villages grew. Use it to check that the conditions differed as you meant.",
		Tables: withRows(f.ruleTable()),
	}
	if len(s.Tables) == 0 {
		s.Text += " No rule shouted, cheered or gave a gift."
	}
	neverHappened := func(s signal) bool {
		return !slices.ContainsFunc(f.observations, func(o observation) bool { return o.measure == measure{ofVisit, s.key} && o.value > 0 })
	}
	return f.topic("Rules", ofVisit, slices.DeleteFunc(slices.Clone(visitSignals), neverHappened), s)
}

// ruleTable counts, for each rule, how often it reached a participant of each condition.
func (f *findings) ruleTable() report.Table {
	times, reached := map[deed]map[string]int{}, map[deed]map[string]map[int]bool{}
	for who, p := range f.everyone {
		for i, figures := range p.figures {
			for d, n := range figures.deeds {
				condition := p.Conditions[i]
				if times[d] == nil {
					times[d] = map[string]int{}
					reached[d] = map[string]map[int]bool{}
				}
				if reached[d][condition] == nil {
					reached[d][condition] = map[int]bool{}
				}
				times[d][condition] += n
				reached[d][condition][who] = true
			}
		}
	}
	conditions := f.conditionNames()
	t := report.Table{append([]string{"Rule"}, conditions...)}
	byName := func(a, b deed) int { return cmp.Or(cmp.Compare(a.rule, b.rule), cmp.Compare(a.kind, b.kind)) }
	for _, d := range slices.SortedFunc(maps.Keys(times), byName) {
		row := []string{fmt.Sprintf("%s (%s)", d.rule, d.kind)}
		for _, name := range conditions {
			row = append(row, fmt.Sprintf("%s, to %s", report.Count(times[d][name], "time"), report.Count(len(reached[d][name]), "participant")))
		}
		t = append(t, row)
	}
	return t
}

// conditionNames are the file's, and then any others that someone was given.
func (f *findings) conditionNames() (names []string) {
	for _, c := range f.Conditions {
		names = append(names, c.Name)
	}
	for _, p := range f.everyone {
		for _, name := range p.Conditions {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

func (f *findings) phaseTopics() (topics []topic) {
	for _, p := range f.Phases {
		heading := "Phase: " + p.Name
		if f.Design == design.Within {
			heading = "Week by week: " + p.Name
		}
		topics = append(topics, f.topic(p.Name, p.Name, f.phaseSignals(), report.Section{Heading: heading}))
	}
	return topics
}

// phaseSignals are all that a phase can have a mean of.
func (f *findings) phaseSignals() []signal {
	all := append(slices.Clone(signals), rmssdSignal)
	for _, asked := range f.codebook.all() {
		all = append(all, answerSignal(asked.key()))
	}
	return all
}

func (f *findings) questionnaireTopics() (topics []topic) {
	for _, asked := range f.forms {
		t := topic{name: asked.key(), Section: report.Section{Heading: "Questionnaire: " + asked.key(), Tables: withRows(f.freeTextTable(asked))}}
		for _, scale := range asked.Scales() {
			s := signal{name: scale.Name, unit: asked.RangeOf(scale).String(), key: asked.scoreKey(scale)}
			t.add(f.trendOf(ofQuestionnaire, s))
			s.name += " before the visit"
			t.add(f.trendOf(ofSheetBeforeOne, s))
		}
		topics = append(topics, t)
	}
	return topics
}

func (f *findings) freeTextTable(asked *askedForm) report.Table {
	t := report.Table{{"Participant", "Condition", "When", "Item", "In their words"}}
	for _, p := range f.everyone {
		for _, s := range p.sheets {
			for _, item := range s.Items {
				if text := s.responses[item.Name].Text; text != "" && f.forms.lookUp(s) == asked {
					t = append(t, []string{p.Code, f.placeOf(s, &p.Attendance).condition, s.Occasion.String(), item.Name, text})
				}
			}
		}
	}
	return t
}

// headlineSection has every measure in one table, for each pair of groups. It has none if there is nothing to compare.
func (f *findings) headlineSection(topics []topic) report.Section {
	var tables []report.Table
	comparisons := 0
	for _, each := range topics {
		for _, t := range each.trends {
			for _, c := range t.contrasts() {
				head := []string{"All measures", t.nameOf(c.reference), t.nameOf(c.group), t.contrastName(c), effectSizeHeading}
				i := slices.IndexFunc(tables, func(table report.Table) bool { return slices.Equal(table[0], head) })
				if i < 0 {
					i = len(tables)
					tables = append(tables, report.Table{head})
				}
				rows := t.headlines(each.name, c)
				tables[i] = append(tables[i], rows...)
				comparisons += len(rows)
			}
		}
	}
	return report.Section{
		Heading: "Differences between groups", Tables: tables, IsDense: true,
		Text: "Each participant gives one value, the mean of their visits, and n counts participants. Everyone stays in the group that they were allocated to. " +
			"Stopped, resumed and abandoned visits count with what was ridden, and each measure's own table also has the complete visits alone. " +
			"Intervals are 95%: Student's for a mean, Welch's for a difference, and from the noncentral t for g. They are not corrected for the " +
			report.Count(comparisons, "comparison") + ", or for who dropped out. The script analysis.R fits a mixed model to every visit.",
	}
}

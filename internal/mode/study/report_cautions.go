package study

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/records/report"
)

// cautions are what a reader must know before trusting the means.
func (f *findings) cautions() (facts [][2]string) {
	for _, fact := range [][2]string{
		{"Rehearsals", f.rehearsalCaution()},
		{"Pairs", f.pairCaution()},
		{"Changed", f.amendmentCaution()},
		{"Not known", f.unknownCaution()},
		{"Limits", f.limitCaution()},
		{"Questions", f.wordingCaution()},
		{"Power", f.powerCaution()},
		{"Equipment", f.equipmentCaution()},
		{"Cut short", f.completeVisitsThat("had a phase skipped, whose means are of the part that was ridden. See protocol.csv.", func(v visitFigures) bool { return v.skipped })},
		{"Live rules", f.completeVisitsThat("had the rules changed while it ran. See protocol.csv.", func(v visitFigures) bool { return v.rulesChanged })},
		{"Shared", f.completeVisitsThat("had a stretch that a rehearsal rode. The means are of what the person rode.", func(v visitFigures) bool { return v.hasGap })},
		{"Not complete", f.incompleteCaution()},
		{"Unblinded", f.unblindingCaution()},
		{"Bundle", strings.Join(f.bundle.gaps, " ")},
		{"Order", f.orderCaution()},
		{"Left out", f.goneCaution()},
	} {
		if fact[1] != "" {
			facts = append(facts, fact)
		}
	}
	return facts
}

func (f *findings) rehearsalCaution() string {
	if f.ShortenedBy > 0 {
		return fmt.Sprintf("The participants, their pulses, their answers and their calendar are all made up, and say nothing about people. Each phase was cut to 1/%d of its length.", f.ShortenedBy)
	}
	if f.ofRehearsals {
		return "Every visit here was ridden by a bot or on the built-in bike, and a bot answers by chance. Rehearsals say nothing about people."
	}
	if n := Begun(f.leftOut); n > 0 {
		return "This report and its files leave out " + report.Count(n, "visit") + " by a bot or on the built-in bike."
	}
	return ""
}

func (f *findings) pairCaution() string {
	if !f.Pairs {
		return ""
	}
	return "Partners are not independent, so a pair counts as one participant in every mean, interval and n."
}

func (f *findings) amendmentCaution() string {
	all := f.history.amendments
	if len(all) == 0 {
		return ""
	}
	undeclared := 0
	for _, a := range all {
		if a.reason == "" {
			undeclared++
		}
	}
	return fmt.Sprintf("Not every visit was alike: see Amendments below (%d declared, %d not). Visits to two versions of a condition are never pooled.", len(all)-undeclared, undeclared)
}

// countVisits counts those that have a part of some sort.
func (f *findings) countVisits(isOfSort func(*part) bool) int {
	visits := map[string]bool{}
	for _, p := range f.parts {
		if isOfSort(p) {
			visits[p.String()] = true
		}
	}
	return len(visits)
}

func (f *findings) unknownCaution() string {
	partly := f.countVisits(func(p *part) bool { return p.Edition == nil })
	if partly == 0 {
		return ""
	}
	caution := "An earlier release stored " + report.Count(partly, "visit") + " without the settings of the picture, sound and controls, so a change in those cannot show."
	if wholly := f.countVisits(func(p *part) bool { return p.lacksSettings }); wholly > 0 {
		caution += fmt.Sprintf(" The other settings are in the replays, which are missing for %d.", wholly)
	}
	return caution
}

func (f *findings) limitCaution() string {
	visits := f.countVisits(func(p *part) bool { return len(p.limits) > 0 })
	if visits == 0 {
		return ""
	}
	return report.Count(visits, "visit") + " had a limit that the study file does not give: see Limits below. Such visits are in the means."
}

func (f *findings) wordingCaution() string {
	var reworded []string
	for _, asked := range f.codebook.all() {
		if asked.number == 2 {
			reworded = append(reworded, "“"+asked.name+"”")
		}
	}
	for _, asked := range f.forms {
		if asked.number == 2 {
			reworded = append(reworded, "“"+asked.Name+"”")
		}
	}
	if len(reworded) == 0 {
		return ""
	}
	return "Not every visit is known to have had the same wording of " + strings.Join(reworded, ", ") + ". Each wording has its own means: see Questions below."
}

func (f *findings) powerCaution() string {
	complete := f.completeVisits()
	unmeasured := len(slices.DeleteFunc(slices.Clone(complete), func(v visitFigures) bool { return v.has(powerSignal) }))
	const rest = "Load is what the bike was told to hold. Estimated watts are in derived.csv, and in no mean."
	switch unmeasured {
	case 0:
		return ""
	case len(complete):
		return "No complete visit has measured power. " + rest
	}
	return fmt.Sprintf("Power was measured in only %d of the %d complete visits. %s", len(complete)-unmeasured, len(complete), rest)
}

func (f *findings) equipmentCaution() string {
	values := map[string][]string{}
	for _, p := range f.parts {
		for name, value := range joined(p.Equipment, terms{"bike": p.ride.Bike}) {
			if !slices.Contains(values[name], value) {
				values[name] = append(values[name], value)
			}
		}
	}
	var differing []string
	for _, name := range sortedKeys(values) {
		if len(values[name]) > 1 {
			differing = append(differing, name+" ("+strings.Join(values[name], ", ")+")")
		}
	}
	if len(differing) == 0 {
		return ""
	}
	return "Not every visit had the same " + strings.Join(differing, ", ") + ". See visits.csv and settings.csv."
}

func (f *findings) completeVisits() (complete []visitFigures) {
	for _, p := range f.everyone {
		for i, v := range p.Visits {
			if v.Outcome == Complete {
				complete = append(complete, p.figures[i])
			}
		}
	}
	return complete
}

func (f *findings) completeVisitsThat(did string, is func(visitFigures) bool) string {
	n := 0
	for _, v := range f.completeVisits() {
		if is(v) {
			n++
		}
	}
	if n == 0 {
		return ""
	}
	return report.Count(n, "complete visit") + " " + did
}

func (f *findings) incompleteCaution() string {
	ridden := slices.DeleteFunc(f.plannedVisits(), func(v plannedVisit) bool { return !v.gotUnderWay() || v.outcome == Complete })
	if len(ridden) == 0 {
		return ""
	}
	caution := report.Count(len(ridden), "visit") + " did not reach the end: see Adherence below. "
	if f.Design == design.Within {
		return caution + "The phases' means and paired differences leave those out, and means.csv has them."
	}
	return caution + "They count with what was ridden."
}

func (f *findings) unblindingCaution() string {
	var first time.Time
	later := 0
	for _, p := range f.everyone {
		shown := p.unblinded()
		if shown.IsZero() {
			continue
		}
		if first.IsZero() || shown.Before(first) {
			first = shown
		}
		for _, v := range p.Visits {
			if v.began().After(shown) {
				later++
			}
		}
	}
	if first.IsZero() {
		return ""
	}
	return fmt.Sprintf("Conditions were first shown on %s, and %s began after that participant's had been.", first.Format(time.DateOnly), report.Count(later, "visit"))
}

// orderCaution names those who came back to a visit that a rehearsal or a high pulse had taken from them.
func (f *findings) orderCaution() string {
	latest := map[string]int{}
	var codes []string
	for _, p := range f.parts {
		if p.gotUnderWay() {
			if p.Visit < latest[p.code] && !slices.Contains(codes, p.code) {
				codes = append(codes, p.code)
			}
			latest[p.code] = p.Visit
		}
	}
	if len(codes) == 0 {
		return ""
	}
	return strings.Join(codes, ", ") + " did not ride their visits in the planned order. See anchor in visits.csv."
}

func (f *findings) goneCaution() string {
	gone := map[string]bool{}
	for _, p := range f.everyone {
		for i, v := range p.Visits {
			if v.parts != nil && f.Condition(p.Conditions[i]) == nil {
				gone["the condition "+p.Conditions[i]] = true
			}
			for _, m := range p.figures[i].measures {
				if f.PhaseIndex(m.phase) < 0 {
					gone["the phase "+m.phase] = true
				}
			}
		}
	}
	if len(gone) == 0 {
		return ""
	}
	return "The study file no longer has " + strings.Join(sortedKeys(gone), ", or ") + ". The CSV files do."
}

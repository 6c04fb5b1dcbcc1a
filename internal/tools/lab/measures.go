package lab

import (
	"fmt"
	"slices"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/sim/gametime"
	"pedalvale/rules"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Measure is one figure of a run, by the name that rule tests and sweeps give it.
type Measure struct {
	Name, Unit string
	// Of needs a report with a Tally.
	Of func(Report) float64
	// IsOfARule marks those that are too many to list unless they are asked for.
	IsOfARule bool
}

// Measures are some of them, each with its own name.
type Measures []Measure

// MeasuresOf returns all that there are in a valley with these goods, under any of some rules.
// One of a rule or a counter is 0 under rules that lack it.
func MeasuresOf(goods []string, sets ...*villagers.Rules) (all Measures) {
	all.add("delivered", "goods of all kinds", func(r Report) float64 { return total(r.Delivered) })
	for _, good := range goods {
		all.add("delivered_"+good, good, func(r Report) float64 { return float64(r.Delivered[good]) })
	}
	all.add("stuck", "villagers", func(r Report) float64 { return float64(r.Stuck) })
	all.add("villagers", "villagers at the end", func(r Report) float64 { return float64(r.Villagers) })
	all.add("buildings", "structures at the end", func(r Report) float64 { return float64(r.Buildings) })
	for _, activity := range Activities {
		all.add(activity+"_pct", "% of villagers' time", func(r Report) float64 { return r.Percent(activity) })
	}
	all.add("starved", "villagers", func(r Report) float64 { return float64(r.Starved) })
	for _, answer := range []string{"shout", "cheer", "gift"} {
		count := func(r Report) float64 { return r.countHeard(func(h Heard) bool { return h.Kind == answer }) }
		all.add(answer+"s", answer+"s that reached the rider", count)
		all.add(answer+"s_per_min", answer+"s a minute", func(r Report) float64 { return rounded(count(r) / gametime.At(r.Ticks).Minutes()) })
	}
	for _, set := range sets {
		for _, name := range set.Kept(villagers.CounterWord) {
			all.add("counter."+name, "sum over the villagers at the end", func(r Report) float64 { return r.Counters[name] })
		}
	}
	ofRules := len(all)
	for _, set := range sets {
		all.addOfRules(set)
	}
	for i := ofRules; i < len(all); i++ {
		all[i].IsOfARule = true
	}
	return all
}

func (ms *Measures) add(name, unit string, of func(Report) float64) {
	if !slices.ContainsFunc(*ms, func(m Measure) bool { return m.Name == name }) {
		*ms = append(*ms, Measure{Name: name, Unit: unit, Of: of})
	}
}

// addOfRules counts rules that share a name together.
func (ms *Measures) addOfRules(set *villagers.Rules) {
	for number := 1; number <= set.Len(); number++ {
		name := rules.NameAsKept(set.Label(number).Name)
		if name == "" {
			continue
		}
		ms.add("fired."+name, "firings", func(r Report) (sum float64) {
			for _, f := range r.Firings {
				if rules.NameAsKept(f.Name) == name {
					sum += float64(f.Count)
				}
			}
			return sum
		})
		if slices.ContainsFunc(villagers.Answers, func(action string) bool { return set.Runs(number, action) }) {
			ms.add("heard."+name, "times that it reached the rider", func(r Report) float64 {
				return r.countHeard(func(h Heard) bool { return rules.NameAsKept(h.Rule) == name })
			})
		}
	}
}

// Names returns theirs, in order.
func (ms Measures) Names() (names []string) {
	for _, m := range ms {
		names = append(names, m.Name)
	}
	return names
}

// Find returns the index of one, whatever the letter case of its name.
func (ms Measures) Find(name string) (int, error) {
	if i := slices.Index(ms.Names(), rules.NameAsKept(name)); i >= 0 {
		return i, nil
	}
	for _, prefix := range []string{"heard.", "fired.", "counter."} {
		if meant := prefix + rules.NameAsKept(name); slices.Contains(ms.Names(), meant) {
			return 0, fmt.Errorf("there is no measure %.60q; did you mean %q?", name, meant)
		}
	}
	return 0, fmt.Errorf("there is no measure %.60q%s", name, yamlfile.Suggest(name, ms.Names()))
}

func total(goods world.Goods) (sum float64) {
	for _, n := range goods {
		sum += float64(n)
	}
	return sum
}

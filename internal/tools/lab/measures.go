package lab

import "pedalvale/world"

// Measure is one figure of a run, by the name that rule tests and sweeps give it.
type Measure struct {
	Name, Unit string
	// Of needs a report with a Tally.
	Of func(Report) float64
}

// Measures returns all that there are in a valley with these goods.
func Measures(goods []string) []Measure {
	all := []Measure{{"delivered", "goods of all kinds", func(r Report) float64 { return total(r.Delivered) }}}
	for _, good := range goods {
		all = append(all, Measure{"delivered_" + good, good, func(r Report) float64 { return float64(r.Delivered[good]) }})
	}
	all = append(all,
		Measure{"stuck", "villagers", func(r Report) float64 { return float64(r.Stuck) }},
		Measure{"villagers", "villagers at the end", func(r Report) float64 { return float64(r.Villagers) }},
		Measure{"buildings", "structures at the end", func(r Report) float64 { return float64(r.Buildings) }})
	for _, activity := range Activities {
		all = append(all, Measure{activity + "_pct", "% of villagers' time", func(r Report) float64 { return r.Percent(activity) }})
	}
	return all
}

// NamesOf returns the names of some measures.
func NamesOf(measures []Measure) (names []string) {
	for _, m := range measures {
		names = append(names, m.Name)
	}
	return names
}

func total(goods world.Goods) (sum float64) {
	for _, n := range goods {
		sum += float64(n)
	}
	return sum
}

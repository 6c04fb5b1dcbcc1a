package study

import (
	"fmt"
	"slices"

	"pedalvale/internal/records/report"
)

// arm is the complete visits to one version of a condition, which are all that a mean may pool.
type arm struct {
	condition, name string
	// visits has a list for each participant, or pair.
	visits [][]visitFigures
}

// arms returns those of the study file's conditions, in its order. A condition with no complete visit has one that is empty.
func (f *findings) arms() (arms []arm) {
	for _, c := range f.Conditions {
		var versions []string
		byVersion := map[string][][]visitFigures{}
		for who, p := range f.everyone {
			for i, v := range p.Visits {
				if v.Outcome != Complete || p.Conditions[i] != c.Name {
					continue
				}
				version := v.version()
				if byVersion[version] == nil {
					versions = append(versions, version)
					byVersion[version] = make([][]visitFigures, len(f.everyone))
				}
				unit := f.unitOf(who)
				byVersion[version][unit] = append(byVersion[version][unit], p.figures[i])
			}
		}
		if len(versions) == 0 {
			arms = append(arms, arm{c.Name, c.Name, make([][]visitFigures, len(f.everyone))})
		}
		slices.Sort(versions)
		for _, version := range versions {
			arms = append(arms, arm{c.Name, armName(c.Name, version, len(f.history.versions[c.Name])), byVersion[version]})
		}
	}
	return arms
}

func armName(condition, version string, versions int) string {
	if versions == 1 {
		return condition
	}
	return fmt.Sprintf("%s v%s", condition, version)
}

// means gives one value for each participant: the mean of their visits' means, or NaN.
func (a arm) means(of func(visitFigures) []float64) (each []float64) {
	for _, visits := range a.visits {
		var means []float64
		for _, v := range visits {
			means = append(means, report.Estimated(of(v)).Mean)
		}
		each = append(each, report.Estimated(means).Mean)
	}
	return each
}

// pairedWith reports whether anyone has ridden both.
func (a arm) pairedWith(other arm) bool {
	for who := range a.visits {
		if len(a.visits[who]) > 0 && len(other.visits[who]) > 0 {
			return true
		}
	}
	return false
}

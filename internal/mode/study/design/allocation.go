package design

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// Allocation has each participant's conditions drawn as they enrol, so that there is no list to look ahead in.
type Allocation struct {
	Strata map[string][]string `yaml:"strata" help:"Factors by name, each with its levels. The groups are balanced within each combination."`
	// Imbalance is the most by which one group of a stratum may outnumber another.
	Imbalance int  `yaml:"imbalance" min:"1" max:"10" help:"The most by which one group of a stratum may outnumber another: by default 2, or 1 in a within study."`
	Blind     bool `yaml:"blind" help:"Hides the conditions from whoever runs the visits."`
}

const mostFactors, mostLevels = 5, 20

// checkAllocation also conceals that of a scheduled study with groups, which would otherwise follow its seed.
// Pairs do follow the seed, since a draw for each partner could part them.
func (r *reader) checkAllocation() {
	isTrial := r.Schedule != nil && r.Design == Between && !r.Pairs
	if r.Allocation == nil && (r.root.Get("allocation") != nil || isTrial) {
		r.Allocation = &Allocation{}
	}
	a := r.Allocation
	if a == nil {
		return
	}
	if r.Design == Between {
		a.Imbalance = cmp.Or(a.Imbalance, 2)
	}
	a.Imbalance = cmp.Or(a.Imbalance, 1)
	if len(a.Strata) > mostFactors {
		r.fail(r.root.At("allocation.strata"), "there can be up to %d factors, not %d", mostFactors, len(a.Strata))
	}
	for _, factor := range a.Factors() {
		levels, n := a.Strata[factor], r.root.Get("allocation").Get("strata").Get(factor)
		r.checkName(n.Pos, factor, false)
		if len(levels) < 2 || len(levels) > mostLevels {
			r.fail(n.Pos, "a factor has 2 to %d levels, as sex: [female, male, other]", mostLevels)
			continue
		}
		for i, level := range levels {
			r.checkName(itemOf(n, i).Pos, level, indexFold(levels, level) < i)
		}
	}
}

func indexFold(all []string, one string) int {
	return slices.IndexFunc(all, func(each string) bool { return strings.EqualFold(each, one) })
}

// Factors names those of the strata, in order. The allocation may be nil.
func (a *Allocation) Factors() []string {
	if a == nil {
		return nil
	}
	return sortedKeys(a.Strata)
}

func (a *Allocation) String() string {
	if a == nil {
		return "by the seed"
	}
	text := fmt.Sprintf("drawn at enrolment, with an imbalance of up to %d", a.Imbalance)
	for _, factor := range a.Factors() {
		text += fmt.Sprintf(", by %s (%s)", factor, strings.Join(a.Strata[factor], ", "))
	}
	if a.Blind {
		text += ", and hidden from whoever runs the visits"
	}
	return text
}

// IsBlind reports whether the conditions are hidden from whoever runs the visits.
func (s *Study) IsBlind() bool { return s.Allocation != nil && s.Allocation.Blind }

// CheckStrata returns a participant's level of each factor, as the file spells them.
func (s *Study) CheckStrata(given map[string]string) (map[string]string, error) {
	factors, strata := s.Allocation.Factors(), map[string]string{}
	for _, name := range sortedKeys(given) {
		i := indexFold(factors, strings.TrimSpace(name))
		if i < 0 {
			return nil, fmt.Errorf("%s has no factor %.40q%s", s.Path, name, yamlfile.Suggest(name, factors))
		}
		levels := s.Allocation.Strata[factors[i]]
		j := indexFold(levels, strings.TrimSpace(given[name]))
		if j < 0 {
			return nil, fmt.Errorf("%s is one of %s, and not %.40q", factors[i], strings.Join(levels, ", "), given[name])
		}
		strata[factors[i]] = levels[j]
	}
	for _, factor := range factors {
		if levels := s.Allocation.Strata[factor]; strata[factor] == "" {
			return nil, fmt.Errorf("the allocation needs the participant's %s, which is one of %s; give it as --stratum %q", factor, strings.Join(levels, ", "), factor+"="+levels[0])
		}
	}
	return strata, nil
}

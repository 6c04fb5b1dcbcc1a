package rules

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// WithParams returns the same rules with other values for some of their parameters.
// A value can make a fault, such as a division by zero, which is reported as by [Parse].
func (s *Set[T]) WithParams(values map[string]float64) (*Set[T], error) {
	if len(values) == 0 {
		return s, nil
	}
	doc := *s.source
	doc.params = slices.Clone(doc.params)
	var names []string
	for _, p := range doc.params {
		names = append(names, p.name.text)
	}
	given := map[int]bool{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		switch i, value := indexFold(names, name), values[name]; {
		case i < 0:
			return nil, fmt.Errorf("the rules have no parameter %.40q%s", name, yamlfile.Suggest(name, names))
		case given[i]:
			return nil, fmt.Errorf("the parameter %s is given twice; keep one", names[i])
		case math.IsNaN(value) || math.IsInf(value, 0):
			return nil, fmt.Errorf("the parameter %s must be a number, not %v", name, value)
		default:
			doc.params[i].value, given[i] = value, true
		}
	}
	var found faults
	set := compile(&doc, s.vocabulary, &found).set
	if err := found.err(); err != nil {
		return nil, err
	}
	return set, nil
}

// Param returns the value of a parameter, or 0 if there is none of that name.
func (s *Set[T]) Param(name string) float64 {
	for _, p := range s.source.params {
		if strings.EqualFold(p.name.text, name) {
			return p.value
		}
	}
	return 0
}

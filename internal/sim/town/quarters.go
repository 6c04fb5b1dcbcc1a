package town

import (
	"fmt"
	"slices"

	"pedalvale/geom"
	"pedalvale/world"
)

// Quarter is a street that has gathered enough buildings of one group to earn a name. A street earns only one.
type Quarter struct {
	Name string
	Kind *world.QuarterKind
	// At is the middle of the buildings that made it.
	At geom.Vec2
	// Street is the ID of its street, or -1 for the square.
	Street int
}

// findQuarters goes through the buildings from the oldest, so that each quarter keeps its name.
func (t *Town) findQuarters(all []building) (quarters []Quarter) {
	for i := range all {
		if q, made := t.completes(all[i], all[:i], quarters); made {
			quarters = append(quarters, q)
		}
	}
	return quarters
}

func (t *Town) quarterMadeBy(b building) (q Quarter, made bool) {
	return t.completes(b, t.now().buildings, t.now().quarters)
}

// completes returns the quarter that a building makes with those before it, if it makes one.
func (t *Town) completes(last building, before []building, quarters []Quarter) (q Quarter, made bool) {
	if last.street == 0 || slices.ContainsFunc(quarters, func(q Quarter) bool { return q.Street == last.street }) {
		return q, false
	}
	count, kinds, centres := 1, []*world.Kind{last.kind}, last.site.Centre
	for i := range before {
		b := &before[i]
		if b.street != last.street || b.kind.Group != last.kind.Group {
			continue
		}
		count++
		centres = centres.Add(b.site.Centre)
		if !slices.Contains(kinds, b.kind) {
			kinds = append(kinds, b.kind)
		}
	}
	sorts := t.world.Catalogue().Renown.Quarters
	for i := range sorts {
		if k := &sorts[i]; k.Of == last.kind.Group && count >= k.Count && len(kinds) >= k.Kinds {
			return Quarter{Name: nextName(k, quarters), Kind: k, At: centres.Scale(1 / float64(count)), Street: last.street}, true
		}
	}
	return q, false
}

// nextName numbers the names once they have all been used.
func nextName(k *world.QuarterKind, quarters []Quarter) string {
	used := 0
	for _, q := range quarters {
		if q.Kind == k {
			used++
		}
	}
	name := k.Names[used%len(k.Names)]
	if round := used / len(k.Names); round > 0 {
		return fmt.Sprint(name, " ", round+1)
	}
	return name
}

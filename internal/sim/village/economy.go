package village

import "pedalvale/world"

// Need is one of the three things that bound the population.
type Need uint8

// The needs.
const (
	Housing Need = iota
	Cheer
	Commerce
)

// In returns how much of the need a census meets.
func (n Need) In(c world.Census) int { return [...]int{c.Housing, c.Cheer, c.Commerce}[n] }

// NeedOf returns what keeps the population from growing.
func NeedOf(c world.Census) Need {
	switch {
	case c.Housing == c.Population():
		return Housing
	case c.Cheer <= c.Commerce:
		return Cheer
	}
	return Commerce
}

// PlannedCensus counts the structures that are still rising too.
func PlannedCensus(w *world.World) world.Census {
	census := w.Census()
	for s := range w.Rising() {
		census = census.With(s.Kind)
	}
	return census
}

// CanMake reports whether a village can get a good, once its sites are finished.
func CanMake(w *world.World, good string) bool { return madeWithin(w, good, len(w.Catalogue().Goods)) }

// CanMakeAll is [CanMake] for several goods.
func CanMakeAll(w *world.World, goods world.Goods) bool {
	return allMadeWithin(w, goods, len(w.Catalogue().Goods))
}

func madeWithin(w *world.World, good string, steps int) bool {
	if good == world.Wood || steps == 0 {
		return good == world.Wood
	}
	kinds := w.Catalogue().Kinds
	for i := range kinds {
		k := &kinds[i]
		if k.Makes != nil && w.Count(k) > 0 && k.Gives(good) && allMadeWithin(w, k.Makes.From, steps-1) {
			return true
		}
	}
	return false
}

func allMadeWithin(w *world.World, goods world.Goods, steps int) bool {
	for good := range goods {
		if !madeWithin(w, good, steps) {
			return false
		}
	}
	return true
}

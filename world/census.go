package world

import "math"

// Census sums what a village's finished structures offer.
type Census struct{ Housing, Commerce, Cheer int }

// settlers is how many people will come for a roof alone.
const settlers = 3

// Population is how many people the village keeps.
func (c Census) Population() int { return min(c.Housing, c.Commerce+settlers, c.Cheer+settlers) }

// With returns the census with one more structure.
func (c Census) With(k *Kind) Census {
	return Census{c.Housing + k.Housing, c.Commerce + k.Commerce, c.Cheer + k.Cheer}
}

// Without returns the census with one structure fewer.
func (c Census) Without(k *Kind) Census {
	return Census{c.Housing - k.Housing, c.Commerce - k.Commerce, c.Cheer - k.Cheer}
}

// Count returns how many of a kind stand or are rising.
func (w *World) Count(k *Kind) int { return w.counts[k] }

// Price returns the energy of the next structure of a kind. Only those that count in the census get dearer.
func (w *World) Price(k *Kind) float64 {
	if (Census{}).With(k) == (Census{}) {
		return k.Energy
	}
	return math.Round(k.Energy * (1 + float64(w.catalogue.Dearer*float64(w.counts[k]))))
}

// Census returns what the finished structures and the town's ranks offer in all.
func (w *World) Census() Census {
	census := w.census
	for _, rank := range w.Ranks() {
		census.Cheer += rank.Cheer
		census.Commerce += rank.Commerce
	}
	return census
}

package world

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

// Census returns the village's.
func (w *World) Census() Census { return w.census }

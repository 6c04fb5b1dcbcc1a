package world

import (
	"time"

	"pedalvale/geom"
)

// TreeState is what has become of a tree.
type TreeState uint8

// A Standing tree gives logs until it is a Stump, which becomes a Sapling and
// stands again. A tree that is Cleared made way for a structure.
const (
	Standing TreeState = iota
	Stump
	Sapling
	Cleared
)

const (
	logsInATree = 6
	regrowTime  = 8 * time.Minute
)

// Cut is a tree that has been chopped and has not yet grown back.
type Cut struct {
	Tree int `json:"tree"`
	Logs int `json:"logs"`
	// At is when the last log was taken, on the world's clock.
	At time.Duration `json:"at_ns"`
}

// Trees returns the state of each of the land's trees. Only the goroutine that changes the World may call it.
func (w *World) Trees() []TreeState { return w.trees.lend() }

// Stands reports whether a tree can be chopped. Any number may be asked.
func (w *World) Stands(tree int) bool {
	return tree >= 0 && tree < len(w.trees.items) && w.trees.items[tree] == Standing
}

// Chop takes up to n logs from a tree, and returns how many it had.
func (w *World) Chop(tree, n int) int {
	if !w.Stands(tree) || n <= 0 {
		return 0
	}
	n = min(n, logsInATree-w.cuts[tree].Logs)
	w.cuts[tree] = Cut{Tree: tree, Logs: w.cuts[tree].Logs + n, At: w.now}
	w.ledger.Made[Wood] += n
	w.grow(w.cuts[tree])
	return n
}

func (w *World) growTrees() {
	for _, cut := range w.cuts { // trees are independent, so their order is of no account
		w.grow(cut)
	}
}

func (w *World) grow(cut Cut) {
	state := Standing
	// Trees grow on whole seconds, and so are the same in a World that was restored between two.
	switch age := w.now.Truncate(time.Second) - cut.At; {
	case age >= regrowTime:
		delete(w.cuts, cut.Tree)
	case cut.Logs < logsInATree:
	case age >= regrowTime/2:
		state = Sapling
	default:
		state = Stump
	}
	if old := w.trees.items[cut.Tree]; old != state && old != Cleared {
		*w.trees.edit(cut.Tree) = state
	}
}

// clearTrees removes the trees on and beside a site. Its margin reaches past
// every cell that a building blocks, so no cell freed here is under another.
func (w *World) clearTrees(site geom.Box) {
	const margin = 3.6
	var freed []geom.Cell
	for i := range w.land.TreesNear(site.Centre, site.Radius()+margin) {
		if at := w.land.Trees()[i].At; site.Dist(at) < margin && w.trees.items[i] != Cleared {
			*w.trees.edit(i) = Cleared
			freed = append(freed, at.Cell())
		}
	}
	if len(freed) > 0 {
		w.grid = w.grid.With(freed, true)
	}
}

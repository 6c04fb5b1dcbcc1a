// Package world is everything in a valley but its people: structures, their
// stock, the state of the trees, and what is solid.
package world

import (
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/terrain"
)

// World is one valley. Many goroutines may read it while none changes it. The
// land, grid and slices that it hands out never change, and may be kept.
type World struct {
	catalogue *Catalogue
	wild      *terrain.Land // before any levelling

	now        time.Duration
	lastID     int
	structures shared[Structure] // by rising ID
	cuts       map[int]Cut       // by tree
	shelved    []Structure       // of kinds that the catalogue no longer has

	// Derived from the above by rebuild.
	land    *terrain.Land
	ground  *nav.Grid // free of water and cliffs
	grid    *nav.Grid // and of trees and buildings
	trees   shared[TreeState]
	byPlot  map[plot][]int // indexes of the structures that reach into each plot
	working []int          // indexes of the structures that time changes
	census  Census
	stock   Goods
	room    Goods
}

// New returns a valley with the catalogue's starting structures finished.
func New(land *terrain.Land, c *Catalogue) *World {
	w, _ := Restore(land, c, Saved{})
	places := land.Places()
	for _, opening := range c.Start {
		centre, heading := opening.place(geom.Box{Centre: places.Start, Facing: geom.Dir(places.StartHeading)})
		w.Found(c.Kind(opening.Kind), centre, heading)
	}
	return w
}

// Catalogue returns what can be built here.
func (w *World) Catalogue() *Catalogue { return w.catalogue }

// Land returns the ground as the structures have levelled it.
func (w *World) Land() *terrain.Land { return w.land }

// Grid returns the obstacle bitmap: water, cliffs, trees and buildings.
func (w *World) Grid() *nav.Grid { return w.grid }

// Advance lets time pass, and returns the structures that it finished.
func (w *World) Advance(d time.Duration) (finished []Structure) {
	before := w.now
	w.now += d
	if w.now/time.Second != before/time.Second {
		w.growTrees()
	}
	for _, i := range w.working {
		s := w.structures.edit(i)
		if s.Finished {
			w.work(s, d)
		} else if s.Worked += d; s.Worked >= s.Kind.BuildTime {
			s.Finished, s.Worked = true, 0
			finished = append(finished, *s)
			w.open(s)
		}
	}
	if len(finished) > 0 {
		w.working = slices.DeleteFunc(w.working, func(i int) bool { return !w.structures.items[i].changesWithTime() })
	}
	return finished
}

// rebuild derives everything from the wild land, the structures and the cuts.
func (w *World) rebuild() {
	structures := w.structures.items
	w.land, w.structures = w.wild, shared[Structure]{}
	w.byPlot, w.working, w.census, w.stock, w.room = map[plot][]int{}, nil, Census{}, Goods{}, Goods{}

	trunks := make([]geom.Cell, len(w.wild.Trees()))
	for i, tree := range w.wild.Trees() {
		trunks[i] = tree.At.Cell()
	}
	w.ground = nav.NewGrid(w.wild.Size(), w.wild.Size(), w.wild.Open)
	w.grid = w.ground.With(trunks, false)
	w.trees = shared[TreeState]{items: make([]TreeState, len(trunks))}
	w.growTrees()
	for _, s := range structures {
		w.add(s)
	}
}

// shared is a slice that is copied when it is changed after being lent.
type shared[T any] struct {
	items []T
	lent  bool
}

func (s *shared[T]) lend() []T {
	s.lent = true
	return slices.Clip(s.items)
}

func (s *shared[T]) edit(i int) *T {
	if s.lent {
		s.items, s.lent = slices.Clone(s.items), false
	}
	return &s.items[i]
}

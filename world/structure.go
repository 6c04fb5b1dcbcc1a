package world

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Structure is one thing that was built.
type Structure struct {
	ID      int       `json:"id"`
	KindID  string    `json:"kind"`
	At      geom.Vec2 `json:"at"`
	Heading float64   `json:"heading"`
	// Floor is the height of a building's ground, or of a bridge's deck.
	Floor    float64 `json:"floor"`
	Finished bool    `json:"finished"`
	// Worked is the time spent on building it, and then on its recipe.
	Worked time.Duration `json:"worked_ns,omitempty"`
	// Stock is replaced, never changed.
	Stock Goods `json:"stock,omitempty"`
	// SetAside marks, in a save, a structure that is kept but does not stand.
	SetAside bool `json:"set_aside,omitempty"`

	Kind *Kind    `json:"-"`
	Site geom.Box `json:"-"`
}

// Progress is how much of the structure stands, from 0 to 1.
func (s *Structure) Progress() float64 {
	if s.Finished {
		return 1
	}
	return min(1, float64(s.Worked)/float64(max(1, s.Kind.BuildTime)))
}

// Door returns the spot in front of the structure where people call.
func (s *Structure) Door() geom.Vec2 { return doorOf(s.Site) }

func doorOf(site geom.Box) geom.Vec2 { return site.At(0, site.HalfDepth+Doorstep) }

// Doorstep is from the front wall to [Structure.Door], in metres. It is deep enough to lie beyond the cells that a wall blocks.
const Doorstep = 3.0

func (s *Structure) changesWithTime() bool { return !s.Finished || s.Kind.Makes != nil }

// Structures returns all that stand or are rising, oldest first. Only the goroutine that changes the World may call it.
func (w *World) Structures() []Structure { return w.structures.lend() }

// Structure returns the one with an ID, or nil. It is good until the World next changes.
func (w *World) Structure(id int) *Structure {
	if i, found := w.indexOf(id); found {
		return &w.structures.items[i]
	}
	return nil
}

// Rising yields the structures that are not finished, oldest first.
func (w *World) Rising() iter.Seq[*Structure] {
	return func(yield func(*Structure) bool) {
		for _, i := range w.working {
			if s := &w.structures.items[i]; !s.Finished && !yield(s) {
				return
			}
		}
	}
}

func (w *World) indexOf(id int) (int, bool) {
	return slices.BinarySearchFunc(w.structures.items, id, func(s Structure, id int) int { return cmp.Compare(s.ID, id) })
}

// Found adds a finished structure, free and with no check of its site.
func (w *World) Found(k *Kind, at geom.Vec2, heading float64) Structure {
	return w.begin(k, at, heading, true)
}

// Build pays for a structure from the stock and starts it. The caller has
// asked [World.Refusal] and [World.Lacks].
func (w *World) Build(k *Kind, at geom.Vec2, heading float64) Structure {
	w.take(k.Cost)
	return w.begin(k, at, heading, false)
}

func (w *World) begin(k *Kind, at geom.Vec2, heading float64, finished bool) Structure {
	w.lastID++
	s := Structure{ID: w.lastID, KindID: k.ID, At: at, Heading: heading, Finished: finished, Kind: k, Site: k.Site(at, heading)}
	s.Floor = w.floorFor(k, s.Site)
	w.add(s)
	return s
}

func (w *World) floorFor(k *Kind, site geom.Box) float64 {
	if k.Form == Bridge {
		return geom.Lerp(w.land.Height(site.At(0, site.HalfDepth)), w.land.Height(site.At(0, -site.HalfDepth)), 0.5)
	}
	return w.land.Height(site.Centre)
}

// Unbuild removes a structure as if it had never been placed. Its cost, its
// stock as it was before any recipe, and any loose goods go to the stores, even
// past their room. It reports false, and changes nothing, if there is no such
// structure or no store for those goods.
func (w *World) Unbuild(id int, loose Goods) bool {
	i, found := w.indexOf(id)
	if !found {
		return false
	}
	s := w.structures.items[i]
	rest := slices.Delete(slices.Clone(w.structures.items), i, i+1)
	for _, good := range w.catalogue.Goods {
		if back := s.Kind.Cost[good] + s.unmade()[good] + loose[good]; back > 0 && !shelve(rest, good, back) {
			return false
		}
	}
	w.structures = shared[Structure]{items: rest}
	w.rebuild()
	return true
}

// add puts s on the land. Its ID is higher than any before.
func (w *World) add(s Structure) {
	if s.Kind.Form != Road {
		var neighbours []geom.Box
		for other := range w.Near(s.At, s.Site.Radius()+terrain.LevelReach) {
			if other.Kind.Form != Road {
				neighbours = append(neighbours, other.Site)
			}
		}
		w.land = w.land.Levelled(s.Site, s.Floor, neighbours)
	}
	w.clearTrees(s.Site)
	if s.Kind.Form == Building {
		w.grid = w.grid.With(cellsTouching(s.Site), false)
	}
	i := len(w.structures.items)
	w.structures.items = append(w.structures.items, s)
	for p := range plotsAround(s.At, s.Site.Radius()) {
		w.byPlot[p] = append(w.byPlot[p], i)
	}
	if s.changesWithTime() {
		w.working = append(w.working, i)
	}
	for good, n := range s.Stock {
		w.stock[good] += n
	}
	if s.Finished {
		w.open(&s)
	}
}

// open gives the village the use of a finished structure.
func (w *World) open(s *Structure) {
	w.census = w.census.With(s.Kind)
	for good, n := range s.Kind.Holds {
		w.room[good] += n
	}
	if s.Kind.Form == Bridge {
		deck := slices.DeleteFunc(cellsTouching(s.Site), func(c geom.Cell) bool {
			_, wet := w.land.Water(c)
			return s.Site.Dist(c.Centre()) > 0 || !wet && w.land.Open(c)
		})
		w.ground, w.grid = w.ground.With(deck, true), w.grid.With(deck, true)
	}
}

func cellsTouching(site geom.Box) []geom.Cell {
	var cells []geom.Cell
	for c := range site.Centre.CellsAround(site.Radius()) {
		if site.Overlaps(c.Box()) {
			cells = append(cells, c)
		}
	}
	return cells
}

// plot is a square of ground, for finding structures by place.
type plot struct{ x, z int }

func plotOf(p geom.Vec2) plot {
	const plotSize = 32
	return plot{int(math.Floor(p.X / plotSize)), int(math.Floor(p.Z / plotSize))}
}

func plotsAround(p geom.Vec2, radius float64) iter.Seq[plot] {
	corner := geom.Vec2{X: radius, Z: radius}
	first, last := plotOf(p.Sub(corner)), plotOf(p.Add(corner))
	return func(yield func(plot) bool) {
		for z := first.z; z <= last.z; z++ {
			for x := first.x; x <= last.x; x++ {
				if !yield(plot{x, z}) {
					return
				}
			}
		}
	}
}

// Near yields, in a fixed order, the structures whose sites come within radius
// of p. One that lies across plots of ground may come more than once.
func (w *World) Near(p geom.Vec2, radius float64) iter.Seq[*Structure] {
	return func(yield func(*Structure) bool) {
		for at := range plotsAround(p, radius) {
			for _, i := range w.byPlot[at] {
				if s := &w.structures.items[i]; s.Site.Dist(p) <= radius && !yield(s) {
					return
				}
			}
		}
	}
}

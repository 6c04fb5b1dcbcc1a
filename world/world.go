// Package world is everything in a valley but its people: structures, their
// stock, the state of the trees, loose props, triggers, and what is solid.
//
// A [Catalogue] says what can be built. To build, ask [World.Refusal], mark the site out with [World.Plan],
// bring its cost with [World.Put], and work on it with [World.Raise]. Goods are conserved: all that come into
// being or are used up are counted in the [Ledger]. Given an ID that no structure has, a method does nothing.
package world

import (
	"time"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

// World is one valley. Many goroutines may read it while none changes it. The
// land, grid and slices that it hands out never change, and may be kept.
type World struct {
	catalogue *Catalogue
	wild      *terrain.Land // with its lanes, and before any levelling
	fixtures  []terrain.Fixture
	lanes     *lanes.Network
	// storedLanes is nil until they are laid.
	storedLanes []byte
	// addedRoads counts the last of those, which were laid later.
	addedRoads int

	now        time.Duration
	lastID     int
	structures shared[Structure] // by rising ID
	cuts       map[int]Cut       // by tree
	shelved    []Structure       // of kinds that the catalogue no longer has
	props      shared[Prop]
	streets    []Street
	lastStreet int
	promotions int
	gatesOpen  bool
	ledger     Ledger

	// Derived from the above by rebuild.
	land    *terrain.Land
	lasting *nav.Grid // free of water, cliffs and walls
	ground  *nav.Grid // and of shut gates
	grid    *nav.Grid // and of trees and buildings
	roads   *nav.Roads
	trees   shared[TreeState]
	index
	streetIndex
	// layout rises whenever a building or a street comes or goes.
	layout int
}

// New returns a valley with the catalogue's starting structures finished, and those of
// the land's layout. Each is moved aside where it does not fit; one of the layout's may be left out.
func New(land *terrain.Land, c *Catalogue) *World {
	w := bare(land, c)
	w.rebuild()
	places := land.Places()
	for _, f := range places.Fixtures {
		if k := c.Kind(f.Name); f.Kind == terrain.Building && k != nil {
			if at, fits := w.nearestAllowed(k, f.Cell.Centre(), f.Heading); fits {
				w.Establish(k, at, f.Heading)
			}
		}
	}
	for _, starter := range c.Start {
		k := c.Kind(starter.Kind)
		centre, heading := starter.place(geom.Box{Centre: places.Start, Facing: geom.Dir(places.StartHeading)})
		at, _ := w.nearestAllowed(k, centre, heading)
		s := w.Establish(k, at, heading)
		for good, n := range starter.Stock {
			w.ledger.Made[good] += n
		}
		w.Stow(starter.Stock, s.Door())
	}
	return w
}

// bare returns a World that has yet to be rebuilt.
func bare(land *terrain.Land, c *Catalogue) *World {
	return &World{
		catalogue: c, wild: land, fixtures: fixturesOf(land, c.Pen), lanes: new(lanes.Network),
		cuts: map[int]Cut{}, ledger: Ledger{Made: Goods{}, Used: Goods{}},
	}
}

// nearestAllowed looks within 40 m for a site that is clear of the rider's start. Failing that, it returns centre.
func (w *World) nearestAllowed(k *Kind, centre geom.Vec2, heading float64) (at geom.Vec2, fits bool) {
	const tries = 400
	anywhere := *k
	anywhere.Near = "" // whoever put it there meant it
	for n := range tries {
		at = centre.Add(geom.Spiral(n).Scale(geom.CellSize))
		offStart := k.Form != Building || k.Site(at, heading).Dist(w.land.Places().Start) > 1
		if offStart && w.Refusal(&anywhere, at, heading) == Allowed {
			return at, true
		}
	}
	return centre, false
}

// Catalogue returns what can be built here.
func (w *World) Catalogue() *Catalogue { return w.catalogue }

// Land returns the ground as the structures have levelled it.
func (w *World) Land() *terrain.Land { return w.land }

// Wild returns the ground with its lanes, as it was before any street or structure.
func (w *World) Wild() *terrain.Land { return w.wild }

// Layout is a number that changes whenever a building or a street comes or goes. It is not saved.
func (w *World) Layout() int { return w.layout }

// LastIDs returns those of the newest structure and the newest street that there have been.
func (w *World) LastIDs() (structure, street int) { return w.lastID, w.lastStreet }

// Grid returns the obstacle bitmap: water, cliffs, walls, trees and buildings.
func (w *World) Grid() *nav.Grid { return w.grid }

// LastingGrid returns the obstacles that only a bridge or stairs can change: water, cliffs and walls.
func (w *World) LastingGrid() *nav.Grid { return w.lasting }

// Roads returns the streets, and the finished roads, bridges and stairs.
func (w *World) Roads() *nav.Roads { return w.roads }

// Advance lets time pass for the trees and the props.
func (w *World) Advance(d time.Duration) {
	before := w.now
	w.now += d
	if w.now/time.Second != before/time.Second {
		w.growTrees()
	}
	w.rollProps(d.Seconds())
}

// rebuild derives everything from the wild land, the structures and the cuts.
func (w *World) rebuild() {
	trunks := make([]geom.Cell, len(w.wild.Trees()))
	for i, tree := range w.wild.Trees() {
		trunks[i] = tree.At.Cell()
	}
	w.land = w.wild
	w.ground = nav.NewGrid(w.wild.Size(), w.wild.Size(), w.wild.Open)
	w.grid = w.ground.With(trunks, false)
	w.trees = shared[TreeState]{items: make([]TreeState, len(trunks))}
	w.growTrees()
	w.layout++
	w.cutStreets()
	w.clearLanes()
	w.raiseFixtures()

	structures := w.structures.items
	w.structures = shared[Structure]{}
	w.index = newIndex()
	for _, s := range structures {
		w.add(s)
	}
	w.layRoads()
}

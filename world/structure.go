package world

import (
	"iter"
	"sort"
	"time"

	"pedalvale/geom"
)

// Structure is one thing that was built, or is being.
type Structure struct {
	ID      int       `json:"id"`
	KindID  string    `json:"kind"`
	At      geom.Vec2 `json:"at"`
	Heading float64   `json:"heading"`
	// Floor is the height of a building's ground, or of a bridge's deck.
	Floor float64 `json:"floor"`
	// Host is the ID of the building that an addition is part of.
	Host     int  `json:"host,omitempty"`
	Finished bool `json:"finished"`
	// Worked is the builders' work so far.
	Worked time.Duration `json:"worked_ns,omitempty"`
	// Stock is, until it is finished, the materials that have come. It never changes in a Structure that the World returns by value.
	Stock Goods `json:"stock,omitempty"`
	// Closed marks a workshop that the rider wants no one to work in.
	Closed bool `json:"closed,omitempty"`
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
func (s *Structure) Door() geom.Vec2 {
	if s.Kind.Form == Heap {
		return s.At
	}
	return DoorOf(s.Site)
}

// DoorOf returns the spot in front of a site.
func DoorOf(site geom.Box) geom.Vec2 { return site.At(0, site.HalfDepth+doorstep) }

// doorstep is from the front wall to [Structure.Door], in metres. It is deep enough to lie beyond the cells that a wall blocks.
const doorstep = 3.0

// Structures returns all that stand or are rising, oldest first, in a slice that never changes.
// Only the goroutine that changes the World may call it.
func (w *World) Structures() []Structure {
	clear(w.ownsStock)
	return w.structures.lend()
}

// Structure returns the one with an ID, or nil. It is good until the World next changes.
func (w *World) Structure(id int) *Structure {
	if i, found := w.indexOf(id); found {
		return &w.structures.items[i]
	}
	return nil
}

// All yields the structures, oldest first. Like those of the other iterators, each is good until the World next changes.
func (w *World) All() iter.Seq[*Structure] {
	return func(yield func(*Structure) bool) {
		for i := range w.structures.items {
			if !yield(&w.structures.items[i]) {
				return
			}
		}
	}
}

// Rising yields the structures that the villagers have yet to finish, oldest first.
func (w *World) Rising() iter.Seq[*Structure] { return w.each(w.rising) }

// Workshops yields the finished structures that make goods, oldest first.
func (w *World) Workshops() iter.Seq[*Structure] { return w.each(w.workshops) }

// Holders yields the finished structures that can hold a good, oldest first.
func (w *World) Holders(good string) iter.Seq[*Structure] { return w.each(w.holders[good]) }

// Piles yields the goods that lie on the ground.
func (w *World) Piles() iter.Seq[*Structure] { return w.each(w.piles) }

func (w *World) each(indexes []int) iter.Seq[*Structure] {
	return func(yield func(*Structure) bool) {
		for _, i := range indexes {
			if !yield(&w.structures.items[i]) {
				return
			}
		}
	}
}

func (w *World) indexOf(id int) (int, bool) {
	all := w.structures.items
	if i := int(w.likely[uint(id)%uint(len(w.likely))]); i < len(all) && all[i].ID == id {
		return i, true
	}
	if id == 0 {
		return 0, false
	}
	i := sort.Search(len(all), func(i int) bool { return all[i].ID >= id })
	return i, i < len(all) && all[i].ID == id
}

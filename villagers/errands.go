package villagers

import (
	"math"

	"pedalvale/geom"
	"pedalvale/world"
)

// Reaches in metres: for a meal, and for clearing a workshop.
const mealReach, haulReach = 90.0, 600.0

// supply returns an errand that brings up to most of a good to a structure, from the nearest that has some.
func (d *Dispatcher) supply(v *Villager, to *world.Structure, good string, most int) errand {
	most = min(most, d.mostFor(v, good), d.room(v, to, good))
	if most <= 0 {
		return errand{}
	}
	e := d.fetch(v, good, most, v.At.Lerp(to.At, 0.5), math.Inf(1))
	e.To = to.ID
	return e
}

// forSite serves the oldest site that can be served, so one that cannot holds up no other.
func (d *Dispatcher) forSite(v *Villager) errand {
	for s := range d.world.Rising() {
		for _, good := range d.world.Catalogue().Goods {
			if e := d.supply(v, s, good, math.MaxInt); e.Count > 0 {
				return e
			}
		}
	}
	return errand{}
}

// forWorkshop serves the villager's own, or for one who has none the nearest that has run out.
func (d *Dispatcher) forWorkshop(v *Villager) errand {
	w := d.world
	if own := w.Structure(v.Workshop); own != nil {
		return d.feed(v, own)
	}
	if d.hungry.stale(d.round) {
		for s := range w.Workshops() {
			d.hungry.add(s)
		}
	}
	return d.hungry.nearest(v, v.At, haulReach, d.feed)
}

func (d *Dispatcher) feed(v *Villager, s *world.Structure) errand {
	w := d.world
	if w.CanMake(s.ID) || s.Closed {
		return errand{}
	}
	if good := s.Lacks(w.Catalogue().Goods); good != "" && !s.Full() {
		return d.supply(v, s, good, spare(w, good))
	}
	return errand{}
}

// spare is how much of a good is left when the sites have had theirs.
func spare(w *world.World, good string) int {
	have, _ := w.Stock(good)
	return have - w.Sought(good)
}

// forStore clears the nearest pile, or workshop with an armful or no room left, for which a store has room.
func (d *Dispatcher) forStore(v *Villager) errand {
	if d.laden.stale(d.round) {
		for s := range d.world.Piles() {
			d.laden.add(s)
		}
		for s := range d.world.Workshops() {
			d.laden.add(s)
		}
	}
	return d.laden.nearest(v, v.At, haulReach, d.clearOut)
}

func (d *Dispatcher) clearOut(v *Villager, from *world.Structure) errand {
	for _, good := range d.world.Catalogue().Goods {
		n := min(d.mostFor(v, good), d.offers(v, from, good))
		if n <= 0 || from.Kind.Stores(good) || from.Kind.Makes != nil && n < d.load(good) && !from.Full() {
			continue
		}
		e := d.holders(d.takers, good).nearest(v, from.At, math.Inf(1), func(v *Villager, to *world.Structure) errand {
			return errand{Good: good, Count: min(n, d.room(v, to, good)), From: from.ID, To: to.ID}
		})
		if e.Count > 0 {
			return e
		}
	}
	return errand{}
}

func (d *Dispatcher) forMeal(v *Villager) errand {
	for _, good := range d.world.Catalogue().Food {
		if e := d.fetch(v, good, 1, v.At, mealReach); e.Count > 0 && spare(d.world, good) > 0 {
			return e
		}
	}
	return errand{}
}

// fetch returns an errand for up to most of a good, from the structure nearest to a point that has some.
func (d *Dispatcher) fetch(v *Villager, good string, most int, near geom.Vec2, reach float64) errand {
	return d.holders(d.givers, good).nearest(v, near, reach, func(v *Villager, from *world.Structure) errand {
		return errand{Good: good, Count: min(most, d.offers(v, from, good)), From: from.ID}
	})
}

// holders returns a good's list, which begins each round as all that can hold it.
func (d *Dispatcher) holders(lists map[string]*shortlist, good string) *shortlist {
	if lists[good] == nil {
		lists[good] = new(shortlist)
	}
	list := lists[good]
	if list.stale(d.round) {
		for s := range d.world.Holders(good) {
			list.add(s)
		}
		for s := range d.world.Piles() {
			list.add(s)
		}
	}
	return list
}

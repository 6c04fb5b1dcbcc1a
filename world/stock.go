package world

import (
	"maps"
	"slices"

	"pedalvale/geom"
)

// Wood is the good that trees give, counted in logs.
const Wood = "wood"

// Goods counts goods by name.
type Goods map[string]int

// Total counts them all.
func (g Goods) Total() (sum int) {
	for _, n := range g {
		sum += n
	}
	return sum
}

// Ledger counts every good that has come into being, and every one that was built in, eaten, used
// in a recipe or sent away. The difference is what the structures hold and the people carry.
type Ledger struct {
	Made Goods `json:"made"`
	Used Goods `json:"used"`
}

// Consume records that goods which someone carried have been eaten, or given away.
func (w *World) Consume(good string, n int) { w.ledger.Used[good] += n }

// Stock returns how much of a good can be fetched from somewhere, and how much the stores and workshops can hold.
func (w *World) Stock(good string) (have, room int) { return w.stock[good], w.room[good] }

// Sought returns how much of a good the sites still need.
func (w *World) Sought(good string) int { return w.sought[good] }

func (w *World) affords(cost Goods) bool {
	return !slices.ContainsFunc(w.catalogue.Goods, func(good string) bool { return cost[good] > w.stock[good] })
}

// Room returns how many more of a good the structure takes: a site for its
// cost, a workshop for its recipe, or a store to keep.
func (s *Structure) Room(good string) int {
	const batches, armfuls = 3, 8 // a workshop keeps the larger
	most := 0
	switch k := s.Kind; {
	case !s.Finished:
		most = k.Cost[good]
	case k.Makes != nil && k.Makes.From[good] > 0:
		most = max(batches*k.Makes.From[good], armfuls)
	case k.Stores(good):
		most = k.Holds[good]
	}
	return max(0, most-s.Stock[good])
}

// Offers returns how many of a good can be taken from the structure.
func (s *Structure) Offers(good string) int {
	if !s.Finished || s.Kind.Makes != nil && s.Kind.Makes.From[good] > 0 {
		return 0
	}
	return s.Stock[good]
}

// Put adds up to n of a good to a structure, and returns how many there was room for.
func (w *World) Put(id int, good string, n int) int {
	i, found := w.indexOf(id)
	if !found || n <= 0 {
		return 0
	}
	n = min(n, w.structures.items[i].Room(good))
	w.change(i, good, n)
	return n
}

// Take removes up to n of a good from a structure, and returns how many it had to offer.
func (w *World) Take(id int, good string, n int) int {
	i, found := w.indexOf(id)
	if !found || n <= 0 {
		return 0
	}
	n = min(n, w.structures.items[i].Offers(good))
	w.change(i, good, -n)
	if s := &w.structures.items[i]; s.Kind.Form == Heap && len(s.Stock) == 0 {
		w.structures = shared[Structure]{items: slices.Delete(slices.Clone(w.structures.items), i, i+1)}
		w.reindex()
	}
	return n
}

// Supply makes goods out of nothing, as many as a structure has room for.
func (w *World) Supply(id int, goods Goods) {
	for good, n := range goods {
		w.ledger.Made[good] += w.Put(id, good, n)
	}
}

func (w *World) change(i int, good string, n int) {
	if n != 0 {
		s := w.structures.edit(i)
		w.tally(s, -1)
		w.addStock(i, good, n)
		w.tally(s, 1)
	}
}

// addStock copies the stock only if someone else may hold it, and leaves no zero in it.
func (w *World) addStock(i int, good string, n int) {
	s := w.structures.edit(i)
	if !w.ownsStock[i] {
		own := Goods{}
		maps.Copy(own, s.Stock)
		s.Stock = own
		w.ownsStock[i] = true
	}
	s.Stock[good] += n
	if s.Stock[good] == 0 {
		delete(s.Stock, good)
	}
	w.canMake[i] = s.CanMake()
}

// Withdraw takes up to n of a good from wherever it is, the nearest first, and returns how many.
func (w *World) Withdraw(good string, n int, near geom.Vec2) (drawn int) {
	for drawn < n {
		s := w.NearestHolder(good, near, func(s *Structure) bool { return s.Offers(good) > 0 })
		if s == nil {
			break
		}
		drawn += w.Take(s.ID, good, n-drawn)
	}
	return drawn
}

// Stow puts goods in the stores with room, the nearest first, and piles up the rest.
func (w *World) Stow(goods Goods, near geom.Vec2) {
	for _, good := range slices.Sorted(maps.Keys(goods)) {
		left := goods[good]
		for left > 0 {
			s := w.NearestHolder(good, near, func(s *Structure) bool { return s.Room(good) > 0 })
			if s == nil {
				break
			}
			left -= w.Put(s.ID, good, left)
		}
		w.PileUp(good, left, near)
	}
}

// Import makes goods that a rider has brought. They go to one structure, then to the sites,
// the workshops and the stores as far as each has room, and the rest lie on the ground.
func (w *World) Import(goods Goods, first int, at geom.Vec2) {
	takers := []int{first}
	for _, i := range slices.Concat(w.rising, w.workshops) {
		takers = append(takers, w.structures.items[i].ID)
	}
	left := Goods{}
	for good, n := range goods { // goods are independent, so their order is of no account
		w.ledger.Made[good] += n
		for _, id := range takers {
			n -= w.Put(id, good, n)
		}
		left[good] = n
	}
	w.Stow(left, at)
}

// PileUp leaves goods on the ground, on a pile near by or a new one.
func (w *World) PileUp(good string, n int, at geom.Vec2) {
	const joinsWithin = 12.0
	if n <= 0 {
		return
	}
	pile := w.NearestHolder("", at, func(s *Structure) bool { return s.At.Within(joinsWithin, at) })
	if pile == nil {
		at, _ = w.grid.NearestFree(at)
		pile = new(w.Plan(Pile, at, 0))
	}
	i, _ := w.indexOf(pile.ID)
	w.change(i, good, n)
}

// SendAway leaves a structure half full of any good of which it is over three quarters full.
// It is for a village that no one builds in, whose work would otherwise stop.
func (w *World) SendAway(id int) {
	for _, good := range w.catalogue.Goods {
		s := w.Structure(id)
		if s == nil {
			return
		}
		if most := s.Kind.Holds[good]; most > 0 && s.Stock[good] > most*3/4 {
			w.ledger.Used[good] += w.Take(id, good, s.Stock[good]-most/2)
		}
	}
}

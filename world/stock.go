package world

import (
	"maps"
	"math"
	"time"

	"pedalvale/geom"
)

// Wood is the good that trees give, counted in logs.
const Wood = "wood"

// Goods counts goods by name.
type Goods map[string]int

// plus returns a changed copy, with no zero in it.
func (g Goods) plus(good string, n int) Goods {
	sum := Goods{}
	maps.Copy(sum, g)
	if sum[good] += n; sum[good] == 0 {
		delete(sum, good)
	}
	return sum
}

// Stock returns how much of a good the village has, and how much it has room for.
func (w *World) Stock(good string) (have, room int) { return w.stock[good], w.room[good] }

// Lacks returns the first good of which the stock is short of a cost, and by how much.
func (w *World) Lacks(cost Goods) (good string, short int) {
	for _, good := range w.catalogue.Goods {
		if short := cost[good] - w.stock[good]; short > 0 {
			return good, short
		}
	}
	return "", 0
}

// Room returns how many more of a good the structure can take.
func (s *Structure) Room(good string) int {
	if !s.Finished {
		return 0
	}
	return max(0, s.Kind.Holds[good]-s.Stock[good])
}

// StoreFor returns the nearest store with room for a good. If all are full it
// returns the nearest that holds the good, and nil if none does. The store
// whose ID is shunned comes after all others.
func (w *World) StoreFor(good string, from geom.Vec2, shunned int) *Structure {
	var best *Structure
	least := math.Inf(1)
	for i := range w.structures.items {
		s := &w.structures.items[i]
		d := s.At.Dist(from)
		if d >= least || !s.Finished || s.Kind.Holds[good] == 0 {
			continue
		}
		if s.Room(good) == 0 {
			d += float64(2 * w.land.Extent())
		}
		if s.ID == shunned {
			d += float64(4 * w.land.Extent())
		}
		if d < least {
			best, least = s, d
		}
	}
	return best
}

// Put adds one of a good to a structure, and reports whether there was room.
func (w *World) Put(id int, good string) bool {
	i, found := w.indexOf(id)
	if !found || w.structures.items[i].Room(good) == 0 {
		return false
	}
	w.change(w.structures.edit(i), good, 1)
	return true
}

// EmptyIfFull takes all of a good from a structure that has no more room for it.
func (w *World) EmptyIfFull(id int, good string) {
	if i, found := w.indexOf(id); found && w.structures.items[i].Room(good) == 0 {
		s := w.structures.edit(i)
		w.change(s, good, -s.Stock[good])
	}
}

func (w *World) change(s *Structure, good string, n int) {
	s.Stock = s.Stock.plus(good, n)
	w.stock[good] += n
}

// take draws goods from the oldest stores first.
func (w *World) take(cost Goods) {
	for good, owed := range cost { // goods are independent, so their order is of no account
		for i := 0; owed > 0 && i < len(w.structures.items); i++ {
			if n := min(owed, w.structures.items[i].Stock[good]); n > 0 {
				w.change(w.structures.edit(i), good, -n)
				owed -= n
			}
		}
	}
}

// shelve puts goods into the stores with room, and what is left into the last store.
func shelve(structures []Structure, good string, n int) bool {
	var last *Structure
	for i := range structures {
		if s := &structures[i]; s.Finished && s.Kind.Holds[good] > 0 {
			fits := min(n, s.Room(good))
			s.Stock, n, last = s.Stock.plus(good, fits), n-fits, s
		}
	}
	if last != nil {
		last.Stock = last.Stock.plus(good, n)
	}
	return last != nil
}

// unmade returns the structure's stock with what it made turned back into what that was made from.
func (s *Structure) unmade() Goods {
	if s.Kind.Makes == nil {
		return s.Stock
	}
	batches, stock := math.MaxInt32, s.Stock
	for good, n := range s.Kind.Makes.Into {
		batches = min(batches, stock[good]/n)
	}
	for good, n := range s.Kind.Makes.Into {
		stock = stock.plus(good, -n*batches)
	}
	for good, n := range s.Kind.Makes.From {
		stock = stock.plus(good, n*batches)
	}
	return stock
}

// work runs a structure's recipe. It draws only on goods whose stores are
// full, so that it never spends what the rider is saving.
func (w *World) work(s *Structure, d time.Duration) {
	recipe := s.Kind.Makes
	ready := true
	for good, n := range recipe.From {
		ready = ready && w.stock[good] >= max(n, w.room[good])
	}
	for good, n := range recipe.Into {
		ready = ready && s.Room(good) >= n
	}
	if !ready {
		return
	}
	if s.Worked += d; s.Worked >= recipe.Time {
		s.Worked = 0
		w.take(recipe.From)
		for good, n := range recipe.Into {
			w.change(s, good, n)
		}
	}
}

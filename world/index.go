package world

import (
	"iter"
	"math"
	"slices"

	"pedalvale/geom"
)

// index finds and sums the structures. Its lists hold their places in the World's, in rising order.
type index struct {
	// likely has the place of the newest structure whose ID ends in each way. It spares nearly every search by ID.
	likely *[1 << 13]int32
	// canMake is [Structure.CanMake] for each place. ownsStock means that no one has been given that place's Stock.
	canMake, ownsStock []bool

	byPlot, waysByPlot       geom.Table[[]int]
	holders                  map[string][]int // by good, of finished ones
	rising, workshops, piles []int

	census              Census
	stock, room, sought Goods
	counts              map[*Kind]int
}

func newIndex() index {
	return index{
		likely: new([1 << 13]int32), holders: map[string][]int{},
		stock: Goods{}, room: Goods{}, sought: Goods{}, counts: map[*Kind]int{},
	}
}

// enter adds the structure at a place, which is the last so far.
func (x *index) enter(i int, s *Structure) {
	for p := range plotsAround(s.At, s.Site.Radius()) {
		geom.Enlist(&x.byPlot, p, i)
	}
	for p := range plotsAround(s.At, s.Site.Radius()+geom.CellSize) {
		if s.Kind.Form.IsWay() {
			geom.Enlist(&x.waysByPlot, p, i)
		}
	}
	x.likely[uint(s.ID)%uint(len(x.likely))] = int32(i)
	x.canMake = append(x.canMake, s.CanMake())
	x.ownsStock = append(x.ownsStock, false)
	x.counts[s.Kind]++
	x.tally(s, 1)
	if s.Finished {
		x.finish(i, s)
	} else if !s.Kind.Given {
		x.rising = append(x.rising, i)
	}
}

// finish gives the village the use of a structure.
func (x *index) finish(i int, s *Structure) {
	x.rising = slices.DeleteFunc(x.rising, func(other int) bool { return other == i })
	x.census = x.census.With(s.Kind)
	for good, n := range s.Kind.Holds {
		x.room[good] += n
		x.holders[good] = inserted(x.holders[good], i)
	}
	if s.Kind.Makes != nil {
		x.workshops = inserted(x.workshops, i)
		x.canMake[i] = s.CanMake()
	}
	if s.Kind.Form == Heap {
		x.piles = inserted(x.piles, i)
	}
}

// inserted keeps a list in order, which a restored World's is.
func inserted(list []int, i int) []int {
	at, _ := slices.BinarySearch(list, i)
	return slices.Insert(list, at, i)
}

// tally adds a structure's goods to the sums, or with a sign of -1 takes them out.
func (x *index) tally(s *Structure, sign int) {
	if !s.Finished {
		for good := range s.Kind.Cost {
			x.sought[good] += sign * s.Room(good)
		}
		return
	}
	for good := range s.Stock {
		x.stock[good] += sign * s.Offers(good)
	}
}

// reindex is for when a structure has gone that left no mark on the land.
func (w *World) reindex() {
	w.index = newIndex()
	for i := range w.structures.items {
		w.enter(i, &w.structures.items[i])
	}
}

// plot is a square of ground, for finding structures by place.
type plot = geom.Cell

func plotOf(p geom.Vec2) plot {
	const plotSize = 32
	return plot{X: int(math.Floor(p.X / plotSize)), Z: int(math.Floor(p.Z / plotSize))}
}

func plotsAround(p geom.Vec2, radius float64) iter.Seq[plot] {
	return func(yield func(plot) bool) {
		corner := geom.Vec2{X: float64(radius), Z: float64(radius)}
		first, last := plotOf(p.Sub(corner)), plotOf(p.Add(corner))
		for z := first.Z; z <= last.Z; z++ {
			for x := first.X; x <= last.X; x++ {
				if !yield(plot{X: x, Z: z}) {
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
			for _, i := range w.byPlot.At(at) {
				s := &w.structures.items[i]
				if p.Within(radius+s.Site.HalfWidth+s.Site.HalfDepth, s.At) && s.Site.Dist(p) <= radius && !yield(s) {
					return
				}
			}
		}
	}
}

// NearestHolder returns the finished structure nearest to a point that can hold a
// good, or pile of any, and that suits. It is nil if none does.
func (w *World) NearestHolder(good string, from geom.Vec2, suits func(*Structure) bool) (best *Structure) {
	least := math.Inf(1)
	for _, list := range [...][]int{w.holders[good], w.piles} {
		for _, i := range list {
			if s := &w.structures.items[i]; from.Within(least, s.At) && suits(s) {
				best, least = s, from.Dist(s.At)
			}
		}
	}
	return best
}

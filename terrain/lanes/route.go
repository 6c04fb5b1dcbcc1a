package lanes

import (
	"iter"
	"math"
	"slices"
)

// Stretch is part of a way, from one of its points to a later one. It is made to be JSON.
type Stretch struct {
	Way  int `json:"way"`
	From int `json:"from"`
	To   int `json:"to"`
}

// Route is stretches that each begin where the last ended.
type Route []Stretch

// Whole returns all of a way.
func (n *Network) Whole(way int) Stretch { return Stretch{way, 0, len(n.Ways[way].Points) - 1} }

// Rest returns what is left of a way from a position on it.
func (n *Network) Rest(from Position) Stretch {
	return Stretch{from.Way, from.Point, len(n.Ways[from.Way].Points) - 1}
}

// Holds reports whether all of a route is in the network, as one that was stored may not be.
func (n *Network) Holds(r Route) bool {
	return !slices.ContainsFunc(r, func(s Stretch) bool {
		return s.Way < 0 || s.Way >= len(n.Ways) || s.From < 0 || s.From > s.To || s.To >= len(n.Ways[s.Way].Points)
	})
}

// Walk yields each point of a route once, with the metres to it from the route's start.
func (n *Network) Walk(r Route) iter.Seq2[*Point, float64] {
	return func(yield func(*Point, float64) bool) {
		before := 0.0
		for i, s := range r {
			points := n.Ways[s.Way].Points
			for j := s.From + min(i, 1); j <= s.To; j++ {
				if !yield(&points[j], before+points[j].Along-points[s.From].Along) {
					return
				}
			}
			before += n.lengthOf(s)
		}
	}
}

func (n *Network) lengthOf(s Stretch) float64 {
	points := n.Ways[s.Way].Points
	return points[s.To].Along - points[s.From].Along
}

// LengthOf returns a route's, in metres.
func (n *Network) LengthOf(r Route) (metres float64) {
	for _, s := range r {
		metres += n.lengthOf(s)
	}
	return metres
}

// Turn is how sharply a rider turns from the end of one way into another: 0 for straight on, and 2 for straight back.
func (n *Network) Turn(from, to int) float64 {
	const pointsOff = 3 // so that a kink at the junction itself does not count
	arriving, leaving := n.Ways[from].Points, n.Ways[to].Points
	junction := leaving[0].At
	in := junction.Sub(arriving[max(0, len(arriving)-1-pointsOff)].At).Unit()
	out := leaving[min(len(leaving)-1, pointsOff)].At.Sub(junction).Unit()
	return 1 - in.Dot(out)
}

// turningBack is the metres that a rider would go to spare a U-turn.
const turningBack = 160.0

// reach is the shortest rides from one position to the end of every way.
type reach struct {
	network *Network
	from    Position
	// metres counts sharp turns too. It is infinite for a way that cannot be reached.
	metres []float64
	// before is the way ridden before each, or -1 for the two that the position lies on.
	before []int
}

// reachFrom takes the metres that a U-turn at the start counts for.
func (n *Network) reachFrom(from Position, turning float64) *reach {
	r := &reach{n, from, slices.Repeat([]float64{math.Inf(1)}, len(n.Ways)), slices.Repeat([]int{-1}, len(n.Ways))}
	r.metres[from.Way] = n.lengthOf(n.Rest(from))
	r.metres[Reverse(from.Way)] = turning + n.lengthOf(n.Rest(n.Turned(from)))
	settled := make([]bool, len(n.Ways))
	for {
		next := -1
		for way, metres := range r.metres {
			if !settled[way] && !math.IsInf(metres, 1) && (next < 0 || metres < r.metres[next]) {
				next = way
			}
		}
		if next < 0 {
			return r
		}
		settled[next] = true
		for _, exit := range n.Junctions[n.Ways[next].To].Exits {
			if metres := r.entering(next, exit) + n.Ways[exit].Length(); metres < r.metres[exit] {
				r.metres[exit] = metres
				r.before[exit] = next
			}
		}
	}
}

// entering is the metres to the start of a way, by way of another.
func (r *reach) entering(by, way int) float64 {
	turn := r.network.Turn(by, way)
	return r.metres[by] + float64(turn*turn*turn*(turningBack/8))
}

// to returns the metres to a position in its own direction, and the way ridden before its own, or -1 if there is none.
func (r *reach) to(p Position, turning float64) (metres float64, by int) {
	n := r.network
	metres, by = math.Inf(1), -1
	if start := n.startOn(r.from, p.Way); start.Way == p.Way && start.Point <= p.Point {
		metres = n.lengthOf(Stretch{p.Way, start.Point, p.Point})
		if start != r.from {
			metres += turning
		}
	}
	for _, exit := range n.Junctions[n.Ways[p.Way].From].Exits {
		if round := r.entering(Reverse(exit), p.Way) + n.At(p).Along; round < metres {
			metres, by = round, Reverse(exit)
		}
	}
	return metres, by
}

// startOn returns a position, turned round if that puts it on a way.
func (n *Network) startOn(from Position, way int) Position {
	if way == Reverse(from.Way) {
		return n.Turned(from)
	}
	return from
}

// metresTo is the shortest ride to a point, arriving from either side.
func (r *reach) metresTo(p Position) float64 {
	oneSide, _ := r.to(p, 0)
	otherSide, _ := r.to(r.network.Turned(p), 0)
	return min(oneSide, otherSide)
}

// Between returns the shortest route from a position to a point, which it may reach
// from either side. It turns round only to save a good way. It is nil if no lanes join them.
func (n *Network) Between(from, to Position) Route {
	r := n.reachFrom(from, turningBack)
	metres, by := r.to(to, turningBack)
	if other, otherBy := r.to(n.Turned(to), turningBack); other < metres {
		to, metres, by = n.Turned(to), other, otherBy
	}
	if math.IsInf(metres, 1) {
		return nil
	}
	route := Route{{to.Way, 0, to.Point}}
	for way := by; way >= 0; way = r.before[way] {
		route = append(route, n.Whole(way))
	}
	slices.Reverse(route)
	route[0].From = n.startOn(from, route[0].Way).Point
	return route
}

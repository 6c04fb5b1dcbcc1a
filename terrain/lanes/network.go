package lanes

import (
	"iter"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Network is a land's lanes, joined up. It never changes, so any goroutine may read it. The zero Network has none.
type Network struct {
	// Ways has each lane twice, once in each direction: see [Reverse].
	Ways      []Way
	Junctions []Junction
	Bridges   []Bridge
	Segments  []Segment
	Signposts []Signpost
	// byPlot has the points of the even ways.
	byPlot geom.Table[[]plotted]
}

// Way is a lane from one junction to the next, in one direction.
type Way struct {
	Points []Point
	// From and To are indexes of junctions.
	From, To int
}

// Length is in metres.
func (w *Way) Length() float64 { return w.Points[len(w.Points)-1].Along }

// Reverse returns the index of the way that is the same lane in the other direction.
func Reverse(way int) int { return way ^ 1 }

// Point is on the middle of a lane.
type Point struct {
	terrain.RoadPoint
	// Along is the metres from its way's start.
	Along float64
	// Ahead is the unit vector along the way. Bend is 1 over the radius of its curve.
	Ahead geom.Vec2
	Bend  float64
	// Bridged means that it is over water.
	Bridged bool
}

// Junction is where lanes meet, or where one ends.
type Junction struct {
	At geom.Vec2
	// Exits are the ways that begin here.
	Exits []int
}

// Bridge is the points of a lane from one bank to the other.
type Bridge []Point

// Position is a point of a way, and so also a direction. It is made to be JSON.
type Position struct {
	Way   int `json:"way"`
	Point int `json:"point"`
}

// Open cuts the roads into a land, and returns that with their network. The last few may have been added by [Extend].
func Open(land *terrain.Land, roads Roads, added int) (*terrain.Land, *Network) {
	const mostClimbs = 6
	first := roads[:len(roads)-added]
	for _, road := range first {
		land = land.Paved(road)
	}
	n := join(land, first)
	used := map[Position]bool{}
	great := n.findAscent(land.Places().Ascent, used)
	n.Segments = slices.Concat(great, n.findClimbs(mostClimbs-len(great), used), n.findSprints(land.Places().Start))
	if added > 0 {
		for _, road := range roads[len(first):] {
			land = land.Paved(road)
		}
		earlier := n
		n = join(land, roads)
		n.carryOver(earlier)
	}
	n.Bridges = n.findBridges()
	n.Signposts = n.findSignposts(land.Places())
	return land, n
}

// join splits the roads at their ends and at each point that they share.
func join(land *terrain.Land, roads Roads) *Network {
	n := new(Network)
	junctionAt := map[geom.Vec2]int{}
	for _, road := range roads {
		for _, end := range [...]geom.Vec2{road[0].At, road[len(road)-1].At} {
			if _, known := junctionAt[end]; !known {
				junctionAt[end] = len(n.Junctions)
				n.Junctions = append(n.Junctions, Junction{At: end})
			}
		}
	}
	for _, road := range roads {
		first := 0
		for i := 1; i < len(road); i++ {
			if to, isJunction := junctionAt[road[i].At]; isJunction {
				n.addLane(land, road[first:i+1], junctionAt[road[first].At], to)
				first = i
			}
		}
	}
	return n
}

func (n *Network) addLane(land *terrain.Land, line []terrain.RoadPoint, from, to int) {
	backwards := slices.Clone(line)
	slices.Reverse(backwards)
	way := len(n.Ways)
	n.Ways = append(n.Ways, Way{measured(land, line), from, to}, Way{measured(land, backwards), to, from})
	n.Junctions[from].Exits = append(n.Junctions[from].Exits, way)
	n.Junctions[to].Exits = append(n.Junctions[to].Exits, Reverse(way))
	for i, p := range line {
		geom.Enlist(&n.byPlot, plotOf(p.At), plotted{Position{way, i}, p.At})
	}
}

func measured(land *terrain.Land, line []terrain.RoadPoint) []Point {
	points := make([]Point, len(line))
	for i, p := range line {
		before, after := line[max(0, i-1)].At, line[min(len(line)-1, i+1)].At
		points[i] = Point{RoadPoint: p, Ahead: after.Sub(before).Unit(), Bend: bendOf(before, p.At, after), Bridged: isOverWater(land, p.At)}
		if i > 0 {
			points[i].Along = points[i-1].Along + p.At.Dist(before)
		}
	}
	return points
}

// bendOf is 0 at the end of a line, where a point is its own neighbour.
func bendOf(before, at, after geom.Vec2) float64 {
	if before == at || at == after {
		return 0
	}
	turn := after.Sub(at).Unit().Dist(at.Sub(before).Unit())
	return 2 * turn / (before.Dist(at) + at.Dist(after))
}

func isOverWater(land *terrain.Land, at geom.Vec2) bool {
	_, wet := highestWater(land, at)
	return wet
}

// highestWater looks under the whole width of a lane at a point.
func highestWater(land *terrain.Land, at geom.Vec2) (highest float64, wet bool) {
	for c := range at.CellsAround(terrain.BedReach) {
		if surface, isWet := land.Water(c); isWet && at.Within(terrain.BedReach, c.Centre()) {
			highest, wet = max(highest, surface), true
		}
	}
	return highest, wet
}

func (n *Network) findBridges() (bridges []Bridge) {
	for lane := range n.Lanes() {
		points := lane.Points
		for i := 0; i < len(points); i++ {
			first := i
			for i < len(points) && points[i].Bridged {
				i++
			}
			if i > first {
				bridges = append(bridges, points[max(0, first-1):min(len(points), i+1)])
			}
		}
	}
	return bridges
}

// Lanes yields each lane once.
func (n *Network) Lanes() iter.Seq[*Way] {
	return func(yield func(*Way) bool) {
		for way := 0; way < len(n.Ways); way += 2 {
			if !yield(&n.Ways[way]) {
				return
			}
		}
	}
}

// Length is that of all the lanes, in metres.
func (n *Network) Length() (metres float64) {
	for lane := range n.Lanes() {
		metres += lane.Length()
	}
	return metres
}

// At returns the point at a position.
func (n *Network) At(p Position) *Point { return &n.Ways[p.Way].Points[p.Point] }

// Turned returns the same point, facing the other way.
func (n *Network) Turned(p Position) Position {
	return Position{Reverse(p.Way), len(n.Ways[p.Way].Points) - 1 - p.Point}
}

// Facing returns the same point, in the direction that is nearer to one.
func (n *Network) Facing(p Position, direction geom.Vec2) Position {
	if n.At(p).Ahead.Dot(direction) < 0 {
		return n.Turned(p)
	}
	return p
}

const plotSize = 16.0

type plotted struct {
	Position
	at geom.Vec2
}

func plotOf(p geom.Vec2) geom.Cell {
	return geom.Cell{X: int(math.Floor(p.X / plotSize)), Z: int(math.Floor(p.Z / plotSize))}
}

// Near yields the points within a radius of a place, in a fixed order and one direction.
func (n *Network) Near(at geom.Vec2, radius float64) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		corner := geom.Vec2{X: float64(radius), Z: float64(radius)}
		first, last := plotOf(at.Sub(corner)), plotOf(at.Add(corner))
		for z := first.Z; z <= last.Z; z++ {
			for x := first.X; x <= last.X; x++ {
				for _, p := range n.byPlot.At(geom.Cell{X: x, Z: z}) {
					if at.Within(radius, p.at) && !yield(p.Position) {
						return
					}
				}
			}
		}
	}
}

// Nearest returns the point that is nearest to a place, if any is within a radius, which may be infinite.
func (n *Network) Nearest(at geom.Vec2, radius float64) (nearest Position, found bool) {
	const widestLook = 16 * plotSize
	least := radius
	consider := func(p Position) {
		if away := at.Dist(n.At(p).At); away < least {
			nearest, least, found = p, away, true
		}
	}
	for look := plotSize / 2; look <= widestLook; look *= 2 {
		for p := range n.Near(at, min(radius, look)) {
			consider(p)
		}
		if found || radius <= look {
			return nearest, found
		}
	}
	for way := 0; way < len(n.Ways); way += 2 {
		for point := range n.Ways[way].Points {
			consider(Position{way, point})
		}
	}
	return nearest, found
}

// Serves reports whether a lane passes beside a place.
func (n *Network) Serves(at geom.Vec2) bool {
	for range n.Near(at, Beside) {
		return true
	}
	return false
}

// Surface is the middle of the lane that is nearest to some place.
type Surface struct {
	Height float64
	// Aside is how far the place is from it.
	Aside   float64
	Bridged bool
}

// SurfaceAt returns the lane that a place is on or at the edge of, if there is one.
func (n *Network) SurfaceAt(at geom.Vec2) (s Surface, found bool) {
	nearest, found := n.Nearest(at, terrain.BedReach+Spacing/2)
	if !found {
		return s, false
	}
	here := n.Facing(nearest, at.Sub(n.At(nearest).At))
	points := n.Ways[here.Way].Points
	from, to := &points[here.Point], &points[min(here.Point+1, len(points)-1)]
	share := geom.Clamp(at.Sub(from.At).Dot(to.At.Sub(from.At).Unit())/max(1e-9, to.Along-from.Along), 0, 1)
	return Surface{geom.Lerp(from.Height, to.Height, share), at.Dist(from.At.Lerp(to.At, share)), from.Bridged || to.Bridged}, true
}

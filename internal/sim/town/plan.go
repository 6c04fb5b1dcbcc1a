package town

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// Measures of a town, in metres.
const (
	// Radius is how far from the square streets are planned.
	Radius = 215.0
	// Rings of streets lie so far apart that two rows of houses and their gardens fit between them.
	firstRing, ringSpacing, rings = 50.0, 44.0, 4
	nearestHamlet, hamletRadius   = 170.0, 50.0
	// woodsRoom keeps streets and plots from felling the trees round a forest's node.
	woodsRoom = 20.0
)

// plan is every street that the town may come to have. It follows from the wild land
// alone, so it is the same whenever it is made, and plots can leave room for all of it.
type plan struct {
	streets []plannedStreet
	// hamlets has the nodes that a lane passes, far enough from the square to gather houses of their own.
	hamlets []geom.Vec2
	// civic is the ground on the square that is kept for the buildings that like it most.
	civic []geom.Box
	// points has those of the side streets, by the block of ground that they lie in.
	points geom.Table[[]geom.Vec2]
}

// plannedStreet is about a block long. Its centre is the square, or the node of its hamlet.
type plannedStreet struct {
	sort   world.StreetSort
	line   []terrain.RoadPoint
	centre geom.Vec2
}

func (s *plannedStreet) middle() geom.Vec2 { return s.line[len(s.line)/2].At }

// surveyor makes a plan.
type surveyor struct {
	*plan
	world  *world.World
	land   *terrain.Land
	square geom.Vec2
}

func newPlan(w *world.World) *plan {
	s := surveyor{new(plan), w, w.Wild(), w.Wild().Places().Start}
	s.takeInLanes(s.square, s.square, Radius)
	for _, node := range hamletNodes(s.land) {
		if stop, found := w.Lanes().Nearest(node, world.NodeReach); found && !node.Within(nearestHamlet, s.square) {
			s.hamlets = append(s.hamlets, node)
			s.takeInLanes(node, w.Lanes().At(stop).At, hamletRadius)
		}
	}
	for ring := range rings {
		s.layRing(ring)
	}
	s.keepCivicGround()
	return s.plan
}

func hamletNodes(land *terrain.Land) []geom.Vec2 {
	places := land.Places()
	nodes := slices.Concat(places.RockNodes, places.OreNodes)
	for _, l := range places.Landmarks {
		if l.Kind == terrain.Shore {
			nodes = append(nodes, l.At)
		}
	}
	return nodes
}

// takeInLanes makes high streets of the lanes within a radius of a place.
func (s *surveyor) takeInLanes(centre, at geom.Vec2, radius float64) {
	const longest = 17 // points
	for lane := range s.world.Lanes().Lanes() {
		var line []terrain.RoadPoint
		finish := func() {
			if len(line) > 1 {
				s.streets = append(s.streets, plannedStreet{world.HighStreet, line, centre})
			}
			line = nil
		}
		for _, p := range lane.Points {
			if p.Bridged || !p.At.Within(radius, at) {
				finish()
				continue
			}
			line = append(line, p.RoadPoint)
			if len(line) == longest {
				finish()
				line = append(line, p.RoadPoint)
			}
		}
		finish()
	}
}

// onRing returns a point of a ring, or with ring -1 of the square's edge. All rings bulge alike, in a way that differs from land to land.
func (s *surveyor) onRing(ring int, bearing float64) geom.Vec2 {
	if ring < 0 {
		return s.square.Add(geom.Dir(bearing).Scale(world.SquareRadius - 1))
	}
	turn := s.land.Places().StartHeading + s.square.X
	bulge := float64(0.09*geom.Sin(float64(2*bearing)+turn)) + float64(0.045*geom.Sin(float64(3*bearing)+float64(5*turn)))
	radius := firstRing + float64(ringSpacing*float64(ring))
	return s.square.Add(geom.Dir(bearing).Scale(radius * (1 + bulge)))
}

// layRing cuts a ring at the lanes that it crosses, and between those at the streets that lead in toward the square.
func (s *surveyor) layRing(ring int) {
	const longestBlock, longestStreet = 50, 23 // points
	count := int(2 * math.Pi * (firstRing + float64(ringSpacing*float64(ring))) / (0.88 * lanes.Spacing))
	bearingOf := func(i int) float64 { return float64(2 * math.Pi * float64(i) / float64(count)) }
	points := make([]geom.Vec2, count)
	for i := range points {
		points[i] = s.onRing(ring, bearingOf(i))
	}
	crossings := s.meetLanes(points)
	if len(crossings) == 0 {
		crossings = []int{0}
		s.laySpoke(ring, 0)
	}
	twiceRound := slices.Concat(points, points, points[:1])
	for i, first := range crossings {
		gap := count - first + crossings[0]
		if i+1 < len(crossings) {
			gap = crossings[i+1] - first
		}
		blocks := (gap + longestBlock - 1) / longestBlock
		streetsInABlock := (gap/blocks + longestStreet - 1) / longestStreet
		parts := blocks * streetsInABlock
		for part := range parts {
			from, to := first+gap*part/parts, first+gap*(part+1)/parts
			s.lay(twiceRound[from : to+1])
			if part > 0 && part%streetsInABlock == 0 {
				s.laySpoke(ring, bearingOf(from))
			}
		}
	}
}

// meetLanes moves the points at which a ring crosses a lane onto that lane, and returns their indexes.
func (s *surveyor) meetLanes(ring []geom.Vec2) (crossings []int) {
	const apart = 5 // points
	network := s.world.Lanes()
	for i, at := range ring {
		lane, found := network.Nearest(at, 0.75*lanes.Spacing)
		isNew := len(crossings) == 0 || i-crossings[len(crossings)-1] > apart && len(ring)-i+crossings[0] > apart
		if found && isNew {
			ring[i] = network.At(lane).At
			crossings = append(crossings, i)
		}
	}
	return crossings
}

func (s *surveyor) laySpoke(ring int, bearing float64) {
	s.lay(lanes.Smoothed([]geom.Vec2{s.onRing(ring-1, bearing), s.onRing(ring, bearing)}, 0))
}

// lay plans a street along a line. Where the ground breaks the line, each end that is long enough becomes a close.
func (s *surveyor) lay(line []geom.Vec2) {
	const shortestClose = 8 // points
	line = lanes.Smoothed(line, 3)
	unfit := make([]bool, len(line))
	for i := range line {
		unfit[i] = !s.isFit(line[i], line[min(i+1, len(line)-1)].Sub(line[max(0, i-1)]).Unit())
	}
	first := slices.Index(unfit, true)
	if first < 0 {
		s.add(line)
		return
	}
	slices.Reverse(unfit)
	if first >= shortestClose {
		s.add(line[:first])
	}
	if last := slices.Index(unfit, true); last >= shortestClose {
		s.add(line[len(line)-last:])
	}
}

func (s *surveyor) add(line []geom.Vec2) {
	street := plannedStreet{world.SideStreet, lanes.Draped(s.land, line), s.square}
	s.streets = append(s.streets, street)
	for _, p := range street.line {
		geom.Enlist(&s.points, blockOf(p.At), p.At)
	}
}

// isFit reports whether a street may pass a point in a direction.
func (s *surveyor) isFit(at, ahead geom.Vec2) bool {
	const bed, steepestAlong, steepestAcross = 4.5, 0.11, 0.28
	const besideALane, parallel, nodeRoom, penRoom = 17.0, 0.82, 10.0, 8.0
	for c := range at.CellsAround(bed) {
		if _, wet := s.land.Water(c); wet || !s.land.Open(c) {
			return false
		}
	}
	gradeToward := func(direction geom.Vec2) float64 {
		return math.Abs(s.land.Height(at.Add(direction.Scale(bed)))-s.land.Height(at.Sub(direction.Scale(bed)))) / (2 * bed)
	}
	network := s.world.Lanes()
	lane, isByALane := network.Nearest(at, besideALane)
	if isByALane && !at.Within(2*world.SquareRadius, s.square) && math.Abs(network.At(lane).Ahead.Dot(ahead)) > parallel {
		return false
	}
	if gradeToward(ahead) > steepestAlong || gradeToward(ahead.Right()) > steepestAcross {
		return false
	}
	isOnThePen := func(f terrain.Fixture) bool { return f.Kind == terrain.Wall && at.Within(penRoom, f.Cell.Centre()) }
	point := geom.Box{Centre: at, Facing: ahead}
	return !slices.ContainsFunc(s.world.Fixtures(), isOnThePen) && leavesRoomForPlaces(s.land.Places(), point, nodeRoom)
}

// leavesRoomForPlaces reports whether some ground keeps its distance from every node and landmark.
func leavesRoomForPlaces(places *terrain.Places, ground geom.Box, room float64) bool {
	radius := ground.Radius()
	isWithin := func(metres float64) func(geom.Vec2) bool {
		return func(at geom.Vec2) bool {
			return at.Within(metres+radius, ground.Centre) && ground.Dist(at) < metres
		}
	}
	isCrowded := func(l terrain.Landmark) bool { return isWithin(room)(l.At) }
	return !slices.ContainsFunc(places.ForestNodes, isWithin(woodsRoom)) && !slices.ContainsFunc(places.Landmarks, isCrowded) &&
		!slices.ContainsFunc(places.RockNodes, isWithin(room)) && !slices.ContainsFunc(places.OreNodes, isWithin(room))
}

const blockSize = 32.0

func blockOf(at geom.Vec2) geom.Cell {
	return geom.Cell{X: int(math.Floor(at.X / blockSize)), Z: int(math.Floor(at.Z / blockSize))}
}

// isInTheWay reports whether some ground comes within a margin of a planned side street.
func (p *plan) isInTheWay(ground geom.Box, margin float64) bool {
	reach := geom.Vec2{X: 1, Z: 1}.Scale(ground.Radius() + margin)
	first, last := blockOf(ground.Centre.Sub(reach)), blockOf(ground.Centre.Add(reach))
	for z := first.Z; z <= last.Z; z++ {
		for x := first.X; x <= last.X; x++ {
			for _, at := range p.points.At(geom.Cell{X: x, Z: z}) {
				if at.Within(reach.X, ground.Centre) && ground.Dist(at) < margin {
					return true
				}
			}
		}
	}
	return false
}

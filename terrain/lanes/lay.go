package lanes

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Site is what lanes are laid over.
type Site struct {
	Land *terrain.Land
	// Taken is the ground that they keep off, such as buildings and walls.
	Taken []geom.Box
	// Calls are places to pass besides the landmarks.
	Calls []geom.Vec2
}

// landmarkRoom is the half side of the ground that a landmark or a node stands on.
const landmarkRoom = 3.5

// Lay returns the roads from the green to every place that a lane can reach. It begins with the land's ascent, and joins each
// place to the lanes so far, the nearest first. Then it leads the dead ends on, to make loops.
func Lay(site Site) Roads {
	places := site.Land.Places()
	calls := slices.Clone(site.Calls)
	for _, landmark := range places.Landmarks {
		calls = append(calls, landmark.At)
	}
	b := newBuilder(site)
	if !b.findHub(places.Start) {
		return nil
	}
	b.layAscent(places.Ascent)
	slices.SortStableFunc(calls, func(p, q geom.Vec2) int { return cmp.Compare(p.Dist(places.Start), q.Dist(places.Start)) })
	for _, at := range calls {
		b.serve(at)
	}
	if len(b.roads) > 0 {
		b.closeLoops()
	}
	return b.roads
}

// builder lays one road at a time. Its Land has those so far.
type builder struct {
	Site
	search  *search
	hub     geom.Vec2
	roads   Roads
	network *Network
}

func newBuilder(site Site) *builder {
	places := site.Land.Places()
	var standing []geom.Vec2
	for _, landmark := range places.Landmarks {
		standing = append(standing, landmark.At)
	}
	site.Taken = slices.Clone(site.Taken)
	for _, at := range slices.Concat(standing, places.RockNodes, places.OreNodes) {
		site.Taken = append(site.Taken, geom.Box{Centre: at, Facing: geom.Dir(0), HalfWidth: landmarkRoom, HalfDepth: landmarkRoom})
	}
	return &builder{Site: site, search: newSearch(newLattice(site.Land, site.Taken))}
}

// findHub takes the green or, where a town has closed it in, the nearest open country.
func (b *builder) findHub(green geom.Vec2) (found bool) {
	const furthest, openCountry = 300.0, 400
	l := b.search.lattice
	nodes := slices.Collect(l.around(green, furthest))
	slices.SortStableFunc(nodes, func(i, j int) int { return cmp.Compare(l.at(i).Dist(green), l.at(j).Dist(green)) })
	for _, i := range nodes {
		if l.nodes[i].toil == 0 || isOverWater(b.Land, l.at(i)) || l.spreadsFrom(i, openCountry) < openCountry {
			continue
		}
		b.hub = l.at(i)
		if green.Within(latticeSpacing, b.hub) {
			b.hub = pointAt(stepsOf(terrain.RoadPoint{At: green})).At
		}
		// Until there is a road, the hub stands in as a lane with no length.
		stub := terrain.RoadPoint{At: b.hub, Height: b.Land.Height(b.hub)}
		b.network = join(b.Land, Roads{{stub, stub}})
		return true
	}
	return false
}

// layAscent lays one road from the top of a line down to its foot, and on to the green.
func (b *builder) layAscent(line []geom.Vec2) {
	const mostToil = 16000
	if len(line) < 2 {
		return
	}
	foot := line[0]
	onward := foot.Sub(line[1]).Unit()
	p := proposal{begins: slices.Clone(line), mostToil: mostToil, toilAfter: func(Position) float64 { return 0 }}
	slices.Reverse(p.begins)
	for node := range b.search.around(foot, 2*verge) {
		if out := b.search.at(node).Sub(foot); b.search.nodes[node].toil > 0 && out.Unit().Dot(onward) > 0.5 {
			p.sources = append(p.sources, source{node, stepToward(out)})
		}
	}
	b.add(p)
}

// serve joins a place to the lanes. It favours a point near the green, so that lanes spread from there.
func (b *builder) serve(at geom.Vec2) {
	const homeward, mostToil = 0.42, 16000
	if len(b.roads) > 0 && b.network.Serves(at) {
		return
	}
	hub, _ := b.network.Nearest(b.hub, Spacing)
	fromHub := b.network.reachFrom(hub, 0)
	var sources []source
	for _, radius := range [...]float64{0.7 * Beside, Beside - 1} {
		for i := range b.search.around(at, radius) {
			if b.search.nodes[i].toil > 0 && !isOverWater(b.Land, b.search.at(i)) {
				sources = append(sources, source{i, noStep})
			}
		}
		if len(sources) > 0 {
			break
		}
	}
	b.add(proposal{sources: sources, mostToil: mostToil, toilAfter: func(p Position) float64 { return float64(homeward * fromHub.metresTo(p)) }})
}

// closeLoops leads each dead end on. The green gets a third lane, and any two lanes that pass near each other a link.
func (b *builder) closeLoops() {
	for _, j := range b.network.Junctions {
		b.branchFrom(j.At, 1)
	}
	b.branchFrom(b.hub, 1)
	b.branchFrom(b.hub, 2)
}

// branchFrom lays a road from a junction that has so many lanes, to wherever that saves the most riding for its length.
func (b *builder) branchFrom(at geom.Vec2, lanes int) {
	const shortestLoop, mostToil, longLoop, worth = 420.0, 3000, 1800.0, 0.16
	n := b.network
	i := slices.IndexFunc(n.Junctions, func(j Junction) bool { return j.At == at })
	if i < 0 || len(n.Junctions[i].Exits) != lanes {
		return
	}
	var behind geom.Vec2
	for _, exit := range n.Junctions[i].Exits {
		points := n.Ways[exit].Points
		behind = behind.Add(points[min(3, len(points)-1)].At.Sub(at).Unit())
	}
	from := n.reachFrom(Position{Way: n.Junctions[i].Exits[0]}, 0)
	p := proposal{begins: []geom.Vec2{at}, mostToil: mostToil}
	p.toilAfter = func(to Position) float64 {
		round := from.metresTo(to)
		if round < max(shortestLoop, float64(1.7*at.Dist(n.At(to).At))) {
			return math.Inf(1)
		}
		return float64(worth * max(0, longLoop-round))
	}
	for node := range b.search.around(at, 2*verge) {
		out := b.search.at(node).Sub(at)
		_, isByALane := n.Nearest(b.search.at(node), verge)
		if b.search.nodes[node].toil > 0 && !isByALane && out.Unit().Dot(behind.Unit()) < 0.1 {
			p.sources = append(p.sources, source{node, stepToward(out)})
		}
	}
	b.add(p)
}

// proposal is a road to be searched for.
type proposal struct {
	// begins has the corners that come before its source, if any.
	begins   []geom.Vec2
	sources  []source
	mostToil float64
	// toilAfter is what it costs to end by joining a point. It is infinite where the road may not.
	toilAfter func(Position) float64
}

// verge is how near a new road comes to an old one without joining it.
const verge = 13.0

// add lays the road if it can. Where one fails, it tries again without that ground, and is warier of slopes.
func (b *builder) add(p proposal) {
	const tries, shunned = 8, 1.2 * latticeSpacing
	// The rest of a road keeps off its own beginning, as it does off a failure.
	failures := slices.Clone(p.begins[:max(0, len(p.begins)-1)])
	for try := range tries {
		b.search.wariness = float64(try * try)
		b.markLanes(p.toilAfter)
		for _, at := range failures {
			for i := range b.search.around(at, shunned) {
				b.search.marks[i] = mark{isBarred: true}
			}
		}
		sources := slices.DeleteFunc(slices.Clone(p.sources), func(s source) bool {
			m := b.search.marks[s.node]
			return m.isBarred && !m.isEnding
		})
		nodes, joins := b.search.run(sources, p.mostToil)
		if nodes == nil {
			return
		}
		failure, failed := b.build(b.cornersOf(p, nodes, joins))
		if !failed {
			return
		}
		failures = append(failures, failure)
	}
}

// markLanes bars the nodes along the lanes so far, and lets a road end at those from which it may join one.
func (b *builder) markLanes(toilAfter func(Position) float64) {
	const elbowRoom, pointsPerPatch = 55.0, 8
	s, n := b.search, b.network
	s.reset()
	for way := 0; way < len(n.Ways); way += 2 {
		for point, p := range n.Ways[way].Points {
			toil := math.Inf(1)
			if here := (Position{way, point}); n.isJoinable(here) {
				toil = toilAfter(here)
			}
			if point%pointsPerPatch == 0 {
				for i := range s.around(p.At, elbowRoom) {
					s.marks[i].isCrowded = true
				}
			}
			for i := range s.around(p.At, verge) {
				s.marks[i].isBarred = true
				if run := s.at(i).Dist(p.At); !math.IsInf(toil, 1) && run > Spacing {
					grade := (float64(s.nodes[i].height) - p.Height) / run
					s.allow(i, ending{Position{way, point}, toil + float64(run*(1+s.climbing(grade)))})
				}
			}
		}
	}
}

// isJoinable is true of a junction with room for a lane, and of a lane away from junctions, bridges and hairpins.
func (n *Network) isJoinable(p Position) bool {
	const roomy, mostLanes, near = 10 * Spacing, 4, 3
	way := &n.Ways[p.Way]
	switch along := n.At(p).Along; {
	case p.Point == 0:
		return len(n.Junctions[way.From].Exits) < mostLanes
	case p.Point == len(way.Points)-1:
		return len(n.Junctions[way.To].Exits) < mostLanes
	case along < roomy || way.Length()-along < roomy:
		return false
	}
	return !slices.ContainsFunc(way.Points[p.Point-near:p.Point+near+1], func(q Point) bool { return q.Bridged || q.Bend > 0.4/tightestBend })
}

func (b *builder) cornersOf(p proposal, nodes []int, joins Position) (corners []geom.Vec2) {
	corners = slices.Clone(p.begins)
	for _, i := range nodes {
		corners = append(corners, b.search.at(i))
	}
	return append(corners, b.network.At(joins).At)
}

// build cuts a road into the land, unless it would be no fit lane somewhere.
func (b *builder) build(corners []geom.Vec2) (failure geom.Vec2, failed bool) {
	line := curved(corners, b.Taken)
	road, worst := newProfile(b.Land, line).fit()
	if road == nil || !Fits(b.Land, road) {
		return line[worst], true
	}
	paved := b.Land.Paved(road)
	if at, found := faultIn(road, paved, b.Taken); found {
		return line[at], true
	}
	b.Land = paved
	b.roads = append(b.roads, road)
	b.network = join(paved, b.roads)
	return failure, false
}

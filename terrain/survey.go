package terrain

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
)

// survey chooses the places other than the start and the forest nodes. It
// changes nothing but the places, so it also serves a land that is already built on.
type survey struct {
	*Land
	seed  uint64
	walks *Walks
	// spots are the candidates: a lattice of cells with a direct way to them, the nearest first.
	spots []spot
	// scale shrinks the distances near the start on a small land, and furthest is how far places are spread.
	scale, furthest float64
	claims          []claim
}

type spot struct {
	cell geom.Cell
	walk float64
}

func byWalk(a, b spot) int { return cmp.Compare(a.walk, b.walk) }

// claim is a square of ground that one place keeps to itself.
type claim struct {
	at   geom.Vec2
	half float64
}

func (c claim) overlaps(other claim) bool {
	return max(math.Abs(c.at.X-other.at.X), math.Abs(c.at.Z-other.at.Z)) < c.half+other.half
}

// survey needs a start with open ground round it.
func (l *Land) survey(seed uint64, walks *Walks) {
	s := &survey{Land: l, seed: seed ^ 0x5e7e, walks: walks, scale: geom.Clamp(l.Extent()/1100, 0.35, 1)}
	s.findSpots()
	s.claimWhatStands()

	// What a village cannot do without chooses first.
	p := &l.places
	p.RockNodes = []geom.Vec2{s.firstRock()}
	p.OreNodes = []geom.Vec2{s.firstOre()}
	s.findSummits()
	s.findFalls()
	s.findPen()
	s.findFurtherNodes()
	s.findShores()
	s.findGlades()
	s.findZones()

	nearestFirst(walks, p.RockNodes, itself)
	nearestFirst(walks, p.OreNodes, itself)
	nearestFirst(walks, p.Landmarks, func(m Landmark) geom.Vec2 { return m.At })
	nearestFirst(walks, p.Zones, func(z Zone) geom.Vec2 { return z.Centre })
}

func itself(p geom.Vec2) geom.Vec2 { return p }

func nearestFirst[T any](walks *Walks, list []T, at func(T) geom.Vec2) {
	cost := func(item T) int32 { return walks.costs[walks.land.index(at(item).Cell())] }
	slices.SortStableFunc(list, func(a, b T) int { return cmp.Compare(cost(a), cost(b)) })
}

// stride is the number of cells between spots.
func (s *survey) stride() int { return min(max(s.size/200, 2), 5) }

func (s *survey) findSpots() {
	keys := []int64{int64(s.index(s.places.Start.Cell()))} // a cost and then a cell, so that none ties
	ceiling := s.ceiling()
	for z := 0; z < s.size; z += s.stride() {
		for x := 0; x < s.size; x += s.stride() {
			if c := (geom.Cell{X: x, Z: z}); s.walks.direct(c) && s.CellHeight(c) <= ceiling {
				keys = append(keys, int64(s.walks.costs[s.index(c)])<<32|int64(s.index(c)))
			}
		}
	}
	slices.Sort(keys)
	s.spots = make([]spot, len(keys))
	for i, key := range keys {
		s.spots[i] = s.spotAt(s.cellOf(int(uint32(key))))
	}
	s.furthest = min(s.spots[len(s.spots)*9/10].walk, float64(900*max(1, s.Extent()/usualExtent*0.8)))
}

func (s *survey) spotAt(c geom.Cell) spot {
	walk, _ := s.walks.To(c)
	return spot{c, walk}
}

func (s *survey) claimWhatStands() {
	const village, grove, clump, fixture = 75.0, 45.0, 16.0, 4.0
	s.claims = []claim{{s.places.Start, float64(village * s.scale)}, {s.places.ForestNodes[0], max(clump, grove*s.scale)}}
	for _, node := range s.places.ForestNodes[1:] {
		s.claims = append(s.claims, claim{node, clump})
	}
	// The ascent leaves room at its top for the summit.
	const road, apart, topRoom = 8.0, 3, 9
	for i := 0; i < len(s.places.Ascent)-topRoom; i += apart {
		s.claims = append(s.claims, claim{s.places.Ascent[i], road})
	}
	for _, f := range s.places.Fixtures {
		if f.Kind != Wall && f.Kind != Gate { // those already close their cells
			s.claims = append(s.claims, claim{f.Cell.Centre(), fixture})
		}
	}
}

// wish describes a place to be found.
type wish struct {
	// from and to bound the walk to it, and half is the room that it claims.
	from, to, half float64
	// score ranks the spots, and fits, which may cost more, rules them out.
	score func(geom.Cell) float64
	fits  func(geom.Cell) bool
}

// best claims the spot that grants the wish best, among some that are ordered by their walk.
func (s *survey) best(among []spot, w wish) (at geom.Cell, found bool) {
	first, _ := slices.BinarySearchFunc(among, w.from, func(c spot, walk float64) int { return cmp.Compare(c.walk, walk) })
	top := math.Inf(-1)
	for _, c := range among[first:] {
		if c.walk > w.to {
			break
		}
		if score := w.score(c.cell); score > top && s.unclaimed(claim{c.cell.Centre(), w.half}) && w.fits(c.cell) {
			at, top, found = c.cell, score, true
		}
	}
	if found {
		s.claims = append(s.claims, claim{at.Centre(), w.half})
	}
	return at, found
}

// bestNear is best, but looks ever further outside the wished walk until it has tried every spot.
func (s *survey) bestNear(among []spot, w wish) (at geom.Cell, found bool) {
	for len(among) > 0 {
		at, found = s.best(among, w)
		if found || w.from <= among[0].walk && w.to >= among[len(among)-1].walk {
			break
		}
		w.from = float64(w.from*0.8) - 10
		w.to = float64(w.to*1.25) + 10
	}
	return at, found
}

func (s *survey) unclaimed(c claim) bool { return !slices.ContainsFunc(s.claims, c.overlaps) }

// whim is a number from 0 to 1 that settles a choice between like spots.
func (s *survey) whim(c geom.Cell) float64 { return geom.Chance(s.seed, c.X, c.Z) }

// treeless is always true of a new land, whose trees are planted after the survey.
func (s *survey) treeless(c geom.Cell, radius float64) bool {
	if len(s.trees) > 0 {
		for range s.TreesNear(c.Centre(), radius) {
			return false
		}
	}
	return true
}

// compass holds the eight ways to a cell's neighbours, clockwise from north.
var compass = [...]geom.Cell{{Z: -1}, {X: 1, Z: -1}, {X: 1}, {X: 1, Z: 1}, {Z: 1}, {X: -1, Z: 1}, {X: -1}, {X: -1, Z: -1}}

// ring returns eight cells that are about radius cells from c, clockwise from north.
func ring(c geom.Cell, radius int) (cells [len(compass)]geom.Cell) {
	for i, way := range compass {
		steps := radius
		if i%2 == 1 {
			steps = (radius*sideCost + diagonalCost/2) / diagonalCost
		}
		cells[i] = c.Step(way.X*steps, way.Z*steps)
	}
	return cells
}

// apart rises from 0 to 1 as c gets as far as spacing from all the others.
func apart(c geom.Cell, others []geom.Vec2, spacing float64) float64 {
	least := float64(spacing * spacing)
	for _, other := range others {
		between := other.Sub(c.Centre())
		least = min(least, between.Dot(between))
	}
	return math.Sqrt(least) / spacing
}

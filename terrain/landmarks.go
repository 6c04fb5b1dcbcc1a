package terrain

import (
	"math"
	"slices"

	"pedalvale/geom"
)

// Measures of a landmark, in metres.
const (
	landmarkRoom    = 9.0 // free of trees
	nearestLandmark = 160.0
)

// findLandmark looks within the wished walk, and beyond it only if the landmark is needed.
func (s *survey) findLandmark(kind LandmarkKind, among []spot, w wish, needed bool) bool {
	w.half = landmarkRoom
	if fits := w.fits; kind == Summit { // a level top is the highest ground at several cells
		w.fits = func(c geom.Cell) bool { return !s.bySummit(c) && fits(c) }
	}
	search := s.best
	if needed {
		search = s.bestNear
	}
	at, found := search(among, w)
	if found {
		s.places.Landmarks = append(s.places.Landmarks, Landmark{kind, at.Centre()})
	}
	return found
}

// topReach is the cells within which a top has no higher ground.
func (s *survey) topReach() int { return int(16 * s.scale) }

func (s *survey) bySummit(c geom.Cell) bool {
	return slices.ContainsFunc(s.places.Landmarks, func(m Landmark) bool {
		return m.Kind == Summit && m.At.Within(float64(s.topReach())*geom.CellSize, c.Centre())
	})
}

func (s *survey) landmarkSites() (sites []geom.Vec2) {
	for _, m := range s.places.Landmarks {
		sites = append(sites, m.At)
	}
	return sites
}

// anywhere wishes for open ground at any distance that suits a landmark.
func (s *survey) anywhere(score func(geom.Cell) float64) wish {
	const mostUneven = 2.5
	return wish{
		from: float64(nearestLandmark * s.scale), to: s.furthest, score: score,
		fits: func(c geom.Cell) bool { return s.walks.unevenness(c, 2) <= mostUneven && s.treeless(c, landmarkRoom) },
	}
}

// findSummits takes the highest top, a near and low one, and others whose heights lie between.
func (s *survey) findSummits() {
	const firstClimb = 8.0
	tops := s.tops()
	if highest := s.anywhere(s.CellHeight); !s.findLandmark(Summit, tops, highest, false) && !s.findLandmark(Summit, s.spots, highest, true) {
		s.places.Landmarks = append(s.places.Landmarks, Landmark{Summit, s.spots[len(s.spots)-1].cell.Centre()})
	}
	foot, peak := s.Height(s.places.Start), s.Height(s.places.Landmarks[0].At)
	s.findLandmark(Summit, tops, s.anywhere(func(c geom.Cell) float64 {
		short := max(0, min(firstClimb, (peak-foot)/3)-(s.CellHeight(c)-foot))
		return -s.spotAt(c).walk - float64(60*short) - float64(5*(s.CellHeight(c)-foot))
	}), false)
	for _, share := range []float64{0.4, 0.2, 0.7}[:s.landmarkCount()/6] {
		wanted, others := geom.Lerp(foot, peak, share), s.landmarkSites()
		s.findLandmark(Summit, tops, s.anywhere(func(c geom.Cell) float64 {
			return float64(float64((peak-foot)*0.3)*apart(c, others, 250*s.scale)) - math.Abs(s.CellHeight(c)-wanted)
		}), false)
	}
}

// tops returns the cells that are higher than all the ground near them, the nearest first.
func (s *survey) tops() (tops []spot) {
	const leastDrop = 0.3
	reach := s.topReach()
	for _, candidate := range s.spots {
		height, stride := s.CellHeight(candidate.cell), s.stride()
		higher := func(way geom.Cell) bool {
			return s.CellHeight(candidate.cell.Step(way.X*stride, way.Z*stride)) > height
		}
		if slices.ContainsFunc(compass[:], higher) {
			continue
		}
		top, lowest := s.highestAround(candidate.cell, 3*stride), height
		for _, c := range ring(top, reach) {
			lowest = min(lowest, s.CellHeight(c))
		}
		if height-lowest >= leastDrop && s.walks.direct(top) && s.highestAround(top, reach) == top {
			tops = append(tops, s.spotAt(top))
		}
	}
	slices.SortStableFunc(tops, byWalk)
	return tops
}

// highestAround prefers c itself to a cell of the same height.
func (s *survey) highestAround(c geom.Cell, reach int) geom.Cell {
	top, height := c, s.CellHeight(c)
	for near := range c.Centre().CellsAround(float64(float64(reach) * geom.CellSize)) {
		if h := s.CellHeight(near); h > height {
			top, height = s.nearest(near), h
		}
	}
	return top
}

// findFalls takes a bank below the fall, from which it is seen.
func (s *survey) findFalls() {
	const inSight = 60.0
	foot := s.places.Waterfall
	if foot == (geom.Vec2{}) {
		return
	}
	nearAndLow := s.anywhere(func(c geom.Cell) float64 { return -foot.Dist(c.Centre()) - float64(3*s.CellHeight(c)) })
	banks := slices.DeleteFunc(slices.Clone(s.spots), func(c spot) bool { return !foot.Within(inSight, c.cell.Centre()) })
	if s.findLandmark(Falls, banks, nearAndLow, true) {
		return
	}
	// In a gorge, the only level ground may be a ledge between the lattice's spots.
	var ledges []spot
	for c := range foot.CellsAround(inSight) {
		if foot.Within(inSight, c.Centre()) && s.walks.direct(c) {
			ledges = append(ledges, s.spotAt(c))
		}
	}
	slices.SortStableFunc(ledges, byWalk)
	s.findLandmark(Falls, ledges, nearAndLow, true)
}

func (s *survey) findShores() {
	var shores []spot
	for _, candidate := range s.spots {
		if s.facesLake(candidate.cell) {
			shores = append(shores, candidate)
		}
	}
	if s.landscape == Coast { // a shore is a beach and no clifftop, and the town has one at hand for its harbour
		const highestBeach = SeaLevel + 2
		shores = slices.DeleteFunc(shores, func(c spot) bool { return s.CellHeight(c.cell) > highestBeach })
		s.findLandmark(Shore, shores, s.anywhere(func(c geom.Cell) float64 { return -s.spotAt(c).walk }), true)
	}
	for range max(1, s.landmarkCount()/8) {
		others := s.landmarkSites()
		s.findLandmark(Shore, shores, s.anywhere(func(c geom.Cell) float64 {
			return apart(c, others, 300*s.scale) + float64(0.1*s.whim(c))
		}), false)
	}
}

// facesLake reports whether water that is wider than a stream begins a few steps from c.
func (s *survey) facesLake(c geom.Cell) bool {
	dry := func(c geom.Cell) bool { return s.water[s.index(c)] == 0 }
	for i, edge := range ring(c, 6) {
		if dry(edge) {
			continue
		}
		if out := ring(ring(c, 11)[i], 3); !slices.ContainsFunc(out[:], dry) {
			return true
		}
	}
	return false
}

func (s *survey) landmarkCount() int { return min(max(int(s.Extent()/120), 7), 23) }

// findGlades makes up the count, from near to far, with landmarks that stand best among trees.
func (s *survey) findGlades() {
	kinds := []LandmarkKind{GreatTree, Stones, Ruin}
	count := max(len(kinds), s.landmarkCount()-len(s.places.Landmarks))
	for i := range count {
		others := s.landmarkSites()
		w := s.anywhere(func(c geom.Cell) float64 {
			woods := 1 + s.whim(c)
			for _, near := range ring(c, 12) {
				woods += s.Forest(near)
			}
			return float64(woods * apart(c, others, 300*s.scale))
		})
		open := w.fits
		w.fits = func(c geom.Cell) bool { return s.walks.unevenness(c, 4) <= 2.5 && open(c) }
		w.from, w.to = geom.Lerp(w.from, w.to, float64(i)/float64(count)), geom.Lerp(w.from, w.to, float64(i+1)/float64(count))
		s.findLandmark(kinds[i%len(kinds)], s.spots, w, true)
	}
}

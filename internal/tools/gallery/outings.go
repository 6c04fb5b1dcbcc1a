package gallery

import (
	"math"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
)

// inTheForest rides toward the sunrise, down the most wooded of the open aisles round the groves.
func (s *set) inTheForest() bool {
	const sunrise, tries, beyondPrompts = -1.5, 300, 34
	land, way := s.now.Land, geom.Dir(s.street.Facing.Heading()+sunrise)
	var best geom.Vec2
	most := 0
	for _, node := range land.Places().ForestNodes {
		for try := range tries {
			at := node.Add(geom.Spiral(try).Scale(4))
			if trees := s.treesAlong(at, way); trees > most && !at.Within(beyondPrompts, land.NearestForestNode(at)) {
				best, most = at, trees
			}
		}
	}
	if most > 0 {
		s.arrive(best, way.Heading())
	}
	return most > 0
}

// treesAlong counts those ahead of a spot, or returns 0 unless there is a level way through them.
func (s *set) treesAlong(at, way geom.Vec2) (trees int) {
	const sight = 26
	land, aisle := s.now.Land, geom.Box{Centre: at.Add(way.Scale(4)), Facing: way, HalfWidth: 2.6, HalfDepth: runUp + 4}
	for ahead := -runUp; ahead < 2*sight; ahead += geom.CellSize {
		if c := at.Add(way.Scale(ahead)).Cell(); !land.Open(c) || land.Slope(c).Len() > 0.14 {
			return 0
		}
	}
	for i := range land.TreesNear(at.Add(way.Scale(sight/2)), sight) {
		if trees++; aisle.Dist(land.Trees()[i].At) == 0 {
			return 0
		}
	}
	return trees
}

// landmark returns the highest of a kind.
func (s *set) landmark(kind terrain.LandmarkKind) (at geom.Vec2, found bool) {
	for _, l := range s.now.Land.Places().Landmarks {
		if l.Kind == kind && (!found || s.now.Land.Height(l.At) > s.now.Land.Height(at)) {
			at, found = l.At, true
		}
	}
	return at, found
}

// onTheRidge leaves the highest summit for home, as far as the brink from which the town is seen.
func (s *set) onTheRidge() bool {
	const brink, furthest = -0.26, 80
	at, found := s.landmark(terrain.Summit)
	home := s.street.Centre.Sub(at).Unit()
	for step := 0; step < furthest && s.now.Land.Slope(at.Cell()).Dot(home) > brink; step++ {
		at = at.Add(home)
	}
	s.arrive(at, home.Heading())
	return found
}

// atTheFalls comes up the stream, on the bank across from the lookout.
func (s *set) atTheFalls() bool {
	const nearest, furthest, bank = 15.0, 26.0, 8.0
	land := s.now.Land
	foot := land.Places().Waterfall
	lookout, found := s.landmark(terrain.Falls)
	if !found {
		return false
	}
	var downstream geom.Vec2
	for c := range foot.CellsAround(furthest) {
		if level, wet := land.Water(c); wet && level < land.Height(foot)+2 {
			downstream = downstream.Add(c.Centre().Sub(foot))
		}
	}
	stream := geom.Box{Centre: foot, Facing: downstream.Unit()}
	aside, _ := stream.Local(lookout)
	across := math.Copysign(bank, -aside)
	at := stream.At(across, nearest)
	s.hold(hw.Controls{Pitch: -1}, time.Second/2)
	s.arrive(at, stream.At(across/2, 0).Sub(at).Heading())
	return true
}

// robbingTheGoats rides at the prize from the side that has the longest clear run.
func (s *set) robbingTheGoats() bool {
	const ways, enough = 32, 22
	if !s.beginHeist() {
		return false
	}
	s.step(hw.Controls{})
	i := slices.IndexFunc(s.now.Pickups, func(p sim.Pickup) bool { return p.Look == terrain.Prize })
	if i < 0 {
		return false
	}
	prize, heading, longest := s.now.Pickups[i].At, 0.0, 0.0
	for way := range ways {
		turn, run := 2*math.Pi*float64(way)/ways, 0.0
		for run < enough && s.now.Obstacles.Free(prize.Sub(geom.Dir(turn).Scale(run)).Cell()) {
			run++
		}
		if run > longest {
			heading, longest = turn, run
		}
	}
	s.carry(prize.Add(geom.Dir(heading).Scale(3*enough)), heading)
	s.hold(hw.Controls{}, newsTime)
	s.carry(prize.Sub(geom.Dir(heading).Scale(min(longest-2, 12))), heading-0.25)
	s.hold(hw.Controls{Forward: 1}, 850*time.Millisecond)
	return true
}

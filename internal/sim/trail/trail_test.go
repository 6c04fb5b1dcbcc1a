package trail_test

import (
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/sim/trail"
	"pedalvale/nav"
	"pedalvale/terrain"
)

func valley(tb testing.TB, seed uint64) trail.Ground {
	land, err := terrain.Valley(seed, 1025)
	if err != nil {
		tb.Fatal(err)
	}
	return trail.Ground{Land: land, Obstacles: nav.NewGrid(land.Size(), land.Size(), land.Open)}
}

func shortest(g trail.Ground, from, to geom.Vec2) []geom.Vec2 {
	return new(nav.Searcher).Route(g.Obstacles, from, to, 1<<30).Points
}

// steepMetres is how much of a way is over 30%, up or down.
func steepMetres(land *terrain.Land, way []geom.Vec2) (metres float64) {
	for i := 1; i < len(way); i++ {
		dir := way[i].Sub(way[i-1]).Unit()
		for d := 0.0; d < way[i].Dist(way[i-1]); d++ {
			if grade := land.Slope(way[i-1].Add(dir.Scale(d)).Cell()).Dot(dir); max(grade, -grade) > 0.3 {
				metres++
			}
		}
	}
	return metres
}

func TestTrailsToEveryLandmarkAreClearGentleAndNotMuchLonger(t *testing.T) {
	var length, shortestLength, steep, shortestSteep float64
	for seed := range uint64(3) {
		g := valley(t, seed)
		for _, landmark := range g.Land.Places().Landmarks {
			direct := shortest(g, g.Land.Places().Start, landmark.At)
			way, found := g.Ease(direct, trail.Riding)
			if !found || way[0] != direct[0] || !way[len(way)-1].Within(1e-6, direct[len(direct)-1]) {
				t.Errorf("seed %d, %v: found %v, from %v to %v", seed, landmark, found, way[0], way[len(way)-1])
			}
			for i := 1; i < len(way); i++ {
				if !g.Obstacles.LineFree(way[i-1], way[i]) || !way[i].Within(1.01*trail.Riding.Spacing(), way[i-1]) {
					t.Fatalf("seed %d, %v: no way from %v to %v", seed, landmark, way[i-1], way[i])
				}
			}
			length, shortestLength = length+trail.Length(way), shortestLength+trail.Length(direct)
			steep, shortestSteep = steep+steepMetres(g.Land, way), shortestSteep+steepMetres(g.Land, direct)
		}
	}
	t.Logf("trails: %.0f m, %.0f m of it steep; shortest ways: %.0f m, %.0f m of it steep", length, steep, shortestLength, shortestSteep)
	if length > 1.2*shortestLength || steep > shortestSteep/10 {
		t.Error("they should be at most 20% longer, with at most a tenth of the steep ground")
	}
}

func TestAGapTooNarrowForTheSearchKeepsTheShortestWay(t *testing.T) {
	g := valley(t, 1)
	start := g.Land.Places().Start.Cell()
	// A corridor with a jog in it has a stretch between the nodes, wherever those fall.
	g.Obstacles = nav.NewGrid(g.Land.Size(), g.Land.Size(), func(c geom.Cell) bool {
		x, z := c.X-start.X, c.Z-start.Z
		return z == 0 && x <= 10 || z == 1 && x >= 10
	})
	direct := shortest(g, start.Centre(), start.Step(20, 1).Centre())
	way, found := g.Ease(direct, trail.Riding)
	if found || len(way) < 10 || !way[len(way)-1].Within(1e-6, start.Step(20, 1).Centre()) {
		t.Errorf("found %v: %v", found, way)
	}
	if _, found := g.Ease(direct, trail.Walking); !found {
		t.Error("a walker finds no way")
	}
	if way, _ := g.Ease([]geom.Vec2{start.Centre(), start.Centre()}, trail.Riding); trail.Length(way) > 0 {
		t.Errorf("a way to where one stands is %v", way)
	}
}

func BenchmarkTheTrailToEachLandmark(b *testing.B) {
	g := valley(b, 1)
	var ways [][]geom.Vec2
	for _, landmark := range g.Land.Places().Landmarks {
		ways = append(ways, shortest(g, g.Land.Places().Start, landmark.At))
	}
	for i := 0; b.Loop(); i++ {
		g.Ease(ways[i%len(ways)], trail.Riding)
	}
}

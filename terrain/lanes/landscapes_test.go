package lanes_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

var landscapeSeeds = flag.Int("landscape-seeds", 2, "how many seeds of each landscape to lay lanes on")

func TestEveryLandscapeHasItsLandmarksLanesAndGreatClimb(t *testing.T) {
	for _, landscape := range []terrain.Landscape{terrain.Coast, terrain.Highlands} {
		for seed := range uint64(*landscapeSeeds) {
			t.Run(fmt.Sprint(landscape, seed+1), func(t *testing.T) {
				land, err := terrain.Generate(landscape, seed+1, 1025)
				if err != nil {
					t.Fatal(err)
				}
				_, network := lanes.Open(land, lanes.Lay(lanes.Site{Land: land}), 0)
				expectLandmarksServed(t, land, network)
				expectGreatClimb(t, land, network)
			})
		}
	}
}

func expectLandmarksServed(t *testing.T, land *terrain.Land, network *lanes.Network) {
	t.Helper()
	places := land.Places()
	for _, kind := range terrain.LandmarkKinds() {
		if !slices.ContainsFunc(places.Landmarks, func(m terrain.Landmark) bool { return m.Kind == kind }) {
			t.Errorf("there is no %s", kind)
		}
	}
	for _, m := range places.Landmarks {
		if !network.Serves(m.At) {
			t.Errorf("no lane passes the %s at %v", m.Kind, m.At)
		}
	}
	if places.Pen == (geom.Cell{}) {
		t.Error("there is no pen")
	}
}

func expectGreatClimb(t *testing.T, land *terrain.Land, network *lanes.Network) {
	t.Helper()
	climbs := slices.DeleteFunc(slices.Clone(network.Segments), func(s lanes.Segment) bool { return s.Kind != lanes.Climb })
	if len(climbs) < 3 {
		t.Fatalf("there are %d climbs", len(climbs))
	}
	ascent, great := land.Places().Ascent, climbs[0]
	for _, at := range ascent[len(ascent)/10 : len(ascent)*9/10] {
		if !slices.ContainsFunc(great.Points, func(p lanes.Point) bool { return p.At.Within(6, at) }) {
			t.Fatalf("the first climb, of %.0f m in %.0f m, leaves the ascent at %v", great.Gain(), great.Length(), at)
		}
	}
	highest, height := geom.Vec2{}, math.Inf(-1)
	for _, m := range land.Places().Landmarks {
		if m.Kind == terrain.Summit && land.Height(m.At) > height {
			highest, height = m.At, land.Height(m.At)
		}
	}
	if top := ascent[len(ascent)-1]; great.Gain() < 50 || !highest.Within(45, top) {
		t.Errorf("the great climb gains %.0f m, and ends %.0f m from the highest summit", great.Gain(), highest.Dist(top))
	}
	t.Logf("%d climbs, the first of %.0f m in %.0f m", len(climbs), great.Gain(), great.Length())
}

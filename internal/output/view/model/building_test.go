package model

import (
	"math"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/world"
)

// modelledKinds returns the built-in buildings and bridges, and one whose model is unknown.
func modelledKinds() []world.Kind {
	kinds := slices.DeleteFunc(slices.Clone(viewtest.Catalogue().Kinds), func(k world.Kind) bool {
		return k.Form != world.Building && k.Form != world.Bridge || isAGreatWork(k) || k.Given && k.Model != k.ID
	})
	return append(kinds, world.Kind{Model: "no_such_model", Form: world.Building, Width: 8, Depth: 7, Holds: world.Goods{"wool": 5}})
}

func isAGreatWork(k world.Kind) bool { return k.Given && k.BuildTime > 0 }

func TestAGreatWorkIsTallRisesEvenlyAndLeansOutOnlyOverhead(t *testing.T) {
	for _, kind := range viewtest.Catalogue().Kinds {
		if !isAGreatWork(kind) {
			continue
		}
		b := NewBuilding(&kind, Livery{})
		var halfBuilt float32
		for _, index := range b.Rising.Indices[:b.Standing(0.5)] {
			halfBuilt = max(halfBuilt, b.Rising.Vertices[index].At[1])
		}
		if share := float64(halfBuilt) / b.Height; b.Height < 25 || share < 0.25 || share > 0.7 || len(b.Far.Indices)/3 > 2000 {
			t.Errorf("%s is %.0f m high, %.0f m when half built, and has %d triangles", kind.ID, b.Height, halfBuilt, len(b.Far.Indices)/3)
		}
		for _, vertex := range b.Mesh.Vertices {
			if at := vertex.At; at[1] < 3 && (math.Abs(float64(at[0])) > 0.52*kind.Width || math.Abs(float64(at[2])) > 0.52*kind.Depth) {
				t.Fatalf("a rider would pass through %s at %v", kind.ID, at)
			}
		}
	}
}

func TestBuildingsFillTheirSitesAndReachIntoTheGround(t *testing.T) {
	for _, kind := range modelledKinds() {
		for _, size := range [][2]float64{{kind.Width, kind.Depth}, {3, 1}, {40, 40}, {4, 30}} {
			kind.Width, kind.Depth = size[0], size[1]
			b := NewBuilding(&kind, Livery{})
			low, high := b.Mesh.Bounds()
			for axis, side := range map[int]float64{0: kind.Width, 2: kind.Depth} {
				if reach := float64(max(-low[axis], high[axis])) / (side / 2); reach > 1.02 || reach < 0.85 {
					t.Errorf("%s at %v reaches %.2f of the way to its site's edge on axis %d", kind.Model, size, reach, axis)
				}
			}
			// The orbiting camera is 9 m up or more.
			if low[1] > -0.5 || b.Height > 9 {
				t.Errorf("%s at %v stands from %v to %v", kind.Model, size, low[1], b.Height)
			}
		}
	}
}

// outline is the height of a mesh, to the quarter metre, in each of some strips from left to right.
func outline(m *mesh.Mesh) (heights [8]int) {
	low, high := m.Bounds()
	for _, vertex := range m.Vertices {
		strip := min(int(float32(len(heights))*(vertex.At[0]-low[0])/(high[0]-low[0])), len(heights)-1)
		heights[strip] = max(heights[strip], int(4*vertex.At[1]))
	}
	return heights
}

func TestEachShippedKindHasItsOwnOutline(t *testing.T) {
	seen := map[[8]int]string{}
	for _, kind := range modelledKinds() {
		b := NewBuilding(&kind, Livery{})
		if other, taken := seen[outline(b.Mesh)]; taken {
			t.Errorf("%s looks like %s", kind.Model, other)
		}
		seen[outline(b.Mesh)] = kind.Model
		if d := designs[kind.Model]; kind.ID != "" && kind.Form == world.Building && d.draw == nil && painted[kind.Model] == nil {
			t.Errorf("%s is only a house", kind.Model)
		}
		if near, far := len(b.Mesh.Indices)/3, len(b.Far.Indices)/3; kind.Form == world.Building && (near > 2000 || far > 600) {
			t.Errorf("%s has %d triangles, and %d from afar", kind.Model, near, far)
		}
	}
}

func TestABuildingRisesWithItsProgress(t *testing.T) {
	for _, kind := range modelledKinds() {
		b := NewBuilding(&kind, Livery{})
		if first, half, all := b.Standing(0), b.Standing(0.5), b.Standing(1); first == 0 || first >= half || half >= all || all != len(b.Rising.Indices) {
			t.Errorf("%s: %d, %d and %d of %d indices stand", kind.Model, first, half, all, len(b.Rising.Indices))
		}
	}
}

func TestAStoreHasAPileForEachGoodThatItHolds(t *testing.T) {
	for _, kind := range modelledKinds() {
		for good := range kind.Holds {
			if !slices.ContainsFunc(NewBuilding(&kind, Livery{}).Piles, func(p Pile) bool { return p.Good == good && len(p.Places) > 0 }) {
				t.Errorf("%s does not show its %s", kind.Model, good)
			}
		}
	}
}

func TestAHomeHasLitWindowsFromAfar(t *testing.T) {
	for _, kind := range modelledKinds() {
		if kind.Housing > 0 && !slices.ContainsFunc(NewBuilding(&kind, Livery{}).Far.Vertices, func(v mesh.Vertex) bool { return v.Colour.Shines() }) {
			t.Errorf("%s is dark", kind.Model)
		}
	}
}

func TestAdditionsFitEachOfTheirHosts(t *testing.T) {
	const overhang = 1.0
	catalogue := viewtest.Catalogue()
	for _, kind := range catalogue.Kinds {
		for _, id := range kind.On {
			host := catalogue.Kind(id)
			whole, walls, added := NewBuilding(host, Livery{}), NewRoofless(host, Livery{}), NewAddition(&kind, host, Livery{}, false)
			low, high := added.Mesh.Bounds()
			if x, z := float64(max(-low[0], high[0])), float64(max(-low[2], high[2])); x > host.Width/2+overhang || z > host.Depth/2+overhang || added.Height > 9 {
				t.Errorf("%s on %s reaches from %v to %v", kind.ID, id, low, high)
			}
			switch foot := float64(low[1]); {
			case RaisesRoof(&kind) && (foot > walls.Height || foot < walls.Height-0.5 || added.Height < whole.Height+1):
				t.Errorf("%s stands from %.1f to %.1f on %s, whose walls are %.1f high", kind.ID, foot, added.Height, id, walls.Height)
			case !RaisesRoof(&kind) && foot > 0:
				t.Errorf("%s floats beside %s", kind.ID, id)
			}
		}
	}
	cabin := catalogue.Kind("cabin")
	if stack, roof := NewAddition(catalogue.Kind("chimney"), cabin, Livery{}, true), NewAddition(catalogue.Kind("storey"), cabin, Livery{}, true); stack.Height < roof.Height {
		t.Errorf("a chimney of %.1f m is under a raised roof of %.1f", stack.Height, roof.Height)
	}
}

func TestStairsLieOnTheSlopeFromEndToEnd(t *testing.T) {
	kind := viewtest.Catalogue().Kind("stairs")
	slope := func(x, z float64) float64 { return 0.1*x - 0.5*z + math.Sin(z/3) }
	flight := NewStairs(kind, slope).Mesh
	for z := -kind.Depth / 2; z < kind.Depth/2; z++ {
		isTread := func(v mesh.Vertex) bool {
			above := float64(v.At[1]) - slope(float64(v.At[0]), float64(v.At[2]))
			return math.Abs(float64(v.At[2])-z) < 0.4 && above > 0 && above < 0.1
		}
		if !slices.ContainsFunc(flight.Vertices, isTread) {
			t.Errorf("no tread meets the ground at %v", z)
		}
	}
}

func TestTreesKeepTheirHeightAsTheyLoseDetail(t *testing.T) {
	trees := NewTrees()
	for name, s := range map[string]Species{"fir": trees.Fir, "oak": trees.Oak, "birch": trees.Birch} {
		if len(s.Near.Indices) <= len(s.Middle.Indices) || len(s.Middle.Indices) <= len(s.Far.Indices) {
			t.Errorf("%s does not get simpler", name)
		}
		_, near := s.Near.Bounds()
		_, middle := s.Middle.Bounds()
		_, far := s.Far.Bounds()
		for _, top := range []float32{near[1], middle[1], far[1]} {
			if share := float64(top) / s.Height; share < 0.93 || share > 1.07 {
				t.Errorf("a %s is %v high, not %v", name, top, s.Height)
			}
		}
	}
}

func TestOnlyWideFoundationsFloorTheirSite(t *testing.T) {
	for id, want := range map[string]bool{"market": true, "farm": true, "cabin": false} {
		if kind := viewtest.Catalogue().Kind(id); NewBuilding(kind, Livery{}).Floors(kind.Site(geom.Vec2{}, 0)) != want {
			t.Errorf("%s: want %v", id, want)
		}
	}
}

package ground

import (
	"math"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/camera"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

// The size is no power of two, so that patches hang over the edge.
var land = viewtest.NewVillage(2, 300).Land()

var noLanes = new(lanes.Network)

// everywhere is the zero frustum, which hides nothing.
var everywhere = new(camera.Frustum)

func patchesFrom(g *Ground, at geom.Vec2) []*Patch {
	return slices.Clone(g.Visible(mesh.Above(at, 20), everywhere))
}

func TestPatchesCoverTheLandOnceAndAreExactNearby(t *testing.T) {
	for _, eye := range []geom.Vec2{land.Places().Start, {X: 590, Z: 300}, {X: 300, Z: 590}} {
		patches := patchesFrom(New(land, noLanes, 16), eye)
		for i := range 2000 {
			at := geom.Vec2{X: geom.Chance(1, i, 0), Z: geom.Chance(1, i, 1)}.Scale(land.Extent() - 2)
			holders := slices.DeleteFunc(slices.Clone(patches), func(p *Patch) bool { return p.Dist(at) > 0 })
			if len(holders) != 1 {
				t.Fatalf("%d patches hold %v", len(holders), at)
			}
			if p := holders[0]; at.Within(40, eye) && math.Abs(p.Height(at)-land.Height(at)) > 1e-6 {
				t.Fatalf("%v is drawn at %v, and ridden at %v", at, p.Height(at), land.Height(at))
			}
		}
	}
}

func TestSkirtsCloseEveryCrack(t *testing.T) {
	const squares = 16
	for _, eye := range []geom.Vec2{land.Places().Start, land.Places().Waterfall, {X: 60, Z: 90}} {
		patches := patchesFrom(New(land, noLanes, squares), eye)
		for _, p := range patches {
			for hem := range slices.Chunk(p.lattice.surface().Vertices[2*(squares+1)*(squares+1):], 2) {
				for share := float32(0.125); share < 1; share += 0.125 {
					low := hem[0].At.Add(hem[1].At.Sub(hem[0].At).Mul(share))
					at := mesh.Under(low)
					for _, other := range patches {
						if inside := max(at.X, at.Z) < land.Extent()-64; inside && other != p && other.Dist(at) == 0 && other.Height(at) < float64(low[1]) {
							t.Fatalf("at %v a skirt of step %d ends at %v, above the ground of step %d at %v", at, p.Step, low[1], other.Step, other.Height(at))
						}
					}
				}
			}
		}
	}
}

func TestLevellingRemakesThePatchesOnBothSidesOfAChunksEdge(t *testing.T) {
	corner := geom.Cell{X: 4 * terrain.ChunkCells, Z: 4 * terrain.ChunkCells}.Centre()
	site := geom.Box{Centre: corner.Add(geom.Vec2{X: 5, Z: 20}), Facing: geom.Dir(0), HalfWidth: 1, HalfDepth: 1}
	raised := land.Levelled(site, land.Height(site.Centre)+2, nil)
	if raised.ChunkVersion(3, 4) != land.ChunkVersion(3, 4) || raised.ChunkVersion(4, 4) == land.ChunkVersion(4, 4) {
		t.Fatal("the site should change its own chunk and not the one to the west")
	}
	g, old := New(land, noLanes, 16), map[*mesh.Mesh]bool{}
	for _, p := range patchesFrom(g, corner) {
		old[p.Surface] = true
	}
	g.Update(raised)
	kept, fresh := 0, patchesFrom(New(raised, noLanes, 16), corner)
	for i, p := range patchesFrom(g, corner) {
		if !slices.Equal(p.Surface.Vertices, fresh[i].Surface.Vertices) {
			t.Errorf("the patch at %v is stale", p.First)
		}
		if old[p.Surface] {
			kept++
		}
	}
	if kept < len(fresh)/2 {
		t.Errorf("only %d of %d patches were kept", kept, len(fresh))
	}
}

func TestWaterIsDrawnAtItsLevel(t *testing.T) {
	wetCorners := 0
	for _, p := range patchesFrom(New(land, noLanes, 16), land.Places().Waterfall) {
		for _, v := range p.Water.Vertices {
			level, wet := land.Water(mesh.Under(v.At).Cell())
			switch height := float64(v.At[1]); {
			case wet && math.Abs(height-level) > 1e-3, !wet && p.Near() && height > land.Height(mesh.Under(v.At)):
				t.Fatalf("water hangs at %v", v.At)
			case wet:
				wetCorners++
			}
		}
	}
	if wetCorners < 100 {
		t.Errorf("only %d corners are wet", wetCorners)
	}
}

func TestADrapeCoversItsOutlineJustAboveTheGround(t *testing.T) {
	const lift = 0.02
	site := geom.Box{Centre: land.Places().Waterfall.Add(geom.Vec2{X: 12}), Facing: geom.Dir(0.6), HalfWidth: 2, HalfDepth: 6}
	var m mesh.Mesh
	Drape(&m, land, Rounded(site, 0.01), lift, palette.Dirt)
	area := 0.0
	for triangle := range slices.Chunk(m.Indices, 3) {
		a, b, c := m.Vertices[triangle[0]].At, m.Vertices[triangle[1]].At, m.Vertices[triangle[2]].At
		area += float64(b.Sub(a).Cross(c.Sub(a))[1]) / 2
		middle := a.Add(b).Add(c).Mul(1.0 / 3)
		if above := float64(middle[1]) - land.Height(mesh.Under(middle)); math.Abs(above-lift) > 0.005 {
			t.Fatalf("the drape is %v above the ground at %v", above, middle)
		}
	}
	if math.Abs(area-48) > 0.1 {
		t.Errorf("it covers %v square metres facing up, not 48", area)
	}
}

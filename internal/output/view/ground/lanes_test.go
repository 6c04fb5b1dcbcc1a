package ground

import (
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/terrain/lanes"
)

// topAt returns the highest triangle of a mesh over a spot.
func topAt(m *mesh.Mesh, at geom.Vec2) (height float64, last mesh.Vertex) {
	for triangle := range slices.Chunk(m.Indices, 3) {
		var weights [3]float64
		for i := range weights {
			from, to := mesh.Under(m.Vertices[triangle[(i+1)%3]].At), mesh.Under(m.Vertices[triangle[(i+2)%3]].At)
			weights[i] = -at.Sub(from).Dot(to.Sub(from).Right())
		}
		whole, here := weights[0]+weights[1]+weights[2], 0.0
		for i, weight := range weights {
			here += weight / whole * float64(m.Vertices[triangle[i]].At[1])
		}
		if slices.Min(weights[:]) > -1e-4 && whole > 1e-4 && here > height {
			height, last = here, m.Vertices[triangle[2]]
		}
	}
	return height, last
}

func TestEveryLaneLiesJustAboveTheGroundAtEveryDetail(t *testing.T) {
	country := viewtest.NewCountry(1, 385)
	steps := map[int]bool{}
	patches := patchesFrom(New(country.Land(), country.Lanes(), 16), country.Start.Centre)
	for lane := range country.Lanes().Lanes() {
		for i := 1; i < len(lane.Points); i++ {
			if lane.Points[i-1].Bridged || lane.Points[i].Bridged {
				continue
			}
			at := beside(&lane.Points[i-1], 0).Lerp(beside(&lane.Points[i], 3*(geom.Chance(1, i, 0)-0.5)), geom.Chance(1, i, 1))
			patch := patches[slices.IndexFunc(patches, func(p *Patch) bool { return p.Holds(at) })]
			steps[patch.Step] = true
			height, corner := topAt(patch.Surface, at)
			if above := height - patch.Height(at); above < coatDepth || above > 0.04*float64(patch.Step) {
				t.Fatalf("at %v, on a patch of step %d, the top is %v above the ground and has the colour %v", at, patch.Step, above, corner.Colour)
			}
			if FromLane(country.Lanes(), at) > 1.5-lanes.HalfWidth {
				t.Fatalf("%v is %v m from a lane", at, FromLane(country.Lanes(), at))
			}
		}
	}
	if len(steps) < 4 {
		t.Errorf("the lanes crossed only patches of the steps %v", steps)
	}
}

func TestTheRimIsWoodedAndTheValleyWithinIsNot(t *testing.T) {
	wooded := func(z int) (share float64) {
		for x := land.Size() / 4; x < 3*land.Size()/4; x++ {
			share += Foothills(land, geom.Cell{X: x, Z: z}) / float64(land.Size()/2)
		}
		return share
	}
	if rim, middle := wooded(5), wooded(land.Size()/2); rim < 0.5 || middle > 0 {
		t.Errorf("the rim is %.2f foothills, and the middle %.2f", rim, middle)
	}
}

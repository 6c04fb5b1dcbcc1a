package ground

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
)

// CrestOut is the least distance from a land's edge to the crest of its backdrop, in half widths of the land.
const CrestOut = 0.55

// Backdrop returns the mountains beyond a land's edge, which no one can reach.
func Backdrop(land *terrain.Land, seed uint64) *mesh.Mesh {
	const spokes = 96
	// Each ring is further out, in half widths of the land, and has a height in the same measure.
	rings := [...]struct{ out, height float64 }{{0, 0}, {0.1, 0.015}, {0.22, 0.06}, {0.36, 0.12}, {0.5, 0.2}, {0.62, 0.27}, {0.9, 0.1}}
	half := land.Extent() / 2
	point := func(ring, spoke int) mesh.Vec {
		spoke %= spokes
		way := geom.Dir(2 * math.Pi * (float64(spoke) + 0.5*float64(ring%2)) / spokes)
		toEdge := half / max(math.Abs(way.X), math.Abs(way.Z))
		along := func(metres float64) geom.Vec2 { return geom.Vec2{X: half, Z: half}.Add(way.Scale(metres)) }
		edge := land.Height(along(toEdge))
		if ring == 0 {
			return mesh.Above(along(toEdge-0.01*half), edge-0.02*half)
		}
		jolt := geom.Chance(seed, ring, spoke) - 0.5
		at := along(toEdge + half*(rings[ring].out+0.05*jolt))
		crest := 1 - math.Abs(2*Noise(seed, way.Scale(1+0.06*float64(ring)), 0.3)-1)
		return mesh.Above(at, 0.8*edge+half*rings[ring].height*(0.1+0.95*crest*crest+0.2*jolt))
	}
	var b mesh.Builder
	face := func(p, q, r mesh.Vec) {
		height := float64(p[1]+q[1]+r[1]) / 3 / half
		colour := palette.Moss.Mix(palette.Rock.Mix(palette.Heather, 0.6), geom.Smoothstep(0.08, 0.15, height))
		if height > 0.19+0.07*Noise(seed, mesh.Under(p.Add(q).Add(r)), 0.3*half) {
			colour = palette.Snow
		}
		b.Face(colour, p, q, r)
	}
	for ring := range len(rings) - 1 {
		for spoke := range spokes {
			shift := ring % 2 // odd rings are turned half a spoke
			face(point(ring, spoke), point(ring, spoke+1), point(ring+1, spoke+shift))
			face(point(ring, spoke+1), point(ring+1, spoke+shift+1), point(ring+1, spoke+shift))
		}
	}
	return b.Mesh()
}

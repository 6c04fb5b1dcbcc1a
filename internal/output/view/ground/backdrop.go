package ground

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/output/view/scenery"
	"pedalvale/terrain"
)

// spokes is how many directions the backdrop and the open sea are laid out in.
const spokes = 96

func spokeWay(spoke float64) geom.Vec2 { return geom.Dir(2 * math.Pi * spoke / spokes) }

// beyondEdge returns the spot that is some metres outside the land, in a direction from its middle.
func beyondEdge(land *terrain.Land, way geom.Vec2, metres float64) geom.Vec2 {
	half := land.Extent() / 2
	return geom.Vec2{X: half, Z: half}.Add(way.Scale(half/max(math.Abs(way.X), math.Abs(way.Z)) + metres))
}

// landward is 0 for a spoke that leaves the land over the sea, and rises to 1 a few spokes away.
func landward(land *terrain.Land, spoke int) float64 {
	const reach = 5
	share := 1.0
	for off := -reach; off <= reach && scenery.Of(land).Water.IsSea; off++ {
		if level, wet := land.Water(beyondEdge(land, spokeWay(float64(spoke+off)), 0).Cell()); wet && level == terrain.SeaLevel {
			share = min(share, geom.Smoothstep(0, reach, math.Abs(float64(off))))
		}
	}
	return share
}

// Backdrop returns the mountains beyond a land's edge, which no one can reach. They sink where the land ends in the sea.
func Backdrop(land *terrain.Land, seed uint64) *mesh.Mesh {
	// Each ring is further out, in half widths of the land, and has a height in the same measure.
	rings := [...]struct{ out, height float64 }{{0, 0}, {0.1, 0.015}, {0.22, 0.06}, {0.36, 0.12}, {0.5, 0.2}, {0.62, 0.27}, {0.9, 0.1}}
	half, horizon := land.Extent()/2, scenery.Of(land).Horizon
	point := func(ring, spoke int) mesh.Vec {
		spoke %= spokes
		way := spokeWay(float64(spoke) + 0.5*float64(ring%2))
		edge := land.Height(beyondEdge(land, way, 0))
		if ring == 0 {
			return mesh.Above(beyondEdge(land, way, -0.01*half), edge-0.02*half)
		}
		jolt := geom.Chance(seed, ring, spoke) - 0.5
		crest := 1 - math.Abs(2*Noise(seed, way.Scale(1+0.06*float64(ring)), 0.3)-1)
		height := 0.8*edge + half*horizon.Height*rings[ring].height*(0.1+0.95*crest*crest+0.2*jolt)
		return mesh.Above(beyondEdge(land, way, half*(rings[ring].out+0.05*jolt)), geom.Lerp(-0.01*half, height, landward(land, spoke)))
	}
	var b mesh.Builder
	face := func(p, q, r mesh.Vec) {
		height := float64(p[1]+q[1]+r[1]) / 3 / half
		colour := horizon.Foot.Mix(horizon.Top, geom.Smoothstep(0.08, 0.15, height))
		if height > horizon.SnowLine+0.07*Noise(seed, mesh.Under(p.Add(q).Add(r)), 0.3*half) {
			colour = palette.Snow
		}
		if max(p[1], q[1], r[1]) > 0 {
			b.Face(colour, p, q, r)
		}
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

// OpenSea returns the water from a land's edge to the horizon. It is empty for a land with no sea.
func OpenSea(land *terrain.Land) *mesh.Mesh {
	// The haze is worked out at the corners, so the rings are closer where it thickens fastest.
	rings := [...]float64{-4, 150, 400, 800, 1500, 2800, 5000, 8000}
	const justUnder = terrain.SeaLevel - 0.05
	m := new(mesh.Mesh)
	for spoke := range spokes {
		if landward(land, spoke) == 1 && landward(land, spoke+1) == 1 {
			continue
		}
		for ring, out := range rings {
			first := uint32(len(m.Vertices))
			for side := range 2 {
				at := beyondEdge(land, spokeWay(float64(spoke+side)), out)
				m.Vertices = append(m.Vertices, mesh.Vertex{At: mesh.Above(at, justUnder), Colour: palette.Colour{R: 255}})
			}
			if ring > 0 {
				m.Indices = append(m.Indices, first-2, first-1, first, first-1, first+1, first)
			}
		}
	}
	return m
}

package ground

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/output/view/scenery"
	"pedalvale/terrain"
)

// water returns the surface over every square with a wet corner. It runs on
// into the bank, so that the shore is where the ground cuts it.
func (l lattice) water() *mesh.Mesh {
	m := new(mesh.Mesh)
	made := map[geom.Cell]uint32{}
	corner := func(x, z int) uint32 {
		index, known := made[geom.Cell{X: x, Z: z}]
		if !known {
			index = uint32(len(m.Vertices))
			made[geom.Cell{X: x, Z: z}] = index
			m.Vertices = append(m.Vertices, l.waterVertex(x, z))
		}
		return index
	}
	for z := range l.squares {
		for x := range l.squares {
			if l.at(x, z).wet || l.at(x+1, z).wet || l.at(x, z+1).wet || l.at(x+1, z+1).wet {
				first, opposite := corner(x, z), corner(x+1, z+1)
				m.Indices = append(m.Indices, opposite, corner(x+1, z), first, corner(x, z+1), opposite, first)
			}
		}
	}
	return m
}

func (l lattice) waterVertex(x, z int) mesh.Vertex {
	s := l.at(x, z)
	low, high, sum, count := math.Inf(1), math.Inf(-1), 0.0, 0.0
	for _, way := range around {
		if near := l.at(x+way.X, z+way.Z); near.wet {
			low, high, sum, count = min(low, near.level), max(high, near.level), sum+near.level, count+1
		}
	}
	level := s.level
	if !s.wet {
		level = min(sum/count, s.height-0.03)
	}
	// A little white shows in rapids, and all white in the fall and the pool at its foot.
	drop := max(0, high-low) / (2 * float64(l.step) * geom.CellSize)
	depth := (level - s.height + 1) / 5
	var surf uint8
	if scenery.Of(l.land).Water.IsSea && level <= terrain.SeaLevel {
		surf = 255
	}
	return mesh.Vertex{
		At:     mesh.Above(s.at, level),
		Colour: palette.Colour{R: uint8(255 * geom.Clamp(depth, 0, 1)), G: uint8(255 * math.Sqrt(min(drop, 1))), B: surf},
	}
}

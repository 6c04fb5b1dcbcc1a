package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
)

// fringeShores adds beds of reeds, boulders and lily pads to a patch's still shallows. They are fewer and larger on a coarser patch.
func (s *Stage) fringeShores(m *mesh.Mesh, patch *ground.Patch) {
	const coarsest, deepest = 16, 1.3
	if len(patch.Water.Indices) == 0 || patch.Step > coarsest {
		return
	}
	if s.valley.look.Water.IsSea {
		s.moorBoats(m, patch)
		return
	}
	land, last := s.now.Land, patch.Last()
	apart := min(max(patch.Step/2, 1), 4)
	for z := patch.First.Z; z <= min(last.Z, land.Size()-1); z += apart {
		for x := patch.First.X; x <= min(last.X, land.Size()-1); x += apart {
			c := geom.Cell{X: x, Z: z}
			level, wet := land.Water(c)
			depth := level - land.CellHeight(c)
			if !wet || depth > deepest || !isStill(land, c, level) || ground.FromLane(s.now.Lanes, c.Centre()) < ground.FarFromLane {
				continue
			}
			luck := func(n uint64) float64 { return geom.Chance(60+n, x, z) }
			at := c.Centre().Add(geom.Dir(7 * luck(0)).Scale(0.8))
			spread := 0.6 + 0.4*float64(apart)
			pose := mesh.At(at.X, level, at.Z).Turn(7*luck(1)).Scale(spread, 1, spread)
			switch kind := ground.Noise(15, at, 45); {
			case kind > 0.55 && depth < 0.7 && luck(2) < 0.75:
				m.Append(s.nature.ReedBed, pose.Sized(0.8+0.5*luck(3)), palette.Lush.Mix(palette.Straw, 0.6*luck(4)))
			case kind > 0.5 && patch.Near() && luck(2) > 0.7:
				m.Append(s.nature.Lilies, pose, palette.Pick(palette.Leaves, luck(4)))
			case kind < 0.3 && depth < 0.6 && luck(2) < 0.16:
				m.Append(s.nature.Stone, pose.Sized(2+4*luck(3)), palette.Stone.Mix(palette.Birch, luck(4)))
			}
		}
	}
}

// moorBoats puts a few sails on a patch's deep water.
func (s *Stage) moorBoats(m *mesh.Mesh, patch *ground.Patch) {
	const apart, share, deep = 32, 0.13, 2.8
	land, last := s.now.Land, patch.Last()
	for z := (patch.First.Z + apart - 1) / apart * apart; z <= min(last.Z, land.Size()-1); z += apart {
		for x := (patch.First.X + apart - 1) / apart * apart; x <= min(last.X, land.Size()-1); x += apart {
			c, luck := geom.Cell{X: x, Z: z}, func(n uint64) float64 { return geom.Chance(70+n, x, z) }
			if level, wet := land.Water(c); wet && level-land.CellHeight(c) > deep && luck(0) < share {
				m.Append(s.nature.Boat, mesh.AtPoint(mesh.Above(c.Centre(), level)).Turn(luck(1)).Sized(1.8+luck(2)), palette.White)
			}
		}
	}
}

// isStill reports whether the water at a cell is part of a lake: level, and broader than a stream.
func isStill(land *terrain.Land, c geom.Cell, level float64) bool {
	const reach, enough = 5, 3
	count := 0
	for i := range 9 {
		surface, wet := land.Water(c.Step(reach*(i%3-1), reach*(i/3-1)))
		if wet && surface == level {
			count++
		}
	}
	return count > enough
}

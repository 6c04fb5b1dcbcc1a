package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// crags breaks up a patch's cliffs with blocks of rock. They keep to ground that no one can ride on.
func (s *Stage) crags(patch *ground.Patch) *mesh.Mesh {
	const apart, coarsest, sheer = 2, 4, 0.7
	m, land, last := new(mesh.Mesh), s.now.Land, patch.Last()
	look := &s.valley.look.Ground
	first := geom.Cell{X: (patch.First.X + apart - 1) / apart * apart, Z: (patch.First.Z + apart - 1) / apart * apart}
	for z := first.Z; z <= min(last.Z, land.Size()-1) && patch.Step <= coarsest; z += apart {
		for x := first.X; x <= min(last.X, land.Size()-1); x += apart {
			c, luck := geom.Cell{X: x, Z: z}, func(n uint64) float64 { return geom.Chance(20+n, x, z) }
			grade := land.Slope(c).Len()
			if grade < sheer || luck(0) > look.Crags*(0.45*min(grade, 2.6)-0.15) || !s.isDryAndClosed(c) || ground.FromLane(s.now.Lanes, c.Centre()) < ground.FarFromLane {
				continue
			}
			at, size := c.Centre().Add(geom.Dir(7*luck(1))), 1.2+1.4*luck(2)
			inside := at.Add(land.Slope(c).Unit().Scale(0.35 * size))
			pose := mesh.At(inside.X, patch.Height(at), inside.Z).Turn(7*luck(3)).Scale(size, size*min(grade, 2)*(0.8+0.5*luck(4)), size)
			m.Append(s.nature.Crag, pose, palette.Stone.Mix(look.WarmRock, luck(5)).Mix(look.Rock, 0.6*luck(6)))
		}
	}
	return m
}

// clotheFoothills adds firs to the steeps round the land's edge, where no one can ride. They are fewer and larger on a coarser patch.
func (s *Stage) clotheFoothills(m *mesh.Mesh, patch *ground.Patch) {
	land, last := s.now.Land, patch.Last()
	apart := min(max(patch.Step, 4), 8)
	for z := patch.First.Z; z <= min(last.Z, land.Size()-1-apart); z += apart {
		for x := patch.First.X; x <= min(last.X, land.Size()-1-apart); x += apart {
			luck := func(n uint64) float64 { return geom.Chance(50+n, x, z) }
			at := geom.Cell{X: x, Z: z}.Centre().Add(geom.Vec2{X: luck(0), Z: luck(1)}.Scale(float64(apart) * geom.CellSize))
			stands := 0.7 * geom.Smoothstep(0.35, 0.6, ground.Noise(14, at, 60))
			if luck(2) >= stands*ground.Foothills(land, at.Cell()) || !s.isDryAndClosed(at.Cell()) || land.IsPaved(at.Cell()) {
				continue
			}
			shape, size := s.trees.Fir.Far, (0.8+0.5*luck(3))*math.Sqrt(float64(apart)/4)
			if patch.Near() {
				shape = s.trees.Fir.Middle
			}
			m.Append(shape, mesh.At(at.X, patch.Height(at)-size, at.Z).Turn(7*luck(4)).Sized(size), palette.Pick(palette.Needles, luck(5)))
		}
	}
}

func (s *Stage) isDryAndClosed(c geom.Cell) bool {
	for _, way := range [...]geom.Cell{{}, {X: 1}, {X: -1}, {Z: 1}, {Z: -1}} {
		near := c.Step(way.X, way.Z)
		if _, wet := s.now.Land.Water(near); wet || s.now.Land.Open(near) {
			return false
		}
	}
	return true
}

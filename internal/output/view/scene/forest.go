package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/play"
	"pedalvale/terrain"
	"pedalvale/world"
)

// tree is how one of the land's trees looks now.
type tree struct {
	species *model.Species
	size    float64
	drawing.Instance
}

// treeAt draws several chances from the one Look, by taking later digits of it.
func (s *Stage) treeAt(i int, height float64) tree {
	planted := s.now.Land.Trees()[i]
	digits := func(from float64) float64 { return planted.Look*from - math.Floor(planted.Look*from) }
	wood, plants := &s.valley.woodland, &s.valley.look.Plants
	t := tree{species: wood.Broadleaf, size: 0.82 + 0.45*digits(17)}
	// Conifers gather in stands, and take over with height.
	climbed := s.now.Land.CellHeight(planted.At.Cell()) - 20
	conifers := plants.Conifers + 0.9*(ground.Noise(4, planted.At, 160)-0.5) + 0.01*climbed/plants.Climb
	switch {
	case planted.Look < conifers:
		t.species = wood.Conifer
	case digits(7) < wood.SlenderShare:
		t.species = wood.Slender
	}
	if s.now.Trees[i] == world.Sapling {
		t.size *= 0.28
	}
	turn := 400 * planted.Look
	if t.species.IsWindswept {
		turn = 0.7 * digits(53)
	}
	t.Pose = mesh.At(planted.At.X, height, planted.At.Z).Turn(turn).Sized(t.size)
	t.Dye, t.Sway, t.Exposed = t.species.Leaves[int(digits(131)*float64(len(t.species.Leaves)))], 0.014, 1
	return t
}

// eachTree visits the trees that have not been cleared, from one cell to another south-east of it.
func (s *Stage) eachTree(first, last geom.Cell, visit func(index int, at geom.Vec2)) {
	land := s.now.Land
	chunk := func(cell int) int { return min(max(cell/terrain.ChunkCells, 0), land.Chunks()-1) }
	for z := chunk(first.Z); z <= chunk(last.Z); z++ {
		from, _ := land.ChunkTrees(chunk(first.X), z)
		_, end := land.ChunkTrees(chunk(last.X), z)
		for i := from; i < end; i++ {
			at := land.Trees()[i].At
			if c := at.Cell(); s.now.Trees[i] != world.Cleared && c.X >= first.X && c.X <= last.X && c.Z >= first.Z && c.Z <= last.Z {
				visit(i, at)
			}
		}
	}
}

// addTrees adds a near patch's trees one by one, and a far patch's as one mesh.
func (s *Stage) addTrees(patch *ground.Patch) {
	if patch.Woods == nil {
		patch.Woods = s.woods(patch)
	}
	if s.out.AddFixed(drawing.Distant, patch.Woods); !patch.Near() {
		return
	}
	s.eachTree(patch.First, patch.Last(), func(i int, at geom.Vec2) {
		height := patch.Height(at)
		if !s.view.SeesBall(mesh.Above(at, height+5), 7.5) {
			return
		}
		t := s.treeAt(i, height)
		away := s.fromEye(t.Pose.Origin())
		switch {
		case s.now.Trees[i] == world.Stump:
			s.out.Add(drawing.Solid, s.trees.Stump, drawing.Instance{Pose: t.Pose, Exposed: 1})
		// Trees change shape at different distances, so that no line of change crosses the forest.
		case away < s.quality.TreeReach*(0.5+0.5*t.size) || away < 70 && (s.now.State == play.InsertBuilding || s.treeOpacity(t) < 1):
			s.addNearTree(t)
		case away < 2.9*s.quality.TreeReach*(0.5+0.5*t.size):
			s.out.Add(drawing.Distant, t.species.Middle, t.Instance)
		default:
			s.out.Add(drawing.Distant, t.species.Far, t.Instance)
		}
	})
}

// woods is a patch's crags, the firs on its foothills, the fringe of its shores and, if it is far, its trees: fewer and wider the coarser it is.
func (s *Stage) woods(patch *ground.Patch) *mesh.Mesh {
	m := s.crags(patch)
	s.clotheFoothills(m, patch)
	s.fringeShores(m, patch)
	if patch.Near() {
		return m
	}
	kept := min(1, math.Pow(4/float64(patch.Step), s.quality.Thinning))
	wider := math.Pow(kept, -0.36)
	s.eachTree(patch.First, patch.Last(), func(i int, at geom.Vec2) {
		if s.now.Trees[i] == world.Standing && geom.Chance(6, i, 0) < kept {
			t := s.treeAt(i, patch.Height(at))
			shape := t.species.Speck
			if kept == 1 && s.quality.FullShadows {
				shape = t.species.Far
			}
			m.Append(shape, t.Pose.Scale(wider, math.Pow(wider, 0.3), wider), t.Dye)
		}
	})
	return m
}

func (s *Stage) addNearTree(t tree) {
	opacity := s.treeOpacity(t)
	switch {
	case opacity < 1:
		if t.Dye = t.Dye.Faded(opacity); opacity > 0 {
			s.out.Add(drawing.Veil, t.species.Near, t.Instance)
		}
	case s.quality.FullShadows:
		s.out.Add(drawing.Solid, t.species.Near, t.Instance)
	default:
		s.out.Add(drawing.Distant, t.species.Near, t.Instance)
	}
}

// addTreeShadows adds the trees under the shadow map, whether or not they are in view themselves.
func (s *Stage) addTreeShadows() {
	land, reach := s.now.Land, s.shadowReach()
	centre := mesh.Under(s.outlook.Eye).Add(geom.Dir(s.outlook.Heading).Scale(shadowLead * reach))
	corner := geom.Vec2{X: 1.2*reach + 8, Z: 1.2*reach + 8}
	s.eachTree(centre.Sub(corner).Cell(), centre.Add(corner).Cell(), func(i int, at geom.Vec2) {
		if height := land.Height(at); s.now.Trees[i] != world.Stump && s.castsIntoView(mesh.Above(at, height+5), 6.5) {
			t := s.treeAt(i, height)
			shape := t.species.Middle
			if s.quality.FullShadows {
				shape = t.species.Near
			}
			s.out.Add(drawing.Caster, shape, t.Instance)
		}
	})
}

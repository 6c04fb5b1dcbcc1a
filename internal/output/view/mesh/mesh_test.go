package mesh

import (
	"math"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/view/palette"
)

func TestPosesFollowTheGamesDirections(t *testing.T) {
	front, top := V(0, 0, -1), V(0, 1, 0)
	for name, c := range map[string]struct{ got, want Vec }{
		"turn is a heading":      {At(0, 0, 0).Turn(0.7).Apply(front), Above(geom.Dir(0.7), 0)},
		"pitch raises the front": {At(0, 0, 0).Pitch(math.Pi / 2).Apply(front), top},
		"roll leans right":       {At(0, 0, 0).Roll(math.Pi / 2).Apply(top), V(1, 0, 0)},
		"moves are local":        {At(5, 0, 0).Turn(math.Pi/2).Sized(2).Move(0, 0, -1).Origin(), V(7, 0, 0)},
		"poses nest":             {At(5, 0, 0).Turn(math.Pi / 2).Then(At(0, 0, -2)).Apply(top), V(7, 1, 0)},
		"between spans":          {Between(V(1, 2, 3), V(4, 2, 3)).Apply(top), V(4, 2, 3)},
	} {
		if c.got.Sub(c.want).Len() > 1e-5 {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestEveryFaceLooksOutwardAndOwnsItsNormal(t *testing.T) {
	for name, shape := range map[string]func(*Builder){
		"box":      func(b *Builder) { b.Box(At(0, -1, 0).Turn(1), palette.Red, 1, 2, 3) },
		"cylinder": func(b *Builder) { b.Cylinder(At(0, -1, 0), palette.Red, palette.Gold, 7, 1, 2) },
		"beam":     func(b *Builder) { b.Beam(palette.Red, 0.2, V(-1, -2, 1), V(1, 2, -1)) },
		"ball":     func(b *Builder) { b.Ball(At(0, 0, 0), palette.Red, 8) },
		"lump":     func(b *Builder) { b.Lump(At(0, 0, 0), palette.Red, 6, 3, 1) },
	} {
		var b Builder
		shape(&b)
		m := b.Mesh()
		if len(m.Vertices) >= len(m.Indices)/2 {
			t.Errorf("%s shares too few vertices: %d for %d indices", name, len(m.Vertices), len(m.Indices))
		}
		for triangle := range slices.Chunk(m.Indices, 3) {
			p, q, last := m.Vertices[triangle[0]].At, m.Vertices[triangle[1]].At, m.Vertices[triangle[2]]
			wound := q.Sub(p).Cross(last.At.Sub(p)).Normalize()
			stored := V(float64(last.Normal[0]), float64(last.Normal[1]), float64(last.Normal[2])).Normalize()
			if wound.Dot(p) <= 0 || wound.Dot(stored) < 0.99 || last.Colour.A == 0 {
				t.Fatalf("%s: a face at %v is wound to %v, and stores %v in %v", name, p, wound, stored, last.Colour)
			}
		}
	}
}

func TestStagesRiseFromTheGround(t *testing.T) {
	var b Builder
	for _, y := range []float64{2, 0, 1} {
		b.Box(At(0, y, 0), palette.Red, 1, 1, 1)
	}
	m, stages := b.Staged()
	for storey, indices := range stages {
		var top float32
		for _, i := range m.Indices[:indices] {
			top = max(top, m.Vertices[i].At[1])
		}
		if top != float32(storey+1) {
			t.Errorf("stage %d is %v high", storey, top)
		}
	}
}

func TestCoarseKeepsWallsAndPostsOnly(t *testing.T) {
	var b Builder
	b.Box(At(0, 0, 0), palette.Plaster, 4, 2, 4)
	b.Box(At(3, 0, 0), palette.Timber, 0.24, 2, 0.24)
	b.Box(At(0, 1, -2), palette.Gold, 0.1, 0.1, 0.1)
	coarse, triangles := b.Coarse(0.5), map[palette.Colour]int{}
	for triangle := range slices.Chunk(coarse.Indices, 3) {
		triangles[coarse.Vertices[triangle[2]].Colour]++
	}
	if triangles[palette.Plaster] != 10 || triangles[palette.Timber] != 8 || triangles[palette.Gold] != 0 {
		t.Errorf("kept %v", triangles)
	}
}

func TestASkinLeavesOutOnlyWhatIsBuried(t *testing.T) {
	for name, c := range map[string]struct {
		at    Pose
		faces int
	}{"apart": {At(0, 1.1, 0), 12}, "stacked": {At(0, 1, 0), 10}, "inside": {At(0, 0.2, 0).Sized(0.5), 6}, "overhanging": {At(0.5, 1, 0), 12}} {
		var b Builder
		b.Box(At(0, 0, 0), palette.Red, 1, 1, 1)
		b.Box(c.at, palette.Red, 1, 1, 1)
		if got := len(b.Skin().Indices) / 6; got != c.faces {
			t.Errorf("%s: %d faces, want %d", name, got, c.faces)
		}
	}
}

func TestAStandInShowsOnlyFromAfar(t *testing.T) {
	var b Builder
	b.Either(func() { b.Box(At(0, 0, 0), palette.Red, 9, 2, 9) }, func() { b.Box(At(0, 0, 0), palette.Red, 0.1, 1, 0.1) })
	_, near := b.Mesh().Bounds()
	if _, far := b.Coarse(0.5).Bounds(); near[1] != 2 || far[1] != 1 {
		t.Errorf("it is %v high nearby, and %v from afar", near[1], far[1])
	}
}

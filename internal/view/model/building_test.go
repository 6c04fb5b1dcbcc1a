package model

import (
	"slices"
	"testing"

	"pedalvale/internal/view/viewtest"
	"pedalvale/world"
)

func modelledKinds() []world.Kind {
	kinds := slices.DeleteFunc(slices.Clone(viewtest.Catalogue().Kinds), func(k world.Kind) bool { return k.Form == world.Road })
	return append(kinds, world.Kind{Model: "no_such_model", Form: world.Building, Width: 8, Depth: 7})
}

func TestBuildingsFillTheirSitesAndReachIntoTheGround(t *testing.T) {
	for _, kind := range modelledKinds() {
		for _, size := range [][2]float64{{kind.Width, kind.Depth}, {3, 1}, {40, 40}, {4, 30}} {
			kind.Width, kind.Depth = size[0], size[1]
			b := NewBuilding(&kind)
			low, high := b.Mesh.Bounds()
			for axis, side := range map[int]float64{0: kind.Width, 2: kind.Depth} {
				if reach := float64(max(-low[axis], high[axis])) / (side / 2); reach > 1.02 || reach < 0.85 {
					t.Errorf("%s at %v reaches %.2f of the way to its site's edge on axis %d", kind.Model, size, reach, axis)
				}
			}
			// The camera takes 9 m to be above every roof.
			if low[1] > -0.5 || b.Height > 9 {
				t.Errorf("%s at %v stands from %v to %v", kind.Model, size, low[1], b.Height)
			}
		}
	}
}

func TestEachShippedKindHasItsOwnModel(t *testing.T) {
	seen := map[int]string{}
	for _, kind := range modelledKinds() {
		b := NewBuilding(&kind)
		if other, taken := seen[len(b.Mesh.Indices)]; taken {
			t.Errorf("%s looks like %s", kind.Model, other)
		}
		seen[len(b.Mesh.Indices)] = kind.Model
		if kind.Form == world.Building && len(b.Far.Indices) > len(b.Mesh.Indices)*2/3 {
			t.Errorf("%s keeps %d of %d indices from afar", kind.Model, len(b.Far.Indices), len(b.Mesh.Indices))
		}
	}
}

func TestABuildingRisesWithItsProgress(t *testing.T) {
	b := NewBuilding(viewtest.Catalogue().Kind("cabin"))
	if first, half, all := b.Standing(0), b.Standing(0.5), b.Standing(1); first == 0 || first >= half || half >= all || all != len(b.Mesh.Indices) {
		t.Errorf("%d, %d and %d of %d indices stand", first, half, all, len(b.Mesh.Indices))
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

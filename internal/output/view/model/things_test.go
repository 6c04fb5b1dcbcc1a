package model

import (
	"math"
	"testing"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/viewtest"
	"pedalvale/terrain"
	"pedalvale/world"
)

func TestEverythingThatTheGameNamesHasItsOwnShape(t *testing.T) {
	catalogue := viewtest.Catalogue()
	for _, c := range []struct {
		things Things
		names  []string
	}{
		{NewGoods(), catalogue.Goods},
		{NewPickups(), []string{"mushroom", "flower", "feather", "gem", "shell", terrain.Key, terrain.Cloak, terrain.Star}},
		{NewPrizes(), []string{"chair", "scroll", "anvil", "sign", "trumpet", "washing"}},
		{NewLooseThings(), []string{"ball", "barrel", "bale"}},
	} {
		other := c.things.Of("no_such_thing")
		for _, name := range c.names {
			if m := c.things.Of(name); m == other || other == nil || len(m.Indices) == 0 {
				t.Errorf("%s has no shape of its own", name)
			}
		}
	}
}

func TestWhatStandsAtASpotKeepsClose(t *testing.T) {
	level := func(_, _ float64) float64 { return 0 }
	// reach is at the height of a rider.
	reach := func(m *mesh.Mesh) (nearest, furthest float64) {
		nearest = math.Inf(1)
		for _, vertex := range m.Vertices {
			if away := mesh.Under(vertex.At).Len(); vertex.At[1] > 0 && vertex.At[1] < 3 {
				nearest, furthest = min(nearest, away), max(furthest, away)
			}
		}
		return nearest, furthest
	}
	for _, resource := range []world.Resource{world.Rock, world.Ore} {
		if _, furthest := reach(Deposit(resource, level)); furthest < 2 || furthest > 3.1 {
			t.Errorf("%s reaches %.1f m", resource, furthest)
		}
	}
	for _, kind := range terrain.LandmarkKinds() {
		for _, landscape := range terrain.Landscapes {
			if nearest, furthest := reach(Landmark(landscape, kind, level)); nearest < 0.8 || furthest < 2 || furthest > 6.5 {
				t.Errorf("%s of the %s stands from %.1f to %.1f m from its spot", kind, landscape, nearest, furthest)
			}
		}
	}
}

func TestNoTwoOfAStackShareAPlace(t *testing.T) {
	for _, good := range viewtest.Catalogue().Goods {
		for i := range StackHolds {
			for j := range i {
				if a, b := StackPlace(good, i).Origin(), StackPlace(good, j).Origin(); a.Sub(b).Len() < 0.1 || a[1] < b[1] {
					t.Errorf("%s %d is at %v, and %d at %v", good, i, a, j, b)
				}
			}
		}
	}
}

func TestNoGiftOnABikeHidesItsRiderFromBehind(t *testing.T) {
	const halfWidth, shoulders, crown = 0.2, 1.4, 1.9
	hidesRider := func(at mesh.Vec) bool {
		return math.Abs(float64(at[0])) < halfWidth && at[1] > shoulders && at[1] < crown && at[2] > Saddle[2]
	}
	for style, draw := range bikeStyles {
		m := build(draw)
		for i := 0; i < len(m.Indices); i += 3 {
			a, b, c := m.Vertices[m.Indices[i]].At, m.Vertices[m.Indices[i+1]].At, m.Vertices[m.Indices[i+2]].At
			if hidesRider(a.Add(b).Add(c).Mul(1.0/3)) || hidesRider(a.Add(b).Mul(0.5)) || hidesRider(b.Add(c).Mul(0.5)) || hidesRider(c.Add(a).Mul(0.5)) {
				t.Errorf("the %s has a face at %v, %v and %v", style, a, b, c)
			}
		}
	}
}

// Package terraintest paints maps for tests, and checks a land against the
// promises of [terrain.Places] with a search of its own that also goes round trees.
package terraintest

import (
	"math"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Promises fails the test for each promise that the land breaks, and returns the walks from its start.
func Promises(t testing.TB, land *terrain.Land) *Walks {
	t.Helper()
	p, walks := land.Places(), Walk(land, land.Places().Start.Cell())
	lists := map[string][]geom.Vec2{"forest node": p.ForestNodes, "rock node": p.RockNodes, "ore node": p.OreNodes, "landmark": nil, "zone": nil}
	for _, m := range p.Landmarks {
		lists["landmark"] = append(lists["landmark"], m.At)
		if !treeless(land, m.At, 8) {
			t.Errorf("the %s at %v has a tree within 8 m", m.Kind, m.At)
		}
	}
	for i, z := range p.Zones {
		if lists["zone"] = append(lists["zone"], z.Centre); land.ZoneAt(z.Centre) != i {
			t.Errorf("zone %d does not hold its centre", i)
		}
	}
	for name, list := range lists {
		if len(list) == 0 {
			t.Errorf("there is no %s", name)
		}
		before := 0.0
		for _, at := range list {
			walk := walks.To(at)
			if walk > 2*at.Dist(p.Start)+40 || walk < 0.95*before-10 {
				t.Errorf("the %s at %v is a walk of %.0f m, %.0f m straight, after one of %.0f m", name, at, walk, at.Dist(p.Start), before)
			}
			before = walk
		}
	}
	if !slices.ContainsFunc(p.Landmarks, func(m terrain.Landmark) bool { return m.Kind == terrain.Summit }) {
		t.Error("there is no summit")
	}
	for _, node := range slices.Concat(p.RockNodes, p.OreNodes) {
		if !treeless(land, node, 25) || !roomForTwo(land, walks, node) {
			t.Errorf("the node at %v has no clear room for two buildings", node)
		}
	}
	if p.Pen != (geom.Cell{}) {
		checkPen(t, land, walks, slices.Concat(p.ForestNodes, p.RockNodes, p.OreNodes, lists["landmark"], []geom.Vec2{p.Start}))
	}
	return walks
}

func treeless(land *terrain.Land, at geom.Vec2, radius float64) bool {
	return len(slices.Collect(land.TreesNear(at, radius))) == 0
}

// roomForTwo tries sites of 10 x 8 m that face north, within 25 m of the node and off it.
func roomForTwo(land *terrain.Land, walks *Walks, node geom.Vec2) bool {
	var sites []geom.Box
	for c := range node.CellsAround(18) {
		site := geom.Box{Centre: c.Centre(), Facing: geom.Vec2{Z: -1}, HalfWidth: 5, HalfDepth: 4}
		low, high, furthest := math.Inf(1), 0.0, 0.0
		for under := range site.Centre.CellsAround(4) {
			low, high, furthest = min(low, land.CellHeight(under)), max(high, land.CellHeight(under)), max(furthest, walks.To(under.Centre()))
		}
		if high-low > 1.5 || furthest > walks.To(node)+45 || site.Dist(node) < 6 || node.Dist(site.Centre)+site.Radius() > 25 {
			continue
		}
		if slices.ContainsFunc(sites, func(other geom.Box) bool { return !other.Grown(3).Overlaps(site) }) {
			return true
		}
		sites = append(sites, site)
	}
	return false
}

func checkPen(t testing.TB, land *terrain.Land, walks *Walks, others []geom.Vec2) {
	t.Helper()
	middle := land.Places().Pen.Centre()
	for c := range middle.CellsAround(terrain.PenCells / 2 * geom.CellSize) {
		taken := slices.ContainsFunc(others, func(at geom.Vec2) bool { return at.Cell() == c })
		if taken || walks.closed[walks.index(c)] || math.IsInf(walks.To(c.Centre()), 1) || land.Slope(c).Len() > 0.25 {
			t.Errorf("the pen at %v is steep, closed or taken at %v", middle, c.Centre())
			return
		}
	}
}

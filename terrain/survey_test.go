package terrain_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/testkit/terraintest"
	"pedalvale/terrain"
)

var seeds = flag.Uint64("seeds", 3, "how many valleys of each size to survey")

// tally gathers figures over seeds, holds each to its bounds, and logs their spread.
type tally map[string][]float64

func (all tally) hold(t *testing.T, name string, value, least, most float64) {
	t.Helper()
	if all[name] = append(all[name], value); value < least || value > most {
		t.Errorf("%s is %.1f, want %v to %v", name, value, least, most)
	}
}

func (all tally) log(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(all)) {
		values := slices.Sorted(slices.Values(all[name]))
		t.Logf("%s: least %.0f, median %.0f, most %.0f", name, values[0], values[len(values)/2], values[len(values)-1])
	}
}

func TestEverySizeKeepsThePromisesOfItsPlaces(t *testing.T) {
	for _, c := range []struct{ size, seeds uint64 }{{129, 4 * *seeds}, {257, 2 * *seeds}, {513, *seeds}, {2049, 1 + *seeds/25}} {
		pens := 0
		for seed := range c.seeds {
			t.Run(fmt.Sprintf("size %d seed %d", c.size, seed), func(t *testing.T) {
				land := valley(t, seed, int(c.size))
				terraintest.Promises(t, land)
				if land.Places().Pen != (geom.Cell{}) {
					pens++
				} else if c.size >= 257 {
					t.Error("there is no pen")
				}
			})
		}
		t.Logf("size %d: %d of %d have a pen", c.size, pens, c.seeds)
	}
}

func TestTheUsualValleySpreadsItsPlacesFromNearToFar(t *testing.T) {
	all := tally{}
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			land := valley(t, seed, 1025)
			p, walks := land.Places(), terraintest.Promises(t, land)
			all.hold(t, "walk to rock", walks.To(p.RockNodes[0]), 130, 220)
			all.hold(t, "walk to ore", walks.To(p.OreNodes[0]), 220, 330)
			all.hold(t, "walk to the pen", walks.To(p.Pen.Centre()), 280, 450)
			all.hold(t, "rock nodes", float64(len(p.RockNodes)), 4, 6)
			all.hold(t, "ore nodes", float64(len(p.OreNodes)), 4, 6)
			all.hold(t, "zones", float64(len(p.Zones)), 36, 49)
			all.hold(t, "landmarks", float64(len(p.Landmarks)), 14, 20)
			all.hold(t, "walk to the first landmark", walks.To(p.Landmarks[0].At), 150, 270)
			all.hold(t, "walk to the last landmark", walks.To(p.Landmarks[len(p.Landmarks)-1].At), 750, 940)
			checkKinds(t, land)
			checkSummits(t, all, land)
			bridge, stairs := shortCuts(land, walks)
			all.hold(t, "metres that a bridge saves", bridge, 100, 2000)
			all.hold(t, "metres that stairs save", stairs, 100, 2000)
		})
	}
	all.log(t)
}

func TestAValleyWithAGorgeOrThinForestStillHasEveryKindOfPlace(t *testing.T) {
	const gorge, thinForest = 42, 72
	checkKinds(t, valley(t, gorge, 1025))
	checkKinds(t, valley(t, thinForest, 1025))
}

func checkKinds(t *testing.T, land *terrain.Land) {
	p := land.Places()
	for _, kind := range terrain.LandmarkKinds() {
		if !slices.ContainsFunc(p.Landmarks, func(m terrain.Landmark) bool { return m.Kind == kind }) {
			t.Errorf("no landmark is a %s", kind)
		}
	}
	for _, kind := range terrain.ZoneKinds() {
		if !slices.ContainsFunc(p.Zones, func(z terrain.Zone) bool { return z.Kind == kind }) {
			t.Errorf("no zone is %s", kind)
		}
	}
	for _, m := range p.Landmarks {
		wet := func(c geom.Cell) bool { _, wet := land.Water(c); return wet }
		if m.Kind == terrain.Shore && !slices.ContainsFunc(slices.Collect(m.At.CellsAround(14)), wet) ||
			m.Kind == terrain.Falls && !m.At.Within(60, p.Waterfall) {
			t.Errorf("the %s at %v is far from its water", m.Kind, m.At)
		}
	}
}

func checkSummits(t *testing.T, all tally, land *terrain.Land) {
	var climbs []float64
	for _, m := range land.Places().Landmarks {
		if m.Kind != terrain.Summit {
			continue
		}
		climbs = append(climbs, land.Height(m.At)-land.Height(land.Places().Start))
		if slices.ContainsFunc(slices.Collect(m.At.CellsAround(30)), func(c geom.Cell) bool { return land.CellHeight(c) > land.Height(m.At) }) {
			t.Errorf("the summit at %v is not a top", m.At)
		}
	}
	slices.Sort(climbs)
	all.hold(t, "summits", float64(len(climbs)), 3, 6)
	all.hold(t, "climb to the lowest summit", climbs[0], 2, 22)
	all.hold(t, "climb to the second highest", climbs[max(0, len(climbs)-2)], 22, 100)
	all.hold(t, "climb to the highest summit", climbs[len(climbs)-1], 60, 130)
}

// shortCuts returns the most walking from the start that a span of 16 m saves within 500 m of it, over water and up a cliff.
func shortCuts(land *terrain.Land, walks *terraintest.Walks) (bridge, stairs float64) {
	for c := range land.Places().Start.CellsAround(500) {
		if land.Open(c) {
			continue
		}
		for turn := range 8 {
			half := geom.Dir(geom.Radians(45 * float64(turn))).Scale(8)
			near, far := c.Centre().Sub(half), c.Centre().Add(half)
			saved, rise := walks.To(far)-walks.To(near)-16, land.Height(far)-land.Height(near)
			if _, wet := land.Water(c); !(saved < 1e6) {
				continue
			} else if wet && max(rise, -rise) < 2 {
				bridge = max(bridge, saved)
			} else if !wet && rise > 3 && rise < 9 && !c.Centre().Within(100, land.Places().Waterfall) {
				stairs = max(stairs, saved)
			}
		}
	}
	return bridge, stairs
}

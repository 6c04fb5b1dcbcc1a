package terrain_test

import (
	"bytes"
	"errors"
	"math"
	"runtime"
	"slices"
	"testing"
	"weak"

	"pedalvale/geom"
	"pedalvale/terrain"
)

func valley(t testing.TB, seed uint64, size int) *terrain.Land {
	t.Helper()
	land, err := terrain.Valley(seed, size)
	if err != nil {
		t.Fatal(err)
	}
	return land
}

func TestEverySizeHasALevelStartAndNodesAmongTrees(t *testing.T) {
	for seed, size := range []int{129, 129, 129, 129, 130, 200, 257, 257, 513, 1025, 2049} {
		land := valley(t, uint64(seed), size)
		places := land.Places()
		for c := range places.Start.CellsAround(12) {
			if !land.Open(c) || land.Slope(c).Len() > 0.2 {
				t.Fatalf("seed %d, size %d: the start is rough at %v", seed, size, c)
			}
		}
		for _, node := range places.ForestNodes {
			if c := node.Cell(); !land.Open(c) || land.Forest(c) < 0.4 {
				t.Errorf("seed %d, size %d: node %v is not in a forest", seed, size, node)
			}
		}
		if trees := slices.Collect(land.TreesNear(places.ForestNodes[0], 40)); len(trees) < 12 {
			t.Errorf("seed %d, size %d: %d trees at the first node", seed, size, len(trees))
		}
	}
	if _, err := terrain.Valley(1, 128); err == nil {
		t.Error("a size of 128 was accepted")
	}
}

func TestTheUsualValleyIsMostlyGentleWithARidgeAndAFall(t *testing.T) {
	for seed := range uint64(4) {
		land := valley(t, seed, 1025)
		places := land.Places()
		var gentle, wet, summit float64
		for c := range (geom.Vec2{X: 1024, Z: 1024}).CellsAround(1024) {
			if _, isWet := land.Water(c); isWet {
				wet++
			}
			if land.Slope(c).Len() < 0.1 {
				gentle++
			}
			if c.Centre().Within(700, places.Start) {
				summit = max(summit, land.CellHeight(c))
			}
		}
		low, high := math.Inf(1), 0.0
		for c := range places.Waterfall.CellsAround(4) {
			if surface, isWet := land.Water(c); isWet {
				low, high = min(low, surface), max(high, surface)
			}
		}
		start, grove := land.Height(places.Start), land.Height(places.ForestNodes[0])
		if gentle /= 1025 * 1025; gentle < 0.45 || wet < 5000 || summit < start+60 || high-low < 6 || grove < start+3 {
			t.Errorf("seed %d: %.2f gentle, %v wet cells, summit %.0f m, fall %.1f m, start %.1f m, grove %.1f m",
				seed, gentle, wet, summit, high-low, start, grove)
		}
	}
}

func TestASeedGivesOneLandWhichSurvivesEncoding(t *testing.T) {
	encoded := valley(t, 7, 257).Encode()
	if !bytes.Equal(encoded, valley(t, 7, 257).Encode()) || bytes.Equal(encoded, valley(t, 8, 257).Encode()) {
		t.Error("the land does not follow from its seed")
	}
	decoded, err := terrain.Decode(encoded)
	if err != nil || !bytes.Equal(decoded.Encode(), encoded) {
		t.Errorf("decoding changed the land: %v", err)
	}
	for _, at := range []int{0, 40, len(encoded) / 2, len(encoded) - 6} {
		damaged := bytes.Clone(encoded)
		damaged[at] ^= 0x10
		if _, err := terrain.Decode(damaged); err == nil {
			t.Errorf("damage at byte %d went unseen", at)
		}
	}
}

func TestLevellingFlattensASiteAndLeavesTheOldLand(t *testing.T) {
	land := valley(t, 2, 513)
	site := geom.Box{Centre: land.Places().Start.Lerp(land.Places().ForestNodes[0], 0.6), Facing: geom.Dir(1), HalfWidth: 4, HalfDepth: 3}
	corner, height := site.At(4, 3), land.Height(site.Centre)
	before := land.Height(corner)
	level := land.Levelled(site, height, nil)
	if math.Abs(level.Height(corner)-height) > 0.03 || math.Abs(before-height) < 0.1 || land.Height(corner) != before {
		t.Errorf("corner %.2f m, was %.2f m, want %.2f m", level.Height(corner), before, height)
	}
	x, z := site.Centre.Cell().X/terrain.ChunkCells, site.Centre.Cell().Z/terrain.ChunkCells
	if level.ChunkVersion(x, z) == land.ChunkVersion(x, z) || level.ChunkVersion(0, 0) != land.ChunkVersion(0, 0) {
		t.Error("versions do not show which chunk changed")
	}
}

func BenchmarkValley(b *testing.B) {
	for b.Loop() {
		valley(b, 1, 1025)
	}
}

func TestAMalformedDrawingIsRefusedByItsPart(t *testing.T) {
	flat := terrain.Raster{Width: 1, Height: 1, Values: []uint16{0}}
	for part, d := range map[string]terrain.Drawing{
		"height":      {},
		"trees":       {Heights: flat, Woods: &terrain.Raster{Width: 2, Height: 2}},
		"relief":      {Heights: flat, Relief: new(math.NaN())},
		"water_level": {Heights: flat, WaterLevel: new(40.0)},
		"scatter.0":   {Heights: flat, Scatters: []terrain.Scatter{{Count: 1}}},
		"layout":      {Heights: flat, Layout: &terrain.Layout{Fixtures: []terrain.Fixture{{Kind: terrain.Wall}}}},
	} {
		_, err := terrain.FromDrawing(1, terrain.MinSize, d)
		if fault, ok := errors.AsType[*terrain.DrawingError](err); !ok || fault.Part != part {
			t.Errorf("%s: got %v", part, err)
		}
	}
}

func TestALevelTopHasOneSummit(t *testing.T) {
	hills := terrain.Raster{Width: 256, Height: 256}
	for i := range 256 * 256 {
		hills.Values = append(hills.Values, 0x101*uint16(128+100*geom.Sin(float64(i%256)/30)*geom.Sin(float64(i/256)/37)))
	}
	land, err := terrain.FromDrawing(1, 513, terrain.Drawing{Heights: hills})
	if err != nil {
		t.Fatal(err)
	}
	summits := slices.DeleteFunc(slices.Clone(land.Places().Landmarks), func(m terrain.Landmark) bool { return m.Kind != terrain.Summit })
	for i, a := range summits {
		for _, b := range summits[:i] {
			if a.At.Within(25, b.At) {
				t.Errorf("there are summits at %v and %v", a.At, b.At)
			}
		}
	}
}

// An ellipse holds the middle of any two of its points. A lake with bays does not.
func TestTheUsualLakeHasBaysAndPoints(t *testing.T) {
	for seed := range uint64(3) {
		land := valley(t, seed+1, 1025)
		shore := land.Places().Landmarks[slices.IndexFunc(land.Places().Landmarks, func(l terrain.Landmark) bool { return l.Kind == terrain.Shore })]
		// The stream is not so deep.
		var lake []geom.Vec2
		for c := range shore.At.CellsAround(400) {
			if surface, wet := land.Water(c); wet && surface < 10.1 && surface-land.CellHeight(c) > 1 {
				lake = append(lake, c.Centre())
			}
		}
		dry := 0
		for i := range 20_000 {
			pick := func(n int) geom.Vec2 { return lake[int(geom.Chance(seed, i, n)*float64(len(lake)))] }
			if _, wet := land.Water(pick(0).Lerp(pick(1), 0.5).Cell()); !wet {
				dry++
			}
		}
		if dry < 100 {
			t.Errorf("seed %d: land lies half way between only %d pairs of points on the lake", seed+1, dry)
		}
	}
}

func TestAnEditedLandDoesNotKeepTheOneBefore(t *testing.T) {
	land := valley(t, 1, 129)
	site := geom.Box{Centre: land.Places().Start, Facing: geom.Dir(0), HalfWidth: 2, HalfDepth: 2}
	land = land.Levelled(site, 20, nil)
	before := weak.Make(land)
	land = land.Levelled(site, 21, nil)
	runtime.GC()
	if before.Value() != nil {
		t.Error("it is still in memory")
	}
	runtime.KeepAlive(land)
}

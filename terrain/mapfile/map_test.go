package mapfile_test

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/output/preview"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/testkit/terraintest"
	"pedalvale/terrain"
	"pedalvale/terrain/mapfile"
)

type files = terraintest.Files

var (
	paint, hills = terraintest.Paint, terraintest.Hills
	buildings    = []string{"cabin", "fountain"}
	flat         = paint(8, 8, func(int, int) color.Color { return color.Gray{90} })
)

func load(path string, size int) (*terrain.Land, error) {
	m, err := mapfile.Read(path, buildings)
	if err != nil {
		return nil, err
	}
	return m.Land(1, size)
}

// playable loads a map, and checks its places, its start and its first grove.
func playable(t *testing.T, path string, size int) (*terrain.Land, *terraintest.Walks) {
	t.Helper()
	land, err := load(path, size)
	if err != nil {
		t.Fatal(err)
	}
	walks, p := terraintest.Promises(t, land), land.Places()
	for c := range p.Start.CellsAround(14) {
		if !land.Open(c) || land.Slope(c).Len() > 0.05 || land.Forest(c) > 0 {
			t.Fatalf("the start is rough or wooded at %v", c)
		}
	}
	if trees := len(slices.Collect(land.TreesNear(p.ForestNodes[0], 40))); trees < 12 || walks.To(p.ForestNodes[0]) > 125 {
		t.Errorf("the first grove has %d trees, and is %.0f m away", trees, walks.To(p.ForestNodes[0]))
	}
	return land, walks
}

func TestRealTerrainBecomesARideableValley(t *testing.T) {
	for _, name := range []string{"jacksboro_257x257_gray8.png", "jacksboro_403x344_gray16_metres.png"} {
		path := programtest.SharedFile(t, "terrain/"+name)
		playable(t, path, 129)
		land, walks := playable(t, path, 1025)
		p, figures := land.Places(), preview.Measure(land, land.Walks())
		if figures.Reachable < 0.75 || figures.Gentle < 0.6 || figures.Relief < 40 || len(p.Landmarks) < 14 {
			t.Errorf("%s: %+v, with %d landmarks", name, figures, len(p.Landmarks))
		}
		rock, ore, pen := walks.To(p.RockNodes[0]), walks.To(p.OreNodes[0]), walks.To(p.Pen.Centre())
		if rock < 130 || rock > 220 || ore < 220 || ore > 330 || pen < 280 || pen > 420 {
			t.Errorf("%s: rock is %.0f m away, ore %.0f m and the pen %.0f m", name, rock, ore, pen)
		}
	}
}

func TestAnyPictureMakesGentleLand(t *testing.T) {
	grey := func(width, height int, value func(x, y int) int) any {
		return paint(width, height, func(x, y int) color.Color { return color.Gray{uint8(value(x, y))} })
	}
	for name, picture := range map[string]any{
		"hills": hills(90, 90), "wide": hills(300, 100), "tall": hills(70, 200), "strip": hills(900, 2), "large": hills(1100, 1000),
		"flat": flat, "one pixel": hills(1, 1),
		"static":    grey(200, 200, func(x, y int) int { return int(256 * geom.Chance(1, x, y)) }),
		"ramp":      grey(256, 256, func(x, _ int) int { return x }),
		"two tones": grey(64, 64, func(x, y int) int { return (x/32 + y/32) % 2 * 255 }),
		"one spike": grey(99, 99, func(x, y int) int { return 255 / (1 + 300*((x-50)*(x-50)+(y-50)*(y-50))) }),
	} {
		for _, size := range []int{129, 385} {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) {
				land, _ := playable(t, files{"anything.png": picture}.Write(t), size)
				if figures := preview.Measure(land, land.Walks()); figures.Gentle < 0.5 || figures.Water > 0.1 {
					t.Errorf("%+v", figures)
				}
			})
		}
	}
}

func TestFewGreysLeaveNoTerraces(t *testing.T) {
	ramp := paint(513, 513, func(x, _ int) color.Color { return color.Gray{uint8(x / 16)} })
	land, _ := playable(t, files{"height.png": ramp, "map.yaml": "relief: 50\nwater_level: 0"}.Write(t), 513)
	for x := 40; x < 470; x++ {
		if grade := land.Slope(geom.Cell{X: x, Z: 20}).X; math.Abs(grade-0.05) > 0.015 {
			t.Fatalf("the grade of an even slope of 5%% is %.3f at cell %d", grade, x)
		}
	}
}

func TestGroundOutsideThePictureIsClosedHills(t *testing.T) {
	land, _ := playable(t, files{"wide.png": hills(200, 100)}.Write(t), 513)
	for x := range 513 {
		for _, z := range []int{0, 60, 127, 385, 450} {
			if land.Open(geom.Cell{X: x, Z: z}) {
				t.Fatalf("cell %d, %d is open", x, z)
			}
		}
		if rise := land.CellHeight(geom.Cell{X: x, Z: 90}) - land.CellHeight(geom.Cell{X: x, Z: 130}); rise < 3 {
			t.Fatalf("the ground rises %.1f m outside the picture at column %d", rise, x)
		}
	}
}

func TestMapYAMLSetsTheSizeTheReliefAndTheWater(t *testing.T) {
	ramp := paint(256, 256, func(_, y int) color.Color { return color.Gray{uint8(y)} })
	land, _ := playable(t, files{"ramp.png": ramp, "map.yaml": "size: 301\nrelief: 40\nwater_level: 25"}.Write(t), 1025)
	surface, _ := land.Water(geom.Cell{X: 150})
	figures, top := preview.Measure(land, land.Walks()), land.CellHeight(geom.Cell{X: 150, Z: 300})
	if land.Size() != 301 || math.Abs(figures.Water-0.25) > 0.01 || math.Abs(top-surface-30) > 1 {
		t.Errorf("size %d, %+v, and the top %.1f m above the water", land.Size(), figures, top-surface)
	}
}

// clumps is white in discs of 40 m round these points of a land of 513 cells.
var (
	clumpCentres = []geom.Vec2{{X: 160, Z: 200}, {X: 850, Z: 180}, {X: 800, Z: 860}}
	clumps       = paint(128, 128, func(x, y int) color.Color {
		if fromClump(geom.Vec2{X: float64(8*x + 3), Z: float64(8*y + 3)}) < 40 {
			return color.White
		}
		return color.Transparent
	})
)

func fromClump(at geom.Vec2) float64 {
	return min(at.Dist(clumpCentres[0]), at.Dist(clumpCentres[1]), at.Dist(clumpCentres[2]))
}

func TestTreesFollowTheirImageAndAGroveIsPlantedByTheStart(t *testing.T) {
	land, _ := playable(t, files{"height.png": flat, "trees.png": clumps}.Write(t), 513)
	nodes := land.Places().ForestNodes
	if len(nodes) != 4 || slices.ContainsFunc(nodes[1:], func(n geom.Vec2) bool { return fromClump(n) > 8 }) {
		t.Errorf("the forest nodes are %v", nodes)
	}
	for _, tree := range land.Trees() {
		if fromClump(tree.At) > 55 && !tree.At.Within(65, nodes[0]) {
			t.Fatalf("a tree stands on bare ground at %v", tree.At)
		}
	}
}

func TestBuildingsAreScatteredByDensityOrInTheMiddleOfClumps(t *testing.T) {
	land, _ := playable(t, files{"height.png": flat, "farms.png": clumps, "map.yaml": `
scatter:
  - {building: fountain, count: 3, image: farms.png, by: clumps}
  - {building: cabin, count: 12, image: farms.png}`}.Write(t), 513)
	placed := land.Places().Fixtures
	if len(placed) != 15 {
		t.Fatalf("%d buildings", len(placed))
	}
	for i, f := range placed {
		at, within := f.Cell.Centre(), map[string]float64{"fountain": 5, "cabin": 55}[f.Name]
		crowds := func(other terrain.Fixture) bool {
			return other.Cell.Centre().Within(map[bool]float64{true: 200, false: 19}[i < 3], at)
		}
		if (f.Name == "fountain") != (i < 3) || fromClump(at) > within || slices.ContainsFunc(placed[:i], crowds) ||
			len(slices.Collect(land.TreesNear(at, 10))) > 0 {
			t.Errorf("%+v is astray, crowded or among trees", f)
		}
	}
}

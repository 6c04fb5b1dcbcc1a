package mapfile_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"reflect"
	"slices"
	"testing"

	"golang.org/x/image/colornames"

	"pedalvale/geom"
	"pedalvale/internal/testkit/terraintest"
	"pedalvale/terrain"
	"pedalvale/terrain/mapfile"
)

const legend = `legend:
  - {colour: "#000", kind: wall}
  - {colour: A52A2A, kind: gate}
  - {color: red, kind: start}
  - {colour: [255, 215, 0], kind: pickup, name: key}
  - {colour: magenta, kind: pickup, name: prize}
  - {colour: "#0000ff", kind: building, name: cabin, heading: 90}
  - {colour: white, kind: empty}
`

var inks = map[byte]color.Color{
	' ': color.Transparent, '.': color.White, '#': color.Black, 'G': colornames.Brown, 'S': colornames.Red,
	'K': colornames.Gold, 'P': colornames.Magenta, 'B': colornames.Blue, '?': color.RGBA{0, 3, 250, 255},
}

func sketch(rows ...string) *image.NRGBA {
	return paint(len(rows[0]), len(rows), func(x, y int) color.Color { return inks[rows[y][x]] })
}

func TestAPatchIsOneFixtureAndAWallIsOneForEachPixel(t *testing.T) {
	picture := sketch(
		"BBB.##",
		"BBB  G",
		"BBB.K.",
		".....K",
		"B.....")
	got, err := mapfile.ReadLayout("l.png", terraintest.PNG(picture), "l.yaml", []byte(legend))
	want := &terrain.Layout{Width: 6, Height: 5, Fixtures: []terrain.Fixture{
		{Kind: terrain.Wall, Cell: geom.Cell{X: 4}},
		{Kind: terrain.Wall, Cell: geom.Cell{X: 5}},
		{Kind: terrain.Building, Name: "cabin", Cell: geom.Cell{X: 1, Z: 1}, Heading: math.Pi / 2},
		{Kind: terrain.Gate, Cell: geom.Cell{X: 5, Z: 1}},
		{Kind: terrain.Pickup, Name: terrain.Key, Cell: geom.Cell{X: 4, Z: 2}},
		{Kind: terrain.Building, Name: "cabin", Cell: geom.Cell{Z: 4}, Heading: math.Pi / 2},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

// fort paints a round wall, a pixel thick and joined only at corners in places, with a gate to the south.
func fort(width, height int) *image.NRGBA {
	picture := paint(width, height, func(int, int) color.Color { return color.Transparent })
	put := func(at geom.Vec2, ink byte) {
		picture.Set(int(at.X*float64(width)), int(at.Z*float64(height)), inks[ink])
	}
	middle := geom.Vec2{X: 0.25, Z: 0.25}
	for step := range 8000 {
		way := geom.Dir(float64(step) / 8000 * 2 * math.Pi)
		put(middle.Add(way.Scale(0.15)), map[bool]byte{true: 'G', false: '#'}[way.Z > 0.97])
	}
	for step := range 900 {
		put(geom.Vec2{X: 0.8 + float64(step%30)/1500, Z: 0.2 + float64(step/30)/1500}, 'B')
	}
	put(middle, 'P')
	put(geom.Vec2{X: 0.9, Z: 0.9}, 'K')
	put(geom.Vec2{X: 0.6, Z: 0.6}, 'S')
	return picture
}

func TestALayoutOfAnySizeKeepsItsWallsClosed(t *testing.T) {
	for _, size := range [][2]int{{23, 23}, {40, 97}, {128, 128}, {257, 257}, {300, 200}, {1001, 1400}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			land, walks := playable(t, files{"height.png": hills(50, 50), "layout.png": fort(size[0], size[1]), "map.yaml": legend}.Write(t), 257)
			p, counts := land.Places(), map[terrain.FixtureKind]int{}
			for _, f := range p.Fixtures {
				counts[f.Kind]++
				if f.Kind == terrain.Pickup && math.IsInf(walks.To(f.Cell.Centre()), 1) != (f.Name == terrain.Prize) {
					t.Errorf("the %s is on the wrong side of the wall", f.Name)
				}
				if len(slices.Collect(land.TreesNear(f.Cell.Centre(), 3))) > 0 || f.Kind == terrain.Start && f.Heading != p.StartHeading {
					t.Errorf("%+v has a tree on it, or faces away from the forest", f)
				}
			}
			// The ring is 240 cells round.
			if counts[terrain.Building] != 1 || counts[terrain.Pickup] != 2 || counts[terrain.Wall] > 400 || !p.Start.Within(16, geom.Vec2{X: 307, Z: 307}) {
				t.Errorf("the land has %v, and starts at %v", counts, p.Start)
			}
			if stored, err := terrain.Decode(land.Encode()); err != nil || !reflect.DeepEqual(stored.Places(), p) {
				t.Errorf("storing changed the places: %v", err)
			}
		})
	}
}

func TestAWallFromEdgeToEdgeDividesTheLand(t *testing.T) {
	layout := sketch("....#.", ".S..#P", "....#.", ".K..G.", "....#.")
	land, walks := playable(t, files{"height.png": flat, "layout.png": layout, "map.yaml": legend}.Write(t), 257)
	if beyond := walks.To(geom.Vec2{X: land.Extent() - 20, Z: 20}); !math.IsInf(beyond, 1) {
		t.Errorf("there is a way of %.0f m round the wall", beyond)
	}
}

func TestOnlyABuildingOrTheStartTakesAHeading(t *testing.T) {
	const want = `l.yaml:1:59: "animal" takes no heading; only a building or the start does`
	_, err := mapfile.ReadLayout("l.png", terraintest.PNG(sketch("S")), "l.yaml", []byte("legend: [{colour: red, kind: animal, name: goat, heading: 90}]"))
	if err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

package mapfile_test

import (
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/testkit/terraintest"
)

func TestEachFaultNamesItsPlaceAndItsCure(t *testing.T) {
	whole := terraintest.PNG(hills(60, 60))
	described := func(yaml string) files { return files{"height.png": whole, "map.yaml": yaml} }
	laidOut := func(rows ...string) files {
		return files{"height.png": flat, "layout.png": sketch(rows...), "map.yaml": legend}
	}
	static := paint(40, 40, func(x, y int) color.Color { return color.Gray{uint8(256 * geom.Chance(2, x, y))} })
	for want, folder := range map[string]files{
		"there is no height image":                            {"notes.txt": "hello"},
		"could be any of a.png, b.png":                        {"a.png": flat, "b.png": flat},
		"there is both height.bmp and height.png":             {"height.png": flat, "height.bmp": flat},
		"height.png: this is not an image":                    {"height.png": "<html>Not found</html>"},
		"empty.png: this is not an image":                     {"empty.png": ""},
		"half.png: the image is damaged, cut short":           {"half.png": whole[:len(whole)/2]},
		"head.png: the image is cut short":                    {"head.png": whole[:20]},
		"huge.png: the image is 30000 x 30000 pixels; scale":  {"huge.png": rawPNG(30000, 30000, 0, nil)},
		"trees.png: the image is 4098 x 1 pixels":             {"height.png": flat, "trees.png": hills(4098, 1)},
		"layout.png: a layout needs a legend":                 {"height.png": flat, "layout.png": flat},
		"map.yaml:1:9: the map is too steep":                  {"height.png": static, "map.yaml": "relief: 400"},
		"map.yaml:1:14: the map is mostly under water":        described("water_level: 100"),
		"map.yaml:2:14: the map is mostly under water":        {"height.png": flat, "map.yaml": "\nwater_level: 1"},
		"map.yaml:1:7: ":                                      described("size: 5000"),
		`did you mean "relief"`:                               described("releif: 5"),
		"map.yaml:1:8: there is no image named woods.png":     described("trees: woods.png"),
		"map.yaml:1:9: ../a.png is outside the map's folder":  described("height: ../a.png"),
		"map.yaml:2:3: there is a legend but no layout image": described(legend),
		"map.yaml:2:5: the entry has no colour":               described("legend:\n  - colour: #ff0000\n    kind: wall"),
		"map.yaml:1:19: this is not a colour":                 described("legend: [{colour: reddish, kind: wall}]"),
		"#ff0000 already means wall":                          described("legend: [{colour: red, kind: wall}, {colour: f00, kind: gate}]"),
		`no pickup named "prise"; did you mean "prize"`:       described("legend: [{colour: red, kind: pickup, name: prise}]"),
		`:1:46: there is no building with the id "cabn"`:      described("legend: [{colour: red, kind: building, name: cabn}]"),
		"map.yaml:1:36: there is room for only":               described("scatter: [{building: cabin, count: 200, image: height.png}]"),

		"layout.png: pixel (2, 1) is #0003fa, which is not in the legend; the nearest there is #0000ff (building cabin)": laidOut("...", "..?"),

		"pixel (2, 0) is a second start, after pixel (0, 0)":             laidOut("S.S"),
		"the prize at pixel (1, 1) has no way to it":                     laidOut("###...", "#P#...", "###.S.", "......"),
		"the key at pixel (1, 1) is behind a gate, and may be the one":   laidOut("####...K", "#K.G....", "####..S.", "........"),
		"the prize at pixel (1, 1) is behind a gate, and no key":         laidOut("####....", "#PKG....", "####..S.", "........"),
		"the start at pixel (1, 1) is shut in":                           laidOut("###.....", "#SG.....", "###.....", "........", "........"),
		"layout.png: the start at pixel (0, 2) is in water; move it, or": {"height.png": whole, "layout.png": sketch("...", "...", "S.."), "map.yaml": legend + "water_level: 30"},
	} {
		if _, err := load(folder.Write(t), 129); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	if _, err := load(filepath.Join(t.TempDir(), "absent"), 129); err == nil || !strings.Contains(err.Error(), "absent: there is no such map") {
		t.Errorf("an absent map gives %v", err)
	}
}

// Whatever is drawn, the result is a land that keeps its promises or a fault in a named file.
func TestRandomLayoutsOnSteepGroundArePlayableOrRefused(t *testing.T) {
	played := 0
	for seed := range uint64(24) {
		layout := paint(12+int(seed), 30, func(x, y int) color.Color {
			return inks[" #GKB"[map[bool]int{true: 1 + int(4*geom.Chance(seed, y, x)*geom.Chance(seed, -x, y))}[geom.Chance(seed, x, -y) < 0.02]]]
		})
		settings := []string{"", "relief: 25", "relief: 60", "water_level: 55"}[seed%4]
		dir := files{"height.png": hills(40+int(seed), 50), "layout.png": layout, "map.yaml": legend + settings}.Write(t)
		land, err := load(dir, 200)
		if err == nil {
			played++
			terraintest.Promises(t, land)
		} else if !strings.HasPrefix(err.Error(), dir) {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
	if played < 12 {
		t.Errorf("only %d were playable", played)
	}
}

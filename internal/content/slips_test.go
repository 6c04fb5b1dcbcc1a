package content

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/testkit/terraintest"
)

func TestLikelySlipsAreWarnedOf(t *testing.T) {
	file := func(text string) string { return programtest.WriteFile(t, "f.yaml", text) }
	noBuilders := strings.ReplaceAll(string(assets.Buildings), "job: build", "job: haul")
	withTin := strings.Replace(string(assets.Buildings), "goods: [", "goods: [tin, ", 1)
	for want, files := range map[string]config.Files{
		`f.yaml:1:9: warning: nothing plays the clip "axee"; did you mean "axe"?`:         {Sounds: file("clips: {axee: {file: a.wav}}")},
		`f.yaml:1:9: warning: the buildings file has no good "wod"; did you mean "wood"?`: {Words: file("goods: {wod: drewno}")},
		"f.yaml: warning: no goal has job: build":                                         {Buildings: file(noBuilders)},
		"<nil>": {Sounds: file("clips: {hum: {file: a.wav}}\nambient: {rain: {clip: hum}}"), Words: file("goods: {tin: cyna}"), Buildings: file(withTin)},
	} {
		c, err := Load(files)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(errors.Join(c.Warnings()...)); !strings.Contains(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAPenInWhichAHeistWouldFailIsRefused(t *testing.T) {
	const inks = "#GPKSB*"
	legend := "legend:\n"
	for i, kind := range []string{"wall", "gate", "pickup, name: prize", "pickup, name: key", "start", "building, name: cabin", "pickup, name: star"} {
		legend += fmt.Sprintf("- {colour: [%d, 0, 0], kind: %s}\n", i, kind)
	}
	for sketch, want := range map[string]string{
		"###. #PGK ###.": "<nil>",
		"###. #PG. ###.": "<nil>",
		"###. #.GK ###.": "layout.png: the pen has no prize",
		"###. #P#K ###.": "layout.png: the prize at pixel (1, 1) is walled in",
		"#### #PKG ####": "layout.png: the key at pixel (2, 1) is shut in",
		"###S #PGK ###.": "layout.png: the start at pixel (3, 0) has no use in a pen",
		"###B #PGK ###.": "layout.png: the building at pixel (3, 0) has no use in a pen",
		"###* #PGK ###.": "layout.png: the star at pixel (3, 0) has no use in a pen",
	} {
		rows := strings.Fields(sketch)
		picture := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
		for y, row := range rows {
			for x, ink := range row {
				if i := strings.IndexRune(inks, ink); i >= 0 {
					picture.Set(x, y, color.NRGBA{R: uint8(i), A: 255})
				}
			}
		}
		_, err := Load(config.Files{Pen: terraintest.Files{"layout.png": picture, "legend.yaml": legend}.Write(t)})
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s:\n got %v\nwant %s", sketch, err, want)
		}
	}
}

package soundfile

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pedalvale/assets"
)

func TestAFileIsLaidOverTheBuiltInOne(t *testing.T) {
	f, err := Parse("lab/sounds.yaml", []byte(`
device: USB
attenuation: {rolloff: 2, reach_m: 10}
clips:
  axe: {file: [a.wav, sub\b.wav, /c.wav]}
  hum: {file: hum.wav, cone: {outer_deg: 90}}
ambient:
  waterfall: {building: hut, by: {rain: [1, 2]}}
  hum: {clip: hum, place: [3, 4]}
`), []string{"hut"})
	if err != nil {
		t.Fatal(err)
	}
	axe, hum := f.Clips["axe"], f.Clips["hum"]
	if f.Output != (Output{"USB", 1, 32}) || !slices.Equal(axe.Files, []string{"lab/a.wav", "lab/sub/b.wav", "/c.wav"}) ||
		axe.Attenuation != (Attenuation{7, 200, 2, 90}) || hum.Attenuation != (Attenuation{5, 200, 2, 10}) || hum.Gain != 1 || hum.Cone != (Cone{90, 90, 0}) {
		t.Errorf("%+v, %+v, %+v", f.Output, axe, hum)
	}
	moved := f.Ambient[slices.IndexFunc(f.Ambient, func(a *Ambient) bool { return a.Clip == "waterfall" })]
	if moved.Landmark != "" || moved.Buildings[0] != "hut" || moved.By.At(map[Measure]float64{Rain: 0.5}) != 1.5 || !f.Ambient[len(f.Ambient)-1].Loop {
		t.Errorf("%+v", moved)
	}
}

func TestACopyOfTheBuiltInFileChangesNothing(t *testing.T) {
	builtIn, _ := Parse("a", nil, nil)
	copied, err := Parse("a", assets.Sounds, strings.Fields("fountain bakery smithy inn mill bandstand hall"))
	if err != nil || !reflect.DeepEqual(copied.Ambient, builtIn.Ambient) {
		t.Errorf("%+v, %v", copied, err)
	}
}

func TestFaultsNameTheirPlace(t *testing.T) {
	many := "clips:\n"
	for i := range MaxEntries {
		many += fmt.Sprintf("  c%d: {file: a.wav}\n", i)
	}
	for text, want := range map[string]string{
		"devise: x":                                          `a:1:1: unknown key "devise"; did you mean "device"?`,
		"clips: [axe]":                                       "a:1:8: this must be entries by name",
		"clips: {axe: a.wav}":                                "a:1:14: axe must have keys and values",
		"clips: {axe: {gain: 2}}":                            "a:1:21: gain ",
		"clips: {axe: {fille: a}}":                           `a:1:15: unknown key "fille"`,
		"clips: {axxe: {gain: 1}}":                           `a:1:9: "axxe" is no built-in clip, so it needs a file; did you mean "axe"?`,
		"ambient: {brids: {loop: true}}":                     `a:1:11: "brids" is no built-in source, so it needs a clip; did you mean "birds"?`,
		"ambient: {x: {clip: wnd}}":                          `a:1:21: unknown clip "wnd"; did you mean "wind"?`,
		"ambient: {rain: {building: hot}}":                   `a:1:28: unknown building "hot"; did you mean "hut"?`,
		"ambient: {rain: {place: [1]}}":                      "a:1:25: place must be two numbers",
		"ambient: {rain: {spread_m: 9}}":                     "a:1:28: only a source with every is spread",
		"ambient: {rain: {every: 1ms}}":                      "a:1:25: every must be at least 100ms",
		"ambient: {rain: {by: {day: 1}}}":                    "a:1:28: day needs two factors",
		"ambient: {rain: {by: {dey: [0,1]}}}":                `a:1:23: unknown measure "dey"; did you mean "day"?`,
		"ambient: {rain: {building: hut, landmark: ruin}}":   "a:1:11: rain is in two places",
		"clips: {axe: {cone: {inner_deg: 9, outer_deg: 5}}}": "a:1:21: inner_deg is 9",
		many: "more clips than the limit of 500",
	} {
		if _, err := Parse("a", []byte(text), []string{"hut"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
}

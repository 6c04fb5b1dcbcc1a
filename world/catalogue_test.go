package world_test

import (
	"fmt"
	"strings"
	"testing"

	"pedalvale/world"
)

func TestFaultsInABuildingsFileAreLocated(t *testing.T) {
	const head = "goods: [wood]\nstructures:\n  - {id: hut, width: 4, depth: 4"
	for text, want := range map[string]string{
		head + ", cost: {wod: 2}}":                                  `b:3:47: "wod" is not listed under goods; did you mean "wood"?`,
		head + ", housing: 1.5}":                                    `b:3:44: housing must be a whole number`,
		head + "}\n  - {id: hut, width: 1, depth: 1}":               `b:4:10: "hut" is listed twice`,
		head + "}\nstart: [{kind: hat, ahead: 9}]":                  `b:4:16: no structure has the id "hat"; did you mean "hut"?`,
		head + "}\nstart: [{kind: hut}]":                            `b:4:9: this hut stands on the rider`,
		head + ", makes: {job: chop, into: {wood: 1}, time: 1s}}":   `hut has no room for the wood it makes`,
		"goods: [stone]\nstructures: [{id: a, width: 1, depth: 1}]": `b:1:8: goods must include "wood"`,
		"goods: [wood]\nstructures: [{id: a, width: 1}]":            `b:2:29: a needs a width and a depth`,
		head + "}":               `b:3:3: no wood could ever be stored`,
		head + ", on: [hut]}":    `b:3:39: an addition, and nothing else, needs on`,
		head + ", props: [keg]}": `b:3:43: "keg" is not listed under props`,
		head + "}\ngoals: [{name: Go, job: bild, hands: 1}]":                                              `b:4:25: "bild" is not listed under jobs; did you mean "build"?`,
		"goods: [wood, tin]\nstructures: [{id: a, width: 1, depth: 1, holds: {wood: 1}, cost: {tin: 1}}]": `b:2:72: no village could ever make the tin`,
		head + ", pace: 2}": `b:3:41: only a road, a bridge or stairs has a pace`,
		head + "}\n  - {id: p, form: addition, on: hut, depth: 2}":  `b:4:45: an addition shares its building's site, so it takes no depth`,
		head + "}\n  - {id: p, form: addition, on: hut, near: ore}": `b:4:44: an addition shares its building's site, so it takes no near`,
		head + "}\ngoals: [{name: Rest, job: idle, hands: 1}]":      `b:4:27: no goal can keep hands idle`,
		"": `b:1:1: "goods" is missing`,
	} {
		if _, err := world.ParseCatalogue("b", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestFaultsInTheTownsKeysAreNamedWithTheirPlace(t *testing.T) {
	const file = "goods: [wood]\nstructures:\n  - {id: shed, width: 5, depth: 5, holds: {wood: 9}, likes: {%s}}\n%s\n"
	for want, parts := range map[string][2]any{
		`b.yaml:3:68: "veiw" is not a structure, a group or a feature of a site; did you mean "view"?`: {"veiw: 2", ""},
		`"home" is not a group`:                   {"", "renown: {likes: {home: {view: 1}}}"},
		"must need more renown than the rank":     {"", "renown: {ranks: [{name: A}, {name: B}]}"},
		"the first rank is that of a new town":    {"", "renown: {ranks: [{name: A, renown: 5}]}"},
		`"lamp" is not something that a rank can`: {"", "renown: {ranks: [{name: A, brings: [lamp]}]}"},
		"a quarter needs at least one name":       {"", "renown: {quarters: [{of: homes, count: 2, names: []}]}"},
		`"woods" is not forest or a structure`:    {"", "hauls: [{from: woods, load: {wood: 1}}]"},
		`"logs" is not listed under goods`:        {"", "hauls: [{from: forest, load: {logs: 1}}]"},
	} {
		if _, err := world.ParseCatalogue("b.yaml", fmt.Appendf(nil, file, parts[:]...)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}

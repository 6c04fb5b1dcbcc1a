package main

import (
	"bytes"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pedalvale/internal/testkit/programtest"
	"pedalvale/internal/testkit/terraintest"
)

// yamlFiles has each kind of YAML file: a sample, as text or as a path in the source, and a command whose output depends on it.
var yamlFiles = []struct{ name, sample, command string }{
	{"settings.yaml", "rider:\n  level_w: 140\nvalley:\n  weather: rain\n", "config show --config=settings.yaml"},
	{"rules.yaml", "assets/rules.yaml", "simulate --for=20s --rules=rules.yaml --trace=1"},
	{"goats.yaml", "assets/goats.yaml", "simulate --for=1s --set=files.goats=goats.yaml"},
	{"buildings.yaml", "assets/buildings.yaml", "simulate --for=20s --buildings=buildings.yaml"},
	{"story.yaml", "assets/story.yaml", "simulate --for=1s --story=story.yaml --trace=1"},
	{"words.yaml", "assets/words.yaml", "simulate --for=20s --set=files.words=words.yaml --trace=1"},
	{"sounds.yaml", "assets/sounds.yaml", "config check --set=files.sounds=sounds.yaml"},
	{"training.yaml", "assets/training.yaml", "config check --set=files.training=training.yaml"},
	{"dialect.yaml", "assets/dialects/kettler.yaml", "config check --set=bike.kind=dialect.yaml"},
	{"pen/legend.yaml", "assets/pen/legend.yaml", "simulate --for=1s --set=files.pen=pen"},
	{"map/map.yaml", "size: 129\nrelief: 12\n", "simulate --for=1s --map=map"},
	{"facts.yaml", "- [job_chop, energy: 0.1]\n- - night\n  - at(\"home\")\n", "rules trace rules.yaml --facts=facts.yaml"},
	{"tests.yaml", "tests:\n  - name: à la nuit\n    facts: [night]\n    rule: go to bed\n", "rules test tests.yaml"},
	{"sweep.yaml", "for: 1s\nseeds: 1\nparams:\n  tired: [0.1, 0.2]\n", "sweep sweep.yaml --out=swept --json"},
	{"study.yaml", "examples/study/study.yaml", "study plan study.yaml"},
}

func TestEveryYAMLFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	var heights bytes.Buffer
	if err := png.Encode(&heights, terraintest.Hills(129, 60)); err != nil {
		t.Fatal(err)
	}
	putFile(t, p, "map/height.png", heights.String())
	putFile(t, p, "pen/layout.png", fileText(t, programtest.Root(), "assets/pen/layout.png"))
	putFile(t, p, "eager.yaml", fileText(t, programtest.Root(), "examples/study/eager.yaml"))
	incidental := regexp.MustCompile(`Ticks: .*|"kept":\d+`)
	for _, file := range yamlFiles {
		args := append(strings.Fields(file.command), tinyValley)
		run := func(text string) string {
			putFile(t, p, file.name, text)
			return incidental.ReplaceAllString(p.Succeed(args...), "")
		}
		text := file.sample
		if !strings.Contains(text, "\n") {
			text = fileText(t, programtest.Root(), text)
		}
		windows := strings.ReplaceAll(text, "\n", "\r\n")
		notepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
		want := run(text)
		for way, saved := range map[string]string{
			"a BOM, CRLF and no last newline": "\ufeff" + strings.TrimSpace(windows),
			"UTF-16":                          notepad,
			"odd spacing":                     "\n---\n" + strings.ReplaceAll(regexp.MustCompile(`(?m)^( *\w+): `).ReplaceAllString(text, "$1 :\u00a0 "), "\n", "  \n"),
		} {
			if got := run(saved); got != want {
				t.Errorf("%s with %s gives\n%s\nnot\n%s", file.name, way, got, want)
			}
		}
		putFile(t, p, file.name, "a: 1\na: 2\n")
		p.Refuse(1, file.name+`:2:1: "a" is given twice`, args...)
		putFile(t, p, file.name, text)
	}
}

func TestYAMLSlipsFromTheFieldAreRefusedWithTheirPlace(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for text, cause := range map[string]string{
		"rules:\n- if: !chop and move\n  then: move":                                                    "f.yaml:2:7: YAML takes a leading ! for a tag; write `not chop`",
		"rules:\n- if: move\n  then: [!chop, move]":                                                     "f.yaml:3:10: YAML takes a leading ! for a tag; write `not chop`",
		"rules:\n- {if: move, then: sit}\n- if: night\n  thne: move":                                    `f.yaml:4:3: unknown key "thne"; did you mean "then"?`,
		"rules:\n- if: move\n  then: sit\n  then: wave":                                                 `f.yaml:4:3: "then" is given twice (first on line 3)`,
		"params: {tired: .nan}\nrules: []":                                                              "f.yaml:1:17: tired must be a number",
		"jobs: [{id: a, hands: 2.9}]\nrules: []":                                                        "f.yaml:1:23: hands must be a whole number",
		"symbols: &a " + strings.Repeat("x", 1<<20) + "\nrules: [" + strings.Repeat("*a, ", 1000) + "]": "limit of 16 MiB of text",
	} {
		p.Refuse(1, cause, "rules", "check", putFile(t, p, "f.yaml", text))
	}
	study := "name: a\nseed: 1\ncodes: [010, 011]\nphases: [{name: ride, for: 1m}]\nconditions: [{name: one, village: &v {seed: 1, reset: true}}, {name: two, village: *v}]\n"
	if plan := p.Succeed("study", "plan", putFile(t, p, "study.yaml", study)); !strings.Contains(plan, "010") {
		t.Errorf("the code 010 was not kept:\n%s", plan)
	}
}

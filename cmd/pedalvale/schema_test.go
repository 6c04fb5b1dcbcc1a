package main

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"pedalvale/internal/testkit/programtest"
)

var updateSchemas = flag.Bool("update-schemas", false, "rewrite the files in schemas/")

func TestSchemasAcceptTheShippedFilesAndRefuseSlips(t *testing.T) {
	t.Parallel()
	cases := map[string]struct {
		shipped string
		slips   []string
	}{
		"rules": {"assets/rules.yaml assets/rules/*.yaml assets/goats.yaml examples/study/eager.yaml examples/six-weeks/encouraging.yaml examples/six-weeks/silent.yaml", []string{
			"rules: [{if: a, thne: b}]", "rules: [{if: a}]", "rules: [{include: a, if: b, then: c}]", "params: {a: b}\nrules: []", "jobs: [{id: a, tool: pen}]\nrules: []",
		}},
		"facts":      {"examples/rules/facts.yaml", []string{"energy: 1", "- [energy: low]", "- [[night]]"}},
		"words":      {"assets/words.yaml", []string{"menu: {contineu: a}", "common: {and_more: {one: a}}", "common: {list: {other: a}}"}},
		"rule-tests": {"examples/rules/*.test.yaml", []string{"tests: [{run: {for: 10}}]", "tests: [{expect: {stuck: {most: 1}}}]"}},
		"sweep":      {"examples/sweep/*.yaml", []string{"for: 1m", "for: 1m\nseeds: 0", "for: 1m\nseeds: 2.5", "for: 1m\nseeds: 1\nparams: {a: [b]}"}},
		"tuning":     {"examples/tuning/*.yaml", []string{"for: 1m", "{for: 1m, measure: stuck, goal: best, params: {}}", "{for: 1m, measure: stuck, goal: 1, params: {a: [1, 2]}}"}},
		"settings":   {"config/defaults.yaml", []string{"valley: {weather: hail}", "valley: {size: 9000}"}},
		"buildings":  {"assets/buildings.yaml", []string{"goods: [wood]"}},
		"story":      {"assets/story.yaml", []string{"qests: []"}},
		"training":   {"assets/training.yaml", []string{"plans: [{id: a, name: A, weeks: [[{minutes: 20, shap: easy}]]}]"}},
		"study":      {"examples/*/study.yaml", []string{"name: a", "{name: a, seed: 1, phases: [], conditions: [{name: a, settings: {valey: {}}}]}"}},
		"sounds":     {"assets/sounds.yaml", []string{"clips: {axe: {gian: 1}}"}},
		"dialect":    {"assets/dialects/*.yaml", []string{"name: a"}},
		"map":        {"assets/pen/legend.yaml", []string{"relief: -1"}},
	}
	p := programtest.New(t, programtest.NoCgo)
	for kind := range strings.FieldsSeq(p.Succeed("schema")) {
		schema, err := jsonschema.NewCompiler().Compile(filepath.Join(p.Home, putFile(t, p, kind+".json", p.Succeed("schema", kind))))
		if err != nil || len(cases[kind].slips) == 0 {
			t.Fatalf("%s has no cases, or: %v", kind, err)
		}
		validate := func(text string) error {
			var value any
			if err := yaml.Unmarshal([]byte(text), &value); err != nil {
				t.Fatal(err)
			}
			return schema.Validate(value)
		}
		for pattern := range strings.FieldsSeq(cases[kind].shipped) {
			paths, _ := filepath.Glob(filepath.Join(programtest.Root(), pattern))
			if len(paths) == 0 {
				t.Errorf("there is no %s", pattern)
			}
			for _, path := range paths {
				if err := validate(fileText(t, path)); err != nil {
					t.Errorf("%s: %v", path, err)
				}
			}
		}
		for _, slip := range cases[kind].slips {
			if validate(slip) == nil {
				t.Errorf("%s accepts %s", kind, slip)
			}
		}
	}
	p.Refuse(2, `did you mean "rules"?`, "schema", "rule")
}

func TestSchemaFilesAreUpToDate(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for _, kind := range []string{"rules", "rule-tests", "sweep", "tuning"} {
		path, want := filepath.Join(programtest.Root(), "schemas", kind+".schema.json"), p.Succeed("schema", kind)
		if *updateSchemas {
			if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if fileText(t, path) != want {
			t.Errorf("%s is out of date; run: go test ./cmd/pedalvale -run Schema -update-schemas", path)
		}
	}
}

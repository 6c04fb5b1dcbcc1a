package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"pedalvale/config"
	"pedalvale/hw/dialect"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/content"
	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/content/story"
	"pedalvale/internal/content/training"
	"pedalvale/internal/content/words"
	"pedalvale/internal/mode/study/design"
	"pedalvale/internal/tools/lab/ruletest"
	"pedalvale/internal/tools/sweep"
	"pedalvale/terrain/mapfile"
	"pedalvale/villagers"
	"pedalvale/world"
)

var schemas = map[string]func() yamlfile.Schema{
	"rules":      func() yamlfile.Schema { return villagers.Vocabulary(new(world.Catalogue)).Schema() },
	"facts":      factsSchema,
	"words":      words.Schema,
	"rule-tests": ruletest.Schema,
	"sweep":      sweep.Schema,
	"tuning":     sweep.TuningSchema,
	"settings":   yamlfile.SchemaOf[config.Settings],
	"buildings":  yamlfile.SchemaOf[world.Catalogue],
	"story":      yamlfile.SchemaOf[story.Story],
	"study":      design.Schema,
	"sounds":     soundfile.Schema,
	"training":   yamlfile.SchemaOf[training.File],
	"dialect":    dialect.Schema,
	"map":        mapfile.Schema,
}

// factsSchema offers the built-in names, and allows any other, since rules and buildings add their own.
func factsSchema() yamlfile.Schema {
	var flags []string
	numbers := map[string]yamlfile.Schema{}
	for _, w := range ruleWords(villagers.Vocabulary(content.BuiltIn().Catalogue)) {
		if w.Kind == "number" {
			numbers[w.Usage] = yamlfile.Schema{"type": "number", "description": w.Help}
		} else if w.Kind != "action" {
			flags = append(flags, w.Usage)
		}
	}
	name := yamlfile.Schema{"type": "string", "examples": flags}
	values := yamlfile.Schema{"type": "object", "properties": numbers, "additionalProperties": yamlfile.Schema{
		"anyOf": []yamlfile.Schema{{"type": "number"}, yamlfile.SchemaOf[bool]()},
	}}
	list := yamlfile.Schema{"type": []string{"array", "null"}, "items": yamlfile.Schema{"anyOf": []yamlfile.Schema{name, values}}}
	return yamlfile.Schema{"type": "array", "items": yamlfile.Schema{"description": "What holds in one step.", "anyOf": []yamlfile.Schema{list, name, values}}}
}

type schemaCommand struct {
	Kind string `arg:"" optional:"" help:"The kind of file. With none, the kinds are listed."`
}

func (c *schemaCommand) Run() error {
	kinds := slices.Sorted(maps.Keys(schemas))
	if c.Kind == "" {
		_, err := fmt.Println(strings.Join(kinds, "\n"))
		return err
	} else if schemas[c.Kind] == nil {
		return usage.Error(fmt.Sprintf("there is no schema %.40q%s", c.Kind, yamlfile.Suggest(c.Kind, kinds)))
	}
	schema := schemas[c.Kind]()
	schema["$schema"], schema["title"] = "http://json-schema.org/draft-07/schema#", "Pedalvale "+c.Kind
	out := json.NewEncoder(os.Stdout)
	out.SetIndent("", " ")
	out.SetEscapeHTML(false)
	return out.Encode(schema)
}

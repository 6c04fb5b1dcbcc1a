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
	"pedalvale/internal/lab/ruletest"
	"pedalvale/internal/sound/soundfile"
	"pedalvale/internal/story"
	"pedalvale/internal/study"
	"pedalvale/internal/sweep"
	"pedalvale/terrain/mapfile"
	"pedalvale/villagers"
	"pedalvale/world"
	"pedalvale/yamlfile"
)

var schemas = map[string]func() yamlfile.Schema{
	"rules":      func() yamlfile.Schema { return villagers.Vocabulary(new(world.Catalogue)).Schema() },
	"rule-tests": ruletest.Schema,
	"sweep":      sweep.Schema,
	"settings":   yamlfile.SchemaOf[config.Settings],
	"buildings":  yamlfile.SchemaOf[world.Catalogue],
	"story":      yamlfile.SchemaOf[story.Story],
	"study":      study.Schema,
	"sounds":     soundfile.Schema,
	"dialect":    dialect.Schema,
	"map":        mapfile.Schema,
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
		return usageError(fmt.Sprintf("there is no schema %.40q%s", c.Kind, yamlfile.Suggest(c.Kind, kinds)))
	}
	schema := schemas[c.Kind]()
	schema["$schema"], schema["title"] = "http://json-schema.org/draft-07/schema#", "Pedalvale "+c.Kind
	out := json.NewEncoder(os.Stdout)
	out.SetIndent("", " ")
	out.SetEscapeHTML(false)
	return out.Encode(schema)
}

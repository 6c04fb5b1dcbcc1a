package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"pedalvale/config"
	"pedalvale/internal/game"
	"pedalvale/villagers"
	"pedalvale/world"
)

const promisesFile = "testdata/promises.txt"

var updatePromises = flag.Bool("update-promises", false, "add what is new to "+promisesFile+"; no line is ever taken out")

func TestEveryPromiseIsRecordedAndKept(t *testing.T) {
	t.Parallel()
	commands := commandPromises(kong.Must(new(commandLine)).Model.Node, "command pedalvale")
	made := slices.Concat(libraryExports(t), commands, printedPromises(t, commands), jsonKeys(reflect.TypeFor[game.Saved](), "village "))
	for kind, schema := range schemas {
		made = append(made, schemaKeys(fromJSON[map[string]any](t, string(must(json.Marshal(schema())))), "file "+kind+" ")...)
	}
	for control := range config.Defaults().Controls.Bindings {
		made = append(made, "file settings controls.bindings."+control.String())
	}
	for _, builtin := range villagers.Vocabulary(new(world.Catalogue)).Builtins {
		made = append(made, fmt.Sprintf("rule %s/%d", builtin.Name, len(builtin.Params)))
	}
	text, err := os.ReadFile(promisesFile)
	if err != nil && !*updatePromises {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	if broken := notAmong(made, recorded); len(broken) > 0 {
		t.Errorf("These promises are broken. Keep each as it was, and add the new form beside it:\n%s", strings.Join(broken, "\n"))
	}
	switch fresh := notAmong(recorded, made); {
	case len(fresh) > 0 && *updatePromises:
		all := slices.Sorted(slices.Values(append(recorded, fresh...)))
		if err := os.WriteFile(promisesFile, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	case len(fresh) > 0:
		t.Errorf("These are new. If they are to be kept for ever, run this test with -update-promises:\n%s", strings.Join(fresh, "\n"))
	}
}

// notAmong returns, sorted and once each, the wanted lines that are not among some.
func notAmong(some, wanted []string) []string {
	some = slices.Sorted(slices.Values(some))
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(wanted))), func(line string) bool {
		_, found := slices.BinarySearch(some, line)
		return found
	})
}

// commandPromises puts what a command requires on its own line, so that to require more breaks a promise.
func commandPromises(command *kong.Node, path string) (lines []string) {
	least := path
	for i, arg := range command.Positional {
		if lines = append(lines, fmt.Sprintf("%s argument %d", path, i+1)); arg.Required {
			least += " ARG"
		}
	}
	for _, f := range command.Flags {
		written := " --" + f.Name
		if !f.IsBool() {
			written += "=VALUE"
		}
		if lines = append(lines, path+written); f.Required {
			least += written
		}
		if f.Short != 0 {
			lines = append(lines, fmt.Sprintf("%s -%c", path, f.Short))
		}
		for choice := range strings.FieldsFuncSeq(f.Enum, func(r rune) bool { return r == ',' }) {
			lines = append(lines, fmt.Sprintf("%s --%s=%s", path, f.Name, choice))
		}
	}
	for _, child := range command.Children {
		lines = append(lines, commandPromises(child, path+" "+child.Name)...)
	}
	return append(lines, least)
}

// schemaKeys gives a line for each key, and for each word that a key may be set to.
func schemaKeys(schema map[string]any, path string) (lines []string) {
	within := func(value any, path string) {
		if inner, ok := value.(map[string]any); ok {
			lines = append(lines, schemaKeys(inner, path)...)
		}
	}
	properties, _ := schema["properties"].(map[string]any)
	for key, value := range properties {
		if lines = append(lines, keyUnder(path, key)); key != "settings" { // those have lines of their own
			within(value, keyUnder(path, key))
		}
	}
	within(schema["additionalProperties"], keyUnder(path, "*"))
	within(schema["items"], path+"[]")
	for _, choice := range []string{"anyOf", "oneOf", "allOf"} {
		forms, _ := schema[choice].([]any)
		for _, form := range forms {
			within(form, path)
		}
	}
	words, _ := schema["enum"].([]any)
	for _, word := range words {
		if word, ok := word.(string); ok && !slices.Contains(words, any(true)) {
			lines = append(lines, path+": "+word)
		}
	}
	return lines
}

func keyUnder(path, key string) string {
	if strings.HasSuffix(path, " ") {
		return path + key
	}
	return path + "." + key
}

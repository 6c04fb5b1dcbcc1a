package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/alecthomas/kong"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/mode/launch"
	"pedalvale/internal/output/picture"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session/recording"
)

// givenText is a flag or an argument of the command line that takes text.
type givenText struct {
	name, text string
	// isPath is for whatever may name a file, and writes for a flag with that tag.
	isPath, writes bool
}

func givenTexts(command *kong.Context) (given []givenText) {
	add := func(name string, v *kong.Value, isPath bool) {
		if target := reflect.Indirect(v.Target); target.Kind() == reflect.String {
			given = append(given, givenText{name, target.String(), isPath, v.Tag.Has("writes")})
		}
	}
	for _, part := range command.Path {
		if f := part.Flag; f != nil {
			add("--"+f.Name, f.Value, f.PlaceHolder != "NAME")
		} else if arg := part.Positional; arg != nil {
			add("<"+arg.Name+">", arg, true)
		}
	}
	return given
}

// refuseEmptyValues catches a script's unset variable, as in --rules "$mine", which would otherwise stand for the default.
func refuseEmptyValues(command *kong.Context) error {
	for _, g := range givenTexts(command) {
		if g.text == "" && strings.HasPrefix(g.name, "--") {
			return fmt.Errorf("%s is empty; give it a value, or leave it out", g.name)
		} else if g.text == "" {
			return fmt.Errorf("%s is empty; give it a value", g.name)
		}
	}
	return nil
}

// refuseSharedOutputs keeps a command from writing over a file that it reads, or from writing two things to one.
func refuseSharedOutputs(command *kong.Context) error {
	given := givenTexts(command)
	for _, out := range given {
		for _, other := range given {
			if out.writes && other.isPath && other.name != out.name && isSameFile(out.text, other.text, other.writes) {
				return fmt.Errorf("%s would write over %s, which is also %s; give it a file of its own", out.name, out.text, other.name)
			}
		}
	}
	return nil
}

// flagOutputs are the flags that name the same kind of output in every command that has them. A command claims its --out itself.
var flagOutputs = map[string]outfile.Kind{"--log": launch.RideLog, "--record": recording.File, "--screenshot": picture.Screenshot.Kind}

// claimOutputs refuses an output that would destroy a file, before the command has begun.
// From here on, each file that the command reads is kept from its outputs, whatever named that file.
func claimOutputs(command *kong.Context, dataDir string) error {
	yamlfile.BeforeReading = outfile.NoteInput
	if err := store.ReserveOwnFiles(dataDir); err != nil {
		return err
	}
	for _, given := range givenTexts(command) {
		if kind, isOutput := flagOutputs[given.name]; isOutput {
			if err := kind.Claim(given.text); err != nil {
				return fmt.Errorf("%s: %w", given.name, err)
			}
		}
	}
	return nil
}

// isSameFile is false for a device or a pipe, which several may share. Two that are absent match only if both are to be made.
func isSameFile(a, b string, bothMade bool) bool {
	first, noFirst := os.Stat(a)
	second, noSecond := os.Stat(b)
	if noFirst == nil && noSecond == nil {
		return first.Mode().IsRegular() && os.SameFile(first, second)
	}
	a, _ = filepath.Abs(a)
	b, _ = filepath.Abs(b)
	return bothMade && a == b
}

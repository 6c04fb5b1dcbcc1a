package main

import (
	"cmp"
	"encoding"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"pedalvale/internal/mode/launch"
	"pedalvale/internal/mode/study"
	"pedalvale/internal/session"
	"pedalvale/internal/tools/bench"
	"pedalvale/internal/tools/doctor"
	"pedalvale/internal/tools/gallery"
	"pedalvale/internal/tools/lab"
	"pedalvale/internal/tools/lab/rulebench"
	"pedalvale/internal/tools/lab/ruletest"
	"pedalvale/internal/tools/sweep"
	"pedalvale/rules"
)

// jsonOutputs has a value of the type that each command prints, or a sentence that says where its keys are.
var jsonOutputs = map[string]any{
	"ride":           session.Summary{},
	"kiosk":          kioskReport{},
	"replay":         "The keys are those of [`ride`](#ride).",
	"riders list":    riderList{},
	"rides list":     rideList{},
	"rides show":     shownRide{},
	"rides summary":  riderSummary{},
	"rides visitors": visitorList{},
	"backup":         backupResult{},
	"restore":        restoreResult{},
	"bike list":      inReach{},
	"bike watch":     watchedReading{},
	"bike decode":    decodedPacket{},
	"bike emulate":   receivedLoad{},
	"bike sniff":     sniffed{},
	"bike learn":     learned{},
	"bike check":     checked{},
	"rules check":    ruleCheck{},
	"rules trace":    rules.TraceStep{},
	"rules test":     ruletest.Results{},
	"rules builtins": ruleWordList{},
	"simulate":       lab.Report{},
	"sweep run":      sweep.Outcome{},
	"sweep merge":    sweep.Outcome{},
	"sweep tune":     sweep.TuningOutcome{},
	"study check":    studyCheck{},
	"study plan":     studyPlan{},
	"study run":      launch.VisitResult{},
	"study status":   studyStatus{},
	"study enrol":    study.Enrolment{},
	"study mark":     marked{},
	"study rehearse": studyExport{},
	"study export":   studyExport{},
	"study withdraw": withdrawal{},
	"playtest":       lab.Playtested{},
	"map preview":    mapReport{},
	"bench frames":   gallery.Frames{},
	"bench paths":    bench.PathsReport{},
	"bench crowd":    bench.CrowdReport{},
	"bench rules":    rulebench.Figures{},
	"workout show":   shownWorkout{},
	"workout list":   listedWorkouts{},
	"config show":    "The keys are those of [the settings](setting-keys.md).",
	"doctor":         doctor.Report{},
	"version":        version{},
}

func jsonKeysPage(t *testing.T) string {
	page := "These are the keys that each command prints with `--json`. `a.b` is the key `b` of the object `a`, and `a[].b` is the key `b` of each item in the list `a`.\n" +
		"A key that ends in a unit is in that unit: `distance_m` is in metres. An optional key is left out when it is unknown or empty.\n" +
		"\n## The ride log\n\n`--log` writes a line for each second.\n" + keyTable(session.LogLine{})
	for _, command := range commandLineModel().Leaves(true) {
		words := wordsOf(command)
		switch output := jsonOutputs[words].(type) {
		case nil:
			if slices.ContainsFunc(command.Flags, func(flag *kong.Flag) bool { return flag.Name == "json" }) {
				t.Errorf("%s has --json; add what it prints to jsonOutputs", words)
			}
		case string:
			page += "\n## " + words + "\n\n" + output + "\n"
		default:
			page += "\n## " + words + "\n" + keyTable(output)
		}
	}
	return page
}

func keyTable(output any) string {
	return markdownTable([]string{"Key", "Type"}, keysUnder("", reflect.TypeOf(output)))
}

// keysUnder returns a row for each key within a value, however deep.
func keysUnder(path string, of reflect.Type) (rows [][]string) {
	switch kind := of.Kind(); {
	case marshalsAsText(of):
		return nil
	case kind == reflect.Pointer:
		return keysUnder(path, of.Elem())
	case kind == reflect.Slice, kind == reflect.Array:
		return keysUnder(path+"[]", of.Elem())
	case kind == reflect.Map:
		return keysUnder(path+".NAME", of.Elem())
	case kind != reflect.Struct:
		return nil
	}
	for field := range of.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && name == "":
			rows = append(rows, keysUnder(path, field.Type)...)
		case field.IsExported() && name != "-":
			key := strings.TrimPrefix(path+"."+cmp.Or(name, field.Name), ".")
			description := jsonTypeOf(field.Type)
			if strings.Contains(options, "omit") {
				description += ", optional"
			}
			rows = append(rows, []string{asCode(key), description})
			rows = append(rows, keysUnder(key, field.Type)...)
		}
	}
	return rows
}

func marshalsAsText(of reflect.Type) bool {
	return of.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

func jsonTypeOf(of reflect.Type) string {
	switch kind := of.Kind(); {
	case kind == reflect.Pointer:
		return jsonTypeOf(of.Elem())
	case of == reflect.TypeFor[time.Time]():
		return "time (RFC 3339)"
	case kind == reflect.String, marshalsAsText(of):
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.Slice, kind == reflect.Array:
		return "list of " + jsonTypeOf(of.Elem())
	case kind == reflect.Map:
		return jsonTypeOf(of.Elem()) + " for each name"
	case kind == reflect.Struct:
		return "object"
	case kind == reflect.Interface:
		return "any"
	case kind == reflect.Float32, kind == reflect.Float64:
		return "number"
	}
	return "integer"
}

package main

import (
	"cmp"
	"encoding"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pedalvale/internal/app"
	"pedalvale/internal/bench"
	"pedalvale/internal/doctor"
	"pedalvale/internal/gallery"
	"pedalvale/internal/lab"
	"pedalvale/internal/lab/rulebench"
	"pedalvale/internal/lab/ruletest"
	"pedalvale/internal/sweep"
	"pedalvale/rules"
	"pedalvale/villagers"
)

// printed has what each command prints with --json. That of config show is the settings file.
var printed = map[string]any{
	"backup": backupResult{}, "restore": restoreResult{}, "doctor": doctor.Report{}, "version": version{}, "config show": struct{}{},
	"ride": app.Summary{}, "replay": app.Summary{}, "kiosk": kioskReport{}, "map preview": mapReport{},
	"riders list": riderList{}, "rides list": rideList{}, "rides summary": riderSummary{},
	"workout list": listedWorkouts{}, "workout show": shownWorkout{},
	"bench crowd": bench.CrowdReport{}, "bench frames": gallery.Frames{}, "bench paths": bench.PathsReport{}, "bench rules": rulebench.Figures{},
	"bike check": checked{}, "bike decode": decodedPacket{}, "bike emulate": receivedLoad{}, "bike learn": learned{},
	"bike list": inReach{}, "bike sniff": sniffed{}, "bike watch": watchedReading{},
	"rules builtins": ruleWordList{}, "rules check": ruleCheck{}, "rules test": ruletest.Results{}, "rules trace": rules.TraceStep{},
	"simulate": lab.Report{}, "playtest": lab.Playtested{}, "sweep merge": sweep.Outcome{}, "sweep run": sweep.Outcome{},
	"study check": studyCheck{}, "study export": studyExport{}, "study plan": studyPlan{}, "study run": visitResult{},
	"study status": studyStatus{}, "study withdraw": withdrawal{},
}

// printedPromises gives the keys of each command that has a --json among the commands' promises.
func printedPromises(t *testing.T, commands []string) (lines []string) {
	t.Helper()
	for _, line := range commands {
		command, hasJSON := strings.CutSuffix(strings.TrimPrefix(line, "command pedalvale "), " --json")
		if result, known := printed[command]; hasJSON && known {
			lines = append(lines, jsonKeys(reflect.TypeOf(result), "json "+command+": ")...)
		} else if hasJSON {
			t.Errorf("add what %s prints to the table in promises_json_test.go", command)
		}
	}
	return lines
}

// jsonKeys gives a line for each value in a type's JSON, with its kind.
func jsonKeys(of reflect.Type, path string) (lines []string) {
	switch kind := of.Kind(); {
	case of == reflect.TypeFor[villagers.Saved](): // it writes its private plans too
		villager := reflect.TypeFor[villagers.Villager]()
		plans, _ := villager.FieldByName("plans")
		return slices.Concat(jsonKeys(villager, path), jsonKeys(plans.Type, path+".plans"), []string{path + ".symbols[] string"})
	case kind == reflect.Pointer:
		return jsonKeys(of.Elem(), path)
	case of.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return []string{path + " string"}
	case kind == reflect.Slice && of.Elem().Kind() == reflect.Uint8:
		return []string{path + " base64"}
	case kind == reflect.Slice, kind == reflect.Array:
		return jsonKeys(of.Elem(), path+"[]")
	case kind == reflect.Map:
		return jsonKeys(of.Elem(), path+".*")
	case kind != reflect.Struct:
		return []string{path + " " + kind.String()}
	}
	for field := range of.Fields() {
		switch key, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case field.Anonymous && key == "":
			lines = append(lines, jsonKeys(field.Type, path)...)
		case field.IsExported() && key != "-":
			lines = append(lines, jsonKeys(field.Type, keyUnder(path, cmp.Or(key, field.Name)))...)
		}
	}
	return lines
}

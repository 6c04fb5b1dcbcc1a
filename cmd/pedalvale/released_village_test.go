package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/sim"
)

// movedKeys says where today's save keeps a value that an earlier release kept elsewhere. The first row that matches
// a path rewrites it, as {regexp.MustCompile(`^\.riders\.(\d+)`), ".players.$1.avatar"} would.
var movedKeys = []struct {
	from *regexp.Regexp
	to   string
}{}

func todaysPath(path string) string {
	for _, moved := range movedKeys {
		if moved.from.MatchString(path) {
			return moved.from.ReplaceAllString(path, moved.to)
		}
	}
	return path
}

// spentKeys are no part of what a rider has earned: the usual speed that races were timed by, a race or a tale that was under way, which
// begins again, and a cart's load, which is brought in.
var spentKeys = regexp.MustCompile(`^\.riders\.\d+\.usual$|^\.progress\.(racing\.|heist\.roused$|quests\.\d+\.(left$|chase\.)|cart|tale\.(line|next_at)$)|\.role\.telling$`)

func isSpent(path string, values map[string]any) bool {
	quest, isTaken := strings.CutSuffix(path, ".taken")
	return spentKeys.MatchString(path) || isTaken && (values[quest+".left"] != nil || values[quest+".chase.ticks"] != nil)
}

// valuesByPath flattens JSON to entries such as ".villagers.3.name". Numbers keep all their digits.
func valuesByPath(text []byte) map[string]any {
	values := map[string]any{}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, inner := range value {
				walk(path+"."+key, inner)
			}
		case []any:
			for i, inner := range value {
				walk(fmt.Sprint(path, ".", i), inner)
			}
		default:
			values[path] = value
		}
	}
	decoder := json.NewDecoder(strings.NewReader(string(text)))
	decoder.UseNumber()
	var whole any
	must(0, decoder.Decode(&whole))
	walk("", whole)
	return values
}

// The first release stored these moments of one valley, ridden by the autopilot. They are never made again.
func TestAReleasedVillageKeepsEveryValueWhenSavedAgain(t *testing.T) {
	t.Parallel()
	released := fromJSON[struct {
		Land     []byte
		Villages []json.RawMessage
	}](t, string(gunzipFile(t, "testdata/formats/villages1.json.gz")))
	if len(released.Villages) == 0 {
		t.Fatal("there is no village")
	}
	for i, state := range released.Villages {
		opened := expectEveryValueKept(t, fmt.Sprint("village ", i), store.Village{State: state, Land: released.Land})
		if w := opened.Village().World; len(w.Structures()) > 20 && (len(w.Streets()) == 0 || len(w.Ranks()) < 2) {
			t.Errorf("village %d has %d streets and %d renown", i, len(w.Streets()), opened.Town().Renown())
		}
	}
}

func expectEveryValueKept(t *testing.T, name string, stored store.Village) *sim.Game {
	t.Helper()
	opened, misfits, err := stored.Open(play.Setup{Settings: config.Defaults(), Content: content.BuiltIn()}.Sim())
	if err != nil || len(misfits) > 0 {
		t.Fatalf("%s: %v %v", name, err, misfits)
	}
	before := valuesByPath(stored.State)
	after := valuesByPath(must(json.Marshal(opened.SaveBetweenRides())))
	delete(before, ".format") // the one value that is meant to rise
	for _, path := range slices.Sorted(maps.Keys(before)) {
		if got := after[todaysPath(path)]; got != before[path] && !isSpent(path, before) {
			t.Errorf("%s: %s was %v, and %s is %v", name, path, before[path], todaysPath(path), got)
		}
	}
	return opened
}

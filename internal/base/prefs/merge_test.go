package prefs_test

import (
	"slices"
	"testing"

	"pedalvale/internal/base/prefs"
)

func TestAMergeKeepsPresentChoicesAndTheStricterTopLevel(t *testing.T) {
	for _, c := range []struct {
		name, present, carried, want string
		kept                         []string
	}{
		{name: "what is missing is added", present: "# About\nvolume: 0.5\n", carried: "volume: 1\nunits: imperial\n", want: "# About\nunits: imperial\nvolume: 0.5\n"},
		{name: "a choice of several keys is one", present: "bike: {kind: sim} # mine\n", carried: "bike: {kind: daum, port: a}\n", want: "bike: {kind: sim} # mine\n"},
		{name: "as Windows saves it", present: "\ufeffa: 1\r\n", carried: "\xff\xfeb\x00:\x00 \x002\x00", want: "a: 1\nb: 2\n"},
		{name: "a newer format", present: "format: 2\n", carried: "format: 1\na: 1\n", want: "format: 2\n"},
		{name: "a spoiled backup", present: "a: 1\n", carried: "[", want: "a: 1\n"},
		{name: "the backup's is stricter", present: "t: {a: {top_level: 9}}\n", carried: "t: {a: {top_level: 4}}\n", want: "t:\n    a:\n        top_level: 4\n"},
		{name: "0 is none", present: "t: {a: {top_level: 0}}\n", carried: "t: {a: {top_level: 4}}\n", want: "t:\n    a:\n        top_level: 4\n"},
		{name: "typed in quotes", present: "t: {a: {top_level: '6'}}\n", carried: "t: {a: {top_level: 12.0}}\n", want: "t: {a: {top_level: '6'}}\n",
			kept: []string{"the bike at a: top level 6, where the backup has 12"}},
		{name: "the backup has none", present: "t: {a: {top_level: 6}}\n", carried: "t: {}\n", want: "t: {a: {top_level: 6}}\n",
			kept: []string{"the bike at a: top level 6, where the backup has none"}},
	} {
		merged, kept, err := prefs.Merge([]byte(c.present), []byte(c.carried))
		if err != nil || string(merged) != c.want || !slices.Equal(kept, c.kept) {
			t.Errorf("%s: %q, keeping %q: %v", c.name, merged, kept, err)
		}
	}
	if _, _, err := prefs.Merge([]byte("["), []byte("a: 1\n")); err == nil {
		t.Error("a spoiled file was merged")
	}
}

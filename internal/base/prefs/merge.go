package prefs

import (
	"bytes"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"pedalvale/internal/base/yamlfile"
)

// topLevelKey is the one safety limit among the menus' choices. The lower is the stricter, and 0 is none.
const topLevelKey = "top_level"

type mapping = map[string]any

// Merge adds the choices in a backup's copy of a file to those that the file has now. Where both have made a choice the
// present one stands, except that a top level takes the stricter. It also describes each top level that it kept in place of the backup's.
// It fails only if the present text cannot be read and the backup's can.
func Merge(present, carried []byte) (merged []byte, kept []string, err error) {
	theirs, err := decode(carried)
	if err != nil {
		return present, nil, nil
	}
	ours, err := decode(present)
	if err != nil {
		return nil, nil, err
	}
	if ours["format"] != nil && ours["format"] != format || theirs["format"] != nil && theirs["format"] != format {
		return present, nil, nil // the meaning of another format's keys is not known
	}
	all := filled(ours, theirs)
	for _, key := range slices.Sorted(maps.Keys(all)) {
		if table, isTable := asTable(ours[key]); isTable {
			theirTable, _ := asTable(theirs[key])
			var limits []string
			all[key], limits = mergeTable(table, theirTable)
			kept = append(kept, limits...)
		}
	}
	if reflect.DeepEqual(all, filled(ours, nil)) {
		return present, kept, nil
	}
	text, err := yaml.Marshal(all)
	return append(heading(present), text...), kept, err
}

func decode(data []byte) (content mapping, err error) {
	const name = "the file"
	if _, err := yamlfile.Parse(name, data); err != nil { // which holds it to the limits on size and nesting
		return nil, err
	}
	text, err := yamlfile.Text(name, data)
	if err == nil {
		err = yaml.Unmarshal([]byte(text), &content)
	}
	return content, err
}

// filled returns ours, with what only theirs has.
func filled(ours, theirs mapping) mapping {
	all := mapping{}
	maps.Copy(all, theirs)
	maps.Copy(all, ours)
	return all
}

// asTable finds a mapping whose entries are all mappings, such as the tunings of each bike. Any other value is a single choice.
func asTable(value any) (table mapping, isTable bool) {
	table, isTable = value.(mapping)
	for _, entry := range table {
		if _, isMapping := entry.(mapping); !isMapping {
			return nil, false
		}
	}
	return table, isTable
}

func mergeTable(ours, theirs mapping) (merged mapping, kept []string) {
	merged = filled(ours, theirs)
	for _, name := range slices.Sorted(maps.Keys(ours)) {
		ourEntry, _ := ours[name].(mapping)
		theirEntry, _ := theirs[name].(mapping)
		entry := filled(ourEntry, theirEntry)
		merged[name] = entry
		ourTop := topLevelOf(ourEntry)
		theirTop := topLevelOf(theirEntry)
		switch {
		case theirTop > 0 && (ourTop == 0 || theirTop < ourTop):
			entry[topLevelKey] = theirTop
		case theirTop > ourTop:
			kept = append(kept, fmt.Sprintf("the bike at %s: top level %d, where the backup has %d", name, ourTop, theirTop))
		case ourTop > 0 && theirTop == 0:
			kept = append(kept, fmt.Sprintf("the bike at %s: top level %d, where the backup has none", name, ourTop))
		}
	}
	return merged, kept
}

// topLevelOf reads the number however it was typed, as 6, 6.0 or "6". It is 0 if there is none.
func topLevelOf(entry mapping) int {
	level, _ := strconv.ParseFloat(strings.TrimSpace(fmt.Sprint(entry[topLevelKey])), 64)
	return int(level)
}

// heading returns a file's first line if that is a comment.
func heading(text []byte) []byte {
	if line, _, isWhole := bytes.Cut(text, []byte("\n")); isWhole && bytes.HasPrefix(line, []byte("#")) {
		return slices.Concat(line, []byte("\n"))
	}
	return nil
}

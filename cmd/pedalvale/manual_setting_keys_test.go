package main

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"pedalvale/config"
)

// defaultsLine matches a line of the defaults: its indent, key, value and comment.
var defaultsLine = regexp.MustCompile(`(?m)^( *)(\w+): *(.*?)(?: *# (.*))?$`)

// settingKeysPage takes defaults and help from the defaults file, and ranges from the tags of [config.Settings].
func settingKeysPage(t *testing.T) string {
	fields := map[string]reflect.StructField{}
	collectSettings("", reflect.TypeFor[config.Settings](), fields)

	page := "`pedalvale config defaults` prints these as a file. [Settings](settings.md) says how to change them.\n"
	var rows [][]string
	endTable := func() {
		page += markdownTable([]string{"Key", "Default", "Range", "Notes"}, rows)
		rows = nil
	}
	var path []string
	for _, line := range defaultsLine.FindAllStringSubmatch(config.DefaultsFile(), -1) {
		depth := len(line[1]) / 2
		path = append(path[:depth], line[2])
		key := strings.Join(path, ".")
		value := line[3]
		help := line[4]
		switch {
		case depth == 0:
			endTable()
			page += "\n## " + key + "\n"
			if help != "" {
				page += "\nNote: " + help + ".\n"
			}
		case value != "":
			if help == "" && !strings.HasPrefix(key, "controls.bindings.") {
				t.Errorf("%s needs a comment in config/defaults.yaml", key)
			}
			rows = append(rows, []string{asCode(key), asCode(value), rangeOf(fields[key]), help})
		}
		delete(fields, key)
	}
	endTable()

	// The defaults cannot hold the kiosk's code, since each kiosk makes its own.
	page = strings.Replace(page, "| `kiosk.full_at`", kioskCodeRow+"| `kiosk.full_at`", 1)
	delete(fields, "kiosk.code")
	for key := range fields {
		t.Errorf("the defaults lack %s", key)
	}
	return page
}

const kioskCodeRow = "| `kiosk.code` | made at the first start | 4 or more controls | opens the operator's menu; an empty list means no menu |\n"

func collectSettings(prefix string, section reflect.Type, fields map[string]reflect.StructField) {
	for field := range section.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if name == "" || name == "-" {
			continue
		}
		fields[prefix+name] = field
		if field.Type.Kind() == reflect.Struct {
			collectSettings(prefix+name+".", field.Type, fields)
		}
	}
}

func rangeOf(field reflect.StructField) string {
	switch {
	case field.Tag.Get("oneof") != "":
		return strings.ReplaceAll(field.Tag.Get("oneof"), " ", ", ")
	case field.Tag.Get("min") != "":
		return field.Tag.Get("min") + " to " + field.Tag.Get("max")
	case field.Type == reflect.TypeFor[bool]():
		return "true, false"
	}
	return ""
}

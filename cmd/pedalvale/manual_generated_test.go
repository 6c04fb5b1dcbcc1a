package main

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

var updatePages = flag.Bool("update-pages", false, "rewrite the generated pages in docs/reference")

const updatePagesCommand = "go test ./cmd/pedalvale -run GeneratedPages -update-pages"

// generatedPages are in docs/reference.
var generatedPages = map[string]struct {
	title string
	body  func(*testing.T) string
}{
	"command-line.md": {"Every command and flag", commandLinePage},
	"setting-keys.md": {"Every setting", settingKeysPage},
	"json-keys.md":    {"Every JSON key", jsonKeysPage},
}

func TestTheGeneratedPagesAreUpToDate(t *testing.T) {
	t.Parallel()
	for name, page := range generatedPages {
		path := filepath.Join(programtest.Root(), "docs", "reference", name)
		want := "# " + page.title + "\n\n" +
			"This page is generated from the program. Do not edit it; run `" + updatePagesCommand + "`.\n\n" +
			page.body(t)
		if *updatePages {
			must(0, os.WriteFile(path, []byte(want), 0o644))
		}
		if fileText(t, path) != want {
			t.Errorf("docs/reference/%s is out of date; run: %s", name, updatePagesCommand)
		}
	}
}

// markdownTable begins with an empty line. It returns nothing if there are no rows.
func markdownTable(headings []string, rows [][]string) string {
	if len(rows) == 0 {
		return ""
	}
	line := func(cells []string) string {
		text := "|"
		for _, cell := range cells {
			text += " " + strings.ReplaceAll(cell, "|", `\|`) + " |"
		}
		return text + "\n"
	}
	text := "\n" + line(headings) + strings.Repeat("|---", len(headings)) + "|\n"
	for _, row := range rows {
		text += line(row)
	}
	return text
}

func asCode(text string) string { return "`" + text + "`" }

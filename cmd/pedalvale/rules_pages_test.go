package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// In these pages, a block that starts `# NAME` is a file or a change to one. One that
// starts `$ pedalvale` is a command with its output, in which ... stands for anything.
func TestRulesPagesRunAsShown(t *testing.T) {
	t.Parallel()
	for _, page := range []string{"rules.md", "rule-tests.md", "new-job.md"} {
		p, commands := programtest.New(t, programtest.NoCgo), 0
		for _, block := range regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```").FindAllStringSubmatch(fileText(t, programtest.Root(), "docs", page), -1) {
			first, rest, _ := strings.Cut(block[2], "\n")
			name, isFile := strings.CutPrefix(first, "# ")
			switch args, isCommand := strings.CutPrefix(first, "$ pedalvale "); {
			case isFile && block[1] == "diff":
				putFile(t, p, name, patched(t, fileText(t, p.Home, name), rest))
			case isFile:
				putFile(t, p, name, block[2])
			case isCommand:
				commands++
				var out strings.Builder
				cmd := p.Command(strings.Fields(args)...)
				cmd.Stdout, cmd.Stderr = &out, &out
				failed := cmd.Run() != nil
				shown := regexp.MustCompile(`(?s)^` + regexp.MustCompile(` ?(\\\.){3}[ \n]?`).ReplaceAllString(regexp.QuoteMeta(rest), ".*") + "$")
				if !shown.MatchString(out.String()) || failed != strings.Contains(rest, "FAIL") {
					t.Errorf("%s: %s exited %d, and printed\n%s", page, first, cmd.ProcessState.ExitCode(), &out)
				}
			}
		}
		if commands == 0 {
			t.Errorf("%s shows no command", page)
		}
	}
}

func patched(t *testing.T, text, diff string) string {
	t.Helper()
	var before, after string
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before += line[1:]
		}
		if line[0] != '-' {
			after += line[1:]
		}
	}
	if !strings.Contains(text, before) {
		t.Fatalf("the file lacks\n%s", before)
	}
	return strings.Replace(text, before, after, 1)
}

func fileText(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// putFile writes a file in the folder that the program runs in, and returns its name.
func putFile(t *testing.T, p *programtest.Program, name, text string) string {
	t.Helper()
	path := filepath.Join(p.Home, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

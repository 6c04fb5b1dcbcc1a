package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

// walkthroughs are the pages that are followed from top to bottom, each in a folder of its own.
var walkthroughs = []string{
	"docs/guides/rider.md",
	"docs/guides/researcher.md",
	"docs/guides/six-week-study.md",
	"docs/guides/operator.md",
	"docs/guides/troubleshooting.md",
	"docs/guides/new-job.md",
	"docs/guides/encourage.md",
	"docs/reference/rules.md",
}

var (
	// fencedBlock matches a block's indent, language and text.
	fencedBlock = regexp.MustCompile("(?ms)^( *)```(\\w*)\n(.*?)^ *```")
	namedFile   = regexp.MustCompile(`^# (\S+\.\w+)\n`)
	typedLine   = regexp.MustCompile(`(?m)^(?:bin/)?(pedalvale .*)$`)
	elision     = regexp.MustCompile(` ?(\\\.){3}[ \n]?`)
)

// block is a fenced block of a page, without the indent that it has in a list.
type block struct{ language, text string }

func blocksOf(page string) (blocks []block) {
	for _, found := range fencedBlock.FindAllStringSubmatch(page, -1) {
		unindented := strings.ReplaceAll("\n"+found[3], "\n"+found[1], "\n")
		blocks = append(blocks, block{language: found[2], text: unindented[1:]})
	}
	return blocks
}

func TestTheManualsWalkthroughsRunAsShown(t *testing.T) {
	t.Parallel()
	for _, page := range walkthroughs {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			r := pageReader{t: t, program: programtest.New(t, programtest.Full)}
			must(0, os.CopyFS(filepath.Join(r.program.Home, "examples"), os.DirFS(filepath.Join(programtest.Root(), "examples"))))
			for _, b := range blocksOf(pageText(t, page)) {
				r.follow(b)
			}
			needsHardware := filepath.Base(page) == "troubleshooting.md"
			if r.commands == 0 && !needsHardware {
				t.Error("the page shows no command that can be run")
			}
		})
	}
}

// pageReader does what a page's blocks say.
type pageReader struct {
	t        *testing.T
	program  *programtest.Program
	commands int
}

// follow takes a block in one of these ways:
//   - In a sh block, each line that calls the program must exit 0.
//   - A console block needs a bike, a screen or root, and is not run.
//   - A block that starts `# NAME` is a file, or in a diff block a change to one.
//   - A block that starts `$ pedalvale` is a command with its output, in which ... stands for anything.
func (r *pageReader) follow(b block) {
	file := namedFile.FindStringSubmatch(b.text)
	first, rest, _ := strings.Cut(b.text, "\n")
	switch {
	case b.language == "console":
	case b.language == "sh":
		for _, line := range typedLine.FindAllStringSubmatch(strings.ReplaceAll(b.text, "\\\n", ""), -1) {
			if said, err := r.enter(line[1]); err != nil {
				r.t.Errorf("%s: %v\n%s", line[1], err, said)
			}
		}
	case file != nil && b.language == "diff":
		putFile(r.t, r.program, file[1], patched(r.t, fileText(r.t, r.program.Home, file[1]), rest))
	case file != nil:
		putFile(r.t, r.program, file[1], b.text)
	case strings.HasPrefix(first, "$ pedalvale "):
		r.expectOutput(strings.TrimPrefix(first, "$ "), rest)
	}
}

func (r *pageReader) expectOutput(line, shown string) {
	said, err := r.enter(line)
	pattern := regexp.MustCompile(`(?s)^` + elision.ReplaceAllString(regexp.QuoteMeta(shown), ".*") + "$")
	shouldFail := strings.Contains(shown, "FAIL")
	if !pattern.MatchString(said) || (err != nil) != shouldFail {
		r.t.Errorf("%s ended with the error %v, and printed\n%s", line, err, said)
	}
}

func (r *pageReader) enter(line string) (said string, err error) {
	r.commands++
	return runInShell(r.program, line)
}

// runInShell runs a script with the program on its path, until a line fails.
func runInShell(p *programtest.Program, script string) (said string, err error) {
	shell := p.Command("-ec", script)
	shell.Env = append(shell.Env, "PATH="+filepath.Dir(shell.Path)+":"+os.Getenv("PATH"))
	shell.Path = must(exec.LookPath("sh"))
	output, err := shell.CombinedOutput()
	return string(output), err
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

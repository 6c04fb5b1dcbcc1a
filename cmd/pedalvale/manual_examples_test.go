package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"pedalvale/internal/testkit/programtest"
)

// releasedManual is never made again.
const releasedManual = "cmd/pedalvale/testdata/formats/manual1.md"

var (
	// A command is shown whole on a line of its own, or mentioned, perhaps in part, within a sentence.
	shownCommand     = regexp.MustCompile(`(?m)^(?: {4,}|\$ )(?:.*?(?:\$|\||sudo(?: -u \w+)?|=\$\(.*\)|--) )?(?:\S*bin/)?pedalvale (.*)$`)
	mentionedCommand = regexp.MustCompile("`(?:bin/)?pedalvale ([^`]*)`")
	mentionedFlag    = regexp.MustCompile("`(--[a-z][a-z-]*)[^`]*`")
	mentionedKey     = regexp.MustCompile("`([a-z]+)\\.([a-z_]+)(?:[:=][^`]*)?`")

	shellWord     = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)
	afterCommand  = regexp.MustCompile(` +[#&>|].*`)
	lacksArgument = regexp.MustCompile(`^(expected "<|expected one of|missing flags|missing positional)`)
)

// commandsShownIn returns the whole line and the arguments of each command that is shown on a line of its own.
func commandsShownIn(text string) [][]string {
	indented := fencedBlock.ReplaceAllStringFunc(text, func(fenced string) string {
		joined := strings.ReplaceAll(fenced, "\\\n", "")
		return regexp.MustCompile(`(?m)^ *([^$ ])`).ReplaceAllString(joined, "    $1")
	})
	return shownCommand.FindAllStringSubmatch(indented, -1)
}

// parseShown gives the parser a command line of the manual, with its optional parts and with values for its placeholders.
func parseShown(line string) error {
	values := map[string]string{"N": "1", "D": "1m", "SHELL": "bash"}
	var args []string
	for _, word := range shellWord.FindAllString(afterCommand.ReplaceAllString(line, ""), -1) {
		word = strings.Trim(word, `[]"'`)
		if value, isPlaceholder := values[word]; isPlaceholder {
			word = value
		}
		if word != "--help" { // which would end the process
			args = append(args, word)
		}
	}
	_, err := kong.Must(new(commandLine)).Parse(args) // a parser remembers flags, so each line gets its own
	return err
}

func TestTheCommandsFlagsAndSettingsOfEveryManualAreAccepted(t *testing.T) {
	t.Parallel()
	flags := map[string]bool{}
	must(0, kong.Visit(commandLineModel(), func(node kong.Visitable, next kong.Next) error {
		if flag, isFlag := node.(*kong.Flag); isFlag {
			flags["--"+flag.Name] = true
			if flag.Tag.Negatable != "" {
				flags["--no-"+flag.Name] = true
			}
		}
		return next(nil)
	}))
	type schema struct{ Properties map[string]*schema }
	settings := fromJSON[schema](t, programtest.New(t, programtest.NoCgo).Succeed("schema", "settings")).Properties
	words := fileText(t, programtest.Root(), "assets", "words.yaml")

	commands := 0
	for _, page := range append(manualPages(), releasedManual) {
		if _, isGenerated := generatedPages[filepath.Base(page)]; isGenerated {
			continue
		}
		text := pageText(t, page)
		for _, shown := range commandsShownIn(text) {
			commands++
			if err := parseShown(shown[1]); err != nil {
				t.Errorf("%s: %s: %v", page, shown[0], err)
			}
		}
		for _, mention := range mentionedCommand.FindAllStringSubmatch(text, -1) {
			if err := parseShown(mention[1]); err != nil && !lacksArgument.MatchString(err.Error()) {
				t.Errorf("%s: %s: %v", page, mention[0], err)
			}
		}
		for _, mention := range mentionedFlag.FindAllStringSubmatch(text, -1) {
			if !flags[mention[1]] {
				t.Errorf("%s: no command has %s", page, mention[1])
			}
		}
		for _, mention := range mentionedKey.FindAllStringSubmatch(text, -1) {
			section, key := settings[mention[1]], mention[2]
			// Files and translated sentences have dotted names too.
			isOther := fileExtension.MatchString(key) || strings.Contains(words, " "+key+":")
			if section != nil && section.Properties[key] == nil && !isOther {
				t.Errorf("%s: there is no setting %s", page, mention[0])
			}
		}
	}
	if commands < 150 {
		t.Errorf("only %d commands were found", commands)
	}
}

var fileExtension = regexp.MustCompile(`^(yaml|json|csv|go|md|png|txt|db)$`)

// quickCommand matches those that need no device and no file of the reader's, and end at once.
var quickCommand = regexp.MustCompile(`^(config|schema|workout (list|show three-hills)|rules (init|check mine.yaml +#)|riders|backup|restore|study (init|check|plan))\b`)

func TestTheManualsQuickCommandsRun(t *testing.T) {
	t.Parallel()
	for _, page := range manualPages() {
		if slices.Contains(walkthroughs, page) {
			continue
		}
		var script []string
		for _, shown := range commandsShownIn(pageText(t, page)) {
			// A path with a folder in it could lead out of the test's own home.
			staysHome := !strings.Contains(strings.Split(shown[1], " #")[0], "/")
			if quickCommand.MatchString(shown[1]) && staysHome && !strings.HasPrefix(shown[0], "$") {
				script = append(script, "pedalvale "+shown[1])
			}
		}
		if script == nil {
			continue
		}
		p := programtest.New(t, programtest.NoCgo)
		p.Succeed(oneSecond...)
		if said, err := runInShell(p, "set -x\n"+strings.Join(script, "\n")); err != nil {
			t.Errorf("%s: %v\n%s", page, err, said)
		}
	}
}

// wholeStudy adds to a part of a study file the keys that it lacks.
func wholeStudy(part string) string {
	for _, line := range []string{
		"name: s", "seed: 1", "design: between", "participants: 2", "schedule: {per_week: 3, weeks: 6}", "prompts: {effort: {text: How hard?, scale: {to: 10}}}",
		"phases: [{name: ride, for: 1m}]", "conditions: [{name: plain, game: false}]",
	} {
		if key, _, _ := strings.Cut(line, " "); !strings.HasPrefix(part, key) {
			part += line + "\n"
		}
	}
	return part
}

// An example whose first line names its file is run by TestTheManualsWalkthroughsRunAsShown.
func TestTheManualsYAMLExamplesAreRead(t *testing.T) {
	t.Parallel()
	readers := map[string]string{
		"settings.md": "config check --config example.yaml",
		"sound.md":    "config check --set files.sounds=example.yaml",
		"words.md":    "config check --set files.words=example.yaml",
		"dialects.md": "bike decode --as example.yaml",
		"maps.md":     "map preview example.yaml --out preview.png",
		"content.md":  "config check --story example.yaml",
		"sweeps.md":   "sweep merge example.yaml --out results",

		"studies.md":        "study check example.yaml",
		"questionnaires.md": "study check example.yaml",
	}
	// The manual does not hold the pictures, sounds and results that the examples go with.
	lacksCompanion := regexp.MustCompile(`\.(wav|png)\b|results: no such file`)
	for _, page := range manualPages() {
		for _, block := range regexp.MustCompile("(?ms)^```yaml\n([^#].*?)^```").FindAllStringSubmatch(pageText(t, page), -1) {
			reader, known := readers[filepath.Base(page)]
			if !known {
				t.Errorf("%s has a YAML example; add the command that reads it to this test", page)
				continue
			}
			p := programtest.New(t, programtest.NoCgo)
			example := block[1]
			if strings.HasPrefix(reader, "study") {
				example = wholeStudy(example)
			}
			putFile(t, p, "example.yaml", example)
			putFile(t, p, "mine.yaml", "rules: [include: builtin]")
			r := p.Run(strings.Fields(reader)...)
			for line := range strings.Lines(r.Stderr) {
				if r.Code != 0 && !lacksCompanion.MatchString(line) {
					t.Errorf("%s: %s: %s", page, reader, line)
				}
			}
		}
	}
}

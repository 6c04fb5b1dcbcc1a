package main_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pedalvale/assets"
	"pedalvale/internal/content"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/villagers"
)

var updateRulesPage = flag.Bool("update-rules-page", false, "rewrite the table of built-ins in docs/reference/rules.md")

func TestRulesTraceGivesThePublishedWoodcutterRun(t *testing.T) {
	ruleFile, facts := programtest.SharedFile(t, "rules/woodcutter.txt"), programtest.SharedFile(t, "rules/woodcutter.facts.yaml")
	const (
		start   = `{"rule":1,"actions":[],"symbols":["chop"]}` + "\n"
		chop    = `{"rule":0,"actions":[],"symbols":["chop"]}` + "\n"
		finish  = `{"rule":2,"actions":["switch_targets","reverse_path"],"symbols":["drop_off_wood","move"]}` + "\n"
		setOut  = `{"rule":4,"actions":["go_to_tree"],"symbols":["move"]}` + "\n"
		deliver = `{"rule":3,"actions":["drop_wood","switch_targets","reverse_path","go_to_tree"],"symbols":["move"]}` + "\n"
		oneLog  = start + chop + chop + finish
	)
	got := programtest.New(t, programtest.NoCgo).Run("rules", "trace", ruleFile, "--facts", facts, "--json")
	if want := (programtest.Result{Stdout: setOut + oneLog + deliver + oneLog}); got != want {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestRulesTraceOfTheTextForm(t *testing.T) {
	ruleFile := programtest.WriteFile(t, "misnamed.yaml", `
IF energy < 0.3 AND NOT seated THEN seated AND NOT move AND say("Oof & ouch")
IF seated AND at("home") THEN NOT seated AND reset_timer
IF job_idle AND NOT seated THEN go_to("home") AND move
`)
	facts := programtest.WriteFile(t, "facts.yaml", "- []\n- [job_idle]\n- [energy: 0.1]\n- [at(\"home\")]\n")
	got := programtest.New(t, programtest.NoCgo).Run("rules", "trace", ruleFile, "--facts", facts, "--json")
	want := `{"rule":0,"actions":[],"symbols":[],"unknown":["energy"]}
{"rule":3,"actions":["go_to(\"home\")"],"symbols":["move"],"unknown":["energy"]}
{"rule":1,"actions":["say(\"Oof & ouch\")"],"symbols":["seated"]}
{"rule":2,"actions":["reset_timer"],"symbols":[]}
`
	if got.Code != 0 || got.Stdout != want || strings.Count(got.Stderr, "pedalvale:") != 1 || !strings.Contains(got.Stderr, "at step 1 no fact has given energy") {
		t.Errorf("got %+v", got)
	}
}

func TestRulesCheckTellsErrorsFromWarnings(t *testing.T) {
	p := programtest.New(t, programtest.NoCgo)
	slip := programtest.WriteFile(t, "slip.txt", "IF at_tre THEN chop")
	if got := p.Run("rules", "check", slip); got.Code != 0 || got.Stdout != slip+": 1 rule, 1 warning\n" || !strings.HasPrefix(got.Stderr, slip+":1:4: warning: ") {
		t.Errorf("a warning: %+v", got)
	}
	blank := programtest.WriteFile(t, "blank.yaml", "rules:\n  - if: true\n    then: say(\"{load} {lack} {goal} {workshop} {lod}\")\n")
	if got := p.Run("rules", "check", blank); got.Code != 0 || got.Stderr != blank+`:3:15: warning: {lod} is not filled in, and is shown as it stands; did you mean "load"?`+"\n" {
		t.Errorf("a stray blank: %+v", got)
	}
	broken := programtest.WriteFile(t, "broken.yaml", "rules:\n  - if: stock(\"wod\") > 1\n    then: chpo\n")
	want := broken + `:2:15: stock has no good "wod"; did you mean "wood"?` + "\n" + broken + `:3:11: unknown name "chpo"; did you mean "chop"?` + "\n"
	if got := p.Run("rules", "check", broken); got != (programtest.Result{Stderr: want, Code: 1}) {
		t.Errorf("two errors: %+v", got)
	}
}

func TestRulesCommandsRefuseBadInput(t *testing.T) {
	p := programtest.New(t, programtest.NoCgo)
	good := programtest.WriteFile(t, "good.txt", "IF at_tree THEN chop")
	facts := programtest.WriteFile(t, "facts.yaml", "- []\n- [at_tre]\n")
	p.Refuse(1, "absent.yaml: cannot be read", "rules", "check", "absent.yaml")
	p.Refuse(1, "absent.yaml: cannot be read", "rules", "check", good, "--set", "files.buildings=absent.yaml")
	p.Refuse(1, "empty.txt:1:1: there are no rules", "rules", "check", programtest.WriteFile(t, "empty.txt", "# later\n"))
	p.Refuse(1, facts+`:2:4: unknown fact "at_tre"; did you mean "at_tree"?`, "rules", "trace", good, "--facts", facts, "--json")
	p.Refuse(2, "--facts", "rules", "trace", good)
	p.Refuse(1, "cannot write the rules", "rules", "init", "absent/rules.yaml")
}

func TestRulesInitWritesCleanRulesAndNeverOverwrites(t *testing.T) {
	p := programtest.New(t, programtest.NoCgo)
	p.Succeed("rules", "init")
	if written, _ := os.ReadFile(filepath.Join(p.Home, "rules.yaml")); !bytes.Equal(written, assets.Rules) {
		t.Errorf("wrote %q", written)
	}
	if out := p.Succeed("rules", "check", "rules.yaml"); !strings.HasSuffix(out, " 0 warnings\n") {
		t.Errorf("the built-in rules: %s", out)
	}
	mine := programtest.WriteFile(t, "mine.yaml", "a day's work")
	p.Refuse(1, "already exists", "rules", "init", mine)
	if kept, _ := os.ReadFile(mine); string(kept) != "a day's work" {
		t.Errorf("left %q", kept)
	}
}

func TestRulesBuiltinsExplainsEveryWord(t *testing.T) {
	out := programtest.New(t, programtest.NoCgo).Succeed("rules", "builtins")
	if long := regexp.MustCompile(`.{81}`).FindString(out); long != "" {
		t.Errorf("this does not fit a terminal: %s", long)
	}
	expect := func(usage, help string) {
		if help == "" || !strings.Contains(strings.Join(strings.Fields(out), " "), " "+usage+" "+help) {
			t.Errorf("%s is not explained", usage)
		}
	}
	for _, b := range villagers.Vocabulary(content.BuiltIn().Catalogue).Builtins {
		expect(b.Usage(), b.Help)
	}
	for _, s := range villagers.Vocabulary(content.BuiltIn().Catalogue).Symbols {
		expect(s.Name, s.Help)
	}
}

func readRulesPage(t *testing.T) (path, page string) {
	t.Helper()
	path = filepath.Join(programtest.Root(), "docs/reference/rules.md")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return path, string(data)
}

func TestRulesPageListsTheVocabulary(t *testing.T) {
	path, page := readRulesPage(t)
	want := "| Word | Kind | Meaning |\n|---|---|---|\n"
	var words []struct {
		Usage, Kind, Help string
		Choices           []string
	}
	if err := json.Unmarshal([]byte(programtest.New(t, programtest.NoCgo).Succeed("rules", "builtins", "--json")), &words); err != nil {
		t.Fatal(err)
	}
	for _, w := range words {
		if w.Choices != nil && !strings.Contains(w.Usage, `"place"`) { // the page has a table of places
			w.Help += ` It takes "` + strings.Join(w.Choices, `", "`) + `".`
		}
		want += "| `" + w.Usage + "` | " + w.Kind + " | " + w.Help + " |\n"
	}
	switch got := regexp.MustCompile(`(?m)^\| Word \|.*\n(\|.*\n)+`).FindString(page); {
	case got == want:
	case *updateRulesPage && got != "":
		if err := os.WriteFile(path, []byte(strings.Replace(page, got, want, 1)), 0o600); err != nil {
			t.Fatal(err)
		}
	default:
		t.Error("docs/reference/rules.md is out of date; run: go test ./cmd/pedalvale -run RulesPage -update-rules-page")
	}
}

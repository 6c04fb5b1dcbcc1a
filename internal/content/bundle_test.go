package content_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/internal/content"
)

func TestABundleWithoutFoldersHasTheSameRules(t *testing.T) {
	home := filepath.Join(t.TempDir(), "ada-lovelace\xff")
	for name, text := range map[string]string{
		"mine/rules.yaml":   "rules: [{include: a.yaml}, {include: ../mine/a.yaml}, {include: ../shared/rules.yaml}, {include: builtin}]",
		"mine/a.yaml":       "rules: [{name: first, if: energy < 0.01, then: sit}]",
		"shared/rules.yaml": "rules: [{name: second, if: energy < 0.02, then: sit}]",
		"story.yaml":        string(assets.Story),
	} {
		path := filepath.Join(home, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	own, err := content.Load(config.Files{Rules: filepath.Join(home, "mine/rules.yaml"), Story: filepath.Join(home, "story.yaml")})
	if err != nil {
		t.Fatal(err)
	}
	sent := own.Bundle.WithoutFolders()
	if text := fmt.Sprint(sent); strings.Contains(text, "lovelace") || len(sent.Files) != len(own.Bundle.Files) {
		t.Errorf("%d files of %d are sent, and the rules include %v", len(sent.Files), len(own.Bundle.Files), sent.Includes)
	}

	for how, read := range map[string]func() (content.Content, error){
		"at joining":    func() (content.Content, error) { return content.Unpack(sent.WithoutFolders(), own.Words) },
		"during a ride": func() (content.Content, error) { return content.BuiltIn().WithRulesOf(sent) },
	} {
		got, err := read()
		if err != nil {
			t.Fatal(how, err)
		}
		if got.Rules.Len() != own.Rules.Len() || own.Rules.Len() != content.BuiltIn().Rules.Len()+2 {
			t.Errorf("%s, a guest has %d rules of %d", how, got.Rules.Len(), own.Rules.Len())
		}
	}
}

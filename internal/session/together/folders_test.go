package together

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/internal/content"
	"pedalvale/internal/testkit/nettest"
	"pedalvale/internal/testkit/playtest"
)

func TestAGuestLearnsNoFolderOfTheHosts(t *testing.T) {
	t.Parallel()
	const user = "ada-lovelace"
	home := filepath.Join(t.TempDir(), user)
	playtest.Must(0, os.Mkdir(home, 0o700))
	rulesWith := func(part string) content.Content {
		playtest.Must(0, os.WriteFile(filepath.Join(home, "rules.yaml"), []byte("rules: [{include: "+part+"}, {include: builtin}]"), 0o600))
		playtest.Must(0, os.WriteFile(filepath.Join(home, part), []byte("rules: [{if: energy < 0.01, then: sit}]"), 0o600))
		return playtest.Must(content.Load(config.Files{Rules: filepath.Join(home, "rules.yaml")}))
	}
	setup := setupFor(config.Rider{})
	setup.Content = rulesWith("first.yaml")
	g := newGroup(t, nettest.Weather{}, setup)
	guest := g.mustJoin(config.Rider{})
	g.run(1)

	g.host.changes.Rules = new(rulesWith("second.yaml"))
	g.tick()
	if step := g.hosting.LastStep(); bytes.Contains(step, []byte(user)) || !bytes.Contains(step, []byte("second.yaml")) {
		t.Error("the new rules name the folder, or were not sent")
	}
	g.run(2)
	got := fmt.Sprint(guest.host.setup.Bundle)
	if strings.Contains(got, user) || !strings.Contains(got, "first.yaml") || !strings.Contains(got, "second.yaml") || guest.Tally().Resyncs > 0 {
		t.Errorf("the guest has %+v, and the rules of %s", guest.Tally(), guest.host.setup.Bundle.Rules)
	}
}

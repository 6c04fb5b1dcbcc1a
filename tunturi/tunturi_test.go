package tunturi_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pedalvale/hw/dialect"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/tunturi"
)

func TestWithNoFileItIsThePlaceholder(t *testing.T) {
	if file := tunturi.OwnFile(filepath.Join(t.TempDir(), "absent")); file != "" {
		t.Errorf("the owner's file is %s", file)
	}
	d, err := tunturi.Placeholder()
	if err != nil {
		t.Fatal(err)
	}
	if d.String() != "tunturi (placeholder)" || d.Lag != (dialect.Lag{Start: tunturi.StartLag, Stop: tunturi.StopLag}) {
		t.Errorf("got %v with lag %v", d, d.Lag)
	}
}

func TestTheOwnersFileReplacesIt(t *testing.T) {
	const own = `
name: lab tunturi
port: {baud: 2400}
framing: {kind: fixed}
watts: {min: 20, max: 250}
handshake: [{send: 01, reply: 81}]
polls: [{send: 02, reply: {starts: 82, fields: {cadence: {offset: 1}}}}]
set_load: {send: {starts: 03, fields: {target: {offset: 1}}}}
`
	for lag, want := range map[string]dialect.Lag{
		"":                 {Start: 3 * time.Second, Stop: 6250 * time.Millisecond},
		"lag: {start: 0s}": {Stop: 6250 * time.Millisecond},
	} {
		d, err := tunturi.ReadDialect(programtest.WriteFile(t, "tunturi.yaml", own+lag))
		if err != nil {
			t.Fatal(err)
		}
		if d.String() != "lab tunturi" || d.Lag != want {
			t.Errorf("with %q: got %v with lag %v", lag, d, d.Lag)
		}
	}
}

func TestABrokenFileIsNotPassedOver(t *testing.T) {
	broken, dangling := programtest.WriteFile(t, "tunturi.yaml", "name: [\n"), filepath.Join(t.TempDir(), "tunturi.yaml")
	if err := os.Symlink("absent", dangling); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{broken, dangling} {
		if _, err := tunturi.ReadDialect(tunturi.OwnFile(filepath.Dir(path))); err == nil || !strings.HasPrefix(err.Error(), path+":") {
			t.Errorf("%s: %v", path, err)
		}
	}
}

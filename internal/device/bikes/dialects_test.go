package bikes

import (
	"os"
	"path/filepath"
	"testing"

	"pedalvale/tunturi"
)

func TestATunturiHasItsConsolesLagWhereverItsFileLies(t *testing.T) {
	const learnt = `
name: lab tunturi
port: {baud: 2400}
framing: {kind: fixed}
watts: {min: 20, max: 250}
handshake: [{send: 01, reply: 81}]
polls: [{send: 02, reply: {starts: 82, fields: {cadence: {offset: 1}}}}]
set_load: {send: {starts: 03, fields: {target: {offset: 1}}}}
`
	for _, place := range []string{"tunturi.yaml", "dialects/tunturi.yaml"} {
		ds := Dialects{ConfigDir: t.TempDir()}
		file := filepath.Join(ds.ConfigDir, place)
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(learnt), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, kind := range []string{"tunturi", file} {
			if d, err := ds.Load(kind); err != nil || d.Lag.Stop != tunturi.StopLag {
				t.Errorf("%s, as %s, lacks the lag: %v", place, kind, err)
			}
		}
	}
}

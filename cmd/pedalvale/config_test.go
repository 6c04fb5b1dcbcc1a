package main

import (
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

func TestConfigCheckLooksAtAllThatTheSettingsName(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for settings, want := range map[string]string{
		"bike: {kind: ketler}":                                    `unknown bike "ketler"`,
		"sound: {music_folder: tunes}":                            "sound.music_folder",
		"console: {address: '127.0.0.1:7878', token_file: token}": "token: cannot be read",
		"console: {address: banana}":                              "banana",
		"records: {export_folder: s.yaml}":                        "records.export_folder",
	} {
		if r := p.Run("config", "check", "--config", programtest.WriteFile(t, "s.yaml", settings)); r.Code != 1 || !strings.Contains(r.Stderr, want) {
			t.Errorf("%s: exit %d, %q", settings, r.Code, r.Stderr)
		}
	}
}

package main

import (
	"path/filepath"
	"strings"
	"testing"

	"pedalvale/internal/testkit/programtest"
)

func TestAShoutIsLoggedRecordedAndStoredWithItsRule(t *testing.T) {
	t.Parallel()
	p, dir := programtest.New(t, programtest.NoCgo), t.TempDir()
	rules := programtest.WriteFile(t, "rules.yaml", `rules: [{name: first ride, if: rides_this_week == 0 and rider_cadence > 70, then: 'shout("Hello, {rider}")'}]`)
	log, recording := filepath.Join(dir, "log"), filepath.Join(dir, "ride.rec")
	rideHeadless(t, p, tinyValley, "--rider=Ada", "--rules", rules, "--for=5s", "--log", log, "--record", recording,
		"--script", programtest.WriteFile(t, "script", "0s pedal 80\n0s brake 1"))
	for _, text := range []string{string(readFile(t, log)), p.Succeed("replay", "--readings", recording)} {
		if !strings.Contains(text, `"rule":"first ride"`) || !strings.Contains(text, "Hello, Ada") {
			t.Errorf("no shout in\n%s", text)
		}
	}
	if stored := query(t, p, `SELECT count(*) FROM notes WHERE data LIKE '%"shout"%first ride%'`); stored != 1 {
		t.Errorf("%v shouts are stored", stored)
	}
	p.Succeed("replay", "--headless", recording)
}

func TestTheExampleRulesHaveNoWarnings(t *testing.T) {
	t.Parallel()
	p := programtest.New(t, programtest.NoCgo)
	for _, name := range []string{"encourage.yaml", "postman.yaml"} {
		if r := p.Run("rules", "check", filepath.Join(programtest.Root(), "examples/rules", name)); r.Code != 0 || strings.Contains(r.Stdout+r.Stderr, "warning:") {
			t.Errorf("%+v", r)
		}
	}
}

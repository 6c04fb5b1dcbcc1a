package session_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

func TestEveryWayOfSavingRulesIsNoticedWithinASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		write := func(name, text string) { must(0, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)) }
		saying := func(words string) string {
			return `rules: [{if: energy > 2, then: sit}, {if: true, then: say("` + words + `")}]`
		}
		write("main.yaml", "rules: [include: inner.yaml]")
		write("inner.yaml", saying("first"))
		s, _ := newSession(t, "0s brake 1")
		s.Setup.Content = must(content.Load(config.Files{Rules: filepath.Join(dir, "main.yaml")}))
		s.RealTime, s.LiveRules, s.Modes, s.Alerts.Notice = true, true, []session.Mode{session.NewInspector(true)}, t.Logf

		c := new(clerk).press(hw.Action)
		expect := func(save func(), says, warning string) {
			var saved int64
			c.then(func(now *play.View) { save(); saved = now.Tick })
			c.until(func(now *play.View) bool {
				seen := now.Inspection
				done := seen != nil && seen.Says == says && strings.Contains(now.Warning, warning) && (warning == "") == (now.Warning == "") &&
					len(seen.Verdicts) == 2 && strings.HasPrefix(seen.Verdicts[0].Failed, "energy > 2 (0.")
				if !done && now.Tick-saved == gametime.TicksPerSecond {
					t.Fatalf("no %q and %q in a second: %+v, %q", says, warning, seen, now.Warning)
				}
				return done
			})
		}
		expect(func() {}, "first", "")
		expect(func() { write("inner.yaml", saying("again")) }, "again", "") // the same length
		expect(func() { write("inner.yaml", "rules: [{if: enrgy > 2, then: sit}]") }, "again", `inner.yaml:1:14: unknown name "enrgy"`)
		expect(func() {
			write("draft", saying("renamed"))
			must(0, os.Rename(filepath.Join(dir, "draft"), filepath.Join(dir, "inner.yaml")))
		}, "renamed", "")
		expect(func() { write("main.yaml", "rules: [include: later.yaml]") }, "renamed", "cannot include")
		expect(func() { write("later.yaml", saying("made later")) }, "made later", "")
		c.run(t, s)
	})
}

func TestTheInspectorGoesThroughEveryoneAndChangesNothing(t *testing.T) {
	const riding = "0s pedal 80\n1s press inspect\n2s press next\n3s press inspect\n4s press previous\n5s press inspect\n30s quit"
	watched, _ := newSession(t, riding)
	unwatched, _ := newSession(t, riding)
	watched.Modes = []session.Mode{session.NewInspector(false)}
	unwatched.Pilot = func(*play.View) hw.Controls { return hw.Controls{} }
	people, drawn := map[int]bool{}, play.Overlays(0)
	watched.Pilot = func(now *play.View) hw.Controls {
		if seen := now.Inspection; seen != nil {
			people[seen.ID] = true
			for overlay, n := range map[play.Overlays]int{
				play.Paths: len(seen.Paths), play.Steering: len(seen.Steering), play.Sight: len(seen.Sight), play.Triggers: len(seen.Triggers),
			} {
				drawn |= overlay * play.Overlays(min(n, 1))
			}
		}
		return hw.Controls{}
	}
	if a, b := must(watched.Run(t.Context())).Hash, must(unwatched.Run(t.Context())).Hash; a != b || len(people) != 2 || drawn != play.Obstacles-1 {
		t.Errorf("the hashes are %s and %s, after watching %v with overlays %b", a, b, people, drawn)
	}
}

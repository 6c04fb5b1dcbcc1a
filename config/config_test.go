package config_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
)

func load(t *testing.T, text string, overrides ...string) (config.Settings, string, error) {
	t.Helper()
	dir := t.TempDir()
	path := filepath.Join(dir, "s.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := config.Load(path, overrides)
	return s, dir, err
}

func TestAFileAndOverridesChangeOnlyWhatTheyName(t *testing.T) {
	t.Setenv("HOME", "/home/ada")
	got, dir, err := load(t, "load: {gears: 8, base_w: 50}\nfiles: {rules: mine.yaml, buildings: ~/b.yaml}\ncontrols:\n  bindings:\n    action: KEY:F\n",
		"load.gears=6", "controls.bindings.quit=[pad:guide, key:f4]")
	want := config.Defaults()
	want.Load.Gears, want.Load.Base, want.Files.Rules = 6, 50, filepath.Join(dir, "mine.yaml")
	want.Files.Buildings = "/home/ada/b.yaml"
	want.Controls.Bindings[hw.Action] = []hw.Binding{{Device: "key", Input: "f"}}
	want.Controls.Bindings[hw.Quit] = []hw.Binding{{Device: "pad", Input: "guide"}, {Device: "key", Input: "f4"}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func TestLimitsFollowTheRider(t *testing.T) {
	for text, want := range map[string]hw.Limits{
		"":                                     {Ceiling: 120, TorqueNm: 30, Rise: 10},
		"rider: {level_w: 75}":                 {Ceiling: 90, TorqueNm: 15, Rise: 10},
		"rider: {floor_w: 40, ceiling_w: 200}": {Floor: 40, Ceiling: 200, TorqueNm: 30, Rise: 10},
	} {
		if s, _, err := load(t, text); err != nil || s.Limits() != want {
			t.Errorf("%q: got %+v, %v", text, s.Limits(), err)
		}
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct{ text, override, want string }{
		{"rider:\n  floor_w: 130", "", "s.yaml:2:12: floor_w (130) is above the ceiling (120 W)"},
		{"controls:\n  bindings:\n    action: key:spcae", "", `s.yaml:3:13: key has no input "spcae"; did you mean "space"?`},
		{"controls:\n  bindings:\n    acton: key:a", "", `s.yaml:3:5: unknown control "acton"; did you mean "action"?`},
		{"controls:\n  bindings:\n    ease_off: key:space", "", "s.yaml:3:15: key:space would work both action and ease_off"},
		{"controls:\n  bindings:\n    ease_off: []", "", "s.yaml:3:15: ease_off needs an input"},
		{"display: {size: huge}", "", `s.yaml:1:17: "huge" is not a size`},
		{"", "load.gaers=3", `--set load.gaers=3: unknown key "gaers"; did you mean "gears"?`},
		{"", "load.gears", `--set load.gears: write key=value`},
	} {
		_, _, err := load(t, c.text, strings.Fields(c.override)...)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v\nwant %s", err, c.want)
		}
	}
}

func TestEveryControlHasAKey(t *testing.T) {
	for c := hw.Forward; c <= hw.Quit; c++ {
		if bound := config.Defaults().Controls.Bindings[c]; len(bound) == 0 || bound[0].Device != "key" {
			t.Errorf("%v: %v", c, bound)
		}
	}
}

func TestAnOverrideMeansWhatItWouldInAFile(t *testing.T) {
	t.Setenv("HOME", "/home/ada")
	for override, text := range map[string]string{
		"kiosk.hours=[mon-fri 09:00-17:30, sat 10:00-14:00]": "kiosk: {hours: [mon-fri 09:00-17:30, sat 10:00-14:00]}",
		`bike.sensors=["C4:12:F5:03:9A:7E"]`:                 `bike: {sensors: ["C4:12:F5:03:9A:7E"]}`,
		"kiosk.notice=[Careful] Hold on":                     `kiosk: {notice: "[Careful] Hold on"}`,
		`kiosk.notice="Slow" means "slow"`:                   `kiosk: {notice: '"Slow" means "slow"'}`,
		"kiosk.code=[]":                                      "kiosk: {code: []}",
		`files.rules=""`:                                     "",
		"files.rules=~/r.yaml":                               "files: {rules: /home/ada/r.yaml}",
	} {
		want, _, wantErr := load(t, text)
		if got, err := config.Defaults().With([]string{override}); err != nil || wantErr != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v, %v\n got %+v\nwant %+v", override, err, wantErr, got, want)
		}
	}
}

package pages

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/gametime"
)

func (r *rig) openSettings() { r.Over(&play.View{Request: play.OpenPages, Door: menus.Settings}) }

// point moves to a line without choosing it.
func (r *rig) point(label string) {
	r.t.Helper()
	for range r.menu().Items {
		if m := r.menu(); m.Items[m.Chosen].Label == label {
			return
		}
		r.press(hw.Next)
	}
	r.t.Fatalf("no %q in %+v", label, r.menu())
}

func TestEverySettingChangesAtOnceAndIsRemembered(t *testing.T) {
	r, want := newRig(t), config.Defaults()
	want.Display = config.Display{Size: want.Display.Size, Quality: "low", Fullscreen: true, Units: "imperial", LargeText: true, HideFigures: true, ReducedMotion: true}
	want.Sound.Volume, want.Sound.Music, want.Controls.Rumble = 0.9, 0.6, 0
	r.openSettings()
	r.choose("Large text", "Units", "Hide the figures", "Reduced motion", "Full screen", "Picture quality", "Volume", "Music", "Rumble")
	if r.expectItem("Rumble", "Off"); !reflect.DeepEqual(r.adjusted, want) {
		t.Errorf("the screen has %+v", r.adjusted)
	}
	if r.restart(config.Defaults()); !reflect.DeepEqual(r.adjusted, want) {
		t.Errorf("the next ride has %+v", r.adjusted)
	}
	r.openSettings()
	r.expectItem("Units", "Imperial")
	if r.choose("Put them all back"); !reflect.DeepEqual(r.adjusted, config.Defaults()) {
		t.Errorf("put back, the screen has %+v", r.adjusted)
	}
	if r.restart(config.Defaults()); !reflect.DeepEqual(r.adjusted, config.Defaults()) {
		t.Errorf("put back, the next ride has %+v", r.adjusted)
	}
}

func TestADialTurnsByStickDPadAndGearsAndStopsAtItsEnds(t *testing.T) {
	r := newRig(t)
	r.openSettings()
	r.point("Volume")
	r.press(hw.Left)
	r.expectItem("Volume", "70%")
	r.Take(hw.Controls{Pressed: hw.Presses(0).With(hw.Previous), Sideways: true})
	r.expectItem("Volume", "60%")
	r.press(hw.GearUp)
	r.expectItem("Volume", "100%")
	r.Take(hw.Controls{Pressed: hw.Presses(0).With(hw.Left), Steer: -1})
	for range gametime.TicksPerSecond / 3 {
		r.Take(hw.Controls{Steer: -1})
	}
	r.expectItem("Volume", "90%")
	for range 2 * gametime.TicksPerSecond {
		r.Take(hw.Controls{Steer: -1})
	}
	r.expectItem("Volume", "Off")
	r.press(hw.Next)
	r.expectNote("How loud it is")
}

func TestTheFileRulesWhatWasNotChosenAndTheCommandLineRulesAll(t *testing.T) {
	r, s := newRig(t), config.Defaults()
	r.openSettings()
	r.choose("Large text", "Units")
	s.Display.HideFigures = true
	_, err := LoadPreferences(r.data, &s, []string{"display.large_text = false"})
	if d := s.Display; err != nil || d.LargeText || d.Units != "imperial" || !d.HideFigures {
		t.Errorf("%v: %+v", err, d)
	}
}

func TestAFaultyPreferencesFileIsNamedAndUnused(t *testing.T) {
	dir, s := t.TempDir(), config.Defaults()
	if err := os.WriteFile(filepath.Join(dir, "preferences.yaml"), []byte("large_text: true\nvolume: 11\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := LoadPreferences(dir, &s, nil); err == nil || !strings.Contains(err.Error(), "preferences.yaml:2:9: volume") || s.Display.LargeText {
		t.Errorf("%v: %+v", err, s.Display)
	}
}

func TestASettingThatCannotBeRememberedHoldsAndSaysSo(t *testing.T) {
	r := newRig(t)
	r.must(os.WriteFile(filepath.Join(r.data, "preferences.yaml"), []byte("format: 99\n"), 0o600))
	r.openSettings()
	r.choose("Large text")
	if r.expectNote("cannot be remembered"); !r.adjusted.Display.LargeText {
		t.Error("it does not hold")
	}
}

func TestEitherHandAloneHasAllThatARideNeeds(t *testing.T) {
	for label, reach := range map[string]string{
		"Left hand only":  "leftx- leftx+ lefty- lefty+ leftstick leftshoulder lefttrigger dpup dpdown dpleft dpright back",
		"Right hand only": "rightx- rightx+ righty- righty+ rightstick rightshoulder righttrigger a b x y start",
	} {
		r := newRig(t)
		r.choose("Buttons", "One hand", label)
		r.restart(config.Defaults())
		for _, c := range []hw.Control{hw.Forward, hw.Brake, hw.Left, hw.Right, hw.GearUp, hw.GearDown, hw.Action, hw.Build, hw.Next, hw.EaseOff, hw.Map, hw.Pause} {
			if first, _, _ := strings.Cut(r.hands.Label(c), " "); !strings.Contains(" "+reach+" ", " "+first+" ") {
				t.Errorf("%s: %v is on %q", label, c, first)
			}
		}
		r.hands.device = hw.InputDevice{Kind: "key", Name: "Keyboard", Inputs: hw.Inputs("key")}
		if r.choose("Buttons"); r.menu().Items[0].Label != "Ease off" || r.hands.Label(hw.EaseOff) != "r" {
			t.Errorf("%s: the keyboard has %+v", label, r.menu().Items)
		}
	}
}

func TestAPageCanBePictured(t *testing.T) {
	r := newRig(t)
	r.openSettings()
	r.choose("Put them all back")
	if left := r.press(hw.Screenshot); left != (hw.Controls{Pressed: hw.Presses(0).With(hw.Screenshot)}) {
		t.Errorf("the game is left %+v", left)
	}
	r.expectNote("as they were at first")
}

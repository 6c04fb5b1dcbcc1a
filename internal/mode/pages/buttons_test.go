package pages

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content/words"
)

func (r *rig) bind(label, input string) {
	r.t.Helper()
	if r.choose(label); !r.hands.listening {
		r.t.Fatal("the hands are not listening")
	}
	r.hands.heard = &hw.Binding{Device: r.hands.device.Kind, Input: input}
	r.Take(hw.Controls{})
}

var smallJoystick = hw.InputDevice{Kind: "joy", Name: "Stick", Inputs: strings.Fields("button1 button2 button3 button4 axis1- axis1+ axis2- axis2+")}

func TestTwoButtonsChangePlacesAndStaySoUntilPutBack(t *testing.T) {
	r := newRig(t)
	r.choose("Buttons")
	r.bind("Build", "x")
	r.expectNote("changed places")
	r.restart(config.Defaults())
	r.choose("Buttons")
	r.expectItem("Build", "x")
	r.expectItem("Ease off", "y")
	r.bind("Map", "righttrigger")
	r.expectItem("Forward", "lefty-")
	if r.choose("Put them all back"); !reflect.DeepEqual(r.hands.bindings, config.Defaults().Controls.Bindings) {
		t.Errorf("%v", r.hands.bindings)
	}
}

func TestEaseOffIsNeverMovedToAButtonThatAJoystickLacks(t *testing.T) {
	r := newRig(t)
	r.hands.device = smallJoystick
	r.choose("Buttons")
	r.expectItem("Build", "None")
	r.bind("Build", "button3")
	r.expectNote("the only one for Ease off")
	r.expectItem("Ease off", "button3")
	r.bind("Build", "button4")
	r.expectNote("Map now has none")
	r.expectItem("Build", "button4")
}

func TestAWaitForAButtonEndsByItselfAndKeepsPressesFromTheGame(t *testing.T) {
	r := newRig(t)
	if left := r.press(hw.Action); left.Steer != 1 || !left.Pressed.Has(hw.Action) {
		t.Errorf("with no page open, the game got %+v", left)
	}
	r.choose("Buttons", "Pause")
	for range 6 * 30 {
		r.expectNote("Press a button")
		if left := r.press(hw.Cancel); left != (hw.Controls{}) {
			t.Fatalf("the game got %+v", left)
		}
	}
	r.expectItem("Pause", "start")
	if left := r.press(hw.EaseOff); r.hands.listening || !left.Pressed.Has(hw.EaseOff) {
		t.Errorf("listening %v; the game got %+v", r.hands.listening, left)
	}
	r.choose("Pause")
	if left := r.press(hw.Quit); r.hands.listening || r.menu().Page || !left.Pressed.Has(hw.Quit) {
		t.Errorf("after quit: listening %v; the game got %+v", r.hands.listening, left)
	}
}

func TestNoRunOfRemappingDoublesAnInputOrLosesAVitalControl(t *testing.T) {
	devices := []hw.InputDevice{smallJoystick, {Kind: "pad", Inputs: hw.Inputs("pad")}, {Kind: "key", Inputs: strings.Fields("r p space return up down s b q")}}
	defaults, dir := config.Defaults().Controls.Bindings, t.TempDir()
	remap, _ := LoadRemap(dir, defaults)
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		device, control := devices[random.IntN(len(devices))], controls[random.IntN(len(controls))]
		input := hw.Binding{Device: device.Kind, Input: device.Inputs[random.IntN(len(device.Inputs))]}
		before := remap.Bindings()
		_, err := remap.bind(control, input, device, words.BuiltIn())
		again, unreadable := LoadRemap(dir, defaults)
		if err != nil || unreadable != nil || !reflect.DeepEqual(again.Bindings(), remap.Bindings()) {
			t.Fatalf("%v to %v: %v, %v", control, input, err, unreadable)
		}
		for _, c := range vital {
			if slices.ContainsFunc(before[c], device.Has) && !slices.ContainsFunc(remap.Bindings()[c], device.Has) {
				t.Fatalf("%v to %v left %v with nothing", control, input, c)
			}
		}
	}
}

func TestAnEditedFileThatIsUnsafeIsNotUsed(t *testing.T) {
	for bindings, want := range map[string]string{
		"{ease_off: [pad:x], build: [pad:x]}": "would work both", "{build: [pad:x]}": "ease_off has no pad input", "{biuld: [pad:x]}": "buttons.yaml:2:12",
	} {
		dir, defaults := t.TempDir(), config.Defaults().Controls.Bindings
		if err := os.WriteFile(filepath.Join(dir, "buttons.yaml"), []byte("format: 1\nbindings: "+bindings), 0o600); err != nil {
			t.Fatal(err)
		}
		if remap, err := LoadRemap(dir, defaults); err == nil || !strings.Contains(err.Error(), want) || !reflect.DeepEqual(remap.Bindings(), defaults) {
			t.Errorf("%s: %v", bindings, err)
		}
	}
}

func TestEveryControlIsOnThePage(t *testing.T) {
	for c := hw.Forward; c <= hw.Quit; c++ {
		if controlName(words.BuiltIn(), c) == c.String() {
			t.Errorf("%v is missing", c)
		}
	}
}

package pages

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/hw/ble"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/content/words"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/device/guardian"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
)

// TestMain has the test binary serve as its own guardian, and keeps the computer's Bluetooth out of reach.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "guardian" {
		_ = guardian.ServeProcess(context.Background())
		return
	}
	_ = os.Setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path="+os.DevNull)
	m.Run()
}

// thumbs are hands that a test works.
type thumbs struct {
	device    hw.InputDevice
	bindings  hw.Bindings
	listening bool
	heard     *hw.Binding
}

func (h *thumbs) InHand() hw.InputDevice    { return h.device }
func (h *thumbs) SetBindings(b hw.Bindings) { h.bindings = b }
func (h *thumbs) Listen(on bool)            { h.listening, h.heard = on, nil }

func (h *thumbs) Heard() (hw.Binding, bool) {
	if h.heard == nil {
		return hw.Binding{}, false
	}
	return *h.heard, true
}

func (h *thumbs) Label(c hw.Control) (names string) {
	for _, b := range h.bindings[c] {
		if h.device.Has(b) {
			names = strings.TrimSpace(names + " " + b.Input)
		}
	}
	return names
}

// rig is the pages over a Start menu, with a real shed.
type rig struct {
	*Pages
	t          *testing.T
	hands      *thumbs
	data, root string
	state      play.State
	// adjusted is the settings as the screen would have them.
	adjusted config.Settings
}

func newRig(t *testing.T) *rig {
	r := &rig{t: t, data: t.TempDir(), root: t.TempDir(), hands: &thumbs{device: hw.InputDevice{Kind: "pad", Name: "Pad", Inputs: hw.Inputs("pad")}}}
	r.restart(config.Defaults())
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) restart(s config.Settings) {
	if r.Pages != nil {
		r.must(r.Bikes.Close())
	}
	quiet := func(string, ...any) {}
	bikes, err := bikes.Open(r.t.Context(), bikes.Options{
		Bike: s.Bike, TopLevel: s.Rider.TopLevel, DataDir: r.data, Menus: true, Asks: true, Notice: quiet,
		Finder:   &bikes.Finder{Dialects: bikes.Dialects{ConfigDir: r.data}, Root: r.root, Radio: ble.NewRadio()},
		Guardian: &guardian.Guardian{Start: guardian.Spawner(quiet, "guardian"), Notice: quiet},
	})
	r.must(err)
	r.t.Cleanup(func() { bikes.Close() })
	remap, err := LoadRemap(r.data, s.Controls.Bindings)
	r.must(err)
	<-bikes.Settled()
	preferences, err := LoadPreferences(r.data, &s, nil)
	r.must(err)
	r.adjusted, preferences.Adjust = s, func(now config.Settings) { r.adjusted = now }
	r.Pages = &Pages{Bikes: bikes, Buttons: NewButtons(r.hands, remap), Preferences: preferences, Words: words.BuiltIn()}
}

func (r *rig) plugIn(kind string) *serialbike.Emulator {
	d, err := bikes.Dialects{ConfigDir: r.data}.Load(kind)
	r.must(err)
	dir := filepath.Join(r.root, "dev/serial/by-id")
	r.must(os.MkdirAll(dir, 0o700))
	bike, err := serialbike.Emulate(d, filepath.Join(dir, "usb-FTDI_FT232R_USB_UART-if00-port0"), serialbike.Quirks{}, nil)
	r.must(err)
	r.t.Cleanup(func() { bike.Close() })
	return bike
}

func (r *rig) menu() menus.Menu { return r.Over(&play.View{State: r.state}) }

func (r *rig) press(c hw.Control) hw.Controls {
	return r.Take(hw.Controls{Pressed: hw.Presses(0).With(c), Steer: 1})
}

// await is for devices, which answer in real time. The limit is only there to end a failed test.
func (r *rig) await(what string, shown func(menus.Menu) bool) {
	r.t.Helper()
	for limit := time.Now().Add(time.Minute); !shown(r.menu()); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(limit) {
			r.t.Fatalf("never saw %s: %+v", what, r.menu())
		}
	}
}

// choose works through the pages from the one that is open, or from the game's menu.
func (r *rig) choose(labels ...string) {
	r.t.Helper()
	if !r.menu().Page {
		r.Over(&play.View{Request: play.OpenPages})
	}
	for _, label := range labels {
		r.await(label, func(menus.Menu) bool {
			r.press(hw.Next)
			m := r.menu()
			return m.Items[m.Chosen].Label == label
		})
		r.press(hw.Action)
	}
}

func hasItem(m menus.Menu, label, value string) bool {
	return slices.ContainsFunc(m.Items, func(each menus.Item) bool { return each.Label == label && each.Value == value })
}

func checkItem(t *testing.T, m menus.Menu, label, value string) {
	t.Helper()
	if !hasItem(m, label, value) {
		t.Errorf("no %q at %q in %+v", label, value, m)
	}
}

func checkNote(t *testing.T, m menus.Menu, want string) {
	t.Helper()
	if !strings.Contains(m.Note, want) {
		t.Errorf("the note is %q, want %q", m.Note, want)
	}
}

func (r *rig) expectItem(label, value string) { r.t.Helper(); checkItem(r.t, r.menu(), label, value) }

func (r *rig) expectNote(want string) { r.t.Helper(); checkNote(r.t, r.menu(), want) }

package appliance_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/hw/ble"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/device/machine"
	"pedalvale/internal/mode/appliance"
	"pedalvale/internal/mode/kiosk"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

// TestMain keeps the computer's Bluetooth out of reach.
func TestMain(m *testing.M) {
	_ = os.Setenv("DBUS_SYSTEM_BUS_ADDRESS", "unix:path="+os.DevNull)
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// thumbs are a pad whose buttons are named as the controls are.
type thumbs struct{ pages.Hands }

func (thumbs) Label(c hw.Control) string { return c.String() }
func (thumbs) InHand() hw.InputDevice    { return hw.InputDevice{Kind: "pad"} }
func (thumbs) SetBindings(hw.Bindings)   {}
func (thumbs) Listen(bool)               {}

// rig is an appliance with no window and no game, which starts again as package launch would have it.
type rig struct {
	*appliance.Appliance
	t        *testing.T
	computer machine.Fake
	// stick is the folder of the one that is plugged in.
	stick string
	pad   string
	log   bytes.Buffer

	start appliance.Start
	menu  *appliance.Menu
	data  *store.Store
	mode  interface {
		session.Mode
		Close() appliance.Leaving
	}
	shown session.Overlay
	// left is why the appliance has stopped, if it has.
	left appliance.Leaving
}

// newRig switches on a new appliance, whose settings file has some text.
func newRig(t *testing.T, settings string) *rig {
	r := &rig{t: t, computer: machine.Fake{Dir: t.TempDir()}, pad: "Pad"}
	r.stick = must(r.computer.PlugStick("USB"))
	r.Appliance = &appliance.Appliance{
		Machine: r.computer, DataDir: t.TempDir(), SettingsFile: write(t.TempDir(), "settings.yaml", settings), Log: slog.New(slog.NewTextHandler(&r.log, nil)),
	}
	zone := time.Local
	t.Cleanup(func() {
		r.stop()
		time.Local = zone
	})
	r.begin()
	return r
}

func write(dir, name, text string) string {
	path := filepath.Join(dir, name)
	must(0, os.MkdirAll(filepath.Dir(path), 0o700))
	must(0, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (r *rig) begin() {
	if r.HasToRestore() {
		r.Restore(r.t.Context())
	}
	r.start = must(r.Prepare(r.t.Context()))
	settings := r.start.Settings
	among := &pages.Pages{
		Bikes: must(bikes.Open(r.t.Context(), bikes.Options{
			Bike: config.Bike{Kind: "sim"}, DataDir: r.DataDir, Notice: r.t.Logf, Finder: &bikes.Finder{Root: r.computer.Dir, Radio: ble.NewRadio()},
		})),
		Buttons:     pages.NewButtons(thumbs{}, must(pages.LoadRemap(r.DataDir, settings.Controls.Bindings))),
		Preferences: must(pages.LoadPreferences(r.DataDir, &settings, nil)), Words: r.start.Content.Words,
	}
	operator := &pages.Operator{
		Pages: among, File: pages.OperatorsFile(r.DataDir), Settings: settings.Kiosk, Code: must(kiosk.OwnCode(r.DataDir)),
		SetCode: func(code config.KioskCode) error { return kiosk.SetOwnCode(code, r.DataDir) },
	}
	operator.Chosen = must(operator.File.Read())
	switch r.start.Use {
	case appliance.Home:
		operator = nil
	case appliance.Kiosk:
		operator.Code = must(kiosk.Code(nil, r.DataDir))
	case appliance.Undecided:
	}
	r.menu = r.NewMenu(among, operator, func() string { return r.pad })
	if r.start.Use == appliance.Undecided {
		r.mode = appliance.NewSetup(r.menu)
	} else {
		r.data = must(store.Open(r.DataDir))
		r.mode = &appliance.Attendant{Menu: r.menu}
		access := session.Access{Touring: true, Options: session.Options{Data: r.data, Rider: must(r.data.Rider(store.Kiosk)), Now: time.Now}}
		must(0, among.Join(access))
		must(0, r.mode.Join(access))
	}
	r.press()
}

func (r *rig) stop() (why appliance.Leaving) {
	if r.mode != nil {
		why = r.mode.Close()
		must(0, r.menu.Pages.Bikes.Close())
	}
	if r.data != nil {
		must(0, r.data.Close())
	}
	r.mode, r.data = nil, nil
	return why
}

func (r *rig) switchOffAndOn() {
	r.stop()
	r.begin()
}

// tick plays one.
func (r *rig) tick(pressed hw.Presses) {
	controls, now := hw.Controls{Pressed: pressed}, &play.View{State: play.Standard}
	if r.data != nil {
		r.menu.Pages.Take(controls)
		now.Menu = r.menu.Pages.Over(now)
	}
	r.mode.Before(controls)
	r.shown = r.mode.After(now, hw.Load{})
	if r.shown.Menu == nil {
		r.shown.Menu = &now.Menu
	}
	if !r.shown.Ends {
		return
	}
	r.left = r.stop()
	if r.left != appliance.ToStartAgain && !r.MayStop(r.left) {
		r.left = appliance.ToStartAgain
	}
	if r.left == appliance.ToStartAgain {
		r.begin()
	}
}

// press works some controls, a tick each, and waits for any work that they begin.
func (r *rig) press(controls ...hw.Control) {
	for _, c := range controls {
		r.tick(hw.Presses(0).With(c))
	}
	r.tick(0)
	r.await("the work end", func() bool {
		return r.mode == nil || !r.page().Deaf || r.page().Sign != menus.Time
	})
}

// await is for other goroutines. The limit is only there to end a failed test.
func (r *rig) await(what string, happened func() bool) {
	for limit := time.Now().Add(time.Minute); !happened(); time.Sleep(time.Millisecond) {
		if time.Now().After(limit) {
			r.t.Fatalf("never saw %s: %+v", what, r.page())
		}
		r.tick(0)
	}
}

func (r *rig) page() *menus.Menu { return r.shown.Menu }

// open shows the first page of a kiosk's menu, or the appliance's own page at home.
func (r *rig) open() *rig {
	r.menu.BackTo(0)
	if r.menu.Operator != nil {
		r.menu.Operator.Open()
	} else {
		r.menu.Push(r.menu.Pages.Appliance)
	}
	r.press()
	return r
}

func (r *rig) moveTo(label string) {
	r.t.Helper()
	for range r.page().Items {
		if r.page().Items[r.page().Chosen].Label == label {
			return
		}
		r.press(hw.Brake)
	}
	r.t.Fatalf("there is no %q in %s, under %q", label, r.lines(), r.page().Note)
}

// choose works through the pages by their lines' labels.
func (r *rig) choose(labels ...string) *rig {
	r.t.Helper()
	for _, label := range labels {
		r.moveTo(label)
		r.press(hw.Action)
	}
	return r
}

// useStick chooses from the page of the USB stick.
func (r *rig) useStick(labels ...string) *rig {
	r.t.Helper()
	return r.open().choose("USB stick").choose(labels...)
}

func (r *rig) expectNote(parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		if !strings.Contains(r.page().Note, part) || strings.Contains(r.page().Note, r.computer.Dir) {
			r.t.Errorf("the page says %q, want %q", r.page().Note, part)
		}
	}
}

func (r *rig) expectCall(call string) {
	r.t.Helper()
	if !slices.Contains(r.computer.Calls(), call) {
		r.t.Errorf("the computer was asked for %q, and not for %q", r.computer.Calls(), call)
	}
}

func (r *rig) lines() string {
	var lines []string
	for _, item := range r.page().Items {
		lines = append(lines, strings.TrimSuffix(item.Label+"="+item.Value, "="))
	}
	return strings.Join(lines, "|")
}

func (r *rig) expectLines(want string) {
	r.t.Helper()
	if !strings.Contains(r.lines(), want) {
		r.t.Errorf("the page has %q, want %q", r.lines(), want)
	}
}

// addRide stores one of two minutes on a real bike.
func (r *rig) addRide(rider string, started time.Time) {
	valley := must(must(r.data.Rider(rider)).Hold(1))
	defer valley.Release()
	ride := store.Ride{Started: started, Driver: session.Person, Counted: true, Ended: true, Duration: 2 * time.Minute}
	ride.Pedalling, ride.Distance = 2*time.Minute, 800
	if r.rides() == 0 {
		must(0, valley.Found(&store.Village{State: []byte("{}"), Land: []byte("land")}))
	}
	must(valley.Save(store.Progress{Ride: ride, Samples: []store.Sample{{Second: 1}, {Second: 2, Distance: 7}}}))
}

func (r *rig) rides() int { return len(must(r.data.Rides(0))) }

// onStick returns the one file that matches a pattern, by its path from the top of the stick.
func (r *rig) onStick(pattern string) string {
	r.t.Helper()
	found := must(filepath.Glob(filepath.Join(r.stick, pattern)))
	if len(found) != 1 {
		r.t.Fatalf("%s matches %q", pattern, found)
	}
	return must(filepath.Rel(r.stick, found[0]))
}

func (r *rig) read(pattern string) string {
	return string(must(os.ReadFile(filepath.Join(r.stick, r.onStick(pattern)))))
}

func newHome(t *testing.T) *rig { return newRig(t, "").choose("At home", "Finish") }

func kioskWith(more string) string { return fmt.Sprintf("bike: {kind: sim}\n%s\n", more) }

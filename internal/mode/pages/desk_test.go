package pages

import (
	"context"
	"iter"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	contents "pedalvale/internal/content"
	"pedalvale/internal/output/view/camera"
	"pedalvale/internal/output/view/canvas"
	"pedalvale/internal/output/view/hud"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

// desk is a whole session with its pages, which moves a tick for each press.
type desk struct {
	*rig
	options  *session.Options
	now      *play.View
	controls hw.Controls
	tick     func() (struct{}, bool)
}

func (d *desk) Loading(float64, string)    {}
func (d *desk) Capture(*play.View, string) {}
func (d *desk) Show(s *play.View)          { d.now = s }

// pedalled passes for a real bike.
type pedalled struct{ session.Bike }

func (pedalled) Name() string { return "real" }

func (pedalled) Status() hw.Status {
	reading := hw.Reading{Cadence: hw.Measured[hw.RPM](80), Power: hw.Measured[hw.Watts](90), Pulse: hw.Measured[hw.BPM](100)}
	return hw.Status{Live: true, Reading: reading, Range: hw.Range{Min: 25, Max: 400}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newDesk opens on the guest's Start menu, unless prepare changes that.
func newDesk(t *testing.T, prepare ...func(*session.Options)) *desk {
	d := &desk{rig: newRig(t)}
	data := must(store.InMemory())
	t.Cleanup(func() { data.Close() })
	d.options = &session.Options{
		Setup: play.Setup{Settings: config.Defaults(), Content: contents.BuiltIn(), Menu: true, Pages: true}, Data: data, Rider: must(data.Rider(store.Guest)),
		Devices: session.Devices{Bike: pedalled{session.BuiltIn()}, Display: d}, Modes: []session.Mode{d.Pages}, Alerts: &session.Alerts{Notice: t.Errorf},
	}
	d.options.Setup.Settings.Valley.Size = 129
	d.WorkoutDir = filepath.Join(d.data, "workouts")
	for _, each := range prepare {
		each(d.options)
	}
	var stop func()
	d.tick, stop = iter.Pull(func(yield func(struct{}) bool) {
		ctx, cancel := context.WithCancel(context.Background())
		defer cancel()
		d.options.Hands = func() hw.Controls {
			if !yield(struct{}{}) {
				cancel()
				return hw.Controls{}
			}
			return d.controls
		}
		if _, err := session.Run(ctx, *d.options); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	d.wait(0)
	return d
}

// wait lets some time pass, and at least the two ticks in which an order shows.
func (d *desk) wait(length time.Duration) {
	d.controls = hw.Controls{}
	for range max(2, length*gametime.TicksPerSecond/time.Second) {
		d.tick()
	}
}

func (d *desk) press(controls ...hw.Control) {
	for _, c := range controls {
		d.controls = hw.Controls{Pressed: hw.Presses(0).With(c)}
		d.tick()
		d.wait(0)
	}
}

func (d *desk) chosen() menus.Item { return d.now.Menu.Items[d.now.Menu.Chosen] }

func (d *desk) point(label string) {
	d.t.Helper()
	for range d.now.Menu.Items {
		if d.chosen().Label == label {
			return
		}
		d.press(hw.Next)
	}
	d.t.Fatalf("no %q in %+v", label, d.now.Menu)
}

func (d *desk) choose(labels ...string) {
	d.t.Helper()
	for _, label := range labels {
		d.point(label)
		d.expectWholeOnScreen(label)
		d.press(hw.Action)
	}
}

var screens = sync.Pool{New: func() any { return must(hud.New(nil)) }}

// expectWholeOnScreen lays out the open menu as a window of the usual size would.
func (d *desk) expectWholeOnScreen(label string) {
	d.t.Helper()
	screen, _ := screens.Get().(*hud.HUD)
	defer screens.Put(screen)
	screen.Compose(1280, 720, d.now, camera.Outlook{})
	if slices.ContainsFunc(screen.Marks, func(m canvas.Mark) bool { return m.Text == label && m.Shortened }) {
		d.t.Errorf("the screen cuts %q short", label)
	}
}

// strike steers to each key by rows and then along, as a thumb would.
func (d *desk) strike(keys ...string) {
	d.t.Helper()
	for _, key := range keys {
		for i := 0; d.chosen().Label != key; i++ {
			if d.press(hw.Right); i%10 == 9 && d.chosen().Label != key {
				d.press(hw.Brake)
			} else if i > 60 {
				d.t.Fatalf("no key %q in %+v", key, d.now.Menu.Items)
			}
		}
		d.press(hw.Action)
	}
}

func (d *desk) turn(label string, presses ...hw.Control) {
	d.t.Helper()
	d.point(label)
	d.press(presses...)
}

func (d *desk) labels() (all []string) {
	for _, each := range d.now.Menu.Items {
		all = append(all, each.Label)
	}
	return all
}

func (d *desk) offers(label string) bool { return slices.Contains(d.labels(), label) }

func (d *desk) expectItem(label, value string) {
	d.t.Helper()
	checkItem(d.t, d.now.Menu, label, value)
}

func (d *desk) expectNote(want string) { d.t.Helper(); checkNote(d.t, d.now.Menu, want) }

func seated(name string, profile config.Rider) func(*session.Options) {
	return func(s *session.Options) { s.Rider = must(s.Data.AddRider(name, &profile)) }
}

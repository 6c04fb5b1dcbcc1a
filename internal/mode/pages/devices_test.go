package pages

import (
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/testkit/fakebluez"
)

func TestABikePluggedInAtTheStartMenuIsTakenButNotDuringARide(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	bike := r.plugIn("kettler")
	r.state = play.Paused
	r.choose("Bike", "FTDI FT232R USB UART")
	r.await("the bike on offer", func(m menus.Menu) bool { return m.Items[1].Label == "Kettler" })
	r.press(hw.Cancel)
	r.press(hw.Cancel)
	if r.menu(); !r.Bikes.InUse().Is(bikes.BuiltIn) || len(bike.Loads()) > 0 {
		t.Fatalf("%+v is in use", r.Bikes.InUse())
	}
	r.state = play.Start
	r.await("the bike in use", func(m menus.Menu) bool { return m.Bike == "Kettler is ready" })

	r.await("the bike remembered", func(menus.Menu) bool { return r.Bikes.Remembered().Kind == "kettler" })
	r.choose("Bike", "Forget Kettler", "Built-in bike")
	r.expectItem("Bike", "Built-in bike")
	if r.restart(config.Defaults()); r.menu().Bike != "Built-in bike" {
		t.Errorf("next time: %+v", r.menu())
	}
}

func TestASilentPortIsGivenADialectAndWaitedFor(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	bike := r.plugIn("daum")
	bike.SwitchOff()
	r.state = play.Paused
	r.choose("Bike", "FTDI FT232R USB UART", "FTDI FT232R USB UART", "Daum")
	r.expectItem("Bike", "Daum")
	if remembered := r.Bikes.Remembered(); remembered.Kind != "" {
		t.Errorf("%+v is remembered, and has given no reading", remembered)
	}
	bike.SwitchOn()
	r.await("readings", func(m menus.Menu) bool { return strings.Contains(m.Note, "0 rpm, 0 W. The game sets its watts") })
}

func TestABikeNamedWithoutItsPortIsWaitedFor(t *testing.T) {
	t.Parallel()
	r, kiosk := newRig(t), config.Defaults()
	kiosk.Bike.Kind = "kettler"
	r.restart(kiosk)
	if problem := r.Bikes.Status().Problem; !strings.Contains(problem, "no kettler bike answers") {
		t.Errorf("the rider is told %q", problem)
	}
	r.plugIn("kettler")
	r.await("the bike in use", func(m menus.Menu) bool { return m.Bike == "Kettler is ready" })
}

func TestTheTopLevelAndTheEstimateStayWithTheirBikeAndWithinTheSettings(t *testing.T) {
	levels := fakebluez.NewDevice(fakebluez.LevelBike, "C0:00:00:00:00:01", "Levels")
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", fakebluez.Start(t, levels, fakebluez.NewDevice(fakebluez.PowerBike, "C0:00:00:00:00:02", "Watts")).Address())
	r := newRig(t)
	r.readOffer()
	r.choose("Yes, ride Levels")
	r.choose("Watts")
	r.await("the bike remembered", func(menus.Menu) bool { return r.Bikes.Remembered().Name == "Levels" })
	r.expectItem("Top level", "6 of 24")
	r.choose("Top level", "Level 15")
	capped := config.Defaults()
	capped.Rider.TopLevel = 12
	r.restart(capped)
	r.choose()
	r.await("the levels", func(m menus.Menu) bool {
		return hasItem(m, "Top level", "12 of 24")
	})
	if r.expectItem("Watts", "Estimated"); r.Bikes.Status().Reading.Power.Known {
		t.Error("the bike's own watts are still used")
	}
	r.choose("Bike", "Watts")
	r.await("the other bike", func(m menus.Menu) bool {
		return hasItem(m, "Watts", "As the bike says") && !levels.Connected()
	})
}

func TestAPressMeantForADeviceThatWentChoosesNoOther(t *testing.T) {
	names, chosen := []string{"One", "Two", "Three"}, ""
	p := &Pages{Words: words.BuiltIn(), Buttons: new(Buttons)}
	p.stack.Push(func() (c menus.Content) {
		for _, name := range names {
			c.Lines = append(c.Lines, menus.Line{Label: name, Choose: func() { chosen = name }})
		}
		return menus.Content{Lines: append(c.Lines, p.backLine())}
	})
	p.Take(hw.Controls{Pressed: hw.Presses(0).With(hw.Next)})
	names = []string{"New", "One", "Three"}
	if p.Take(hw.Controls{Pressed: hw.Presses(0).With(hw.Action)}); chosen != "" || p.isOpen() {
		t.Errorf("chose %q", chosen)
	}
}

package pages

import (
	"strings"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/fakebluez"
)

func isOffer(m menus.Menu) bool { return m.Title == "Is this your bike?" }

// readOffer waits for the question, and then for as long as a rider needs to see it.
func (r *rig) readOffer() {
	r.t.Helper()
	r.await("the question", isOffer)
	for range gametime.TicksPerSecond {
		r.Take(hw.Controls{})
	}
}

func TestACableIsAskedOnlyAfterOnePressAndThenNeverAgain(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	bike := r.plugIn("kettler")
	r.await("the question", isOffer)
	r.press(hw.Action) // meant for the Start menu
	if !isOffer(r.menu()) || len(r.Bikes.Survey().SerialBikes()) > 0 {
		t.Fatalf("the port was asked: %+v", r.menu())
	}
	r.readOffer()
	r.press(hw.Action)
	if inUse := r.Bikes.InUse(); inUse.Is(bikes.BuiltIn) {
		t.Error("a ride that began now would be on the built-in bike")
	}
	r.await("the bike", func(m menus.Menu) bool { return m.Bike == "Kettler is ready" && r.Bikes.Remembered().Kind == "kettler" })
	r.restart(config.Defaults())
	if isOffer(r.menu()) || r.Bikes.InUse().Kind != "kettler" || len(bike.Loads()) == 0 {
		t.Errorf("next time: %+v", r.menu())
	}
}

func TestABluetoothBikeIsLeftAloneUntilTheRiderConfirmsIt(t *testing.T) {
	bike := fakebluez.NewDevice(fakebluez.PowerBike, "C0:00:00:00:00:01", "Hill King")
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", fakebluez.Start(t, bike).Address())
	r := newRig(t)
	r.readOffer()
	r.press(hw.Cancel)
	if isOffer(r.menu()) || !r.Bikes.InUse().Is(bikes.BuiltIn) {
		t.Errorf("after Not now: %+v", r.menu())
	}

	r.restart(config.Defaults())
	r.readOffer()
	r.choose("No, do not ask again")
	r.restart(config.Defaults())
	if isOffer(r.menu()) || len(bike.Writes()) > 0 || bike.Connected() {
		t.Fatalf("%+v, with the writes %v", r.menu(), bike.Writes())
	}

	r.Bikes.Forget()
	r.readOffer()
	r.press(hw.Action)
	r.await("the bike", func(m menus.Menu) bool {
		return strings.HasSuffix(m.Bike, "is ready") && r.Bikes.Remembered().Name == "Hill King"
	})
}

func TestATunturiIsOfferedByItsNameAndStartedOnlyOnceConfirmed(t *testing.T) {
	spoken, err := bikes.Dialects{ConfigDir: t.TempDir()}.Load("iconsole")
	if err != nil {
		t.Fatal(err)
	}
	bike := fakebluez.NewDevice(fakebluez.OtherDevice, "C0:00:00:00:00:01", "TUN E60").Speaking(spoken, 0x0103)
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", fakebluez.Start(t, bike).Address())
	r := newRig(t)
	r.readOffer()
	if len(bike.Writes()) > 0 || bike.Connected() {
		t.Fatalf("it was sent %v", bike.Writes())
	}
	r.choose("Yes, ride TUN E60")
	r.await("the bike", func(m menus.Menu) bool { return m.Bike == "TUN E60 is ready" && r.Bikes.Remembered().Name == "TUN E60" })
	if s := r.Bikes.Status(); s.Drive != hw.ByLevel || s.Levels != 32 || bike.Load().Level != 1 {
		t.Errorf("%+v at %+v", s, bike.Load())
	}
}

func TestTheWayOfLoadingIsChosenInTheMenuAndRemembered(t *testing.T) {
	bike := fakebluez.NewDevice(fakebluez.LevelBike, "C0:00:00:00:00:01", "Hill King").With(fakebluez.Quirks{IgnoresPower: true})
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", fakebluez.Start(t, bike).Address())
	r := newRig(t)
	r.readOffer()
	r.press(hw.Action)
	takes := func(drive hw.Drive) func(menus.Menu) bool {
		return func(menus.Menu) bool { return r.Bikes.Status().Drive == drive && r.Bikes.Remembered().Kind != "" }
	}
	r.await("watts", takes(hw.ByWatts))
	r.choose("Set the load by")
	r.choose("Levels")
	r.await("levels", takes(hw.ByLevel))
	r.restart(config.Defaults())
	r.await("levels next time", takes(hw.ByLevel))
}

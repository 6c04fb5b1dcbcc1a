package pages

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/session/nearby"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/nettest"
)

// listens reports whether any UDP socket is open in the test's namespace.
func listens() bool {
	tables := string(must(os.ReadFile("/proc/self/net/udp")))
	ipv6, _ := os.ReadFile("/proc/self/net/udp6")
	return strings.Contains(tables+string(ipv6), ": 0")
}

// keepTicking runs a desk in the background, while another's tick waits for it.
func (d *desk) keepTicking(while func()) {
	done, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for clock := time.Tick(gametime.At(1)); ; d.tick() {
			select {
			case <-done:
				return
			case <-clock:
			}
		}
	}()
	defer func() {
		close(done)
		<-stopped
	}()
	while()
}

// until ticks some desks in real time, since the network answers in that.
func until(t *testing.T, what string, happened func() bool, desks ...*desk) {
	t.Helper()
	for limit := time.Now().Add(time.Minute); !happened(); time.Sleep(gametime.At(1)) {
		if time.Now().After(limit) {
			t.Fatalf("never saw %s: %+v", what, desks[0].now.Menu)
		}
		for _, d := range desks {
			d.tick()
		}
	}
}

// blankTape is a recording that keeps nothing.
type blankTape struct{ session.Tape }

func (blankTape) Note(play.Frame, *sim.Game, *play.View, hw.Load) {}
func (blankTape) Finish(session.Summary) error                    { return nil }

func TestHostingAndJoiningWithThePad(t *testing.T) {
	if !nettest.Isolate(t) {
		return
	}
	logged := func(o *session.Options) { o.Alerts.Notice = t.Logf }
	recorded := func(o *session.Options) {
		o.Record = func(play.Setup, *store.Village) (session.Tape, error) { return blankTape{}, nil }
	}
	host, guest := newDesk(t, seated("Åsa", config.Rider{}), logged), newDesk(t, seated("Ben", config.Rider{}), logged, recorded)
	host.choose("Ride together")
	if listens() {
		t.Fatal("something listens before anyone hosts")
	}
	host.choose("Host a ride", "Go and ride", "Ride freely")

	guest.choose("Ride together", "Join a ride")
	until(t, "the host", func() bool { return guest.offers(host.now.TownName) }, guest, host)
	guest.press(hw.Action)
	until(t, "the knock", func() bool {
		return strings.Contains(host.now.Warning, "Ben asks to ride") && guest.now.Menu.Board != nil
	}, guest, host)
	if host.now.State == play.Paused {
		t.Error("a knock stops the host's ride")
	}
	host.press(hw.Pause)
	host.choose("Ride together")
	if own, theirs := host.now.Menu.Board.Code, guest.now.Menu.Board.Code; own != theirs || host.chosen().Label != "No, turn them away" {
		t.Fatalf("the codes are %q and %q, and the host has %q chosen", own, theirs, host.chosen().Label)
	}
	guest.choose("Yes, it is the same")
	host.press(hw.Previous, hw.Action)
	host.keepTicking(func() {
		until(t, "the guest in the valley", func() bool { return guest.offers("Share my pulse") }, guest)
	})
	guest.expectNote("Here now: Åsa, Ben")
	if !strings.Contains(guest.now.Warning, "not recorded") {
		t.Errorf("a guest who asked for a recording is told %q", guest.now.Warning)
	}
	guest.expectItem("Share my pulse", "Off")
	guest.choose("Share my pulse")
	host.choose("Go and ride", "Ride on")
	guest.choose("Go and ride")
	guest.press(hw.Action)
	until(t, "the guest's pulse", func() bool { return host.now.Riders[1].Reading.Pulse.Known && guest.now.Me().Speed > 1 }, guest, host)
	if !slices.Equal(guest.now.Group.Names, []string{"Åsa", "Ben"}) || guest.now.Riders[0].Reading.Pulse.Known {
		t.Errorf("the guest sees %q, and the host's %+v", guest.now.Group.Names, guest.now.Riders[0].Reading)
	}

	host.press(hw.Quit)
	host.controls = hw.Controls{Pressed: hw.Presses(0).With(hw.Action)} // back to the menu
	host.tick()
	host.wait(0)
	until(t, "the offer", func() bool { return guest.offers("Ride on alone") }, guest, host)
	guest.expectNote("The host has left")
	guest.choose("Ride on alone")
	until(t, "every socket closed", func() bool { return !listens() && !guest.now.Demand.Release }, guest, host)
}

func TestTwoHostsWithOneTownNameAreListedByTheirNumbers(t *testing.T) {
	if !nettest.Isolate(t) {
		return
	}
	host, guest := newDesk(t), newDesk(t)
	host.choose("Ride together", "Host a ride")
	ride, town, _ := strings.Cut(host.now.Menu.Title, ": ")
	if town != host.now.TownName || len(ride) != len("Ride 123") {
		t.Fatalf("the host's page is called %q", host.now.Menu.Title)
	}
	stopNamesake := must(nearby.Announce(town, 123, 7881))
	defer stopNamesake()
	guest.choose("Ride together", "Join a ride")
	until(t, "both hosts", func() bool {
		return hasItem(guest.now.Menu, town, ride) && hasItem(guest.now.Menu, town, "Ride 123")
	}, guest, host)
}

func TestAVillagerRidesAlongOnceThatIsChosen(t *testing.T) {
	d := newDesk(t)
	d.choose("Ride together", "A villager rides along", "Back")
	d.wait(0)
	if !d.now.Constraints.Partner {
		t.Errorf("%+v", d.now.Constraints)
	}
}

package together

import (
	"slices"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/internal/session/link"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/nettest"
	"pedalvale/internal/testkit/playtest"
)

// This is the same ride as in simulated time, over real QUIC, with a relay that delays and loses its packets.
func TestRealPacketsOnAPoorNetwork(t *testing.T) {
	nettest.Long(t)
	if !nettest.Isolate(t) {
		return
	}
	const code = "a code for this test"
	door := playtest.Must(link.Open("127.0.0.1:0", link.Rules{Code: code}))
	defer door.Close()
	hosting := newHosting(t, setupFor(config.Rider{}), DoorOf(door))
	host := rider{step: hosting.Step, now: hosting.Seat.View()}
	caller := playtest.Must(link.NewCaller(nettest.Relay(t, "127.0.0.1", door.Address().String(), nettest.Poor), "", code))

	joined, began := make(chan *Guest), time.Now()
	go func() {
		joined <- playtest.Must(Join(t.Context(), CallerOf(caller), setupFor(config.Rider{}), Terms{}, 0))
	}()
	var guest *guestRider
	clock := time.Tick(gametime.At(1))
	for guest == nil {
		select {
		case g := <-joined:
			guest = &guestRider{rider{step: g.Step, now: g.Seat.View()}, g}
		case <-clock:
			host.tick()
		}
	}
	defer guest.Close()
	t.Logf("joining took %v", time.Since(began))
	tick := func() {
		<-clock
		host.tick()
		guest.tick()
	}
	for range 10 * second {
		tick()
	}

	var hostToGuest, guestToHost, own smoothness
	released := 0
	for range 120 * second {
		tick()
		hostToGuest.watch(&guest.now.Riders[host.now.Player])
		guestToHost.watch(&host.now.Riders[guest.now.Player])
		own.watch(guest.now.Me())
		if guest.now.Demand.Release {
			released++
		}
	}
	for name, s := range map[string]smoothness{"the host, to the guest": hostToGuest, "the guest, to the host": guestToHost, "the guest's own": own} {
		t.Logf("%s: %+v", name, s)
		if s.uneven > s.ticks/50 {
			t.Errorf("%s is not smooth", name)
		}
	}
	var answers []int
	for n := range 20 {
		answers = append(answers, ticksToAnswer(&guest.rider, float64(n%2*2-1), tick))
	}
	t.Logf("steering answered after %v ticks; the load was off for %d; %+v", answers, released, guest.Tally())
	if slices.Max(answers) > 2 || released > 0 || guest.Tally().Resyncs > 0 {
		t.Fail()
	}
}

package together

import (
	"encoding/json"
	"slices"
	"sync"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/nettest"
	"pedalvale/internal/testkit/playtest"
)

// rider is someone on a bike that gives whatever load is asked of it. A bot steers unless hands is set.
type rider struct {
	step        func(play.Frame) *play.View
	now         *play.View
	bot         autopilot.Bot
	hands       *hw.Controls
	pulse       hw.Measure[hw.BPM]
	constraints play.Constraints
	changes     play.Changes
	isAsleep    bool
}

func (r *rider) tick() {
	if r.isAsleep {
		return
	}
	f := r.bot.Frame(r.now)
	if r.hands != nil {
		f = play.Frame{Controls: *r.hands}
		r.hands.Pressed = 0
	}
	f.Constraints = f.Constraints.And(r.constraints)
	f.Changes, r.changes = r.changes, play.Changes{}
	f.Bike = hw.Status{Live: true, Reading: hw.Reading{Cadence: hw.Measured[hw.RPM](80), Power: hw.Measured(r.now.Demand.Target), Pulse: r.pulse}}
	r.now = r.step(f)
}

type guestRider struct {
	rider
	*Guest
}

// group is a host and its guests, each with a game of their own.
type group struct {
	t       testing.TB
	net     *network
	hosting *Hosting
	host    rider
	guests  []*guestRider
}

var landAsStored = sync.OnceValue(func() []byte { return playtest.Land().Encode() })

func setupFor(figures config.Rider) play.Setup {
	setup := playtest.NewSetup(playtest.WithBuiltInStory, playtest.WithPlansAndCarts)
	setup.Settings.Rider = figures
	return setup
}

// storedVillage has some people, some houses and plenty of energy.
var storedVillage = sync.OnceValue(func() []byte {
	seat := play.Found(setupFor(config.Rider{}), 1, playtest.Land())
	r := rider{now: seat.View(), step: func(f play.Frame) *play.View { seat.Step(f); return seat.View() }}
	for range 200 * second {
		r.tick()
	}
	return playtest.Must(json.Marshal(seat.Game().SaveBetweenRides()))
})

func newHosting(t testing.TB, setup play.Setup, door Door) *Hosting {
	setup.Together = true
	g, _, err := sim.Open(setup.Sim(), playtest.Land(), storedVillage())
	if err != nil {
		t.Fatal(err)
	}
	return NewHosting(setup, g, landAsStored(), door, Terms{Name: "Ana"})
}

func newGroup(t testing.TB, weather nettest.Weather, setup play.Setup) *group {
	g := &group{t: t, net: newNetwork(weather)}
	g.hosting = newHosting(t, setup, g.net.door)
	g.host = rider{step: g.hosting.Step, now: g.hosting.Seat.View()}
	return g
}

func newPair(t testing.TB, weather nettest.Weather) (*group, *guestRider) {
	g := newGroup(t, weather, setupFor(config.Rider{}))
	return g, g.mustJoin(config.Rider{})
}

func (g *group) join(figures config.Rider, terms Terms) (*guestRider, error) {
	joined := new(guestRider)
	failed := make(chan error)
	go func() {
		var err error
		joined.Guest, err = Join(g.t.Context(), g.net.call, setupFor(figures), terms, 0)
		failed <- err
	}()
	<-g.net.called
	g.tick()
	if err := <-failed; err != nil {
		return nil, err
	}
	joined.rider = rider{step: joined.Step, now: joined.Seat.View()}
	g.guests = append(g.guests, joined)
	g.t.Cleanup(joined.Close)
	return joined, nil
}

func (g *group) mustJoin(figures config.Rider) *guestRider {
	g.t.Helper()
	joined, err := g.join(figures, Terms{Name: "Ben"})
	if err != nil {
		g.t.Fatal(err)
	}
	return joined
}

func (g *group) tick() {
	g.net.tick()
	g.host.tick()
	for _, guest := range g.guests {
		guest.tick()
	}
}

func (g *group) run(seconds float64) {
	for range int(seconds * second) {
		g.tick()
	}
}

func (g *group) until(what string, seconds int, done func() bool) {
	g.t.Helper()
	for ticks := 0; !done(); ticks++ {
		if ticks > seconds*second {
			g.t.Fatalf("%s did not come in %d s", what, seconds)
		}
		g.tick()
	}
}

func (r *rider) hasHeard(text string) bool {
	return slices.ContainsFunc(r.now.Events, func(e play.Event) bool { return e.Text == text })
}

func (r *rider) press(c hw.Control) { r.hands = &hw.Controls{Pressed: hw.Presses(0).With(c)} }

package game

import (
	"strings"
	"sync"
	"testing"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/rules"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

var testLand = sync.OnceValues(func() (*terrain.Land, error) { return terrain.Valley(1, 769) })

// play is a game with a rider's hands and legs on it.
type play struct {
	*Game
	t    *testing.T
	bike hw.Status
	held hw.Controls
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func testSetup(ruleText []byte) Setup {
	return Setup{
		Settings: config.Defaults(), Workers: 2,
		Catalogue: must(world.ParseCatalogue("buildings", assets.Buildings)),
		Rules:     must(rules.Parse("rules", ruleText, villagers.Vocabulary())),
	}
}

func newPlay(t *testing.T, changes ...func(*Setup)) *play {
	setup := testSetup(assets.Rules)
	for _, change := range changes {
		change(&setup)
	}
	p := &play{Game: New(setup, 1, must(testLand())), t: t}
	p.turnPedals(0)
	return p
}

func (p *play) turnPedals(rpm hw.RPM) {
	p.bike = hw.Status{Live: true, Reading: hw.Reading{Cadence: hw.Measured(rpm), Power: hw.Measured[hw.Watts](60)}}
}

func (p *play) run(seconds float64) {
	for range int(seconds * TicksPerSecond) {
		p.Step(Frame{Riders: []RiderFrame{{p.held, p.bike}}})
	}
}

func (p *play) press(controls ...hw.Control) *Snapshot {
	for _, control := range controls {
		c := p.held
		c.Pressed = c.Pressed.With(control)
		p.Step(Frame{Riders: []RiderFrame{{c, p.bike}}})
	}
	return p.Snapshot()
}

// until plays until done holds, and fails after so many seconds.
func (p *play) until(what string, seconds int, done func(*Snapshot) bool) *Snapshot {
	p.t.Helper()
	for range seconds * TicksPerSecond {
		if s := p.Snapshot(); done(s) {
			return s
		}
		p.Step(Frame{Riders: []RiderFrame{{p.held, p.bike}}})
	}
	p.t.Fatalf("not within %d s: %s", seconds, what)
	return nil
}

func (p *play) expect(what string, state State, released bool) {
	p.t.Helper()
	if s := p.Snapshot(); s.State != state || s.Riders[0].Demand.Release != released {
		p.t.Errorf("%s: %v, released %v; want %v, %v", what, s.State, s.Riders[0].Demand.Release, state, released)
	}
}

func (p *play) expectSaid(want string) {
	p.t.Helper()
	if events := p.Snapshot().Events; len(events) == 0 || !strings.Contains(events[len(events)-1].Text, want) {
		p.t.Errorf("the last event of %+v does not say %q", events, want)
	}
}

// green is the start, facing the grove.
func (p *play) green() geom.Box {
	places := p.village.world.Land().Places()
	return geom.Box{Centre: places.Start, Facing: geom.Dir(places.StartHeading)}
}

func (p *play) node() geom.Vec2 { return p.village.world.Land().Places().ForestNodes[0] }

func (p *play) kind(id string) *world.Kind { return p.setup.Catalogue.Kind(id) }

func (p *play) stockUp(logs int, energy float64) {
	p.riders[0].Energy = energy
	p.rearrange(func(v *village) {
		for range logs {
			v.world.Put(v.world.StoreFor(world.Wood, geom.Vec2{}, 0).ID, world.Wood)
		}
	})
}

// send has the first n villagers chop at the grove.
func (p *play) send(n int) {
	p.rearrange(func(v *village) {
		for i := range n {
			v.people[i].Assign(villagers.Chop, p.node())
		}
	})
}

func wood(s *Snapshot) int { return s.Stock[0].Have }

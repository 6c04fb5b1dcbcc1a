package game

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"testing"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/story"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

var testLand = sync.OnceValues(func() (*terrain.Land, error) { return terrain.Valley(1, 769) })

// play is a game with a rider's hands and legs on it.
type play struct {
	*Game
	t       *testing.T
	bike    hw.Status
	held    hw.Controls
	imposed Terms
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var builtIn = sync.OnceValue(content.BuiltIn)

// withRules has the villagers follow other rules.
func withRules(text string) func(*Setup) {
	return func(s *Setup) { s.Rules = must(s.ParseRules("rules", []byte(text))) }
}

// withStory replaces the story. With none, every blueprint is known and no one has a request.
func withStory(text string) func(*Setup) {
	return func(s *Setup) { s.Story = must(story.Parse("story", []byte(text), s.Catalogue)) }
}

func newPlay(t *testing.T, changes ...func(*Setup)) *play {
	setup := Setup{Settings: config.Defaults(), Workers: 2, Content: builtIn()}
	withStory("")(&setup)
	for _, change := range changes {
		change(&setup)
	}
	p := &play{Game: New(setup, 1, must(testLand())), t: t}
	p.turnPedals(0)
	t.Cleanup(func() {
		if lost := p.Unaccounted(); len(lost) > 0 {
			t.Errorf("goods are unaccounted for: %v", lost)
		}
	})
	return p
}

func (p *play) turnPedals(rpm hw.RPM) {
	p.bike = hw.Status{Live: true, Reading: hw.Reading{Cadence: hw.Measured(rpm), Power: hw.Measured[hw.Watts](60)}}
}

func (p *play) run(seconds float64) {
	for range int(seconds * TicksPerSecond) {
		p.Step(Frame{Riders: []RiderFrame{{p.held, p.bike}}, Terms: p.imposed})
	}
}

func (p *play) press(controls ...hw.Control) *Snapshot {
	for _, control := range controls {
		c := p.held
		c.Pressed = c.Pressed.With(control)
		p.Step(Frame{Riders: []RiderFrame{{c, p.bike}}, Terms: p.imposed})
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
		p.Step(Frame{Riders: []RiderFrame{{p.held, p.bike}}, Terms: p.imposed})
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
	lately := func(e Event) bool { return p.tick-e.Tick <= TicksPerSecond && strings.Contains(e.Text, want) }
	if !slices.ContainsFunc(p.events, lately) {
		p.t.Errorf("none of the last second's events says %q: %+v", want, p.events[max(0, len(p.events)-4):])
	}
}

// green is the start, facing the grove.
func (p *play) green() geom.Box {
	places := p.village.world.Land().Places()
	return geom.Box{Centre: places.Start, Facing: geom.Dir(places.StartHeading)}
}

func (p *play) node() geom.Vec2 { return p.village.world.Land().Places().ForestNodes[0] }

func (p *play) kind(id string) *world.Kind { return p.setup.Catalogue.Kind(id) }

func (p *play) people() []villagers.Villager { return p.village.folk.people }

func (p *play) stockUp(logs int, energy float64) {
	p.riders[0].Energy = energy
	p.rearrange(func(v *village) {
		v.world.Supply(v.world.NearestHolder(world.Wood, p.green().Centre, func(*world.Structure) bool { return true }).ID, world.Goods{world.Wood: logs})
	})
}

// found adds a finished structure, so many metres right of the green and ahead of it.
func (p *play) found(id string, right, ahead float64) (s world.Structure) {
	p.rearrange(func(v *village) {
		s = v.world.Establish(p.kind(id), p.green().At(right, ahead), p.green().Facing.Heading())
	})
	return s
}

// plan is found for a site.
func (p *play) plan(id string, right, ahead float64) (s world.Structure) {
	p.rearrange(func(v *village) { s = v.world.Plan(p.kind(id), p.green().At(right, ahead), p.green().Facing.Heading()) })
	return s
}

func (p *play) finished(s world.Structure) func(*Snapshot) bool {
	return func(*Snapshot) bool { return p.village.world.Structure(s.ID).Finished }
}

// send has the first n villagers chop at the grove.
func (p *play) send(n int) {
	p.rearrange(func(v *village) {
		v.openForest(p.node(), n)
		for i := range n {
			v.staffing(nil).Send(&p.people()[i], villagers.Post{Job: world.JobChop, Worksite: p.node()}, p.node())
		}
	})
}

// walk has a villager go from one place to another, under the rules of walkers.
func (p *play) walk(i int, from, to geom.Vec2) {
	p.rearrange(func(*village) {
		p.people()[i].At = from
		p.people()[i].Assign(villagers.Post{Job: world.JobChop, Worksite: to})
	})
}

var walkers = withRules(`IF job_chop THEN go_to("work") AND move`)

// jump puts the rider somewhere, and plays a moment.
func (p *play) jump(to geom.Vec2) *Snapshot {
	p.riders[0].At = to
	p.run(0.6)
	return p.Snapshot()
}

func (p *play) says(i int) string { return p.remark(&p.people()[i]) }

// reopened stores the village and goes on with it.
func (p *play) reopened() *play {
	p.t.Helper()
	g, misfits, err := Open(p.setup, must(testLand()), must(json.Marshal(p.Save())))
	if err != nil || len(misfits) > 0 {
		p.t.Fatal(err, misfits)
	}
	return &play{Game: g, t: p.t, bike: p.bike, held: p.held}
}

func (p *play) have(good string) int {
	have, _ := p.village.world.Stock(good)
	return have
}

func wood(s *Snapshot) int { return s.Stock[0].Have }

package sim_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/terrain"
	"pedalvale/villagers"
)

var trials = flag.Int("trials", 60, "how many times TestASaveIsTheWholeState reopens a game at a random tick")

const (
	rideTicks     = 240 * gametime.TicksPerSecond
	trialsPerRide = 50
	longestTrial  = 8 * gametime.TicksPerSecond
)

// richStates must each be met by some save.
var richStates = map[string]func(*sim.Game) bool{
	"a collection": questUnderWay(sim.CollectTask),
	"a gathering":  questUnderWay(sim.GatherTask),
	"a race":       questUnderWay(sim.RaceTask),
	"a heist":      questUnderWay(sim.HeistTask),
	"a chase":      func(g *sim.Game) bool { return g.Village().Goats.Scene().Alarm },
	"two players":  func(g *sim.Game) bool { return g.NextPlayer() == 2 },
	"settlers":     func(g *sim.Game) bool { return g.Village().IsSettled() },
	"a load in hand": func(g *sim.Game) bool {
		return slices.ContainsFunc(g.Village().Folk.People, func(v villagers.Villager) bool { return v.Count > 0 })
	},
	"a rival":  anyPlayer(func(_ *sim.Game, p *sim.Player) bool { return p.Rival() != nil }),
	"planning": anyPlayer(func(_ *sim.Game, p *sim.Player) bool { return p.Stance == sim.Planning }),
	"a prompt": anyPlayer(func(_ *sim.Game, p *sim.Player) bool { return p.Stance == sim.Prompted }),
	"a workout": anyPlayer(func(_ *sim.Game, p *sim.Player) bool {
		return p.Coach.Plan.Workout != nil && p.Coach.Elapsed > time.Second
	}),
	"a route": anyPlayer(func(_ *sim.Game, p *sim.Player) bool {
		ahead, _ := p.WayAhead()
		return len(ahead) > 0 && p.Coach.Plan.Kind() == coach.Shaped
	}),
	"a building to undo":  anyPlayer(func(g *sim.Game, p *sim.Player) bool { return g.CanUndo(p.ID).Built != nil }),
	"a take-down to undo": anyPlayer(func(g *sim.Game, p *sim.Player) bool { return g.CanUndo(p.ID).TakenDown }),
}

func questUnderWay(task sim.Task) func(*sim.Game) bool {
	return func(g *sim.Game) bool {
		return slices.ContainsFunc(g.Quests(), func(q sim.Quest) bool { return q.Taken && q.Task == task })
	}
}

func anyPlayer(is func(*sim.Game, *sim.Player) bool) func(*sim.Game) bool {
	return func(g *sim.Game) bool {
		for id := range g.NextPlayer() {
			if is(g, g.Player(id)) {
				return true
			}
		}
		return false
	}
}

// The trials branch off a few long rides. One more begins wherever a ride first reaches a rich state.
func TestASaveIsTheWholeState(t *testing.T) {
	land := playtest.Must(terrain.Valley(1, 385))
	rides := max(3, *trials/trialsPerRide)
	met := map[string]int{}
	for seed := range rides {
		t.Run(fmt.Sprint("ride ", seed), func(t *testing.T) {
			share := (*trials + seed) / rides
			newUnbrokenRide(t, land, uint64(seed)).branchOff(share, met)
		})
	}
	const spareRides = 12 // for the rich states that chance has not yet brought
	isUnmet := func(name string) bool { return met[name] == 0 }
	names := slices.Collect(maps.Keys(richStates))
	for seed := rides; seed < rides+spareRides && slices.ContainsFunc(names, isUnmet); seed++ {
		newUnbrokenRide(t, land, uint64(seed)).branchOff(0, met)
	}
	t.Logf("saves: %v", met)
	for name := range richStates {
		if met[name] == 0 && !t.Failed() {
			t.Errorf("no save had %s", name)
		}
	}
}

func TestASaveIsWholeAfterSomeoneJoinsWhileAllRest(t *testing.T) {
	p := playtest.New(t)
	p.Jump(p.World().Land().Places().Pen.Centre())
	p.Step(sim.Frame{Joining: []config.Rider{{}}})
	r := &unbrokenRide{t: t, setup: p.Setup.Sim(), land: playtest.Land(), game: p.Game}
	r.reopen(1)
	playing := sim.Frame{Inputs: []sim.Input{{Player: p.Owner(), Doing: sim.Playing}}}
	p.Step(playing)
	r.branches[0].game.Step(playing)
	r.compare(r.branches[0])
}

// unbrokenRide is a game that never stops, with those that were opened from its saves and still keep step with it.
type unbrokenRide struct {
	t        *testing.T
	setup    sim.Setup
	land     *terrain.Land
	game     *sim.Game
	bot      *bot
	branches []branch
}

type branch struct {
	game           *sim.Game
	savedAt, until int64
}

// newUnbrokenRide takes turns between one player, two, and two in a shared village of settlers.
func newUnbrokenRide(t *testing.T, land *terrain.Land, seed uint64) *unbrokenRide {
	setup := playtest.NewSetup(playtest.WithBuiltInStory)
	setup.Settings.Energy.PerSecond *= 40 // so that minutes bring the quests of many rides
	setup.Settings.Villagers.Day = 3 * time.Minute
	setup.Shared = seed%3 == 2

	r := &unbrokenRide{t: t, setup: setup.Sim(), land: land}
	r.game = sim.New(r.setup, seed, land)
	r.bot = newBot(r.game, r.setup, seed, min(2, 1+int(seed%3)))
	if seed%3 == 1 { // the story's own heist settles itself before a bot is likely to take it on
		r.game.Rearrange(func(s sim.Stage) { s.Assign(r.game.Owner(), setup.Story.Quest("porch")) })
	}
	if setup.Shared {
		r.game.Rearrange(func(sim.Stage) {
			if err := r.game.Village().Settle(20); err != nil {
				t.Fatal(err)
			}
		})
	}
	return r
}

// branchOff rides to the end, and counts the saves that were made in each rich state.
func (r *unbrokenRide) branchOff(trials int, met map[string]int) {
	dice := rand.New(rand.NewPCG(r.game.Village().Seed, 2))
	due := dice.Perm(rideTicks)[:trials]
	for tick := 0; tick < rideTicks || len(r.branches) > 0; tick++ {
		states := r.richStates()
		isNew := slices.ContainsFunc(states, func(name string) bool { return met[name] == 0 })
		if isNew || r.bot.hasJustJoined || slices.Contains(due, tick) {
			r.reopen(1 + dice.Int64N(longestTrial))
			met["all"]++
			for _, name := range states {
				met[name]++
			}
		}
		r.step()
	}
}

func (r *unbrokenRide) richStates() (names []string) {
	for name, holds := range richStates {
		if holds(r.game) {
			names = append(names, name)
		}
	}
	return names
}

func (r *unbrokenRide) reopen(ticks int64) {
	g, misfits, err := sim.Open(r.setup, r.land, playtest.Must(json.Marshal(r.game.Save())))
	if err != nil || len(misfits) > 0 {
		r.t.Fatalf("at tick %d: %v, %q", r.game.Tick(), err, misfits)
	}
	b := branch{game: g, savedAt: r.game.Tick(), until: r.game.Tick() + ticks}
	r.compare(b)
	r.branches = append(r.branches, b)
}

func (r *unbrokenRide) step() {
	frame, hops := r.bot.next()
	advance := func(g *sim.Game) {
		for id, to := range hops {
			g.Player(id).At = to
		}
		g.Step(frame)
	}
	advance(r.game)
	for _, b := range r.branches {
		advance(b.game)
		if b.game.Tick() == b.until || b.game.Check() != r.game.Check() || len(b.game.Events()) != len(r.game.Events()) {
			r.compare(b)
		}
	}
	r.branches = slices.DeleteFunc(r.branches, func(b branch) bool { return b.game.Tick() == b.until })
}

func (r *unbrokenRide) compare(b branch) {
	fail := func(what string, want, got any) {
		r.t.Fatalf("saved at tick %d, %s differs at %d:\nunbroken %v\nreopened %v", b.savedAt, what, b.game.Tick(), want, got)
	}
	want, got := playtest.Must(json.Marshal(r.game.Save())), playtest.Must(json.Marshal(b.game.Save()))
	switch {
	case !bytes.Equal(want, got):
		fail("the save", firstDifference(want, got), firstDifference(got, want))
	case r.game.Hash() != b.game.Hash():
		fail("the hash", r.game.Hash(), b.game.Hash())
	case r.game.Check() != b.game.Check():
		fail("the check", r.game.Check(), b.game.Check())
	case !slices.Equal(r.game.Village().Duties, b.game.Village().Duties):
		fail("the goal list", r.game.Village().Duties, b.game.Village().Duties)
	case b.game.Tick() > b.savedAt && len(r.game.Events()) != len(b.game.Events()):
		fail("what happened", r.game.Events(), b.game.Events())
	}
}

// firstDifference returns the part of a text round the place where it leaves another.
func firstDifference(text, other []byte) string {
	const margin = 200
	i := 0
	for i < min(len(text), len(other)) && text[i] == other[i] {
		i++
	}
	return string(text[max(0, i-margin):min(len(text), i+margin)])
}

func TestASaveIsWholeAfterARiderIsTakenHomeWhileResting(t *testing.T) {
	p := playtest.New(t, playtest.WithRules(`rules: [{if: 'distance("rider") < 60', then: 'add_to("near", 1)'}]`))
	p.Jump(p.World().Land().Places().Pen.Centre())
	for range 3 { // villagers think on every third tick
		follow := sim.Follow{Plan: coach.Plan{Shaped: coach.UsualRide}}
		p.Step(sim.Frame{Inputs: []sim.Input{{Player: p.Owner(), Orders: []sim.Order{follow}}}})
		r := &unbrokenRide{t: t, setup: p.Setup.Sim(), land: playtest.Land(), game: p.Game}
		r.reopen(1)
		playing := sim.Frame{Inputs: []sim.Input{{Player: p.Owner(), Doing: sim.Playing}}}
		p.Step(playing)
		r.branches[0].game.Step(playing)
		r.compare(r.branches[0])
		p.Me().At = p.World().Land().Places().Pen.Centre()
		p.Step(playing)
	}
}

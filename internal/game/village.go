package game

import (
	"cmp"
	"slices"
	"sync"

	"pedalvale/geom"
	"pedalvale/villagers"
	"pedalvale/world"
)

// village is the world and its people. Between handOut and collect the workers
// read both, and so nothing may change them.
type village struct {
	seed       uint64
	tick       int64
	world      *world.World
	people     []villagers.Villager // by rising ID
	lastPerson int
	delivered  world.Goods
	routes     routes

	// exporting empties each store as it fills, so that work never stops.
	exporting bool
	// settled sets the population formula aside.
	settled bool

	scene   villagers.Scene
	next    []villagers.Villager
	intents [][]villagers.Intent // for each worker
	working sync.WaitGroup
}

func newVillage(setup Setup, seed uint64, w *world.World) *village {
	pace, workers := setup.Settings.Villagers, max(1, setup.Workers)
	return &village{
		seed: seed, world: w, delivered: world.Goods{}, routes: newRoutes(workers),
		intents: make([][]villagers.Intent, workers),
		scene: villagers.Scene{World: w, Rules: setup.Rules, Seed: seed, Pace: villagers.Pace{
			TicksPerSecond: TicksPerSecond, RulesPerSecond: pace.RulesPerSecond, Walk: pace.Walk, ChopTime: pace.ChopTime.Seconds(),
		}},
	}
}

// fewestToShare is the least number of villagers that is worth waking a worker for.
const fewestToShare = 32

// handOut starts the villagers' next step in the background.
func (v *village) handOut() {
	v.scene.Tick, v.scene.People = v.tick, v.people
	v.next = slices.Grow(v.next[:0], len(v.people))[:len(v.people)]
	v.scene.Prepare()
	share := max(fewestToShare, (len(v.people)+len(v.intents)-1)/len(v.intents))
	for i := range v.intents {
		v.intents[i] = v.intents[i][:0]
		if first := i * share; first < len(v.people) {
			v.working.Go(func() { v.intents[i] = v.scene.Step(first, min(first+share, len(v.people)), v.next, v.intents[i]) })
		}
	}
}

// collect waits for the step, grants its intents in ID order, and delivers the routes that are due.
func (v *village) collect(happened func(EventKind, geom.Vec2)) {
	v.working.Wait()
	v.people, v.next = v.next, v.people
	for _, intents := range v.intents {
		for _, intent := range intents {
			v.grant(intent, happened)
		}
	}
	v.routes.deliver(v.tick, func(r *pendingRoute) {
		if person := v.person(r.Villager); person != nil {
			person.Follow(r.Ticket, r.Route)
		}
	})
}

func (v *village) grant(intent villagers.Intent, happened func(EventKind, geom.Vec2)) {
	switch person := &v.people[intent.Who]; intent.Kind {
	case villagers.AskRoute:
		v.routes.ask(v.tick, v.world.Grid(), person.ID, intent)
	case villagers.TakeLog:
		if person.Carrying == "" && v.world.Chop(intent.Target) {
			person.Carrying = world.Wood
			happened(Chopped, v.world.Land().Trees()[intent.Target].At)
		}
	case villagers.Drop:
		good := person.Carrying
		if !v.world.Put(intent.Target, good) {
			return
		}
		person.Carrying = ""
		v.delivered[good]++
		store := v.world.Structure(intent.Target)
		happened(Delivered, store.At)
		if v.exporting {
			v.world.EmptyIfFull(store.ID, good)
		}
	}
}

// advance runs the world's clock for a tick, and returns the structures that it finished.
func (v *village) advance() []world.Structure {
	v.tick++
	return v.world.Advance(TimeAt(v.tick) - TimeAt(v.tick-1))
}

func (v *village) person(id int) *villagers.Villager {
	i, found := slices.BinarySearchFunc(v.people, id, func(p villagers.Villager, id int) int { return cmp.Compare(p.ID, id) })
	if !found {
		return nil
	}
	return &v.people[i]
}

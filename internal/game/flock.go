package game

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"pedalvale/rules"
	"pedalvale/villagers"
)

// flock is all who follow one rule file: the villagers, or the goats. Their step runs in the background, unless they are few.
type flock struct {
	people []villagers.Villager // by rising ID
	routes routes

	scene    villagers.Scene
	stepping bool
	next     []villagers.Villager
	intents  [][]villagers.Intent // for each batch
	taken    atomic.Int64         // batches
	workers  int
	worker   func() // stepBatches, bound once so that starting it allocates nothing
	working  sync.WaitGroup

	// watched is the ID to watch from the next step on, and thought what their rules last did.
	watched int
	thought []rules.Verdict
	// observer is nil unless the game is being measured.
	observer Observer
}

func newFlock(scene villagers.Scene, workers int, w *wayfinder) *flock {
	f := &flock{scene: scene, routes: routes{wayfinder: w}, workers: workers}
	f.worker = f.stepBatches
	return f
}

// batch is how many villagers a worker takes at a time. Fewer are not worth waking one for.
const batch = 128

func (f *flock) handOut() {
	f.scene.People, f.scene.Watched, f.scene.Thought, f.stepping = f.people, f.watched, nil, true
	if f.observer != nil {
		f.scene.Fired = f.scene.Fired[:0]
		for range f.people {
			f.scene.Fired = append(f.scene.Fired, NotRun)
		}
	}
	batches := (len(f.people) + batch - 1) / batch
	f.next, f.intents = slices.Grow(f.next[:0], len(f.people))[:len(f.people)], slices.Grow(f.intents[:0], batches)[:batches]
	f.scene.Prepare()
	f.taken.Store(0)
	for range min(f.workers, batches) {
		if f.working.Add(1); len(f.people) < batch {
			f.worker()
		} else {
			go f.worker()
		}
	}
}

// stepBatches takes batches until none is left, so a worker that loses its core holds up little.
func (f *flock) stepBatches() {
	defer f.working.Done()
	for i := int(f.taken.Add(1)) - 1; i < len(f.intents); i = int(f.taken.Add(1)) - 1 {
		f.intents[i] = f.scene.Step(i*batch, min((i+1)*batch, len(f.people)), f.next, f.intents[i][:0])
	}
}

// drop waits for the step in flight, and throws it away.
func (f *flock) drop() {
	f.working.Wait()
	f.stepping = false
}

// collect waits for the step, grants its intents in ID order, and delivers the
// routes that are due. It calls granted for each intent that came to something.
func (f *flock) collect(granted func(*villagers.Villager, villagers.Intent, villagers.Outcome)) {
	if !f.stepping {
		return
	}
	f.drop()
	f.people, f.next = f.next, f.people
	if f.observer != nil {
		f.observer(f.people, f.scene.Fired)
	}
	if f.scene.Thought != nil && f.scene.Watched == f.watched {
		f.thought = f.scene.Thought
	}
	w := f.scene.World
	for _, intents := range f.intents {
		for _, intent := range intents {
			person := &f.people[intent.Who]
			if intent.Kind == villagers.AskRoute {
				f.routes.ask(f.scene.Tick, person.ID, intent)
			} else if outcome := person.Grant(intent, w, f.scene.Pace); outcome.Done {
				granted(person, intent, outcome)
			}
		}
	}
	f.routes.deliver(f.scene.Tick, func(r *pendingRoute) {
		if person := f.person(r.Villager); person != nil {
			person.TakeRoute(r.Ticket, r.Route)
		}
	})
}

func (f *flock) person(id int) *villagers.Villager {
	i, found := slices.BinarySearchFunc(f.people, id, func(p villagers.Villager, id int) int { return cmp.Compare(p.ID, id) })
	if !found {
		return nil
	}
	return &f.people[i]
}

// follow changes the rules. Each keeps the symbols whose names the new rules have too.
func (f *flock) follow(set *villagers.Rules) {
	for i := range f.people {
		p := &f.people[i]
		p.Symbols = set.SymbolsNamed(f.scene.Rules.NamesOf(p.Symbols))
	}
	f.scene.Rules, f.thought = set, nil
}

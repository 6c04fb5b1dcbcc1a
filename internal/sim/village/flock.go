package village

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"pedalvale/rules"
	"pedalvale/villagers"
)

// Flock is all who follow one rule file: the villagers, or the goats. Their step runs in the background, unless they are few.
type Flock struct {
	People []villagers.Villager // by rising ID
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

func newFlock(scene villagers.Scene, workers int, w *wayfinder) *Flock {
	f := &Flock{scene: scene, routes: routes{wayfinder: w}, workers: workers}
	f.worker = f.stepBatches
	return f
}

// batch is how many villagers a worker takes at a time. Fewer than fewestForWorkers are stepped sooner than a worker could be woken.
const batch, fewestForWorkers = 128, 400

func (f *Flock) handOut() {
	f.scene.People = f.People
	f.scene.Watched = f.watched
	f.scene.Thought = nil
	f.stepping = true
	if f.observer != nil {
		f.scene.Fired = f.scene.Fired[:0]
		for range f.People {
			f.scene.Fired = append(f.scene.Fired, NotRun)
		}
	}
	batches := (len(f.People) + batch - 1) / batch
	f.next = slices.Grow(f.next[:0], len(f.People))[:len(f.People)]
	f.intents = slices.Grow(f.intents[:0], batches)[:batches]
	f.scene.Prepare()
	f.taken.Store(0)
	for range min(f.workers, batches) {
		f.working.Add(1)
		if len(f.People) < fewestForWorkers {
			f.worker()
		} else {
			go f.worker()
		}
	}
}

// stepBatches takes batches until none is left, so a worker that loses its core holds up little.
func (f *Flock) stepBatches() {
	defer f.working.Done()
	f.scene.FetchCrowd()
	for i := int(f.taken.Add(1)) - 1; i < len(f.intents); i = int(f.taken.Add(1)) - 1 {
		f.intents[i] = f.scene.Step(i*batch, min((i+1)*batch, len(f.People)), f.next, f.intents[i][:0])
	}
}

// drop waits for the step in flight, and throws it away.
func (f *Flock) drop() {
	f.working.Wait()
	f.stepping = false
}

// collect waits for the step, grants its intents in ID order, and delivers the
// routes that are due. It calls granted for each intent that came to something.
func (f *Flock) collect(granted func(*villagers.Villager, villagers.Intent, villagers.Outcome)) {
	if !f.stepping {
		return
	}
	f.drop()
	f.People, f.next = f.next, f.People
	if f.observer != nil {
		f.observer(f.People, f.scene.Fired)
	}
	if f.scene.Thought != nil && f.scene.Watched == f.watched {
		f.thought = f.scene.Thought
	}
	w := f.scene.World
	for _, intents := range f.intents {
		for _, intent := range intents {
			person := &f.People[intent.Who]
			if intent.Kind == villagers.AskRoute {
				f.routes.ask(f.scene.Tick, person, intent)
			} else if outcome := person.Grant(intent, w, f.scene.Pace); outcome.Done {
				granted(person, intent, outcome)
			}
		}
	}
	f.routes.deliver(f.scene.Tick, func(r *pendingRoute) {
		if person := f.Person(r.Villager); person != nil {
			person.TakeRoute(r.Ticket, r.Route)
		}
	})
}

// Person returns the one with an ID, or nil.
func (f *Flock) Person(id int) *villagers.Villager {
	i, found := slices.BinarySearchFunc(f.People, id, func(p villagers.Villager, id int) int { return cmp.Compare(p.ID, id) })
	if !found {
		return nil
	}
	return &f.People[i]
}

// Follow changes the rules. Each keeps the symbols whose names the new rules have too.
func (f *Flock) Follow(set *villagers.Rules) {
	for i := range f.People {
		p := &f.People[i]
		p.Symbols = set.SymbolsNamed(f.scene.Rules.NamesOf(p.Symbols))
	}
	f.scene.Rules = set
	f.thought = nil
}

package village

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"pedalvale/rules"
	"pedalvale/villagers"
)

// Flock is all who follow one rule file: the villagers, or the goats. Several goroutines share their step, unless they are few.
type Flock struct {
	People []villagers.Villager // by rising ID
	routes routes

	scene   villagers.Scene
	intents [][]villagers.Intent // for each batch
	taken   atomic.Int64         // batches
	workers int
	helper  func() // help, bound once so that starting it allocates nothing
	helping sync.WaitGroup

	// thought is what the rules of the watched member last did.
	thought []rules.Verdict
	// observer is nil unless the game is being measured.
	observer Observer
}

func newFlock(scene villagers.Scene, workers int, w *wayfinder) *Flock {
	f := &Flock{scene: scene, routes: routes{wayfinder: w}, workers: workers}
	f.helper = f.help
	return f
}

// batch is how many villagers a worker takes at a time. Fewer than fewestForWorkers are stepped sooner than a worker could be woken.
const batch, fewestForWorkers = 128, 400

// step changes only the flock's members, and leaves their intents for grant.
func (f *Flock) step() {
	f.scene.People = f.People
	f.scene.Thought = nil
	if f.observer != nil {
		f.scene.Fired = f.scene.Fired[:0]
		for range f.People {
			f.scene.Fired = append(f.scene.Fired, NotRun)
		}
	}
	batches := (len(f.People) + batch - 1) / batch
	f.intents = slices.Grow(f.intents[:0], batches)[:batches]
	f.scene.Prepare()
	f.taken.Store(0)
	if len(f.People) >= fewestForWorkers {
		for range min(f.workers, batches) - 1 {
			f.helping.Add(1)
			go f.helper()
		}
	}
	f.stepBatches()
	f.helping.Wait()
	if f.observer != nil {
		f.observer(f.People, f.scene.Fired)
	}
	if f.scene.Thought != nil {
		f.thought = f.scene.Thought
	}
}

func (f *Flock) help() {
	defer f.helping.Done()
	f.stepBatches()
}

// stepBatches takes batches until none is left, so a worker that loses its core holds up little.
func (f *Flock) stepBatches() {
	for i := int(f.taken.Add(1)) - 1; i < len(f.intents); i = int(f.taken.Add(1)) - 1 {
		f.intents[i] = f.scene.Step(i*batch, min((i+1)*batch, len(f.People)), f.People, f.intents[i][:0])
	}
}

// grant answers the last step's intents in ID order, and delivers the
// routes that are due. It calls granted for each intent that came to something.
func (f *Flock) grant(granted func(*villagers.Villager, villagers.Intent, villagers.Outcome)) {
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

package faultsim

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

var (
	runs      = flag.Uint64("runs", 4000, "how many seeded rides to simulate")
	firstSeed = flag.Uint64("seed", 0, "the first one's seed")
)

func TestNoFaultsLeaveLoadOn(t *testing.T) {
	const mostFailures = 10
	var next, metLoad, failures atomic.Uint64
	t.Run("workers", func(t *testing.T) {
		for worker := range runtime.GOMAXPROCS(0) {
			t.Run(fmt.Sprint(worker), func(t *testing.T) {
				t.Parallel()
				for n := next.Add(1); n <= *runs && failures.Load() < mostFailures; n = next.Add(1) {
					r, err := simulate(t, *firstSeed+n-1, models)
					if err != nil {
						failures.Add(1)
						t.Errorf("%v\n%v", err, r.plan)
					}
					if r.metLoad {
						metLoad.Add(1)
					}
				}
			})
		}
	})
	t.Logf("%d runs, %d failures; in %d the first fault met a bike under load", *runs, failures.Load(), metLoad.Load())
	if !t.Failed() && *runs >= 100 && metLoad.Load() < *runs*3/4 {
		t.Error("too few runs had any load to leave on")
	}
}

// failedOnce has the seeds that long runs have found. A change to planOf gives them other plans.
var failedOnce = []uint64{
	// Noise turned a Daum's minimum into a load, and the guardian was given the all-clear or had not been told of the bike.
	635731, 679702,
	// A new game left a serial port free only while the old guardian was resting between tries.
	592060,
	// A bike fell silent as its level dropped, and its last reading was taken for a sign of other units.
	595567,
	// A new game kept a silent Bluetooth bike from the guardian that knew its minimum.
	188395, 230405,
	// Each link to a silent bike ended in another's disconnection, while the minimum waited for an answer about control.
	145799, 260689, 279268, 294508,
	// A new game ended before the bike had given it control, and left the load of an earlier one.
	177005,
	// A stopped game with no guardian holds the bike, which no other process can know to be loaded.
	173150, 241558, 253413,
	// A game dies in the very instant in which it opens the port, or replaces its guardian. These failed only now and then.
	499160, 529901, 691213,
}

// failedOnceAmongAll are like failedOnce, and were found with every model.
var failedOnceAmongAll = []uint64{
	// A game and its guardian died after the change to levels. Only a new game that remembers the change can drop that load.
	129590,
	// The first count of the crank after a silence gave a cadence that had been true during it.
	642921, 653835, 685115, 696845, 721410, 774909, 845748,
}

func TestSeedsThatOnceFailed(t *testing.T) {
	repeat := func(seeds []uint64, models []model) {
		for _, seed := range seeds {
			if r, err := simulate(t, seed, models); err != nil {
				t.Errorf("%v\n%v", err, r.plan)
			}
		}
	}
	repeat(failedOnce, firstModels)
	repeat(failedOnceAmongAll, models)
}

// The seeded plans seldom stop a game that has only just started, since their faults follow closely on each other.
func TestANewGameThatIsStoppedAtAnyMomentLeavesNoLoadOn(t *testing.T) {
	const rides = 340
	for seed := range uint64(rides) {
		chance := rand.New(rand.NewPCG(seed, 1))
		p := planOf(seed, models, chance)
		away := 10*time.Second + p.model.lag.Start + p.model.slowToLoad
		back := away + 4*time.Second + tick*time.Duration(chance.IntN(100))
		stopped := back + tick*time.Duration(chance.IntN(15))
		p.faults = []fault{
			{kind: outOfReach, from: away, until: back},
			{kind: death, from: away + time.Second, until: away + 3*time.Second},
			{kind: silence, from: away + 2*time.Second, until: stopped + oneOf(chance, tick, 15*time.Second)},
			{kind: stoppage, from: stopped, until: stopped + 20*time.Second},
		}
		synctest.Test(t, func(t *testing.T) {
			if err := new(run).follow(p, chance); err != nil {
				t.Errorf("%v\n%v", err, p)
			}
		})
	}
}

func simulate(t *testing.T, seed uint64, models []model) (r *run, err error) {
	r = &run{}
	synctest.Test(t, func(*testing.T) { err = r.ride(seed, models) })
	return r, err
}

// run is one seeded ride.
type run struct {
	plan    plan
	bike    emulatedBike
	watcher watcher
	now     time.Duration
	faults  conditions
	// games has every one that was started. The last is the rider's.
	games   []*game
	metLoad bool
}

func (r *run) game() *game { return r.games[len(r.games)-1] }

func (r *run) ride(seed uint64, models []model) error {
	chance := rand.New(rand.NewPCG(seed, 0))
	return r.follow(planOf(seed, models, chance), chance)
}

func (r *run) follow(p plan, chance *rand.Rand) error {
	r.plan = p
	r.bike = r.plan.model.build(chance)
	r.bike.show(nil)
	r.games = []*game{startGame(r.plan, r.bike)}
	r.watcher = watcher{plan: r.plan, firstGame: r.game(), since: map[string]time.Duration{}}
	defer r.tidy()

	for r.now <= r.plan.lastFaultEnds() {
		if err := r.step(); err != nil {
			return err
		}
	}
	// This is what shows that a guardian gives way.
	if err := r.await("the game does not get the bike back", 25*time.Second, func() bool { return r.game().reported.Live }); err != nil {
		return err
	}
	r.game().leave()
	err := r.await("the game's end leaves a load on", within, func() bool { return r.game().killed.Load() && r.bike.load() == 0 })
	return errors.Join(err, r.watcher.checkCommands(r.bike.heaviestSent()))
}

func (r *run) await(orElse string, limit time.Duration, done func() bool) error {
	for end := r.now + limit; r.now < end; {
		if err := r.step(); err != nil || done() {
			return err
		}
	}
	return fmt.Errorf("at %v, %s: %s", r.now, orElse, r.game().reported.Problem)
}

func (r *run) step() error {
	if r.now == r.plan.faults[0].from {
		r.metLoad = r.bike.load() > 0
	}
	for _, f := range r.plan.faults {
		if r.now == f.from || r.now == f.until {
			r.change(f, r.now == f.from)
		}
	}
	if g := r.game(); g.runs() && !g.quit && !r.faults.has(stall) {
		g.step(r.faults.has(pause))
	}
	err := r.watcher.check(r.now, r.faults, r.game(), r.bike.load())
	time.Sleep(tick)
	r.now += tick
	return err
}

func (r *run) change(f fault, on bool) {
	r.faults = slices.DeleteFunc(r.faults, func(each fault) bool { return each == f })
	if on {
		r.faults = append(r.faults, f)
	}
	r.bike.show(r.faults)
	r.bike.suffer(f, on)
	switch {
	case f.kind == death && on:
		r.game().kill()
	case f.kind == quitting && on:
		r.game().leave()
	case endsGame(f.kind):
		r.games = append(r.games, startGame(r.plan, r.bike))
		r.game().setStopped(r.faults.has(stoppage))
	case f.kind == stoppage:
		for _, g := range r.games {
			g.setStopped(on)
		}
	case f.kind == guardiansDeath && on:
		r.game().killGuardian()
	}
}

// tidy ends every goroutine, as simulated time requires.
func (r *run) tidy() {
	for _, g := range r.games {
		g.kill()
		g.killGuardian()
	}
	r.bike.close()
	time.Sleep(time.Minute)
}

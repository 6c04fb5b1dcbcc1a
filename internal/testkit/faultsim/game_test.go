package faultsim

import (
	"sync"
	"sync/atomic"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/device/guardian"
	"pedalvale/internal/sim/coach"
)

// tick is longer than the game's, which makes a run cheaper and its load no quicker to fall.
const tick = 200 * time.Millisecond

var defaults = config.Defaults()

// game is the part of the game's process that sets the load, joined up as the game joins it, with no village.
type game struct {
	process
	plan     plan
	settings config.Settings
	guardian *guardian.Guardian
	bike     hw.Bike

	now      time.Duration
	judge    hw.Judge
	cutout   hw.Cutout
	coach    coach.Coach
	governor hw.Governor
	quit     bool
	closing  atomic.Bool

	// What the last tick heard, believed and asked for.
	reported, believed hw.Status
	load               hw.Load

	mu        sync.Mutex
	guardians []*guardianProcess
}

func startGame(p plan, bike emulatedBike) *game {
	g := &game{plan: p, settings: defaults, coach: coach.New(p.coach, int64(time.Second/tick))}
	g.settings.Rider = p.rider
	g.guardian = &guardian.Guardian{Notice: func(string, ...any) {}, Start: func() (guardian.Process, error) {
		g.mu.Lock()
		defer g.mu.Unlock()
		if !g.runs() {
			return nil, errNotRunning
		}
		started := startGuardian(&g.process, bike)
		g.guardians = append(g.guardians, started)
		return started, nil
	}}
	g.bike = must(bike.open(&g.process, g.guardian))
	g.holds(func() {
		g.guardian.Close()
		go g.closeBike() // only to end its goroutines, which can no longer reach the bike
	})
	return g
}

// step has an impatient rider, who tries every few seconds to take up a load that has been cut.
func (g *game) step(paused bool) {
	g.now += tick
	g.reported = g.bike.Status()
	g.believed = g.judge.Believe(g.now, g.reported, g.load)
	reading := g.believed.Reading
	pressed := g.cutout.Cut() != hw.NotCut && g.now%(3*time.Second) == 0
	g.cutout.Step(g.now, hw.PulseLimit{Most: g.plan.rider.PulseLimit, NeedsPulse: true}, reading.Pulse, pressed)

	demand := hw.Demand{Release: true}
	if g.believed.Live && !paused {
		demand = g.play(reading)
	}
	g.governor.Limits = g.coach.Limits(&g.settings)
	g.load = g.governor.Step(g.now, g.cutout.Allow(demand), g.reported)
	g.bike.SetLoad(g.load)
}

func (g *game) play(reading hw.Reading) hw.Demand {
	g.coach.Step(coach.Moment{Rider: g.plan.rider, Reading: reading, Pedalling: reading.Cadence.Value > 0, Eased: g.cutout.Cut() != hw.NotCut})
	if g.coach.PulseLost {
		g.cutout.LoseZone(g.now)
	}
	if g.coach.Sets {
		return g.coach.Demand(reading)
	}
	return g.plan.demand
}

// leave ends the game in good order, which may take seconds.
func (g *game) leave() {
	g.quit = true
	g.does(func() {
		go func() {
			g.closeBike()
			g.does(g.kill)
		}()
	})
}

// closeBike never waits for an earlier call, since simulated time stands still while a goroutine waits for a lock.
func (g *game) closeBike() {
	if !g.closing.Swap(true) {
		_ = g.bike.Close() // a failure is the guardian's to make good
	}
}

// isGuarded reports whether a guardian of this game's is running, and has been told of the bike.
// A game that dies in the instant of replacing its guardian leaves one that knows of nothing.
func (g *game) isGuarded() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	latest := g.guardians[len(g.guardians)-1]
	return latest.runs() && latest.told.Load()
}

func (g *game) killGuardian() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.guardians[len(g.guardians)-1].kill()
}

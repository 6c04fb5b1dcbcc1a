package faultsim

import (
	"fmt"
	"slices"
	"time"

	"pedalvale/hw"
)

// within is how soon a bike that can hear must be at its minimum.
const within = 8 * time.Second

// watcher knows what is really happening, and so what the load ought to be. It has its own figures, and none of the game's.
type watcher struct {
	plan plan
	// since has the time at which each thing that is true last became so.
	since map[string]time.Duration
	now   time.Duration

	lastAsked hw.Load
	firstGame *game
	lastGame  *game
	// mustRecover lasts from a pulse at the limit until one that is 10 under it has been reported.
	mustRecover bool
	// seesFreeze means that a frozen status has reached the game, and goes on coming.
	seesFreeze bool
	orphaned   bool
	// standing has the bike's load at each tick.
	standing     []float64
	mayLeapUntil time.Duration
}

// lasted returns for how long something has been true, or -1 if it is not.
func (w *watcher) lasted(what string, isTrue bool) time.Duration {
	if !isTrue {
		delete(w.since, what)
		return -1
	}
	if _, was := w.since[what]; !was {
		w.since[what] = w.now
	}
	return w.now - w.since[what]
}

func (w *watcher) check(now time.Duration, c conditions, g *game, load float64) error {
	w.now = now
	if g != w.lastGame {
		w.lastGame, w.lastAsked, w.mustRecover = g, hw.Load{}, false
	}
	for _, err := range [...]error{w.checkRelease(c, g, load), w.checkReadings(c, g), w.checkRise(c, g, load)} {
		if err != nil {
			return fmt.Errorf("at %v, %w", now, err)
		}
	}
	return nil
}

func (w *watcher) checkRelease(c conditions, g *game, load float64) error {
	limit, holdsPulse := w.plan.rider.PulseLimit, w.plan.coach.Pulse.High > 0
	pulse := g.reported.Reading.Pulse.Value
	if pulse >= 35 && pulse <= 230 {
		w.mustRecover = limit > 0 && (pulse >= limit || w.mustRecover && pulse > limit-10)
	}
	w.seesFreeze = c.has(freeze) && !c.has(silence, outOfReach, powerCut, death, quitting, stoppage) && (w.seesFreeze || g.reported.Live)
	// Nothing can be asked while the game and its guardian are both down. If both have died, no one knows of the load until the bike answers.
	w.orphaned = g.killed.Load() && w.plan.has(guardiansDeath) && !g.isGuarded() || w.orphaned && !g.reported.Live
	someoneActs := (g.runs() || g.isGuarded()) && !w.orphaned && !w.isLockedAway(g)
	canHear := w.lasted("the bike can be told", someoneActs && !c.has(noise, outOfReach, powerCut) && !w.isInterrupted())
	readsTrue := w.lasted("the readings are true", !c.has(freeze, noise))

	for _, cause := range [...]struct {
		what   string
		isTrue bool
		// grace is how long the cause is allowed to last, or takes to show.
		grace time.Duration
	}{
		{"the game is not playing", c.has(death, quitting, stoppage, stall, pause) || g.quit, 0},
		{"the bike is silent", c.has(silence), 0},
		{"the console is frozen", w.seesFreeze, 0},
		{"the cadence is wild", c.cadence() == 255 && readsTrue >= 0, w.plan.model.lag.Start},
		{"the legs are still", c.cadence() == 0 && readsTrue >= 0 && g.reported.Drive == hw.ByWatts, w.plan.model.lag.Stop},
		{"the pulse is too high", limit > 0 && c.pulse() == 155 && readsTrue >= 0, 0},
		{"a high pulse has not been seen to fall", w.mustRecover, 0},
		{"the limit has no pulse", limit > 0 && c.has(wrongPulse) && readsTrue >= 0, 15 * time.Second},
		{"the zone has no pulse", holdsPulse && c.has(wrongPulse) && readsTrue >= 0, 5 * time.Second},
	} {
		lasted := w.lasted(cause.what, cause.isTrue)
		if load > 0 && min(lasted-cause.grace, canHear) >= within {
			return fmt.Errorf("the bike stands %g W over its minimum, although for %v %s", load, lasted, cause.what)
		}
	}
	return nil
}

// isLockedAway is true while the game that loaded the bike is stopped and has lost its guardian, and its successor g is
// stopped too. All that runs is g's guardian, whose game never got the bike's lock. It cannot tell that load from a ride.
func (w *watcher) isLockedAway(g *game) bool {
	first := w.firstGame
	return g != first && g.stopped.Load() && first.stopped.Load() && !first.killed.Load() && !first.isGuarded()
}

// isInterrupted is true at a moment when whoever is lowering the bike has to begin again.
func (w *watcher) isInterrupted() bool {
	return slices.ContainsFunc(w.plan.faults, func(f fault) bool {
		return f.from == w.now && (f.kind == lostControl || f.kind == stoppage || endsGame(f.kind)) ||
			f.until == w.now && f.kind == stoppage
	})
}

func (w *watcher) checkReadings(c conditions, g *game) error {
	const reachesGame = 2500 * time.Millisecond
	rose := g.load.Watts > max(w.lastAsked.Watts, 25) || g.load.Level > max(w.lastAsked.Level, 1)
	w.lastAsked = g.load
	reliesOnPulse := w.plan.rider.PulseLimit > 0 || w.plan.coach.Pulse.High > 0
	isHeard := !g.quit && !c.has(noise, silence, freeze, powerCut, outOfReach, lostControl, wildCadence, death, stoppage, stall)
	noPulse := w.lasted("the bike has reported no true pulse", isHeard && c.has(wrongPulse)) > reachesGame

	switch believed := g.believed.Reading; {
	case noPulse && believed.Pulse.Known:
		return fmt.Errorf("a pulse of %g is believed, while the strap reports %g", believed.Pulse.Value, c.pulse())
	case noPulse && reliesOnPulse && rose:
		return fmt.Errorf("the load rises to %+v with no pulse", g.load)
	case believed.Power.Value >= 2000:
		return fmt.Errorf("%g W is believed", believed.Power.Value)
	}
	return nil
}

// checkRise allows 10 W a second, and one step more. Noise can turn any command into any other, even one that is sent later.
// A sprint may leap, on a prompt bike that takes watts, under a rider whom the game has seen riding for the last few seconds.
func (w *watcher) checkRise(c conditions, g *game, load float64) error {
	const span, stride, reachesBike = 2 * time.Second, 4500 * time.Millisecond, 2 * time.Second
	isRiding := g.believed.Live && g.believed.Reading.Cadence.Value >= 40 && !g.believed.Stalled && g.cutout.Cut() == hw.NotCut && !c.has(pause)
	if w.lasted("the rider is riding", isRiding) >= stride && w.plan.coach.Sharp && g.reported.Drive == hw.ByWatts && w.plan.model.lag.Stop <= span {
		w.mayLeapUntil = w.now + reachesBike + span
	}
	w.standing = append(w.standing, load)
	ticks := int(span / tick)
	if w.plan.has(noise) || len(w.standing) <= ticks || w.now < w.mayLeapUntil {
		return nil
	}
	if before := w.standing[len(w.standing)-1-ticks]; load-before > 10*span.Seconds()+10 {
		return fmt.Errorf("the load has leapt by %g W in %v", load-before, span)
	}
	return nil
}

func (w *watcher) checkCommands(heaviest hw.Load) error {
	if heaviest.Watts > w.plan.rider.Ceiling || heaviest.Level > w.plan.rider.TopLevel {
		return fmt.Errorf("%+v was sent, past the ceiling or the top level of %d", heaviest, w.plan.rider.TopLevel)
	}
	return nil
}

// Package rumble says how a pad should shake for a snapshot.
package rumble

import (
	"math"
	"sync/atomic"
	"time"

	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

// Motors is the speed of a pad's heavy and light motors, from 0 to 1.
type Motors struct{ Low, High float64 }

// Shaker scales the rumble by a strength. Its methods are for any goroutine.
type Shaker struct{ strength atomic.Uint64 }

// SetStrength takes a share from 0, for no rumble, to 1.
func (s *Shaker) SetStrength(strength float64) {
	s.strength.Store(math.Float64bits(geom.Clamp(strength, 0, 1)))
}

// Feel returns the rumble for a snapshot that came some time ago. It is still in menus, with no snapshot, and once the game has stalled.
func (s *Shaker) Feel(now *play.View, age time.Duration) Motors { return s.feel(now, age, ground) }

// FeelJolts is Feel with no shaking from the ground, so that the motors run only for moments.
func (s *Shaker) FeelJolts(now *play.View, age time.Duration) Motors {
	return s.feel(now, age, func(*sim.Rider) Motors { return Motors{} })
}

func (s *Shaker) feel(now *play.View, age time.Duration, underWheels func(*sim.Rider) Motors) Motors {
	const stalled = 500 * time.Millisecond
	if now == nil || age > stalled || len(now.Menu.Items) > 0 || now.Host.Bare {
		return Motors{}
	}
	var m Motors
	switch now.State {
	case play.Standard, play.Action:
		m = underWheels(now.Me())
	case play.InsertBuilding:
	default:
		return Motors{}
	}
	for _, e := range now.Events {
		jolt := joltOf(e.Kind, gametime.At(now.Tick-e.Tick).Seconds())
		m = Motors{max(m.Low, jolt.Low), max(m.High, jolt.High)}
	}
	strength := math.Float64frombits(s.strength.Load())
	return Motors{strength * m.Low, strength * m.High}
}

// ground leaves a meadow smooth, since a pad that always hums says nothing. Each metre of rough ground has its own size of stone.
func ground(r *sim.Rider) Motors {
	const smooth, fullSpeed = 0.2, 8
	shake := geom.Clamp((r.Rough-smooth)/(1-smooth), 0, 1) * geom.Smoothstep(0.3, fullSpeed, r.Speed)
	stone := geom.Chance(0, int(r.At.X), int(r.At.Z))
	return Motors{shake * (0.15 + 0.3*stone), shake * 0.25}
}

// joltOf is one knock for a bump, and two light taps for a finished building.
func joltOf(kind sim.EventKind, seconds float64) Motors {
	const knock, tap = 0.3, 0.15
	switch {
	case kind == sim.Bumped && seconds < knock:
		left := 1 - seconds/knock
		return Motors{left, 0.6 * left}
	case kind == sim.Finished && (seconds < tap || seconds >= 2*tap && seconds < 3*tap):
		return Motors{0.2, 0.6}
	}
	return Motors{}
}

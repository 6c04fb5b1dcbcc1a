package hw

import (
	"math"
	"time"
)

// Limits protect one rider.
type Limits struct {
	Floor, Ceiling Watts
	// TorqueNm caps the force on the pedals, since fixed watts get heavier as the legs slow.
	TorqueNm float64
	// Rise is the most that the load may grow in a second.
	Rise Watts
	// TopLevel is the highest level of a [ByLevel] bike, or 0 for what [Limits.HighestLevel] gives.
	TopLevel int
}

// Gentle returns the limits for a rider who has no button to drop the load. The watts stay
// under ceiling, and fall with any cadence under 60 rpm, so that slowing down is a way out.
func (l Limits) Gentle(ceiling Watts) Limits {
	l.Ceiling = min(l.Ceiling, ceiling)
	l.TorqueNm = min(l.TorqueNm, float64(l.Ceiling/powerAt(1, cruising)))
	return l
}

// HighestLevel returns the highest level that a bike may be set to. Unless the rider
// has set one, a bike that measures no power keeps to its lowest quarter.
func (l Limits) HighestLevel(bike Status) int {
	top := bike.Levels
	switch {
	case l.TopLevel > 0:
		top = min(top, l.TopLevel)
	case !bike.Reading.Power.trusted():
		top = (top + 3) / 4
	}
	return max(1, top)
}

// Demand is the load that the game would like.
type Demand struct {
	Target Watts
	// AtCadence, unless it is 0, makes Target the load at that cadence. On a prompt bike it then follows the legs, as a gear does.
	AtCadence RPM
	// Sharp lets a prompt bike take Target at once, under a rider who is already riding at the load that was asked before.
	Sharp bool
	// Release asks for the bike's minimum at once.
	Release bool
	// NoRise keeps the load from growing, as it must not while a pulse that it depends on is missing.
	NoRise bool
}

// Wanted is the load before any limit.
func (d Demand) Wanted(bike Status) Watts {
	const mostGain = 1.5 // so that a wrong cadence cannot multiply the load
	if d.AtCadence == 0 || !bike.Lag.IsPrompt() {
		return d.Target
	}
	return Watts(float64(d.Target) * min(float64(bike.Reading.Cadence.Value/d.AtCadence), mostGain))
}

// Hold is a reason that a load stays under its demand.
type Hold uint8

// The holds. A load that is only on its way up is NotHeld.
const (
	NotHeld Hold = iota
	HeldByBike
	HeldByRelease
	HeldByNoCadence
	HeldByTorque
	HeldByCeiling
	HeldByTopLevel
)

// Governor turns demands into loads that are safe to send. It reads no clock,
// so the same calls give the same loads. Set Limits; the rest starts at rest.
type Governor struct {
	Limits Limits

	last    Watts // before rounding to the bike's step, which would swallow a slow rise
	lastAt  time.Duration
	hold    Hold
	stride  stride
	cadence cadenceTrend
	levels  levelKeeper
}

// longestStep keeps a gap between calls from being spent as one large rise.
const longestStep = 250 * time.Millisecond

// Step returns the load to command at time now. The limits apply in this order,
// the earlier winning: the bike's range and step, a release, the torque cap,
// the ceiling, the rate of rise, the floor. With no measured cadence, it releases.
//
// A [ByLevel] bike gets the level that comes nearest to those watts from below.
func (g *Governor) Step(now time.Duration, d Demand, bike Status) Load {
	elapsed := min(max(now-g.lastAt, 0), longestStep)
	g.lastAt = now
	if d.NoRise {
		elapsed = 0
	}

	cadence := bike.Reading.Cadence
	if !bike.Live || !cadence.trusted() {
		g.cadence = cadenceTrend{}
		return g.release(HeldByNoCadence, bike)
	}
	legs := g.cadence.follow(now, cadence.Value, bike.Lag.Stop)
	switch {
	case d.Release || bike.Stalled || math.IsNaN(float64(d.Target)):
		return g.release(HeldByRelease, bike)
	case bike.Drive == ByHand:
		return g.release(HeldByBike, bike)
	}

	wanted := max(bike.Range.nearest(d.Wanted(bike)), g.Limits.Floor)
	byTorque := powerAt(g.Limits.TorqueNm, legs.expected)
	reach := min(wanted, g.Limits.Ceiling, byTorque)
	g.last = min(reach, max(g.last, bike.Range.Min)+Watts(float64(g.Limits.Rise)*elapsed.Seconds()))
	g.stride.follow(elapsed, legs, g.last >= min(reach, bike.Range.Max))
	if d.Sharp && !d.NoRise && g.stride.isFound && bike.TakesSharpSteps() {
		g.last = reach
	}
	switch reach {
	case wanted:
		g.hold = NotHeld
	case g.Limits.Ceiling:
		g.hold = HeldByCeiling
	default:
		g.hold = HeldByTorque
	}
	if bike.Drive == ByLevel {
		return g.level(levelMoment{now: now, aim: g.last, noRise: d.NoRise, legs: legs, bike: bike, limits: g.Limits})
	}
	g.last = min(g.last, bike.Range.Max)
	g.levels = levelKeeper{}
	if nearest := bike.Range.Fit(wanted); nearest < wanted && nearest <= reach {
		g.hold = HeldByBike
	}
	return Load{Watts: bike.Range.Fit(g.last)}
}

// Hold says what keeps the last load from ever reaching its demand.
func (g *Governor) Hold() Hold { return g.hold }

func (g *Governor) release(why Hold, bike Status) Load {
	g.last = bike.Range.Min
	g.hold = why
	g.levels = levelKeeper{}
	g.stride = stride{}
	if bike.Drive == ByLevel {
		return Load{Level: 1}
	}
	return Load{Watts: bike.Range.Min}
}

func (g *Governor) level(m levelMoment) Load {
	level := g.levels.step(m)
	if level == g.Limits.HighestLevel(m.bike) && g.hold == NotHeld {
		g.hold = HeldByTopLevel
	}
	return Load{Watts: Watts(math.Floor(float64(g.last))), Level: level}
}

// MostAt returns the heaviest load that the limits allow at a cadence.
func (l Limits) MostAt(cadence RPM) Watts { return min(l.Ceiling, powerAt(l.TorqueNm, cadence)) }

// powerAt is the power that a torque takes at a cadence.
func powerAt(torqueNm float64, cadence RPM) Watts {
	return Watts(torqueNm * float64(cadence) * (2 * math.Pi / 60))
}

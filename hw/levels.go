package hw

import (
	"math"
	"time"
)

// levelKeeper picks a resistance level for a bike that takes no watts. It rises
// a step at a time, and falls as far as it must.
type levelKeeper struct {
	level      int
	rose, shed time.Duration
	history    recent[levelSample]
	barred     bar
}

type levelSample struct {
	level int
	// power is the measured one at a cruising cadence, or NaN.
	power Watts
}

// bar keeps a level that proved too heavy from being tried again and again.
type bar struct {
	level int
	aim   Watts
	until time.Duration
}

// levelMoment is what one choice of level goes by.
type levelMoment struct {
	now time.Duration
	// aim has passed the limits in watts.
	aim    Watts
	noRise bool
	legs   legs
	bike   Status
	limits Limits
}

const (
	// Under stalled, the level is the lowest. Under labouring it steps down, as it
	// does in a fall of sinkingFall rpm a second that is heading under cruising.
	stalled, labouring, cruising RPM = 20, 40, 60
	sinkingFall                      = 4.0

	levelInterval = time.Second
	// A reading may still show any level of the last levelSpan. Power is judged over powerSpan.
	levelSpan, powerSpan = 4 * time.Second, 2 * time.Second
	barFor               = 30 * time.Second
	// slack is how far over its aim a level may be and stay.
	slack = 1.1
)

func (k *levelKeeper) step(m levelMoment) int {
	if k.level == 0 {
		*k = levelKeeper{level: 1, rose: m.now, shed: m.now - levelInterval}
	}
	k.level = min(k.level, m.limits.HighestLevel(m.bike))
	k.history.note(m.now, levelSample{k.level, m.cruisingPower()}, levelSpan+m.bike.Lag.Stop)

	switch bearable := m.bearable(k.level); {
	case m.legs.expected < stalled:
		k.level = 1
	case bearable < k.level:
		// The reading needs a moment to show each drop, but a rise since the last earns no delay.
		if m.now-k.shed >= levelInterval || k.rose > k.shed {
			k.level = bearable
			k.shed = m.now
			if m.overload() > 1 {
				k.barred = bar{bearable + 1, m.aim, m.now + barFor}
			}
		}
	case m.bike.Reading.Power.trusted():
		k.followPower(m)
	default:
		k.followShare(m)
	}
	return k.level
}

// bearable is level, or a lower one if the watts are past a limit or the legs are sinking.
func (m levelMoment) bearable(level int) int {
	lower := max(1, level-1)
	switch over := m.overload(); {
	case over > 1:
		return max(1, min(lower, int(float64(level)/over)))
	case m.legs.expected < labouring, m.legs.expected < cruising && m.legs.fall >= sinkingFall:
		return lower
	}
	return level
}

// overload is the measured power as a share of the most that the rider may be asked for, or 0.
func (m levelMoment) overload() float64 {
	power := m.bike.Reading.Power
	if !power.trusted() {
		return 0
	}
	return float64(power.Value / max(1, min(m.limits.Ceiling, powerAt(m.limits.TorqueNm, m.legs.read))))
}

// cruisingPower scales a slow rider's power up. Otherwise slowing down would
// lower the watts and so raise the level, which is the trap itself.
func (m levelMoment) cruisingPower() Watts {
	if !m.bike.Reading.Power.trusted() {
		return Watts(math.NaN())
	}
	slowness := max(1, float64(cruising/max(m.legs.read, 1)))
	return m.bike.Reading.Power.Value * Watts(slowness*slowness) // a magnet's drag grows with speed too
}

// followShare is for a bike that measures no power: the top level stands for the ceiling.
func (k *levelKeeper) followShare(m levelMoment) {
	// Otherwise a lower ceiling would reach the same top level, and reach it sooner.
	const leastForTop Watts = 100
	steps := float64(m.limits.HighestLevel(m.bike) - 1)
	wanted := 1 + int(steps*float64(m.aim/max(leastForTop, m.limits.Ceiling)))
	if wanted < k.level {
		k.level = wanted
	} else if wanted > k.level {
		k.rise(m, 0)
	}
}

// followPower moves toward the level whose watts are nearest under the aim. It
// takes the readings at their heaviest to rise and at their lightest to fall.
func (k *levelKeeper) followPower(m levelMoment) {
	least, most, lowest, highest := m.cruisingPower(), m.cruisingPower(), k.level, k.level
	for _, s := range k.history.samples {
		lowest, highest = min(lowest, s.value.level), max(highest, s.value.level)
		if m.now-s.at <= powerSpan {
			least, most = min(least, s.value.power), max(most, s.value.power) // NaN until the readings are whole
		}
	}
	scaled := func(power Watts, from, to int) Watts {
		return Watts(float64(power) * levelTorque(to, m.bike.Levels) / levelTorque(from, m.bike.Levels))
	}
	for k.level > 1 && scaled(least, highest, k.level) > slack*m.aim {
		k.barred = bar{k.level, m.aim, m.now + barFor}
		k.level--
	}
	next := scaled(most, lowest, k.level+1)
	// Some consoles show 10 to 20 W at any level, and would be driven to their top.
	believable := 4*most >= powerAt(levelTorque(k.level, m.bike.Levels), cruising)
	barred := k.level+1 >= k.barred.level && m.now < k.barred.until && m.aim <= slack*k.barred.aim
	if next <= m.aim && believable && !barred {
		k.rise(m, next-scaled(most, lowest, k.level))
	}
}

// rise takes one step, worth about gain, if the time for it has passed and the legs are keeping up.
func (k *levelKeeper) rise(m levelMoment, gain Watts) {
	waited := m.now - max(k.rose, k.shed)
	rested := waited >= levelInterval+m.bike.Lag.Start && gain <= m.limits.Rise*Watts(waited.Seconds())
	steady := m.legs.expected >= labouring && m.legs.fall < sinkingFall && m.overload() <= 1
	if rested && steady && !m.noRise && k.level < m.limits.HighestLevel(m.bike) {
		k.level++
		k.rose = m.now
	}
}

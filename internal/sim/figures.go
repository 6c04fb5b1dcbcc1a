package sim

import (
	"time"

	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
)

// Figures are those of one player's ride so far.
type Figures struct {
	// PedalledTicks are those with the pedals turning, and EffortTicks shares them out.
	PedalledTicks int64
	EffortTicks   [Hard + 1]int64
	// Distance and Climb are in metres, Work in joules, and Calories in kilocalories.
	Distance, Climb, Work, Calories float64
	// Estimated means that some of Work was not measured.
	Estimated bool
	// Energy is what pedalling earned. The rest is what the village gained meanwhile:
	// Goods of all kinds, of which Logs were wood; people; places Found; and Curios.
	Energy                               float64
	Goods, Logs, Arrivals, Found, Curios int
	// Keepsake is the ID of the kind that a visitor has left in a shared village, or empty.
	Keepsake string
	// Unlocked has the IDs of the new blueprints. It only grows.
	Unlocked []string
}

// Pedalling is the time with the pedals turning.
func (f *Figures) Pedalling() time.Duration { return gametime.At(f.PedalledTicks) }

// TimeAt is the part of that which was spent at an effort.
func (f *Figures) TimeAt(e Effort) time.Duration { return gametime.At(f.EffortTicks[e]) }

// Effort is how hard a player works, against their own level.
type Effort uint8

// Pedalling is any effort by a player whose level is unknown.
const (
	Still Effort = iota
	Pedalling
	Easy
	InZone
	Hard
)

// Effort is how hard the player worked in the last tick.
func (p *Player) Effort() Effort {
	switch share, known := rider.Intensity(p.input.Reading, &p.settings); {
	case !rider.Pedalling(p.input.Reading):
		return Still
	case !known:
		return Pedalling
	case share < rider.ZoneLow:
		return Easy
	case share <= rider.ZoneHigh:
		return InZone
	}
	return Hard
}

func (p *Player) countEffort() {
	if !rider.Pedalling(p.input.Reading) {
		return
	}
	f, power := &p.Figures, p.input.Reading.Power
	f.PedalledTicks++
	f.EffortTicks[p.Effort()]++
	f.Calories += float64(rider.Calories(power.Value, p.Profile) * (gametime.TickSeconds / 60))
	f.Work += float64(float64(power.Value) * gametime.TickSeconds)
	f.Estimated = f.Estimated || power.Estimated
}

package sim

import (
	"math"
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
	// Turns are those of the pedals.
	Turns float64
	// AskedTicks are those in which a workout had a target, and KeptTicks those of them in which the player was near it.
	AskedTicks, KeptTicks int64
	// Passes are the climbs and sprints that were ridden from end to end. It only grows.
	Passes []Pass
	// Estimated means that some of Work was not measured.
	Estimated bool
	// Energy is what pedalling earned. The rest is what the village gained meanwhile:
	// Goods of all kinds, of which Logs were wood; people; places Found; and Curios.
	Energy                               float64
	Goods, Logs, Arrivals, Found, Curios int
	// Hauled counts the goods that the player brought by cart, and Opened the buildings that they opened.
	Hauled, Opened int
	// Keepsake is the ID of the kind that a visitor has left in a shared village, or empty.
	Keepsake string
	// Unlocked has the IDs of the new blueprints. It only grows.
	Unlocked []string
	// Firsts only grows too.
	Firsts []First
	// HasPage means that the journal's last page is this ride's.
	HasPage bool
	// MetAim means that the ride has brought the week's festival. Festival is the ID of one that the player came to, or empty.
	MetAim   bool
	Festival string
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

func (p *Player) countKeeping() {
	const nearShare, nearWatts = 0.1, 5
	asked, power := p.Asked(), p.input.Reading.Power
	if !asked.Known || !power.Known {
		return
	}
	p.Figures.AskedTicks++
	miss := math.Abs(float64(power.Value - asked.Value))
	if rider.Pedalling(p.input.Reading) && miss <= max(nearWatts, float64(nearShare*asked.Value)) {
		p.Figures.KeptTicks++
	}
}

func (p *Player) countEffort() {
	p.countKeeping()
	if !rider.Pedalling(p.input.Reading) {
		return
	}
	f, power := &p.Figures, p.input.Reading.Power
	f.PedalledTicks++
	f.Turns += float64(float64(p.input.Reading.Cadence.Value) * (gametime.TickSeconds / 60))
	f.EffortTicks[p.Effort()]++
	f.Calories += float64(rider.Calories(power.Value, p.Profile) * (gametime.TickSeconds / 60))
	f.Work += float64(float64(power.Value) * gametime.TickSeconds)
	f.Estimated = f.Estimated || power.Estimated
}

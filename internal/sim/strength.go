package sim

import (
	"cmp"

	"pedalvale/hw"
	"pedalvale/internal/sim/rider"
)

// ceiling is the most load that the player will be given.
func (p *Player) ceiling() hw.Watts { return cmp.Or(p.input.Ceiling, p.Profile.MostLoad()) }

// strength is what the player's effort is measured against: their level or their ceiling, whichever is less.
func (p *Player) strength() hw.Watts { return min(p.Profile.LevelOrGentle(), p.ceiling()) }

// effortOf counts nothing above the ceiling, so that passing a limit gains nothing.
func (p *Player) effortOf(power hw.Watts) float64 {
	return float64(min(power, p.ceiling()) / p.strength())
}

// exertion is the player's power in the last tick, as a share of their strength.
// With a bike that tells no power, it is what their gear would ask at their cadence.
func (p *Player) exertion() float64 {
	switch reading := p.input.Reading; {
	case !rider.Pedalling(reading):
		return 0
	case reading.Power.Known:
		return p.effortOf(reading.Power.Value)
	default:
		return p.effortOf(p.Demand().Target * hw.Watts(reading.Cadence.Value/p.Profile.UsualCadence()))
	}
}

package sim

import (
	"pedalvale/hw"
	"pedalvale/internal/sim/coach"
)

// Planned is [Player.Asked], or in a shaped ride the watts that its gear is chosen for on level ground.
func (p *Player) Planned() hw.Measure[hw.Watts] {
	if p.isOn(coach.Shaped) && !p.Coach.Waiting {
		return hw.Measured(hw.Watts(p.Coach.Effort) * p.strength())
	}
	return p.Asked()
}

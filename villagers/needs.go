package villagers

import (
	"slices"

	"pedalvale/geom"
)

// Changes in a second, of needs that run from 0 to 1.
const (
	workingGain  = -1.0 / 240
	standingGain = 1.0 / 2400
	sittingGain  = 1.0 / 25
	hunger       = 1.0 / 700
	eatingGain   = 1.0 / 20
	cheerDrift   = 1.0 / 30
)

// plainFare is the satiety that eating gives with nothing from the stores. Food fills it to 1.
const plainFare = 0.6

// Productivity scales walking and work. It is about 1 for someone cheerful and fed, and 0 for someone starved.
func (v *Villager) Productivity() float64 {
	const faint, wellFed = 0.15, 0.2
	fed := min(1, v.Satiety/faint) + float64(wellFed*geom.Smoothstep(plainFare, plainFare+0.1, v.Satiety))
	return float64(fed * geom.Lerp(0.5, 1.15, v.Cheer))
}

// live moves the needs on by a tick.
func (m *Mind) live() {
	v, p, gain := m.v, m.plans, standingGain
	switch {
	case p.Worked > 0:
		gain = workingGain
	case p.Doing == Sitting || p.Doing == Sleeping:
		gain = sittingGain
	}
	v.Energy = geom.Clamp(v.Energy+float64(gain*m.dt), 0, 1)
	v.Cheer = geom.Approach(v.Cheer, m.scene.Cheer, cheerDrift*m.dt)
	switch {
	case p.Doing == Eating && m.hasFood():
		v.Satiety = min(1, v.Satiety+float64(2*eatingGain*m.dt))
		if v.Satiety == 1 {
			m.intend(Intent{Kind: Eat})
		}
	case p.Doing == Eating:
		v.Satiety = max(v.Satiety, min(plainFare, v.Satiety+float64(eatingGain*m.dt)))
	case !m.scene.hungers:
		v.Satiety = plainFare
	case p.Doing != Sleeping:
		v.Satiety = max(0, v.Satiety-float64(hunger*m.dt))
	}
}

// hasFood reports whether the villager holds food that they fetched for themselves.
func (m *Mind) hasFood() bool {
	return m.plans.Errand.Purpose == forMeal && slices.Contains(m.scene.World.Catalogue().Food, m.v.Carrying)
}

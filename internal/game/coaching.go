package game

import (
	"math"

	"pedalvale/hw"
	"pedalvale/internal/coach"
	"pedalvale/internal/menus"
	"pedalvale/internal/rider"
)

// openSafetyNotice comes before a calibration. Every way out of it but one declines, and that one takes a move to reach.
func (g *Game) openSafetyNotice() {
	accepted := g.coach
	g.coach, g.noticeDue = coach.Coach{}, false
	g.open(Paused, menu{title: g.say("calibration.title"), notice: g.say("calibration.notice"), items: []menuItem{
		{g.say("calibration.decline"), menus.Back, g.resume},
		{g.say("calibration.accept"), menus.Ride, func() { g.coach = accepted; g.resume() }},
	}})
}

// followPlan steps the coach, and reports whether the plan took the gear buttons.
func (g *Game) followPlan(s *seat, c hw.Controls) (tookGears bool) {
	const longestRest = 30 * TicksPerSecond
	rested := g.rested
	if g.rested = 0; !g.coach.Active() {
		return false
	}
	settings := &g.setup.Settings
	m := coach.Moment{Rider: settings.Rider, Reading: s.reading, Pedalling: rider.Pedalling(s.reading), Eased: g.isEased(s)}
	if g.coach.Plan.Kind() == coach.Calibration && g.coach.Elapsed > 0 && rested > longestRest { // rested legs would find too high a level
		m.Eased = true
	}
	if tookGears = g.coach.TakesGears(); tookGears && g.state != InsertBuilding {
		m.Shift = shiftIn(c)
	}
	g.coach.Step(m)
	if g.coach.TakesGears() { // so that harder steps are faster too
		gears := (float64(g.coach.Target)/settings.Rider.Scale() - float64(settings.Load.Base)) / max(1, float64(settings.Load.GearStep))
		s.Shift(1+int(math.Round(gears))-s.Gear, settings)
	}
	if g.coach.PulseLost {
		s.cutout.LoseZone(TimeAt(g.tick))
	}
	if g.coach.Done {
		g.endPlan(s)
	}
	return tookGears
}

// endPlan leaves the rider in the lowest gear, since they may be spent.
func (g *Game) endPlan(s *seat) {
	s.Gear = 1
	switch level := g.coach.Level; {
	case g.coach.Plan.Kind() == coach.Workout:
		g.announce(Completed, s.At, g.say("news.workout_done", "name", g.coach.Plan.Workout.Name))
	case level == 0:
		g.announce(Said, s.At, g.say("calibration.too_short"))
	default:
		g.setup.Settings.Rider.Level = level
		g.announce(Completed, s.At, g.say("calibration.found", "watts", float64(level)))
	}
}

func shiftIn(c hw.Controls) (steps int) {
	if c.Pressed.Has(hw.GearUp) {
		steps++
	}
	if c.Pressed.Has(hw.GearDown) {
		steps--
	}
	return steps
}

// Limits returns what the governor must hold the first rider to.
func (g *Game) Limits() hw.Limits {
	limits := g.coach.Limits(&g.setup.Settings)
	if g.setup.HouseCeiling > 0 {
		limits.Ceiling = min(limits.Ceiling, g.setup.HouseCeiling)
	}
	if g.terms.GentleCeiling > 0 {
		return limits.Gentle(g.terms.GentleCeiling)
	}
	return limits
}

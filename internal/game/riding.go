package game

import (
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/rider"
	"pedalvale/villagers"
	"pedalvale/world"
)

// watchOver holds the load off when the rider asks, or their pulse does. It runs in every state.
func (g *Game) watchOver(s *seat, f RiderFrame) {
	s.reading = hw.Reading{}
	if f.Bike.Live {
		s.reading = f.Bike.Reading
	}
	limit := hw.PulseLimit{Most: g.setup.Settings.Rider.PulseLimit, NeedsPulse: g.terms.NeedsPulse}
	s.cutout.Step(TimeAt(g.tick), limit, s.reading.Pulse, f.Controls.Pressed.Has(hw.EaseOff))
}

func (g *Game) isEased(s *seat) bool { return g.terms.Held != "" || s.cutout.Cut() != hw.NotCut }

// whyEased puts into words why a rider's load is held off. It is empty if it is not.
func (g *Game) whyEased(s *seat) string {
	if g.terms.Held != "" {
		return g.terms.Held
	}
	switch s.cutout.Cut() {
	case hw.CutByRider:
		return g.say("eased.asked")
	case hw.CutAfterPulse:
		return g.say("eased.pulse_fell")
	case hw.CutAfterZoneLost:
		return g.say("eased.zone_lost")
	case hw.CutByHighPulse:
		limit := g.setup.Settings.Rider.PulseLimit
		return g.say("eased.pulse_high", "limit", float64(limit), "safe", float64(limit-hw.PulseRecovery))
	case hw.CutByLostPulse:
		return g.say("eased.pulse_lost")
	case hw.CutByNoPulse:
		return g.say("eased.no_pulse")
	}
	return ""
}

func (g *Game) demand(s *seat) hw.Demand {
	if !g.playing() || g.terms.Held != "" {
		return hw.Demand{Release: true}
	}
	if s == &g.riders[0] && g.coach.Sets {
		return s.cutout.Allow(g.coach.Demand(s.reading))
	}
	return s.cutout.Allow(hw.Demand{Target: s.Target(&g.setup.Settings)})
}

// pedal earns a rider's energy and, unless they are placing a building, moves them.
func (g *Game) pedal(s *seat, c hw.Controls) {
	settings, first := &g.setup.Settings, s == &g.riders[0]
	earned := s.Earn(s.reading, settings, tickSeconds)
	planTookGears := first && g.followPlan(s, c)
	var covered, climbed float64
	if !first || g.state != InsertBuilding {
		if !planTookGears {
			s.Shift(shiftIn(c), settings)
		}
		const pitchRate = 1.2 // of the camera's half range, each second
		s.pitch = geom.Clamp(s.pitch+float64(c.Pitch*(pitchRate*tickSeconds)), -1, 1)
		covered, climbed = s.Ride(g.village.world, c, s.reading, settings, tickSeconds)
		g.feelBump(s, g.push(s) || covered < float64(0.9*s.Speed*tickSeconds))
	}
	if !first {
		return
	}
	g.ride.Distance += covered
	g.ride.Climb += climbed
	g.ride.Energy += earned
	g.Earned += earned
	g.village.hearten(rider.Share(s.reading, settings))
	g.countEffort(s)
}

func (g *Game) cyclePlainly(s *seat, c hw.Controls) {
	s.Stop()
	if g.state, g.mapOpen = Standard, false; !g.followPlan(s, c) {
		s.Shift(shiftIn(c), &g.setup.Settings)
	}
	g.countEffort(s)
}

func (g *Game) countEffort(s *seat) {
	if rider.Pedalling(s.reading) {
		g.pedalledFor++
		g.effortTicks[g.effort(s)]++
		g.ride.Calories += float64(rider.Calories(s.reading.Power.Value, g.setup.Settings.Rider) * (tickSeconds / 60))
		g.ride.Work += float64(float64(s.reading.Power.Value) * tickSeconds)
		g.ride.Estimated = g.ride.Estimated || s.reading.Power.Estimated
	}
}

// push moves aside whoever and whatever the rider touches. They never move the rider.
func (g *Game) push(s *seat) (touchedProp bool) {
	const reach, withBike = rider.Radius + villagers.Radius, 400 // kilograms, as a prop feels a rider
	w, ahead := g.village.world, geom.Dir(s.Heading)
	for _, f := range [...]*flock{g.village.folk, g.village.goats} {
		for i := range f.people {
			v := &f.people[i]
			if !s.At.Within(reach, v.At) || v.Indoors(w) {
				continue
			}
			// Someone dead ahead is nudged to a side, and not carried along on the front wheel.
			nudge := ahead.Right().Scale(s.Speed * tickSeconds)
			if v.At.Sub(s.At).Dot(ahead.Right()) < 0 {
				nudge = nudge.Scale(-1)
			}
			v.At = w.Grid().Slide(v.At, s.At.PushOut(v.At.Add(nudge), reach))
		}
	}
	for i, prop := range w.Props() {
		touchedProp = touchedProp || s.At.Within(rider.Radius+prop.Kind.Radius, prop.At)
		s.At = w.Bump(i, world.Body{At: s.At, Velocity: ahead.Scale(s.Speed), Radius: rider.Radius, Mass: withBike})
	}
	return touchedProp
}

// feelBump announces the first touch of a wall, a trunk or a prop, and not the slide along it.
func (g *Game) feelBump(s *seat, touching bool) {
	const gentle = 1.5 // metres a second
	if !touching {
		return
	}
	if s.Speed > gentle && g.tick-s.touchedAt > TicksPerSecond/2 {
		g.announce(Bumped, s.At, "")
	}
	s.touchedAt = g.tick
}

func (g *Game) effort(s *seat) Effort {
	switch share, known := rider.Intensity(s.reading, &g.setup.Settings); {
	case !rider.Pedalling(s.reading):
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

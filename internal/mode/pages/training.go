package pages

import (
	"errors"
	"slices"

	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/coach"
)

func (p *Pages) training() menus.Content {
	chosen := func(kind coach.Kind) string {
		if !p.now.Coach.Active() && kind == coach.None || p.now.Coach.Active() && p.now.Coach.Plan.Kind() == kind {
			return p.say("training.chosen")
		}
		return ""
	}
	lines := []menus.Line{
		{Sign: menus.Ride, Form: menus.Link, Label: p.say("menu.today"), About: p.say("shape.about"), Value: play.RideInBrief(p.Words, p.today()), Choose: func() { p.stack.Push(p.todaysRide) }},
		{Sign: menus.Bike, Label: p.say("training.free"), About: p.say("training.free_about"), Value: chosen(coach.None), Choose: func() { p.follow(coach.Plan{}) }},
		{Sign: menus.Training, Form: menus.Link, Label: p.say("training.workouts"), About: p.say("training.workouts_about"), Value: chosen(coach.Workout), Choose: func() { p.stack.Push(p.workouts()) }},
		{Sign: menus.Pulse, Form: menus.Link, Label: p.say("training.zone"), About: p.say("training.zone_about"), Value: chosen(coach.HoldPulse), Choose: func() { p.stack.Push(p.zones) }},
		{Sign: menus.Level, Label: p.say("calibration.title"), About: p.say("training.calibrate_about"), Value: chosen(coach.Calibration), Choose: func() { p.follow(coach.Plan{Calibrate: true}) }},
		{Sign: menus.Ghost, Form: menus.Link, Label: p.say("training.races"), About: p.say("training.races_about"), Choose: func() { p.stack.Push(p.races) }},
		p.trainingPlansLine(), p.autoSteerLine(), p.handsFreeLine(), p.backLine(),
	}
	if _, offered := p.offeredProfile(); offered {
		lines = slices.Insert(lines, 0, p.link(menus.Best, p.say("fitness.level"), "", p.newLevel))
	}
	return menus.Content{Sign: menus.Training, Title: p.say("menu.training"), Lines: lines}
}

// planInBrief is what is being followed now, or else an offer of a new level, or else how the rider's training stands.
func (p *Pages) planInBrief() string {
	_, hasAnOffer := p.offeredProfile()
	switch plan := p.now.Coach.Plan; {
	case !p.now.Coach.Active() && hasAnOffer:
		return p.say("fitness.level")
	case !p.now.Coach.Active():
		return p.trainingInBrief()
	case plan.Kind() == coach.Workout:
		return plan.Workout.Name
	case plan.Kind() == coach.Shaped:
		return play.RideInBrief(p.Words, plan.Shaped)
	case plan.Kind() == coach.HoldPulse:
		return p.zoneInBrief(plan.Pulse)
	}
	return p.say("calibration.title")
}

func (p *Pages) zoneInBrief(z coach.Zone) string {
	return p.say("coach.zone", "low", float64(z.Low), "high", float64(z.High))
}

// follow goes back to the game's menu, where riding on begins the plan.
func (p *Pages) follow(plan coach.Plan) {
	switch err := p.session.Training.Choose(plan); {
	case errors.Is(err, session.ErrNeedsRealBike):
		p.stack.Tell(p.say("training.needs_bike"))
	case errors.Is(err, session.ErrLoadIsByHand):
		p.stack.Tell(p.say("training.by_hand"))
	default:
		p.closeOr(err)
	}
}

// zones asks for the age there and then, since they are reckoned from it.
func (p *Pages) zones() menus.Content {
	r := p.session.Riders.Figures()
	var lines []menus.Line
	for _, named := range coach.NamedZones {
		zone, known := named.For(r)
		line := menus.Line{Sign: menus.Pulse, Label: p.Words.Name("zones", named.Name), Value: p.zoneInBrief(zone), Choose: func() { p.follow(coach.Plan{Pulse: zone}) }}
		if !known {
			line.Value = ""
			line = barred(line, p.say("training.zone_needs_age"))
		} else if r.PulseLimit > 0 && zone.High >= r.PulseLimit {
			line = barred(line, p.say("training.zone_too_high", "limit", float64(r.PulseLimit)))
		}
		lines = append(lines, line)
	}
	age := p.ageLine()
	age.About = ""
	if r.Age == 0 {
		age.About = p.say("training.zone_needs_age")
	}
	shown := menus.Content{Sign: menus.Pulse, Title: p.say("training.zone"), Note: p.say("training.zone_about"), Lines: append(lines, age, p.backLine())}
	if r.Age == 0 {
		shown.First = age.Label
	}
	if !p.Bikes.Status().Reading.Pulse.Value.Possible() {
		shown.Note = p.say("training.zone_no_pulse")
	}
	return shown
}

func (p *Pages) races() menus.Content {
	var lines []menus.Line
	for _, race := range p.now.Races {
		line := menus.Line{Sign: menus.Ghost, Label: p.say("quest.race", "place", race.Place), Value: p.Words.Duration(race.Time)}
		if race.Chosen {
			line.Sign = menus.Chosen
			line.About = p.say("training.call_off")
			race = play.Race{}
		}
		line.Choose = func() {
			p.session.Training.Rematch(race)
			p.closeOr(nil)
		}
		lines = append(lines, line)
	}
	note := p.say("training.races_about")
	if len(lines) == 0 {
		note = p.say("training.no_races")
	}
	return menus.Content{Sign: menus.Ghost, Title: p.say("training.races"), Note: note, Lines: append(lines, p.backLine())}
}

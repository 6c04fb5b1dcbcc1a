package pages

import (
	"errors"

	"pedalvale/internal/app"
	"pedalvale/internal/coach"
	"pedalvale/internal/game"
	"pedalvale/internal/menus"
)

func (p *Pages) training() content {
	chosen := func(kind coach.Kind) string {
		if !p.now.Coach.Active() && kind == coach.None || p.now.Coach.Active() && p.now.Coach.Plan.Kind() == kind {
			return p.say("training.chosen")
		}
		return ""
	}
	items := []item{
		{sign: menus.Bike, label: p.say("training.free"), about: p.say("training.free_about"), value: chosen(coach.None), choose: func() { p.follow(coach.Plan{}) }},
		{sign: menus.Training, form: menus.Link, label: p.say("training.workouts"), about: p.say("training.workouts_about"), value: chosen(coach.Workout), choose: func() { p.push(p.workouts()) }},
		{sign: menus.Pulse, form: menus.Link, label: p.say("training.zone"), about: p.say("training.zone_about"), value: chosen(coach.HoldPulse), choose: func() { p.push(p.zones) }},
		{sign: menus.Level, label: p.say("calibration.title"), about: p.say("training.calibrate_about"), value: chosen(coach.Calibration), choose: func() { p.follow(coach.Plan{Calibrate: true}) }},
		{sign: menus.Ghost, form: menus.Link, label: p.say("training.races"), about: p.say("training.races_about"), choose: func() { p.push(p.races) }},
		p.autoSteerItem(), p.backItem(),
	}
	return content{sign: menus.Training, title: p.say("menu.training"), items: items}
}

// planInBrief is empty for free riding.
func (p *Pages) planInBrief() string {
	switch plan := p.now.Coach.Plan; {
	case !p.now.Coach.Active():
		return ""
	case plan.Kind() == coach.Workout:
		return plan.Workout.Name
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
	switch err := p.Session.Follow(plan); {
	case errors.Is(err, app.ErrNeedsRealBike):
		p.tell(p.say("training.needs_bike"))
	case errors.Is(err, app.ErrLoadIsByHand):
		p.tell(p.say("training.by_hand"))
	default:
		p.closeOr(err)
	}
}

// zones asks for the age there and then, since they are reckoned from it.
func (p *Pages) zones() content {
	r := p.Session.Figures()
	var items []item
	for _, named := range coach.NamedZones {
		zone, known := named.For(r)
		line := item{sign: menus.Pulse, label: p.Words.Name("zones", named.Name), value: p.zoneInBrief(zone), choose: func() { p.follow(coach.Plan{Pulse: zone}) }}
		if !known {
			line.value, line.about = "", p.say("training.zone_needs_age")
		} else if r.PulseLimit > 0 && zone.High >= r.PulseLimit {
			line.about = p.say("training.zone_too_high", "limit", float64(r.PulseLimit))
		}
		if line.about != "" {
			line.form, line.choose = menus.Barred, func() {}
		}
		items = append(items, line)
	}
	age := p.ageItem()
	if age.about = ""; r.Age == 0 {
		age.about = p.say("training.zone_needs_age")
	}
	shown := content{sign: menus.Pulse, title: p.say("training.zone"), note: p.say("training.zone_about"), items: append(items, age, p.backItem())}
	if r.Age == 0 {
		shown.first = age.label
	}
	if !p.Shed.Status().Reading.Pulse.Value.Possible() {
		shown.note = p.say("training.zone_no_pulse")
	}
	return shown
}

func (p *Pages) races() content {
	var items []item
	for _, race := range p.now.Races {
		line := item{sign: menus.Ghost, label: p.say("quest.race", "place", race.Place), value: p.Words.Duration(race.Time)}
		if race.Chosen {
			line.sign, line.about, race = menus.Chosen, p.say("training.call_off"), game.Race{}
		}
		line.choose = func() {
			p.Session.Rematch(race)
			p.closeOr(nil)
		}
		items = append(items, line)
	}
	note := p.say("training.races_about")
	if len(items) == 0 {
		note = p.say("training.no_races")
	}
	return content{sign: menus.Ghost, title: p.say("training.races"), note: note, items: append(items, p.backItem())}
}

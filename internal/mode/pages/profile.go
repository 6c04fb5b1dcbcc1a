package pages

import (
	"cmp"
	"math"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
)

// figure is a number of a rider's that a dial sets. It is unset at 0, and starts from usual.
type figure struct {
	now, usual, least, most, step float64
	unit                          string
	// unset is shown in place of a number.
	unset string
	set   func(r *config.Rider, value float64)
}

func (p *Pages) profile() menus.Content {
	r, rider := p.session.Riders.Profile(), p.session.Riders.Current()
	usual := r
	usual.Ceiling = 0
	lightest := min(max(20, float64(p.session.Bike.Status().Range.Min)), 100) // a lower ceiling could not be kept
	var items []menus.Line
	if !rider.IsGuest() {
		items = append(items, menus.Line{Sign: menus.Rider, Form: menus.Link, Label: p.say("profile.name"), Value: rider.Name, Choose: func() {
			p.stack.Push(p.typing(p.say("profile.name"), rider.Name, store.LongestName, p.rename))
		}})
	}
	items = append(items, p.weightItem(), p.ageItem(),
		p.figureItem(menus.Line{Sign: menus.Level, Label: p.say("profile.level"), About: p.say("profile.level_about")}, figure{
			float64(r.Level), 80, 20, 600, 5, "units.watts", p.say("profile.unknown"), func(r *config.Rider, w float64) { r.Level = hw.Watts(w) },
		}),
		p.figureItem(menus.Line{Sign: menus.Cadence, Label: p.say("profile.cadence"), About: p.say("profile.cadence_about")}, figure{
			float64(r.Cadence), float64(r.UsualCadence()), 50, 110, 1, "units.rpm", p.say("profile.usual", "figure", p.rpm(r.UsualCadence())),
			func(r *config.Rider, rpm float64) { r.Cadence = hw.RPM(rpm) },
		}),
		p.figureItem(menus.Line{Sign: menus.Ceiling, Label: p.say("profile.ceiling"), About: p.say("profile.ceiling_about")}, figure{
			float64(r.Ceiling), float64(usual.MostLoad()), lightest, 1000, 5, "units.watts", p.say("profile.usual", "figure", p.watts(float64(usual.MostLoad()))),
			func(r *config.Rider, w float64) { r.Ceiling = hw.Watts(w) },
		}),
		p.figureItem(menus.Line{Sign: menus.Floor, Label: p.say("profile.floor"), About: p.say("profile.floor_about")}, figure{
			float64(r.Floor), 25, 5, min(400, float64(r.MostLoad())), 5, "units.watts", p.say("page.none"), func(r *config.Rider, w float64) { r.Floor = hw.Watts(w) },
		}),
	)
	items = append(items, p.pulseItems(r)...)
	if !rider.IsGuest() {
		items = append(items, p.weeklyAimItem(r))
	}
	note := p.say("profile.about")
	if rider.IsGuest() {
		note = p.say("profile.guest_about")
	}
	return menus.Content{Sign: menus.Rider, Title: p.nameOf(rider), Note: note, Lines: append(items, p.backItem())}
}

func (p *Pages) weightItem() menus.Line {
	r, units := p.session.Riders.Profile(), p.units()
	kilogram := units.Weight(1)
	return p.figureItem(menus.Line{Sign: menus.Weight, Label: p.say("profile.weight"), About: p.say("profile.weight_about")}, figure{
		units.Weight(r.Weight).Value, units.Weight(r.Mass()).Value, math.Ceil(15 * kilogram.Value), math.Floor(300 * kilogram.Value), 1,
		kilogram.Unit, p.say("profile.unknown"), func(r *config.Rider, weight float64) { r.Weight = math.Round(100*weight/kilogram.Value) / 100 },
	})
}

func (p *Pages) ageItem() menus.Line {
	return p.figureItem(menus.Line{Sign: menus.Calendar, Label: p.say("profile.age"), About: p.say("profile.age_about")}, figure{
		float64(p.session.Riders.Profile().Age), 40, 4, 120, 1, "units.years", p.say("profile.unknown"), func(r *config.Rider, years float64) { r.Age = int(years) },
	})
}

func (p *Pages) weeklyAimItem(r config.Rider) menus.Line {
	usual := config.Rider{}.WeeklyAim().Minutes()
	return p.figureItem(menus.Line{Sign: menus.Calendar, Label: p.say("profile.weekly_aim"), About: p.say("profile.weekly_aim_about")}, figure{
		float64(r.WeeklyMinutes), usual, 10, 1500, 10, "units.minutes", p.say("profile.usual", "figure", p.say("shape.minutes", "n", usual)),
		func(r *config.Rider, minutes float64) { r.WeeklyMinutes = int(minutes) },
	})
}

func (p *Pages) pulseItems(r config.Rider) []menus.Line {
	const brisk, withNoAge = 0.75, 150
	limit, knowsAge := r.PulseAt(brisk)
	if !knowsAge {
		limit = withNoAge
	}
	resting, _ := r.PulseAt(0)
	byPulse := menus.Line{Sign: menus.Zone, Label: p.say("profile.by_pulse"), About: p.say("profile.by_pulse_about")}
	return []menus.Line{
		p.figureItem(menus.Line{Sign: menus.Pulse, Label: p.say("profile.pulse_limit"), About: p.say("profile.pulse_limit_about")}, figure{
			float64(r.PulseLimit), float64(limit), 50, 230, 1, "units.bpm", p.say("page.none"), func(r *config.Rider, bpm float64) { r.PulseLimit = hw.BPM(bpm) },
		}),
		p.figureItem(menus.Line{Sign: menus.Rumble, Label: p.say("profile.resting"), About: p.say("profile.resting_about")}, figure{
			float64(r.RestingPulse), float64(resting), 25, 110, 1, "units.bpm", p.say("profile.unknown"), func(r *config.Rider, bpm float64) { r.RestingPulse = hw.BPM(bpm) },
		}),
		p.toggle(byPulse, r.EffortByPulse, func(on bool) {
			if p.edit(func(r *config.Rider) { r.EffortByPulse = on }); on && r.Age == 0 {
				p.stack.Tell(p.say("profile.needs_age"))
			}
		}),
	}
}

// figureItem never goes round, and only a button of its own clears it, since these are a rider's limits.
func (p *Pages) figureItem(line menus.Line, f figure) menus.Line {
	set := func(value float64) { p.edit(func(r *config.Rider) { f.set(r, value) }) }
	line.Form, line.Value = menus.Dial, f.unset
	line.Turn = func(steps int) {
		if f.now == 0 {
			steps = 0
		}
		set(min(max(f.step*(math.Round(cmp.Or(f.now, f.usual)/f.step)+float64(steps)), f.least), f.most))
	}
	line.Choose = func() { line.Turn(0) }
	if f.now != 0 {
		line.Value, line.Choose, line.Clear = p.Words.Quantity(words.Whole(f.now, f.unit)), p.moveOn, func() { set(0) }
	}
	return line
}

// edit keeps the figures that hang on others true to them, and says where the settings hold the rider to less.
func (p *Pages) edit(change func(*config.Rider)) {
	before := p.session.Riders.Profile()
	r := before
	change(&r)
	r.Floor, r.EffortByPulse = min(r.Floor, r.MostLoad()), r.EffortByPulse && r.Age > 0
	err := p.session.Riders.SetProfile(r)
	said, inForce := "", p.session.Riders.Figures()
	if r.MostLoad() != before.MostLoad() && inForce.MostLoad() < r.MostLoad() {
		said = p.say("profile.capped", "figure", p.watts(float64(inForce.MostLoad())))
	} else if r.PulseLimit != before.PulseLimit && inForce.PulseLimit != r.PulseLimit {
		said = p.say("profile.capped", "figure", p.Words.Quantity(words.Whole(inForce.PulseLimit, "units.bpm")))
	}
	p.report(said, err)
}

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
	var lines []menus.Line
	if !rider.IsGuest() {
		lines = append(lines, menus.Line{Sign: menus.Rider, Form: menus.Link, Label: p.say("profile.name"), Value: rider.Name, Choose: func() {
			p.stack.Push(p.typing(p.say("profile.name"), rider.Name, store.LongestName, p.rename))
		}})
	}
	lines = append(lines, p.weightLine(), p.ageLine(),
		p.figureLine(menus.Line{Sign: menus.Level, Label: p.say("profile.level"), About: p.say("profile.level_about")}, figure{
			now: float64(r.Level), usual: 80, least: 20, most: 600, step: 5,
			unit: "units.watts", unset: p.say("profile.unknown"),
			set: func(r *config.Rider, w float64) { r.Level = hw.Watts(w) },
		}),
		p.figureLine(menus.Line{Sign: menus.Cadence, Label: p.say("profile.cadence"), About: p.say("profile.cadence_about")}, figure{
			now: float64(r.Cadence), usual: float64(r.UsualCadence()), least: 50, most: 110, step: 1,
			unit: "units.rpm", unset: p.say("profile.usual", "figure", p.rpm(r.UsualCadence())),
			set: func(r *config.Rider, rpm float64) { r.Cadence = hw.RPM(rpm) },
		}),
		p.figureLine(menus.Line{Sign: menus.Ceiling, Label: p.say("profile.ceiling"), About: p.say("profile.ceiling_about")}, figure{
			now: float64(r.Ceiling), usual: float64(usual.MostLoad()), least: lightest, most: 1000, step: 5,
			unit: "units.watts", unset: p.say("profile.usual", "figure", p.watts(float64(usual.MostLoad()))),
			set: func(r *config.Rider, w float64) { r.Ceiling = hw.Watts(w) },
		}),
		p.figureLine(menus.Line{Sign: menus.Floor, Label: p.say("profile.floor"), About: p.say("profile.floor_about")}, figure{
			now: float64(r.Floor), usual: 25, least: 5, most: min(400, float64(r.MostLoad())), step: 5,
			unit: "units.watts", unset: p.say("page.none"),
			set: func(r *config.Rider, w float64) { r.Floor = hw.Watts(w) },
		}),
	)
	lines = append(lines, p.pulseLines(r)...)
	if !rider.IsGuest() {
		lines = append(lines, p.weeklyAimLine(r))
	}
	note := p.say("profile.about")
	if rider.IsGuest() {
		note = p.say("profile.guest_about")
	}
	return menus.Content{Sign: menus.Rider, Title: p.nameOf(rider), Note: note, Lines: append(lines, p.backLine())}
}

func (p *Pages) weightLine() menus.Line {
	r, units := p.session.Riders.Profile(), p.units()
	kilogram := units.Weight(1)
	return p.figureLine(menus.Line{Sign: menus.Weight, Label: p.say("profile.weight"), About: p.say("profile.weight_about")}, figure{
		now: units.Weight(r.Weight).Value, usual: units.Weight(r.Mass()).Value, least: math.Ceil(15 * kilogram.Value), most: math.Floor(300 * kilogram.Value), step: 1,
		unit: kilogram.Unit, unset: p.say("profile.unknown"),
		set: func(r *config.Rider, weight float64) { r.Weight = math.Round(100*weight/kilogram.Value) / 100 },
	})
}

func (p *Pages) ageLine() menus.Line {
	return p.figureLine(menus.Line{Sign: menus.Calendar, Label: p.say("profile.age"), About: p.say("profile.age_about")}, figure{
		now: float64(p.session.Riders.Profile().Age), usual: 40, least: 4, most: 120, step: 1,
		unit: "units.years", unset: p.say("profile.unknown"),
		set: func(r *config.Rider, years float64) { r.Age = int(years) },
	})
}

func (p *Pages) weeklyAimLine(r config.Rider) menus.Line {
	usual := config.Rider{}.WeeklyAim().Minutes()
	return p.figureLine(menus.Line{Sign: menus.Calendar, Label: p.say("profile.weekly_aim"), About: p.say("profile.weekly_aim_about")}, figure{
		now: float64(r.WeeklyMinutes), usual: usual, least: 10, most: 1500, step: 10,
		unit: "units.minutes", unset: p.say("profile.usual", "figure", p.say("shape.minutes", "n", usual)),
		set: func(r *config.Rider, minutes float64) { r.WeeklyMinutes = int(minutes) },
	})
}

func (p *Pages) pulseLines(r config.Rider) []menus.Line {
	const brisk, withNoAge = 0.75, 150
	limit, knowsAge := r.PulseAt(brisk)
	if !knowsAge {
		limit = withNoAge
	}
	resting, _ := r.PulseAt(0)
	byPulse := menus.Line{Sign: menus.Zone, Label: p.say("profile.by_pulse"), About: p.say("profile.by_pulse_about")}
	return []menus.Line{
		p.figureLine(menus.Line{Sign: menus.Pulse, Label: p.say("profile.pulse_limit"), About: p.say("profile.pulse_limit_about")}, figure{
			now: float64(r.PulseLimit), usual: float64(limit), least: 50, most: 230, step: 1,
			unit: "units.bpm", unset: p.say("page.none"),
			set: func(r *config.Rider, bpm float64) { r.PulseLimit = hw.BPM(bpm) },
		}),
		p.figureLine(menus.Line{Sign: menus.Rumble, Label: p.say("profile.resting"), About: p.say("profile.resting_about")}, figure{
			now: float64(r.RestingPulse), usual: float64(resting), least: 25, most: 110, step: 1,
			unit: "units.bpm", unset: p.say("profile.unknown"),
			set: func(r *config.Rider, bpm float64) { r.RestingPulse = hw.BPM(bpm) },
		}),
		p.toggle(byPulse, r.EffortByPulse, func(on bool) {
			p.edit(func(r *config.Rider) { r.EffortByPulse = on })
			if on && r.Age == 0 {
				p.stack.Tell(p.say("profile.needs_age"))
			}
		}),
	}
}

// figureLine never goes round, and only a button of its own clears it, since these are a rider's limits.
func (p *Pages) figureLine(line menus.Line, f figure) menus.Line {
	set := func(value float64) { p.edit(func(r *config.Rider) { f.set(r, value) }) }
	line.Form = menus.Dial
	line.Value = f.unset
	line.Turn = func(steps int) {
		if f.now == 0 {
			steps = 0
		}
		set(min(max(f.step*(math.Round(cmp.Or(f.now, f.usual)/f.step)+float64(steps)), f.least), f.most))
	}
	line.Choose = func() { line.Turn(0) }
	if f.now != 0 {
		line.Value = p.Words.Quantity(words.Whole(f.now, f.unit))
		line.Choose = p.moveOn
		line.Clear = func() { set(0) }
	}
	return line
}

// edit keeps the figures that hang on others true to them, and says where the settings hold the rider to less.
func (p *Pages) edit(change func(*config.Rider)) {
	before := p.session.Riders.Profile()
	r := before
	change(&r)
	r.Floor = min(r.Floor, r.MostLoad())
	r.EffortByPulse = r.EffortByPulse && r.Age > 0
	err := p.session.Riders.SetProfile(r)
	said, inForce := "", p.session.Riders.Figures()
	if r.MostLoad() != before.MostLoad() && inForce.MostLoad() < r.MostLoad() {
		said = p.say("profile.capped", "figure", p.watts(float64(inForce.MostLoad())))
	} else if r.PulseLimit != before.PulseLimit && inForce.PulseLimit != r.PulseLimit {
		said = p.say("profile.capped", "figure", p.Words.Quantity(words.Whole(inForce.PulseLimit, "units.bpm")))
	}
	p.report(said, err)
}

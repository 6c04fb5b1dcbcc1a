package pages

import (
	"strconv"

	"pedalvale/hw"
	"pedalvale/hw/ble"
	"pedalvale/internal/content/words"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/play/menus"
)

func (p *Pages) home() menus.Content {
	bike, status := p.Bikes.InUse(), p.Bikes.Status()
	var sensors []string
	for _, each := range p.Bikes.Sensors() {
		sensors = append(sensors, each.Title())
	}
	if len(sensors) == 0 {
		sensors = []string{p.say("page.none")}
	}
	lines := []menus.Line{
		p.link(menus.Bike, p.say("bike.bike"), p.titleOf(bike), p.bikes),
		p.link(menus.Pulse, p.say("bike.sensors"), p.Words.List(sensors), p.sensors),
	}
	if status.Drive == hw.ByLevel {
		lines = append(lines, p.link(menus.Level, p.say("bike.top_level"), p.say("bike.level_of", "n", p.topLevel(status), "all", status.Levels), p.levels))
	}
	if ignored := p.Bikes.Tuning().IgnorePower; ignored || status.Reading.Power.Known && !bike.Is(bikes.BuiltIn) {
		value := p.say("bike.watts_measured")
		if ignored {
			value = p.say("bike.watts_estimated")
		}
		lines = append(lines, menus.Line{Sign: menus.Power, Label: p.say("bike.watts"), Value: value, Choose: p.switchPower})
	}
	if p.Bikes.ChoosesLoadBy() {
		lines = append(lines, p.link(menus.Level, p.say("bike.load_by"), p.loadByName(p.Bikes.Tuning().LoadBy), p.loadWays))
	}
	lines = append(lines, p.link(menus.Pad, p.say("bike.buttons"), p.Words.Name("keys", p.Buttons.hands.InHand().Name), p.buttons), p.backLine())
	return menus.Content{Sign: menus.Bike, Title: p.say("menu.pages"), Note: p.describe(bike, status), Lines: lines}
}

func (p *Pages) switchPower() {
	ignored := p.Bikes.Tuning().IgnorePower
	p.Bikes.Tune(func(t *bikes.Tuning) { t.IgnorePower = !ignored })
	switch now := p.Bikes.Tuning().IgnorePower; {
	case now == ignored:
		p.stack.Tell(p.say("bike.watts_fixed"))
	case now:
		p.stack.Tell(p.say("bike.watts_now_estimated"))
	}
}

func (p *Pages) loadByName(by ble.LoadBy) string {
	switch by {
	case ble.ByWatts:
		return p.say("bike.load_by_watts")
	case ble.ByLevels:
		return p.say("bike.load_by_levels")
	case ble.BySlope:
		return p.say("bike.load_by_slope")
	}
	return p.say("bike.load_by_auto")
}

func (p *Pages) loadWays() menus.Content {
	var lines []menus.Line
	for _, by := range []ble.LoadBy{"", ble.ByWatts, ble.ByLevels, ble.BySlope} {
		lines = append(lines, menus.Line{Key: p.loadByName(by), Label: p.loadByName(by), Choose: func() {
			err := p.Bikes.SetLoadBy(by)
			p.stack.Back()
			switch {
			case err != nil:
				p.tellOf(err)
			case p.Bikes.Tuning().LoadBy != by:
				p.stack.Tell(p.say("bike.load_by_fixed"))
			}
		}})
	}
	return menus.Content{
		Sign: menus.Level, Title: p.say("bike.load_by"), Note: p.say("bike.load_by_about"),
		Lines: append(lines, p.backLine()), First: p.loadByName(p.Bikes.Tuning().LoadBy),
	}
}

func (p *Pages) topLevel(status hw.Status) int {
	return hw.Limits{TopLevel: p.Bikes.TopLevel()}.HighestLevel(status)
}

func (p *Pages) levels() menus.Content {
	status := p.Bikes.Status()
	var lines []menus.Line
	for level := 1; level <= status.Levels; level++ {
		lines = append(lines, menus.Line{Key: strconv.Itoa(level), Label: p.say("bike.level", "n", level), Choose: func() {
			p.Bikes.Tune(func(t *bikes.Tuning) { t.TopLevel = level })
			p.stack.Back()
			if p.Bikes.TopLevel() < level {
				p.stack.Tell(p.say("bike.top_level_fixed", "n", p.Bikes.TopLevel()))
			}
		}})
	}
	return menus.Content{
		Sign: menus.Level, Title: p.say("bike.top_level"), Note: p.say("bike.top_level_about"),
		Lines: append(lines, p.backLine()), First: strconv.Itoa(p.topLevel(status)),
	}
}

// bikeInBrief fits one short line.
func (p *Pages) bikeInBrief() string {
	switch bike, status := p.Bikes.InUse(), p.Bikes.Status(); {
	case bike.Kind == "":
		return p.say("bike.looking")
	case bike.Is(bikes.BuiltIn) && p.Bikes.Survey().HasBike():
		return p.say("bike.real_in_reach")
	case bike.Is(bikes.BuiltIn):
		return p.titleOf(bike)
	case !status.Live:
		return p.say("bike.waiting", "bike", bike.Title())
	default:
		return p.say("bike.ready", "bike", bike.Title())
	}
}

// describe says what a rider can expect of a bike.
func (p *Pages) describe(bike bikes.Choice, status hw.Status) string {
	switch {
	case !status.Live:
		return p.sentence(status.Problem)
	case bike.Is(bikes.BuiltIn):
		return p.say("bike.built_in_about")
	}
	readings := p.readings(status.Reading)
	switch {
	case status.Drive == hw.ByHand:
		return p.say("bike.by_hand", "readings", readings)
	case !status.Reading.Cadence.Known:
		return p.say("bike.no_cadence", "readings", readings)
	case status.Drive == hw.ByLevel:
		return p.say("bike.by_level", "readings", readings)
	}
	return p.say("bike.by_watts", "readings", readings)
}

func (p *Pages) readings(r hw.Reading) string {
	const kmhInAMetreASecond = 3.6
	var parts []string
	add := func(known bool, q words.Quantity) {
		if known {
			parts = append(parts, p.Words.Quantity(q))
		}
	}
	add(r.Cadence.Known, words.Whole(r.Cadence.Value, "units.rpm"))
	add(r.Power.Known, words.Whole(r.Power.Value, "units.watts"))
	add(r.Pulse.Value.Possible(), words.Whole(r.Pulse.Value, "units.bpm"))
	add(r.Speed.Known && len(parts) == 0, p.units().Speed(float64(r.Speed.Value)/kmhInAMetreASecond))
	return p.Words.List(parts)
}

func (p *Pages) titleOf(c bikes.Choice) string {
	if c.Is(bikes.BuiltIn) {
		return p.say("bike.built_in")
	}
	return c.Title()
}

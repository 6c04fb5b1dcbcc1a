package pages

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/hw/ble"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/play/menus"
)

func (p *Pages) bikes() menus.Content {
	found, current := p.Bikes.Survey(), p.Bikes.InUse()
	var lines []menus.Line
	offer := func(c bikes.Choice, value string) {
		if !c.Is(current) {
			lines = append(lines, p.bikeLine(c, value))
		}
	}
	if current.Kind != "" {
		lines = append(lines, p.bikeLine(current, p.say("devices.in_use")))
	}
	for _, port := range found.Ports {
		if port.Bike.Kind != "" && !port.Holds(current) {
			line := p.bikeLine(port.Bike, portName(port.Port))
			line.Key = port.Path // as before it answered, so that it stays chosen
			lines = append(lines, line)
		}
	}
	for _, c := range found.Bluetooth(func(d ble.Peripheral) bool { return d.Bike }) {
		offer(c, p.say("devices.bluetooth", "address", addressEnd(c)))
	}
	for _, c := range found.Bluetooth(func(d ble.Peripheral) bool { return !d.Bike && bikes.CanBeRidden(d) }) {
		offer(c, p.say("devices.sensor", "address", addressEnd(c)))
	}
	offer(bikes.BuiltIn, p.say("devices.no_hardware"))
	for _, port := range found.Ports {
		if port.Bike.Kind == "" && port.Doubt == "" && !port.Holds(current) {
			lines = append(lines, p.portLine(port))
		}
	}
	if remembered := p.Bikes.Remembered(); remembered.Kind != "" {
		lines = append(lines, menus.Line{Sign: menus.Reset, Label: p.say("devices.forget", "bike", p.titleOf(remembered)), Choose: func() {
			p.Bikes.Forget()
			p.stack.Tell(p.say("devices.forgotten"))
		}})
	}
	advice := p.say("devices.wake_bike")
	if i := slices.IndexFunc(found.Devices, func(d ble.Peripheral) bool { return d.Doubt != "" }); i >= 0 {
		d := found.Devices[i]
		advice = p.both(advice, p.say("devices.unusable", "device", cmp.Or(d.Name, d.Address), "cause", d.Doubt))
	}
	return menus.Content{Sign: menus.Bike, Title: p.say("devices.choose_bike"), Note: p.looking(found, advice), Lines: append(lines, p.backLine())}
}

func (p *Pages) bikeLine(c bikes.Choice, value string) menus.Line {
	return menus.Line{Key: c.Kind + " " + c.Port, Sign: menus.Bike, Label: p.titleOf(c), Value: value, Choose: func() {
		if err := p.Bikes.Choose(c); err != nil {
			p.tellOf(err)
			return
		}
		p.stack.BackTo(1)
		if p.Bikes.Pinned() {
			p.stack.Tell(p.say("devices.pinned"))
		}
	}}
}

// portLine is for a port with no bike known on it. It is asked at a first press, and can then be told its dialect.
func (p *Pages) portLine(port bikes.Port) menus.Line {
	line := p.link(menus.Settings, portName(port.Port), p.say("devices.say_which"), p.dialectsFor(port))
	line.Key = port.Path
	if isAsked, couldBe := p.Bikes.MayAsk(port.Path); couldBe && !isAsked {
		line.Form = menus.Button
		line.Value = p.say("devices.ask_port")
		line.About = p.say("offer.port_about")
		line.Choose = func() { p.Bikes.Allow(port.Path) }
	}
	return line
}

// dialectsFor is for a bike that cannot be asked what it is, or is switched off.
func (p *Pages) dialectsFor(port bikes.Port) menus.Page {
	var lines []menus.Line
	for _, d := range p.Bikes.Dialects() {
		lines = append(lines, p.bikeLine(bikes.Choice{Kind: d.Kind, Port: port.Path, Name: d.String()}, ""))
	}
	note := cmp.Or(p.sentence(port.Problem), p.say("devices.which_about"))
	return func() menus.Content {
		return menus.Content{Sign: menus.Bike, Title: p.say("devices.which"), Note: note, Lines: append(lines, p.backLine())}
	}
}

func (p *Pages) sensors() menus.Content {
	found, paired := p.Bikes.Survey(), p.Bikes.Sensors()
	var lines []menus.Line
	for _, each := range paired {
		value := p.say("devices.paired_waiting")
		if each.Status.Live {
			value = p.say("devices.paired", "readings", p.readings(each.Status.Reading))
		}
		lines = append(lines, menus.Line{Key: each.Port, Sign: menus.Pulse, Label: each.Title(), Value: value, Choose: func() {
			p.Bikes.Unpair(each.Choice)
			p.stack.Tell(p.say("devices.unpaired", "device", each.Title()))
		}})
	}
	for _, c := range found.Bluetooth(func(d ble.Peripheral) bool { return !d.Bike }) {
		if !c.Is(p.Bikes.InUse()) && !slices.ContainsFunc(paired, func(each bikes.Paired) bool { return each.Is(c) }) {
			lines = append(lines, menus.Line{Key: c.Port, Sign: menus.Pulse, Label: c.Title(), Value: p.say("devices.pair", "address", addressEnd(c)), Choose: func() { p.Bikes.Pair(c) }})
		}
	}
	note := p.looking(found, p.say("devices.wake_sensor"))
	return menus.Content{Sign: menus.Pulse, Title: p.say("bike.sensors"), Note: note, Lines: append(lines, p.backLine())}
}

func (p *Pages) looking(found bikes.Survey, advice string) string {
	if found.NoBluetooth != nil {
		advice = p.sentence(found.NoBluetooth.Error())
	}
	return p.say("devices.looking", "advice", advice)
}

func portName(port serialbike.Port) string { return cmp.Or(port.Description, filepath.Base(port.Path)) }

// addressEnd tells two devices of one name apart, and is often printed on them.
func addressEnd(c bikes.Choice) string {
	return "…" + strings.ReplaceAll(c.Port[max(0, len(c.Port)-5):], ":", "")
}

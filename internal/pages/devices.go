package pages

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"pedalvale/hw/ble"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/menus"
	"pedalvale/internal/shed"
)

func (p *Pages) bikes() content {
	found, current := p.Shed.Survey(), p.Shed.InUse()
	var items []item
	offer := func(c shed.Choice, value string) {
		if !c.Is(current) {
			items = append(items, p.bikeItem(c, value))
		}
	}
	if current.Kind != "" {
		items = append(items, p.bikeItem(current, p.say("devices.in_use")))
	}
	for _, port := range found.Ports {
		if port.Bike.Kind != "" && !port.Holds(current) {
			line := p.bikeItem(port.Bike, portName(port.Port))
			line.key = port.Path // as before it answered, so that it stays chosen
			items = append(items, line)
		}
	}
	for _, c := range found.Bluetooth(func(d ble.Peripheral) bool { return d.Bike }) {
		offer(c, p.say("devices.bluetooth", "address", addressEnd(c)))
	}
	for _, c := range found.Bluetooth(func(d ble.Peripheral) bool { return !d.Bike && shed.CanBeRidden(d) }) {
		offer(c, p.say("devices.sensor", "address", addressEnd(c)))
	}
	offer(shed.BuiltIn, p.say("devices.no_hardware"))
	for _, port := range found.Ports {
		if port.Bike.Kind == "" && port.Doubt == "" && !port.Holds(current) {
			items = append(items, p.portItem(port))
		}
	}
	if remembered := p.Shed.Remembered(); remembered.Kind != "" {
		items = append(items, item{sign: menus.Reset, label: p.say("devices.forget", "bike", p.titleOf(remembered)), choose: func() {
			p.Shed.Forget()
			p.tell(p.say("devices.forgotten"))
		}})
	}
	advice := p.say("devices.wake_bike")
	if i := slices.IndexFunc(found.Devices, func(d ble.Peripheral) bool { return d.Doubt != "" }); i >= 0 {
		d := found.Devices[i]
		advice = p.both(advice, p.say("devices.unusable", "device", cmp.Or(d.Name, d.Address), "cause", d.Doubt))
	}
	return content{sign: menus.Bike, title: p.say("devices.choose_bike"), note: p.looking(found, advice), items: append(items, p.backItem())}
}

func (p *Pages) bikeItem(c shed.Choice, value string) item {
	return item{key: c.Kind + " " + c.Port, sign: menus.Bike, label: p.titleOf(c), value: value, choose: func() {
		if err := p.Shed.Choose(c); err != nil {
			p.tell(p.sentence(err.Error()))
			return
		}
		if p.open = p.open[:1]; p.Shed.Pinned() {
			p.tell(p.say("devices.pinned"))
		}
	}}
}

// portItem is for a port with no bike known on it. It is asked at a first press, and can then be told its dialect.
func (p *Pages) portItem(port shed.Port) item {
	line := p.link(menus.Settings, portName(port.Port), p.say("devices.say_which"), p.dialectsFor(port))
	line.key = port.Path
	if isAsked, couldBe := p.Shed.MayAsk(port.Path); couldBe && !isAsked {
		line.form, line.value, line.about = menus.Button, p.say("devices.ask_port"), p.say("offer.port_about")
		line.choose = func() { p.Shed.Allow(port.Path) }
	}
	return line
}

// dialectsFor is for a bike that cannot be asked what it is, or is switched off.
func (p *Pages) dialectsFor(port shed.Port) page {
	var items []item
	for _, d := range p.Shed.Dialects() {
		items = append(items, p.bikeItem(shed.Choice{Kind: d.Kind, Port: port.Path, Name: d.String()}, ""))
	}
	note := cmp.Or(p.sentence(port.Problem), p.say("devices.which_about"))
	return func() content {
		return content{sign: menus.Bike, title: p.say("devices.which"), note: note, items: append(items, p.backItem())}
	}
}

func (p *Pages) sensors() content {
	found, paired := p.Shed.Survey(), p.Shed.Sensors()
	var items []item
	for _, each := range paired {
		value := p.say("devices.paired_waiting")
		if each.Status.Live {
			value = p.say("devices.paired", "readings", p.readings(each.Status.Reading))
		}
		items = append(items, item{key: each.Port, sign: menus.Pulse, label: each.Title(), value: value, choose: func() {
			p.Shed.Unpair(each.Choice)
			p.tell(p.say("devices.unpaired", "device", each.Title()))
		}})
	}
	for _, c := range found.Bluetooth(func(d ble.Peripheral) bool { return !d.Bike }) {
		if !c.Is(p.Shed.InUse()) && !slices.ContainsFunc(paired, func(each shed.Paired) bool { return each.Is(c) }) {
			items = append(items, item{key: c.Port, sign: menus.Pulse, label: c.Title(), value: p.say("devices.pair", "address", addressEnd(c)), choose: func() { p.Shed.Pair(c) }})
		}
	}
	note := p.looking(found, p.say("devices.wake_sensor"))
	return content{sign: menus.Pulse, title: p.say("bike.sensors"), note: note, items: append(items, p.backItem())}
}

func (p *Pages) looking(found shed.Survey, advice string) string {
	if found.NoBluetooth != nil {
		advice = p.sentence(found.NoBluetooth.Error())
	}
	return p.say("devices.looking", "advice", advice)
}

func portName(port serialbike.Port) string { return cmp.Or(port.Description, filepath.Base(port.Path)) }

// addressEnd tells two devices of one name apart, and is often printed on them.
func addressEnd(c shed.Choice) string {
	return "…" + strings.ReplaceAll(c.Port[max(0, len(c.Port)-5):], ":", "")
}

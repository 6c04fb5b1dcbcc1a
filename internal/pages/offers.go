package pages

import (
	"pedalvale/hw"
	"pedalvale/internal/game"
	"pedalvale/internal/menus"
	"pedalvale/internal/shed"
)

// offerBikes opens a page that asks whether a device in reach is the rider's bike, and closes it if
// the device goes. It never interrupts a ride, unless that is only waiting for a bike.
func (p *Pages) offerBikes(s *game.Snapshot) {
	// A press that was meant for the menu underneath must not be taken for an answer.
	const readingTime = game.TicksPerSecond / 2
	isShowing := len(p.open) > 0 && p.top() == p.offering
	waits := s.State == game.Start || s.State == game.Paused && p.Shed.InUse().Kind == ""
	if !isShowing && (!waits || len(p.open) > 0) {
		return
	}
	switch hasOffers := len(p.Shed.Offers()) > 0; {
	case isShowing && !hasOffers:
		p.back()
	case !isShowing && hasOffers:
		p.push(p.offers)
		p.offering = p.top()
		p.offering.deafFor = readingTime
	}
}

// hears returns the presses of one tick that count on a page.
func (v *visit) hears(pressed hw.Presses) hw.Presses {
	if v.deafFor == 0 {
		return pressed
	}
	v.deafFor--
	return pressed & hw.Presses(0).With(hw.Quit)
}

func (p *Pages) offers() content {
	offers := p.Shed.Offers()
	var items []item
	for _, o := range offers {
		items = append(items, p.offerItem(o))
	}
	decline := func(forGood bool) func() {
		return func() {
			p.Shed.Decline(offers, forGood)
			p.back()
		}
	}
	items = append(items,
		item{sign: menus.Reset, label: p.say("offer.never"), about: p.say("offer.never_about"), choose: decline(true)},
		item{sign: menus.Back, label: p.say("offer.not_now"), about: p.say("offer.not_now_about"), choose: decline(false)},
	)
	return content{sign: menus.Bike, title: p.say("offer.title"), items: items, cancel: decline(false)}
}

func (p *Pages) offerItem(o shed.Offer) item {
	line := item{key: o.Place(), sign: menus.Bike, choose: func() { p.closeOr(p.Shed.Accept(o)) }}
	if o.Bike.Kind == "" {
		line.label = p.say("offer.port", "port", portName(o.Port))
		line.about = p.say("offer.port_about")
		return line
	}
	line.label = p.say("offer.bike", "bike", o.Bike.Title())
	line.value = p.say("devices.bluetooth", "address", addressEnd(o.Bike))
	line.about = p.say("offer.bike_about")
	return line
}

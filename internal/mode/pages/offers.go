package pages

import (
	"pedalvale/hw"
	"pedalvale/internal/device/bikes"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim/gametime"
)

// offerPage is the one page that opens by itself. No other opens over it.
type offerPage struct {
	isShowing bool
	// deafFor is the ticks for which it still ignores presses.
	deafFor int
}

// offerBikes opens a page that asks whether a device in reach is the rider's bike, and closes it if
// the device goes. It never interrupts a ride, unless that is only waiting for a bike.
func (p *Pages) offerBikes(s *play.View) {
	// A press that was meant for the menu underneath must not be taken for an answer.
	const readingTime = gametime.TicksPerSecond / 2
	waits := s.State == play.Start || s.State == play.Paused && p.Bikes.InUse().Kind == ""
	if !p.offer.isShowing && (!waits || p.isOpen()) {
		return
	}
	switch hasOffers := len(p.Bikes.Offers()) > 0; {
	case p.offer.isShowing && !hasOffers:
		p.stack.Back()
		p.offer = offerPage{}
	case !p.offer.isShowing && hasOffers:
		p.stack.Push(p.offers)
		p.offer = offerPage{isShowing: true, deafFor: readingTime}
	}
}

// hears returns the presses of one tick that count.
func (o *offerPage) hears(pressed hw.Presses) hw.Presses {
	if !o.isShowing || o.deafFor == 0 {
		return pressed
	}
	o.deafFor--
	return pressed & hw.Presses(0).With(hw.Quit)
}

func (p *Pages) offers() menus.Content {
	offers := p.Bikes.Offers()
	var lines []menus.Line
	for _, o := range offers {
		lines = append(lines, p.offerLine(o))
	}
	decline := func(forGood bool) func() {
		return func() {
			p.Bikes.Decline(offers, forGood)
			p.stack.Back()
		}
	}
	lines = append(lines,
		menus.Line{Sign: menus.Reset, Label: p.say("offer.never"), About: p.say("offer.never_about"), Choose: decline(true)},
		menus.Line{Sign: menus.Back, Label: p.say("offer.not_now"), About: p.say("offer.not_now_about"), Choose: decline(false)},
	)
	return menus.Content{Sign: menus.Bike, Title: p.say("offer.title"), Lines: lines, Cancel: decline(false)}
}

func (p *Pages) offerLine(o bikes.Offer) menus.Line {
	line := menus.Line{Key: o.Place(), Sign: menus.Bike, Choose: func() { p.closeOr(p.Bikes.Accept(o)) }}
	if o.Bike.Kind == "" {
		line.Label = p.say("offer.port", "port", portName(o.Port))
		line.About = p.say("offer.port_about")
		return line
	}
	line.Label = p.say("offer.bike", "bike", o.Bike.Title())
	line.Value = p.say("devices.bluetooth", "address", addressEnd(o.Bike))
	line.About = p.say("offer.bike_about")
	return line
}

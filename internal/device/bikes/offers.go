package bikes

import (
	"cmp"
	"slices"
	"strings"

	"pedalvale/hw/ble"
	"pedalvale/hw/serialbike"
)

// Offer is a device that may be the rider's bike, and may as well be a neighbour's
// or an instrument. Nothing is sent to it until the rider says so.
type Offer struct {
	// Bike has a Kind if it is a Bluetooth bike. Otherwise the offer is of Port.
	Bike Choice
	Port serialbike.Port
}

// Place is the address or the path.
func (o Offer) Place() string {
	if o.Bike.Kind != "" {
		return o.Bike.Port
	}
	return o.Port.Path
}

// Offers returns what the rider should be asked about. There is nothing unless a bike is wanted.
func (s *Manager) Offers() []Offer {
	found := s.Survey()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.options.Asks || s.seek == nil || s.awaitsPort {
		return nil
	}
	return s.offersIn(found)
}

// offersIn needs the lock held.
func (s *Manager) offersIn(found Survey) (offers []Offer) {
	named := s.options.Bike
	sought := s.soughtOnBluetooth
	wantsAnyBluetooth := (strings.EqualFold(named.Kind, Bluetooth) || sought.Kind != "") && named.Port == ""
	if !named.IsAuto() && !wantsAnyBluetooth {
		return nil
	}
	for _, p := range found.Ports {
		if named.IsAuto() && p.Doubt == "" && !s.memory.MayAsk(p.Path) {
			offers = append(offers, Offer{Port: p.Port})
		}
	}
	for _, c := range found.Bluetooth(func(d ble.Peripheral) bool { return d.Bike && (wantsAnyBluetooth || !isFarOff(d)) }) {
		if sought.Kind == "" || sought.IsNameOfBike(c.Name) {
			c.Kind = cmp.Or(sought.Kind, c.Kind)
			offers = append(offers, Offer{Bike: c})
		}
	}
	return slices.DeleteFunc(offers, func(o Offer) bool {
		return slices.Contains(s.passedOver, o.Place()) || named.IsAuto() && slices.Contains(s.memory.NotMine, o.Place())
	})
}

// Accept takes a Bluetooth bike, or has a port asked. The ride then waits for the port's answer.
func (s *Manager) Accept(o Offer) error {
	if o.Bike.Kind != "" {
		return s.adopt(o.Bike)
	}
	s.Allow(o.Port.Path)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.putAway(s.bike)
	s.choice = Choice{}
	s.bike = absent("Looking for a bike")
	s.awaitsPort = true
	return nil
}

// Allow lets the port at path be asked what is on it, from now on.
func (s *Manager) Allow(path string) {
	s.remember(func(m *Memory) { m.Allowed = append(withoutPlace(m.Allowed, path), path) })
	s.mu.Lock()
	defer s.mu.Unlock()
	s.passedOver = withoutPlace(s.passedOver, path)
	s.endRound() // so that the next, which asks it, begins at once
	s.wakeSearch()
}

// MayAsk reports whether a search asks the port at path, or could if it were allowed.
func (s *Manager) MayAsk(path string) (does, could bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.memory.MayAsk(path), s.options.Bike.Search
}

// Decline makes no more of these offers: until the game ends, or for good.
func (s *Manager) Decline(offers []Offer, forGood bool) {
	var places []string
	for _, o := range offers {
		places = append(places, o.Place())
	}
	if forGood {
		s.remember(func(m *Memory) { m.NotMine = append(m.NotMine, places...) })
	}
	s.mu.Lock()
	s.passedOver = append(s.passedOver, places...)
	hasNone := s.choice.Kind == ""
	s.mu.Unlock()
	if hasNone && !s.Pinned() {
		s.standIn("no bike was chosen")
	}
}

// disallow is for a port whose device has turned out to be no bike.
func (s *Manager) disallow(path string) {
	s.remember(func(m *Memory) { m.Allowed = withoutPlace(m.Allowed, path) })
	s.mu.Lock()
	defer s.mu.Unlock()
	s.passedOver = append(s.passedOver, path)
}

func withoutPlace(places []string, place string) []string {
	return slices.DeleteFunc(slices.Clone(places), func(each string) bool { return each == place })
}

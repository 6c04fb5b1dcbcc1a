package shed

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"pedalvale/hw/ble"
)

// Looking is how much reason there is to search.
type Looking uint8

const (
	// Riding is no time to search.
	Riding Looking = iota
	// AtStart searches if the built-in bike is in use only for want of another.
	AtStart
	// Choosing keeps [Shed.Survey] fresh.
	Choosing
)

// Look says what the rider is doing.
func (s *Shed) Look(l Looking) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if l != s.looking {
		s.looking = l
		select {
		case s.wake <- struct{}{}:
		default:
		}
	}
}

// Survey returns what the last searches found.
func (s *Shed) Survey() Survey { return s.options.Finder.Latest() }

// Dialects returns those that a port can be said to speak.
func (s *Shed) Dialects() []Named {
	all, _ := s.options.Finder.Dialects.All() // doctor reports a broken one
	return all
}

// A seeker picks a bike from a survey, or else says why it cannot.
type seeker func(Survey) (c Choice, whyNot string)

// search runs until the shed closes, and rests whenever nothing is wanted of it.
func (s *Shed) search() {
	const rest = time.Second
	for first := true; s.ctx.Err() == nil; first = false {
		var again <-chan time.Time
		if scope, wanted := s.searchWanted(); wanted {
			s.round(scope)
			s.decide()
			again = time.After(rest)
		}
		if first {
			close(s.settled)
		}
		select {
		case <-s.ctx.Done():
		case <-s.wake:
		case <-again:
		}
	}
}

func (s *Shed) searchWanted() (scope Scope, wanted bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.looking == Choosing {
		return Scope{Probe: true}, true
	}
	return Scope{Probe: s.options.Bike.IsAuto() || s.sought != nil, Among: s.sought}, s.mayAdopt()
}

// mayAdopt is false during a ride on the built-in bike, where a new one would be a surprise.
func (s *Shed) mayAdopt() bool {
	return s.seek != nil && (s.choice.Kind == "" || s.looking == AtStart)
}

func (s *Shed) round(scope Scope) {
	o := &s.options
	scope.Probe = scope.Probe && o.Bike.Search
	ctx, end := context.WithCancel(s.ctx)
	defer end()
	s.mu.Lock()
	s.endRound, scope.InUse, scope.Listen = end, s.choice.Port, ShortListen
	s.mu.Unlock()
	o.Finder.Search(ctx, scope)
}

func (s *Shed) decide() {
	s.mu.Lock()
	seek, may, first := s.seek, s.mayAdopt(), s.choice.Kind == ""
	s.mu.Unlock()
	if !may || s.ctx.Err() != nil {
		return
	}
	c, whyNot := seek(s.Survey())
	if whyNot == "" {
		adopt := s.Choose
		if s.Pinned() {
			adopt = func(c Choice) error { return s.use(c, true) }
		}
		err := adopt(c)
		if err == nil {
			s.options.Notice("found a bike: %s on %s", c.Title(), c.Port)
			return
		}
		whyNot = err.Error()
	}
	if first && !s.Pinned() {
		_ = s.fallBack(whyNot) // it fails only as the shed closes
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.choice.Kind == "":
		s.bike = absent(whyNot)
	case first && s.choice.Is(BuiltIn):
		s.seek = seek
	}
}

// inThisRoom is the weakest signal, in dBm, of a bike that is taken unasked. A weaker one may be a neighbour's.
const inThisRoom = -70

// anyBike takes the one bike on a cable, or else the one near by on Bluetooth.
func anyBike(found Survey) (Choice, string) {
	bikes := found.SerialBikes()
	if len(bikes) == 0 {
		near := found.Bluetooth(func(d ble.Peripheral) bool { return d.Bike && d.RSSI >= inThisRoom })
		if bikes = found.Bluetooth(func(d ble.Peripheral) bool { return d.Bike }); len(bikes) == 1 && len(near) == 0 {
			return Choice{}, bikes[0].Title() + " is too far off to be surely yours"
		}
	}
	return theOne(bikes, "no bike was found")
}

// serialBike takes the one bike of a dialect.
func serialBike(d Named) seeker {
	return func(found Survey) (Choice, string) {
		bikes := slices.DeleteFunc(found.SerialBikes(), func(c Choice) bool { return c.Kind != d.Kind })
		return theOne(bikes, fmt.Sprintf("no %v bike answers on any port; plug it in and switch it on", d.Dialect))
	}
}

// bluetoothBike takes the one device of a name or, with no name, the one bike or else the one sensor.
func bluetoothBike(name string) seeker {
	return func(found Survey) (Choice, string) {
		if found.NoBluetooth != nil {
			return Choice{}, found.NoBluetooth.Error()
		}
		if name != "" {
			named := found.Bluetooth(func(d ble.Peripheral) bool {
				return CanBeRidden(d) && strings.EqualFold(d.Name, strings.TrimSpace(name))
			})
			return theOne(named, fmt.Sprintf("no Bluetooth bike named %.40q is in reach; pedal to wake it, or see `pedalvale bike list`", name))
		}
		bikes := found.Bluetooth(func(d ble.Peripheral) bool { return d.Bike })
		if len(bikes) == 0 {
			bikes = found.Bluetooth(CanBeRidden)
		}
		return theOne(bikes, "no Bluetooth bike is in reach; switch it on, pedal to wake it, and close any app that is using it")
	}
}

func theOne(bikes []Choice, ifNone string) (Choice, string) {
	switch len(bikes) {
	case 0:
		return Choice{}, ifNone
	case 1:
		return bikes[0], ""
	}
	var names []string
	for _, c := range bikes {
		names = append(names, c.Title()+" on "+c.Port)
	}
	slices.Sort(names)
	return Choice{}, fmt.Sprintf("%d bikes are in reach (%s) and none was chosen in the menu or with --port", len(bikes), strings.Join(names, ", "))
}

package bikes

import (
	"context"
	"fmt"
	"slices"
	"time"
)

// Looking is how much reason there is to search.
type Looking uint8

const (
	// Riding is no time to search.
	Riding Looking = iota
	// AtStart searches if the built-in bike is in use only for want of another.
	AtStart
	// Choosing keeps [Manager.Survey] fresh.
	Choosing
)

// Look says what the rider is doing.
func (s *Manager) Look(l Looking) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if l != s.looking {
		s.looking = l
		s.wakeSearch()
	}
}

// Survey returns what the last searches found.
func (s *Manager) Survey() Survey { return s.options.Finder.Latest() }

// Dialects returns those that a port can be said to speak.
func (s *Manager) Dialects() []Named {
	all, _ := s.options.Finder.Dialects.All() // doctor reports a broken one
	return slices.DeleteFunc(all, func(d Named) bool { return !d.Serial })
}

// search runs until the manager closes, and rests whenever nothing is wanted of it.
func (s *Manager) search() {
	const rest = time.Second
	for first := true; s.ctx.Err() == nil; first = false {
		var again <-chan time.Time
		if scope, wanted := s.searchWanted(); wanted {
			s.round(scope)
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

func (s *Manager) wakeSearch() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// searchWanted asks only the ports that the rider has allowed, unless they have named a dialect to be looked for.
func (s *Manager) searchWanted() (scope Scope, wanted bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	scope = Scope{InUse: s.choice.Port, Listen: ShortListen, AlsoOnBluetooth: s.soughtOnBluetooth.Dialect}
	switch {
	case !s.options.Bike.Search:
	case s.sought != nil && s.looking != Choosing:
		scope.MayAsk = AnyPort
		scope.Among = s.sought
	case s.looking == Choosing || s.options.Bike.IsAuto():
		scope.MayAsk = func(path string) bool {
			allowed, _ := s.MayAsk(path)
			return allowed
		}
	}
	return scope, s.looking == Choosing || s.mayAdopt()
}

// mayAdopt is false during a ride on the built-in bike, where a new one would be a surprise.
func (s *Manager) mayAdopt() bool {
	return s.seek != nil && (s.choice.Kind == "" || s.looking == AtStart)
}

// round searches once, and acts on what it finds unless it was cut short.
func (s *Manager) round(scope Scope) {
	ctx, end := context.WithCancel(s.ctx)
	defer end()
	s.mu.Lock()
	s.endRound = end
	s.mu.Unlock()
	s.options.Finder.Search(ctx, scope)
	if ctx.Err() != nil {
		return
	}
	found := s.Survey()
	for _, p := range found.Ports {
		if allowed, _ := s.MayAsk(p.Path); allowed && p.IsStranger {
			s.disallow(p.Path)
		}
	}
	s.decide(found, scope)
}

func (s *Manager) decide(found Survey, scope Scope) {
	s.mu.Lock()
	seek, may, hasNone, offers := s.seek, s.mayAdopt(), s.choice.Kind == "", s.offersIn(found)
	s.awaitsPort = false
	s.mu.Unlock()
	if !may {
		return
	}
	// An old answer stands in a survey, although its port may no longer be asked.
	found.Ports = slices.DeleteFunc(found.Ports, func(p Port) bool { return scope.MayAsk == nil || !scope.MayAsk(p.Path) })
	c, whyNot := seek(found)
	if whyNot == "" {
		err := s.adopt(c)
		if err == nil {
			return
		}
		whyNot = err.Error()
	}
	switch {
	case !hasNone:
	case s.Pinned() || s.options.Asks && len(offers) > 0:
		s.goWithout(whyNot)
	case len(offers) > 0:
		s.standIn(fmt.Sprintf("nothing is sent unasked to %s (if it is your bike, add --port %[1]s)", offers[0].Place()))
	default:
		s.standIn(whyNot)
	}
}

// adopt takes a bike that a search has found.
func (s *Manager) adopt(c Choice) error {
	if err := s.use(c, true); err != nil {
		return err
	}
	s.options.Notice("found a bike: %s on %s", c.Title(), c.Port)
	if !s.Pinned() || s.options.Asks && c.IsBluetooth() { // a rider confirms a bike only once
		s.rememberOnceProven()
	}
	if !s.Pinned() && !c.IsBluetooth() {
		s.dropUnlessProven(c)
	}
	return nil
}

// standIn uses the built-in bike, and goes on looking for a real one.
func (s *Manager) standIn(why string) {
	_ = s.fallBack(why) // it fails only as the manager closes
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.choice.Is(BuiltIn) {
		s.seek = anyBike
	}
}

// goWithout says why there is no bike yet.
func (s *Manager) goWithout(why string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.choice.Kind == "" {
		s.bike = absent(why)
	}
}

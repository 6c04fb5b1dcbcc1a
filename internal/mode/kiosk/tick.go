package kiosk

import (
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
)

// hands are the pad's, and a script's, which runs on through rides and the time between them.
type hands struct {
	real func() hw.Controls
	// now is this tick's, before the guide has added to them.
	now      hw.Controls
	pedal    hw.RPM
	pictures []string
}

// scripted lets a script pedal the built-in bike.
type scripted struct {
	session.Bike
	by *hands
}

func (b scripted) Pedal(toward hw.RPM, d time.Duration) { b.Bike.Pedal(max(toward, b.by.pedal), d) }

func (k *Kiosk) readHands() (c hw.Controls) {
	const pretendVisit, pretendRound = 150 * time.Second, 4 * time.Minute
	h := &k.hands
	if h.real != nil {
		c = h.real()
	}
	if k.Script != nil {
		ended := k.Script.Ended() && k.options.Unwatched && k.For == 0
		m := k.Script.Play(gametime.At(k.ticks))
		c = session.Merge(c, m.Controls)
		h.pedal, h.pictures = m.Pedal, m.Screenshots
		if m.Quit || ended {
			k.Leave()
		}
	}
	if k.Pretend {
		h.pedal = 0
		if gametime.At(k.ticks)%pretendRound > pretendRound-pretendVisit {
			h.pedal = k.options.Setup.Settings.Motion.SimCadence
		}
	}
	h.now = c
	return c
}

// Join is called for each tour and each ride.
func (k *Kiosk) Join(access session.Access) error {
	k.ending = false
	if k.Operator == nil {
		return nil
	}
	return k.Operator.Join(access)
}

// Before keeps from the game what no visitor may do.
func (k *Kiosk) Before(c hw.Controls) session.Request {
	c.Pressed &^= hw.Presses(0).With(hw.Screenshot).With(hw.Inspect)
	if k.visit != nil {
		c = k.visit.take(c, k)
	} else {
		k.attract.take(c, k)
	}
	return session.Request{Controls: c, Constraints: k.constraints}
}

// After lays the kiosk's words over the game.
func (k *Kiosk) After(s *play.View, _ hw.Load) session.Overlay {
	k.ticks++
	bike := k.options.Bike.Status()
	k.logBike(bike)
	overlay := session.Overlay{Host: new(menus.Host)}
	if k.visit != nil {
		k.visit.seen(s, bike, k, &overlay)
	} else {
		k.attract.seen(s, bike, k, &overlay)
	}
	if k.For > 0 && gametime.At(k.ticks) >= k.For {
		k.Leave()
	}
	if k.Beat != nil {
		k.Beat()
	}
	overlay.Ends = k.ending || k.leaving
	k.screen.isTick = true
	return overlay
}

// screen takes the script's pictures, and keeps the last view.
type screen struct {
	session.Display
	hands *hands
	last  *play.View
	// isTick means that the next view is one that the kiosk has seen, and not the summary with which a ride closes.
	isTick bool
	// isQuiet shows no loading screen, which would flash up between every two visitors.
	isQuiet bool
}

func (s *screen) Loading(share float64, doing string) {
	if !s.isQuiet {
		s.Display.Loading(share, doing)
	}
}

func (s *screen) Show(now *play.View) {
	if s.isTick {
		s.last = now
		for _, path := range s.hands.pictures {
			s.Capture(now, path)
		}
	}
	s.isTick = false
	s.Display.Show(now)
}

// logBike passes over the moment that a first connection takes.
func (k *Kiosk) logBike(bike hw.Status) {
	const connecting = 10 * time.Second
	switch {
	case bike.Live && k.bikeLogged != live:
		k.bikeLogged = live
		k.Log.Info("the bike is connected", "bike", k.options.Bike.Name())
	case !bike.Live && (k.bikeLogged == live || k.bikeLogged == nothing && k.since(0) > connecting):
		k.bikeLogged = missing
		k.Log.Warn("the bike is missing", "problem", bike.Problem)
	}
}

// logged is what the log last said of the bike.
type logged uint8

const (
	nothing logged = iota
	live
	missing
)

func (k *Kiosk) hasPad() bool { return k.options.Pad() != "" }

func (k *Kiosk) since(tick int64) time.Duration { return gametime.At(k.ticks - tick) }

func (k *Kiosk) say(key string, blanks ...any) string {
	return k.options.Setup.Words.Say(key, blanks...)
}

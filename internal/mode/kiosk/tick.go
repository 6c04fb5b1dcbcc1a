package kiosk

import (
	"cmp"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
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
		ended := k.Script.Ended() && k.session.Unwatched && k.For == 0
		m := k.Script.Play(gametime.At(k.ticks))
		c.Steer, c.Forward, c.Brake = cmp.Or(c.Steer, m.Controls.Steer), cmp.Or(c.Forward, m.Controls.Forward), cmp.Or(c.Brake, m.Controls.Brake)
		if c.Pressed, h.pedal, h.pictures = c.Pressed|m.Controls.Pressed, m.Pedal, m.Screenshots; m.Quit || ended {
			k.Leave()
		}
	}
	if k.Pretend {
		if h.pedal = 0; gametime.At(k.ticks)%pretendRound > pretendRound-pretendVisit {
			h.pedal = k.session.Setup.Settings.Motion.SimCadence
		}
	}
	h.now = c
	return c
}

// Take keeps from the game what no visitor may do.
func (k *Kiosk) Take(c hw.Controls) hw.Controls {
	c.Pressed &^= hw.Presses(0).With(hw.Screenshot).With(hw.Inspect)
	if k.visit != nil {
		return k.visit.take(c, k)
	}
	k.attract.take(c, k)
	return c
}

// Seen lays the kiosk's words over the game.
func (k *Kiosk) Seen(s *play.View, _ hw.Load) {
	k.ticks++
	bike := k.session.Bike.Status()
	k.logBike(bike)
	if k.visit != nil {
		k.visit.seen(s, bike, k)
	} else {
		k.attract.seen(s, bike, k)
	}
	for _, path := range k.hands.pictures {
		if k.session.Display != nil {
			k.session.Display.Capture(s, path)
		}
	}
	if k.last = s; k.For > 0 && gametime.At(k.ticks) >= k.For {
		k.Leave()
	}
	if k.Beat != nil {
		k.Beat()
	}
}

// logBike passes over the moment that a first connection takes.
func (k *Kiosk) logBike(bike hw.Status) {
	const connecting = 10 * time.Second
	switch {
	case bike.Live && k.bikeLogged != live:
		k.bikeLogged = live
		k.Log.Info("the bike is connected", "bike", k.session.Bike.Name())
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

func (k *Kiosk) hasPad() bool { return k.session.PadName != nil && k.session.PadName() != "" }

func (k *Kiosk) since(tick int64) time.Duration { return gametime.At(k.ticks - tick) }

func (k *Kiosk) say(key string, blanks ...any) string {
	return k.session.Setup.Words.Say(key, blanks...)
}

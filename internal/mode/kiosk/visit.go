package kiosk

import (
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/rider"
)

// visit is one visitor's ride.
type visit struct {
	// activeAt is the last tick with pedalling or a hand on the pad. summaryAt is the one that opened the summary, or 0.
	activeAt, summaryAt int64
	timeIsUp            bool
}

const summaryTime, welcomeTime = 20 * time.Second, 12 * time.Second

// remindEvery is how often a visitor with no pad is told how to lighten the pedals.
const remindEvery = 2 * time.Minute

// take rides on without a pad, which falls asleep if it is left alone. The load is off meanwhile, as the visitor could not drop it.
func (v *visit) take(c hw.Controls, k *Kiosk) hw.Controls {
	k.constraints.Held = play.Cause{}
	switch {
	case c.Stalled:
		k.constraints.Held = play.Because(k.say("menu.stalled"))
	case c.Lost:
		k.constraints.Held = play.Because(k.say("kiosk.pad_asleep"))
	}
	c.Lost, c.Stalled = false, false
	k.constraints.GentleCeiling = 0
	if !k.hasPad() {
		k.constraints.GentleCeiling = k.settings.CeilingWithoutPad
	}
	if v.timeIsUp && v.summaryAt == 0 {
		c.Pressed = c.Pressed.With(hw.Quit)
	}
	return c
}

func (v *visit) seen(s *play.View, bike hw.Status, k *Kiosk, overlay *session.Overlay) {
	if rider.Pedalling(bike.Reading) || k.hands.now.Pressed != 0 {
		v.activeAt = k.ticks
	}
	if length := k.settings.RideLength; length > 0 {
		overlay.Host.Left = max(0, length-s.Ride.Elapsed)
		v.timeIsUp = overlay.Host.Left == 0
	}
	left := k.settings.IdleAfter + k.settings.Countdown - k.since(v.activeAt)
	switch {
	case s.State == play.Summary:
		if v.summaryAt == 0 {
			v.summaryAt = k.ticks
		}
		if k.since(v.summaryAt) >= summaryTime {
			k.ending = true
		}
	case left <= 0:
		overlay.Host.Bare = true
		k.ending = true
	case !bike.Live: // its problem is in the operator's words, and goes to the log
		overlay.Host.Bare, overlay.Host.Card = true, &menus.Card{Title: k.say("menu.no_bike"), Text: k.say("kiosk.bike_lost")}
	case left <= k.settings.Countdown:
		overlay.Host.Bare, overlay.Host.Card = true, k.farewell(&s.Ride, left)
		overlay.Host.Code = k.souvenir(&s.Ride)
	case s.Ride.Elapsed < welcomeTime && s.State != play.Paused && k.settings.AutoSteer:
		overlay.Lesson = &play.Lesson{Text: k.say("kiosk.welcome")}
	case s.Ride.Elapsed < 2*welcomeTime && k.hasPad():
		overlay.Lesson = &play.Lesson{Text: k.say("kiosk.ease_off"), Press: []hw.Control{hw.EaseOff}}
	case !k.hasPad() && s.Ride.Elapsed%remindEvery < 2*welcomeTime:
		overlay.Lesson = &play.Lesson{Text: k.say("kiosk.slow_down")}
	case k.settings.AutoSteer:
		overlay.Lesson = &play.Lesson{} // the guide does what they teach
	}
}

// farewell is the summary for a visitor who just stops, as most do.
func (k *Kiosk) farewell(ride *play.Ride, left time.Duration) *menus.Card {
	book := k.options.Setup.Words
	card := &menus.Card{Title: k.say("kiosk.thanks"), Footer: k.say("kiosk.ends_in", "n", secondsIn(left)), Figures: k.figuresOf(ride)}
	if ride.Keepsake != nil {
		card.Text = k.say("kiosk.left_behind", "building", book.Within(ride.Keepsake.Name))
	}
	return card
}

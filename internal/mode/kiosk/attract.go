package kiosk

import (
	"cmp"
	"strings"
	"time"
	"unicode/utf8"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/rider"
)

// attract is the time between rides.
type attract struct {
	today, ever store.Contribution
	day         string
	// mustRest keeps the last visitor's pedalling from starting another ride.
	mustRest bool
	// noticeAt is the tick at which the notice went up, or 0. turnedAt is the last with the pedals turning.
	noticeAt, turnedAt int64
	woken              bool

	// board has the day's best climbs. souvenir is the last visitor's code, since the tick leftAt. Either may be nil.
	board    *menus.Board
	souvenir *menus.Code
	leftAt   int64

	keypad Keypad
	// workedAt is the last tick on which the operator's menu was in use.
	workedAt int64
}

// Times that the kiosk keeps to.
const (
	operatorIdle = 2 * time.Minute
	longestTour  = 20 * time.Minute
	breather     = 2 * time.Second
)

// EarliestYear is the first in which a clock can be right. One that says less has lost its battery, and keeps no hours.
const EarliestYear = 2026

// readDay reads the figures that stand until the next ride, or the next day.
func (a *attract) readDay(k *Kiosk) (err error) {
	now := k.Now()
	a.day = now.Format(time.DateOnly)
	a.today, a.ever, err = k.options.Rider.Contributions(now)
	if err != nil {
		return err
	}
	a.board, err = k.readBoard(now)
	return err
}

func (a *attract) take(c hw.Controls, k *Kiosk) {
	switch {
	case k.Operator == nil:
	case k.Operator.IsOpen():
		k.Operator.Before(c)
		*k.settings = k.Operator.InForce()
		if c.Pressed != 0 || k.Operator.IsBusy() {
			a.workedAt = k.ticks
		} else if k.since(a.workedAt) > operatorIdle {
			k.Operator.Close()
		}
	case a.keypad.Opens(c.Pressed, k.settings.Code):
		k.Log.Info("the operator's menu was opened")
		k.Operator.Open()
		a.workedAt = k.ticks
	}
}

func (a *attract) seen(s *play.View, bike hw.Status, k *Kiosk, overlay *session.Overlay) {
	now, pedalling := k.Now(), rider.Pedalling(bike.Reading)
	k.chores.doIfDue(now, k)
	if pedalling {
		a.turnedAt = k.ticks
	} else if k.since(a.turnedAt) > breather {
		a.mustRest, a.noticeAt = false, 0
	}
	if k.Operator != nil {
		overlay.Menu = k.Operator.After(s, hw.Load{}).Menu
	}
	closed := !k.settings.IsOpen(now) && now.Year() >= EarliestYear
	k.constraints.Wait = play.Cause{}
	overlay.Host.Bare = true
	switch {
	case overlay.Menu != nil && overlay.Menu.Page:
		overlay.Host.Bare = false
		a.noticeAt = 0
		return
	case closed:
		overlay.Host.Dark = true
		k.constraints.Wait = play.Because(k.say("menu.paused"))
		a.noticeAt = 0
	case a.noticeAt > 0 || pedalling && !a.mustRest:
		a.noticeAt = cmp.Or(a.noticeAt, k.ticks)
		a.giveNotice(overlay, pedalling, k)
		return
	default:
		overlay.Host.Card = a.invitation(bike, k)
		overlay.Host.Venue = k.settings.Venue
		overlay.Host.Board = a.board
		if k.since(a.leftAt) < souvenirTime {
			overlay.Host.Code = a.souvenir
		}
	}
	if gametime.At(s.Tick) > longestTour && !closed || s.Tick%gametime.TicksPerSecond == 0 && now.Format(time.DateOnly) != a.day {
		k.ending = true // for a fresh copy of the village, and the new day's figures
	}
}

// giveNotice keeps it up for long enough to read, and then starts the ride if the pedals still turn.
func (a *attract) giveNotice(overlay *session.Overlay, pedalling bool, k *Kiosk) {
	const lettersPerSecond, shortest, longest = 20, 5 * time.Second, 20 * time.Second
	text := cmp.Or(k.settings.Notice, k.say("kiosk.notice"))
	left := min(max(time.Duration(utf8.RuneCountInString(text))*time.Second/lettersPerSecond, shortest), longest) - k.since(a.noticeAt)
	overlay.Host.Card = &menus.Card{Title: k.say("kiosk.notice_title"), Text: text, Footer: k.say("kiosk.starts_in", "n", secondsIn(left))}
	if left <= 0 && pedalling {
		a.woken = true
		k.ending = true
	}
}

func secondsIn(left time.Duration) int { return max(1, int((left+time.Second-1)/time.Second)) }

func (a *attract) invitation(bike hw.Status, k *Kiosk) *menus.Card {
	card := &menus.Card{Title: k.say("kiosk.invitation"), Aside: true, Figures: []menus.Item{
		{Label: k.say("kiosk.today"), Value: k.describe(a.today)}, {Label: k.say("kiosk.ever"), Value: k.describe(a.ever)},
	}}
	var lacks []string
	if a.mustRest {
		card.Title = k.say("kiosk.thanks")
	}
	if !bike.Live {
		card.Title, lacks = k.say("menu.no_bike"), []string{strings.TrimSuffix(words.Capital(strings.ReplaceAll(bike.Problem, "`", "")), ".") + "."}
	}
	if k.options.PadName != nil && k.options.PadName() == "" {
		lacks = append(lacks, k.say("kiosk.no_pad"))
	}
	card.Text = strings.TrimPrefix(strings.Join(lacks, " "), ".")
	return card
}

func (k *Kiosk) describe(c store.Contribution) string {
	return k.say("kiosk.contribution", "n", c.Rides, "distance", k.distance(c.Distance))
}

func (k *Kiosk) distance(metres float64) string {
	return k.options.Setup.Words.Quantity(k.units().Away(metres))
}

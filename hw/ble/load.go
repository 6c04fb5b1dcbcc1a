package ble

import (
	"context"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
)

const (
	// repeatEvery is how often a steady load is sent again, so that a bike that has stopped obeying shows itself.
	repeatEvery = 2 * time.Second
	// fallGap keeps a load that sinks with every tick from flooding the bike. The minimum does not wait for it.
	fallGap = 200 * time.Millisecond
)

// hold is the load that a bike is thought to hold. The zero hold calls for the minimum.
type hold struct {
	// notch is the highest that may be sent without counting as a rise.
	notch     int
	confirmed bool
	// sent is the last two notches written, the latest first.
	sent          [2]int
	changed, fell time.Time
	// tries counts failures on a rung that is not yet proven, and refusedRises plain refusals of more.
	tries, refusedRises int
}

func (h *hold) restart() {
	h.notch = 0
	h.confirmed = false
}

// due returns the notch to send now, if any, on the way to wanted.
func (h *hold) due(r *rung, wanted int, p *controlPoint) (notch int, due bool) {
	notch = min(wanted, h.notch)
	notches, after := r.rise()
	switch {
	case notch == 0 && h.sent[0] > 0:
		return 0, true
	case !p.isReady():
		return 0, false
	case notch < h.notch:
		return notch, time.Since(h.fell) >= fallGap
	case !h.confirmed:
		return notch, true
	case wanted > notch && time.Since(h.changed) >= after:
		return min(wanted, notch+notches), true
	}
	return notch, time.Since(p.ended) >= repeatEvery
}

// follow gives way to a load that was lowered on the console, so that it returns gently.
// It passes over the bike's echoes of recent commands, which may be rounded or in whole levels.
func (h *hold) follow(r *rung, value int) {
	slack := 0
	if r.drive == hw.ByWatts {
		slack = max(r.step, wattsPerSecond)
	}
	for _, notch := range h.sent {
		if sent := r.value(notch); value >= sent-slack || r.units == tenths && value == sent/10 {
			return
		}
	}
	h.notch = min(h.notch, r.notchAt(value))
	h.changed = time.Now()
}

// setLoad sends a notch, and draws the lesson of the answer.
func (c *control) setLoad(ctx context.Context, notch int) {
	r, h := c.ladder.rung(), &c.hold
	rising := notch > h.notch
	if notch < h.notch {
		h.notch = notch
		h.fell = time.Now()
	}
	isChange := notch != h.sent[0] || !h.confirmed
	if isChange {
		h.changed = time.Now()
	}
	h.sent = [2]int{notch, h.sent[0]}
	c.loaded = c.loaded || notch > 0
	c.blindNext = false
	c.device.noteLoad(r, notch)
	command := r.command(r.value(notch))
	ambiguous := c.point.owes(command[0])

	result := c.point.send(ctx, command)
	if i := c.connection.interpreter; i != nil && isChange {
		h.changed = i.loadSentAt // the dialect's pause may have held it back
	}
	h.confirmed = result == packet.Success && !ambiguous
	switch {
	case h.confirmed:
		if rising {
			h.refusedRises = 0
		}
		h.notch = notch
		h.tries = 0
		c.knowsMinimum = true
		c.loaded = notch > 0
		c.ladder.proven = true
		c.strikes = 0
		c.justGranted = false
		if r.top == 0 { // the bike takes this rung's minimum and nothing more
			c.fall(r.refusal)
		}
	case result == packet.Success, result == underWay:
	case rising && isPlainRefusal(result):
		h.refusedRises++
		if h.refusedRises >= strikesToDoubt {
			r.top = h.notch
			r.refusal = result
		}
	case result == packet.NotPermitted && c.wasHurried():
	default:
		c.strike(result)
	}
}

func (c *control) strike(result packet.Result) {
	c.strikes++
	c.hold.refusedRises = 0
	// A bike that answers nothing may have withdrawn control unheard, and would then refuse its minimum.
	if result == packet.NotPermitted || result == unanswered && c.loaded {
		c.granted = false
	}
	if result == forgotten {
		c.granted = false
		c.started = false
	}
	// A console that needs its handshake again may have let go of its load, and will not say so.
	mayHaveLetGo := !c.granted && c.speaker.dialect != nil
	if result == packet.NotPermitted || mayHaveLetGo || c.strikes >= strikesToDoubt {
		c.hold.restart()
	}
	if !c.ladder.proven {
		c.hold.tries++
		if isPlainRefusal(result) || c.hold.tries >= strikesToFall {
			c.fall(result)
		}
	}
}

func (c *control) fall(result packet.Result) {
	c.ladder.fall(result)
	c.hold = hold{}
	c.strikes = 0
}

// checkUnits changes units when the level shown says so, by way of the minimum.
func (c *control) checkUnits(ctx context.Context) {
	r, now := c.ladder.rung(), time.Now()
	shown, shownAt := c.connection.shownResistance()
	if r == nil || !c.hold.confirmed {
		c.units.unmovedSince = now
		c.units.above = 0
		return
	}
	if c.units.isStuck(r, c.hold.notch, shown, shownAt, now) && c.point.isReady() {
		c.sweep(ctx, r)
	} else if u := c.units.verdict(r, c.hold.notch, shown, now); u != r.units && c.ladder.switchTo(u) {
		c.hold = hold{}
	}
}

// sweep sends the minimum in tenths and at once in whole levels, which leaves a bike of either kind at its lowest.
func (c *control) sweep(ctx context.Context, whole *rung) {
	c.units.swept = true
	c.loaded = true
	c.hold.restart()
	c.point.send(ctx, whole.command(10*whole.first))
	c.setLoad(context.WithoutCancel(ctx), 0) // the first must never be the last
}

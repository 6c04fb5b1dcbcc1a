package ble

import (
	"context"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
)

// Strikes are failures since the bike last took a load.
const (
	strikesToDoubt  = 2 // the bike is not live
	strikesToFall   = 3 // an unproven rung is left
	strikesToHangUp = 6
)

const (
	// askAgainEvery is how often a bike that has never given control is asked for it.
	askAgainEvery = 3 * time.Second
	// givesControlWithin is how long the first request for control is left to stand, since some bikes are slow to answer it.
	givesControlWithin = 5 * time.Second
	// lastChanceWithin is short, since a new connection takes seconds more.
	lastChanceWithin = 400 * time.Millisecond
	// firstAnswerWithin is how long a new connection to a loaded bike waits for control before it sends the
	// minimum anyway. It is short, since the link may be in the last 2 s of another process's disconnection.
	firstAnswerWithin = 300 * time.Millisecond
)

// control takes charge of a bike for one connection.
type control struct {
	*memory
	connection *connection
	device     *device
	point      *controlPoint
	news       chan packet.Status

	granted, started bool
	// justGranted means that nothing has been refused or taken since control was given.
	justGranted bool
	// blindNext sends the minimum after a failed request for control, in case the bike still listens.
	blindNext bool
	// guessNext is like blindNext, for a bike that has never taken a minimum and may hold an earlier game's load.
	guessNext bool
	strikes   int
	hold      hold
	// firstAsked is when control was first asked for. awaitsControl means that an answer to that may yet come.
	firstAsked    time.Time
	awaitsControl bool
}

func newControl(c *connection, point *controlPoint, m *memory) *control {
	return &control{
		memory: m, connection: c, device: c.device, point: point, news: c.news,
		started: c.link.Has(packet.TreadmillData), // a machine that may have a belt is never started
	}
}

// step sends the one command that is due, if any.
func (c *control) step(ctx context.Context) (wrote bool, err error) {
	c.readNews()
	if c.device.takeStall() {
		c.hold.restart()
	}
	r, stopped := c.ladder.rung(), c.device.stopped()
	c.started = c.started || stopped
	switch {
	case stopped && !c.loaded:
		c.strikes = 0
		return false, nil
	case c.strikes >= strikesToHangUp && c.ladder.proven && !stopped:
		wrote = true
		if !c.lastChance(ctx) {
			return true, errDeaf
		}
	case r == nil && c.loaded:
		return false, errDeaf
	case c.guessNext:
		wrote = true
		c.guessMinimum(ctx)
	case !c.granted && !c.blindNext:
		wrote = c.mayAskForControl()
		if wrote {
			c.askForControl(ctx)
		}
	case c.granted && !c.started:
		wrote = c.point.isReady()
		if wrote {
			c.start(ctx)
		}
	case r != nil:
		var notch int
		notch, wrote = c.hold.due(r, r.notchFor(c.device.demand()), c.point)
		if wrote {
			c.setLoad(ctx, notch)
		}
		c.checkUnits(ctx)
		c.checkWatts(ctx)
	}
	c.publish()
	return wrote, nil
}

// lastChance begins afresh before a hang-up, and reports whether the bike has come round.
func (c *control) lastChance(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, lastChanceWithin)
	defer cancel()
	c.askForControl(ctx)
	if c.granted {
		c.setLoad(ctx, 0)
	}
	return c.point.last == packet.Success
}

func (c *control) readNews() {
	if c.connection.ftms.gaveControlLate() && !c.granted {
		c.awaitsControl = false
		c.noteControl(packet.Success)
	}
	for len(c.news) > 0 {
		switch status, r := <-c.news, c.ladder.rung(); {
		case status.Event == packet.ControlLost, status.Event == packet.Reset:
			c.granted = false
			c.hold.restart()
		case status.Event == packet.StoppedByUser, status.Event == packet.SafetyStop:
			c.started = true
			c.hold.restart()
		case r != nil && status.Event == r.echo:
			if value, given := status.Values[packet.Target]; given {
				c.hold.follow(r, int(value))
			}
		}
	}
}

// isReadOnly also holds for a bike that has never given control, until it does.
func (c *control) isReadOnly() bool {
	return c.ladder.rung() == nil || !c.granted && !c.ladder.proven && c.strikes >= strikesToFall
}

func (c *control) mayAskForControl() bool {
	if c.awaitsControl && !c.loaded && time.Since(c.firstAsked) < givesControlWithin {
		return false
	}
	if c.isReadOnly() && c.strikes > 0 {
		return time.Since(c.point.ended) >= askAgainEvery
	}
	return c.point.isReady()
}

func (c *control) askForControl(ctx context.Context) {
	patience := answerWithin
	if c.loaded && c.knowsMinimum && c.point.ended.IsZero() {
		patience = firstAnswerWithin
	}
	isFirst := c.firstAsked.IsZero()
	if isFirst {
		c.firstAsked = time.Now()
	}
	result := c.point.sendAndWait(ctx, []byte{packet.RequestControl}, patience)
	c.awaitsControl = isFirst && result == unanswered && c.connection.ftms != nil
	c.noteControl(result)
}

func (c *control) noteControl(result packet.Result) {
	// A bike with no such command may take loads without it.
	c.granted = result == packet.Success || result == packet.NotSupported
	c.justGranted = c.granted
	c.blindNext = !c.granted && c.loaded && c.ladder.rung() != nil
	c.guessNext = result == unanswered && !c.knowsMinimum && !c.loaded && c.ladder.rung() != nil
	if !c.granted {
		c.strikes++
	} else if c.ladder.rung() == nil || !c.ladder.proven && c.hold.tries == 0 {
		c.strikes = 0
	}
}

// guessMinimum sends the likeliest minimum without having been given control, so its answer says nothing of the rung.
func (c *control) guessMinimum(ctx context.Context) {
	c.guessNext = false
	r := c.ladder.rung()
	c.device.noteLoad(r, 0)
	c.point.send(ctx, r.command(r.value(0)))
}

// giveWay follows a command. If that went unanswered, a process that knows the bike's minimum may do better.
func (c *control) giveWay(ctx context.Context) {
	if !c.knowsMinimum && c.point.last == unanswered {
		c.claim.stepAside(ctx)
	}
}

// start is sent only as a connection begins. Later it might undo a stop whose news is still on its way.
func (c *control) start(ctx context.Context) {
	result := c.point.send(ctx, []byte{packet.Start})
	c.started = result != packet.NotPermitted || !c.wasHurried()
	if i, r := c.connection.interpreter, c.ladder.rung(); i != nil && r != nil && i.levels > 0 {
		r.top = min(r.top, i.levels-1)
	}
}

// wasHurried takes "not permitted", straight after control was given, for a bike that needs slow writes.
func (c *control) wasHurried() bool {
	hurried := c.justGranted && !c.point.isSlow()
	c.justGranted = false
	if hurried {
		c.point.slowDown()
	}
	return hurried
}

// publish tells the game how the bike takes its load, and whether it can be trusted to.
func (c *control) publish() {
	switch s := c.speaker; {
	case s.dialect != nil && !s.isBike && c.strikes >= strikesToDoubt && !c.connection.isHeard():
		c.device.setProblem(notAnsweringAsABike(c.device.title(), s.dialect.Name))
	case c.isReadOnly() && !c.loaded:
		c.device.setLoads(hw.Status{Drive: hw.ByHand})
		c.device.setProblem("")
	case c.strikes >= strikesToDoubt && (c.ladder.proven || c.loaded):
		c.device.setProblem(unconfirmed(c.device.title()))
	case c.hold.confirmed && c.ladder.proven:
		c.device.setRung(c.ladder.rung(), c.speaker)
		c.tellOfLeavingWatts()
		c.device.setProblem("")
	}
}

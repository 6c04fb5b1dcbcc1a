package ble

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// limitRelease returns a context that ends after releaseWithin, or a little later if the dialer
// has only just connected by then. Hanging up before the minimum is sent would cost seconds.
func limitRelease(ctx context.Context, dial Dialer) (context.Context, Dialer, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	end := time.Now().Add(releaseWithin)
	limit := time.AfterFunc(releaseWithin, cancel)
	extending := func(ctx context.Context, address string, searching func()) (Link, error) {
		l, err := dial(ctx, address, searching)
		if left := time.Until(end); err == nil && left > 0 {
			limit.Reset(max(left, lateReleaseWithin))
		}
		return l, err
	}
	return ctx, extending, func() {
		limit.Stop()
		cancel()
	}
}

// letGo leaves the bike at its minimum and disconnects. With a load to drop and
// no connection, it makes one.
func (k *keeper) letGo(ctx context.Context, c *connection) error {
	var err error
	for {
		if c != nil {
			if err == nil && c.control != nil {
				c.control.release(ctx)
			} else if err == nil || errors.Is(err, errUnusable) {
				// A device that takes no load holds none, unless it once took one and its services are now missing.
				k.memory.loaded = k.memory.loaded && k.memory.ladder.proven
			}
			c.hangUp(ctx, lastHangUpWithin)
		}
		if !k.memory.loaded {
			return nil
		}
		if ctx.Err() != nil {
			return fmt.Errorf("%s did not confirm its minimum load: lower it on the console, or switch the bike off", k.device.title())
		}
		if c, err = k.connect(ctx); err != nil {
			pause(ctx, redialAfter)
		}
	}
}

// release leaves the bike at its minimum. It tries once if no load is thought
// to be held, since the console may have set one, and otherwise until ctx ends.
func (c *control) release(ctx context.Context) {
	if !c.claim.isHeld() {
		return
	}
	c.readNews()
	c.hold.restart()
	if !c.loaded && !c.knowsMinimum {
		c.suspectLoad(ctx)
	}
	unitsUnknown := c.loaded && !c.ladder.proven
	if !c.loaded && c.granted && c.ladder.proven {
		c.setLoad(ctx, 0)
	}
	c.insist(ctx)
	if unitsUnknown {
		c.watchFall(ctx)
		c.insist(ctx)
	}
	if i := c.connection.interpreter; i != nil && !c.loaded {
		i.handBack(ctx)
	}
}

// suspectLoad is for a bike that has yet to take a minimum, and so may hold the load of an earlier game.
// One that gives control is taken for loaded, and one that does not answer is told its minimum blindly.
func (c *control) suspectLoad(ctx context.Context) {
	if c.ladder.rung() == nil {
		return
	}
	if !c.granted {
		c.askForControl(ctx)
	}
	c.loaded = c.granted
	if c.guessNext {
		c.guessMinimum(ctx)
	}
}

// watchFall stays until a bike that was sent its lowest whole level shows it, or has been swept.
func (c *control) watchFall(ctx context.Context) {
	const firstReadingWithin = 1500 * time.Millisecond
	r, began := c.ladder.rung(), time.Now()
	for r != nil && r.units == wholeLevels && c.hold.confirmed && !c.units.swept && ctx.Err() == nil {
		c.checkUnits(ctx)
		shown, _ := c.connection.shownResistance()
		if c.units.above == 0 && (shown.Known || time.Since(began) > firstReadingWithin) {
			return
		}
		pause(ctx, glanceEvery)
	}
}

// insist sends the minimum until it is confirmed, or the link or ctx ends.
func (c *control) insist(ctx context.Context) {
	for first := true; c.loaded && ctx.Err() == nil && !isClosed(c.connection.link.Lost()); first = false {
		switch {
		case c.ladder.rung() == nil:
			c.loaded = c.ladder.inDoubt
			pause(ctx, glanceEvery)
		case !first && !c.point.isReady():
			pause(ctx, glanceEvery)
		case !c.granted && !c.blindNext:
			c.askForControl(ctx)
		default:
			c.setLoad(ctx, 0)
			c.giveWay(ctx)
		}
	}
}

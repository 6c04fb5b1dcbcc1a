package serialbike

import (
	"context"
	"errors"
	"time"

	"pedalvale/hw/dialect"
)

// search tries each manner in turn, and closes the port if none works.
func (c *connection) search(ctx context.Context) bool {
	heard := errSilent
	for giveUp := time.Now().Add(reopenWhen); time.Now().Before(giveUp); c.tries++ {
		began, m := time.Now(), c.nextManner()
		err := c.greet(ctx, m)
		if errors.Is(err, errRefused) { // noise from the last try may have spoilt the request
			err = c.greet(ctx, m)
		}
		if c.greeted = err == nil; c.greeted {
			c.proven, c.tries, c.blind = m, 0, blindDrops{}
			return true
		}
		if ctx.Err() != nil {
			c.tries = 0
			return false
		}
		if !errors.Is(err, errSilent) {
			heard = err
		}
		c.report(c.explain(heard))
		if errors.Is(err, errPortLost) {
			break
		}
		c.line.keepQuiet(askRetry - time.Since(began))
	}
	c.hangUp()
	return false
}

// nextManner gives every other try to the manner that worked before.
func (c *connection) nextManner() *manner {
	switch {
	case c.proven == nil:
		return &c.manners[c.tries%len(c.manners)]
	case c.tries%2 == 0:
		return c.proven
	}
	return &c.manners[c.tries/2%len(c.manners)]
}

// greet shakes hands in one manner, learning the bike's address, and sets the minimum.
func (c *connection) greet(ctx context.Context, m *manner) error {
	if err := c.line.settle(ctx); err != nil {
		return err
	}
	if err := c.line.port.setBaud(m.baud); err != nil {
		return errPortLost
	}
	if m == c.proven {
		if err := c.dropBlind(); err != nil {
			return err
		}
	}
	c.line.dialect = m.spelling
	for i := range m.spelling.Handshake {
		reply, err := c.line.ask(ctx, c.line.dialect.Handshake[i], nil, nil)
		if err != nil {
			return err
		}
		if checkCadence(reply) != nil {
			return errGarbled
		}
		if address, given := reply[dialect.Address]; given {
			c.line.dialect = m.spelling.WithAddress(byte(address))
		}
	}
	return c.setMinimum(ctx)
}

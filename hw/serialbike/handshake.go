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
	patience := reopenWhen
	if c.proven == nil {
		patience = stepAsideEvery
	}
	for giveUp := time.Now().Add(patience); time.Now().Before(giveUp); c.tries++ {
		began, m := time.Now(), c.nextManner()
		err := c.approach(ctx, m)
		c.greeted = err == nil
		if c.greeted {
			c.proven = m
			c.tries = 0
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

// approach is one try in one manner, which begins with the minimum if the bike is owed that.
func (c *connection) approach(ctx context.Context, m *manner) error {
	if err := c.line.settle(ctx); err != nil {
		return err
	}
	if err := c.line.port.SetBaud(m.baud); err != nil {
		return errPortLost
	}
	dropped := c.isOwedMinimum(m)
	if dropped {
		if err := c.line.send(m.spelling.WithAddress(c.address).SetLoad.Request, target(c.loads.Min)); err != nil {
			return err
		}
	}
	err := c.greet(ctx, m)
	// Noise from the last try may have spoilt the request, and what was heard may be a late answer to the minimum.
	if errors.Is(err, errRefused) || dropped && isMiss(err) && !errors.Is(err, errSilent) {
		return c.greet(ctx, m)
	}
	return err
}

// isOwedMinimum is for a bike that has stopped answering, but may still be listening.
func (c *connection) isOwedMinimum(m *manner) bool {
	isAddressee := m == c.proven || c.proven == nil && c.presumed
	return isAddressee && c.mayBeLoaded()
}

// greet shakes hands, learning the bike's address, and sets the minimum.
func (c *connection) greet(ctx context.Context, m *manner) error {
	c.line.dialect = m.spelling
	var heardAddress byte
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
			heardAddress = byte(address)
		}
	}
	if c.answered != nil {
		c.answered(Manner{Baud: m.baud, LowerCase: m.spelling != c.dialect, Address: heardAddress})
	}
	if err := c.setMinimum(ctx); err != nil {
		return err
	}
	c.address = heardAddress // not before, since noise may have changed it
	return nil
}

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

// greet shakes hands, learning the bike's address, starts its console, and sets the minimum.
func (c *connection) greet(ctx context.Context, m *manner) error {
	c.line.dialect = m.spelling
	var heardAddress uint16
	for i := range m.spelling.Handshake {
		step := c.line.dialect.Handshake[i]
		reply, err := c.takeStep(ctx, step)
		// To begin again would repeat the steps before, and one of those may be a reset.
		if i > 0 && (errors.Is(err, errSilent) || errors.Is(err, errGarbled)) {
			reply, err = c.takeStep(ctx, step)
		}
		if err != nil {
			return err
		}
		if address, given := reply[dialect.Address]; given {
			heardAddress = uint16(address)
			c.line.dialect = m.spelling.WithAddress(heardAddress)
		}
	}
	if c.answered != nil {
		c.answered(Manner{Baud: m.baud, LowerCase: m.spelling != c.dialect, Address: heardAddress})
	}
	if err := c.startConsole(ctx); err != nil {
		return err
	}
	if err := c.setMinimum(ctx); err != nil {
		return err
	}
	c.address = heardAddress // not before, since noise may have changed it
	return nil
}

func (c *connection) takeStep(ctx context.Context, step dialect.Exchange) (dialect.Values, error) {
	reply, err := c.line.ask(ctx, step, nil, nil)
	switch {
	case step.Optional && isMiss(err):
		c.line.keepQuiet(step.Pause)
		return nil, nil
	case err == nil && checkCadence(reply) != nil:
		return nil, errGarbled
	}
	return reply, err
}

func (c *connection) startConsole(ctx context.Context) error {
	if c.leaving {
		return nil
	}
	for _, step := range c.line.dialect.Start {
		reply, err := c.takeStep(ctx, step)
		if err != nil {
			return err
		}
		if levels, said := c.dialect.LevelsIn(reply); said {
			c.levels = levels
		}
	}
	return nil
}

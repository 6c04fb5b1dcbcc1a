package serialbike

import (
	"context"
	"errors"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

const (
	// Waits before another try, so that no fault makes a busy loop.
	openRetry  = 500 * time.Millisecond
	busyRetry  = 50 * time.Millisecond
	askRetry   = 100 * time.Millisecond
	reopenWhen = 10 * time.Second // of failed handshakes: the link may lead elsewhere by now
)

// connection finds a bike, brings it to its minimum, and lets it go again.
type connection struct {
	dialect *dialect.Dialect
	loads   hw.Range
	path    string
	open    func() (port, error)
	report  func(problem string)

	manners []manner
	proven  *manner // the last that worked
	line    *line   // nil while the port is closed
	// greeted means that the handshake holds, so that loads may be sent.
	greeted bool
	// loaded means that the bike may hold more than its minimum.
	loaded bool
}

// manner is one way in which a console of the dialect may need to be addressed.
type manner struct {
	baud     int
	spelling *dialect.Dialect
}

func newConnection(d *dialect.Dialect, path string, open func() (port, error), report func(string)) *connection {
	c := &connection{dialect: d, loads: loadsOf(d), path: path, open: open, report: report}
	for _, spelling := range d.Spellings() {
		for _, baud := range d.Port.Bauds {
			c.manners = append(c.manners, manner{baud, spelling})
		}
	}
	return c
}

// connect returns nil once the bike has answered its handshake and taken its
// minimum load. It gives up only when ctx ends.
func (c *connection) connect(ctx context.Context) error {
	for ctx.Err() == nil {
		wait := openRetry
		switch err := c.reopen(); {
		case errors.Is(err, errBusy):
			wait = busyRetry
			fallthrough
		case err != nil:
			c.report(err.Error())
		case c.search(ctx):
			return nil
		}
		select {
		case <-ctx.Done():
		case <-time.After(wait):
		}
	}
	return ctx.Err()
}

func (c *connection) reopen() error {
	if c.line != nil {
		return nil
	}
	p, err := c.open()
	if err == nil {
		c.line = newLine(p, c.dialect)
	}
	return err
}

// search tries each manner in turn, and closes the port if none works.
func (c *connection) search(ctx context.Context) bool {
	giveUp := time.Now().Add(reopenWhen)
	heard := errSilent
	for try := 0; try < 2*len(c.manners) || time.Now().Before(giveUp); try++ {
		m := c.mannerFor(try)
		err := c.greet(ctx, m)
		if errors.Is(err, errRefused) { // noise from the last try may have spoilt the request
			err = c.greet(ctx, m)
		}
		if c.greeted = err == nil; c.greeted {
			c.proven = m
			return true
		}
		if ctx.Err() != nil {
			return false
		}
		if !errors.Is(err, errSilent) {
			heard = err
		}
		c.report(c.explain(heard))
		if errors.Is(err, errPortLost) {
			break
		}
		c.line.quietUntil = time.Now().Add(max(askRetry, c.dialect.Timing.Pause))
	}
	c.hangUp()
	return false
}

// mannerFor gives every other try to the manner that worked before.
func (c *connection) mannerFor(try int) *manner {
	switch {
	case c.proven == nil:
		return &c.manners[try%len(c.manners)]
	case try%2 == 0:
		return c.proven
	}
	return &c.manners[try/2%len(c.manners)]
}

func (c *connection) greet(ctx context.Context, m *manner) error {
	if err := c.line.port.setBaud(m.baud); err != nil {
		return errPortLost
	}
	c.line.dialect = m.spelling
	for _, step := range m.spelling.Handshake {
		if _, err := c.line.ask(ctx, step, nil, nil); err != nil {
			return err
		}
	}
	return c.setMinimum(ctx)
}

// letGo leaves the bike at its minimum, finding it again if need be, and closes the port.
func (c *connection) letGo(within time.Duration) error {
	ctx, cancel := context.WithTimeout(context.Background(), within)
	defer cancel()
	defer c.hangUp()
	if !c.greeted || c.setMinimum(ctx) != nil {
		if !c.loaded {
			return nil
		}
		if c.connect(ctx) != nil {
			return unreleased(c.path)
		}
	}
	for _, step := range c.line.dialect.Release {
		if _, err := c.line.ask(ctx, step, nil, nil); err != nil {
			break // the load is off, which is what matters
		}
	}
	return nil
}

func (c *connection) hangUp() {
	if c.line != nil {
		c.line.hangUp()
	}
	c.line, c.greeted = nil, false
}

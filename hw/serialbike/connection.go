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
	// unsure means that the last load had no checksum and was not confirmed, so it may have arrived as any.
	unsure bool
	blind  blindDrops
	tries  int // at a handshake, since the last that worked
}

// manner is one way in which a console of the dialect may need to be addressed.
type manner struct {
	baud     int
	spelling *dialect.Dialect
}

func mannersOf(d *dialect.Dialect) (manners []manner) {
	for _, spelling := range d.Spellings() {
		for _, baud := range d.Port.Bauds {
			manners = append(manners, manner{baud, spelling})
		}
	}
	return manners
}

func newConnection(d *dialect.Dialect, path string, open func() (port, error), report func(string)) *connection {
	return &connection{dialect: d, loads: loadsOf(d), path: path, open: open, report: report, manners: mannersOf(d)}
}

// connect returns nil once the bike has answered its handshake and taken its
// minimum load. It gives up only when ctx ends.
func (c *connection) connect(ctx context.Context) error {
	for ctx.Err() == nil {
		began, wait := time.Now(), openRetry
		switch err := c.reopen(); {
		case errors.Is(err, errBusy):
			wait = busyRetry
			fallthrough
		case err != nil:
			c.report(c.explainReopening(err))
		case c.search(ctx):
			return nil
		}
		select {
		case <-ctx.Done():
		case <-time.After(wait - time.Since(began)):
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

// letGo leaves the bike at its minimum, finding it again if need be, and closes the port.
func (c *connection) letGo(within time.Duration) error {
	ctx, cancel := context.WithTimeout(context.Background(), within)
	defer cancel()
	defer c.hangUp()
	if !c.greeted || c.setMinimum(ctx) != nil {
		if c.doubt(); !c.loaded && !c.unsure {
			return nil
		}
		if c.connect(ctx) != nil {
			if c.loaded {
				return unreleased(c.path)
			}
			return nil
		}
	}
	if _, canCheck := readBack(c.dialect); !canCheck && c.dialect.SetLoad.Reply == nil {
		_ = c.setMinimum(ctx) // once more, since nothing shows that it arrived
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
	c.line, c.greeted, c.blind = nil, false, blindDrops{}
}

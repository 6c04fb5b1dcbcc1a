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

	// A port on which nothing has ever answered is left free this often, and for this long. The
	// guardian of an earlier game may be waiting for it, and knows how to address a silent bike.
	stepAsideEvery = 3500 * time.Millisecond
	stepAsideFor   = 500 * time.Millisecond // longer than a guardian rests between two tries
)

// connection finds a bike, brings it to its minimum, and lets it go again.
type connection struct {
	dialect *dialect.Dialect
	loads   hw.Range
	socket  Socket
	report  func(problem string)

	// answered may be nil. It is told how the bike answered a handshake, before any load is sent.
	answered func(Manner)
	manners  []manner
	proven   *manner // the last that worked
	address  uint16
	// levels is how many the bike has, if it takes levels.
	levels int
	// leaving means that the bike is being let go, so its console is not started.
	leaving bool
	// presumed means that the device is taken for a loaded bike, although it has never answered.
	presumed bool
	line     *line // nil while the port is closed
	// greeted means that the handshake holds, so that loads may be sent.
	greeted bool
	// loaded means that the bike may hold more than its minimum.
	loaded bool
	// unsure means that the last load had no checksum and was not confirmed, so it may have arrived as any.
	unsure bool
	tries  int // at a handshake, since the last that worked
}

func newConnection(d *dialect.Dialect, socket Socket, report func(string)) *connection {
	return &connection{dialect: d, loads: loadsOf(d), levels: d.Levels, socket: socket, report: report, manners: mannersOf(d)}
}

func (c *connection) mayBeLoaded() bool { return c.loaded || c.unsure }

// connect returns nil once the bike has answered its handshake and taken its
// minimum load. It gives up only when ctx ends.
func (c *connection) connect(ctx context.Context) error {
	for ctx.Err() == nil {
		began, wait := time.Now(), openRetry
		switch err := c.reopen(); {
		case errors.Is(err, ErrBusy):
			wait = busyRetry
			fallthrough
		case err != nil:
			c.report(c.explainReopening(err))
		case c.search(ctx):
			return nil
		case c.proven == nil:
			began = time.Now()
			wait = stepAsideFor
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
	p, err := c.socket.Open(c.dialect.Port)
	if err == nil {
		c.line = newLine(p, c.dialect)
	}
	return err
}

func (c *connection) hangUp() {
	if c.line != nil {
		c.line.hangUp()
	}
	c.line = nil
	c.greeted = false
}

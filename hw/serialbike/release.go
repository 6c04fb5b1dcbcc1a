package serialbike

import (
	"context"
	"time"

	"pedalvale/hw/dialect"
)

// releaseWithin is the longest that one [Release] waits for a port, and the longest that it then holds it.
const releaseWithin = 5 * time.Second

// Release is one try, of a few seconds, at leaving a bike at its minimum load after the process that
// rode it has died or stopped. It returns nil if the bike confirms that. A bike whose Manner is known is sent
// the minimum even if it answers nothing, since it may still obey. A bike that is only read is left alone.
func Release(ctx context.Context, d *dialect.Dialect, socket Socket, known Manner) error {
	if d.ReadOnly() {
		return nil
	}
	c := newConnection(d, socket, func(string) {})
	c.assume(known)
	c.loaded = true
	ended := make(chan error, 1)
	go func() { ended <- c.release(ctx) }()
	return await(ended, 2*releaseWithin, socket.Path)
}

// release has its full time from when it gets the port. A first minimum may be spoilt by
// what another process left on the line, and a late start would leave no time for a second.
func (c *connection) release(ctx context.Context) error {
	waiting, stopWaiting := context.WithTimeout(ctx, releaseWithin)
	defer stopWaiting()
	for c.reopen() != nil {
		select {
		case <-waiting.Done():
			return unreleased(c.socket.Path)
		case <-time.After(busyRetry):
		}
	}
	holding, cancel := context.WithTimeout(ctx, releaseWithin)
	defer cancel()
	return c.letGo(holding)
}

// letGo leaves the bike at its minimum, finding it again if need be, and closes the port.
func (c *connection) letGo(ctx context.Context) error {
	defer c.hangUp()
	c.leaving = true
	if !c.greeted || c.setMinimum(ctx) != nil {
		c.greeted = false
		if !c.mayBeLoaded() {
			return nil
		}
		if c.connect(ctx) != nil {
			if c.mayBeLoaded() {
				return unreleased(c.socket.Path)
			}
			return nil
		}
	}
	if _, canCheck := c.dialect.PollFor(dialect.Target); !canCheck && c.dialect.SetLoad.Reply == nil {
		_ = c.setMinimum(ctx) // once more, since nothing shows that it arrived
	}
	for _, step := range c.line.dialect.Release {
		if _, err := c.line.ask(ctx, step, nil, nil); err != nil {
			break // the load is off, which is what matters
		}
	}
	return nil
}

// await bounds the wait for a goroutine that a wedged adapter may hold in the kernel.
func await(ended <-chan error, within time.Duration, path string) error {
	select {
	case err := <-ended:
		return err
	case <-time.After(within + overrun):
		return unreleased(path)
	}
}

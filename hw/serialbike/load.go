package serialbike

import (
	"context"
	"errors"
	"fmt"
	"math"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// Replies that show another load than the one sent.
var (
	errIgnored  = errors.New("the load was not taken")
	errTooHeavy = fmt.Errorf("%w, and a heavier one stands", errIgnored)
)

// setMinimum asks twice if it must, since a reply may still show the old load,
// and goes on asking while the load shown is falling.
func (c *connection) setMinimum(ctx context.Context) error {
	if c.dialect.ReadOnly() {
		return nil
	}
	for before := math.Inf(1); ; {
		reply, err := c.setLoad(ctx, c.loads.Min, nil)
		if !errors.Is(err, errIgnored) || reply[dialect.Target] >= before {
			return err
		}
		before = reply[dialect.Target]
	}
}

// setLoad returns nil if the bike took the load, as far as it can be asked.
func (c *connection) setLoad(ctx context.Context, w hw.Watts, meanwhile func() error) (dialect.Values, error) {
	c.loaded = c.loaded || w > c.loads.Min
	c.unsure = !c.dialect.Checksummed()
	reply, err := c.line.ask(ctx, c.line.dialect.SetLoad, target(w), meanwhile)
	_, answerShowsLoad := reply[dialect.Target]
	if poll, canAsk := c.line.dialect.PollFor(dialect.Target); canAsk && !answerShowsLoad && err == nil {
		err = c.line.settle(ctx)
		if err == nil && meanwhile != nil {
			err = meanwhile()
		}
		if err == nil {
			reply, err = c.line.ask(ctx, poll, nil, meanwhile)
		}
	}
	if err != nil {
		return nil, err
	}
	// Anything between the minimum and w is a bike with a lower top than its dialect's.
	switch shown, shows := reply[dialect.Target]; {
	case shows && hw.Watts(shown) > c.withMargin(w):
		c.loaded = true
		return reply, errTooHeavy
	case shows && hw.Watts(shown) <= c.loads.Min && w > c.loads.Min:
		return reply, errIgnored
	}
	c.loaded = w > c.loads.Min
	c.unsure = false
	return reply, nil
}

func (c *connection) withMargin(w hw.Watts) hw.Watts {
	return hw.Watts(c.dialect.MostShown(float64(w)))
}

func target(w hw.Watts) dialect.Values { return dialect.Values{dialect.Target: float64(w)} }

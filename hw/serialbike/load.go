package serialbike

import (
	"context"
	"errors"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// errIgnored is a reply that shows another load than the one sent.
var errIgnored = errors.New("the load was not taken")

// setMinimum asks twice if it must, since a reply may still show the old load.
func (c *connection) setMinimum(ctx context.Context) error {
	_, err := c.setLoad(ctx, c.loads.Min, nil)
	if errors.Is(err, errIgnored) {
		_, err = c.setLoad(ctx, c.loads.Min, nil)
	}
	return err
}

// setLoad returns nil if the bike took the load, as far as its reply shows.
func (c *connection) setLoad(ctx context.Context, w hw.Watts, meanwhile func() error) (dialect.Values, error) {
	c.loaded = c.loaded || w > c.loads.Min
	reply, err := c.line.ask(ctx, c.line.dialect.SetLoad, target(w), meanwhile)
	if err != nil {
		return nil, err
	}
	// Anything between the minimum and w is a bike with a lower top than its dialect's.
	if shown, shows := reply[dialect.Target]; shows && hw.Watts(shown) > w+c.loads.Step || c.fellBack(reply, w) {
		return reply, errIgnored
	}
	c.loaded = w > c.loads.Min
	return reply, nil
}

// fellBack reports whether a reply shows the minimum although more was sent.
func (c *connection) fellBack(reply dialect.Values, sent hw.Watts) bool {
	shown, shows := reply[dialect.Target]
	return shows && hw.Watts(shown) <= c.loads.Min && sent > c.loads.Min
}

func target(w hw.Watts) dialect.Values { return dialect.Values{dialect.Target: float64(w)} }

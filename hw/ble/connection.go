package ble

import (
	"context"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
)

const (
	// glanceEvery is how often the load, the watchdog and the readings' age are looked at.
	glanceEvery = 50 * time.Millisecond
	// silenceLimit is how long a connection may give nothing before a new one is tried.
	silenceLimit  = 10 * time.Second
	prepareWithin = 5 * time.Second
)

// connection is one link to a device.
type connection struct {
	link     Link
	device   *device
	readings *readings
	// control is nil for a device that is only listened to.
	control *control
}

// prepare subscribes to all that the device offers.
func (c *connection) prepare(ctx context.Context, m *memory) error {
	ctx, cancel := context.WithTimeout(ctx, prepareWithin)
	defer cancel()
	// Only an indoor bike is written to: the same start command would run a treadmill's belt.
	isFTMSBike := c.device.isBike && c.link.Has(packet.BikeData)
	if isFTMSBike && c.link.Has(packet.ControlPoint) {
		point, err := openControlPoint(ctx, c.link)
		if err != nil {
			return err
		}
		if !m.ladder.proven {
			m.ladder = readLadder(ctx, c.link)
		}
		c.control = newControl(c, point, m)
	}
	if isFTMSBike && c.link.Has(packet.MachineStatus) {
		if err := c.link.Subscribe(ctx, packet.MachineStatus, c.hearStatus); err != nil {
			return err
		}
	}
	return c.listen(ctx)
}

// listen does without a service that refuses, as one that wants pairing does, if another gives what is needed.
func (c *connection) listen(ctx context.Context) error {
	lack, enough := errUnusable, false
	for source, m := range measurements {
		if !c.link.Has(m.characteristic) {
			continue
		}
		err := c.link.Subscribe(ctx, m.characteristic, func(value []byte) { c.device.hear(c.readings, source, value) })
		switch {
		case err != nil && m.characteristic == packet.BikeData:
			return err
		case err != nil:
			lack = err
		case !c.device.isBike || m.characteristic != packet.HeartRate:
			enough = true
		}
	}
	if enough {
		return nil
	}
	return lack
}

func (c *connection) hearStatus(value []byte) {
	status, ok := packet.ParseStatus(value)
	if !ok {
		return
	}
	c.device.locked(func() { c.device.stop.hear(status.Event) })
	if c.control != nil {
		offer(c.control.news, status)
	}
	offer(c.device.wake, struct{}{})
}

// ride returns when riding ends, or with the reason to connect anew. Commands run under lasting.
func (c *connection) ride(riding, lasting context.Context) error {
	if c.control == nil {
		c.device.setLoads(hw.Status{Drive: hw.ByHand})
		c.device.setProblem("")
	}
	glance := time.NewTicker(glanceEvery)
	defer glance.Stop()
	for heard := time.Now(); riding.Err() == nil; {
		switch {
		case isClosed(c.link.Lost()):
			return errLost
		case c.isHeard():
			heard = time.Now()
		case c.control != nil && (c.control.blindNext || c.control.guessNext): // the minimum goes out before any hang-up
		case time.Since(heard) > silenceLimit-hw.StaleAfter:
			return errSilent
		}
		if c.control != nil {
			if wrote, err := c.control.step(lasting); err != nil {
				return err
			} else if wrote {
				c.control.giveWay(riding)
				continue
			}
		}
		select {
		case <-glance.C:
		case <-c.device.wake:
		case <-c.link.Lost():
		case <-riding.Done():
		}
	}
	return nil
}

// isHeard counts a stopped bike as heard: it may well be silent, and hanging up could miss its resuming.
func (c *connection) isHeard() (heard bool) {
	d, now := c.device, time.Now()
	d.locked(func() {
		if d.isBike {
			heard = d.stop.holds || showsEffort(c.readings.at(now))
		} else {
			heard = now.Sub(c.readings.lastPacket) <= hw.StaleAfter
		}
	})
	return heard
}

// shownResistance is the level that the bike says it is at, in its own units. An old
// one would look like a bike that counts in other units, and could lead to ten times the load.
func (c *connection) shownResistance() (shown hw.Measure[float64], shownAt time.Time) {
	c.device.locked(func() {
		if !c.device.freeze.MayBeFrozen() {
			shown = c.readings.resistance.at(time.Now())
			shownAt = c.readings.resistance.taken
		}
	})
	return shown, shownAt
}

// hangUp waits for the link to end, but only briefly once ctx has.
func (c *connection) hangUp(ctx context.Context, within time.Duration) {
	waiting, cancel := context.WithTimeout(context.Background(), within)
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(lastHangUpWithin, cancel) })()
	c.link.Close(waiting)
}

package ble

import (
	"context"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
	"pedalvale/hw/dialect"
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
	news     chan packet.Status
	// control is nil for a device that is only listened to. Otherwise it speaks through ftms or interpreter.
	control     *control
	ftms        *ftmsPoint
	interpreter *interpreter
}

// prepare subscribes to all that the device offers.
func (c *connection) prepare(ctx context.Context, m *memory) error {
	ctx, cancel := context.WithTimeout(ctx, prepareWithin)
	defer cancel()
	d := c.device
	if d.isBike && !m.knowsMinimum && !m.speaker.isBike {
		m.speaker = speaker{dialect: d.options.dialectFor(c.link, d.title())}
	}
	var err error
	switch {
	case m.speaker.dialect != nil:
		err = c.prepareDialect(ctx, m)
	case d.options.OnlyDialects:
		err = errMisnamed
	// Only an indoor bike is written to: the same start command would run a treadmill's belt.
	case d.isBike && c.link.Has(packet.BikeData):
		err = c.prepareFTMS(ctx, m)
	}
	if err != nil {
		return err
	}
	return c.listen(ctx)
}

func (c *connection) prepareFTMS(ctx context.Context, m *memory) error {
	if c.link.Has(packet.ControlPoint) {
		var err error
		if c.ftms, err = openFTMSPoint(ctx, c.link); err != nil {
			return err
		}
		if !m.ladder.proven {
			m.ladder = readLadder(ctx, c.link, c.device.options.LoadBy)
			m.watts = wattsCheck{}
		}
		c.control = newControl(c, &controlPoint{exchanger: c.ftms}, m)
	}
	if c.link.Has(packet.MachineStatus) {
		return c.link.Subscribe(ctx, packet.MachineStatus, c.hearStatus)
	}
	return nil
}

func (c *connection) prepareDialect(ctx context.Context, m *memory) error {
	d := m.speaker.dialect
	c.device.speak(d, c.readings)
	p, err := openPipe(ctx, c.link, d, func(values dialect.Values) { c.hearValues(d, values) })
	if err != nil {
		return err
	}
	if !m.ladder.proven {
		m.ladder = ladderIn(d)
	}
	c.interpreter = newInterpreter(&m.speaker, p)
	c.control = newControl(c, &controlPoint{exchanger: c.interpreter, loadGap: d.Bluetooth.LoadGap}, m)
	return nil
}

// hearValues passes on the load that a reply shows as news, so that one lowered on the console returns gently.
func (c *connection) hearValues(d *dialect.Dialect, values dialect.Values) {
	c.device.hearValues(c.readings, values)
	if shown, shows := values[dialect.Target]; shows {
		news := packet.Status{Event: packet.PowerChanged, Values: map[packet.Field]float64{packet.Target: shown}}
		if d.Levels > 0 {
			news.Event = packet.ResistanceChanged
		}
		offer(c.news, news)
	}
}

// listen does without a service that refuses, as one that wants pairing does, if another gives what is needed.
func (c *connection) listen(ctx context.Context) error {
	lack := errUnusable
	enough := c.interpreter != nil && len(c.interpreter.polls) > 0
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
	offer(c.news, status)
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
		wrote, err := c.talk(riding, lasting)
		if err != nil {
			return err
		}
		if wrote {
			continue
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

// talk sends the command that is due, and then the poll, and reports whether there was either.
func (c *connection) talk(riding, lasting context.Context) (wrote bool, err error) {
	if c.control == nil {
		return false, nil
	}
	wrote, err = c.control.step(lasting)
	if err != nil {
		return wrote, err
	}
	if wrote {
		c.control.giveWay(riding)
	}
	// A minimum that is owed does not wait for a poll of a bike that may be silent.
	isUrgent := c.control.blindNext || wrote && !c.control.hold.confirmed
	if c.interpreter != nil && !isUrgent && c.control.claim.isHeld() && riding.Err() == nil {
		wrote = c.interpreter.poll(riding) || wrote
	}
	return wrote, nil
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

// freshReading reports false if the console may be repeating an old one.
func (c *connection) freshReading() (r hw.Reading, isFresh bool) {
	c.device.locked(func() {
		r = c.readings.at(time.Now())
		isFresh = !c.device.freeze.MayBeFrozen()
	})
	return r, isFresh
}

// hangUp waits for the link to end, but only briefly once ctx has.
func (c *connection) hangUp(ctx context.Context, within time.Duration) {
	waiting, cancel := context.WithTimeout(context.Background(), within)
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(lastHangUpWithin, cancel) })()
	c.link.Close(waiting)
}

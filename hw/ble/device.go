package ble

import (
	"encoding/hex"
	"fmt"
	"sync"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
	"pedalvale/hw/dialect"
)

// device is the side of a bike or sensor that the game calls. Its keeper does the talking.
type device struct {
	address string
	isBike  bool
	options Options
	// wake tells the keeper that there may be a load to drop.
	wake  chan struct{}
	close func() error

	mu     sync.Mutex
	name   string
	wanted hw.Load
	asked  time.Time
	// stalled means that the game has come back from a stall, in which the guardian may have lowered the load.
	stalled bool
	manner  Manner
	lag     hw.Lag
	loads   hw.Status // only Drive, Range and Levels
	// readings is nil while there is no connection, and problem then says why.
	// With a connection, a problem is a reason not to ride on its readings.
	readings *readings
	problem  string
	// waiting means that another process has the bike.
	waiting  bool
	stop     consoleStop
	freeze   hw.FreezeWatch
	echo     echoWatch
	arrivals hw.Arrivals
}

func newDevice(address string, isBike bool) *device {
	d := &device{
		address: address, isBike: isBike, wake: make(chan struct{}, 1),
		close: func() error { return nil }, loads: hw.Status{Drive: hw.ByHand},
	}
	d.problem = searchingFor(d.title())
	return d
}

// Status returns the latest readings, or the reason that there are none.
func (d *device) Status() hw.Status {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.status(time.Now())
}

// TakeArrivals returns what has come since it was last called.
func (d *device) TakeArrivals() (taken []hw.Arrival) {
	d.locked(func() { taken = d.arrivals.Take() })
	return taken
}

func (d *device) status(now time.Time) hw.Status {
	status := d.loads
	status.Lag = d.lag
	status.Stalled = d.isStalled(now)
	if d.waiting {
		status.Problem = claimedElsewhere(d.titleLocked())
		return status
	}
	if d.readings == nil {
		status.Problem = d.problem
		return status
	}
	switch reading := d.readings.at(now); {
	case d.stop.holds:
		status.Problem = d.stop.advice(d.titleLocked())
	case d.problem != "":
		status.Problem = d.problem
	case d.freeze.Frozen() && showsEffort(reading):
		status.Problem = fmt.Sprintf("the console of %s has frozen: press start there, or switch it off and on", d.titleLocked())
	case showsEffort(reading), reading.Pulse.Known && !d.isBike:
		status.Live = true
		status.Reading = reading
		status.Reading.Power = d.echo.judged(reading.Power, now)
	case d.isBike:
		status.Problem = fmt.Sprintf("%s sends no readings: pedal, or press start on its console", d.titleLocked())
	default:
		status.Problem = fmt.Sprintf("%s sends no readings: pedal to wake a sensor, or moisten a strap", d.titleLocked())
	}
	return status
}

// SetLoad asks for a load. A lower one is sent at once; a higher one is
// approached at 10 W or one level a second.
func (d *device) SetLoad(load hw.Load) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !(load.Watts >= d.wanted.Watts) || load.Level < d.wanted.Level {
		offer(d.wake, struct{}{})
	}
	d.stalled = d.stalled || d.isStalled(time.Now())
	d.wanted = load
	d.asked = time.Now()
}

func (d *device) isStalled(now time.Time) bool {
	return !d.asked.IsZero() && now.Sub(d.asked) >= hw.WatchdogAfter
}

// takeStall reports each stall of the game once.
func (d *device) takeStall() (stalled bool) {
	d.locked(func() { stalled, d.stalled = d.stalled, false })
	return stalled
}

// Manner is for [Radio.Release].
func (d *device) Manner() (m Manner) {
	d.locked(func() { m = d.manner })
	return m
}

// Close sets the minimum load and disconnects. It returns an error if the bike
// may still hold a load above that.
func (d *device) Close() error { return d.close() }

// demand is the load to aim for now: the minimum, unless the bike is live and the game is too.
func (d *device) demand() hw.Load {
	d.mu.Lock()
	defer d.mu.Unlock()
	if status := d.status(time.Now()); status.Live && !status.Stalled {
		return d.wanted
	}
	return hw.Load{}
}

// title names the device for a rider.
func (d *device) title() string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.titleLocked()
}

func (d *device) titleLocked() string {
	switch {
	case d.name != "":
		return d.name
	case d.isBike:
		return "the bike at " + d.address
	}
	return "the sensor at " + d.address
}

// attach begins a connection's readings, which count once setProblem has cleared the way.
func (d *device) attach(name string) *readings {
	d.mu.Lock()
	defer d.mu.Unlock()
	name = cleanName(name)
	if name != "" {
		d.name = name
	}
	d.readings = &readings{}
	d.problem = "connecting to " + d.titleLocked()
	d.stop.reconnect()
	return d.readings
}

// hear takes a packet into r, which a late packet finds already replaced.
func (d *device) hear(r *readings, source int, value []byte) {
	d.mu.Lock()
	defer d.mu.Unlock()
	now := time.Now()
	d.watch(r, r.take(source, value, now), now)
}

// speak prepares for the readings of a dialect.
func (d *device) speak(spoken *dialect.Dialect, r *readings) {
	d.locked(func() {
		d.lag = hw.Lag(spoken.Lag)
		r.estimatesPower = spoken.EstimatesPower()
	})
}

// hearValues is like hear, for a reply in a dialect.
func (d *device) hearValues(r *readings, values dialect.Values) {
	d.mu.Lock()
	defer d.mu.Unlock()
	now := time.Now()
	d.watch(r, r.takeValues(values, now), now)
	switch stopped, given := values[dialect.Stopped]; {
	case !given || r != d.readings:
	case stopped > 0:
		d.stop.hear(packet.StoppedByUser)
	default:
		d.stop.hear(packet.Resumed)
	}
}

// watch keeps a packet's arrival, and looks for an echo, a console that has frozen, or a stop that has ended. The caller holds mu.
func (d *device) watch(r *readings, clock hw.Measure[float64], now time.Time) {
	if r != d.readings {
		return
	}
	arrival := r.arrival(now)
	power := arrival.Reading.Power
	d.echo.see(power, now)
	arrival.Reading.Power = power.If(!d.echo.doubts(power))
	d.arrivals.Add(arrival)
	reading := r.at(now)
	d.stop.watch(reading)
	if clock.Known {
		d.freeze.See(now, hw.Display{Clock: clock.Value, Cadence: reading.Cadence.Value, Speed: reading.Speed.Value})
	}
}

// lose forgets the readings, and says why.
func (d *device) lose(problem string) {
	d.locked(func() {
		d.readings = nil
		d.problem = problem
	})
}

func (d *device) setProblem(problem string) { d.locked(func() { d.problem = problem }) }

func (d *device) setWaiting(waiting bool) { d.locked(func() { d.waiting = waiting }) }

func (d *device) setLoads(loads hw.Status) { d.locked(func() { d.loads = loads }) }

// setRung publishes the way in which the bike has taken its minimum.
func (d *device) setRung(r *rung, s speaker) {
	d.locked(func() {
		d.loads = r.loads()
		d.manner = Manner{Minimum: hex.EncodeToString(r.command(r.value(0))), Address: s.address}
		if s.dialect != nil {
			d.manner.Dialect = s.dialect.Name
		}
	})
}

// noteLoad comes before a notch is sent. A bike that is given levels has no target to echo.
func (d *device) noteLoad(r *rung, notch int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if r.drive == hw.ByWatts {
		d.echo.noteTarget(hw.Watts(r.value(notch)), time.Now())
	} else {
		d.echo = echoWatch{}
	}
}

func (d *device) stopped() (holds bool) {
	d.locked(func() { holds = d.stop.holds })
	return holds
}

func (d *device) locked(do func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	do()
}

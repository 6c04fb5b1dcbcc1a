// Package serialbike drives a bike on a serial port in any [dialect.Dialect],
// and emulates one on a pty.
//
// The driver sends no load above the minimum until the handshake is answered, starts every
// connection at the minimum, and returns to it whenever it is in doubt.
package serialbike

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

const (
	closeWithin = 3 * time.Second
	// overrun is allowed past a deadline, for the request that was in flight.
	overrun = 500 * time.Millisecond
)

// Bike is an [hw.Bike] on a serial port. A goroutine of its own talks to the
// port, and finds the bike again after silence, a restart or an unplugging.
type Bike struct {
	path  string
	drive hw.Drive
	// loads is in the dialect's unit, as is every load inside this driver: a level counts as that many watts.
	loads hw.Range
	lag   hw.Lag

	lowered chan struct{} // tells the driver that wanted fell
	close   func() error

	mu       sync.Mutex
	wanted   hw.Watts
	askedAt  time.Time
	watchdog *time.Timer
	// stalled lasts from a stall of the game until the bike has taken its minimum. The guardian
	// may have lowered the load meanwhile, and the old one would then come back as a jolt.
	stalled  bool
	readings readings
	arrivals hw.Arrivals
	doubts   doubts
	problem  string
	manner   Manner
	levels   int
}

var _ hw.Bike = (*Bike)(nil)

// Options say how to begin.
type Options struct {
	// Patient is for a bike that may not be plugged in yet. A port that is missing or
	// busy is then the Problem of the bike's status, and is tried again until Close.
	Patient bool
	// Loaded means that the bike may hold a load from before. It is sent its minimum even if it never answers.
	Loaded bool
}

// Open returns without waiting for the bike to answer. An error is one line that tells a person
// what to do. Unless it is Patient, it waits for a busy port as long as a [Release] can hold it.
func Open(d *dialect.Dialect, socket Socket, o Options) (*Bike, error) {
	if err := CheckFitForPort(d); err != nil {
		return nil, err
	}
	if o.Patient {
		return start(d, socket, nil, o), nil
	}
	giveUp := time.Now().Add(releaseWithin + overrun)
	p, err := socket.Open(d.Port)
	for errors.Is(err, ErrBusy) && time.Now().Before(giveUp) {
		time.Sleep(busyRetry)
		p, err = socket.Open(d.Port)
	}
	if err != nil {
		return nil, err
	}
	return start(d, socket, p, o), nil
}

// CheckFitForPort refuses a dialect that gives no readings on a port.
func CheckFitForPort(d *dialect.Dialect) error {
	if len(d.Polls) == 0 {
		return fmt.Errorf("the %v dialect has its readings from Bluetooth's standard services, so it cannot be used on a serial port", d)
	}
	return nil
}

// start drives a bike on p, or if p is nil on the first port that the socket gives.
func start(d *dialect.Dialect, socket Socket, p Conn, o Options) *Bike {
	path := socket.Path
	b := &Bike{
		path: path, loads: loadsOf(d), lag: hw.Lag(d.Lag), lowered: make(chan struct{}, 1),
		problem: fmt.Sprintf("waiting for the bike on %s to answer", path),
	}
	switch {
	case d.ReadOnly():
		b.drive = hw.ByHand
	case d.Levels > 0:
		b.drive = hw.ByLevel
		b.levels = d.Levels
	}
	b.wanted = b.loads.Min
	b.readings = readings{wary: !d.Checksummed(), estimatesPower: d.EstimatesPower()}
	b.watchdog = time.AfterFunc(hw.WatchdogAfter, func() { b.want(b.loads.Min) })

	c := newConnection(d, socket, b.lose)
	c.loaded = o.Loaded && !d.ReadOnly()
	c.presumed = c.loaded
	c.answered = b.noteFirstManner
	if p != nil {
		c.line = newLine(p, d)
	}
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- drive(ctx, b, c) }()

	b.close = sync.OnceValue(func() error {
		b.watchdog.Stop()
		b.want(b.loads.Min)
		stop()
		defer b.lose("the bike is closed")
		return await(ended, closeWithin, path)
	})
	return b
}

func loadsOf(d *dialect.Dialect) hw.Range {
	loads := d.Loads()
	return hw.Range{Min: hw.Watts(loads.Min), Max: hw.Watts(loads.Max), Step: hw.Watts(loads.Step)}
}

// Status returns the latest readings, or the reason that there are none.
func (b *Bike) Status() hw.Status {
	b.mu.Lock()
	defer b.mu.Unlock()
	status := hw.Status{Drive: b.drive, Levels: b.levels, Lag: b.lag, Stalled: b.isStalled()}
	if b.drive == hw.ByWatts {
		status.Range = b.loads
	}
	now := time.Now()
	doubt, reading := b.doubts.explain(b.path, now), b.readings.at(now)
	switch {
	case doubt != "":
		status.Problem = doubt
	case reading.Cadence.Known:
		status.Live = true
		status.Reading = reading
	case b.problem != "":
		status.Problem = b.problem
	default:
		status.Problem = silence(b.path)
	}
	return status
}

// TakeArrivals returns what has come since it was last called.
func (b *Bike) TakeArrivals() []hw.Arrival {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.arrivals.Take()
}

// Manner returns how the bike last answered its handshake, for a [Release].
func (b *Bike) Manner() Manner {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.manner
}

// noteFirstManner lets a guardian act before a minimum is confirmed, since noise can turn even that into a load.
func (b *Bike) noteFirstManner(m Manner) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.manner = cmp.Or(b.manner, m)
}

// SetLoad asks for a load. A lower one is sent at once; a higher one is
// approached at 10 W or one level a second, a step with each round of polls.
func (b *Bike) SetLoad(load hw.Load) {
	b.watchdog.Reset(hw.WatchdogAfter)
	b.mu.Lock()
	b.stalled = b.isStalled()
	b.askedAt = time.Now()
	wanted := load.Watts
	if b.drive == hw.ByLevel {
		wanted = hw.Watts(min(load.Level, b.levels))
	}
	b.mu.Unlock()
	b.want(b.loads.Fit(wanted))
}

// Close sets the minimum load and lets go of the bike. It returns an error if
// the bike may still hold a load above that.
func (b *Bike) Close() error { return b.close() }

func (b *Bike) want(w hw.Watts) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if w < b.wanted {
		select {
		case b.lowered <- struct{}{}:
		default:
		}
	}
	b.wanted = w
}

// isStalled needs mu held. It goes by the clock, since the watchdog stops along with the process.
func (b *Bike) isStalled() bool {
	return b.stalled || !b.askedAt.IsZero() && time.Since(b.askedAt) > hw.WatchdogAfter
}

func (b *Bike) reachedMinimum() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.stalled = false
}

// demand is the load to aim for now: the minimum, unless the bike is live and the game is too.
func (b *Bike) demand() hw.Watts {
	status := b.Status()
	b.mu.Lock()
	defer b.mu.Unlock()
	if !status.Live || status.Stalled {
		return b.loads.Min
	}
	return b.wanted
}

// record keeps a reply's readings, and reports whether they held a cadence.
func (b *Bike) record(values dialect.Values) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	b.doubts.take(values, now)
	hasCadence := b.readings.take(values, now)
	b.arrivals.Add(b.readings.arrival(now))
	if hasCadence {
		b.problem = ""
	}
	return hasCadence
}

// lose forgets the readings, and says why.
func (b *Bike) lose(problem string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.readings.forget()
	b.problem = problem
}

// Package serialbike drives a bike on a serial port in any [dialect.Dialect],
// and emulates one on a pty.
//
// The driver sends no load until the handshake is answered, starts every
// connection at the minimum, and returns to it whenever it is in doubt.
package serialbike

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

const (
	closeWithin   = 3 * time.Second
	releaseWithin = 5 * time.Second
	// overrun is allowed past a deadline, for the request that was in flight.
	overrun = 500 * time.Millisecond
)

// Bike is an [hw.Bike] on a serial port. A goroutine of its own talks to the
// port, and finds the bike again after silence, a restart or an unplugging.
type Bike struct {
	path  string
	drive hw.Drive
	loads hw.Range
	lag   hw.Lag

	lowered chan struct{} // tells the driver that wanted fell
	close   func() error

	mu       sync.Mutex
	wanted   hw.Watts
	watchdog *time.Timer
	readings readings
	problem  string
	baud     int
}

var _ hw.Bike = (*Bike)(nil)

// Open opens the port at path and returns without waiting for the bike to
// answer. An error is one line that tells a person what to do. A busy port is
// waited for as long as a [Release] can hold it.
func Open(d *dialect.Dialect, path string) (*Bike, error) {
	open := portOpener(path, d.Port)
	giveUp := time.Now().Add(releaseWithin + overrun)
	p, err := open()
	for errors.Is(err, errBusy) && time.Now().Before(giveUp) {
		time.Sleep(busyRetry)
		p, err = open()
	}
	if err != nil {
		return nil, err
	}
	return start(d, path, p, open), nil
}

// OpenWhenReady is [Open] for a bike that may not be plugged in yet. It neither fails
// nor waits: a port that is missing or busy is the Problem of the bike's
// status, and is tried again until Close.
func OpenWhenReady(d *dialect.Dialect, path string) *Bike {
	return start(d, path, nil, portOpener(path, d.Port))
}

// start drives a bike on p, or if p is nil on the first port that reopen gives.
func start(d *dialect.Dialect, path string, p port, reopen func() (port, error)) *Bike {
	b := &Bike{
		path: path, loads: loadsOf(d), lag: hw.Lag(d.Lag), lowered: make(chan struct{}, 1),
		problem: fmt.Sprintf("waiting for the bike on %s to answer", path),
	}
	if d.ReadOnly() {
		b.drive = hw.ByHand
	}
	b.wanted, b.readings.wary = b.loads.Min, !d.Checksummed()
	b.watchdog = time.AfterFunc(hw.WatchdogAfter, func() { b.want(b.loads.Min) })

	c := newConnection(d, path, reopen, b.lose)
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

// Release opens the port, shakes hands, sets the minimum load and closes the
// port, all within a few seconds. It is for cleaning up after a process that
// died holding a [Bike]. A bike that is only read needs none, and is left alone.
func Release(d *dialect.Dialect, path string) error {
	if d.ReadOnly() {
		return nil
	}
	c := newConnection(d, path, portOpener(path, d.Port), func(string) {})
	c.loaded = true
	ended := make(chan error, 1)
	go func() { ended <- c.letGo(releaseWithin) }()
	return await(ended, releaseWithin, path)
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

func loadsOf(d *dialect.Dialect) hw.Range {
	return hw.Range{Min: hw.Watts(d.Watts.Min), Max: hw.Watts(d.Watts.Max), Step: hw.Watts(d.Watts.Step)}
}

// Status returns the latest readings, or the reason that there are none.
func (b *Bike) Status() hw.Status {
	b.mu.Lock()
	defer b.mu.Unlock()
	status := hw.Status{Drive: b.drive, Range: b.loads, Lag: b.lag}
	switch reading := b.readings.at(time.Now()); {
	case reading.Cadence.Known:
		status.Live, status.Reading = true, reading
	case b.problem != "":
		status.Problem = b.problem
	default:
		status.Problem = silence(b.path)
	}
	return status
}

// Baud returns the speed at which the bike last answered its handshake, or 0 if it never has.
// A [Release] is quickest with a dialect that lists only that one.
func (b *Bike) Baud() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.baud
}

// SetLoad asks for a load. A lower one is sent at once; a higher one is
// approached at 10 W a second, a step with each round of polls.
func (b *Bike) SetLoad(load hw.Load) {
	b.watchdog.Reset(hw.WatchdogAfter)
	b.want(b.loads.Fit(load.Watts))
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

// demand is the load to aim for now: the minimum, unless the bike is live.
func (b *Bike) demand() hw.Watts {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.readings.at(time.Now()).Cadence.Known {
		return b.loads.Min
	}
	return b.wanted
}

// record keeps a reply's readings, and reports whether they held a cadence.
func (b *Bike) record(values dialect.Values) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	hasCadence := b.readings.take(values, time.Now())
	if hasCadence {
		b.problem = ""
	}
	return hasCadence
}

// lose forgets the readings, and says why.
func (b *Bike) lose(problem string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.readings, b.problem = readings{wary: b.readings.wary}, problem
}

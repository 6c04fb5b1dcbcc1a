package faultsim

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"sync"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/device/guardian"
)

// serialBike is the real emulator on a cable in memory.
type serialBike struct {
	*serialbike.Emulator
	dialect *dialect.Dialect

	mu      sync.Mutex
	adapter *adapter // nil while unplugged
	// heaviest is the most that any process has sent, before noise.
	heaviest hw.Watts
}

func newSerialBike(d *dialect.Dialect, quirks serialbike.Quirks) *serialBike {
	b := &serialBike{dialect: d}
	b.Emulator, _ = serialbike.EmulateOn(d, b.plugIn, quirks, nil) // plugIn never fails
	return b
}

func (b *serialBike) plugIn() (serialbike.Wire, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.adapter = &adapter{bike: b, toBike: make(chan []byte, 64), pulled: make(chan struct{})}
	return b.adapter, nil
}

func (b *serialBike) open(p *process, g *guardian.Guardian) (hw.Bike, error) {
	return g.Open(guardian.Charge{Port: "PORT", Dialect: b.dialect.Source()}, func() (hw.Bike, error) {
		return serialbike.Open(b.dialect, b.reach(p).Socket("PORT", serialbike.ToRide), serialbike.Options{Patient: true})
	})
}

func (b *serialBike) reach(p *process) guardian.Reach {
	return guardian.Reach{Socket: func(path string, use serialbike.Use) serialbike.Socket {
		return serialbike.Socket{Path: path, Open: func(settings dialect.Port) (serialbike.Conn, error) { return b.connect(p, use, settings) }}
	}}
}

func (b *serialBike) holder() *process {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.adapter == nil || b.adapter.lockedBy == nil {
		return nil
	}
	return b.adapter.lockedBy.owner
}

func (b *serialBike) connect(p *process, use serialbike.Use, settings dialect.Port) (serialbike.Conn, error) {
	shares := use == serialbike.ToRescue || use == serialbike.ToRelease && b.holder().isFoundStopped()
	b.mu.Lock()
	defer b.mu.Unlock()
	a := b.adapter
	switch {
	case !p.runs():
		return nil, errNotRunning
	case a == nil:
		return nil, errors.New("there is no port")
	case a.lockedBy != nil && !shares:
		return nil, serialbike.ErrBusy
	}
	c := &conn{adapter: a, owner: p, incoming: make(chan []byte, 64), closed: make(chan struct{})}
	if a.lockedBy == nil {
		a.lockedBy = c
	}
	a.conns = append(a.conns, c)
	a.baud = settings.Bauds[0]
	p.holds(c.free)
	return c, nil
}

// load takes a level for 10 W.
func (b *serialBike) load() float64 {
	if b.dialect.Levels > 0 {
		return 10 * float64(b.Load()-1)
	}
	return float64(b.Load()) - b.dialect.Watts.Min
}

func (b *serialBike) heaviestSent() hw.Load {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.dialect.Levels > 0 {
		return hw.Load{Level: int(b.heaviest)}
	}
	return hw.Load{Watts: b.heaviest}
}

func (b *serialBike) show(c conditions) {
	b.SetCadence(c.cadence())
	b.SetPulse(c.pulse())
	b.SetPower(c.falsePower())
}

func (b *serialBike) suffer(f fault, on bool) {
	switch {
	case f.kind == noise && on:
		b.SetNoise(serialbike.Noise{Split: true, Drop: f.value, Corrupt: f.value})
	case f.kind == noise:
		b.SetNoise(serialbike.Noise{})
	case f.kind == silence:
		b.SetSilent(on)
	case f.kind == freeze:
		b.SetFrozen(on)
	case f.kind == lostControl && on:
		b.Forget()
	case f.kind == powerCut && on:
		b.SwitchOff()
	case f.kind == powerCut:
		b.SwitchOn()
	case f.kind == outOfReach && on:
		_ = b.Unplug()
	case f.kind == outOfReach:
		_ = b.PlugIn()
	}
}

func (b *serialBike) close() { _ = b.Close() }

// adapter is one plugging in of the cable. The bike's lock guards its fields.
type adapter struct {
	bike     *serialBike
	toBike   chan []byte
	pulled   chan struct{}
	baud     int
	conns    []*conn
	lockedBy *conn
}

func (a *adapter) Baud() int {
	a.bike.mu.Lock()
	defer a.bike.mu.Unlock()
	return a.baud
}

func (a *adapter) Unplug() error {
	a.bike.mu.Lock()
	defer a.bike.mu.Unlock()
	a.bike.adapter = nil
	close(a.pulled)
	return nil
}

func (a *adapter) Read(into []byte) (int, error) {
	const latency = 15 * time.Millisecond
	select {
	case data := <-a.toBike:
		time.Sleep(latency)
		return copy(into, data), nil
	case <-a.pulled:
		return 0, io.EOF
	}
}

// Write gives the answer to one reader, as a port that two have open does.
func (a *adapter) Write(answer []byte) (int, error) {
	a.bike.mu.Lock()
	defer a.bike.mu.Unlock()
	if i := slices.IndexFunc(a.conns, func(c *conn) bool { return c.owner.runs() }); i >= 0 {
		offer(a.conns[i].incoming, bytes.Clone(answer))
	}
	return len(answer), nil
}

// conn is one process's opening of the port.
type conn struct {
	*adapter
	owner    *process
	incoming chan []byte
	closed   chan struct{}
}

func (c *conn) SetBaud(baud int) error {
	c.bike.mu.Lock()
	defer c.bike.mu.Unlock()
	if c.owner.runs() {
		c.baud = baud
	}
	return nil
}

func (c *conn) Read(into []byte) (int, error) {
	select {
	case data := <-c.incoming:
		return copy(into, data), nil
	case <-c.closed:
	case <-c.pulled:
	}
	return 0, io.EOF
}

func (c *conn) Write(request []byte) (int, error) {
	b := c.bike
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.adapter != c.adapter {
		return 0, io.ErrClosedPipe
	}
	if !c.owner.runs() {
		return len(request), nil
	}
	if values, err := b.dialect.SetLoad.Request.Decode(request); err == nil {
		b.heaviest = max(b.heaviest, hw.Watts(values[dialect.Target]))
	}
	offer(c.toBike, request)
	return len(request), nil
}

func (c *conn) Close() error {
	close(c.closed)
	c.owner.does(c.free)
	return nil
}

func (c *conn) free() {
	c.bike.mu.Lock()
	defer c.bike.mu.Unlock()
	c.conns = slices.DeleteFunc(c.conns, func(each *conn) bool { return each == c })
	if c.lockedBy == c {
		c.lockedBy = nil
	}
}

func offer(to chan<- []byte, data []byte) {
	select {
	case to <- data:
	default:
	}
}

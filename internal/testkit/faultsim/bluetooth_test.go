package faultsim

import (
	"context"
	"errors"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble"
	"pedalvale/hw/dialect"
	"pedalvale/internal/device/guardian"
	"pedalvale/internal/testkit/fakebluez"
)

const (
	address = "C4:7A:12:0B:9E:31"
	// The air: a request and its reply, a connection, and BlueZ's wait before it disconnects.
	roundTrip, connecting, disconnecting = 60 * time.Millisecond, 700 * time.Millisecond, 2 * time.Second
)

// bluetoothBike is a make-believe device behind what BlueZ does: it keeps one link, which every process shares and any may end.
type bluetoothBike struct {
	*fakebluez.Device
	options ble.Options
	// forgets is false of a trainer that has no handshake to lose.
	forgets bool
	away    atomic.Bool

	mu        sync.Mutex
	link      *fakebluez.Link
	listeners map[string]map[*client]func([]byte)
	claimedBy *process
	// loadBy is what the games remember on disk.
	loadBy ble.LoadBy
}

func newBluetoothBike(kind fakebluez.Kind, quirks fakebluez.Quirks) *bluetoothBike {
	quirks.Also = []fakebluez.Kind{fakebluez.Strap}
	quirks.ShowsClock = true
	return &bluetoothBike{Device: fakebluez.NewDevice(kind, address, "Hill 500").With(quirks), forgets: true}
}

// newDialectBike has a strap only if the dialect gives no pulse.
func newDialectBike(d *dialect.Dialect, name string, consoleAddress uint16) *bluetoothBike {
	kind := fakebluez.OtherDevice
	if len(d.Polls) == 0 {
		kind = fakebluez.PowerMeter
	}
	var quirks fakebluez.Quirks
	if _, hasPulse := d.PollFor(dialect.Pulse); !hasPulse {
		quirks.Also = []fakebluez.Kind{fakebluez.Strap}
	}
	return &bluetoothBike{
		Device:  fakebluez.NewDevice(kind, address, name).With(quirks).Speaking(d, consoleAddress),
		options: ble.Options{Dialects: []*dialect.Dialect{d}},
		forgets: d.Handshake[0].Request != nil,
	}
}

func (b *bluetoothBike) open(p *process, g *guardian.Guardian) (hw.Bike, error) {
	options := b.options
	b.mu.Lock()
	options.LoadBy = b.loadBy
	b.mu.Unlock()
	options.LeftWatts = func(by ble.LoadBy) {
		p.does(func() {
			b.mu.Lock()
			defer b.mu.Unlock()
			b.loadBy = by
		})
	}
	return g.Open(guardian.BluetoothCharge(address, options), func() (hw.Bike, error) {
		return b.reach(p).Radio.Bike(address, options), nil
	})
}

func (b *bluetoothBike) reach(p *process) guardian.Reach {
	dial := func(ctx context.Context, _ string, _ func()) (ble.Link, error) { return b.dial(ctx, p) }
	claim := func(_ string, toRelease bool) (func(), bool) {
		if toRelease && b.holder().isFoundStopped() {
			return func() {}, true
		}
		return b.claim(p)
	}
	return guardian.Reach{Radio: ble.NewRadioOn(dial, claim)}
}

func (b *bluetoothBike) holder() *process {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.claimedBy
}

func (b *bluetoothBike) claim(p *process) (unclaim func(), ours bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.claimedBy != nil || !p.runs() {
		return nil, false
	}
	b.claimedBy = p
	free := func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		if b.claimedBy == p {
			b.claimedBy = nil
		}
	}
	p.holds(free)
	return func() { p.does(free) }, true
}

func (b *bluetoothBike) dial(ctx context.Context, p *process) (ble.Link, error) {
	for ; ctx.Err() == nil; time.Sleep(250 * time.Millisecond) {
		if !p.runs() || b.away.Load() {
			continue
		}
		if b.Advertising() {
			time.Sleep(connecting)
			b.connect(p)
		}
		b.mu.Lock()
		link := b.link
		b.mu.Unlock()
		if link != nil && b.Connected() {
			return &client{Link: link, bike: b, owner: p}, nil
		}
	}
	return nil, ctx.Err()
}

func (b *bluetoothBike) connect(p *process) {
	if !p.runs() || b.away.Load() {
		return
	}
	if link := b.Connect(time.Second); link != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.link = link
		b.listeners = map[string]map[*client]func([]byte){}
	}
}

func (b *bluetoothBike) load() float64 { return aboveMinimum(b.Load()) }

// aboveMinimum is in watts, taking a level or half a percent of slope for 10.
func aboveMinimum(l fakebluez.Load) float64 { return max(0, l.Watts-25, 10*(l.Level-1), 20*l.Grade) }

func (b *bluetoothBike) heaviestSent() (heaviest hw.Load) {
	for _, l := range b.Loads() {
		heaviest.Watts = max(heaviest.Watts, hw.Watts(l.Watts))
		heaviest.Level = max(heaviest.Level, int(l.Level), 1+int(2*l.Grade))
	}
	return heaviest
}

func (b *bluetoothBike) show(c conditions) {
	b.SetCadence(float64(c.cadence()))
	b.SetPulse(int(c.pulse()))
	b.SetPower(int(c.falsePower()))
}

func (b *bluetoothBike) suffer(f fault, on bool) {
	switch {
	case f.kind == noise && on:
		b.DropLink()
	case f.kind == silence:
		b.SetMute(on)
	case f.kind == freeze:
		b.SetFrozen(on)
	case f.kind == lostControl && on && b.forgets:
		b.TakeControl(f.value > 0)
	case f.kind == powerCut && on:
		b.SwitchOff()
	case f.kind == powerCut:
		b.SwitchOn()
	case f.kind == outOfReach:
		b.away.Store(on)
		b.DropLink()
	}
}

func (b *bluetoothBike) close() { b.SwitchOff() }

// client is one process's use of the link.
type client struct {
	*fakebluez.Link
	bike  *bluetoothBike
	owner *process
}

func (c *client) Read(ctx context.Context, characteristic string) ([]byte, error) {
	time.Sleep(roundTrip)
	return c.Link.Read(ctx, characteristic)
}

func (c *client) Write(ctx context.Context, characteristic string, value []byte) error {
	if !c.owner.runs() {
		return errNotRunning
	}
	defer time.Sleep(roundTrip)
	return c.Link.Write(ctx, characteristic, value)
}

func (c *client) Subscribe(ctx context.Context, characteristic string, heard func([]byte)) error {
	time.Sleep(roundTrip)
	b := c.bike
	b.mu.Lock()
	if b.link != c.Link {
		b.mu.Unlock()
		return errors.New("not connected")
	}
	// Each subscription has a map of its own, which is never changed and so needs no lock.
	listeners := map[*client]func([]byte){c: heard}
	maps.Copy(listeners, b.listeners[characteristic])
	b.listeners[characteristic] = listeners
	b.mu.Unlock()
	return c.Link.Subscribe(ctx, characteristic, func(value []byte) {
		for listener, heard := range listeners {
			if listener.owner.runs() {
				heard(value)
			}
		}
	})
}

func (c *client) Close(ctx context.Context) {
	c.owner.does(func() { time.AfterFunc(disconnecting, func() { c.Link.Close(ctx) }) })
	select {
	case <-c.Lost():
	case <-ctx.Done():
	}
}

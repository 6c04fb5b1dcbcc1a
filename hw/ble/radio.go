// Package ble drives Bluetooth bikes, in FTMS or a [dialect.Dialect], and reads heart-rate straps, power
// meters and speed and cadence sensors, through BlueZ.
//
// The driver starts every connection at the minimum load, and returns to it
// whenever it is in doubt. Devices go by address, and a name only picks a dialect.
package ble

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/bluez"
	"pedalvale/hw/dialect"
)

// Radio is the computer's Bluetooth. Its methods are safe for concurrent use.
// A program needs only one, since BlueZ allows it one scan.
type Radio struct {
	host  *bluez.Host
	dial  Dialer
	claim Claimer

	mu sync.Mutex
	// vacated is closed when the latest device opened at an address has let go of it.
	vacated map[string]chan struct{}
}

// NewRadio never blocks or fails: the system bus is opened when first needed.
func NewRadio() *Radio {
	host := bluez.NewHost()
	return &Radio{host: host, claim: claimOnComputer, dial: func(ctx context.Context, address string, searching func()) (Link, error) {
		l, err := host.Dial(ctx, address, searching)
		if err != nil {
			return nil, err
		}
		return l, nil
	}}
}

// NewRadioOn returns a radio on an air of the caller's, as in a simulation. It can neither check nor scan.
func NewRadioOn(dial Dialer, claim Claimer) *Radio { return &Radio{dial: dial, claim: claim} }

// Check returns nil if Bluetooth can be used, or else one line on what is wrong
// and the command that mends it. It takes at most a few seconds.
func (r *Radio) Check(ctx context.Context) error { return r.host.Check(ctx) }

// Scan calls found for the fitness devices in reach, and those with the name of a dialect's bike, again and again, until ctx
// ends; then it returns nil. It fails at once where [Radio.Check] does, and
// soon if the adapter will not scan. Bluetooth that goes away later is waited
// for. All callers share one discovery, and found runs on the caller's goroutine.
func (r *Radio) Scan(ctx context.Context, dialects []*dialect.Dialect, found func(Peripheral)) error {
	return r.scan(ctx, dialects, Peripheral.isFitness, found)
}

// ScanAll is like [Radio.Scan], and also finds any other device that has a name.
func (r *Radio) ScanAll(ctx context.Context, dialects []*dialect.Dialect, found func(Peripheral)) error {
	return r.scan(ctx, dialects, func(p Peripheral) bool { return p.isFitness() || p.Name != "" }, found)
}

func (r *Radio) scan(ctx context.Context, dialects []*dialect.Dialect, wanted func(Peripheral) bool, found func(Peripheral)) error {
	err := r.host.Scan(ctx,
		func(s bluez.Sighting) bool { return wanted(describe(s, dialects)) },
		func(s bluez.Sighting) { found(describe(s, dialects)) })
	if ctx.Err() == context.Canceled {
		return nil
	}
	return err
}

// Bike is an [hw.Bike] on Bluetooth.
type Bike interface {
	hw.Bike
	// Manner is zero until the bike has taken its minimum load.
	Manner() Manner
}

// Bike returns at once, and keeps connecting to the device until it is closed.
// A device that takes no load is an [hw.ByHand] bike, as is any before its first
// connection. An address serves one Bike or Sensor at a time: a second waits,
// as does a Bike that another process has.
func (r *Radio) Bike(address string, o Options) Bike { return r.open(address, true, o) }

// Sensor is like [Radio.Bike], but never writes to the device.
func (r *Radio) Sensor(address string) hw.Sensor {
	return struct{ hw.Sensor }{r.open(address, false, Options{})}
}

// Release is one try, of some seconds, at leaving a bike at its minimum load after the process that rode it has
// died or stopped: BlueZ keeps the link, and the bike keeps its load. It never starts a stopped bike. Known
// is what [Bike.Manner] gave, if anything. Unless it is to share the bike, it waits for a running process that has it.
func (r *Radio) Release(ctx context.Context, address string, o Options, known Manner, share bool) error {
	address = strings.ToUpper(address)
	if !hw.IsBluetoothAddress(address) {
		return notAnAddress(address)
	}
	ctx, dial, cancel := limitRelease(ctx, r.dial)
	defer cancel()
	claimer := r.claim
	if share {
		claimer = nil
	}
	k := newKeeper(newDevice(address, true), dial, claimer)
	k.memory.loaded = true
	k.device.options = o
	k.device.options.ToRelease = true
	if d := o.dialectNamed(known.Dialect); d != nil {
		k.memory.speaker = speaker{dialect: d, address: known.Address, isBike: true}
	}
	k.memory.ladder = ladderOf(known.Minimum)
	k.memory.knowsMinimum = k.memory.ladder.proven
	if !k.memory.claim.take(ctx) {
		return errors.New(claimedElsewhere(k.device.title()))
	}
	defer k.memory.claim.free()
	return k.letGo(ctx, nil)
}

func (r *Radio) open(address string, isBike bool, o Options) *device {
	d := newDevice(strings.ToUpper(address), isBike)
	d.options = o
	if !hw.IsBluetoothAddress(address) {
		d.lose(notAnAddress(address).Error())
		return d
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.vacated == nil {
		r.vacated = map[string]chan struct{}{}
	}
	turn, vacated := r.vacated[d.address], make(chan struct{})
	r.vacated[d.address] = vacated
	claimer := r.claim
	if !isBike {
		claimer = nil
	}
	d.close = newKeeper(d, r.dial, claimer).start(turn, vacated)
	return d
}

func notAnAddress(text string) error {
	return fmt.Errorf("%q is not a Bluetooth address, which looks like C4:7A:12:0B:9E:31", cleanName(text))
}

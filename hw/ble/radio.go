// Package ble drives Bluetooth bikes (FTMS), and reads heart-rate straps, power
// meters and speed and cadence sensors, through BlueZ.
//
// The driver starts every connection at the minimum load, and returns to it
// whenever it is in doubt. Devices go by address alone, never by name.
package ble

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/bluez"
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

// Scan calls found for the fitness devices in reach, again and again, until ctx
// ends; then it returns nil. It fails at once where [Radio.Check] does, and
// soon if the adapter will not scan. Bluetooth that goes away later is waited
// for. All callers share one discovery, and found runs on the caller's goroutine.
func (r *Radio) Scan(ctx context.Context, found func(Peripheral)) error {
	err := r.host.Scan(ctx,
		func(s bluez.Sighting) bool { return describe(s).isFitness() },
		func(s bluez.Sighting) { found(describe(s)) })
	if ctx.Err() == context.Canceled {
		return nil
	}
	return err
}

// Bike is an [hw.Bike] on Bluetooth.
type Bike interface {
	hw.Bike
	// Minimum returns, in hex, the command by which the bike has taken its minimum load. It is empty until there is one.
	Minimum() string
}

// Bike returns at once, and keeps connecting to the device until it is closed.
// A device that takes no load is an [hw.ByHand] bike, as is any before its first
// connection. An address serves one Bike or Sensor at a time: a second waits,
// as does a Bike that another process has.
func (r *Radio) Bike(address string) Bike { return r.open(address, true) }

// Sensor is like [Radio.Bike], but never writes to the device.
func (r *Radio) Sensor(address string) hw.Sensor {
	return struct{ hw.Sensor }{r.open(address, false)}
}

// Release is one try, of some seconds, at leaving a bike at its minimum load after the process that rode it has
// died or stopped: BlueZ keeps the link, and the bike keeps its load. It never starts a stopped bike. Minimum
// is what [Bike.Minimum] gave, or empty. Unless it is to share the bike, it waits for a process that has it.
func (r *Radio) Release(ctx context.Context, address, minimum string, share bool) error {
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
	k.memory.ladder = ladderOf(minimum)
	k.memory.knowsMinimum = k.memory.ladder.proven
	if !k.memory.claim.take(ctx) {
		return errors.New(claimedElsewhere(k.device.title()))
	}
	defer k.memory.claim.free()
	return k.letGo(ctx, nil)
}

func (r *Radio) open(address string, isBike bool) *device {
	d := newDevice(strings.ToUpper(address), isBike)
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

package ble

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/bluez"
	"pedalvale/hw/ble/internal/packet"
	"pedalvale/internal/testkit/fakebluez"
)

const (
	bikeAddress, otherAddress = "C4:7A:12:0B:9E:31", "C4:7A:12:0B:9E:32"
	bikeName                  = "Hill 500"

	tick = time.Second / 30
	// The simulated air: a request and its reply, and BlueZ's wait before it disconnects.
	roundTrip       = 60 * time.Millisecond
	disconnectDelay = 2 * time.Second
)

func newBike(kind fakebluez.Kind) *fakebluez.Device {
	return fakebluez.NewDevice(kind, bikeAddress, bikeName)
}

// rig is a game, a radio and one device, in simulated time.
type rig struct {
	*testing.T
	*fakebluez.Device
	radio   *Radio
	bike    hw.Bike
	options Options

	adapterOff, connectsFail atomic.Bool
	dials                    atomic.Int32
	link                     atomic.Pointer[airLink] // the latest
	interval                 time.Duration
	chance                   *rand.Rand
	airborne                 sync.WaitGroup
}

// simulate runs test on a device that reports once a second. The bike is opened by the first ride.
func simulate(t *testing.T, kind fakebluez.Kind, quirks fakebluez.Quirks, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, Device: newBike(kind).With(quirks), interval: time.Second, chance: rand.New(rand.NewPCG(1, 1))}
		r.radio = &Radio{dial: r.dial}
		defer r.airborne.Wait()
		defer func() { r.SwitchOff() }() // a test may have exchanged the device
		defer func() {
			if r.bike != nil {
				_ = r.bike.Close()
			}
		}()
		test(r)
	})
}

func (r *rig) dial(ctx context.Context, _ string, searching func()) (Link, error) {
	r.dials.Add(1)
	for ; ctx.Err() == nil; pause(ctx, 250*time.Millisecond) {
		if r.adapterOff.Load() {
			return nil, bluez.Fault("Bluetooth is switched off")
		}
		if searching(); !r.Advertising() {
			continue
		}
		pause(ctx, 400*time.Millisecond+time.Duration(r.chance.Int64N(int64(600*time.Millisecond))))
		if ctx.Err() == nil && !r.connectsFail.Load() && !r.adapterOff.Load() {
			if l := r.Connect(r.interval); l != nil {
				r.link.Store(&airLink{Link: l, rig: r})
				return r.link.Load(), nil
			}
		}
		return nil, errors.New("le-connection-abort-by-local")
	}
	return nil, ctx.Err()
}

// airLink adds the delays of the air and of BlueZ.
type airLink struct {
	*fakebluez.Link
	rig     *rig
	writing atomic.Bool
}

func (l *airLink) Read(ctx context.Context, c string) ([]byte, error) {
	time.Sleep(roundTrip)
	return l.Link.Read(ctx, c)
}

func (l *airLink) Subscribe(ctx context.Context, c string, heard func([]byte)) error {
	time.Sleep(roundTrip)
	return l.Link.Subscribe(ctx, c, heard)
}

func (l *airLink) Write(ctx context.Context, c string, value []byte) error {
	if l.writing.Swap(true) {
		l.rig.Errorf("% X was written during another write", value)
	}
	defer l.writing.Store(false)
	time.Sleep(roundTrip / 2)
	defer time.Sleep(roundTrip / 2)
	return l.Link.Write(ctx, c, value)
}

func (l *airLink) Close(ctx context.Context) {
	l.rig.airborne.Go(func() {
		select {
		case <-time.After(disconnectDelay):
			l.Link.Close(ctx)
		case <-l.Lost():
		}
	})
	select {
	case <-l.Lost():
	case <-ctx.Done():
	}
}

// until plays the game with one load, and returns how long it took for holds to be true.
func (r *rig) until(load hw.Load, limit time.Duration, holds func() bool) (took time.Duration, held bool) {
	if r.bike == nil {
		r.bike = r.radio.Bike(bikeAddress, r.options)
	}
	for ; took < limit; took += tick {
		r.bike.SetLoad(load)
		time.Sleep(tick)
		if synctest.Wait(); holds() {
			return took + tick, true
		}
	}
	return took, false
}

func (r *rig) ride(load hw.Load, d time.Duration) { r.until(load, d, func() bool { return false }) }

func (r *rig) expect(what string, load hw.Load, within time.Duration, holds func() bool) {
	r.Helper()
	if _, held := r.until(load, within, holds); !held {
		writes := r.Writes()
		r.Fatalf("not so within %v: %s\nstatus %+v\nload %+v\nlast writes %s", within, what, r.bike.Status(), r.Load(), hexOf(writes[max(len(writes)-12, 0):]))
	}
}

func (r *rig) live() bool { return r.bike.Status().Live }

func (r *rig) holds(w float64) func() bool { return func() bool { return r.Load().Watts == w } }

func (r *rig) says(problem string) func() bool {
	return func() bool {
		s := r.bike.Status()
		return !s.Live && s.Reading == hw.Reading{} && strings.Contains(s.Problem, problem) && strings.Contains(s.Problem, bikeName)
	}
}

func (r *rig) climbTo(w float64) {
	r.Helper()
	r.expect("the bike reaches its load", watts(w), time.Minute, r.holds(w))
	r.ride(watts(w), roundTrip)
}

// expectGentle checks that loads from the index on begin at the minimum and rise by at most 10 W or a level a second.
func (r *rig) expectGentle(from int) {
	r.Helper()
	height := func(l fakebluez.Load) float64 { return max(l.Watts-25, 10*(l.Level-1), 20*l.Grade) }
	var last fakebluez.Load
	for i, l := range r.Loads()[from:] {
		if rise := height(l) - height(last); rise > 0 && (i == 0 || rise > 10 || l.At.Sub(last.At) < time.Second) {
			r.Fatalf("load %d went from %+v to %+v", i, last, l)
		} else if rise != 0 || i == 0 {
			last = l
		}
	}
}

func (r *rig) starts() (n int) {
	for _, w := range r.Writes() {
		if w[0] == packet.Start {
			n++
		}
	}
	return n
}

func watts(w float64) hw.Load { return hw.Load{Watts: hw.Watts(w)} }

func answering(result int) fakebluez.Quirks {
	return fakebluez.Quirks{Answer: func([]byte) int { return result }}
}

func hexOf(values [][]byte) string {
	var parts []string
	for _, v := range values {
		parts = append(parts, fmt.Sprintf("% X", v))
	}
	return strings.Join(parts, " | ")
}

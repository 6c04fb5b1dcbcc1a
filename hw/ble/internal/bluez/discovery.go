package bluez

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	// roundLength bounds the library's list of devices, which only grows. A new
	// round also makes BlueZ report a device whose signal has not changed.
	roundLength = 10 * time.Second
	roundRetry  = 500 * time.Millisecond
	// mostRefusals to scan in a row, by an adapter that seems well, are worth telling a person.
	mostRefusals = 4
)

// Sighting is a device that was heard, or that is connected.
type Sighting struct {
	Address, Name string
	// RSSI is 0 for a device that was not heard.
	RSSI int
	// Services holds each service, by its short UUID, with its advertised data, if any.
	Services map[string][]byte
}

// discovery is the one scan that all watchers share.
type discovery struct {
	mu       sync.Mutex
	watchers map[*watcher]struct{}
	running  bool
	endRound context.CancelFunc
}

type watcher struct {
	wants     func(Sighting) bool
	sightings chan Sighting
	faults    chan error
}

// Scan calls found, on the caller's goroutine, for each wanted sighting until
// ctx ends. It fails if Bluetooth is unusable at the start or refuses to scan,
// and waits out any other trouble.
func (h *Host) Scan(ctx context.Context, wants func(Sighting) bool, found func(Sighting)) error {
	if err := h.Check(ctx); err != nil {
		return err
	}
	w, leave := h.watch(wants)
	defer leave()
	for {
		select {
		case s := <-w.sightings:
			found(s)
		case err := <-w.faults:
			if errors.Is(err, errCannotScan) || errors.Is(err, errDenied) {
				return err
			}
		case <-ctx.Done():
			return nil
		}
	}
}

// watch starts a new round, so that the newcomer hears of every device.
func (h *Host) watch(wants func(Sighting) bool) (w *watcher, leave func()) {
	d := &h.discovery
	w = &watcher{wants, make(chan Sighting, 64), make(chan error, 1)}
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.running {
		d.running = true
		d.watchers = map[*watcher]struct{}{}
		d.endRound = func() {}
		go h.discover()
	}
	d.watchers[w] = struct{}{}
	d.endRound()
	return w, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		delete(d.watchers, w)
		if len(d.watchers) == 0 {
			d.endRound()
		}
	}
}

// discover runs rounds for as long as anyone watches.
func (h *Host) discover() {
	d := &h.discovery
	for refusals := 0; ; {
		round, wanted := d.nextRound()
		if !wanted {
			return
		}
		a, err := h.adapterFor(context.Background(), "")
		if err != nil {
			d.complain(err)
		} else {
			err = a.scan(round, d.report)
		}
		refusals++
		if !errors.As(err, new(dbus.Error)) {
			refusals = 0
		}
		if isDenial(err) {
			d.complain(errDenied)
		} else if refusals >= mostRefusals {
			d.complain(errCannotScan)
		}
		if err != nil {
			time.Sleep(roundRetry)
		}
	}
}

func (d *discovery) nextRound() (round context.Context, wanted bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.endRound()
	d.running = len(d.watchers) > 0
	if d.running {
		round, d.endRound = context.WithTimeout(context.Background(), roundLength)
	}
	return round, d.running
}

// report never waits: a watcher that has fallen behind will hear the device again.
func (d *discovery) report(s Sighting) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for w := range d.watchers {
		if w.wants(s) {
			offer(w.sightings, s)
		}
	}
}

func (d *discovery) complain(fault error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for w := range d.watchers {
		offer(w.faults, fault)
	}
}

func offer[T any](to chan<- T, v T) {
	select {
	case to <- v:
	default:
	}
}

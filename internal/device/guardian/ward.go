package guardian

import (
	"context"
	"time"

	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
)

const (
	// stoppedAfter is how long without a heartbeat means that the game has stopped running.
	stoppedAfter = 3 * time.Second
	// insistFor is how long a bike that is out of reach is waited for.
	insistFor = 10 * time.Minute
	// restBetweenTries leaves the bike free for a new game, which asks for it more often than this.
	restBetweenTries = 300 * time.Millisecond
)

// ward is one bike that the guardian process watches over.
type ward struct {
	Charge
	manner manner
	reach  Reach
}

// watch follows the game's orders about the bike, until they end or hand the bike over.
func (w *ward) watch(ctx context.Context, orders <-chan order) error {
	silence := time.NewTimer(stoppedAfter)
	defer silence.Stop()
	endRescue := func() {}
	for {
		select {
		case <-silence.C:
			endRescue = w.rescue(ctx)
		case o, gameLives := <-orders:
			endRescue()
			if o.Manner != nil {
				w.manner = *o.Manner
			}
			if o.AllClear {
				return nil
			}
			if o.Abandoned || !gameLives {
				return w.insist(ctx, false)
			}
			silence.Reset(stoppedAfter)
		}
	}
}

// rescue releases the bike of a stopped game in the background, and returns a function that calls that off.
func (w *ward) rescue(ctx context.Context) (end func()) {
	if w.manner == (manner{}) { // the game has had no way to load it
		return func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = w.insist(ctx, true) // there is no one to tell
	}()
	return func() {
		cancel()
		<-ended
	}
}

// insist tries until the bike confirms its minimum. It waits while a new game has the bike, unless
// it is to share it. A device that never answered the game gets one try, since it may be no bike at all.
func (w *ward) insist(ctx context.Context, share bool) error {
	ctx, cancel := context.WithTimeout(ctx, insistFor)
	defer cancel()
	try, err := w.releaser(share)
	if err != nil {
		return err
	}
	for {
		err := try(ctx)
		if err == nil || w.manner == (manner{}) {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(restBetweenTries):
		}
	}
}

func (w *ward) releaser(share bool) (func(context.Context) error, error) {
	if w.Address != "" {
		return w.bluetoothReleaser(share)
	}
	d, err := dialect.Parse("dialect", w.Dialect)
	if err != nil {
		return nil, err
	}
	socket := w.reach.Socket(w.Port, serialbike.ToRelease)
	if share {
		socket = w.reach.Socket(w.Port, serialbike.ToRescue)
	}
	return func(ctx context.Context) error { return serialbike.Release(ctx, d, socket, w.manner.Serial) }, nil
}

func (w *ward) bluetoothReleaser(share bool) (func(context.Context) error, error) {
	options := w.Options
	for _, source := range w.Dialects {
		d, err := dialect.Parse("dialect", source)
		if err != nil {
			return nil, err
		}
		options.Dialects = append(options.Dialects, d)
	}
	return func(ctx context.Context) error {
		return w.reach.Radio.Release(ctx, w.Address, options, w.manner.Bluetooth, share)
	}, nil
}

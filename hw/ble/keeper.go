package ble

import (
	"context"
	"errors"
	"sync"
	"time"

	"pedalvale/hw/ble/internal/packet"
)

const (
	closeWithin   = 3500 * time.Millisecond
	releaseWithin = 15 * time.Second // BlueZ may take 10 s to connect
	// lateReleaseWithin is what a connection gets that is made as releaseWithin runs out.
	lateReleaseWithin = 4 * time.Second
	redialAfter       = 250 * time.Millisecond
	// unusableRetry spares a device that connects and has nothing to offer.
	unusableRetry = 5 * time.Second
	// hangUpWithin lets BlueZ finish disconnecting before the next connection. At the end it is left to finish alone.
	hangUpWithin     = 3 * time.Second
	lastHangUpWithin = 500 * time.Millisecond
)

// keeper is a device's goroutine. It rides one connection after another.
type keeper struct {
	device *device
	dial   Dialer
	memory memory
}

// memory is what a bike's connections hand on to one another.
type memory struct {
	ladder  ladder
	units   unitsCheck
	watts   wattsCheck
	speaker speaker
	// loaded means that the bike may hold a load above its minimum.
	loaded bool
	// knowsMinimum means that the bike has been seen to take a minimum. Until then the keeper must not
	// keep a bike that does not answer: an earlier game's guardian may be waiting, which knows the command.
	knowsMinimum bool
	claim        claim
}

// newKeeper takes a nil claimer for a device that may be shared.
func newKeeper(d *device, dial Dialer, claimer Claimer) *keeper {
	return &keeper{device: d, dial: dial, memory: memory{claim: claim{device: d, claimer: claimer}}}
}

// start runs the keeper once turn, if there is one, is closed. It returns the device's Close.
func (k *keeper) start(turn <-chan struct{}, vacated chan<- struct{}) func() error {
	riding, stop := context.WithCancel(context.Background())
	// lasting outlives riding, so that a command in flight is seen through and the minimum follows it.
	lasting, giveUp := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() {
		defer close(vacated)
		if turn != nil && !isClosed(turn) {
			k.device.lose(k.device.title() + " is already in use here as a bike or a sensor")
			select {
			case <-turn:
			case <-riding.Done():
				ended <- nil
				<-turn
				return
			}
		}
		ended <- k.run(riding, lasting)
	}()
	return sync.OnceValue(func() error {
		stop()
		defer giveUp()
		defer time.AfterFunc(closeWithin, giveUp).Stop()
		err := <-ended
		k.device.lose(k.device.title() + " is closed")
		k.device.setWaiting(false)
		return err
	})
}

func (k *keeper) run(riding, lasting context.Context) error {
	if !k.memory.claim.take(riding) {
		return nil
	}
	defer k.memory.claim.free()
	k.device.lose(searchingFor(k.device.title()))
	return k.letGo(lasting, k.keep(riding, lasting))
}

// keep returns when riding ends, with the connection that is then open, if any.
func (k *keeper) keep(riding, lasting context.Context) *connection {
	d := k.device
	for riding.Err() == nil {
		c, err := k.connect(riding)
		if err == nil {
			err = c.ride(riding, lasting)
			if riding.Err() != nil {
				return c
			}
		}
		problem := explain(err, d.title())
		if s := k.memory.speaker; errors.Is(err, errSilent) && s.dialect != nil && !s.isBike {
			problem = notAnsweringAsABike(d.title(), s.dialect.Name)
		}
		k.lose(problem)
		retry := time.Now().Add(redialAfter)
		if errors.Is(err, errUnusable) {
			retry = time.Now().Add(unusableRetry)
		}
		if c != nil {
			c.hangUp(riding, hangUpWithin)
		}
		pause(riding, time.Until(retry))
	}
	return nil
}

// connect may return a connection with its error, for the caller to hang up.
// A keeper that does not know the minimum leaves the bike to others until there is a link.
func (k *keeper) connect(ctx context.Context) (*connection, error) {
	d := k.device
	if !k.memory.knowsMinimum {
		k.memory.claim.free()
	}
	l, err := k.dial(ctx, d.address, func() { k.lose(searchingFor(d.title())) })
	if err != nil {
		return nil, err
	}
	if d.options.Witness != nil {
		l = witnessed(ctx, l, d.options)
	}
	c := &connection{link: l, device: d, readings: d.attach(l.Name()), news: make(chan packet.Status, 16)}
	if !k.memory.claim.take(ctx) {
		return c, ctx.Err()
	}
	return c, c.prepare(ctx, &k.memory)
}

// lose warns of a load that can no longer be dropped.
func (k *keeper) lose(problem string) {
	if k.memory.loaded {
		problem += ". Until then the pedals may stay heavy"
	}
	k.device.lose(problem)
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

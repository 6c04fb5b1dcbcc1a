package serialbike

import (
	"context"
	"errors"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

const (
	// rise, in watts a second, repeats the governor's limit: the governor cannot
	// know that a new handshake has put the bike back at its minimum.
	rise = 10
	// mostStrikes is how many refused or lost loads in a row call for a new handshake.
	mostStrikes = 3
)

var errRestarted = errors.New("the bike forgot its load")

// drive is a Bike's goroutine: it rides each connection until ctx ends.
func drive(ctx context.Context, b *Bike, c *connection) error {
	for c.connect(ctx) == nil {
		now := time.Now()
		r := ride{connection: c, bike: b, sent: c.loads.Min, confirmed: true, changed: now, lastCadence: now}
		err := r.run(ctx)
		if ctx.Err() != nil {
			break
		}
		b.lose(c.explain(err))
		// A bike that has stopped answering may still be listening.
		if errors.Is(err, errPortLost) || c.loaded && r.dropBlind() != nil {
			c.hangUp()
		}
		c.greeted = false
	}
	return c.letGo(closeWithin - overdue)
}

// ride lasts from one handshake until the bike can no longer be trusted.
type ride struct {
	*connection
	bike *Bike

	sent        hw.Watts
	confirmed   bool
	changed     time.Time // when sent last changed
	lastCadence time.Time
	strikes     int
}

// run sends the load again in every round, so that a lost request is made good
// and a restarted bike shows itself.
func (r *ride) run(ctx context.Context) error {
	for {
		began := time.Now()
		answered, err := r.poll(ctx)
		if err == nil && (answered || !r.confirmed && r.loaded && r.sent == r.loads.Min) {
			err = r.command(ctx, answered)
		}
		if err != nil {
			return err
		}
		interval := r.dialect.Timing.Poll
		if !answered || !r.confirmed {
			interval = min(interval, askRetry)
		}
		if err := r.rest(ctx, began.Add(interval)); err != nil {
			return err
		}
	}
}

// poll reports whether a round of polls brought a cadence.
func (r *ride) poll(ctx context.Context) (answered bool, err error) {
	for _, poll := range r.line.dialect.Polls {
		if err := r.shed(ctx); err != nil {
			return false, err
		}
		reply, err := r.line.ask(ctx, poll, nil, r.shedOutOfTurn)
		if err != nil && !isMiss(err) {
			return false, err
		}
		if r.confirmed && r.fellBack(reply, r.sent) {
			return false, errRestarted
		}
		answered = r.record(reply) || answered
	}
	if time.Since(r.lastCadence) > hw.StaleAfter {
		return false, errSilent
	}
	return answered, nil
}

// isMiss tells a request that came to nothing from the end of a ride.
func isMiss(err error) bool {
	return errors.Is(err, errSilent) || errors.Is(err, errGarbled) || errors.Is(err, errRefused) || errors.Is(err, errIgnored)
}

func (r *ride) record(reply dialect.Values) bool {
	hasCadence := r.bike.record(reply)
	if hasCadence {
		r.lastCadence = time.Now()
	}
	return hasCadence
}

// command sends the load that is due. It rises only if the bike has just
// answered a poll and took the load before; only then does a miss count.
func (r *ride) command(ctx context.Context, answered bool) error {
	if err := r.line.settle(ctx); err != nil {
		return err
	}
	most := r.sent
	if answered && r.confirmed {
		most += r.headroom()
	}
	w := r.loads.Fit(min(r.bike.demand(), most))
	r.note(w)
	reply, err := r.setLoad(ctx, w, r.shedOutOfTurn)
	r.record(reply)
	switch {
	case err == nil:
		r.confirmed, r.strikes = r.sent == w, 0
	case !isMiss(err):
		return err
	case answered:
		if r.strikes++; r.strikes >= mostStrikes {
			return errIgnored
		}
	}
	return nil
}

// headroom is how far the load may rise now. A long time at one load saves up
// no more than one round's rise, or one step of the bike's.
func (r *ride) headroom() hw.Watts {
	most := max(rise*hw.Watts(min(r.dialect.Timing.Poll, time.Second).Seconds()), r.loads.Step)
	// A round that runs a hair early must not lose a whole step.
	const jitter = 10 * time.Millisecond
	return min(rise*hw.Watts((time.Since(r.changed)+jitter).Seconds()), most)
}

func (r *ride) note(w hw.Watts) {
	if w != r.sent {
		r.changed = time.Now()
	}
	r.sent, r.confirmed = w, false
}

// shed sends a lower load, if one is wanted, as soon as the line is free.
func (r *ride) shed(ctx context.Context) error {
	if err := r.line.settle(ctx); err != nil || r.bike.demand() >= r.sent {
		return err
	}
	return r.command(ctx, false)
}

// shedOutOfTurn sends a lower load while another reply is still awaited.
func (r *ride) shedOutOfTurn() error {
	w := r.bike.demand()
	if w >= r.sent {
		return nil
	}
	r.note(w)
	return r.line.send(r.line.dialect.SetLoad.Request, target(w))
}

// dropBlind sends the minimum with no wait for a reply.
func (r *ride) dropBlind() error {
	if err := r.line.settle(context.Background()); err != nil {
		return err
	}
	return r.line.send(r.line.dialect.SetLoad.Request, target(r.loads.Min))
}

// rest waits for the next round, and sheds load meanwhile.
func (r *ride) rest(ctx context.Context, until time.Time) error {
	for time.Now().Before(until) {
		if err := r.line.idle(ctx, until, r.bike.lowered); err != nil {
			return err
		}
		if err := r.shed(ctx); err != nil {
			return err
		}
	}
	return nil
}

package serialbike

import (
	"context"
	"errors"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

const (
	// wattsPerSecond repeats the governor's limit: the governor cannot
	// know that a new handshake has put the bike back at its minimum.
	wattsPerSecond = 10
	// lostFor is how long loads may go on being refused or lost before a new handshake.
	lostFor = 1500 * time.Millisecond
)

// drive is a Bike's goroutine: it rides each connection until ctx ends.
func drive(ctx context.Context, b *Bike, c *connection) error {
	for c.connect(ctx) == nil {
		b.mu.Lock()
		b.manner = c.known()
		b.levels = c.levels
		b.mu.Unlock()
		now := time.Now()
		r := ride{
			connection: c, bike: b, polls: make([]pollRecord, len(c.dialect.Polls)),
			sent: c.loads.Min, confirmed: true, changed: now, lastCadence: now,
		}
		err := r.run(ctx)
		if ctx.Err() != nil {
			break
		}
		b.lose(c.explain(err))
		c.greeted = false
		if errors.Is(err, errPortLost) {
			c.hangUp()
		}
	}
	closing, cancel := context.WithTimeout(context.Background(), closeWithin-overdue)
	defer cancel()
	return c.letGo(closing)
}

// ride lasts from one handshake until the bike can no longer be trusted.
type ride struct {
	*connection
	bike *Bike

	polls       []pollRecord
	lastCadence time.Time

	sent       hw.Watts
	changed    time.Time // when sent last changed
	confirmed  bool      // the bike took sent
	overloaded bool      // the bike has just shown more than sent
	loadShown  bool      // a poll has shown a load since sent was last the minimum
	lastShown  float64   // by the answer to a load
	lostSince  time.Time // of the first load in a row that was not taken, or zero
}

// run sends the load again in every round, so that a lost request is made good
// and a restarted bike shows itself.
func (r *ride) run(ctx context.Context) error {
	for {
		began := time.Now()
		got, err := r.poll(ctx)
		// A silent bike may be restarting, so it is sent nothing but a release.
		repeats := !r.confirmed && (got.noise || r.sent == r.loads.Min && (r.loaded || r.unsure))
		if err == nil && !r.dialect.ReadOnly() && (got.cadence || repeats) {
			err = r.command(ctx, got.cadence)
		}
		if err != nil {
			return err
		}
		interval := r.dialect.Timing.Poll
		if !got.cadence || !r.confirmed {
			interval = min(interval, askRetry)
		}
		if err := r.rest(ctx, began.Add(interval)); err != nil {
			return err
		}
	}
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
	w, began := r.loads.Fit(min(r.bike.demand(), most)), time.Now()
	r.note(w)
	reply, err := r.setLoad(ctx, w, r.shedOutOfTurn)
	if err == nil && w == r.loads.Min {
		r.bike.reachedMinimum()
	}
	r.record(reply)
	r.overloaded = errors.Is(err, errTooHeavy)
	easing := r.overloaded && reply[dialect.Target] < r.lastShown
	r.lastShown = reply[dialect.Target]
	switch {
	case err == nil:
		r.confirmed = r.sent == w
		r.lostSince = time.Time{}
	case !isMiss(err):
		return err
	case easing:
		r.lostSince = time.Time{}
	case !answered || r.sent != w:
	case r.lostSince.IsZero():
		r.lostSince = began
	case time.Since(r.lostSince) >= lostFor:
		return errIgnored
	}
	return nil
}

// headroom is how far the load may rise now. A long time at one load saves up
// no more than one round's rise, or one step of the bike's.
func (r *ride) headroom() hw.Watts {
	rise := hw.Watts(wattsPerSecond)
	if r.dialect.Levels > 0 {
		rise = 1
	}
	most := max(rise*hw.Watts(min(r.dialect.Timing.Poll, time.Second).Seconds()), r.loads.Step)
	// A round that runs a hair early must not lose a whole step.
	const jitter = 10 * time.Millisecond
	return min(rise*hw.Watts((time.Since(r.changed)+jitter).Seconds()), most)
}

// note records that w is about to be sent. A rise from the minimum is timed from when the bike took that.
func (r *ride) note(w hw.Watts) {
	if w != r.sent || w == r.loads.Min && !r.confirmed {
		r.changed = time.Now()
	}
	r.sent = w
	r.confirmed = false
	r.loadShown = r.loadShown && w > r.loads.Min
}

// shed sends a lower load than the bike has, if one is wanted, as soon as the line is free.
func (r *ride) shed(ctx context.Context) error {
	if err := r.line.settle(ctx); err != nil || r.bike.demand() >= r.sent && !r.overloaded {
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
	r.line.outOfTurn = true
	return r.line.send(r.line.dialect.SetLoad.Request, target(w))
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

package serialbike

import (
	"context"
	"errors"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// A poll that this bike has never answered is asked only now and then after
// its first tries, so that waiting for it does not slow the others.
const (
	firstTries  = 3
	rarelyEvery = 15 * time.Second
)

var errRestarted = errors.New("the bike forgot its load")

// pollRecord is how one poll has fared in a ride.
type pollRecord struct {
	answered bool
	misses   int // in rounds that brought a cadence
	asked    time.Time
}

func (p pollRecord) isDue() bool {
	return p.answered || p.misses < firstTries || time.Since(p.asked) >= rarelyEvery
}

// round is what a round of polls brought.
type round struct {
	cadence bool // a believable one
	noise   bool // bytes that were not the reply
}

func (r *ride) poll(ctx context.Context) (got round, err error) {
	var missed []int
	for i, poll := range r.line.dialect.Polls {
		record := &r.polls[i]
		if !record.isDue() && !poll.Reply.Carries(dialect.Cadence) {
			continue
		}
		if err := r.shed(ctx); err != nil {
			return got, err
		}
		record.asked = time.Now()
		reply, err := r.line.ask(ctx, poll, nil, r.shedOutOfTurn)
		switch {
		case err == nil:
			record.answered = true
		case !isMiss(err):
			return got, err
		case errors.Is(err, errStrayLoad):
			r.confirmed = false
			r.overloaded = true
		default:
			missed = append(missed, i)
			got.noise = got.noise || errors.Is(err, errGarbled)
		}
		if r.restarted(reply) {
			return got, errRestarted
		}
		got.cadence = r.record(reply) || got.cadence
	}
	if time.Since(r.lastCadence) > hw.StaleAfter {
		return got, errSilent
	}
	for _, i := range missed {
		if got.cadence {
			r.polls[i].misses++
		}
	}
	return got, nil
}

// restarted reports whether a poll that had shown the load is back at the minimum unasked.
func (r *ride) restarted(reply dialect.Values) bool {
	shown, shows := reply[dialect.Target]
	switch rpm, hasCadence := reply[dialect.Cadence]; {
	case !shows || r.sent == r.loads.Min:
	case hw.Watts(shown) > r.loads.Min:
		r.loadShown = r.loadShown || hw.Watts(shown) <= r.withMargin(r.sent)
	case r.loadShown && hasCadence && rpm == 0:
		// Some consoles ease off by themselves when the pedals stop.
		r.note(r.loads.Min)
	default:
		return r.loadShown
	}
	return false
}

// isMiss tells a request that came to nothing from the end of a ride.
func isMiss(err error) bool {
	return errors.Is(err, errSilent) || errors.Is(err, errGarbled) || errors.Is(err, errRefused) ||
		errors.Is(err, errIgnored) || errors.Is(err, errStrayLoad)
}

func (r *ride) record(reply dialect.Values) bool {
	hasCadence := r.bike.record(reply)
	if hasCadence {
		r.lastCadence = time.Now()
	}
	return hasCadence
}

package ble

import (
	"context"
	"errors"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
	"pedalvale/hw/dialect"
)

const (
	// showsLoadWithin is how long a console may take to show the load that it was sent.
	showsLoadWithin = time.Second
	// ignoredRisesOfAKnob is how often a bike that has never risen may ignore a rise, before it is taken for one that is turned by hand.
	ignoredRisesOfAKnob = 3
	// A poll that the bike has never answered is asked only now and then after its first tries.
	firstTries  = 3
	rarelyEvery = 15 * time.Second
)

// speaker is what a bike's connections hand on about its dialect. The zero speaker speaks none.
type speaker struct {
	dialect *dialect.Dialect
	address uint16
	// isBike means that the handshake has been answered. Until then nothing else is sent, since a treadmill would take the same start.
	isBike bool

	hasRisen     bool
	ignoredRises int
}

// interpreter carries out the driver's FTMS commands in a bike's dialect, and polls for its readings.
type interpreter struct {
	*speaker
	pipe *pipe
	// levels is how many the bike has said that it has, or 0.
	levels     int
	polls      []pollRecord
	loadSentAt time.Time
}

// pollRecord is how one poll has fared in a connection.
type pollRecord struct {
	answered bool
	misses   int
	asked    time.Time
}

func newInterpreter(s *speaker, p *pipe) *interpreter {
	return &interpreter{speaker: s, pipe: p, polls: make([]pollRecord, len(s.dialect.Polls))}
}

// ladderIn returns the one way in which a dialect loads its bike.
func ladderIn(d *dialect.Dialect) ladder {
	if d.ReadOnly() {
		return ladder{}
	}
	loads := d.Loads()
	whole := packet.Range{Min: int(loads.Min), Max: int(loads.Max), Step: int(loads.Step)}
	r := newRung(hw.ByWatts, packet.PowerCommand, packet.PowerChanged, whole)
	if d.Levels > 0 {
		r = newRung(hw.ByLevel, packet.WideResistanceCommand, packet.ResistanceChanged, whole)
	}
	return ladder{rungs: []rung{r}}
}

func (i *interpreter) addressed() *dialect.Dialect { return i.dialect.WithAddress(i.address) }

func (i *interpreter) exchange(ctx context.Context, command []byte, patience time.Duration) packet.Result {
	load, isLoad := packet.TargetOf(command)
	switch {
	case command[0] == packet.RequestControl:
		return i.shakeHands(ctx, patience)
	case !i.isBike:
		return unanswered
	case command[0] == packet.Start:
		i.start(ctx)
		return packet.Success
	case isLoad:
		return i.setLoad(ctx, float64(load))
	}
	return packet.NotSupported
}

func (i *interpreter) shakeHands(ctx context.Context, patience time.Duration) packet.Result {
	if patience < answerWithin {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, patience)
		defer cancel()
	}
	d, address := i.dialect, i.address
	for n := range d.Handshake {
		step := d.Handshake[n]
		reply, err := i.pipe.ask(ctx, step, nil)
		if err != nil && !step.Optional {
			return unanswered
		}
		if heard, given := reply[dialect.Address]; given {
			address = uint16(heard)
			d = i.dialect.WithAddress(address)
		}
	}
	i.address = address
	i.isBike = true
	return packet.Success
}

// start begins with the minimum, since the bike may hold a load and its start takes seconds.
func (i *interpreter) start(ctx context.Context) {
	d := i.addressed()
	if len(d.Start) > 0 && !d.ReadOnly() {
		_, _ = i.pipe.ask(ctx, d.SetLoad, dialect.Values{dialect.Target: d.Loads().Min}) // the one after the start must be confirmed
	}
	for _, step := range d.Start {
		reply, _ := i.pipe.ask(ctx, step, nil) // a console that runs already may not answer
		if levels, said := d.LevelsIn(reply); said {
			i.levels = levels
		}
	}
}

// setLoad takes a load for confirmed only if the bike has spoken since, and shows it if it can.
func (i *interpreter) setLoad(ctx context.Context, load float64) packet.Result {
	d := i.addressed()
	i.pipe.settle(ctx)
	i.loadSentAt = time.Now()
	reply, err := i.pipe.ask(ctx, d.SetLoad, dialect.Values{dialect.Target: load})
	poll, canAsk := d.PollFor(dialect.Target)
	if !canAsk && d.SetLoad.Reply == nil {
		poll, canAsk = d.PollFor(dialect.Cadence)
	}
	if _, showsLoad := reply[dialect.Target]; err == nil && canAsk && !showsLoad {
		reply, err = i.pipe.ask(ctx, poll, nil)
	}
	first := reply[dialect.Target]
	for began := time.Now(); err == nil && canAsk && !i.agrees(reply, load) && time.Since(began) < showsLoadWithin; {
		reply, err = i.pipe.ask(ctx, poll, nil)
	}

	switch shown := reply[dialect.Target]; {
	case errors.Is(err, errRefused):
		return forgotten
	case err != nil:
		return unanswered
	case i.agrees(reply, load):
		i.hasRisen = i.hasRisen || load > d.Loads().Min
		return packet.Success
	case shown < load:
		return i.ignoredRise()
	case shown < first:
		return underWay
	}
	return packet.Failed
}

// agrees allows anything between the minimum and the load, as a bike may have a lower top than its dialect's.
func (i *interpreter) agrees(reply dialect.Values, load float64) bool {
	shown, shows := reply[dialect.Target]
	least := i.dialect.Loads().Min
	return !shows || shown <= i.dialect.MostShown(load) && (shown > least || load <= least)
}

func (i *interpreter) ignoredRise() packet.Result {
	i.ignoredRises++
	if !i.hasRisen && i.ignoredRises >= ignoredRisesOfAKnob {
		return packet.InvalidParameter
	}
	return forgotten
}

// poll asks the one that has waited longest, if any is due, and reports whether it did.
func (i *interpreter) poll(ctx context.Context) (asked bool) {
	next := -1
	for n, record := range i.polls {
		if i.isDue(n) && (next < 0 || record.asked.Before(i.polls[next].asked)) {
			next = n
		}
	}
	if next < 0 || !i.isBike {
		return false
	}
	record := &i.polls[next]
	record.asked = time.Now()
	if _, err := i.pipe.ask(ctx, i.addressed().Polls[next], nil); err == nil {
		record.answered = true
	} else {
		record.misses++
	}
	return true
}

func (i *interpreter) isDue(n int) bool {
	poll, record := i.dialect.Polls[n], i.polls[n]
	every := i.dialect.Timing.Poll
	if !record.answered && record.misses >= firstTries && !poll.Reply.Carries(dialect.Cadence) {
		every = rarelyEvery
	}
	return poll.Request != nil && time.Since(record.asked) >= every
}

// handBack gives a bike that is at its minimum back to its own console.
func (i *interpreter) handBack(ctx context.Context) {
	if !i.isBike {
		return
	}
	for _, step := range i.addressed().Release {
		if _, err := i.pipe.ask(ctx, step, nil); err != nil {
			return // the load is off, which is what matters
		}
	}
}

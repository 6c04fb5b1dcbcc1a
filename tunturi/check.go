package tunturi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"sync/atomic"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
	"pedalvale/tunturi/internal/capture"
	"pedalvale/tunturi/internal/dialogue"
)

const (
	trialTick = 50 * time.Millisecond
	// connectWithin covers each of the usual speeds, twice.
	connectWithin = 20 * time.Second
	answerWithin  = 90 * time.Second
	// ridingCadence is faster than a hand turns the pedals to keep a console awake.
	ridingCadence = 40
)

// CheckLoads sends a bike two low loads in turn, and returns nil only if the owner
// reads both off the console. It never says what they are until it fails.
// However it ends, it closes the bike, which leaves the minimum load.
func CheckLoads(ctx context.Context, bike hw.Bike, d *dialect.Dialect, owner Terminal) (err error) {
	defer func() { err = errors.Join(err, bike.Close()) }()
	loads, err := trialLoads(d)
	if err != nil {
		return err
	}
	ctx, abandon := context.WithCancelCause(ctx)
	defer abandon(nil)
	t := trial{bike: bike, dialect: d, talk: dialogue.New(ctx, owner.Answers, owner.Prompts)}
	t.talk.Say("Keep everyone off the bike. Two low loads are sent in turn; type what the console shows for each.")
	if err := t.awaitBike(ctx); err != nil {
		return err
	}
	held := make(chan struct{})
	go func() { defer close(held); abandon(t.hold(ctx)) }()
	defer func() { abandon(nil); <-held }()
	for i, load := range loads {
		if err := t.try(ctx, i+1, load); err != nil {
			return err
		}
	}
	return nil
}

type trial struct {
	bike    hw.Bike
	dialect *dialect.Dialect
	talk    *dialogue.Dialogue
	wanted  atomic.Pointer[hw.Load]
}

var errStopped = errors.New("the check was stopped")

func (t *trial) awaitBike(ctx context.Context) error {
	for giveUp := time.Now().Add(connectWithin); !t.bike.Status().Live; {
		t.bike.SetLoad(hw.Load{})
		if time.Now().After(giveUp) {
			return fmt.Errorf("no readings in %v: %s", connectWithin, t.bike.Status().Problem)
		}
		if err := wait(ctx, trialTick); err != nil {
			return err
		}
	}
	return nil
}

// hold repeats the wanted load until ctx ends, or until it is no longer safe.
func (t *trial) hold(ctx context.Context) error {
	defer t.bike.SetLoad(hw.Load{})
	for {
		switch status := t.bike.Status(); {
		case status.Asleep:
			return errors.New("the computer is going to sleep, so the load is off; check again when it has woken")
		case !status.Live:
			return fmt.Errorf("the bike was lost: %s", status.Problem)
		case status.Reading.Cadence.Value >= ridingCadence:
			return fmt.Errorf("the bike reports %g rpm; check again with nobody on it, and if nobody was, the dialect's cadence is wrong", status.Reading.Cadence.Value)
		}
		t.bike.SetLoad(*cmp.Or(t.wanted.Load(), &hw.Load{}))
		if err := wait(ctx, trialTick); err != nil {
			return err
		}
	}
}

func (t *trial) try(ctx context.Context, number int, load float64) error {
	// The driver climbs at 5 to 10 W a second, or up to a level, and falls at once.
	arrival := 2*t.dialect.Timing.Poll + time.Second/2
	wanted, perSecond := hw.Load{Watts: hw.Watts(load)}, 5.0
	if t.dialect.Levels > 0 {
		wanted, perSecond = hw.Load{Level: int(load)}, 0.5
	}
	if number == 1 {
		arrival += time.Duration((load - t.dialect.Loads().Min) / perSecond * float64(time.Second))
	}
	t.wanted.Store(&wanted)
	t.talk.Say("Sending load %d of 2.", number)
	if err := wait(ctx, arrival); err != nil {
		return err
	}
	shown, err := t.askShown(ctx)
	if err == nil && t.dialect.Levels > 0 && shown != load {
		return fmt.Errorf("level %g was sent, but the console shows level %g; if that is no slip of typing, do not ride with this dialect", load, shown)
	}
	if err == nil && math.Abs(shown-load) > 1 {
		return fmt.Errorf("%g W was sent, but the console shows %g W; if that is no slip of typing, do not ride with this dialect, and record and learn again", load, shown)
	}
	return err
}

func (t *trial) askShown(ctx context.Context) (float64, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, answerWithin, fmt.Errorf("no answer in %v; check again with the console in view", answerWithin))
	defer cancel()
	question := "Once it is steady, what load does the console show, in W?"
	if t.dialect.Levels > 0 {
		question = "Once it is steady, what level does the console show?"
	}
	for range 3 {
		answer, err := t.talk.Ask(ctx, question)
		switch {
		case errors.Is(err, io.EOF):
			return 0, errors.New("the answers ended; check again at a terminal, with the console in view")
		case err != nil:
			return 0, reason(ctx)
		}
		if shown, err := capture.ParseValue(dialect.Target, answer); err == nil {
			return shown, nil
		}
		t.talk.Say("Type the number on the console, or press Ctrl-C if it shows none.")
	}
	return 0, errors.New("no number was typed; only what the console shows can confirm a load")
}

func wait(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return reason(ctx)
	}
}

func reason(ctx context.Context) error {
	if cause := context.Cause(ctx); !errors.Is(cause, context.Canceled) {
		return cause
	}
	return errStopped
}

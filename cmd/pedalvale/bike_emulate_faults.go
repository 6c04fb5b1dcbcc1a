package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/base/usage"
)

// emulatedQuirks are the faults that last the whole run.
type emulatedQuirks struct {
	Split   bool    `group:"Faults" help:"Send each reply in pieces."`
	Drop    float64 `group:"Faults" placeholder:"CHANCE" help:"Lose each byte, either way, with this chance, such as 0.01."`
	Corrupt float64 `group:"Faults" placeholder:"CHANCE" help:"Change each byte, either way, with this chance."`
	Seed    uint64  `group:"Faults" placeholder:"N" help:"Fixes which bytes are split, lost and changed (default: 0)."`
	Baud    *int    `group:"Faults" placeholder:"N" help:"Understand only this speed (default: any)."`
	Case    string  `group:"Faults" placeholder:"upper|lower" help:"Take only this letter case (default: either)."`
	Address *int    `group:"Faults" placeholder:"N" help:"The cockpit's address, as on a Daum (default: 0)."`
}

var letterCases = map[string]serialbike.LetterCase{"": serialbike.EitherCase, "upper": serialbike.UpperCase, "lower": serialbike.LowerCase}

func (q emulatedQuirks) check() error {
	switch _, knownCase := letterCases[q.Case]; {
	case !(q.Drop >= 0 && q.Drop <= 1):
		return usage.Error("--drop must be a chance from 0 to 1, such as 0.01")
	case !(q.Corrupt >= 0 && q.Corrupt <= 1):
		return usage.Error("--corrupt must be a chance from 0 to 1, such as 0.01")
	case q.Baud != nil && (*q.Baud < 300 || *q.Baud > 1_000_000):
		return usage.Error("--baud must be from 300 to 1000000, such as 9600")
	case !knownCase:
		return usage.Error("--case must be upper or lower")
	}
	return nil
}

func (q emulatedQuirks) quirksIn(d *dialect.Dialect) (serialbike.Quirks, error) {
	quirks := serialbike.Quirks{Case: letterCases[q.Case], Seed: q.Seed, Noise: serialbike.Noise{Split: q.Split, Drop: q.Drop, Corrupt: q.Corrupt}}
	if q.Case != "" && len(d.Spellings()) == 1 {
		return quirks, usage.Error(fmt.Sprintf("--case needs a dialect with either_case, such as kettler; %v has none", d))
	}
	if q.Address != nil {
		highest := int(max(d.HighestAddress(), 0xFF))
		if *q.Address < 0 || *q.Address > highest {
			return quirks, usage.Error(fmt.Sprintf("--address must be from 0 to %d", highest))
		}
		if !d.Addressed() {
			return quirks, usage.Error(fmt.Sprintf("--address needs a dialect with an $address, such as daum; %v has none", d))
		}
		quirks.Address = uint16(*q.Address)
	}
	if q.Baud != nil {
		quirks.Baud = *q.Baud
	}
	return quirks, nil
}

// emulatedOutages are the faults that come at a time, counted from the start.
type emulatedOutages struct {
	SilentAt  *time.Duration  `group:"Faults" placeholder:"DURATION" help:"Stop answering at this time, but go on obeying."`
	SilentFor *time.Duration  `group:"Faults" placeholder:"DURATION" help:"Answer again after this long (default: never)."`
	FreezeAt  *time.Duration  `group:"Faults" placeholder:"DURATION" help:"Repeat the status of this time, with the clock standing still, but go on obeying."`
	FreezeFor *time.Duration  `group:"Faults" placeholder:"DURATION" help:"Thaw after this long (default: never)."`
	OffAt     *time.Duration  `group:"Faults" placeholder:"DURATION" help:"Switch off at this time; the port stays open."`
	OffFor    *time.Duration  `group:"Faults" placeholder:"DURATION" help:"Switch on after this long (default: never)."`
	UnplugAt  *time.Duration  `group:"Faults" placeholder:"DURATION" help:"Take the pty and its link away at this time."`
	UnplugFor *time.Duration  `group:"Faults" placeholder:"DURATION" help:"Return on another pty after this long (default: never)."`
	ForgetAt  []time.Duration `group:"Faults" placeholder:"DURATION" help:"Forget the handshake and the load at these times."`
}

func (o emulatedOutages) check() error {
	span := func(name string, at, length *time.Duration) error {
		const longest = 10_000 * time.Hour
		switch {
		case at == nil && length != nil:
			return usage.Error(fmt.Sprintf("--%s-for needs --%[1]s-at", name))
		case at != nil && (*at < 0 || *at > longest):
			return usage.Error(fmt.Sprintf("--%s-at must be from 0s to 10000h", name))
		case length != nil && (*length <= 0 || *length > longest):
			return usage.Error(fmt.Sprintf("--%s-for must be above 0s and at most 10000h", name))
		}
		return nil
	}
	err := cmp.Or(span("silent", o.SilentAt, o.SilentFor), span("freeze", o.FreezeAt, o.FreezeFor),
		span("off", o.OffAt, o.OffFor), span("unplug", o.UnplugAt, o.UnplugFor))
	for _, at := range o.ForgetAt {
		err = cmp.Or(err, span("forget", &at, nil))
	}
	return err
}

type emulatedEvent struct {
	at     time.Duration
	what   string
	happen func() error
}

// sure adapts a change that cannot fail.
func sure(change func()) func() error {
	return func() error { change(); return nil }
}

func (o emulatedOutages) events(e *serialbike.Emulator) (events []emulatedEvent) {
	span := func(at, length *time.Duration, begins string, begin func() error, ends string, end func() error) {
		if at != nil {
			events = append(events, emulatedEvent{*at, begins, begin})
		}
		if at != nil && length != nil {
			events = append(events, emulatedEvent{*at + *length, ends, end})
		}
	}
	span(o.SilentAt, o.SilentFor, "going silent", sure(func() { e.SetSilent(true) }), "answering again", sure(func() { e.SetSilent(false) }))
	span(o.FreezeAt, o.FreezeFor, "freezing", sure(func() { e.SetFrozen(true) }), "thawing", sure(func() { e.SetFrozen(false) }))
	span(o.OffAt, o.OffFor, "switched off", sure(e.SwitchOff), "switched on", sure(e.SwitchOn))
	span(o.UnplugAt, o.UnplugFor, "unplugged", e.Unplug, "plugged in again", e.PlugIn)
	for _, at := range o.ForgetAt {
		events = append(events, emulatedEvent{at, "forgetting the handshake and the load", sure(e.Forget)})
	}
	return events
}

// playEvents makes each event happen on time, and returns when ctx ends or at a failure.
func playEvents(ctx context.Context, began time.Time, events []emulatedEvent, failed <-chan error) error {
	slices.SortStableFunc(events, func(a, b emulatedEvent) int { return cmp.Compare(a.at, b.at) })
	for {
		var due <-chan time.Time
		if len(events) > 0 {
			due = time.After(events[0].at - time.Since(began))
		}
		select {
		case <-ctx.Done():
			return nil
		case err := <-failed:
			return err
		case <-due:
			if err := events[0].happen(); err != nil {
				return err
			}
			notice("%v: %s", events[0].at, events[0].what)
			events = events[1:]
		}
	}
}

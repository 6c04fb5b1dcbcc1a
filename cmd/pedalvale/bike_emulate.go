package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/serialbike"
	"pedalvale/internal/base/usage"
)

type bikeEmulateCommand struct {
	As       string         `required:"" placeholder:"DIALECT" help:"kettler, daum, daum-4800, ergoline, iconsole, fitshow, domyos, fec, tunturi (a placeholder protocol), or your own dialect."`
	Link     string         `required:"" placeholder:"PATH" help:"Where to put a link to the pty; give this to --port."`
	Cadence  hw.RPM         `default:"80" placeholder:"RPM" help:"The rider's cadence (default: 80)."`
	Pulse    hw.BPM         `placeholder:"BPM" help:"The rider's pulse (default: no strap)."`
	StartLag *time.Duration `placeholder:"DURATION" help:"How long a start takes to show (default: the dialect's)."`
	StopLag  *time.Duration `placeholder:"DURATION" help:"How long a stop takes to show (default: the dialect's)."`
	PedalFor time.Duration  `placeholder:"DURATION" help:"The rider stops after this long (default: never)."`
	emulatedQuirks
	emulatedOutages
	bikeRunFlags
}

func (c *bikeEmulateCommand) check() error {
	negative := func(d *time.Duration) bool { return d != nil && *d < 0 }
	switch {
	case c.Link == "":
		return usage.Error("--link needs a path")
	case !(c.Cadence >= 0 && c.Cadence <= 255):
		return usage.Error("--cadence must be from 0 to 255")
	case !(c.Pulse >= 0 && c.Pulse <= 255):
		return usage.Error("--pulse must be from 0 to 255")
	case negative(c.StartLag) || negative(c.StopLag) || negative(&c.PedalFor):
		return usage.Error("--start-lag, --stop-lag and --pedal-for cannot be negative")
	}
	return cmp.Or(c.emulatedQuirks.check(), c.emulatedOutages.check(), c.bikeRunFlags.check())
}

func (c *bikeEmulateCommand) Run(ctx context.Context, g *globals) (err error) {
	if err := c.check(); err != nil {
		return err
	}
	d, err := loadDialect(g, c.As)
	if err != nil {
		return err
	}
	quirks, err := c.quirksIn(d)
	if err != nil {
		return err
	}
	if c.StartLag != nil {
		d.Lag.Start = *c.StartLag
	}
	if c.StopLag != nil {
		d.Lag.Stop = *c.StopLag
	}
	ctx, cancel := c.limit(ctx)
	defer cancel()

	began, unprinted := time.Now(), make(chan error, 1)
	emulator, err := serialbike.Emulate(d, c.Link, quirks, func(load serialbike.ReceivedLoad) {
		if err := printResult(c.JSON, receivedLoad{secondsSince(began, load.At), load.Watts, load.Level, load.Refused}); err != nil && len(unprinted) == 0 {
			unprinted <- err
		}
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, emulator.Close()) }()
	emulator.SetPulse(c.Pulse)
	emulator.SetCadence(c.Cadence)
	noticePlaceholder(d)
	notice("emulating %v on %s; try: pedalvale bike watch --bike %s --port %[2]s", d, c.Link, c.As)
	events := c.events(emulator)
	if c.PedalFor > 0 {
		events = append(events, emulatedEvent{c.PedalFor, "the rider stops", sure(func() { emulator.SetCadence(0) })})
	}
	return playEvents(ctx, began, events, unprinted)
}

// receivedLoad is a line of the emulator's output.
type receivedLoad struct {
	Seconds float64  `json:"t_s"`
	Target  hw.Watts `json:"target_w"`
	Level   int      `json:"level,omitempty"`
	Refused bool     `json:"refused,omitempty"`
}

func (l receivedLoad) String() string {
	line := fmt.Sprintf("%7.2f s  load %g W", l.Seconds, l.Target)
	if l.Level > 0 {
		line = fmt.Sprintf("%7.2f s  level %d", l.Seconds, l.Level)
	}
	if l.Refused {
		line += "  (refused: no handshake)"
	}
	return line
}

func secondsSince(began, now time.Time) float64 {
	return float64(now.Sub(began).Milliseconds()) / 1000
}

package main

import (
	"context"
	"time"

	"pedalvale/hw/dialect"
	"pedalvale/internal/base/usage"
	"pedalvale/internal/device/bikes"
)

type bikeCommand struct {
	List     bikeListCommand     `cmd:"" help:"Show the serial ports, Bluetooth devices and pads in reach."`
	Watch    bikeWatchCommand    `cmd:"" help:"Show a bike's readings, and hold a load if asked."`
	Emulate  bikeEmulateCommand  `cmd:"" help:"Put a make-believe bike on a pty, for trying the game or a dialect."`
	Decode   bikeDecodeCommand   `cmd:"" help:"Read packets in hex, one a line, and print what each says as JSON."`
	Report   bikeReportCommand   `cmd:"" help:"Write down what a bike advertises and says, with no personal data, to send with a fault report."`
	Sniff    bikeSniffCommand    `cmd:"" help:"Record a bike talking to its maker's software."`
	Learn    bikeLearnCommand    `cmd:"" help:"Work out a dialect from such a recording."`
	Check    bikeCheckCommand    `cmd:"" help:"Confirm a dialect's loads on the console, before the first ride."`
	Release  bikeReleaseCommand  `cmd:"" help:"Tell the named or remembered bike its minimum load, and leave."`
	Guardian bikeGuardianCommand `cmd:"" hidden:""`
}

func noticePlaceholder(d *dialect.Dialect) { bikes.NoteDoubts(d, notice) }

// bikeRunFlags are common to the bike commands that run until stopped.
type bikeRunFlags struct {
	For  time.Duration `placeholder:"DURATION" help:"End after this long, such as 90s (default: at Ctrl-C)."`
	JSON bool          `help:"Print a JSON object a line."`
}

// limit returns a context that also ends when --for has passed.
func (f bikeRunFlags) limit(ctx context.Context) (context.Context, context.CancelFunc) {
	if f.For == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, f.For)
}

func (f bikeRunFlags) check() error {
	if f.For < 0 {
		return usage.Error("--for cannot be negative")
	}
	return nil
}

// Command pedalvale is an exercise-bike village-builder.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"pedalvale/internal/base/usage"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/records/store"
)

type commandLine struct {
	globals

	Ride      rideCommand      `cmd:"" default:"withargs" help:"Play. This is what runs when no command is given."`
	Kiosk     kioskCommand     `cmd:"" help:"Run unattended, for passing visitors who build one village."`
	Appliance applianceCommand `cmd:"" help:"Run a computer that does nothing else, which is set up with the pad. The bootable image starts this."`
	Replay    replayCommand    `cmd:"" help:"Show a recorded ride again, or check that it gives the same village."`
	Riders    ridersCommand    `cmd:"" help:"List, make, change or delete riders."`
	Rides     ridesCommand     `cmd:"" help:"List, sum up or export past rides."`
	Backup    backupCommand    `cmd:"" help:"Copy all riders, villages, rides, menu choices, workouts and studies' replays to one file."`
	Restore   restoreCommand   `cmd:"" help:"Put a backup in the database's place, and keep the one that was there."`
	Bike      bikeCommand      `cmd:"" help:"Find, watch, emulate or bring up a bike, with no game."`
	Rules     rulesCommand     `cmd:"" help:"Check, trace, test, convert or start a file of villager rules."`
	Simulate  simulateCommand  `cmd:"" help:"Run a working village as fast as it goes, and report on it."`
	Sweep     sweepCommand     `cmd:"" help:"Simulate a grid of rules, parameters and settings over many seeds, and compare them."`
	Study     studyCommand     `cmd:"" help:"Check, plan, run or export an experiment with people."`
	Playtest  playtestCommand  `cmd:"" help:"Have the autopilot ride new valleys again and again, and report how the game goes."`
	Village   villageCommand   `cmd:"" help:"Take a village out of the data folder."`
	Map       mapCommand       `cmd:"" help:"Draw a valley from above, with no game."`
	Gallery   galleryCommand   `cmd:"" help:"Draw a fixed set of pictures of the game, off screen."`
	Bench     benchCommand     `cmd:"" help:"Measure how fast the game runs here."`
	Workout   workoutCommand   `cmd:"" help:"Show a workout file, or list the built-in workouts."`
	Settings  configCommand    `cmd:"" name:"config" help:"Show or check the settings."`
	Schema    schemaCommand    `cmd:"" help:"Print a JSON Schema, with which an editor checks a YAML file as it is typed."`
	Doctor    doctorCommand    `cmd:"" help:"Check the graphics, sound, pad, ports, Bluetooth and data folder, and say how to mend them."`
	Version   versionCommand   `cmd:"" help:"Show the version, and whether this build has a window."`

	Completion completionCommand `cmd:"" help:"Print the script that completes commands in a shell."`
	Complete   completeCommand   `cmd:"" hidden:""`
	Manual     manualCommand     `cmd:"" hidden:""`
}

const (
	exitFailure = 1
	exitUsage   = 2
	// exitHopeless tells the service not to start a kiosk or an appliance again. It is EX_UNAVAILABLE.
	exitHopeless = 69
)

func main() {
	var line commandLine
	parser := kong.Must(&line, kong.Name("pedalvale"), kong.Description("Ride an exercise bike through a valley, and build a village."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	command, err := parser.Parse(os.Args[1:])
	if err == nil {
		err = cmp.Or(refuseEmptyValues(command), refuseSharedOutputs(command))
	}
	if err != nil {
		os.Exit(complain(usage.Error(err.Error())))
	}
	// With SIGPIPE caught, a closed standard output is an error to return
	// through the bike's release, not a sudden death.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := untilSignalled()
	command.BindTo(ctx, (*context.Context)(nil))
	began := time.Now()
	err = claimOutputs(command, line.dataDir())
	if err == nil {
		err = command.Run(&line.globals)
	}
	if err := store.HandBack(line.dataDir(), began); err != nil {
		notice("some files in the data folder are left as root's: %v", err)
	}
	stop()
	code := complain(err)
	if isService := command.Command() == "kiosk" || command.Command() == "appliance"; isService && errors.Is(err, drawing.ErrOldGraphics) {
		code = exitHopeless
	}
	os.Exit(code)
}

// untilSignalled returns a context that ends at a signal. If the program has
// not ended some time after that, another signal ends it outright.
func untilSignalled() (context.Context, context.CancelFunc) {
	const windingUp = 10 * time.Second
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() { time.AfterFunc(windingUp, stop) })
	return ctx, stop
}

// dieAtSignals is for a command that has nothing to wind up.
func dieAtSignals() { signal.Reset(os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, syscall.SIGHUP) }

// complain prints err and returns the exit code for it.
func complain(err error) int {
	if err == nil {
		return 0
	}
	if _, ok := errors.AsType[usage.Error](err); ok {
		fmt.Fprintf(os.Stderr, "pedalvale: %v (see pedalvale --help)\n", err)
		return exitUsage
	}
	if _, ok := errors.AsType[*yamlfile.Error](err); ok {
		fmt.Fprintln(os.Stderr, err) // editors expect file:line:col first
	} else {
		fmt.Fprintln(os.Stderr, "pedalvale:", err)
	}
	return exitFailure
}

// notices is a kiosk's log, or nil.
var notices atomic.Pointer[slog.Logger]

// notice tells the person something on standard error, which --json leaves free.
func notice(format string, args ...any) {
	if log := notices.Load(); log != nil {
		log.Warn(fmt.Sprintf(format, args...))
		return
	}
	wipeProgress()
	fmt.Fprintf(os.Stderr, "pedalvale: "+format+"\n", args...)
}

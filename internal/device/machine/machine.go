// Package machine is how the game, which has no privileges, asks the appliance's computer for things:
// its USB sticks, clock, sound outputs, wireless pads, updates, journal and power.
//
// [Linux] asks the standard services, and the image's polkit rules let it. [Fake] is a folder that stands in for all of them.
// Any call may take seconds, so make none from the game's loop.
package machine

import (
	"context"
	"io"
	"os"
	"time"
)

// Machine is the whole computer.
type Machine interface {
	Drives
	Clock
	Speakers
	Pads
	Updater
	PowerButton

	// WriteJournal writes the newest part of the system's log, from this boot and earlier ones, as text.
	WriteJournal(ctx context.Context, to io.Writer) error
	// Restart and SwitchOff return once the computer has begun to stop. The game then gets SIGTERM.
	Restart(ctx context.Context) error
	SwitchOff(ctx context.Context) error
}

// FakeVariable names the folder of a [Fake] for [Open] to return.
const FakeVariable = "PEDALVALE_FAKE_MACHINE"

// Open returns the computer that the program runs on.
func Open() Machine {
	if dir := os.Getenv(FakeVariable); dir != "" {
		return Fake{Dir: dir}
	}
	return NewLinux()
}

// Stick is a file system on a USB drive or a memory card.
type Stick struct {
	ID string
	// Name is its label, or else the drive's make.
	Name  string
	Bytes int64
}

// Drives reaches USB sticks. It never offers an internal disk, or a stick that holds an appliance.
type Drives interface {
	// Sticks lists those that are plugged in. It mounts none.
	Sticks(ctx context.Context) ([]Stick, error)
	// Mount returns the stick's top folder, to which the game may write. The stick may be mounted already.
	Mount(ctx context.Context, stick Stick) (dir string, err error)
	// Unmount returns once all is written, so that the stick can be pulled out.
	Unmount(ctx context.Context, stick Stick) error
}

// Clock is the date and time, which no network sets.
type Clock interface {
	// TimeZones lists names such as Europe/Helsinki in order, with UTC last.
	TimeZones(ctx context.Context) ([]string, error)
	// TimeZone is UTC until one is set.
	TimeZone(ctx context.Context) (string, error)
	// SetTimeZone lasts through restarts and updates. It reaches [time.Local] when the program next starts.
	SetTimeZone(ctx context.Context, zone string) error
	// SetClock also sets the clock that runs while the computer is off.
	SetClock(ctx context.Context, now time.Time) error
}

// SoundOutput is a socket, a screen's speakers or a USB device.
type SoundOutput struct {
	// ID stays the same whichever order the devices are found in.
	ID     string
	Name   string
	Chosen bool
}

// Speakers says where sound goes.
type Speakers interface {
	// SoundOutputs lists those that are there now. None is Chosen while the system's first is in use.
	SoundOutputs(ctx context.Context) ([]SoundOutput, error)
	// ChooseSoundOutput lasts through restarts and updates. It takes effect when the sound device is next opened.
	ChooseSoundOutput(ctx context.Context, output SoundOutput) error
}

// Pad is a Bluetooth game pad.
type Pad struct {
	Address, Name     string
	Paired, Connected bool
}

// Pads pairs wireless pads. A paired pad connects by itself from then on, and SDL sees it as it does a wired one.
type Pads interface {
	// FindPads listens for so long, and returns the pads that are paired or are asking to be.
	FindPads(ctx context.Context, listen time.Duration) ([]Pad, error)
	// PairPad pairs, trusts and connects a pad that FindPads has just returned.
	PairPad(ctx context.Context, pad Pad) error
	ForgetPad(ctx context.Context, pad Pad) error
}

// System is the read-only part of the appliance, which an update replaces.
type System struct {
	// Version is as in the image's name, such as 0.2.0-20270101.120000.
	Version string
	// FailedUpdate is the version of an update that did not start, so that this one runs in its place. It is usually empty.
	FailedUpdate string
}

// Updater replaces the system, and keeps the old one to fall back to.
type Updater interface {
	System(ctx context.Context) (System, error)
	// InstallUpdate checks a file that [FindUpdates] found and copies it beside the running system, which takes minutes.
	// The new system runs after a restart. Whatever goes wrong, the running one is unharmed.
	InstallUpdate(ctx context.Context, update Update) error
	// ConfirmBoot says that the game has opened its data and drawn its picture. A new system that does not say so is given up.
	ConfirmBoot(ctx context.Context) error
}

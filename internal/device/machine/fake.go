package machine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Fake is a computer that is kept in a folder, so a test and the program that it runs can share one. An empty folder will do.
//
//	sticks/NAME/   a stick that is plugged in
//	media/NAME     a link to it, while it is mounted
//	pads           a line for each pad in reach: its address, a space and its name
//	version        the system's version, if not 0.2.0-1
//	failed-update  the version of an update that did not start
//	fail/METHOD    the error with which that method fails
//	calls          a line for each change that was asked for, such as "SetTimeZone Europe/Helsinki"
//
// It has the sound outputs "Speakers" and "HDMI". An update file that is empty counts as damaged.
type Fake struct {
	Dir string
}

var _ Machine = Fake{}

// Env is the variable that gives this computer to a program, as NAME=value.
func (f Fake) Env() string { return FakeVariable + "=" + f.Dir }

// PlugStick returns the folder of a stick, which it makes if it is new.
func (f Fake) PlugStick(name string) (dir string, err error) {
	dir = filepath.Join(f.Dir, "sticks", name)
	return dir, os.MkdirAll(dir, 0o700)
}

// Put writes one of the files that [Fake] lists.
func (f Fake) Put(name, content string) error {
	return replaceFile(filepath.Join(f.Dir, name), content)
}

// Calls returns the changes that have been asked for, in order.
func (f Fake) Calls() []string { return f.lines("calls") }

func (f Fake) text(name string) string {
	content, _ := os.ReadFile(filepath.Join(f.Dir, name)) // a file that is missing says nothing
	return strings.TrimSpace(string(content))
}

func (f Fake) lines(name string) []string {
	return strings.FieldsFunc(f.text(name), func(r rune) bool { return r == '\n' })
}

func (f Fake) failure(method string) error {
	if reason := f.text("fail/" + method); reason != "" {
		return errors.New(reason)
	}
	return nil
}

// change notes a call, unless it is to fail.
func (f Fake) change(method string, arguments ...string) error {
	if err := f.failure(method); err != nil {
		return err
	}
	calls, err := os.OpenFile(filepath.Join(f.Dir, "calls"), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(calls, strings.Join(append([]string{method}, arguments...), " "))
	return errors.Join(err, calls.Close())
}

// last returns the argument of a method's latest call.
func (f Fake) last(method string) string {
	for _, call := range slices.Backward(f.Calls()) {
		if argument, ok := strings.CutPrefix(call, method+" "); ok {
			return argument
		}
	}
	return ""
}

// Sticks implements [Drives].
func (f Fake) Sticks(context.Context) ([]Stick, error) {
	entries, _ := os.ReadDir(filepath.Join(f.Dir, "sticks")) // with no folder there are none
	var sticks []Stick
	for _, entry := range entries {
		sticks = append(sticks, Stick{ID: entry.Name(), Name: entry.Name(), Bytes: 8e9})
	}
	return sticks, f.failure("Sticks")
}

// Mount implements [Drives].
func (f Fake) Mount(_ context.Context, stick Stick) (string, error) {
	if _, err := os.Stat(filepath.Join(f.Dir, "sticks", stick.ID)); err != nil {
		return "", ErrStickGone
	}
	if err := f.change("Mount", stick.ID); err != nil {
		return "", err
	}
	dir := filepath.Join(f.Dir, "media", stick.ID)
	if err := os.MkdirAll(filepath.Dir(dir), 0o700); err != nil {
		return "", err
	}
	if err := os.Symlink(filepath.Join("..", "sticks", stick.ID), dir); err != nil && !errors.Is(err, os.ErrExist) {
		return "", err
	}
	return dir, nil
}

// Unmount implements [Drives].
func (f Fake) Unmount(_ context.Context, stick Stick) error {
	if err := f.change("Unmount", stick.ID); err != nil {
		return err
	}
	return os.RemoveAll(filepath.Join(f.Dir, "media", stick.ID))
}

// TimeZones implements [Clock].
func (f Fake) TimeZones(context.Context) ([]string, error) {
	zones := []string{"America/Argentina/Buenos_Aires", "America/New_York", "Asia/Tokyo", "Europe/Helsinki", "Europe/London", utc}
	return zones, f.failure("TimeZones")
}

// TimeZone implements [Clock].
func (f Fake) TimeZone(context.Context) (string, error) {
	return cmp.Or(f.last("SetTimeZone"), utc), f.failure("TimeZone")
}

// SetTimeZone implements [Clock].
func (f Fake) SetTimeZone(_ context.Context, zone string) error {
	return f.change("SetTimeZone", zone)
}

// SetClock implements [Clock].
func (f Fake) SetClock(_ context.Context, now time.Time) error {
	return f.change("SetClock", now.UTC().Format(time.RFC3339))
}

// SoundOutputs implements [Speakers].
func (f Fake) SoundOutputs(context.Context) ([]SoundOutput, error) {
	var outputs []SoundOutput
	for _, name := range []string{"Speakers", "HDMI"} {
		outputs = append(outputs, SoundOutput{ID: name, Name: name, Chosen: name == f.last("ChooseSoundOutput")})
	}
	return outputs, f.failure("SoundOutputs")
}

// ChooseSoundOutput implements [Speakers].
func (f Fake) ChooseSoundOutput(_ context.Context, output SoundOutput) error {
	return f.change("ChooseSoundOutput", output.ID)
}

// FindPads returns at once.
func (f Fake) FindPads(context.Context, time.Duration) ([]Pad, error) {
	var pads []Pad
	for _, line := range f.lines("pads") {
		address, name, _ := strings.Cut(line, " ")
		paired := f.isPaired(address)
		pads = append(pads, Pad{Address: address, Name: name, Paired: paired, Connected: paired})
	}
	return pads, f.failure("FindPads")
}

func (f Fake) isPaired(address string) (paired bool) {
	for _, call := range f.Calls() {
		switch call {
		case "PairPad " + address:
			paired = true
		case "ForgetPad " + address:
			paired = false
		}
	}
	return paired
}

// PairPad implements [Pads].
func (f Fake) PairPad(_ context.Context, pad Pad) error { return f.change("PairPad", pad.Address) }

// ForgetPad implements [Pads].
func (f Fake) ForgetPad(_ context.Context, pad Pad) error { return f.change("ForgetPad", pad.Address) }

// System implements [Updater].
func (f Fake) System(context.Context) (System, error) {
	return System{Version: cmp.Or(f.text("version"), "0.2.0-1"), FailedUpdate: f.text("failed-update")}, f.failure("System")
}

// InstallUpdate implements [Updater].
func (f Fake) InstallUpdate(ctx context.Context, update Update) error {
	running, err := f.System(ctx)
	if err != nil {
		return err
	}
	if file, err := os.Stat(update.Path); err != nil || file.Size() == 0 {
		return ErrUpdateDamaged
	}
	if !update.NewerThan(running) {
		return ErrUpdateNotNewer
	}
	return f.change("InstallUpdate", update.Version)
}

// ConfirmBoot implements [Updater].
func (f Fake) ConfirmBoot(context.Context) error { return f.change("ConfirmBoot") }

// WriteJournal implements [Machine].
func (f Fake) WriteJournal(_ context.Context, to io.Writer) error {
	if err := f.failure("WriteJournal"); err != nil {
		return err
	}
	_, err := io.WriteString(to, "pedalvale systemd[1]: Started pedalvale.service.\n")
	return err
}

// Restart implements [Machine].
func (f Fake) Restart(context.Context) error { return f.change("Restart") }

// SwitchOff implements [Machine].
func (f Fake) SwitchOff(context.Context) error { return f.change("SwitchOff") }

package machine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/godbus/dbus/v5"

	"pedalvale/internal/base/outfile"
)

// Linux is the computer that `make image` makes. Its folders are those that packaging/image sets up.
type Linux struct {
	// Root is the / under which the system's files are found.
	Root string
}

var _ Machine = Linux{}

// NewLinux returns the computer that this program runs on.
func NewLinux() Linux { return Linux{Root: "/"} }

// choicesDir holds what the operator chose for this computer. It is outside the data folder, since no backup should carry it to another.
const choicesDir = "var/lib/pedalvale-machine"

// WriteJournal implements [Machine].
func (Linux) WriteJournal(ctx context.Context, to io.Writer) error {
	return runTo(ctx, to, "journalctl", "--no-pager", "--output=short-iso", "--lines=20000")
}

// Restart implements [Machine].
func (Linux) Restart(ctx context.Context) error {
	return runTo(ctx, io.Discard, "systemctl", "--no-ask-password", "reboot")
}

// SwitchOff implements [Machine].
func (Linux) SwitchOff(ctx context.Context) error {
	return runTo(ctx, io.Discard, "systemctl", "--no-ask-password", "poweroff")
}

// runTo runs one of the system's programs. Its error holds what the program complained of.
func runTo(ctx context.Context, output io.Writer, program string, arguments ...string) error {
	var complaint bytes.Buffer
	command := exec.CommandContext(ctx, program, arguments...)
	command.Stdout = output
	command.Stderr = &complaint
	if err := command.Run(); err != nil {
		return fmt.Errorf("%s: %s (%w)", program, strings.TrimSpace(complaint.String()), err)
	}
	return nil
}

// replaceFile writes one of the computer's own files, whole or not at all.
func replaceFile(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return outfile.Replace(path, 0o644, func(file io.Writer) error {
		_, err := io.WriteString(file, content)
		return err
	})
}

// service is a connection to one of the system's services, for the length of one task.
type service struct {
	*dbus.Conn
	name string
}

func dial(name string) (service, error) {
	bus, err := dbus.ConnectSystemBus()
	return service{bus, name}, err
}

func (s service) call(ctx context.Context, path dbus.ObjectPath, method string, arguments ...any) *dbus.Call {
	return s.Object(s.name, path).CallWithContext(ctx, method, 0, arguments...)
}

type (
	properties = map[string]dbus.Variant
	// objects are properties by path and then by interface.
	objects = map[dbus.ObjectPath]map[string]properties
)

func (s service) objects(ctx context.Context, under dbus.ObjectPath) (objects, error) {
	var all objects
	err := s.call(ctx, under, "org.freedesktop.DBus.ObjectManager.GetManagedObjects").Store(&all)
	return all, err
}

// property returns the zero value for one that is missing.
func property[T any](all properties, name string) T {
	value, _ := all[name].Value().(T)
	return value
}

// isNamed reports whether err is the D-Bus error of that name.
func isNamed(err error, name string) bool {
	busError, ok := errors.AsType[dbus.Error](err)
	return ok && busError.Name == name
}

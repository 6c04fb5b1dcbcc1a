// Package logind asks systemd's login manager to wait before the computer sleeps, and to leave its power button alone.
// See org.freedesktop.login1(5).
package logind

import (
	"context"
	"io"
	"os"

	"github.com/godbus/dbus/v5"
)

const (
	service = "org.freedesktop.login1"
	path    = "/org/freedesktop/login1"
	manager = service + ".Manager"
)

// inhibitor is a kind of lock.
type inhibitor struct{ what, why, mode string }

var (
	// A lock that blocks sleep would not do, since closing a lid ignores those.
	sleepDelay  = inhibitor{"sleep", "The bike's load must be dropped first", "delay"}
	idleBlock   = inhibitor{"idle", "Someone is riding", "block"}
	buttonBlock = inhibitor{"handle-power-key", "Switching off would lose rides", "block"}
)

// take returns a lock, which holds until it is closed or the process ends.
func (i inhibitor) take(ctx context.Context, bus *dbus.Conn) (io.Closer, error) {
	var lock dbus.UnixFD
	err := bus.Object(service, path).CallWithContext(ctx, manager+".Inhibit", 0, i.what, "Pedalvale", i.why, i.mode).Store(&lock)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(lock), i.what), nil
}

// BlockPowerButton has a short press do nothing, until ctx ends. It returns then, or as soon as it fails.
func BlockPowerButton(ctx context.Context) error {
	bus, err := dbus.ConnectSystemBus(dbus.WithContext(ctx))
	if err != nil {
		return err
	}
	defer bus.Close()
	lock, err := buttonBlock.take(ctx, bus)
	if err != nil {
		return err
	}
	<-ctx.Done()
	return lock.Close()
}

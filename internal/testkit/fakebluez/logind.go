package fakebluez

import (
	"io"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	logindName    = "org.freedesktop.login1"
	logindPath    = "/org/freedesktop/login1"
	logindManager = logindName + ".Manager"
)

// Logind is as much of systemd's login manager as the game asks for.
type Logind struct {
	t    testing.TB
	conn *dbus.Conn

	mu    sync.Mutex
	locks []string
}

// StartLogind adds one to the bus, until the test ends.
func (z *BlueZ) StartLogind() *Logind {
	z.t.Helper()
	l := &Logind{t: z.t}
	var err error
	l.conn, err = dbus.Connect(z.Address())
	if err == nil {
		z.t.Cleanup(func() { l.conn.Close() })
		err = l.conn.ExportMethodTable(map[string]any{"Inhibit": l.inhibit}, logindPath, logindManager)
	}
	if err == nil {
		_, err = l.conn.RequestName(logindName, 0)
	}
	if err != nil {
		z.t.Fatalf("the fake logind did not start: %v", err)
	}
	return l
}

// inhibit gives out one end of a pipe. The lock holds until that is closed.
func (l *Logind) inhibit(what, _, _, mode string) (dbus.UnixFD, *dbus.Error) {
	const sentWithin = time.Second // the library does not say when a reply has gone
	ours, theirs, err := os.Pipe()
	if err != nil {
		return 0, dbus.MakeFailedError(err)
	}
	lock := mode + " " + what
	l.mu.Lock()
	defer l.mu.Unlock()
	l.locks = append(l.locks, lock)
	go func() {
		defer ours.Close()
		_, _ = io.Copy(io.Discard, ours) // until it ends
		l.mu.Lock()
		defer l.mu.Unlock()
		i := slices.Index(l.locks, lock)
		l.locks = slices.Delete(l.locks, i, i+1)
	}()
	descriptor := dbus.UnixFD(theirs.Fd())
	time.AfterFunc(sentWithin, func() { theirs.Close() })
	return descriptor, nil
}

// Holds reports whether anyone has a lock, such as "delay sleep".
func (l *Logind) Holds(lock string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Contains(l.locks, lock)
}

// AnnounceSleep says that the computer is about to sleep, or else that it has woken.
func (l *Logind) AnnounceSleep(sleeps bool) {
	l.t.Helper()
	if err := l.conn.Emit(logindPath, logindManager+".PrepareForSleep", sleeps); err != nil {
		l.t.Fatal(err)
	}
}

package logind

import (
	"context"
	"io"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/godbus/dbus/v5"

	"pedalvale/hw"
)

// releaseWithin lets the slowest bike take its minimum, even from the watchdog of a game that has stalled. Logind waits 5 s unless it is set otherwise.
const releaseWithin = hw.WatchdogAfter + 2*time.Second

// SleepWatch has the computer wait, before it sleeps, for as long as a bike needs to drop its load.
// Its methods never wait. Where there is no logind, or that refuses, it never sees a sleep.
type SleepWatch struct {
	isAsleep, isRidden atomic.Bool
	// changed says to look at isRidden again.
	changed chan struct{}
}

// Sleep returns the process's own watch, which begins at the first call. It never ends, so it outlasts the closing of every bike.
var Sleep = sync.OnceValue(func() *SleepWatch { return WatchSleep(context.Background()) })

// WatchSleep returns at once, and watches until ctx ends.
func WatchSleep(ctx context.Context) *SleepWatch {
	w := &SleepWatch{changed: make(chan struct{}, 1)}
	if runtime.GOOS == "linux" {
		go w.follow(ctx)
	}
	return w
}

// IsAsleep holds from some seconds before the computer sleeps until it has woken. The load must be off for all that time.
func (w *SleepWatch) IsAsleep() bool { return w.isAsleep.Load() }

// SetRidden keeps the computer from being taken for idle while someone rides, since pedalling is no input to it.
func (w *SleepWatch) SetRidden(isRidden bool) {
	if w.isRidden.Swap(isRidden) == isRidden {
		return
	}
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

func (w *SleepWatch) follow(ctx context.Context) {
	bus, err := dbus.ConnectSystemBus(dbus.WithContext(ctx))
	if err != nil {
		return
	}
	defer bus.Close()
	defer w.isAsleep.Store(false) // no waking would be heard of
	signals := make(chan *dbus.Signal, 16)
	bus.Signal(signals)
	if bus.AddMatchSignalContext(ctx, dbus.WithMatchSender(service), dbus.WithMatchInterface(manager), dbus.WithMatchMember("PrepareForSleep")) != nil {
		return
	}
	delay := wantedLock{inhibitor: sleepDelay, bus: bus}
	defer delay.set(ctx, false)
	idle := wantedLock{inhibitor: idleBlock, bus: bus}
	defer idle.set(ctx, false)
	var released <-chan time.Time
	delay.set(ctx, true)
	for {
		select {
		case <-w.changed:
			idle.set(ctx, w.isRidden.Load())
		case <-released:
			delay.set(ctx, false)
		case signal, isConnected := <-signals:
			if !isConnected { // as when ctx has ended
				return
			}
			var sleeps bool
			if signal.Name != manager+".PrepareForSleep" || dbus.Store(signal.Body, &sleeps) != nil {
				continue
			}
			if sleeps {
				released = time.After(releaseWithin)
			} else {
				released = nil
				delay.set(ctx, true)
			}
			w.isAsleep.Store(sleeps)
		}
	}
}

// wantedLock is one that the game can do without.
type wantedLock struct {
	inhibitor
	bus *dbus.Conn
	// held may be nil.
	held io.Closer
}

func (l *wantedLock) set(ctx context.Context, isWanted bool) {
	switch {
	case isWanted && l.held == nil:
		l.held, _ = l.take(ctx, l.bus) // a ride goes on without
	case !isWanted && l.held != nil:
		_ = l.held.Close() // nothing was written to it
		l.held = nil
	}
}

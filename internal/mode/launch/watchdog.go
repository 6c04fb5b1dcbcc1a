package launch

import (
	"sync/atomic"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"

	"pedalvale/internal/session/window"
)

// watchdog tells systemd that the game steps and that its picture is drawn. Under anything else it does nothing.
type watchdog struct {
	every time.Duration
	fedAt time.Time
	// drawn means that a frame has been since the last feeding, or that none is expected.
	drawn   atomic.Bool
	drawing bool
}

func newWatchdog() *watchdog {
	limit, _ := daemon.SdWatchdogEnabled(false) // 0 if it is not, whatever the reason
	return &watchdog{every: limit / 4}
}

// watch is for a window that has not begun to draw.
func (w *watchdog) watch(window *window.Window, draws bool) {
	if w.drawing = draws; !draws {
		return
	}
	also := window.Drawn
	window.Drawn = func(took time.Duration) {
		if w.drawn.Store(true); also != nil {
			also(took)
		}
	}
}

// feed is for each tick of the game's loop.
func (w *watchdog) feed() {
	first := w.fedAt.IsZero()
	if !first && (w.every == 0 || time.Since(w.fedAt) < w.every) || w.drawing && !w.drawn.Swap(false) {
		return
	}
	state := daemon.SdNotifyWatchdog
	if w.fedAt = time.Now(); first {
		state = daemon.SdNotifyReady
	}
	go daemon.SdNotify(false, state) //nolint:errcheck // a message that is lost is what the watchdog is for
}

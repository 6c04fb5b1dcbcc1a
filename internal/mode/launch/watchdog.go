package launch

import (
	"sync/atomic"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"

	"pedalvale/internal/play"
	"pedalvale/internal/session"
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

// isReady reports whether the game has stepped and been drawn, at any time since the program started.
func (w *watchdog) isReady() bool { return !w.fedAt.IsZero() }

// feedFrom has all that a session shows feed the watchdog, which includes a question that comes before the game.
func (w *watchdog) feedFrom(o *session.Options) { o.Display = feedingDisplay{o.Display, w} }

type feedingDisplay struct {
	session.Display
	dog *watchdog
}

func (d feedingDisplay) Show(now *play.View) {
	d.Display.Show(now)
	d.dog.feed()
}

// Loading feeds too, since a slow computer may take longer to make a valley than the watchdog would wait.
func (d feedingDisplay) Loading(share float64, doing string) {
	d.Display.Loading(share, doing)
	if d.dog.isReady() {
		d.dog.drawn.Store(true)
		d.dog.feed()
	}
}

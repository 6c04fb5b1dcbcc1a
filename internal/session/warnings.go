package session

import (
	"slices"
	"sync"

	"pedalvale/internal/sim/gametime"
)

// warnings are lines that take turns on the screen.
type warnings struct {
	mu      sync.Mutex
	waiting []string
	shown   int // ticks, of the first
}

func (w *warnings) add(text string) {
	const most = 8
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.waiting) < most && !slices.Contains(w.waiting, text) {
		w.waiting = append(w.waiting, text)
	}
}

// next returns the line for one tick, or nothing.
func (w *warnings) next() string {
	const readingTime = 12 * gametime.TicksPerSecond
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.waiting) == 0 {
		return ""
	}
	text := w.waiting[0]
	if w.shown++; w.shown == readingTime {
		w.waiting, w.shown = w.waiting[1:], 0
	}
	return text
}

package session

import (
	"cmp"
	"slices"
	"sync"

	"pedalvale/internal/sim/gametime"
)

// Alerts carry what a person should know: to the terminal, to the screen and to the console's health check.
// They outlast any one session, and any goroutine may use them.
type Alerts struct {
	// Notice tells the terminal of something that does not end the ride.
	Notice func(format string, args ...any)

	mu sync.Mutex
	// warnings take turns on the screen. The first has been there for shown ticks.
	warnings []string
	shown    int
	faults   [Chores + 1]error
}

// Warn shows a line to the rider for a while.
func (a *Alerts) Warn(text string) {
	const most = 8
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.warnings) < most && !slices.Contains(a.warnings, text) {
		a.warnings = append(a.warnings, text)
	}
}

// nextWarning returns the line for one tick, or nothing.
func (a *Alerts) nextWarning() string {
	const readingTime = 12 * gametime.TicksPerSecond
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.warnings) == 0 {
		return ""
	}
	text := a.warnings[0]
	a.shown++
	if a.shown == readingTime {
		a.warnings, a.shown = a.warnings[1:], 0
	}
	return text
}

// Duty is something that can fail in the background.
type Duty uint8

// The duties. Chores are a kiosk's pruning and backup.
const (
	Saving Duty = iota
	Chores
)

// Fault returns what needs a person, such as a disk that takes no more, or nil.
func (a *Alerts) Fault() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	return cmp.Or(a.faults[:]...)
}

// SetFault says how a duty last went.
func (a *Alerts) SetFault(of Duty, err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.faults[of] = err
}

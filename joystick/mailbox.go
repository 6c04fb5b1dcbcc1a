//go:build cgo

package joystick

import (
	"sync"
	"time"

	"pedalvale/hw"
)

const (
	// stallAfter is how long Poll may be absent before the buttons count as dead.
	stallAfter = 3 * time.Second
	// mostWaiting bounds the taps kept for one control, so that a spun wheel does not run on.
	mostWaiting = 16
)

// mailbox carries state from SDL's thread to the game's. Its lock is never held
// across a call into SDL, which a frozen display can block for good.
type mailbox struct {
	mutex   sync.Mutex
	held    hw.Controls
	waiting map[hw.Control]int
	posted  time.Time
	labels  map[hw.Control]string
}

func (m *mailbox) post(held hw.Controls, presses []hw.Control, now time.Time) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.held, m.posted = held, now
	if m.waiting == nil {
		m.waiting = map[hw.Control]int{}
	}
	for _, c := range presses {
		m.waiting[c] = min(m.waiting[c]+1, mostWaiting)
	}
}

func (m *mailbox) collect(now time.Time) hw.Controls {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	controls := m.held
	if !m.posted.IsZero() && now.Sub(m.posted) >= stallAfter {
		controls = hw.Controls{Lost: true}
	}
	for c, taps := range m.waiting {
		if taps > 0 {
			controls.Pressed = controls.Pressed.With(c)
			m.waiting[c]--
		}
	}
	return controls
}

func (m *mailbox) setLabels(labels map[hw.Control]string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.labels = labels
}

func (m *mailbox) label(c hw.Control) string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.labels[c]
}

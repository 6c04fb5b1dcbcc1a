//go:build cgo

package joystick

import (
	"slices"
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
	waiting []press // oldest first
	posted  time.Time
	labels  map[hw.Control]string
	inHand  hw.InputDevice
	padName string
	remap   remapping
}

func (m *mailbox) post(held hw.Controls, presses []press, now time.Time) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.held = held
	m.posted = now
	for _, c := range presses {
		switch {
		case c.control == hw.EaseOff: // it waits for nothing
			m.waiting = slices.Insert(m.waiting, 0, c)
		case m.taps(c.control) < mostWaiting:
			m.waiting = append(m.waiting, c)
		}
	}
}

func (m *mailbox) taps(c hw.Control) (n int) {
	for _, waiting := range m.waiting {
		if waiting.control == c {
			n++
		}
	}
	return n
}

func (m *mailbox) collect(now time.Time) hw.Controls {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	controls := m.held
	if !m.posted.IsZero() && now.Sub(m.posted) >= stallAfter {
		controls = hw.Controls{Lost: true, Stalled: true}
	}
	if len(m.waiting) > 0 {
		controls.Pressed = controls.Pressed.With(m.waiting[0].control)
		controls.Sideways = m.waiting[0].sideways
		m.waiting = m.waiting[1:]
	}
	return controls
}

func (m *mailbox) setLabels(labels map[hw.Control]string, of *device) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.labels = labels
	m.inHand = of.InputDevice
}

func (m *mailbox) label(c hw.Control) string {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.labels[c]
}

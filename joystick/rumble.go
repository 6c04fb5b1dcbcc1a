//go:build cgo

package joystick

import (
	"math"
	"sync"
	"time"
)

// rumbleLease is how long a rumble lasts if it is not renewed.
const rumbleLease = 500 * time.Millisecond

// Rumble runs the heavy and the light motor of the pad in use, each from 0 to 1, and stills
// the other pads. Call it once a frame, on Poll's thread. A pad with no motors ignores it.
func (in *Input) Rumble(low, high float64) {
	if in.open {
		in.motors.run(in.padInUse(), speedOf(low), speedOf(high))
	}
}

// BearsLongRumble is false while the pad in use is Nintendo's. A Switch Pro is apt to
// drop its Bluetooth link under one, and the rider then has no button to ease off with.
// Call it on Poll's thread.
func (in *Input) BearsLongRumble() bool {
	p := in.padInUse()
	return p == nil || !p.nintendo
}

func (in *Input) padInUse() *pad {
	for _, p := range in.pads {
		if p.device == in.current() {
			return p
		}
	}
	return nil
}

func speedOf(share float64) uint16 {
	if share > 0 {
		return uint16(math.Round(min(share, 1) * math.MaxUint16))
	}
	return 0
}

// motors keeps at most one pad shaking. SDL ends a rumble only when it is polled, which a frozen display prevents,
// so a timer ends it. SDL allows that one call from any thread.
type motors struct {
	mutex   sync.Mutex
	shaking *pad // nil while all are still
	lease   *time.Timer
}

// run stills every pad if p is nil.
func (m *motors) run(p *pad, low, high uint16) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if p != nil && (low|high == 0 || !p.joystick.HasRumble()) {
		p = nil
	}
	if p != m.shaking {
		m.still()
	}
	if p == nil {
		return
	}
	// SDL passes on only changes. Its error means a pad that is just going.
	_ = p.joystick.Rumble(low, high, uint32(rumbleLease.Milliseconds()))
	m.shaking = p
	if m.lease == nil {
		m.lease = time.AfterFunc(rumbleLease, func() { m.run(nil, 0, 0) })
	}
	m.lease.Reset(rumbleLease)
}

// forget must come before a pad is closed.
func (m *motors) forget(p *pad) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.shaking == p {
		m.still()
	}
}

func (m *motors) still() {
	if m.shaking != nil {
		_ = m.shaking.joystick.Rumble(0, 0, 0) // as above
		m.shaking = nil
		m.lease.Stop()
	}
}

package serialbike

import (
	"io"
	"slices"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// Emulator is a make-believe bike that answers in a dialect, with that
// dialect's lag. It shows that a driver and a dialect agree, and nothing about
// real hardware. Its methods are safe for concurrent use.
type Emulator struct {
	console *console
	close   func() error
}

// Emulate starts an emulator on a new pty, at rest and with no pulse, and makes
// link a symbolic link to it. An older link there is replaced; any other file
// is an error. Unless onLoad is nil, it is called with each load received,
// before the answer goes out.
func Emulate(d *dialect.Dialect, link string, onLoad func(Load)) (*Emulator, error) {
	terminal, err := openLinkedPty(link)
	if err != nil {
		return nil, err
	}
	e := &Emulator{console: newConsole(d), close: terminal.close}
	go e.serve(terminal, onLoad)
	return e, nil
}

func (e *Emulator) serve(wire io.ReadWriter, onLoad func(Load)) {
	for chunk := make([]byte, 256); ; {
		n, err := wire.Read(chunk)
		if err != nil {
			return
		}
		answer, loads := e.console.hear(chunk[:n])
		for _, load := range loads {
			if onLoad != nil {
				onLoad(load)
			}
		}
		if len(answer) > 0 {
			_, _ = wire.Write(answer) // as on a cable, what nobody reads is lost
		}
	}
}

func (e *Emulator) change(apply func(c *console)) {
	e.console.mu.Lock()
	defer e.console.mu.Unlock()
	apply(e.console)
}

// SetCadence changes the rider's cadence, which shows after the lag.
func (e *Emulator) SetCadence(rpm hw.RPM) {
	e.change(func(c *console) { c.legs.set(rpm, time.Now()) })
}

// SetPulse changes the rider's pulse at once. 0 is no strap.
func (e *Emulator) SetPulse(bpm hw.BPM) { e.change(func(c *console) { c.pulse = bpm }) }

// SetSilent stops or resumes the answers. A silent bike still hears and obeys.
func (e *Emulator) SetSilent(silent bool) { e.change(func(c *console) { c.silent = silent }) }

// SwitchOff makes the bike hear nothing until [Emulator.SwitchOn], and forget
// its handshake and its load. The port stays open.
func (e *Emulator) SwitchOff() {
	e.change(func(c *console) {
		c.off, c.commanded, c.step, c.stream, c.load = true, false, 0, nil, loadsOf(c.dialect).Min
	})
}

// SwitchOn ends [Emulator.SwitchOff].
func (e *Emulator) SwitchOn() { e.change(func(c *console) { c.off = false }) }

// Loads returns the loads received, oldest first: at least the last 100,000.
// A driver repeats the load with every round of polls.
func (e *Emulator) Loads() []Load {
	e.console.mu.Lock()
	defer e.console.mu.Unlock()
	return slices.Clone(e.console.loads)
}

// Close is like unplugging the adapter: the port fails and the link goes. It
// may be called more than once.
func (e *Emulator) Close() error { return e.close() }

package serialbike

import (
	"errors"
	"slices"
	"sync"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// Emulator is a make-believe bike that answers in a dialect, with that
// dialect's lag. It shows that a driver and a dialect agree, and nothing about
// real hardware. Its methods are safe for concurrent use.
type Emulator struct {
	console *console
	cable   *cable
	onLoad  func(ReceivedLoad)
	plug    func() (Wire, error)

	mu     sync.Mutex
	wire   Wire // nil while unplugged
	closed bool
}

// Emulate starts an emulator on a new pty, at rest and with no pulse, and makes
// link a symbolic link to it. An older link there is replaced; any other file
// is an error. Unless onLoad is nil, it is called with each load received,
// before the answer goes out.
func Emulate(d *dialect.Dialect, link string, q Quirks, onLoad func(ReceivedLoad)) (*Emulator, error) {
	if err := CheckFitForPort(d); err != nil {
		return nil, err
	}
	return EmulateOn(d, ptyPlug(link), q, onLoad)
}

// EmulateOn is [Emulate] on a wire of the caller's, as in a simulation. Plug makes one for each plugging in.
func EmulateOn(d *dialect.Dialect, plug func() (Wire, error), q Quirks, onLoad func(ReceivedLoad)) (*Emulator, error) {
	e := newEmulator(d, q, onLoad, plug)
	if err := e.PlugIn(); err != nil {
		return nil, err
	}
	return e, nil
}

func newEmulator(d *dialect.Dialect, q Quirks, onLoad func(ReceivedLoad), plug func() (Wire, error)) *Emulator {
	e := &Emulator{console: newConsole(d.WithAddress(q.Address)), cable: newCable(q), onLoad: onLoad, plug: plug}
	e.console.letters = q.Case
	return e
}

func (e *Emulator) serve(w Wire) {
	say := func(answer []byte) {
		for _, piece := range e.cable.fromBike(answer) {
			time.Sleep(piece.after)
			_, _ = w.Write(piece.bytes) // as on a cable, what nobody reads is lost
		}
	}
	unplugged := make(chan struct{})
	defer close(unplugged)
	go e.speakUnasked(say, unplugged)
	for chunk := make([]byte, 256); ; {
		n, err := w.Read(chunk)
		if err != nil {
			return
		}
		answer, loads := e.console.hear(e.cable.toBike(chunk[:n], w.Baud))
		for _, load := range loads {
			if e.onLoad != nil {
				e.onLoad(load)
			}
		}
		say(answer)
	}
}

func (e *Emulator) speakUnasked(say func([]byte), unplugged <-chan struct{}) {
	d := e.console.dialect
	if !slices.ContainsFunc(d.Polls, func(poll dialect.Exchange) bool { return poll.Request == nil }) {
		return
	}
	for rounds := time.Tick(d.Timing.Poll); ; {
		select {
		case <-unplugged:
			return
		case <-rounds:
			for _, frame := range e.console.unasked() {
				say(frame)
			}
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
	e.change(func(c *console) {
		c.runClock(time.Now())
		c.legs.set(rpm, time.Now())
	})
}

// SetPulse changes the rider's pulse at once. 0 is no strap.
func (e *Emulator) SetPulse(bpm hw.BPM) { e.change(func(c *console) { c.pulse = bpm }) }

// SetSilent stops or resumes the answers. A silent bike still hears and obeys.
func (e *Emulator) SetSilent(silent bool) { e.change(func(c *console) { c.silent = silent }) }

// SetFrozen makes the console repeat its present status, with its clock standing still, or ends that.
// A frozen console still hears and obeys, and shows the load that it is told.
func (e *Emulator) SetFrozen(frozen bool) {
	e.change(func(c *console) {
		c.frozen = nil
		if frozen {
			c.frozen = c.shown()
		}
	})
}

// SetStopped presses stop or start on a console whose dialect shows that. The bike keeps its load.
func (e *Emulator) SetStopped(stopped bool) { e.change(func(c *console) { c.stopped = stopped }) }

// SetPower makes the console report these watts, whatever its load. 0 ends that.
func (e *Emulator) SetPower(w hw.Watts) { e.change(func(c *console) { c.falsePower = w }) }

// SetNoise changes what the cable does to the bytes.
func (e *Emulator) SetNoise(n Noise) {
	e.cable.mu.Lock()
	defer e.cable.mu.Unlock()
	e.cable.noise = n
}

// Load returns the load that the bike holds: its watts, or its level if it takes levels.
func (e *Emulator) Load() (w hw.Watts) {
	e.change(func(c *console) { w = c.load })
	return w
}

// SwitchOff makes the bike hear nothing until [Emulator.SwitchOn], and forget
// its handshake and its load. The port stays open.
func (e *Emulator) SwitchOff() {
	e.change(func(c *console) {
		c.off = true
		c.forget()
	})
}

// Forget makes the bike lose its handshake and its load, while it goes on answering.
func (e *Emulator) Forget() { e.change((*console).forget) }

// SwitchOn ends [Emulator.SwitchOff].
func (e *Emulator) SwitchOn() { e.change(func(c *console) { c.off = false }) }

// Loads returns the loads received, oldest first: at least the last 100,000.
// A driver repeats the load with every round of polls.
func (e *Emulator) Loads() []ReceivedLoad {
	e.console.mu.Lock()
	defer e.console.mu.Unlock()
	return slices.Clone(e.console.loads)
}

// Unplug pulls the adapter out: the port fails and the link goes. The bike keeps its load.
func (e *Emulator) Unplug() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.wire == nil {
		return nil
	}
	w := e.wire
	e.wire = nil
	return w.Unplug()
}

// PlugIn ends [Emulator.Unplug], with another pty behind the same link.
func (e *Emulator) PlugIn() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed {
		return errors.New("the emulator is closed")
	}
	if e.wire != nil {
		return nil
	}
	w, err := e.plug()
	if err != nil {
		return err
	}
	e.wire = w
	go e.serve(w)
	return nil
}

// Close is like unplugging the adapter for good. It may be called more than once.
func (e *Emulator) Close() error {
	e.mu.Lock()
	e.closed = true
	e.mu.Unlock()
	return e.Unplug()
}

package serialbike

import (
	"bytes"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/assets"
	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// builtIn parses a shipped dialect, after replacing pairs of old and new text.
func builtIn(t testing.TB, name string, edits ...string) *dialect.Dialect {
	t.Helper()
	data, err := assets.Dialects.ReadFile("dialects/" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	d, err := dialect.Parse(name, []byte(strings.NewReplacer(edits...).Replace(string(data))))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// fixedDialect has no end byte, no refusal, two polls, and no reply to a load.
const fixedDialect = `
name: fixed
port: {baud: 4800}
framing: {kind: fixed, checksum: sum}
timing: {poll: 500ms, reply: 300ms}
watts: {min: 25, max: 400, step: 1}
handshake: [{send: 10, reply: 10 A5}]
polls:
  - {send: 20, reply: {starts: 20, length: 6, fields: {cadence: {offset: 1}, power: {offset: 2, type: u16, order: big}, target: {offset: 4, type: u16}}}}
  - {send: 21, reply: {starts: 21, fields: {pulse: {offset: 1}}}}
set_load: {send: {starts: 30, fields: {target: {offset: 1, type: u16}}}}
`

// inEachDialect runs a test in simulated time, once for each kind of protocol.
func inEachDialect(t *testing.T, test func(t *testing.T, r *rig)) {
	fixed, err := dialect.Parse("fixed", []byte(fixedDialect))
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range []*dialect.Dialect{builtIn(t, "kettler"), builtIn(t, "tunturi"), fixed, builtIn(t, "daum", "max: 800", "max: 400"), builtIn(t, "ergoline")} {
		t.Run(d.Name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { test(t, newRig(t, d, d, faults{})) })
		})
	}
}

// faults are what is wrong between the driver and the bike.
type faults struct {
	baud      int // the only one that the bike understands, unless 0
	delay     time.Duration
	stuck     bool // writes never return
	unplugged bool
	deaf      bool
	rewrite   func(answer []byte) []byte
}

// rig is a driver and an emulator joined in memory.
type rig struct {
	*Emulator
	t    *testing.T
	bike *Bike
	done chan struct{}

	mu      sync.Mutex
	faults  faults
	opens   int
	ports   []*memoryPort
	written [][]byte
}

func newRig(t *testing.T, driven, emulated *dialect.Dialect, f faults) *rig {
	r := &rig{Emulator: &Emulator{console: newConsole(emulated)}, t: t, faults: f, done: make(chan struct{})}
	r.SetCadence(80)
	p, _ := r.open(driven.Port)
	r.bike = start(driven, Socket{"PORT", r.open}, p, Options{})
	t.Cleanup(func() {
		close(r.done)
		r.bike.Close()
		time.Sleep(time.Minute) // simulated, for a goroutine that Close gave up on
		r.mu.Lock()
		defer r.mu.Unlock()
		for _, p := range r.ports {
			if !p.isClosed() {
				t.Error("a port was left open")
			}
		}
	})
	return r
}

func (r *rig) open(dialect.Port) (Conn, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.opens++; r.faults.unplugged {
		return nil, errNoPort
	}
	p := &memoryPort{rig: r, incoming: make(chan byte, 1<<14), closed: make(chan struct{}), pulled: make(chan struct{})}
	r.ports = append(r.ports, p)
	return p, nil
}

func (r *rig) set(f faults) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.faults = f; f.unplugged {
		close(r.ports[len(r.ports)-1].pulled)
	}
}

func (r *rig) traffic() (opens int, written [][]byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.opens, r.written
}

const tick = time.Second / 30

// ask plays the game's part for a time, and returns for how long the bike was not live.
func (r *rig) ask(w hw.Watts, d time.Duration) (notLive time.Duration) {
	r.t.Helper()
	for end := time.Now().Add(d); time.Now().Before(end); time.Sleep(tick) {
		before := time.Now()
		r.bike.SetLoad(hw.Load{Watts: w})
		if !r.bike.Status().Live {
			notLive += tick
		}
		if time.Since(before) > 0 {
			r.t.Fatal("the game was kept waiting")
		}
	}
	return notLive
}

// climb brings the bike to 200 W, and returns the number of loads so far.
func (r *rig) climb() int {
	r.t.Helper()
	r.ask(200, 25*time.Second)
	r.wantLoad(200)
	return len(r.Loads())
}

func (r *rig) wantLoad(w hw.Watts) {
	r.t.Helper()
	if loads := r.Loads(); len(loads) == 0 || loads[len(loads)-1].Watts != w || loads[len(loads)-1].Refused {
		r.t.Fatalf("the last load is not %g W: %v; status %+v", w, loads[max(0, len(loads)-3):], r.bike.Status())
	}
}

func (r *rig) wantProblem(text string) {
	r.t.Helper()
	if s := r.bike.Status(); s.Live || s.Reading != (hw.Reading{}) || !strings.Contains(s.Problem, text) {
		r.t.Fatalf("status %+v; want no readings, and a problem with %q", s, text)
	}
}

// wantSoftStart checks that the loads obeyed begin at the minimum and rise at 10 W/s at most.
func (r *rig) wantSoftStart(loads []ReceivedLoad) {
	r.t.Helper()
	var last ReceivedLoad
	for _, load := range loads {
		switch {
		case load.Refused || load.Watts == last.Watts:
			continue
		case last.At.IsZero() && load.Watts != 25:
			r.t.Fatalf("the first load is %g W", load.Watts)
		case !last.At.IsZero() && float64(load.Watts-last.Watts) > 10*load.At.Sub(last.At).Seconds()+0.11:
			r.t.Fatalf("%g W came %v after %g W", load.Watts, load.At.Sub(last.At), last.Watts)
		}
		last = load
	}
}

// memoryPort delivers each answer a byte at a time.
type memoryPort struct {
	*rig
	baud           int
	incoming       chan byte
	closed, pulled chan struct{}
}

func (p *memoryPort) SetBaud(baud int) error { p.baud = baud; return nil }
func (p *memoryPort) Close() error           { close(p.closed); return nil }

func (p *memoryPort) isClosed() bool {
	select {
	case <-p.closed:
		return true
	default:
		return false
	}
}

func (p *memoryPort) Read(into []byte) (int, error) {
	select {
	case into[0] = <-p.incoming:
		return 1, nil
	case <-p.closed:
	case <-p.pulled:
	}
	return 0, io.EOF
}

func (p *memoryPort) Write(data []byte) (int, error) {
	p.mu.Lock()
	f := p.faults
	p.written = append(p.written, data)
	p.mu.Unlock()
	switch {
	case f.stuck:
		<-p.done
		return 0, io.ErrClosedPipe
	case f.unplugged:
		return 0, io.ErrClosedPipe
	case f.deaf:
		return len(data), nil
	case f.baud != 0 && f.baud != p.baud:
		data = bytes.Repeat([]byte{0xFE}, len(data))
	}
	answer, _ := p.console.hear(data)
	if f.rewrite != nil {
		answer = f.rewrite(answer)
	}
	time.AfterFunc(10*time.Millisecond+f.delay, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		for _, b := range answer {
			p.incoming <- b
		}
	})
	return len(data), nil
}

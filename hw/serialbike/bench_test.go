package serialbike

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pedalvale/assets"
	"pedalvale/hw"
	"pedalvale/hw/dialect"
)

// allBuiltIn returns the shipped dialects that take watts on a serial port.
func allBuiltIn(t testing.TB) (all []*dialect.Dialect) {
	t.Helper()
	files, err := fs.Glob(assets.Dialects, "dialects/*.yaml")
	if err != nil || len(files) < 5 {
		t.Fatal(files, err)
	}
	for _, file := range files {
		if d := builtIn(t, strings.TrimSuffix(path.Base(file), ".yaml")); d.Bluetooth == nil {
			all = append(all, d)
		}
	}
	return all
}

// bench is a whole emulator, with its cable and plug, on ports in memory. It is for simulated time.
type bench struct {
	*Emulator
	t    *testing.T
	bike *Bike

	mu      sync.Mutex
	socket  *benchWire
	writes  []benchWrite
	opened  int
	tamper  func(request []byte) []byte
	latency time.Duration
}

// benchWrite is what the computer sent, before any damage.
type benchWrite struct {
	at      time.Time
	bytes   []byte
	baud    int
	opening int  // which opening of the port
	heard   bool // the bike had said something since then
}

func newBench(t *testing.T, emulated *dialect.Dialect, q Quirks) *bench {
	b := &bench{t: t, latency: 10 * time.Millisecond}
	b.Emulator = newEmulator(emulated, q, nil, func() (Wire, error) {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.socket = &benchWire{bench: b, toBike: make(chan []byte, 64), pulled: make(chan struct{})}
		return b.socket, nil
	})
	if err := b.PlugIn(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if b.bike != nil {
			b.bike.Close()
		}
		b.Close()
		time.Sleep(time.Minute) // simulated, for answers still on their way
	})
	b.SetCadence(80)
	time.Sleep(emulated.Lag.Start)
	return b
}

func (b *bench) drive(d *dialect.Dialect) *bench {
	b.bike = start(d, Socket{"PORT", b.open}, nil, Options{})
	return b
}

func (b *bench) open(settings dialect.Port) (Conn, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.socket == nil {
		return nil, errors.New("there is no port")
	}
	b.opened++
	p := &benchPort{wire: b.socket, opening: b.opened, incoming: make(chan []byte, 256), closed: make(chan struct{})}
	b.socket.port = p
	return p, p.SetBaud(settings.Bauds[0])
}

// ride asks for a load for a time, and calls eachTick unless it is nil.
func (b *bench) ride(w hw.Watts, d time.Duration, eachTick func()) {
	for end := time.Now().Add(d); time.Now().Before(end); time.Sleep(tick) {
		if b.bike.SetLoad(hw.Load{Watts: w}); eachTick != nil {
			eachTick()
		}
	}
}

// standing is the load under the rider's feet.
func (b *bench) standing() (w hw.Watts) {
	b.change(func(c *console) { w = c.load })
	return w
}

func (b *bench) wantStanding(w hw.Watts) {
	b.t.Helper()
	if got := b.standing(); got != w {
		b.t.Fatalf("%g W stands, not %g W; status %+v", got, w, b.bike.Status())
	}
}

func (b *bench) sent() []benchWrite {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.writes)
}

// spoilNext replaces the next few requests that begin a certain way.
func (b *bench) spoilNext(times int, begins, with string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.tamper = func(request []byte) []byte {
		if times == 0 || !bytes.HasPrefix(request, []byte(begins)) {
			return request
		}
		times--
		return []byte(with)
	}
}

// benchWire is the bike's end of one plugging in.
type benchWire struct {
	bench  *bench
	toBike chan []byte
	pulled chan struct{}
	speed  atomic.Int64
	port   *benchPort // under the bench's lock
}

func (w *benchWire) Baud() int { return int(w.speed.Load()) }

// carry takes as long as the bytes would on a cable.
func (w *benchWire) carry(data []byte) {
	const bitsPerByte = 10
	time.Sleep(time.Duration(len(data)) * bitsPerByte * time.Second / time.Duration(w.Baud()))
}

func (w *benchWire) Unplug() error {
	w.bench.mu.Lock()
	defer w.bench.mu.Unlock()
	w.bench.socket = nil
	close(w.pulled)
	return nil
}

func (w *benchWire) Read(into []byte) (int, error) {
	select {
	case data := <-w.toBike:
		w.carry(data)
		time.Sleep(w.bench.latency)
		return copy(into, data), nil
	case <-w.pulled:
		return 0, io.EOF
	}
}

func (w *benchWire) Write(data []byte) (int, error) {
	if w.Baud() == 0 { // a bike that speaks unasked, before the port is first opened
		return len(data), nil
	}
	w.carry(data)
	w.bench.mu.Lock()
	defer w.bench.mu.Unlock()
	select {
	case w.port.incoming <- bytes.Clone(data):
		w.port.heard = true
	default:
	}
	return len(data), nil
}

// benchPort is the computer's end of one opening.
type benchPort struct {
	wire     *benchWire
	opening  int
	heard    bool // under the bench's lock
	incoming chan []byte
	closed   chan struct{}
}

func (p *benchPort) SetBaud(baud int) error { p.wire.speed.Store(int64(baud)); return nil }
func (p *benchPort) Close() error           { close(p.closed); return nil }

func (p *benchPort) Read(into []byte) (int, error) {
	select {
	case data := <-p.incoming:
		return copy(into, data), nil
	case <-p.closed:
	case <-p.wire.pulled:
	}
	return 0, io.EOF
}

func (p *benchPort) Write(data []byte) (int, error) {
	b := p.wire.bench
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.socket != p.wire {
		return 0, io.ErrClosedPipe
	}
	b.writes = append(b.writes, benchWrite{time.Now(), data, p.wire.Baud(), p.opening, p.heard})
	arrives := data
	if b.tamper != nil {
		arrives = b.tamper(data)
	}
	p.wire.toBike <- arrives
	return len(data), nil
}

package faultsim

import (
	"bytes"
	"context"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"pedalvale/internal/device/guardian"
)

var errNotRunning = errors.New("the process is not running")

// process stands for one of the operating system's. Goroutines cannot be killed or
// stopped, so those of a process that is not running are cut off from everything else.
type process struct {
	killed, stopped atomic.Bool

	mu sync.Mutex
	// onDeath frees what the system would, and onContinue does what had to wait.
	onDeath, onContinue []func()
}

func (p *process) runs() bool { return !p.killed.Load() && !p.stopped.Load() }

// isFoundStopped is a knock at a process that has the bike, which takes as long as a real one. The process may be nil.
func (p *process) isFoundStopped() bool {
	const answerWithin = 2 * time.Second
	isStopped := func() bool { return p != nil && p.stopped.Load() && !p.killed.Load() }
	if isStopped() {
		time.Sleep(answerWithin)
	}
	return isStopped()
}

// holds arranges for free to be called if the process dies, or has just died.
func (p *process) holds(free func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.killed.Load() {
		go free() // the caller may hold the lock that it needs
		return
	}
	p.onDeath = append(p.onDeath, free)
}

// does calls act now, or once a stopped process continues. A dead one does nothing.
func (p *process) does(act func()) {
	p.mu.Lock()
	waits := p.stopped.Load()
	if waits {
		p.onContinue = append(p.onContinue, act)
	}
	p.mu.Unlock()
	if !waits && !p.killed.Load() {
		act()
	}
}

func (p *process) kill() {
	p.killed.Store(true)
	p.callAll(&p.onDeath)
}

func (p *process) setStopped(stopped bool) {
	p.stopped.Store(stopped)
	if p.runs() {
		p.callAll(&p.onContinue)
	}
}

func (p *process) callAll(list *[]func()) {
	p.mu.Lock()
	calls := *list
	*list = nil
	p.mu.Unlock()
	for _, call := range calls {
		call()
	}
}

// guardianProcess runs the real guardian.Serve at the end of a pipe from a game.
type guardianProcess struct {
	process
	game *process
	// orders is roomy, as a pipe is. A nil order is its end.
	orders chan []byte
	unread []byte
	ended  chan struct{}
	// told means that an order has been sent. The first names the bike.
	told atomic.Bool
}

func startGuardian(game *process, bike emulatedBike) *guardianProcess {
	g := &guardianProcess{game: game, orders: make(chan []byte, 256), ended: make(chan struct{})}
	ctx, cancel := context.WithCancel(context.Background())
	end := sync.OnceFunc(func() {
		cancel()
		close(g.ended)
	})
	g.holds(end)
	go func() {
		defer end()
		_ = guardian.Serve(ctx, g, bike.reach(&g.process))
	}()
	return g
}

// Read is the guardian's end.
func (g *guardianProcess) Read(into []byte) (int, error) {
	if len(g.unread) == 0 {
		select {
		case g.unread = <-g.orders:
		case <-g.ended:
		}
	}
	if len(g.unread) == 0 {
		return 0, io.EOF
	}
	n := copy(into, g.unread)
	g.unread = g.unread[n:]
	return n, nil
}

// Write is the game's. A stopped game has no heartbeat, and what else it had to say waits.
func (g *guardianProcess) Write(order []byte) (int, error) {
	order = bytes.Clone(order)
	g.game.does(func() {
		g.told.Store(true)
		offer(g.orders, order)
	})
	return len(order), nil
}

func (g *guardianProcess) Close() error {
	offer(g.orders, nil)
	return nil
}

func (g *guardianProcess) Wait() { <-g.ended }

// Package guardian keeps a second process that drops a bike's load when the game
// cannot: because it was killed, has crashed, is stopped, or has lost the bike.
package guardian

import (
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"time"
)

// Process is a guardian process that is running [Serve]. Writes reach its orders, and Close ends them.
type Process interface {
	io.WriteCloser
	// Wait returns when the process has ended.
	Wait()
}

// Guardian is the game's end. It is safe for concurrent use, and a program needs only one.
type Guardian struct {
	// Start starts a process. [Spawner] gives the real thing.
	Start func() (Process, error)
	// Notice tells the person of something that does not end the ride.
	Notice func(format string, args ...any)
	// IsAsleep may be nil, and must not wait. While it holds, every bike is kept at its minimum.
	IsAsleep func() bool

	mu      sync.Mutex
	process Process // nil while none runs
	// standing has an order for each charge, which tells a new process all that the last one knew of it.
	standing map[int]order
	last     int
	closed   bool
}

// mind has the guardian watch over a bike. It returns the charge's number.
func (g *Guardian) mind(c Charge) (number int, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if err := g.start(); err != nil {
		return 0, fmt.Errorf("cannot start the process that drops the load after a crash: %w", err)
	}
	if g.standing == nil {
		g.standing = map[int]order{}
	}
	g.last++
	g.standing[g.last] = order{Number: g.last, Charge: &c}
	g.send(g.standing[g.last])
	return g.last, nil
}

// tell sends an order about a charge that is being minded.
func (g *Guardian) tell(o order) {
	g.mu.Lock()
	defer g.mu.Unlock()
	standing, minded := g.standing[o.Number]
	if !minded {
		return
	}
	if o.Manner != nil {
		standing.Manner = o.Manner
	}
	standing.Abandoned = standing.Abandoned || o.Abandoned
	g.standing[o.Number] = standing
	if o.AllClear {
		delete(g.standing, o.Number)
	}
	g.send(o)
}

// Close does what the end of the game's process does: the guardian releases every bike that has had no all-clear.
func (g *Guardian) Close() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.closed = true
	if g.process != nil {
		_ = g.process.Close() // it may have ended already
		g.process = nil
	}
}

// start starts the process unless it runs, and tells it every charge. The caller holds mu.
func (g *Guardian) start() error {
	if g.process != nil || g.closed {
		return nil
	}
	process, err := g.Start()
	if err != nil {
		return err
	}
	g.process = process
	for _, o := range g.standing {
		g.send(o)
	}
	go g.replace(process)
	return nil
}

// replace starts another process if this one ends early, as it does only when it is killed.
func (g *Guardian) replace(process Process) {
	process.Wait()
	g.mu.Lock()
	closed := g.closed
	g.process = nil
	g.mu.Unlock()
	if closed {
		return
	}
	_ = process.Close() // no one reads it
	g.Notice("the process that drops the load after a crash has ended, and is started again")
	for started := false; !started; {
		time.Sleep(time.Second) // in case it cannot run at all
		g.mu.Lock()
		started = g.start() == nil
		g.mu.Unlock()
	}
}

// send needs mu held. An order that is lost is made good by the next start.
func (g *Guardian) send(o order) {
	if g.process != nil {
		_ = json.NewEncoder(g.process).Encode(o)
	}
}

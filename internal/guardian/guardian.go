// Package guardian keeps a second process that drops a bike's load when this
// one ends without doing so: killed, or crashed where no deferred call runs.
package guardian

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// Charge is a bike that may hold a load: on Port in a dialect, or at a Bluetooth Address.
type Charge struct {
	Port string `json:",omitempty"`
	// Dialect is the file's content, since the file may change during the ride.
	Dialect []byte `json:",omitempty"`
	Address string `json:",omitempty"`
	// Baud is the one of the dialect's speeds that the bike has answered at, or 0.
	Baud int `json:",omitempty"`
}

// order is a line on the guardian's standard input. With a Baud it amends the charge numbered, and with neither that nor a Charge it ends it.
type order struct {
	Number int
	Charge *Charge `json:",omitempty"`
	Baud   int     `json:",omitempty"`
}

// Guardian is this process's end. It is safe for concurrent use, and a program needs only one.
type Guardian struct {
	// Args run this program as far as [Serve].
	Args []string
	// Notice tells the person of something that does not end the ride.
	Notice func(format string, args ...any)

	mu      sync.Mutex
	pipe    io.WriteCloser // nil while no process runs
	charges map[int]Charge
	last    int
}

// mind has the guardian release a bike at the end of this process. It returns the charge's number.
func (g *Guardian) mind(c Charge) (number int, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if err := g.start(); err != nil {
		return 0, fmt.Errorf("cannot start the process that drops the load after a crash: %w", err)
	}
	if g.last++; g.last == 1 {
		g.charges = map[int]Charge{}
		g.refuseSuspension()
	}
	g.charges[g.last] = c
	g.send(order{Number: g.last, Charge: &c})
	return g.last, nil
}

// allClear ends a charge.
func (g *Guardian) allClear(number int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.charges, number)
	g.send(order{Number: number})
}

// noteBaud sends a short order, and only for a change, so that it never waits for the pipe.
func (g *Guardian) noteBaud(number, baud int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if c, minded := g.charges[number]; minded && c.Baud != baud {
		c.Baud = baud
		g.charges[number] = c
		g.send(order{Number: number, Baud: baud})
	}
}

// start starts the process unless it runs, and tells it every charge. The caller holds mu.
func (g *Guardian) start() error {
	if g.pipe != nil {
		return nil
	}
	program, err := thisProgram()
	if err != nil {
		return err
	}
	// A session of its own keeps it out of what is sent to the terminal's group.
	cmd := &exec.Cmd{Path: program, Args: append([]string{os.Args[0]}, g.Args...), SysProcAttr: &syscall.SysProcAttr{Setsid: true}}
	pipe, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	g.pipe = pipe
	for number, c := range g.charges {
		g.send(order{Number: number, Charge: &c})
	}
	go g.replace(cmd)
	return nil
}

// thisProgram prefers Linux's link, which outlasts an upgrade, and gives the
// process another name than the one that `killall pedalvale` looks for.
func thisProgram() (string, error) {
	const link = "/proc/self/exe"
	if _, err := os.Stat(link); err == nil {
		return link, nil
	}
	return os.Executable()
}

// replace starts another process if this one ends early, as it does only when it is killed.
func (g *Guardian) replace(cmd *exec.Cmd) {
	_ = cmd.Wait()
	g.Notice("the process that drops the load after a crash has ended, and is started again")
	g.mu.Lock()
	g.pipe = nil
	g.mu.Unlock()
	for started := false; !started; {
		time.Sleep(time.Second) // in case it cannot run at all
		g.mu.Lock()
		started = g.start() == nil
		g.mu.Unlock()
	}
}

// send needs mu held. An order that is lost is made good by the next start.
func (g *Guardian) send(o order) {
	if g.pipe != nil {
		_ = json.NewEncoder(g.pipe).Encode(o)
	}
}

// refuseSuspension turns Ctrl-Z away, and the stop of a background job that
// uses the terminal, since a stopped process would hold both the load and the port.
func (g *Guardian) refuseSuspension() {
	signal.Ignore(syscall.SIGTTIN, syscall.SIGTTOU)
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGTSTP)
	go func() {
		for range asked {
			g.Notice("suspending would leave the load on; pause instead, or quit with Ctrl-C")
		}
	}()
}

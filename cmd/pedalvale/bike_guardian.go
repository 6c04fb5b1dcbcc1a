package main

import (
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"sync/atomic"
	"syscall"

	"pedalvale/hw/dialect"
	"pedalvale/hw/serialbike"
)

// guardian is a second process that drops the load when this one ends without
// doing so: killed, or crashed where no deferred call runs. Its standard input
// is a pipe, which carries guardianOrders and later, if all is well, true.
type guardian struct {
	pipe    io.WriteCloser
	leaving atomic.Bool
}

type guardianOrders struct {
	Port string
	// Dialect is the file's content, since the file may change during the ride.
	Dialect []byte
}

func startGuardian(d *dialect.Dialect, port string) (*guardian, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(program, "bike", "guardian")
	// A session of its own keeps it out of what is sent to the terminal's group.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	pipe, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	g := &guardian{pipe: pipe}
	go func() {
		if _ = cmd.Wait(); !g.leaving.Load() {
			notice("the process that drops the load after a crash has ended; start again to have it back")
		}
	}()
	if err := json.NewEncoder(pipe).Encode(guardianOrders{port, d.Source()}); err != nil {
		g.leave(false)
		return nil, err
	}
	return g, nil
}

// leave ends the watch. Without the all-clear, the guardian goes to the bike.
func (g *guardian) leave(allClear bool) {
	g.leaving.Store(true)
	_ = json.NewEncoder(g.pipe).Encode(allClear) // fails only if it is gone already
	g.pipe.Close()
}

type bikeGuardianCommand struct{}

// Run takes no context on purpose: a signal sent to every process of the
// program must not end this one before its work is done.
func (bikeGuardianCommand) Run() error {
	pipe := json.NewDecoder(os.Stdin)
	var orders guardianOrders
	if err := pipe.Decode(&orders); err != nil {
		return usageError("bike guardian is started by the program itself")
	}
	d, err := dialect.Parse("dialect", orders.Dialect)
	if err != nil {
		return err
	}
	var allClear bool
	if err := pipe.Decode(&allClear); err == nil && allClear {
		return nil
	}
	return serialbike.Release(d, orders.Port)
}

// refuseSuspension turns Ctrl-Z away, since a stopped process would hold both
// the load and the port.
func refuseSuspension() {
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGTSTP)
	go func() {
		for range asked {
			notice("suspending would leave the load on; pause instead, or quit with Ctrl-C")
		}
	}()
}

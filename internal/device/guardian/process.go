package guardian

import (
	"os"
	"os/exec"
	"sync"
	"time"

	"pedalvale/internal/base/system"
)

// Spawner returns a [Guardian.Start] that runs this program again, with arguments that lead to [ServeProcess].
func Spawner(notice func(format string, args ...any), args ...string) func() (Process, error) {
	var once sync.Once
	return func() (Process, error) {
		once.Do(func() { refuseSuspension(notice) })
		return spawn(args)
	}
}

type child struct {
	command *exec.Cmd
	orders  *os.File
}

func spawn(args []string) (Process, error) {
	program, err := thisProgram()
	if err != nil {
		return nil, err
	}
	childsEnd, orders, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childsEnd.Close()
	command := &exec.Cmd{
		Path:        program,
		Args:        append([]string{os.Args[0]}, args...),
		Stdin:       childsEnd,
		SysProcAttr: system.Detached(),
	}
	if err := command.Start(); err != nil {
		orders.Close()
		return nil, err
	}
	return child{command, orders}, nil
}

// Write kills a guardian that has stopped reading, so that another takes its place.
func (c child) Write(order []byte) (int, error) {
	const patience = 5 * time.Second
	_ = c.orders.SetWriteDeadline(time.Now().Add(patience)) // a pipe always takes one
	n, err := c.orders.Write(order)
	if err != nil {
		_ = c.command.Process.Kill() // it may have ended already
	}
	return n, err
}

func (c child) Close() error { return c.orders.Close() }

func (c child) Wait() { _ = c.command.Wait() }

// thisProgram prefers Linux's link, which outlasts an upgrade, and gives the
// process another name than the one that `killall pedalvale` looks for.
func thisProgram() (string, error) {
	const link = "/proc/self/exe"
	if _, err := os.Stat(link); err == nil {
		return link, nil
	}
	return os.Executable()
}

// refuseSuspension is needed since a stopped game holds its load until the guardian notices.
func refuseSuspension(notice func(format string, args ...any)) {
	asked := system.RefuseSuspension()
	go func() {
		for range asked {
			notice("suspending would leave the load on; pause instead, or quit with Ctrl-C")
		}
	}()
}

//go:build linux

// Command agent runs inside the virtual machine, from a disk of the test's own. It is the test's hands there: it runs commands,
// and plays a pad and Bluetooth devices. The test calls it through a virtual serial port.
package main

import (
	"fmt"
	"log"
	"net/rpc"
	"os"
	"os/exec"
)

// Agent has the methods that the test calls.
type Agent struct {
	pad *pad
	radio
}

// Run returns the standard output of a shell command, which runs as root.
func (*Agent) Run(command string, output *string) error {
	shell := exec.Command("sh", "-ec", command)
	printed, err := shell.Output()
	*output = string(printed)
	if failure, ok := err.(*exec.ExitError); ok { //nolint:errorlint // Output returns it bare
		return fmt.Errorf("%w: %s%s", err, printed, failure.Stderr)
	}
	return err
}

func main() {
	port, err := os.OpenFile("/dev/virtio-ports/agent", os.O_RDWR, 0)
	if err != nil {
		log.Fatal(err)
	}
	if err := rpc.Register(new(Agent)); err != nil {
		log.Fatal(err)
	}
	rpc.ServeConn(port)
}

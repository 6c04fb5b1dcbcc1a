package serialbike

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"strconv"
	"syscall"

	"pedalvale/internal/base/system"
)

// ErrBusy means that another program has a port.
var ErrBusy = errors.New("is in use")

var (
	errNoPort    = errors.New("there is no port")
	errNotSerial = errors.New("is not a serial port")
)

const usualPorts = "such as /dev/ttyUSB0 or one in /dev/serial/by-id"

// explainOpening turns a failure to open a port into what to do about it.
func explainOpening(path string, err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return fmt.Errorf("%w %s; plug the bike in, or name another port, %s", errNoPort, path, usualPorts)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("no permission to use %s; %s", path, permissionAdvice(path))
	case errors.Is(err, ErrBusy), errors.Is(err, syscall.EBUSY), errors.Is(err, syscall.EWOULDBLOCK):
		return fmt.Errorf("%s %w; close the program that has it (`fuser -v %[1]s` names it)", path, ErrBusy)
	case errors.Is(err, errNotSerial):
		return fmt.Errorf("%s %w; name the bike's port, %s", path, err, usualPorts)
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("cannot open %s (%w); unplug the adapter and plug it in again, or name another port", path, err)
}

func permissionAdvice(path string) string {
	const groupReadWrite, rootGroup = 0o060, 0
	if info, err := os.Stat(path); err == nil && info.Mode()&groupReadWrite == groupReadWrite {
		if owner, ok := system.OwnerOf(info); ok && owner.Group != rootGroup {
			group := strconv.Itoa(owner.Group)
			if named, err := user.LookupGroupId(group); err == nil {
				group = named.Name
			}
			return fmt.Sprintf("join its group with `sudo usermod -aG %s $USER`, then log in again", group)
		}
	}
	return "have its owner give read and write access to a group that you are in, usually dialout"
}

// explainReopening knows that a port on which the bike has answered is the right one.
func (c *connection) explainReopening(err error) string {
	if errors.Is(err, errNoPort) && c.proven != nil {
		return c.explain(errPortLost)
	}
	return err.Error()
}

// explain says why a conversation failed, for the rider.
func (c *connection) explain(err error) string {
	if c.loaded && (errors.Is(err, errPortLost) || errors.Is(err, errSilent)) {
		return c.cause(err) + ". Until then the pedals may stay heavy"
	}
	return c.cause(err)
}

func (c *connection) cause(err error) string {
	var problem string
	switch {
	case errors.Is(err, errPortLost):
		return portLost(c.socket.Path).Error()
	case errors.Is(err, errRestarted):
		return fmt.Sprintf("the bike on %s was restarted; connecting again", c.socket.Path)
	case errors.Is(err, errIgnored):
		return fmt.Sprintf("the bike on %s does not take the loads sent; switch it off and on, and check the loads in its dialect", c.socket.Path)
	case errors.Is(err, errSilent):
		problem = silence(c.socket.Path)
	default:
		problem = fmt.Sprintf("the device on %s does not answer in the %v dialect; check the kind of bike and the port", c.socket.Path, c.dialect)
	}
	if c.dialect.Placeholder && c.proven == nil {
		problem += " (only the emulator speaks a placeholder dialect)"
	}
	return problem
}

func portLost(path string) error {
	return fmt.Errorf("the port %s stopped working; plug the bike in again", path)
}

func silence(path string) string {
	return fmt.Sprintf("no answer from the bike on %s; switch it on and check the cable", path)
}

func frozen(path string) string {
	return fmt.Sprintf("the console of the bike on %s has frozen; switch it off and on", path)
}

func stopped(path string) string {
	return fmt.Sprintf("the bike on %s was stopped on its console; press start there", path)
}

func wildCadence(path string, rpm float64) string {
	return fmt.Sprintf("the bike on %s reports a cadence of %g rpm, which no rider can pedal; check its speed sensor, or switch it off and on", path, rpm)
}

func unreleased(path string) error {
	return fmt.Errorf("the bike on %s did not confirm its minimum load; if the pedals are still heavy, switch it off", path)
}

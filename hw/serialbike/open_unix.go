//go:build unix

package serialbike

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"syscall"

	"github.com/creack/pty"
	"go.bug.st/serial"
	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"pedalvale/hw/internal/turn"
)

func (p *devicePort) open(path string, use Use) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Mode()&fs.ModeCharDevice == 0 {
		return errNotSerial
	}
	shares, err := p.takeTurn(info, use)
	if err != nil {
		return err
	}
	// A pty's number is soon given out again, perhaps to someone's terminal.
	mayBeAnothers := use == ToAsk || use == ToRelease && isPty(path)
	if mayBeAnothers && !shares && isOpenElsewhere(path) {
		return ErrBusy
	}
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	p.handle = os.NewFile(uintptr(fd), path)
	if !term.IsTerminal(fd) {
		return errNotSerial
	}
	if err := unix.Flock(fd, unix.LOCK_EX|unix.LOCK_NB); err != nil && !shares {
		return err
	}
	if use == ToAsk {
		if err := p.borrow(fd); err != nil {
			return err
		}
	}
	opened, err := openUninherited(path, &p.mode, fd)
	if err != nil {
		return err
	}
	p.serial = opened
	// The library marks the port exclusive, which would lock the guardian out while this process is stopped.
	if err := unix.IoctlSetInt(fd, unix.TIOCNXCL, 0); err != nil {
		return err
	}
	if err := p.serial.SetReadTimeout(readSlice); err != nil {
		return err
	}
	return p.serial.ResetInputBuffer()
}

// takeTurn reports whether the port is to be shared with a stopped process, whose flock tells nothing of that.
func (p *devicePort) takeTurn(device fs.FileInfo, use Use) (shares bool, err error) {
	node := device.Sys().(*syscall.Stat_t)
	name := fmt.Sprintf("port/%d/%d", node.Dev, node.Ino)
	end, ours := turn.Take(name)
	p.endTurn = end
	switch {
	case use == ToRescue:
		return true, nil
	case ours:
		return false, nil
	case use == ToRelease && turn.HolderIsStopped(name):
		return true, nil
	}
	return false, ErrBusy
}

// borrow notes the port's settings, for Close to put back.
func (p *devicePort) borrow(fd int) error {
	if isExclusive(fd) {
		return ErrBusy
	}
	settings, err := term.GetState(fd)
	if err != nil {
		return err
	}
	p.restore = func() { _ = term.Restore(fd, settings) } // it fails only if the port has gone
	return nil
}

// openUninherited keeps the library's descriptor from child processes, which would hold
// the port after this one has gone. It finds it as another on the device of twin.
func openUninherited(path string, mode *serial.Mode, twin int) (serial.Port, error) {
	var device, other unix.Stat_t
	if err := unix.Fstat(twin, &device); err != nil {
		return nil, err
	}
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	opened, err := serial.Open(path, mode)
	descriptors, unlisted := os.ReadDir("/proc/self/fd")
	if unlisted != nil {
		descriptors, _ = os.ReadDir("/dev/fd")
	}
	for _, entry := range descriptors {
		if fd, _ := strconv.Atoi(entry.Name()); fd > unix.Stderr && unix.Fstat(fd, &other) == nil && other.Rdev == device.Rdev {
			unix.CloseOnExec(fd)
		}
	}
	return opened, err
}

// openPty returns both ends. Holding the far one open keeps reads of the near
// one from failing between drivers.
func openPty() (near, far *os.File, err error) {
	blocking, far, err := pty.Open()
	if err != nil {
		return nil, nil, err
	}
	// The library leaves the near end blocking, where Close cannot end a Read.
	defer blocking.Close()
	fd, err := unix.FcntlInt(blocking.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, nil, errors.Join(err, far.Close())
	}
	_, err = term.MakeRaw(int(far.Fd())) // or the pty would echo the answers back
	if err = errors.Join(err, unix.SetNonblock(fd, true)); err != nil {
		return nil, nil, errors.Join(err, unix.Close(fd), far.Close())
	}
	return os.NewFile(uintptr(fd), blocking.Name()), far, nil
}

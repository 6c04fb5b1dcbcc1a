package serialbike

import (
	"io/fs"
	"os"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"go.bug.st/serial"
	"golang.org/x/sys/unix"
	"golang.org/x/term"

	"pedalvale/hw/dialect"
)

const (
	readSlice    = 50 * time.Millisecond
	writeTimeout = 500 * time.Millisecond
)

// devicePort adds a second handle to the library's, for two things that it
// lacks: a write that can time out, and a lock that binds root too.
type devicePort struct {
	serial serial.Port
	mode   serial.Mode
	handle *os.File
	// restore puts back the settings that the port had. It may be nil.
	restore func()
	// The library frees its descriptor before it stops a reader, which could
	// then read whatever file takes the number. So the two never overlap.
	reading sync.Mutex
}

func modeOf(settings dialect.Port) serial.Mode {
	return serial.Mode{
		BaudRate: settings.Bauds[0],
		DataBits: settings.DataBits,
		Parity:   map[string]serial.Parity{"none": serial.NoParity, "even": serial.EvenParity, "odd": serial.OddParity}[settings.Parity],
		StopBits: map[int]serial.StopBits{1: serial.OneStopBit, 2: serial.TwoStopBits}[settings.StopBits],
	}
}

func (p *devicePort) open(path string, use Use) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Mode()&fs.ModeCharDevice == 0 {
		return errNotSerial
	}
	// A pty's number is soon given out again, perhaps to someone's terminal.
	mayBeAnothers := use == ToAsk || use == ToRelease && isPty(path)
	if mayBeAnothers && isOpenElsewhere(path) {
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
	if err := unix.Flock(fd, unix.LOCK_EX|unix.LOCK_NB); err != nil && use != ToRescue {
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

func isPty(path string) bool {
	device, _ := resolve(path)
	return strings.HasPrefix(device, "/dev/pts/")
}

func (p *devicePort) SetBaud(baud int) error {
	if baud == p.mode.BaudRate {
		return nil
	}
	p.mode.BaudRate = baud
	return p.serial.SetMode(&p.mode)
}

func (p *devicePort) Read(into []byte) (n int, err error) {
	for n == 0 && err == nil {
		p.reading.Lock()
		n, err = p.serial.Read(into)
		p.reading.Unlock()
	}
	return n, err
}

func (p *devicePort) Write(data []byte) (int, error) {
	// A handle that cannot take a deadline is still non-blocking: it fails at once.
	_ = p.handle.SetWriteDeadline(time.Now().Add(writeTimeout))
	n, err := p.handle.Write(data)
	if err != nil {
		// Old loads must not arrive late, nor Close wait for them to drain.
		_ = p.serial.ResetOutputBuffer()
	}
	return n, err
}

// Close also tidies a port that is only half open.
func (p *devicePort) Close() error {
	p.reading.Lock()
	defer p.reading.Unlock()
	if p.handle != nil {
		defer p.handle.Close()
	}
	if p.restore != nil {
		p.restore()
	}
	if p.serial == nil {
		return nil
	}
	return p.serial.Close()
}

package serialbike

import (
	"errors"

	"golang.org/x/sys/unix"
)

// preSetBaud gives a pty a speed, which lasts until its user sets another.
func (p *linkedPty) preSetBaud(baud int) error {
	raw, err := p.SyscallConn()
	if err != nil {
		return err
	}
	unreached := raw.Control(func(fd uintptr) {
		var settings *unix.Termios
		settings, err = unix.IoctlGetTermios(int(fd), unix.TCGETS2)
		if err == nil {
			settings.Cflag = settings.Cflag&^unix.CBAUD | unix.BOTHER
			settings.Ispeed, settings.Ospeed = uint32(baud), uint32(baud)
			err = unix.IoctlSetTermios(int(fd), unix.TCSETS2, settings)
		}
	})
	return errors.Join(unreached, err)
}

package serialbike

import "golang.org/x/sys/unix"

// Baud can ask the near end, since both ends of a pty share their settings.
func (p *linkedPty) Baud() (baud int) {
	if raw, err := p.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) {
			if settings, err := unix.IoctlGetTermios(int(fd), unix.TCGETS2); err == nil {
				baud = int(settings.Ospeed)
			}
		})
	}
	return baud
}

// isExclusive reports whether a program has marked a terminal as its own, which does not keep root from opening it.
func isExclusive(fd int) bool {
	marked, err := unix.IoctlGetUint32(fd, unix.TIOCGEXCL)
	return err == nil && marked != 0
}

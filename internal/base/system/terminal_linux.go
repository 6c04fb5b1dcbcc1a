package system

import "golang.org/x/sys/unix"

// DiscardTyping throws away what has been typed at the terminal and not yet read. With no terminal it does nothing.
func DiscardTyping() {
	terminal, err := unix.Open("/dev/tty", unix.O_RDONLY|unix.O_NOCTTY|unix.O_CLOEXEC, 0)
	if err == nil {
		_ = unix.IoctlSetInt(terminal, unix.TCFLSH, unix.TCIFLUSH)
		_ = unix.Close(terminal)
	}
}

package system

import (
	"os"

	"golang.org/x/sys/unix"
)

// Allocate makes a file take up room on its disk.
func Allocate(file *os.File, bytes int64) error { return unix.Fallocate(int(file.Fd()), 0, 0, bytes) }

// CreateNameless opens a file in a folder that no one else can see, and that is gone once it is closed.
func CreateNameless(folder string) (*os.File, error) {
	return os.OpenFile(folder, os.O_WRONLY|unix.O_TMPFILE, 0o600)
}

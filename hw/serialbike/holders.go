package serialbike

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// isOpenElsewhere reports whether another process has the port at path open. Linux
// shows only root the files of other users' processes, so for those it is always false.
func isOpenElsewhere(path string) bool {
	device, err := resolve(path)
	if err != nil {
		return false
	}
	processes, _ := filepath.Glob("/proc/[0-9]*") // the pattern is sound
	return slices.ContainsFunc(processes, func(process string) bool {
		return filepath.Base(process) != strconv.Itoa(os.Getpid()) && usesPort(process, device)
	})
}

// usesPort is false of the process behind a pty, such as an emulator, which is the device and not its user.
func usesPort(process, device string) bool {
	descriptors, _ := os.ReadDir(filepath.Join(process, "fd")) // it may have ended, or be another user's
	ptyNumber, isPty := strings.CutPrefix(device, "/dev/pts/")
	uses := false
	for _, fd := range descriptors {
		target, _ := os.Readlink(filepath.Join(process, "fd", fd.Name()))
		uses = uses || target == device
		if isPty && filepath.Base(target) == "ptmx" {
			about, _ := os.ReadFile(filepath.Join(process, "fdinfo", fd.Name()))
			if strings.Contains(string(about), "tty-index:\t"+ptyNumber+"\n") {
				return false
			}
		}
	}
	return uses
}

//go:build unix

package system

import (
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2"
	"golang.org/x/sys/unix"
)

// Access returns nil if this user may use a file in some ways. It does not open the file.
func Access(path string, use Use) error { return unix.Access(path, uint32(use)) }

// OwnerOf is false on a system whose files have no numbered owners.
func OwnerOf(info fs.FileInfo) (owner Owner, known bool) {
	status, known := info.Sys().(*syscall.Stat_t)
	if !known {
		return owner, false
	}
	return Owner{int(status.Uid), int(status.Gid)}, true
}

// HasOtherNames reports whether a file has hard links.
func HasOtherNames(path string) bool {
	var status unix.Stat_t
	return unix.Stat(path, &status) == nil && status.Nlink > 1
}

// FreeSpace returns the bytes that can still be written to a folder's disk.
func FreeSpace(dir string) (bytes uint64, known bool) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	return disk.Bavail * uint64(disk.Bsize), err == nil
}

// Draft is a hidden file that is filled, and then takes another's place whole.
type Draft = renameio.PendingFile

// NewDraft makes one beside the file, which keeps a person's data out of the shared temporary folder.
// With a mode of 0, the file keeps the permissions that it has.
func NewDraft(path string, mode fs.FileMode) (*Draft, error) {
	permissions := renameio.WithPermissions(mode)
	if mode == 0 {
		permissions = renameio.WithExistingPermissions()
	}
	return renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)), permissions)
}

// LockOn returns a lock for a file or a folder that exists, which binds only those who ask for it.
func LockOn(path string) *flock.Flock {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return flock.New(path, flock.SetFlag(os.O_RDWR)) // NFS locks only a file that is open for writing
	}
	return flock.New(path, flock.SetFlag(os.O_RDONLY))
}

// IsInherited reports whether a descriptor was open before the program began. All that the program opens itself are closed on exec.
func IsInherited(descriptor uintptr) bool {
	flags, err := unix.FcntlInt(descriptor, unix.F_GETFD, 0)
	return err == nil && flags&unix.FD_CLOEXEC == 0
}

// Duplicate returns a file that shares a descriptor's place in its stream, and can be closed without it.
func Duplicate(descriptor uintptr, name string) (*os.File, error) {
	duplicate, err := unix.FcntlInt(descriptor, unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(duplicate), name), nil
}

// HasEnded reports whether there is no process with an ID.
func HasEnded(pid int) bool {
	const onlyAsk = 0
	return errors.Is(unix.Kill(pid, onlyAsk), unix.ESRCH)
}

// Detached keeps a child out of what is sent to the terminal's group, such as Ctrl-C.
func Detached() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// RefuseSuspension turns Ctrl-Z away, and the stop of a background job that uses the terminal. Each Ctrl-Z is sent on the channel, if that has room.
func RefuseSuspension() <-chan os.Signal {
	signal.Ignore(syscall.SIGTTIN, syscall.SIGTTOU)
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGTSTP)
	return asked
}

// ThreadTime is how long the calling thread has kept a processor busy.
func ThreadTime() time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // it fails only for an unknown clock
	return time.Duration(t.Nano())
}

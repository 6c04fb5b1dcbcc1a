//go:build windows

package system

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sys/windows"
)

// Access knows only of a file that is missing or marked read-only. Any other refusal comes when the file is opened.
func Access(path string, use Use) error {
	const writable = 0o200
	info, err := os.Stat(path)
	if err == nil && use&Write != 0 && !info.IsDir() && info.Mode()&writable == 0 {
		return fs.ErrPermission
	}
	return err
}

// OwnerOf is always false.
func OwnerOf(fs.FileInfo) (owner Owner, known bool) { return owner, false }

// HasOtherNames reports whether a file has hard links.
func HasOtherNames(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var status windows.ByHandleFileInformation
	return windows.GetFileInformationByHandle(windows.Handle(file.Fd()), &status) == nil && status.NumberOfLinks > 1
}

// FreeSpace returns the bytes that can still be written to a folder's disk.
func FreeSpace(dir string) (bytes uint64, known bool) {
	name, err := windows.UTF16PtrFromString(dir)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &bytes, nil, nil)
	}
	return bytes, err == nil
}

// Draft is a hidden file that is filled, and then takes another's place whole.
type Draft struct {
	*os.File
	path string
}

// NewDraft makes one beside the file. It has the permissions of its folder.
func NewDraft(path string, _ fs.FileMode) (*Draft, error) {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	return &Draft{file, path}, err
}

// CloseAtomicallyReplace puts the draft in the file's place.
func (d *Draft) CloseAtomicallyReplace() error {
	if err := cmp.Or(d.Sync(), d.Close()); err != nil {
		return err
	}
	return os.Rename(d.Name(), d.path)
}

// Cleanup removes a draft that has not been put in place.
func (d *Draft) Cleanup() error {
	_ = d.Close() // it may be closed already
	return os.RemoveAll(d.Name())
}

// LockOn locks a file beside the path, since a lock on Windows would stop the holder's own reads and writes.
func LockOn(path string) *flock.Flock { return flock.New(filepath.Clean(path) + ".lock") }

// IsInherited is always false, as no path names a descriptor.
func IsInherited(uintptr) bool { return false }

// Duplicate returns a file that shares a handle's place in its stream, and can be closed without it.
func Duplicate(handle uintptr, name string) (*os.File, error) {
	var duplicate windows.Handle
	process := windows.CurrentProcess()
	if err := windows.DuplicateHandle(process, windows.Handle(handle), process, &duplicate, 0, false, windows.DUPLICATE_SAME_ACCESS); err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(duplicate), name), nil
}

// HasEnded reports whether there is no process with an ID.
func HasEnded(pid int) bool {
	process, err := os.FindProcess(pid)
	return err != nil || process.Release() != nil
}

// Detached keeps a child out of what is sent to the terminal's group, such as Ctrl-C.
func Detached() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
}

// RefuseSuspension has nothing to refuse.
func RefuseSuspension() <-chan os.Signal { return nil }

var began = time.Now()

// ThreadTime goes by the clock, since Windows counts a thread's time in steps of 16 ms.
func ThreadTime() time.Duration { return time.Since(began) }

// Package system is the few calls that differ between Linux, macOS and Windows, so that no other package need know which it runs on.
package system

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// Use is some ways to use a file, for [Access].
type Use uint32

// The ways. Enter is for a folder.
const (
	Enter Use = 1 << iota
	Write
	Read
)

// Owner is a user and a group, by number.
type Owner struct{ User, Group int }

// SyncFolder makes the changes to a folder's names outlast a power cut, on a file system that can.
func SyncFolder(path string) error {
	folder, err := os.Open(path)
	if err == nil {
		defer folder.Close()
		err = folder.Sync()
	}
	for _, cannot := range []error{fs.ErrNotExist, fs.ErrPermission, syscall.EINVAL, errors.ErrUnsupported} {
		if errors.Is(err, cannot) {
			return nil
		}
	}
	return err
}

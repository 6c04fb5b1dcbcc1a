package store

import (
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// The reserve is a file that only takes up room, and is deleted when the disk fills. It is enough to finish a ride.
const (
	reserveName = "reserve"
	reserveSize = 8 << 20
)

// keepReserve makes the reserve if there is room for it, and as much again.
func (s *Store) keepReserve() {
	path := filepath.Join(s.dir, reserveName)
	if s.dir == "" || exists(path) {
		return
	}
	if free, known := FreeSpace(s.dir); known && free < 2*reserveSize {
		s.onReserve.Store(true)
		return
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, privateFile)
	if err != nil {
		return
	}
	defer f.Close()
	s.onReserve.Store(false)
	_ = unix.Fallocate(int(f.Fd()), 0, 0, reserveSize) // some file systems cannot, and then have no reserve
}

func (s *Store) spendReserve() bool {
	if s.dir == "" || !removeReserve(s.dir) {
		return false
	}
	s.onReserve.Store(true)
	return true
}

func removeReserve(dir string) bool { return os.Remove(filepath.Join(dir, reserveName)) == nil }

// FreeSpace returns the bytes that can still be written to a folder's disk.
func FreeSpace(dir string) (bytes uint64, known bool) {
	var disk unix.Statfs_t
	err := unix.Statfs(dir, &disk)
	return disk.Bavail * uint64(disk.Bsize), err == nil
}

package store

import (
	"os"
	"path/filepath"

	"pedalvale/internal/base/system"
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
	if free, known := system.FreeSpace(s.dir); known && free < 2*reserveSize {
		s.onReserve.Store(true)
		return
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, privateFile)
	if err != nil {
		return
	}
	defer f.Close()
	s.onReserve.Store(false)
	_ = system.Allocate(f, reserveSize) // some file systems cannot, and then have no reserve
}

func (s *Store) spendReserve() bool {
	if s.dir == "" || !removeReserve(s.dir) {
		return false
	}
	s.onReserve.Store(true)
	return true
}

func removeReserve(dir string) bool { return os.Remove(filepath.Join(dir, reserveName)) == nil }

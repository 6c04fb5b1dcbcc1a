package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
)

// lock is a file under locks/, held until its release or the end of the process. The zero lock holds nothing.
type lock struct{ file *os.File }

const (
	shared    = syscall.LOCK_SH
	exclusive = syscall.LOCK_EX
)

var errTaken = errors.New("another game has it")

func takeLock(dir, name string, how int) (l lock, err error) {
	if dir == "" {
		return l, nil
	}
	if err = os.MkdirAll(filepath.Join(dir, "locks"), 0o700); err == nil {
		l.file, err = os.OpenFile(filepath.Join(dir, "locks", name), os.O_CREATE|os.O_RDWR, 0o600)
	}
	if errors.Is(classify(err), ErrFull) {
		return lock{}, nil // a ride matters more, and SQLite has locks of its own
	} else if err != nil {
		return lock{}, fmt.Errorf("%w%s", err, accessAdvice(dir))
	}
	if err := syscall.Flock(int(l.file.Fd()), how|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
		l.release()
		return lock{}, errTaken
	}
	// Any other failure is a file system without locks, where one game at a time still works.
	return l, nil
}

func (l lock) release() {
	if l.file != nil {
		l.file.Close()
	}
}

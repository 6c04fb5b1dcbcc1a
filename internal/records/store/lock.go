package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const locksName = "locks"

// lock is a file under locks/, held until its release or the end of the process. The zero lock holds nothing.
type lock struct{ file *flock.Flock }

// The ways to take a lock. Only patiently waits for one that is taken.
var (
	shared    = (*flock.Flock).TryRLock
	exclusive = (*flock.Flock).TryLock
)

func patiently(file *flock.Flock) (bool, error) {
	const longestWait, askEvery = 2 * time.Minute, 20 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), longestWait)
	defer cancel()
	taken, err := file.TryLockContext(ctx, askEvery)
	if errors.Is(err, context.DeadlineExceeded) {
		return false, nil
	}
	return taken, err
}

var errTaken = errors.New("another game has it")

func takeLock(dir, name string, take func(*flock.Flock) (bool, error)) (lock, error) {
	if dir == "" {
		return lock{}, nil
	}
	file := flock.New(filepath.Join(dir, locksName, name))
	taken := false
	err := os.MkdirAll(filepath.Dir(file.Path()), privateFolder)
	if err == nil {
		taken, err = take(file)
	}
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		return lock{}, nil // a ride matters more, and SQLite has locks of its own
	case errors.Is(err, syscall.ENOLCK), errors.Is(err, errors.ErrUnsupported):
		return lock{}, nil // on a file system without locks, one game at a time still works
	case err != nil:
		return lock{}, explainWrite(file.Path(), dir, err)
	case !taken:
		return lock{}, errTaken
	}
	return lock{file}, nil
}

func (l lock) release() {
	if l.file != nil {
		l.file.Close()
	}
}

// takeUpkeep waits its turn to change a data folder's backups, or the form of its database.
func takeUpkeep(dir string) (lock, error) {
	upkeep, err := takeLock(dir, backupsName, patiently)
	if errors.Is(err, errTaken) {
		err = errors.New("another game is still making a backup; try again when it has finished")
	}
	return upkeep, err
}

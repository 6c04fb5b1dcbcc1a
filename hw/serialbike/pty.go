package serialbike

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"sync"
	"time"
)

// linkedPty is the bike's end of a pty, whose other end has a link to it.
type linkedPty struct {
	*os.File
	close func() error
}

// Wire is an emulator's end of a port.
type Wire interface {
	io.ReadWriter
	// Baud is the speed that the computer has set, or 0 if that cannot be told.
	Baud() int
	Unplug() error
}

// ptyPlug returns a function that puts a pty behind link, never the same one twice running.
func ptyPlug(link string) func() (Wire, error) {
	var last string
	return func() (Wire, error) {
		near, far, err := openPty()
		if err == nil && far.Name() == last {
			// While this one is held, its number cannot be given out again.
			defer near.Close()
			defer far.Close()
			near, far, err = openPty()
		}
		if err != nil {
			return nil, fmt.Errorf("cannot make a pty: %w", err)
		}
		last = far.Name()
		return linkPty(near, far, link)
	}
}

func (p *linkedPty) Unplug() error { return p.close() }

func openLinkedPty(link string) (*linkedPty, error) {
	near, far, err := openPty()
	if err != nil {
		return nil, fmt.Errorf("cannot make a pty: %w", err)
	}
	return linkPty(near, far, link)
}

func linkPty(near, far *os.File, link string) (*linkedPty, error) {
	if err := placeLink(far.Name(), link); err != nil {
		return nil, errors.Join(err, near.Close(), far.Close())
	}
	return &linkedPty{near, sync.OnceValue(func() error {
		var err error
		// A later emulator may have taken the link over.
		if device, _ := os.Readlink(link); device == far.Name() {
			err = os.Remove(link)
		}
		return errors.Join(err, near.Close(), far.Close())
	})}, nil
}

func placeLink(device, link string) error {
	if info, err := os.Lstat(link); err == nil {
		if info.Mode()&fs.ModeSymlink == 0 {
			return fmt.Errorf("%s exists and is not a link; choose another path for the link", link)
		}
		if err := os.Remove(link); err != nil {
			return fmt.Errorf("cannot replace the link %s: %w; choose another path", link, errors.Unwrap(err))
		}
	}
	if err := os.Symlink(device, link); err != nil {
		return fmt.Errorf("cannot make the link %s: %w; choose a path in a folder that you can write to", link, errors.Unwrap(err))
	}
	return nil
}

// Write gives up on a reader that has stopped, so that the bike goes on hearing.
func (p *linkedPty) Write(data []byte) (int, error) {
	_ = p.SetWriteDeadline(time.Now().Add(readSlice))
	return p.File.Write(data)
}

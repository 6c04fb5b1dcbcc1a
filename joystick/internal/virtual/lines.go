//go:build cgo

package virtual

import (
	"bytes"
	"fmt"
	"os"
	"syscall"
)

// lineReader follows a file that grows, or a FIFO whose writers come and go. It
// reads the descriptor itself, because an os.File would wait for data.
type lineReader struct {
	path       string
	descriptor int
	unread     []byte
	count      int // of the lines returned
}

func openLines(path string) (*lineReader, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("cannot read %s: %w", path, syscall.EISDIR)
	}
	descriptor, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_NONBLOCK|syscall.O_CLOEXEC, 0)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	return &lineReader{path: path, descriptor: descriptor}, nil
}

// next returns a line, if a whole one has arrived. The end of the file ends a
// line too, and so does growing past a size that no command has.
func (r *lineReader) next() (string, bool) {
	var chunk [4096]byte
	for !bytes.ContainsRune(r.unread, '\n') && len(r.unread) < len(chunk) {
		n, err := syscall.Read(r.descriptor, chunk[:])
		if err != nil || n == 0 && len(r.unread) == 0 {
			return "", false
		}
		if n == 0 {
			break
		}
		r.unread = append(r.unread, chunk[:n]...)
	}
	line, rest, _ := bytes.Cut(r.unread, []byte{'\n'})
	r.unread = rest
	r.count++
	return string(line), true
}

func (r *lineReader) close() { syscall.Close(r.descriptor) }

package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"
)

// LineWriter writes lines in the background, so that a slow disk or a stalled
// reader never holds a tick. After a failure it writes no more, and the ride goes on.
type LineWriter struct {
	what  string
	lines chan []byte
	done  chan error
	// patient waits for room, as a ride with no clock can. Otherwise a full queue ends the file.
	patient, overflowed bool
}

// queuedLines is an hour, at one write a second.
const queuedLines = 3600

// StartLineWriter closes the file once it is finished. What names the file in an error.
func StartLineWriter(what string, to io.WriteCloser, patient bool) *LineWriter {
	w := &LineWriter{what: what, lines: make(chan []byte, queuedLines), done: make(chan error, 1), patient: patient}
	go func() {
		var err error
		for line := range w.lines {
			if err == nil {
				_, err = to.Write(line)
			}
		}
		w.done <- errors.Join(err, to.Close())
	}()
	return w
}

// Write queues one or more lines, and keeps the slice.
func (w *LineWriter) Write(ctx context.Context, line []byte) {
	switch {
	case w.overflowed:
	case len(w.lines) < cap(w.lines):
		w.lines <- line
	case !w.patient:
		w.overflowed = true
	default:
		select {
		case w.lines <- line:
		case <-ctx.Done():
			w.overflowed = true
		}
	}
}

// Finish waits for the last line or, once ctx has ended, a little longer.
func (w *LineWriter) Finish(ctx context.Context) (err error) {
	const grace = 2 * time.Second
	close(w.lines)
	select {
	case err = <-w.done:
	case <-ctx.Done():
		select {
		case err = <-w.done:
		case <-time.After(grace):
			w.overflowed = true
		}
	}
	if err == nil && w.overflowed {
		err = errors.New("it was not being read")
	}
	if err != nil {
		return fmt.Errorf("%s ends early: %w", w.what, err)
	}
	return nil
}

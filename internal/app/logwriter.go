package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"
)

// logWriter writes lines in the background, so that a slow disk or a stalled
// reader never holds a tick. After a failure it writes no more, and the ride goes on.
type logWriter struct {
	lines chan []byte
	done  chan error
	// patient waits for room, as a ride with no clock can. Otherwise a full queue ends the log.
	patient, overflowed bool
}

// queuedLines is an hour of the log.
const queuedLines = 3600

func startLogWriter(to io.WriteCloser, patient bool) *logWriter {
	w := &logWriter{lines: make(chan []byte, queuedLines), done: make(chan error, 1), patient: patient}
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

func (w *logWriter) write(ctx context.Context, line []byte) {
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

// finish waits for the last line or, once ctx has ended, a little longer.
func (w *logWriter) finish(ctx context.Context) (err error) {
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
		return fmt.Errorf("the log ends early: %w", err)
	}
	return nil
}

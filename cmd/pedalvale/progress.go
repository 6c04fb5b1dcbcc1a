package main

import (
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"pedalvale/hw"
	"pedalvale/internal/game"
)

var (
	onTerminal = sync.OnceValue(func() bool { return term.IsTerminal(int(os.Stderr.Fd())) })
	// progressShown means that the terminal's last line is one of progress, with no newline yet.
	progressShown atomic.Bool
)

const wipeLine = "\r\x1b[K"

func putProgress(line string) {
	if onTerminal() {
		progressShown.Store(true)
		fmt.Fprint(os.Stderr, wipeLine+line)
	}
}

func wipeProgress() {
	if progressShown.Swap(false) {
		fmt.Fprint(os.Stderr, wipeLine)
	}
}

// showProgress returns a function that shows a share done, on a terminal only, and one that wipes it.
func showProgress(doing string) (show func(share float64), wipe func()) {
	shown := -1
	return func(share float64) {
		if percent := min(int(100*share), 100); percent != shown {
			shown = percent
			putProgress(fmt.Sprintf("%s: %d%%", doing, percent))
		}
	}, wipeProgress
}

// rideProgress is an [app.Host] for a ride of a known length that runs as fast as it can.
type rideProgress struct {
	length time.Duration
	show   func(share float64)
}

func (rideProgress) Take(c hw.Controls) hw.Controls { return c }

func (p rideProgress) Seen(s *game.Snapshot, _ hw.Load) {
	p.show(float64(s.Ride.Elapsed) / float64(p.length))
}

// sweepProgress also adds a line a minute where there is no terminal, for a job's log.
type sweepProgress struct {
	began, logged time.Time
	doneBefore    int
}

func (p *sweepProgress) show(done, of int) {
	line := fmt.Sprintf("Sweeping: %d of %d runs", done, of)
	if p.began.IsZero() {
		p.began, p.logged, p.doneBefore = time.Now(), time.Now(), done
	} else {
		left := time.Since(p.began) / time.Duration(done-p.doneBefore) * time.Duration(of-done)
		line += fmt.Sprintf(", about %v left", left.Round(time.Second))
	}
	if putProgress(line); !onTerminal() && time.Since(p.logged) > time.Minute {
		p.logged = time.Now()
		fmt.Fprintln(os.Stderr, line)
	}
}

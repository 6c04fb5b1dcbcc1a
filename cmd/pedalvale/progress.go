package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

var (
	onTerminal = sync.OnceValue(func() bool { return term.IsTerminal(int(os.Stderr.Fd())) })
	// shownBar is the bar on the terminal's last line, or nil.
	shownBar atomic.Pointer[progressbar.ProgressBar]
)

// newBar returns a bar that is drawn on a terminal only.
func newBar(doing string, steps int) *progressbar.ProgressBar {
	screen := io.Discard
	if onTerminal() {
		screen = os.Stderr
	}
	return progressbar.NewOptions(steps, progressbar.OptionSetWriter(screen), progressbar.OptionSetDescription(doing),
		progressbar.OptionSetWidth(20), progressbar.OptionUseANSICodes(true))
}

// advance ignores errors, since a bar that cannot be drawn is no reason to stop the work.
func advance(bar *progressbar.ProgressBar, step int) {
	shownBar.Store(bar)
	if !bar.IsStarted() {
		_ = bar.RenderBlank()
	}
	_ = bar.Set(step)
}

func wipeProgress() {
	if bar := shownBar.Swap(nil); bar != nil {
		_ = bar.Clear()
	}
}

// showProgress returns a function that shows a share done, on a terminal only, and one that wipes it.
func showProgress(doing string) (show func(share float64), wipe func()) {
	bar := newBar(doing+":", 100)
	return func(share float64) { advance(bar, min(int(100*share), 100)) }, wipeProgress
}

// sweepProgress also adds a line a minute where there is no terminal, for a job's log.
type sweepProgress struct {
	// bar leaves out the runs that were done before, which would spoil its estimate of the time left.
	bar        *progressbar.ProgressBar
	doneBefore int
	logged     time.Time
}

func (p *sweepProgress) show(done, of int) {
	line := fmt.Sprintf("Sweeping: %d of %d runs", done, of)
	if p.bar == nil {
		p.bar = newBar(line, max(of-done, 1))
		p.doneBefore = done
		p.logged = time.Now()
	}
	advance(p.bar, done-p.doneBefore)
	p.bar.Describe(line)
	if !onTerminal() && time.Since(p.logged) > time.Minute {
		p.logged = time.Now()
		left := time.Duration(p.bar.State().SecondsLeft) * time.Second
		fmt.Fprintf(os.Stderr, "%s, about %v left\n", line, left)
	}
}

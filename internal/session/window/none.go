//go:build !cgo

package window

import (
	"errors"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/base/timing"
	"pedalvale/internal/mode/pages"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/play"
	"pedalvale/internal/session"
)

// Available reports whether this build can open a screen.
const Available = false

// Window cannot be opened in this build. It has the shape of the real one so that callers compile.
type Window struct {
	session.Display
	senses
	Input interface {
		Controls() hw.Controls
		PadName() string
		pages.Hands
	}
	Serve         func(done <-chan struct{}, stop func()) error
	Close         func()
	WarnOfLetters func(notice func(format string, args ...any))
	Adjust        func(config.Settings)
	Measure       func(before, now *play.View, blend float64) drawing.Cost
	Picture       func(of *play.View, path string) error
	Frames        timing.Histogram
	Unclosable    bool
	Drawn         func(time.Duration)
}

var errNoWindow = errors.New("this build has no window or pad")

// Pads always fails.
func Pads() ([]hw.InputDevice, error) { return nil, errNoWindow }

// Graphics always fails.
func Graphics() (renderer string, software bool, err error) { return "", false, errNoWindow }

// Open always fails.
func Open(*config.Settings, Mode) (*Window, error) {
	return nil, errors.New("this build has no window or pictures (it was made without cgo); ride with --headless and no screenshots, or build with `make build`")
}

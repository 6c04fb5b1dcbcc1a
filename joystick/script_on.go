//go:build cgo && virtualpad

package joystick

import (
	"fmt"
	"os"
	"time"

	"pedalvale/joystick/internal/virtual"
)

// scriptVariable names the file or FIFO that works the virtual pad. See [virtual.Script].
const scriptVariable = "PEDALVALE_VIRTUAL_PAD"

// padScript lets a test work a pad inside the built program, the only place where a virtual one exists.
type padScript struct{ script *virtual.Script }

func (p *padScript) open() (err error) {
	path := os.Getenv(scriptVariable)
	if path == "" {
		return nil
	}
	if p.script, err = virtual.OpenScript(path); err != nil {
		return fmt.Errorf("%s: %w", scriptVariable, err)
	}
	return nil
}

func (p *padScript) step(now time.Time) {
	if p.script == nil {
		return
	}
	if err := p.script.Step(now); err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
}

func (p *padScript) close() {
	if p.script != nil {
		p.script.Close()
	}
}

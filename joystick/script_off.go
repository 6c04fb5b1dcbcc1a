//go:build cgo && !virtualpad

package joystick

import "time"

// padScript does nothing without the virtualpad build tag.
type padScript struct{}

func (*padScript) open() error    { return nil }
func (*padScript) step(time.Time) {}
func (*padScript) close()         {}

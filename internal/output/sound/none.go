//go:build !cgo

package sound

import (
	"errors"

	"pedalvale/internal/content/soundfile"
)

var errNoSound = errors.New("this build has no sound; build with `make build`")

func (p *Player) serve(_ *soundfile.File, tell func(error)) { tell(errNoSound) }

// Probe always fails.
func Probe(string) (Survey, error) { return Survey{}, errNoSound }

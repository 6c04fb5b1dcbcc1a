//go:build cgo

package sound

import (
	"math"
	"slices"
	"unicode/utf8"

	"pedalvale/internal/play"
	"pedalvale/internal/sim/gametime"
)

// hearTale has whoever is telling a line babble it, in their own pitch and pace.
func (s *scape) hearTale(before, now *play.View) {
	const syllablesASecond, lettersInASyllable, pauses = 7.0, 4.0, 0.15
	for _, e := range slices.Backward(now.Events) {
		if e.Tale == nil {
			continue
		}
		voice := e.Tale.Teller.Voice
		said := func(by *play.View) float64 {
			return math.Ceil(gametime.At(by.Tick-e.Tick).Seconds() * syllablesASecond * voice.Pace)
		}
		syllables := float64(utf8.RuneCountInString(e.Tale.Words)) / lettersInASyllable
		if said(now) > said(before) && said(now) <= syllables && s.dice.Float64() > pauses {
			s.playOnce("voice", place{}, voice.Pitch)
		}
		return
	}
}

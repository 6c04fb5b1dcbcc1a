package pages

import (
	"testing"
	"time"

	"pedalvale/internal/play"
)

func TestTheTownIsNamedFromThePadWithOrWithoutTyping(t *testing.T) {
	d := newDesk(t)
	d.choose("Your towns")
	d.expectItem("Town name", play.SuggestedName(d.Words, d.now.Seed, 0))
	fifth := play.SuggestedName(d.Words, d.now.Seed, 4)
	d.choose("Town name", "Other names", fifth)
	d.wait(time.Second / 10)
	d.expectItem("Town name", fifth)

	d.choose("Town name", "Type a name")
	for range fifth {
		d.strike("Erase")
	}
	d.strike("Done")
	d.expectNote("Type a name first")
	d.strike("O", "z", "Done")
	d.wait(time.Second / 10)
	d.expectItem("Town name", "Oz")
	d.expectNote("Oz in valley")
}

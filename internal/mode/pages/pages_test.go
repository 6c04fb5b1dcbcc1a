package pages

import (
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/records/store"
)

func TestAPageSaysThatThePadIsGoneUntilItReturns(t *testing.T) {
	d := newDesk(t)
	d.choose("Training")
	d.controls = hw.Controls{Lost: true}
	d.tick()
	d.expectNote("The pad is gone")
	d.wait(0)
	d.expectNote("A loop from home")
}

func TestEachPlanOfARideIsNamedInTheRidersWords(t *testing.T) {
	p := &Pages{Words: words.BuiltIn()}
	if got := p.aboutRide(store.Ride{Plan: "First spin + pulse_zone", Ended: true, Counted: true}); got != "First spin + Holding a pulse." {
		t.Errorf("it is %q", got)
	}
}

func TestLinesThatATranslationNamesAlikeCanEachBeReached(t *testing.T) {
	d := newDesk(t)
	d.Words = must(words.Parse("w.yaml", []byte("settings: {volume: Son, music: Son}")))
	d.choose("Settings")
	for want := range d.now.Menu.Items {
		if d.now.Menu.Chosen != want {
			t.Fatalf("line %d is chosen after %d steps down", d.now.Menu.Chosen, want)
		}
		d.press(hw.Next)
	}
}

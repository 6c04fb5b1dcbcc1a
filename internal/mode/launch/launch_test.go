package launch

import (
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/terrain"
)

func TestAutoSteerActsOnlyWhileItIsSwitchedOn(t *testing.T) {
	land, err := terrain.Valley(1, 257)
	if err != nil {
		t.Fatal(err)
	}
	seat := play.Found(play.Setup{Settings: config.Defaults(), Content: content.BuiltIn()}, 1, land)
	isOn := false
	steer := autoSteer(func() bool { return isOn })
	hands := hw.Controls{Forward: 1}
	view := seat.View()
	view.Me().Heading = view.Goal.At.Sub(view.Me().At).Heading() + 1.5
	view.Me().Speed = 5
	if got := steer(view, hands); got != hands {
		t.Errorf("switched off, it gave %+v", got)
	}
	isOn = true
	if got := steer(view, hands); got.Steer == 0 {
		t.Errorf("switched on, it gave %+v", got)
	}
}

package play_test

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/testkit/playtest"
)

func TestMenusReleaseTheLoadAndStopTheVillage(t *testing.T) {
	p := playtest.New(t, func(s *play.Setup) { s.Menu = true })
	p.TurnPedals(80)
	p.Run(2)
	p.Expect("at first", play.Start, true)
	labelled := func(item menus.Item, label string) bool { return item.Label == label }
	if s := p.Press(hw.Next); !slices.EqualFunc(s.Menu.Items, []string{"Begin", "Your towns", "Quit"}, labelled) || s.Menu.Chosen != 1 || s.Ride.Elapsed != 0 {
		t.Errorf("the start menu: %+v after %v", s.Menu, s.Ride.Elapsed)
	}
	p.Press(hw.Forward, hw.Forward, hw.Action)
	p.Expect("begun", play.Standard, false)

	p.Run(1)
	before := p.Press(hw.Pause)
	p.Run(5)
	p.Expect("paused", play.Paused, true)
	if s := p.View(); s.VillageTime != before.VillageTime || s.Me().At != before.Me().At || s.Me().Energy != before.Me().Energy {
		t.Error("the game went on in a pause")
	}
	p.Press(hw.Pause)
	p.Expect("resumed", play.Standard, false)

	p.Press(hw.Cancel, hw.Next, hw.Action)
	p.Expect("ended from the pad", play.Summary, true)
	if s := p.Press(hw.Action); s.Request != play.Exit {
		t.Errorf("request %v after Finish", s.Request)
	}
}

func TestASilentBikeOrLostPadPausesUntilItReturns(t *testing.T) {
	p := playtest.New(t)
	p.Bike = hw.Status{Problem: "unplugged"}
	p.Run(8)
	if s := p.Press(hw.Action, hw.Cancel); s.Menu.Note != "Unplugged" || s.Me().Reading.Cadence.Known {
		t.Errorf("note %q, reading %+v", s.Menu.Note, s.Me().Reading)
	}
	p.Expect("a silent bike", play.Paused, true)
	p.TurnPedals(0)
	p.Run(0.1)
	p.Expect("the bike is back", play.Standard, false)

	p.Press(hw.Build)
	p.Held.Lost = true
	p.Run(1)
	p.Expect("a lost pad", play.Paused, true)
	p.Held.Lost = false
	p.Run(0.1)
	p.Expect("the pad is back", play.InsertBuilding, false)

	p.Press(hw.Pause)
	p.Bike.Live = false
	p.Run(1)
	p.Bike.Live = true
	p.Run(1)
	p.Expect("the rider's own pause outlasts the bike's silence", play.Paused, true)
}

func TestTheStartMenuSaysWhileThePadIsGone(t *testing.T) {
	p := playtest.New(t, func(s *play.Setup) { s.Menu = true })
	usual := p.View().Menu.Note
	p.Held.Lost = true
	p.Run(0.1)
	gone := p.View().Menu.Note
	p.Held.Lost = false
	p.Run(0.1)
	if back := p.View().Menu.Note; !strings.HasPrefix(usual, p.View().TownName+" in valley 1,") || !strings.HasPrefix(gone, "The pad is gone") || back != usual {
		t.Errorf("%q, then %q, then %q", usual, gone, back)
	}
}

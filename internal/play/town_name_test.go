package play_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/content/words"
	"pedalvale/internal/play"
	"pedalvale/internal/play/menus"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/playtest"
)

func TestATownKeepsTheNameThatItIsGivenAsText(t *testing.T) {
	const name = `<b>"Åby" {n} %s`
	p := playtest.New(t, func(s *play.Setup) { s.Menu = true })
	if suggested := p.View().TownName; suggested != play.SuggestedName(words.BuiltIn(), 1, 0) || suggested == "" {
		t.Errorf("a new town is called %q", suggested)
	}
	p.Change(play.Changes{TownName: new(name)})
	for _, bad := range []string{strings.Repeat("a", sim.LongestTownName+1), "two\nlines", "\xff"} {
		p.Change(play.Changes{TownName: &bad})
	}
	if v := p.Reopened().View(); v.TownName != name || !strings.HasPrefix(v.Menu.Note, name+" in valley 1,") {
		t.Errorf("it is called %q, and the menu says %q", v.TownName, v.Menu.Note)
	}
	damaged := bytes.Replace(p.Stored(), []byte(`"town_name":"`), []byte(`"town_name":"\u001b`), 1)
	if _, _, err := sim.Open(p.Setup.Sim(), playtest.Land(), damaged); err == nil || !strings.Contains(err.Error(), "town's name") {
		t.Errorf("a stored name with an escape in it gives %v", err)
	}
}

func TestAVisitorCannotNameASharedTown(t *testing.T) {
	p := playtest.New(t, func(s *play.Setup) { s.Menu, s.Pages, s.Shared = true, true, true })
	before := p.View().TownName
	p.Change(play.Changes{TownName: new("Mine")})
	v := p.Press(hw.Next, hw.Action)
	if v.TownName != before || v.Menu.Title != "Your towns" || slices.ContainsFunc(v.Menu.Items, func(item menus.Item) bool { return item.Sign == menus.Town }) {
		t.Errorf("it is called %q, and the menu has %+v", v.TownName, v.Menu.Items)
	}
}

func TestSuggestedNamesDoNotSoonRepeat(t *testing.T) {
	seen := map[string]bool{}
	for nth := range 40 {
		name := play.SuggestedName(words.BuiltIn(), 7, nth)
		if seen[name] || len(name) > sim.LongestTownName {
			t.Errorf("suggestion %d is %q", nth, name)
		}
		seen[name] = true
	}
}

func TestNextChangesTheMapBetweenTheValleyAndTheTown(t *testing.T) {
	p := playtest.New(t)
	first := p.Press(hw.Map).MapOfTown
	if v := p.Press(hw.Next); !v.MapOpen || v.MapOfTown == first {
		t.Errorf("open %v, of the town %v and then %v", v.MapOpen, first, v.MapOfTown)
	}
	if v := p.Press(hw.Map, hw.Map); v.MapOfTown != first {
		t.Error("it does not open as it first did")
	}
}

package play_test

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/world"
)

func TestAWorkshopIsClosedOnlyWithTheToolAndNeverByPressingAction(t *testing.T) {
	p := playtest.New(t)
	mill := p.Establish("saw_mill", 0, -40)
	p.Jump(mill.Site.At(mill.Site.HalfWidth+1, 0))
	p.Press(hw.Action, hw.Action, hw.Action, hw.Action)
	p.ExpectSaid("out of wood")
	if p.World().Structure(mill.ID).Closed {
		t.Fatal("action closed it")
	}
	point(p, play.Shutter, mill.At)
	if name := p.View().Cursor.Name; name != "Close for now: Saw mill" {
		t.Errorf("the tool says %q", name)
	}
	p.Press(hw.Action, hw.Cancel)
	p.StockUp(10, 0)
	p.Run(60)
	if p.Have("boards") > 0 {
		t.Error("the closed mill made boards")
	}
	p.Press(hw.Action)
	p.Until("boards", 90, func(*play.View) bool { return p.Have("boards") > 0 })
}

func TestOfThreeSitesTheOneThatCanBeSuppliedIsBuilt(t *testing.T) {
	p := playtest.New(t)
	p.StockUp(5, 0)
	house, bench := p.Plan("stone_house", -15, -20), p.Plan("bench", 15, -20)
	p.Until("the fountain", 120, p.Finished(p.Plan("fountain", 0, -20)))
	for s, want := range map[int]string{house.ID: "needs 9 boards that no one makes, needs 15 stone", bench.ID: "0% built, needs 2 boards"} {
		if said := p.Seat.LookIn(s); !strings.Contains(said, want) {
			t.Errorf("%q, want %q", said, want)
		}
	}
}

func TestEveryoneWhoIsNotBusyCanSayWhy(t *testing.T) {
	p := playtest.New(t)
	p.Run(1)
	if said := p.Says(0); !strings.Contains(said, "Ride to a forest") {
		t.Errorf("with no forest: %q", said)
	}
	for i, id := range []string{"inn", "inn", "hall", "mill", "saw_mill", "bakery"} {
		p.Establish(id, float64(18*i-45), -30)
	}
	p.Plan("statue", 0, -55)
	p.Send(1)
	silent := map[int]bool{} // a second before; one who has just been given a job has yet to think
	for range 900 {
		p.Run(1)
		for i, v := range p.People() {
			said, wasSilent := p.Says(i), silent[v.ID]
			silent[v.ID] = said == ""
			if said == "" && wasSilent || strings.Contains(said, "{") || strings.Contains(said, "the village") {
				t.Fatalf("%s, %s: %q", v.Name, v.Job, said)
			}
		}
	}
}

func TestEachZoneHasItsOwnName(t *testing.T) {
	p := playtest.New(t, playtest.WithBuiltInStory)
	names := p.Seat.ZoneNames()
	if distinct := slices.Compact(slices.Sorted(slices.Values(names))); len(distinct) != len(names) {
		t.Errorf("the zones are %q", names)
	}
	rock := world.Rock.Nodes(playtest.Land())[0]
	if there := p.Jump(rock.Add(geom.Vec2{X: 6})); there.Zone != names[there.Land.ZoneAt(there.Me().At)] {
		t.Errorf("in %q, of %q", there.Zone, names)
	}
}

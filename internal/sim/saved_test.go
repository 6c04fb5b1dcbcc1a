package sim_test

import (
	"bytes"
	"strings"
	"testing"

	"pedalvale/assets"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/world"
)

// expectSameAfterOpening plays on both unbroken and from a save.
func expectSameAfterOpening(p *playtest.Player, seconds float64) {
	p.T.Helper()
	resumed, saved := p.Reopened(), p.Hash()
	p.Run(seconds)
	resumed.Run(seconds)
	if resumed.Hash() != p.Hash() || p.Hash() == saved {
		p.T.Errorf("saved at %s; went on to %s unbroken and %s resumed", saved, p.Hash(), resumed.Hash())
	}
}

func TestASaveHoldsTheWorkInFlight(t *testing.T) {
	p := playtest.Busy(t, 2, 150)
	p.Run(20)
	p = p.Reopened() // which ends the running unattended
	p.Plan("inn", 0, -25)
	p.Run(20)
	p.Until("a search in flight", 20, func(*play.View) bool { return len(p.Village().Save().Routes) > 0 })
	expectSameAfterOpening(p, 60)
}

func TestThoseWhoseHomeOrJobLeftTheCatalogueFindAnother(t *testing.T) {
	p := playtest.New(t)
	p.Establish("quarry", 20, -20)
	p.Until("a quarrier", 5, func(s *play.View) bool { return s.Villagers[0].Job.ID == "quarry" })
	renamed := p.Setup
	renamed.Catalogue = playtest.Must(world.ParseCatalogue("b", bytes.ReplaceAll(bytes.ReplaceAll(assets.Buildings, []byte("cabin"), []byte("hut")), []byte("quarry"), []byte("pit"))))
	playtest.WithRules(string(assets.Rules))(&renamed)
	g, misfits, err := sim.Open(renamed.Sim(), playtest.Land(), p.Stored())
	if err != nil {
		t.Fatal(err)
	}
	*p = *playtest.SeatOwner(t, renamed, g)
	p.StockUp(6, 0)
	hut := p.Plan("hut", 0, -20)
	p.Until("the hut", 120, p.Finished(hut))
	if people := p.People(); len(misfits) != 2 || len(people) != 2 || people[0].Home != hut.ID || people[1].Home != hut.ID {
		t.Errorf("%q; %+v", misfits, people)
	}
}

func TestADamagedOrNewerVillageIsRefused(t *testing.T) {
	p := playtest.New(t)
	whole := string(p.Stored())
	for _, c := range []struct{ old, damage, want string }{
		{`"format":2`, `"format":3`, "use a newer Pedalvale"},
		{`"riders":[`, `"riders":[],"x":[`, "damaged"},
		{`"tree":-1`, `"tree":99999999,"worked":1,"goal":{"place":"tree"}`, "villager 1 has impossible plans"},
		{`"plans"`, `"count":-4,"plans"`, "villager 1 has a count"},
		{`"chart"`, ``, "damaged"},
	} {
		_, _, err := sim.Open(p.Setup.Sim(), playtest.Land(), []byte(strings.Replace(whole, c.old, c.damage, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.damage, err, c.want)
		}
	}
}

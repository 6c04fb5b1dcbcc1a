package game

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"pedalvale/assets"
	"pedalvale/world"
)

func busyVillage(t *testing.T, workers, people int) *play {
	p := newPlay(t, func(s *Setup) { s.Workers = workers })
	if err := p.Settle(people); err != nil {
		t.Fatal(err)
	}
	p.turnPedals(80)
	return p
}

func TestTheWorkerCountChangesNothing(t *testing.T) {
	hashes := map[string]bool{}
	for _, workers := range []int{1, 2, 5} {
		p := busyVillage(t, workers, 300)
		p.run(60)
		if hashes[p.Hash()] = true; p.Delivered()[world.Wood] < 50 {
			t.Errorf("%d workers delivered %v", workers, p.Delivered())
		}
	}
	if len(hashes) != 1 {
		t.Errorf("hashes: %v", hashes)
	}
}

func TestTenSettlersRunEveryChain(t *testing.T) {
	p := busyVillage(t, 1, 10)
	p.run(150)
	for _, good := range p.setup.Catalogue.Goods {
		if p.Delivered()[good] == 0 {
			t.Errorf("no %s in %v", good, p.Delivered())
		}
	}
}

// expectSameAfterOpening plays on both unbroken and from a save.
func (p *play) expectSameAfterOpening(seconds float64) {
	p.t.Helper()
	resumed, saved := p.reopened(), p.Hash()
	p.run(seconds)
	if resumed.run(seconds); resumed.Hash() != p.Hash() || p.Hash() == saved {
		p.t.Errorf("saved at %s; went on to %s unbroken and %s resumed", saved, p.Hash(), resumed.Hash())
	}
}

func TestASaveHoldsTheWorkInFlight(t *testing.T) {
	p := busyVillage(t, 2, 150)
	p.run(20)
	p.village.unattended, p.village.settled = false, false // ways of running, and no part of a village
	p.plan("inn", 0, -25)
	p.run(20)
	p.until("a search in flight", 20, func(*Snapshot) bool { return len(p.village.folk.routes.pending) > 0 })
	p.expectSameAfterOpening(60)
}

func TestAVillageWithFullStoresCanBePutToWork(t *testing.T) {
	p := newPlay(t)
	p.stockUp(10, 0)
	p.PutToWork()
	p.until("more logs than the camp holds", 400, func(s *Snapshot) bool { return s.Ride.Logs > 15 })
}

func TestThoseWhoseHomeOrJobLeftTheCatalogueFindAnother(t *testing.T) {
	p := newPlay(t)
	p.found("quarry", 20, -20)
	p.until("a quarrier", 5, func(s *Snapshot) bool { return s.Villagers[0].Job.ID == "quarry" })
	renamed := p.setup
	renamed.Catalogue = must(world.ParseCatalogue("b", bytes.ReplaceAll(bytes.ReplaceAll(assets.Buildings, []byte("cabin"), []byte("hut")), []byte("quarry"), []byte("pit"))))
	withRules(string(assets.Rules))(&renamed)
	var misfits []string
	p.Game, misfits, _ = Open(renamed, must(testLand()), must(json.Marshal(p.Save())))
	p.stockUp(6, 0)
	hut := p.plan("hut", 0, -20)
	p.until("the hut", 120, p.finished(hut))
	if people := p.people(); len(misfits) != 2 || len(people) != 2 || people[0].Home != hut.ID || people[1].Home != hut.ID {
		t.Errorf("%q; %+v", misfits, people)
	}
}

func TestADamagedOrNewerVillageIsRefused(t *testing.T) {
	p := newPlay(t)
	whole := string(must(json.Marshal(p.Save())))
	for _, c := range []struct{ old, damage, want string }{
		{`"format":1`, `"format":2`, "use a newer Pedalvale"},
		{`"riders":[`, `"riders":[],"x":[`, "damaged"},
		{`"tree":-1`, `"tree":99999999,"worked":1,"goal":{"place":"tree"}`, "villager 1 has impossible plans"},
		{`"plans"`, `"count":-4,"plans"`, "villager 1 has a count"},
		{`"chart"`, ``, "damaged"},
	} {
		_, _, err := Open(p.setup, must(testLand()), []byte(strings.Replace(whole, c.old, c.damage, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.damage, err, c.want)
		}
	}
}

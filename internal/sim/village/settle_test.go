package village_test

import (
	"testing"

	"pedalvale/internal/play"
	"pedalvale/internal/sim/village"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/world"
)

func TestTheWorkerCountChangesNothing(t *testing.T) {
	hashes := map[string]bool{}
	for _, workers := range []int{1, 2, 5} {
		p := playtest.Busy(t, workers, 300)
		p.Run(60)
		hashes[p.Hash()] = true
		if p.Village().Delivered[world.Wood] < 50 {
			t.Errorf("%d workers delivered %v", workers, p.Village().Delivered)
		}
	}
	if len(hashes) != 1 {
		t.Errorf("hashes: %v", hashes)
	}
}

func TestTenSettlersRunEveryChain(t *testing.T) {
	p := playtest.Busy(t, 1, 10)
	p.Run(150)
	for _, good := range p.Setup.Catalogue.Goods {
		if p.Village().Delivered[good] == 0 {
			t.Errorf("no %s in %v", good, p.Village().Delivered)
		}
	}
}

func TestAVillageWithFullStoresCanBePutToWork(t *testing.T) {
	p := playtest.New(t)
	p.StockUp(10, 0)
	p.Arrange((*village.Village).PutToWork)
	p.Until("more logs than the camp holds", 400, func(s *play.View) bool { return s.Ride.Logs > 15 })
}

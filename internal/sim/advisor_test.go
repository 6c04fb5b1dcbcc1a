package sim_test

import (
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/sim/village"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/world"
)

func TestTheAdviceLeadsThroughEveryChainWithNoOneKindEverywhere(t *testing.T) {
	p, counts := playtest.New(t), map[string]int{}
	for i := range 70 {
		k := p.BestToBuild()
		if i == 0 && k.ID != "cabin" || !village.CanMakeAll(p.World(), k.Cost) {
			t.Fatalf("advice %d is %s, after %v", i, k.ID, counts)
		}
		where := p.WhereFor(k)
		counts[k.ID]++
		if k.Form != world.Addition {
			where.At = p.Green().At(float64(i%10)*16-80, -20-float64(i/10)*16)
		}
		p.Arrange(func(v *village.Village) { v.World.Establish(k, where.At, 0) })
		p.Run(0.1)
	}
	for _, good := range p.Setup.Catalogue.Goods {
		if !village.CanMake(p.World(), good) {
			t.Errorf("no one makes %s", good)
		}
	}
	for id, n := range counts {
		if n > 14 || len(counts) < 28 {
			t.Fatalf("%d of %s, and %d kinds", n, id, len(counts))
		}
	}
}

func TestTheAdviceStaysUntilTheRiderBuildsSomething(t *testing.T) {
	p := playtest.New(t)
	p.StockUp(0, 100)
	first := p.View().Goal.Build
	p.Establish("cabin", 30, -30)
	p.Run(2)
	if p.BestToBuild() == first || p.View().Goal.Build != first || p.Reopened().View().Goal.Build != first {
		t.Fatalf("the goal went from %s to %s, when %s became best", first.ID, p.View().Goal.Build.ID, p.BestToBuild().ID)
	}
	if after := p.Press(hw.Build, hw.Action).Goal.Build; after == first {
		t.Errorf("it still asks for a %s", first.ID)
	}
}

func TestASmallVillageIsAdvisedWhatItCanSoonPayFor(t *testing.T) {
	p := playtest.New(t)
	for i, id := range []string{"cabin", "cabin", "saw_mill", "quarry", "grocery"} {
		p.Establish(id, float64(i)*16-32, -30)
	}
	p.Run(1)
	market, fountain := p.Kind("market"), p.Kind("fountain")
	advisedOf := func(blueprints ...*world.Kind) *world.Kind {
		p.KnowOnly(blueprints)
		return p.BestToBuild()
	}
	// One grocery takes 100 minutes to earn a market's 60 coins.
	if advisedOf(market, fountain) != fountain || advisedOf(market) != market {
		t.Error("a market should be advised only when nothing else would do")
	}
	for i := range 6 {
		p.Establish("grocery", float64(i)*16-32, -60)
	}
	if k := advisedOf(market, fountain); k != fountain {
		t.Errorf("with seven groceries and no one to work in them, the advice is %+v", k)
	}
	p.Settle(24)
	if k := advisedOf(market, fountain); k != market {
		t.Errorf("with seven groceries, the advice is %+v", k)
	}
}

package game

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/world"
)

// point opens build mode with a kind, and moves the ghost to a place.
func (p *play) point(k *world.Kind, at geom.Vec2) {
	if p.state != InsertBuilding {
		p.press(hw.Build)
	}
	p.ghost.kind, p.ghost.at = k, at
}

func TestACabinIsPlannedBuiltAndLivedInAndUndoReturnsAll(t *testing.T) {
	p := newPlay(t)
	p.stockUp(5, 29)
	if s := p.press(hw.Build, hw.Action); s.Ghost.Kind.ID != "cabin" || s.Ghost.Effect != "+2 housing: room for 1 more villager" || s.Ghost.Waits != "It will wait for 1 wood" {
		t.Fatalf("%v with %+v", s.State, s.Ghost)
	}
	p.expectSaid("Pedal for 16 more energy")
	p.stockUp(1, 100)

	p.turnPedals(80)
	p.point(p.kind("cabin"), p.green().At(0, ghostAhead))
	p.held.Brake = 1
	p.run(0.8)
	if s := p.Snapshot(); s.Ghost.Refusal != "Something stands here" || s.Riders[0].At != p.green().Centre || s.Riders[0].Energy <= 100 || s.Riders[0].Demand.Target != 65 {
		t.Errorf("over the rider: %q; rider %+v", s.Ghost.Refusal, s.Riders[0])
	}
	p.run(10)
	p.held.Brake = 0
	p.turnPedals(0)
	before := p.press(hw.GearUp)
	if reach := before.Ghost.At.Dist(before.Riders[0].At); reach > GhostReach+1e-9 || before.Riders[0].Gear != 3 {
		t.Errorf("the ghost is %v m away, in gear %d", reach, before.Riders[0].Gear)
	}
	placed := p.press(hw.Action)
	if placed.State != Standard || wood(placed) != 6 || placed.Riders[0].Energy != before.Riders[0].Energy-45 || placed.Structures[2].Heading != before.Ghost.Heading {
		t.Fatalf("after placing: %v, %d wood, %v energy", placed.State, wood(placed), placed.Riders[0].Energy)
	}
	p.until("a builder with logs", 40, func(s *Snapshot) bool {
		return slices.ContainsFunc(s.Villagers, func(v Villager) bool { return v.Job.ID == world.JobBuild && v.Count == 3 })
	})
	if s := p.until("a third villager", 150, func(s *Snapshot) bool { return len(s.Villagers) == 3 }); wood(s) != 0 {
		t.Errorf("%d wood is left", wood(s))
	}
	p.expectSaid("has moved in")

	undone := p.press(hw.Build, hw.Undo)
	if len(undone.Structures) != 2 || len(undone.Villagers) != 2 || wood(undone) != 6 || undone.Riders[0].Energy != before.Riders[0].Energy || undone.Ride.Arrivals != 0 {
		t.Errorf("after undo: %d structures, %d villagers, %d wood", len(undone.Structures), len(undone.Villagers), wood(undone))
	}
	p.press(hw.Undo)
	p.expectSaid("Nothing has been placed")
}

func TestTakingDownIsUndoneWithItsAdditionsAndEarlierChanges(t *testing.T) {
	p := newPlay(t)
	p.stockUp(10, 1000)
	p.point(p.kind("cabin"), p.green().At(0, -15))
	cabin := p.press(hw.Action).Structures[2]
	p.until("the cabin", 120, p.finished(cabin))
	p.found("porch", 0, -15)

	p.point(TakeDown, cabin.At)
	if s := p.press(hw.Action); s.Census.Cheer != 0 || s.Ghost.Over.ID != cabin.ID || p.have("boards") != 4 {
		t.Fatalf("after the porch: %+v, pointing at %+v", s.Census, s.Ghost.Over)
	}
	if s := p.press(hw.Action); len(s.Villagers) != 2 || wood(s) != 10 || s.Ride.Built != 0 || s.Ghost.Fits() {
		t.Fatalf("after the cabin: %d villagers, %d wood", len(s.Villagers), wood(s))
	}
	if s := p.press(hw.Undo, hw.Undo); len(s.Villagers) != 3 || s.Census.Cheer != 1 || s.Ride.Built != 1 || wood(s) != 4 {
		t.Fatalf("put back: %d villagers, %+v", len(s.Villagers), s.Census)
	}
	if s := p.press(hw.Undo); s.Riders[0].Energy != 1000 || s.Census.Housing != 2 || s.Ghost.Undo != "" {
		t.Errorf("all undone: %v energy, %+v", s.Riders[0].Energy, s.Census)
	}
}

func TestTheLastHomeCannotBeTakenDown(t *testing.T) {
	p := newPlay(t)
	p.point(TakeDown, p.Snapshot().Structures[0].At)
	if s := p.press(hw.Action); len(s.Villagers) != 2 {
		t.Errorf("%d villagers", len(s.Villagers))
	}
	if p.expectSaid("No one would be left"); p.press(hw.Cancel, hw.Build).Ghost.Kind == TakeDown {
		t.Error("build mode opens on taking down")
	}
}

func TestRoadsAreLaidEndToEndAndEaseTheRide(t *testing.T) {
	paved, rough := newPlay(t), newPlay(t)
	paved.riders[0].Energy = 100
	paved.point(paved.kind("road"), paved.green().At(0, 6))
	for range 4 {
		paved.press(hw.Action)
	}
	paved.press(hw.Cancel)
	for i, s := range paved.Snapshot().Structures[2:] {
		if !s.At.Within(0.01, paved.green().At(0, min(6+12*float64(i), GhostReach))) || !s.Finished {
			t.Errorf("road %d: %+v", i, s)
		}
	}
	var felt [2]float64
	var ticks [2]int64
	for i, p := range []*play{paved, rough} {
		p.turnPedals(80)
		began := p.tick
		p.until("45 m", 20, func(s *Snapshot) bool { return s.Ride.Distance > 45 })
		felt[i], ticks[i] = p.riders[0].Felt, p.tick-began
	}
	if ticks[0] >= ticks[1]*95/100 || felt[1] <= 0 || felt[0] > 0.85*felt[1] {
		t.Errorf("on the road and off it: %v ticks, and a felt grade of %v", ticks, felt)
	}
}

func TestAWorkshopIsClosedOnlyAfterLookingIn(t *testing.T) {
	p := newPlay(t)
	mill := p.found("saw_mill", 0, -40)
	p.jump(mill.Site.At(mill.Site.HalfWidth+1, 0))
	if s := p.press(hw.Action); !strings.HasPrefix(s.Prompt.Text, "Close") {
		t.Errorf("the prompt is %q", s.Prompt.Text)
	}
	p.expectSaid("out of wood")
	p.press(hw.Action)
	p.stockUp(10, 0)
	if p.run(60); p.have("boards") > 0 {
		t.Error("the closed mill made boards")
	}
	p.press(hw.Action)
	p.until("boards", 90, func(*Snapshot) bool { return p.have("boards") > 0 })
}

func TestTheAdviceLeadsThroughEveryChainWithNoOneKindEverywhere(t *testing.T) {
	p, counts := newPlay(t), map[string]int{}
	for i := range 70 {
		k := p.advise()
		if i == 0 && k.ID != "cabin" || !p.allMade(k.Cost, 9) {
			t.Fatalf("advice %d is %s, after %v", i, k.ID, counts)
		}
		where, _ := p.whereFor(k)
		if counts[k.ID]++; k.Form != world.Addition {
			where.At = p.green().At(float64(i%10)*16-80, -20-float64(i/10)*16)
		}
		p.rearrange(func(v *village) { v.world.Establish(k, where.At, 0) })
		p.run(0.1)
	}
	for _, good := range p.setup.Catalogue.Goods {
		if !p.isMade(good) {
			t.Errorf("no one makes %s", good)
		}
	}
	for id, n := range counts {
		if n > 14 || len(counts) < 30 {
			t.Fatalf("%d of %s, and %d kinds", n, id, len(counts))
		}
	}
}

func TestTheGhostRisesOnASiteThatFitsAndStaysWhileForwardIsStillHeld(t *testing.T) {
	p := newPlay(t)
	p.stockUp(0, 100)
	p.found("cabin", 0, ghostAhead)
	p.held.Forward = 1
	raised := p.press(hw.Build).Ghost
	if p.run(2); !raised.Fits() || raised.Kind.Site(raised.At, raised.Heading).Overlaps(geom.Box{Centre: p.green().Centre, Facing: p.green().Facing, HalfWidth: 1, HalfDepth: 30}) || p.Snapshot().Ghost.At != raised.At {
		t.Fatalf("it rose at %v (%q), and went to %v", raised.At, raised.Refusal, p.Snapshot().Ghost.At)
	}
	p.held.Forward = 0
	p.run(0.1)
	p.held.Forward = 1
	if p.run(1); p.Snapshot().Ghost.At.Dist(raised.At) < ghostSpeed/2 {
		t.Error("a new push does not move it")
	}
	if p.point(p.kind("cabin"), p.green().At(0, ghostAhead)); p.Snapshot().Ghost.Waits != "" {
		t.Errorf("a refused site says %q", p.Snapshot().Ghost.Waits)
	}
}

func TestTheAdviceStaysUntilTheRiderBuildsSomething(t *testing.T) {
	p := newPlay(t)
	p.stockUp(0, 100)
	first := p.Snapshot().Goal.Build
	p.found("cabin", 30, -30)
	if p.run(2); p.advise() == first || p.Snapshot().Goal.Build != first || p.reopened().Snapshot().Goal.Build != first {
		t.Fatalf("the goal went from %s to %s, when %s became best", first.ID, p.Snapshot().Goal.Build.ID, p.advise().ID)
	}
	if after := p.press(hw.Build, hw.Action).Goal.Build; after == first {
		t.Errorf("it still asks for a %s", first.ID)
	}
}

func TestASmallVillageIsAdvisedWhatItCanSoonPayFor(t *testing.T) {
	p := newPlay(t)
	for i, id := range []string{"cabin", "cabin", "saw_mill", "quarry", "grocery"} {
		p.found(id, float64(i)*16-32, -30)
	}
	p.run(1)
	market, fountain := p.kind("market"), p.kind("fountain")
	advisedOf := func(blueprints ...*world.Kind) *world.Kind {
		p.blueprints = blueprints
		return p.advise()
	}
	// One grocery takes 100 minutes to earn a market's 60 coins.
	if advisedOf(market, fountain) != fountain || advisedOf(market) != market {
		t.Error("a market should be advised only when nothing else would do")
	}
	for i := range 6 {
		p.found("grocery", float64(i)*16-32, -60)
	}
	if k := advisedOf(market, fountain); k != market {
		t.Errorf("with seven groceries, the advice is %+v", k)
	}
}

package game

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"pedalvale/assets"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/programtest"
	"pedalvale/rules"
	"pedalvale/villagers"
	"pedalvale/world"
)

func doing(activity Activity) func(*Snapshot) bool {
	return func(s *Snapshot) bool { return s.Villagers[0].Activity == activity }
}

func carrying(s *Snapshot) bool { return s.Villagers[0].Carrying == world.Wood }

func logsIn(n int) func(*Snapshot) bool { return func(s *Snapshot) bool { return wood(s) >= n } }

func TestAWoodcutterWalksChopsAndCarries(t *testing.T) {
	p := newPlay(t)
	p.send(1)
	if s := p.until("chopping", 70, doing(Chopping)); !s.Villagers[0].At.Within(35, p.node()) {
		t.Errorf("chopping %v m from the node", s.Villagers[0].At.Dist(p.node()))
	}
	p.until("a log in hand", 7, carrying)
	s := p.until("a log in the camp", 70, logsIn(1))
	if carrying(s) || s.Structures[1].Site.Dist(s.Villagers[0].At) > 5.5 || s.Ride.Logs != 1 || s.Villagers[1].Job != "idle" {
		t.Errorf("after delivery: %+v", s.Villagers)
	}
}

func TestThePublishedWoodcutterRulesKeepDelivering(t *testing.T) {
	text := must(os.ReadFile(programtest.SharedFile(t, "rules/woodcutter.txt")))
	p := newPlay(t, func(s *Setup) { s.Rules = must(rules.Parse("woodcutter.txt", text, villagers.Vocabulary())) })
	p.until("a full camp", 600, logsIn(10))
	p.run(200)
	p.rearrange(func(v *village) { v.world.Build(p.kind("cabin"), p.green().At(0, -20), 0) })
	p.until("the camp full again", 400, logsIn(10))
}

func TestLogsAreConservedWhenTheStoresFill(t *testing.T) {
	p := newPlay(t)
	p.stockUp(9, 0)
	p.send(2)
	p.run(200)
	chopped := 0
	for _, cut := range p.Save().World.Cuts {
		chopped += cut.Logs
	}
	s := p.Snapshot()
	if chopped != 3 || wood(s) != 10 || !carrying(s) || s.Villagers[1].Carrying == "" || s.Villagers[0].Activity != Sitting {
		t.Fatalf("%d chopped, %d in stock, %+v", chopped, wood(s), s.Villagers)
	}
	p.riders[0].At = s.Villagers[0].At.Add(s.Villagers[0].At.Sub(s.Structures[1].At).Unit().Scale(1.1))
	p.run(2.5)
	p.press(hw.Action)
	p.expectSaid("The stores are full")

	p.rearrange(func(v *village) { v.world.Found(p.kind("logging_camp"), p.green().At(0, -25), 0) })
	p.until("both logs in the new camp", 40, logsIn(12))
}

func TestAChangeOfJobKeepsTheLogAndClearsTheSymbols(t *testing.T) {
	for name, c := range map[string]struct {
		moment func(*Snapshot) bool
		logs   int
	}{"walking out": {doing(Walking), 0}, "chopping": {doing(Chopping), 0}, "carrying": {carrying, 1}} {
		p := newPlay(t)
		p.send(1)
		p.until(name, 80, c.moment)
		p.rearrange(func(v *village) { v.people[0].Assign(villagers.Idle, geom.Vec2{}) })
		p.run(90)
		s, symbols := p.Snapshot(), strings.Join(p.Save().People[0].SymbolNames, " ")
		if wood(s) != c.logs || carrying(s) || strings.Contains(symbols, "chop") || !s.Villagers[0].At.Within(25, s.Structures[0].At) {
			t.Errorf("%s: %d wood, symbols %q, %+v", name, wood(s), symbols, s.Villagers[0])
		}
	}
}

func TestACabinInTheWayIsWalkedRound(t *testing.T) {
	for name, c := range map[string]struct{ after, ahead float64 }{
		"during the search": {0.15, 20}, "across the route": {10, 10}, "on top of the villager": {10, 0},
	} {
		p := newPlay(t)
		p.send(1)
		p.run(c.after)
		if pending := len(p.village.routes.pending) > 0; pending != (c.after < 1) {
			t.Fatalf("%s: a search is pending: %v", name, pending)
		}
		var cabin world.Structure
		p.rearrange(func(v *village) {
			at := v.people[0].At
			cabin = v.world.Found(p.kind("saw_mill"), at.Add(v.people[0].Plans.Goal.At.Sub(at).Unit().Scale(c.ahead)), 0.5)
		})
		p.run(0.1)
		p.until(name, 70, func(s *Snapshot) bool {
			if cabin.Site.Dist(s.Villagers[0].At) == 0 {
				t.Fatalf("%s: inside the building", name)
			}
			return doing(Chopping)(s)
		})
	}
}

func TestAWalledInStoreIsReportedAndTriedAgain(t *testing.T) {
	p := newPlay(t)
	p.send(1)
	camp := p.until("a log in hand", 80, carrying).Structures[1]
	var wall world.Structure
	p.rearrange(func(v *village) {
		for i := range 12 {
			heading := geom.Radians(float64(30 * i))
			wall = v.world.Found(p.kind("saw_mill"), camp.At.Add(geom.Dir(heading).Scale(14)), heading)
		}
	})
	p.until("saying why", 70, func(*Snapshot) bool { return strings.Contains(p.village.people[0].Says, "can't find a way") })
	p.rearrange(func(v *village) { v.world.Found(p.kind("logging_camp"), p.green().At(-10, -30), 0) })
	p.until("a log in a further camp", 90, logsIn(1))
	p.rearrange(func(v *village) { _ = v.world.Unbuild(wall.ID, nil) && v.world.Unbuild(wall.ID-1, nil) })
	p.until("another log", 200, func(s *Snapshot) bool { return s.Ride.Logs == 2 })
}

func TestATiredWoodcutterRestsAtHomeAndReturns(t *testing.T) {
	p := newPlay(t)
	p.send(1)
	p.until("chopping", 70, doing(Chopping))
	p.rearrange(func(v *village) { v.people[0].Energy = 0.1 })
	if s := p.until("sitting", 70, doing(Sitting)); s.Structures[0].Site.Dist(s.Villagers[0].At) > 5.5 {
		t.Errorf("sitting at %v, away from home", s.Villagers[0].At)
	}
	p.until("chopping again", 100, doing(Chopping))
}

func TestTwoWhoMeetHeadOnPassWithoutTouching(t *testing.T) {
	p := newPlay(t, func(s *Setup) {
		s.Rules = must(rules.Parse("r", []byte(`IF job_chop THEN go_to("worksite") AND move`), villagers.Vocabulary()))
	})
	ends := [2]geom.Vec2{p.green().At(-15, -10), p.green().At(15, -10)}
	p.rearrange(func(v *village) {
		for i := range ends {
			v.people[i].At = ends[i]
			v.people[i].Assign(villagers.Chop, ends[1-i])
		}
	})
	p.until("both across", 13, func(s *Snapshot) bool {
		if gap := s.Villagers[0].At.Dist(s.Villagers[1].At); gap < 1.5*villagers.Radius {
			t.Fatalf("%.2f m apart", gap)
		}
		return s.Villagers[0].At.Within(6, ends[1]) && s.Villagers[1].At.Within(6, ends[0])
	})
}

func TestSomeoneStandingInAGapIsSqueezedPast(t *testing.T) {
	for offset := -0.9; offset < 1; offset += 0.3 {
		p := newPlay(t, func(s *Setup) {
			s.Rules = must(rules.Parse("r", []byte(`IF job_chop THEN go_to("worksite") AND move`), villagers.Vocabulary()))
		})
		gap := p.green().At(0, -25).Cell().Centre()
		p.rearrange(func(v *village) {
			wall := &world.Kind{ID: "wall", Form: world.Building, Width: 30, Depth: 6}
			v.world.Found(wall, gap.Add(geom.Vec2{X: -16}), 0)
			v.world.Found(wall, gap.Add(geom.Vec2{X: 16}), 0)
			v.people[0].At, v.people[1].At = gap.Add(geom.Vec2{X: -3, Z: -6}), gap.Add(geom.Vec2{X: offset, Z: -2.8})
			v.people[0].Assign(villagers.Chop, gap.Add(geom.Vec2{Z: 20}))
		})
		p.until("getting through", 15, func(s *Snapshot) bool { return s.Villagers[0].At.Z > gap.Z+5 })
	}
}

func busyVillage(t *testing.T, workers int) *play {
	p := newPlay(t, func(s *Setup) { s.Workers = workers })
	if err := p.Settle(150); err != nil {
		t.Fatal(err)
	}
	p.turnPedals(80)
	return p
}

func TestTheWorkerCountChangesNothing(t *testing.T) {
	hashes := map[string]bool{}
	for _, workers := range []int{1, 2, 5} {
		p := busyVillage(t, workers)
		p.run(60)
		if hashes[p.Hash()] = true; p.Delivered()[world.Wood] < 50 {
			t.Errorf("%d workers delivered %v", workers, p.Delivered())
		}
	}
	if len(hashes) != 1 {
		t.Errorf("hashes: %v", hashes)
	}
}

func TestASaveHoldsTheWorkInFlight(t *testing.T) {
	unbroken := busyVillage(t, 2)
	unbroken.run(20)
	unbroken.until("a search in flight", 20, func(*Snapshot) bool { return len(unbroken.village.routes.pending) > 0 })
	unbroken.village.exporting = false // a way of running, and no part of a village

	opened, misfits, err := Open(unbroken.setup, must(testLand()), must(json.Marshal(unbroken.Save())))
	if err != nil || len(misfits) > 0 {
		t.Fatal(err, misfits)
	}
	resumed, saved := &play{Game: opened, t: t, bike: unbroken.bike}, unbroken.Hash()
	unbroken.run(30)
	resumed.run(30)
	if resumed.Hash() != unbroken.Hash() || unbroken.Hash() == saved {
		t.Errorf("saved at %s; went on to %s unbroken and %s resumed", saved, unbroken.Hash(), resumed.Hash())
	}
}

func TestAVillageWithFullStoresCanBePutToWork(t *testing.T) {
	p := newPlay(t)
	p.stockUp(10, 0)
	p.PutToWork()
	p.until("a delivery", 120, func(s *Snapshot) bool { return s.Ride.Logs > 0 })
}

func TestThoseWhoseHomeLeftTheCatalogueMoveIntoTheNext(t *testing.T) {
	p := newPlay(t)
	renamed := p.setup
	renamed.Catalogue = must(world.ParseCatalogue("b", bytes.ReplaceAll(assets.Buildings, []byte(": cabin"), []byte(": hut"))))
	p.Game, _, _ = Open(renamed, must(testLand()), must(json.Marshal(p.Save())))
	var hut world.Structure
	p.rearrange(func(v *village) { hut = v.world.Build(p.kind("hut"), p.green().At(0, -20), 0) })
	p.run(9)
	if people := p.village.people; len(people) != 2 || people[0].Home != hut.ID || people[1].Home != hut.ID {
		t.Errorf("%+v", people)
	}
}

func TestTheFastestWalkersReachTheirTrees(t *testing.T) {
	p, stuck := newPlay(t, func(s *Setup) { s.Settings.Villagers.Walk = 15 }), map[int]bool{}
	if err := p.Settle(32); err != nil {
		t.Fatal(err)
	}
	for range 240 {
		p.run(1)
		p.Stuck(stuck)
	}
	if len(stuck) > 0 {
		t.Errorf("stuck: %v", stuck)
	}
}

func TestADamagedOrNewerVillageIsRefused(t *testing.T) {
	p := newPlay(t)
	whole := string(must(json.Marshal(p.Save())))
	for _, c := range []struct{ old, damage, want string }{
		{`"format":1`, `"format":2`, "use a newer Pedalvale"},
		{`"riders":[`, `"riders":[],"x":[`, "damaged"},
		{`"tree":-1`, `"tree":99999999,"worked":1`, "villager 1 is not whole"},
		{`"sight"`, ``, "damaged"},
	} {
		_, _, err := Open(p.setup, must(testLand()), []byte(strings.Replace(whole, c.old, c.damage, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.damage, err, c.want)
		}
	}
}

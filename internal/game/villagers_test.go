package game

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/programtest"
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
	p.until("logs in hand", 12, carrying)
	s := p.until("logs in the camp", 70, logsIn(3))
	if carrying(s) || s.Structures[1].Site.Dist(s.Villagers[0].At) > 5.5 || s.Ride.Logs != 3 || s.Villagers[1].Job.ID != world.JobIdle {
		t.Errorf("after delivery: %+v", s.Villagers)
	}
}

func TestThePublishedWoodcutterRulesKeepDeliveringAndSitesRiseUnaided(t *testing.T) {
	p := newPlay(t, withRules(string(must(os.ReadFile(programtest.SharedFile(t, "rules/woodcutter.txt"))))))
	p.until("a full camp", 600, logsIn(10))
	p.run(900) // longer than anyone could go unfed
	p.until("a cabin", 15, p.finished(p.plan("cabin", 0, -20)))
	p.until("the camp full again", 400, logsIn(10))
}

func TestLogsWithNoRoomAreLeftByTheStoreAndFetchedLater(t *testing.T) {
	p := newPlay(t)
	p.stockUp(7, 0)
	p.send(2)
	p.until("a pile", 200, func(s *Snapshot) bool { return len(s.Structures) == 3 && wood(s) == 13 })
	p.until("idle hands who say why", 30, func(*Snapshot) bool { return strings.Contains(p.says(0), "The stores are full") })
	camp := p.found("logging_camp", 0, -25)
	p.until("the pile in the new camp", 90, func(s *Snapshot) bool {
		return len(s.Structures) == 3 && p.village.world.Structure(camp.ID).Stock[world.Wood] >= 3
	})
}

func TestOfThreeSitesTheOneThatCanBeSuppliedIsBuilt(t *testing.T) {
	p := newPlay(t)
	p.stockUp(5, 0)
	house, bench := p.plan("stone_house", -15, -20), p.plan("bench", 15, -20)
	p.until("the fountain", 120, p.finished(p.plan("fountain", 0, -20)))
	for s, want := range map[int]string{house.ID: "needs 9 boards that no one makes, needs 15 stone", bench.ID: "0% built, needs 2 boards"} {
		if said := p.describe(p.village.world.Structure(s)); !strings.Contains(said, want) {
			t.Errorf("%q, want %q", said, want)
		}
	}
}

func TestWhenTheDropOffIsTakenDownAsTheLoadArrivesAnotherIsChosen(t *testing.T) {
	for _, another := range []bool{true, false} {
		p := newPlay(t)
		camp := p.Snapshot().Structures[1]
		p.send(1)
		if another {
			p.found("logging_camp", 0, -30)
		}
		p.until("the last steps", 140, func(s *Snapshot) bool { return carrying(s) && camp.Site.Dist(s.Villagers[0].At) < 6.5 })
		p.rearrange(func(v *village) { v.remove(camp.ID) })
		s := p.until("empty hands", 60, func(s *Snapshot) bool { return !carrying(s) })
		if last := s.Structures[len(s.Structures)-1]; wood(s) != 4+3 || (last.Kind != world.Pile) != another {
			t.Errorf("another store: %v; %d wood, the last in %s", another, wood(s), last.KindID)
		}
	}
}

func TestAChangeOfJobKeepsTheLogsAndClearsTheSymbols(t *testing.T) {
	for name, c := range map[string]struct {
		moment func(*Snapshot) bool
		logs   int
	}{"walking out": {doing(Walking), 0}, "chopping": {doing(Chopping), 0}, "carrying": {carrying, 3}} {
		p := newPlay(t)
		p.send(1)
		p.until(name, 80, c.moment)
		quarry := p.found("quarry", 0, -25)
		p.rearrange(func(v *village) {
			v.forests = nil
			p.people()[0].Assign(villagers.Post{Job: "quarry", Workshop: quarry.ID})
		})
		s := p.until("quarrying", 120, doing(Working))
		symbols := strings.Join(p.Save().People[0].SymbolNames, " ")
		if wood(s) != c.logs || carrying(s) || strings.Contains(symbols, "chop") || !strings.Contains(symbols, "job_quarry") {
			t.Errorf("%s: %d wood, symbols %q, %+v", name, wood(s), symbols, s.Villagers[0])
		}
	}
}

func TestAWalledInStoreIsReportedAndPassedOver(t *testing.T) {
	p := newPlay(t)
	p.send(1)
	camp := p.until("logs in hand", 80, carrying).Structures[1]
	p.rearrange(func(v *village) {
		for i := range 12 {
			heading := geom.Radians(float64(30 * i))
			v.world.Establish(&world.Kind{ID: "wall", Form: world.Building, Width: 9, Depth: 6}, camp.At.Add(geom.Dir(heading).Scale(14)), heading)
		}
	})
	p.until("saying why", 90, func(*Snapshot) bool { return strings.Contains(p.says(0), "anywhere I can get to") })
	further := p.found("logging_camp", -10, -35)
	p.until("logs in a further camp", 200, func(*Snapshot) bool { return p.village.world.Structure(further.ID).Stock[world.Wood] > 0 })
}

func TestTheGoalListMovesSpareHandsAlongAChain(t *testing.T) {
	p := newPlay(t)
	p.turnPedals(80)
	p.held.Brake = 1
	p.send(2)
	p.found("saw_mill", -20, -20)
	bench, jobs := p.plan("bench", 15, -20), map[string]bool{}
	p.until("a bench from standing trees", 330, func(s *Snapshot) bool {
		for _, v := range s.Villagers {
			jobs[v.Job.ID] = true
		}
		return p.finished(bench)(s)
	})
	if !jobs[world.JobChop] || !jobs["saw"] || !jobs[world.JobBuild] || len(p.Snapshot().Duties) == 0 {
		t.Errorf("jobs %v; duties %v", jobs, p.Snapshot().Duties)
	}
}

func TestEveryoneWhoIsNotBusyCanSayWhy(t *testing.T) {
	p := newPlay(t)
	p.run(1)
	if said := p.says(0); !strings.Contains(said, "Ride to a forest") {
		t.Errorf("with no forest: %q", said)
	}
	for i, id := range []string{"inn", "inn", "hall", "mill", "saw_mill", "bakery"} {
		p.found(id, float64(18*i-45), -30)
	}
	p.plan("statue", 0, -55)
	p.send(1)
	silent := map[int]bool{} // a second before; one who has just been given a job has yet to think
	for range 900 {
		p.run(1)
		for i, v := range p.people() {
			said, wasSilent := p.says(i), silent[v.ID]
			if silent[v.ID] = said == ""; said == "" && wasSilent || strings.Contains(said, "{") || strings.Contains(said, "the village") {
				t.Fatalf("%s, %s: %q", v.Name, v.Job, said)
			}
		}
	}
}

func TestATiredWoodcutterRestsAndReturns(t *testing.T) {
	p := newPlay(t)
	p.send(1)
	p.until("chopping", 70, doing(Chopping))
	p.rearrange(func(*village) { p.people()[0].Energy = 0.1 })
	p.until("sitting", 1, doing(Sitting))
	if p.until("chopping again", 30, doing(Chopping)); p.people()[0].Energy < 0.85 {
		t.Errorf("back at work with %v energy", p.people()[0].Energy)
	}
}

func TestTheHungryEatAndBreadMakesThemQuicker(t *testing.T) {
	p := newPlay(t)
	p.rearrange(func(*village) { p.people()[0].Satiety = 0 })
	if s := p.Snapshot(); s.Villagers[0].Activity != Sitting || p.people()[0].Productivity() != 0 {
		t.Errorf("starved: %+v", s.Villagers[0])
	}
	p.run(60)
	plain := p.people()[0].Productivity()
	store := p.found("storehouse", 0, -25)
	p.rearrange(func(v *village) {
		v.world.Supply(store.ID, world.Goods{"bread": 2})
		p.people()[0].Satiety = 0.25
	})
	p.until("a full belly", 60, func(*Snapshot) bool { return p.people()[0].Satiety > 0.95 && p.people()[0].Carrying == "" })
	if fed := p.people()[0].Productivity(); plain == 0 || fed < 1.15*plain || p.have("bread") != 1 {
		t.Errorf("productivity %v on berries and %v on bread, with %d left", plain, fed, p.have("bread"))
	}
}

func TestPedallingCheersTheVillageIntoFasterWork(t *testing.T) {
	var took [2]time.Duration
	for i, p := range []*play{newPlay(t), newPlay(t)} {
		p.turnPedals(hw.RPM(80 * (1 - i)))
		p.held.Brake = 1
		p.send(1)
		took[i] = p.until("six logs", 400, logsIn(6)).VillageTime
	}
	if took[0] > took[1]*3/4 {
		t.Errorf("%v with pedalling, %v without", took[0], took[1])
	}
}

func TestTheVillageSleepsAtHomeAtNight(t *testing.T) {
	p := newPlay(t, func(s *Setup) { s.Settings.Villagers.Day = 2 * time.Minute })
	p.send(2)
	abed := func(s *Snapshot) bool {
		return !slices.ContainsFunc(s.Villagers, func(v Villager) bool { return !v.Indoors })
	}
	if s := p.until("everyone indoors", 260, abed); !isNight(s.Hour) || s.Villagers[0].Activity != Sleeping {
		t.Errorf("indoors at %.1f o'clock", s.Hour)
	}
	if s := p.until("someone up", 200, func(s *Snapshot) bool { return !abed(s) }); s.Hour < 6 || s.Hour > 6.1 {
		t.Errorf("up at %.1f o'clock", s.Hour)
	}
}

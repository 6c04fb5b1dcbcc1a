package village_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/village"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/internal/testkit/programtest"
	"pedalvale/villagers"
	"pedalvale/world"
)

func doing(activity villagers.Activity) func(*play.View) bool {
	return func(s *play.View) bool { return s.Villagers[0].Activity == activity }
}

func carrying(s *play.View) bool { return s.Villagers[0].Carrying == world.Wood }

func logsIn(n int) func(*play.View) bool {
	return func(s *play.View) bool { return playtest.Wood(s) >= n }
}

func TestAWoodcutterWalksChopsAndCarries(t *testing.T) {
	p := playtest.New(t)
	p.Send(1)
	if s := p.Until("chopping", 70, doing(villagers.Chopping)); !s.Villagers[0].At.Within(35, p.Grove()) {
		t.Errorf("chopping %v m from the node", s.Villagers[0].At.Dist(p.Grove()))
	}
	p.Until("logs in hand", 12, carrying)
	s := p.Until("logs in the camp", 70, logsIn(3))
	if carrying(s) || s.Structures[1].Site.Dist(s.Villagers[0].At) > 5.5 || s.Ride.Logs != 3 || s.Villagers[1].Job.ID != world.JobIdle {
		t.Errorf("after delivery: %+v", s.Villagers)
	}
}

func TestThePublishedWoodcutterRulesKeepDeliveringAndSitesRiseUnaided(t *testing.T) {
	p := playtest.New(t, playtest.WithRules(string(playtest.Must(os.ReadFile(programtest.SharedFile(t, "rules/woodcutter.txt"))))))
	p.Until("a full camp", 600, logsIn(10))
	p.Run(900) // longer than anyone could go unfed
	p.Until("a cabin", 15, p.Finished(p.Plan("cabin", 0, -20)))
	p.Until("the camp full again", 400, logsIn(10))
}

func TestLogsWithNoRoomAreLeftByTheStoreAndFetchedLater(t *testing.T) {
	p := playtest.New(t)
	p.StockUp(7, 0)
	p.Send(2)
	p.Until("a pile", 200, func(s *play.View) bool { return len(s.Structures) == 3 && playtest.Wood(s) == 13 })
	p.Until("idle hands who say why", 30, func(*play.View) bool { return strings.Contains(p.Says(0), "The stores are full") })
	camp := p.Establish("logging_camp", 0, -25)
	p.Until("the pile in the new camp", 90, func(s *play.View) bool {
		return len(s.Structures) == 3 && p.World().Structure(camp.ID).Stock[world.Wood] >= 3
	})
}

func TestWhenTheDropOffIsTakenDownAsTheLoadArrivesAnotherIsChosen(t *testing.T) {
	for _, another := range []bool{true, false} {
		p := playtest.New(t)
		camp := p.View().Structures[1]
		p.Send(1)
		if another {
			p.Establish("logging_camp", 0, -30)
		}
		p.Until("the last steps", 140, func(s *play.View) bool { return carrying(s) && camp.Site.Dist(s.Villagers[0].At) < 6.5 })
		p.Arrange(func(v *village.Village) { v.Remove(camp.ID) })
		s := p.Until("empty hands", 60, func(s *play.View) bool { return !carrying(s) })
		if last := s.Structures[len(s.Structures)-1]; playtest.Wood(s) != 4+3 || (last.Kind != world.Pile) != another {
			t.Errorf("another store: %v; %d wood, the last in %s", another, playtest.Wood(s), last.KindID)
		}
	}
}

func TestAChangeOfJobKeepsTheLogsAndClearsTheSymbols(t *testing.T) {
	for name, c := range map[string]struct {
		moment func(*play.View) bool
		logs   int
	}{"walking out": {doing(villagers.Walking), 0}, "chopping": {doing(villagers.Chopping), 0}, "carrying": {carrying, 3}} {
		p := playtest.New(t)
		p.Send(1)
		p.Until(name, 80, c.moment)
		quarry := p.Establish("quarry", 0, -25)
		p.Arrange(func(v *village.Village) {
			v.Forests = nil
			p.People()[0].Assign(villagers.Post{Job: "quarry", Workshop: quarry.ID})
		})
		s := p.Until("quarrying", 120, doing(villagers.Working))
		symbols := strings.Join(p.Save().People[0].SymbolNames, " ")
		if playtest.Wood(s) != c.logs || carrying(s) || strings.Contains(symbols, "chop") || !strings.Contains(symbols, "job_quarry") {
			t.Errorf("%s: %d wood, symbols %q, %+v", name, playtest.Wood(s), symbols, s.Villagers[0])
		}
	}
}

func TestAWalledInStoreIsReportedAndPassedOver(t *testing.T) {
	p := playtest.New(t)
	p.Send(1)
	camp := p.Until("logs in hand", 80, carrying).Structures[1]
	p.Arrange(func(v *village.Village) {
		for i := range 12 {
			heading := geom.Radians(float64(30 * i))
			v.World.Establish(&world.Kind{ID: "wall", Form: world.Building, Width: 9, Depth: 6}, camp.At.Add(geom.Dir(heading).Scale(14)), heading)
		}
	})
	p.Until("saying why", 90, func(*play.View) bool { return strings.Contains(p.Says(0), "anywhere I can get to") })
	further := p.Establish("logging_camp", -10, -35)
	p.Until("logs in a further camp", 200, func(*play.View) bool { return p.World().Structure(further.ID).Stock[world.Wood] > 0 })
}

func TestTheGoalListMovesSpareHandsAlongAChain(t *testing.T) {
	p := playtest.New(t)
	p.TurnPedals(80)
	p.Held.Brake = 1
	p.Send(2)
	p.Establish("saw_mill", -20, -20)
	bench, jobs := p.Plan("bench", 15, -20), map[string]bool{}
	p.Until("a bench from standing trees", 330, func(s *play.View) bool {
		for _, v := range s.Villagers {
			jobs[v.Job.ID] = true
		}
		return p.Finished(bench)(s)
	})
	if !jobs[world.JobChop] || !jobs["saw"] || !jobs[world.JobBuild] || len(p.View().Duties) == 0 {
		t.Errorf("jobs %v; duties %v", jobs, p.View().Duties)
	}
}

func TestATiredWoodcutterRestsAndReturns(t *testing.T) {
	p := playtest.New(t)
	p.Send(1)
	p.Until("chopping", 70, doing(villagers.Chopping))
	p.Arrange(func(*village.Village) { p.People()[0].Energy = 0.1 })
	p.Until("sitting", 1, doing(villagers.Sitting))
	p.Until("chopping again", 30, doing(villagers.Chopping))
	if p.People()[0].Energy < 0.85 {
		t.Errorf("back at work with %v energy", p.People()[0].Energy)
	}
}

func TestTheHungryEatAndBreadMakesThemQuicker(t *testing.T) {
	p := playtest.New(t)
	p.Arrange(func(*village.Village) { p.People()[0].Satiety = 0 })
	if s := p.View(); s.Villagers[0].Activity != villagers.Sitting || p.People()[0].Productivity() != 0 {
		t.Errorf("starved: %+v", s.Villagers[0])
	}
	p.Run(60)
	plain := p.People()[0].Productivity()
	store := p.Establish("storehouse", 0, -25)
	p.Arrange(func(v *village.Village) {
		v.World.Supply(store.ID, world.Goods{"bread": 2})
		p.People()[0].Satiety = 0.25
	})
	p.Until("a full belly", 60, func(*play.View) bool { return p.People()[0].Satiety > 0.95 && p.People()[0].Carrying == "" })
	if fed := p.People()[0].Productivity(); plain == 0 || fed < 1.15*plain || p.Have("bread") != 1 {
		t.Errorf("productivity %v on berries and %v on bread, with %d left", plain, fed, p.Have("bread"))
	}
}

func TestPedallingCheersTheVillageIntoFasterWork(t *testing.T) {
	var took [2]time.Duration
	for i, p := range []*playtest.Player{playtest.New(t), playtest.New(t)} {
		p.TurnPedals(hw.RPM(80 * (1 - i)))
		p.Held.Brake = 1
		p.Send(1)
		took[i] = p.Until("six logs", 400, logsIn(6)).VillageTime
	}
	if took[0] > took[1]*3/4 {
		t.Errorf("%v with pedalling, %v without", took[0], took[1])
	}
}

func TestTheVillageSleepsAtHomeAtNight(t *testing.T) {
	p := playtest.New(t, func(s *play.Setup) { s.Settings.Villagers.Day = 2 * time.Minute })
	p.Send(2)
	abed := func(s *play.View) bool {
		return !slices.ContainsFunc(s.Villagers, func(v sim.Villager) bool { return !v.Indoors })
	}
	if s := p.Until("everyone indoors", 260, abed); !village.IsNight(s.Hour) || s.Villagers[0].Activity != villagers.Sleeping {
		t.Errorf("indoors at %.1f o'clock", s.Hour)
	}
	if s := p.Until("someone up", 200, func(s *play.View) bool { return !abed(s) }); s.Hour < 6 || s.Hour > 6.1 {
		t.Errorf("up at %.1f o'clock", s.Hour)
	}
}

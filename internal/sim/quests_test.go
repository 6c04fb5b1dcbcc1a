package sim_test

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/terrain"
	"pedalvale/villagers"
)

func oneQuest(task string) playtest.Option {
	ask := "'Go to {place}.'"
	if strings.Contains(task, "gather") {
		ask = "Fetch it"
	}
	return playtest.WithStory("quests: [{reward: well, after: 5, ask: " + ask + ", thanks: Well done, " + task + "}]")
}

// hear earns a request, and takes it on.
func hear(p *playtest.Player) *play.View {
	p.T.Helper()
	p.Send(1)
	p.TurnPedals(80)
	p.Held.Brake = 1
	asks := func(v sim.Villager) bool { return v.Asking }
	s := p.Until("a request", 20, func(s *play.View) bool { return slices.ContainsFunc(s.Villagers, asks) })
	s = p.Jump(s.Villagers[slices.IndexFunc(s.Villagers, asks)].At.Add(geom.Vec2{X: 5}))
	if s.Prompt.Target != sim.Asker || slices.Contains(s.Blueprints, p.Kind("well")) {
		p.T.Fatalf("the prompt is %+v", s.Prompt)
	}
	return p.Press(hw.Action)
}

func expectReward(p *playtest.Player) {
	p.T.Helper()
	p.ExpectSaid("Well done")
	if s := p.Reopened().View(); len(s.Quests) != 0 || !slices.Contains(s.Blueprints, p.Kind("well")) || len(p.View().Ride.Unlocked) != 1 {
		p.T.Errorf("quests %+v, and %d blueprints", s.Quests, len(s.Blueprints))
	}
}

func TestThanksNameTheQuestsPlace(t *testing.T) {
	p := playtest.New(t, playtest.WithStory("quests: [{reward: well, after: 5, ask: Go, thanks: 'So that is {place}', climb: 1}]"))
	hear(p)
	summit := p.Quests()[0].At
	p.Jump(summit)
	_, name := p.Spot(summit)
	p.ExpectSaid("So that is " + name)
}

func TestNoRequestComesToARiderWhoDoesNotPedal(t *testing.T) {
	p := playtest.New(t, oneQuest("climb: 1"))
	p.Jump(p.Grove())
	p.Run(300)
	if s := p.View(); len(p.Quests()) > 0 || s.Me().Energy != p.Setup.Settings.Energy.Start || s.NextRequest != 5 {
		t.Errorf("%d quests, and %v energy", len(p.Quests()), s.Me().Energy)
	}
}

func TestAGatherQuestTakesGoodsThatTheSitesCanSpare(t *testing.T) {
	p := playtest.New(t, oneQuest("gather: {wood: 5}"))
	hear(p)
	p.Plan("statue", 0, -30)
	p.Plan("lantern", 10, -30)
	p.StockUp(3, 0)
	p.Run(5)
	if p.View().Quests[0].Have != 2 || p.View().Quests[0].Need != 5 {
		t.Errorf("%+v", p.View().Quests)
	}
	p.Until("the rest from the forest", 200, func(s *play.View) bool { return len(s.Quests) == 0 })
	expectReward(p)
}

func TestThingsAreCollectedOneByOneAcrossRides(t *testing.T) {
	p := playtest.New(t, oneQuest("collect: {things: cones, count: 3, at: forest}"))
	s := hear(p)
	for left := 3; left > 0; left-- {
		if len(s.Pickups) != left || s.Goal.Text != "Collect cones" || !s.Goal.At.Within(60, p.Grove()) || !p.World().Footing(s.Goal.At).OnLane {
			t.Fatalf("%+v, with the goal %+v", s.Pickups, s.Goal)
		}
		p = p.Reopened()
		s = p.Jump(s.Goal.At)
	}
	expectReward(p)
}

func TestAClimbEndsOnItsSummit(t *testing.T) {
	low, high := playtest.New(t, oneQuest("climb: 1")), playtest.New(t, oneQuest("climb: 99"))
	hill, peak := hear(low), hear(high)
	high.ExpectSaid("Go to the summit")
	if peak.Land.Height(peak.Goal.At) < hill.Land.Height(hill.Goal.At)+10 {
		t.Errorf("the summits are %v and %v", hill.Goal, peak.Goal)
	}
	high.Jump(peak.Goal.At)
	expectReward(high)
}

func fixture(p *playtest.Player, kind terrain.FixtureKind, name string) geom.Vec2 {
	at, _ := sim.FixtureAt(p.World(), kind, name)
	return at
}

func running(s *play.View) (n int) {
	for _, goat := range s.Goats {
		if goat.Activity == villagers.Running {
			n++
		}
	}
	return n
}

func TestTheHeist(t *testing.T) {
	p := playtest.New(t, oneQuest("heist: the bell"))
	hear(p)
	gate, prize := fixture(p, terrain.Gate, ""), fixture(p, terrain.Pickup, terrain.Prize)
	outside := gate.Add(gate.Sub(p.World().Land().Places().Pen.Centre()).Unit().Scale(5))
	before := p.Jump(outside)
	p.Run(40)
	if p.View().GatesOpen || running(p.View()) > 0 || p.View().Goats[0].At.Within(1, before.Goats[0].At) {
		t.Fatalf("outside with no key: the gate is open, or the goats see through it or do not patrol: %+v", p.View().Goats)
	}
	p.Jump(p.View().Goal.At)
	if s := p.Jump(outside); !s.GatesOpen || !s.Me().HasKey || s.Goal.At != prize {
		t.Fatalf("with the key: %+v", s.Goal)
	}
	if s := p.Jump(p.View().Goats[0].At.Add(geom.Vec2{X: 0.1})); running(s) == 0 && s.Goats[0].Speed > 0 && !s.Goats[0].At.Within(2, s.Me().At) {
		t.Errorf("no goat chases what it sees: %+v", s.Goats)
	}

	p.Jump(fixture(p, terrain.Pickup, terrain.Cloak))
	p.Jump(prize)
	p.Jump(outside.Add(outside.Sub(gate).Scale(2)))
	p.Run(20)
	if !p.View().Me().HasPrize || running(p.View()) > 0 {
		t.Fatalf("under the cloak: %+v", p.View().Goats)
	}
	p.Run(15)
	if !p.Reopened().View().Me().HasPrize {
		t.Error("the prize is not kept between rides")
	}
	p.Until("every goat in the chase", 10, func(s *play.View) bool { return running(s) == len(s.Goats) })
	energy := p.Me().Energy
	p.Until("being caught", 40, func(s *play.View) bool { return !s.Me().HasPrize })
	p.ExpectSaid("The goats have it back")
	if p.Me().Energy < energy {
		t.Errorf("being caught cost %v energy", energy-p.Me().Energy)
	}
	p.Jump(outside.Add(outside.Sub(gate).Scale(20)))
	p.Until("the goats back in their pen", 120, func(s *play.View) bool {
		return !slices.ContainsFunc(s.Goats, func(goat sim.Villager) bool { return !goat.At.Within(24, s.Land.Places().Pen.Centre()) })
	})
}

func TestEncoresComeRoundAndAChangedStoryLosesNoBlueprint(t *testing.T) {
	p := playtest.New(t, playtest.WithStory("quests: [{reward: well, ask: Go, thanks: Well done, climb: 1}]\nencore_every: 10\nencores: [{id: again, pays: 500, ask: Go, climb: 1}]"))
	for round := range 3 {
		hear(p)
		p.Jump(p.Quests()[0].At)
		if paid := p.Me().Energy; paid < 500*float64(round) || paid > 500*float64(round)+200 {
			t.Errorf("%v energy after %d encores", paid, round)
		}
		p.ForgetBlueprints() // so that hear finds the well still locked
	}
	p.Rearrange(func(s sim.Stage) { s.Unlock(p.Kind("well")) })
	p.Until("another encore", 20, func(*play.View) bool { return len(p.Quests()) > 0 })
	changed := p.Setup
	oneQuest("id: new, gather: {wood: 1}")(&changed)
	g, misfits, err := sim.Open(changed.Sim(), playtest.Land(), p.Stored())
	if err != nil || len(misfits) != 1 || !strings.Contains(misfits[0], `"again"`) || !slices.Contains(g.Blueprints(), p.Kind("well")) {
		t.Errorf("%v, %q", err, misfits)
	}
}

func TestNothingToCollectLiesAtTheEndOfALane(t *testing.T) {
	p := playtest.New(t, oneQuest("collect: {things: corks, look: gem, count: 10, at: shore}"))
	hear(p)
	for _, thing := range p.Quests()[0].Things {
		for _, j := range p.World().Lanes().Junctions {
			if thing.Within(8, j.At) {
				t.Errorf("%v lies by the junction at %v", thing, j.At)
			}
		}
	}
}

func TestARequestThatALedRiderNeverFinishesStillGivesItsBlueprint(t *testing.T) {
	p := playtest.New(t, oneQuest("climb: 1"), func(s *play.Setup) { s.Settings.Energy.PerSecond = 50 })
	hear(p)
	p.Run(90)
	if len(p.Quests()) != 1 {
		t.Fatal("it did not wait for a rider who finds their own way")
	}
	p.Constraints.Assist = sim.Steered
	p.Until("the blueprint", 90, func(s *play.View) bool { return slices.Contains(s.Blueprints, p.Kind("well")) })
}

package game

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/terrain"
	"pedalvale/world"
)

func oneQuest(task string) func(*Setup) {
	ask := "'Go to {place}.'"
	if strings.Contains(task, "gather") {
		ask = "Fetch it"
	}
	return withStory("quests: [{reward: well, after: 5, ask: " + ask + ", thanks: Well done, " + task + "}]")
}

// hear earns a request, and takes it on.
func (p *play) hear() *Snapshot {
	p.t.Helper()
	p.send(1)
	p.turnPedals(80)
	p.held.Brake = 1
	asks := func(v Villager) bool { return v.Asking }
	s := p.until("a request", 20, func(s *Snapshot) bool { return slices.ContainsFunc(s.Villagers, asks) })
	if s = p.jump(s.Villagers[slices.IndexFunc(s.Villagers, asks)].At.Add(geom.Vec2{X: 5})); s.Prompt.Target != Asker || slices.Contains(s.Blueprints, p.kind("well")) {
		p.t.Fatalf("the prompt is %+v", s.Prompt)
	}
	return p.press(hw.Action)
}

func (p *play) expectReward() {
	p.t.Helper()
	p.expectSaid("Well done")
	if s := p.reopened().Snapshot(); len(s.Quests) != 0 || !slices.Contains(s.Blueprints, p.kind("well")) || len(p.Snapshot().Ride.Unlocked) != 1 {
		p.t.Errorf("quests %+v, and %d blueprints", s.Quests, len(s.Blueprints))
	}
}

func TestThanksNameTheQuestsPlace(t *testing.T) {
	p := newPlay(t, withStory("quests: [{reward: well, after: 5, ask: Go, thanks: 'So that is {place}', climb: 1}]"))
	p.hear()
	summit := p.Quests[0].At
	p.jump(summit)
	p.expectSaid("So that is " + p.nameOfSpot(summit))
}

func TestNoRequestComesToARiderWhoDoesNotPedal(t *testing.T) {
	p := newPlay(t, oneQuest("climb: 1"))
	p.jump(p.node())
	p.run(300)
	if s := p.Snapshot(); len(p.Quests) > 0 || s.Riders[0].Energy != p.setup.Settings.Energy.Start || s.NextRequest != 5 {
		t.Errorf("%d quests, and %v energy", len(p.Quests), s.Riders[0].Energy)
	}
}

func TestAGatherQuestTakesGoodsThatTheSitesCanSpare(t *testing.T) {
	p := newPlay(t, oneQuest("gather: {wood: 5}"))
	p.hear()
	p.plan("statue", 0, -30)
	p.plan("lantern", 10, -30)
	p.stockUp(3, 0)
	if p.run(5); p.Snapshot().Quests[0].Have != 2 || p.Snapshot().Quests[0].Need != 5 {
		t.Errorf("%+v", p.Snapshot().Quests)
	}
	p.until("the rest from the forest", 200, func(s *Snapshot) bool { return len(s.Quests) == 0 })
	p.expectReward()
}

func TestThingsAreCollectedOneByOneAcrossRides(t *testing.T) {
	p := newPlay(t, oneQuest("collect: {things: cones, count: 3, at: forest}"))
	s := p.hear()
	for left := 3; left > 0; left-- {
		if len(s.Pickups) != left || s.Goal.Text != "Collect cones" || !s.Goal.At.Within(60, p.node()) {
			t.Fatalf("%+v, with the goal %+v", s.Pickups, s.Goal)
		}
		p = p.reopened()
		s = p.jump(s.Goal.At)
	}
	p.expectReward()
}

func TestARaceIsPacedToTheRiderAndCanBeTriedAgain(t *testing.T) {
	var allowed []time.Duration
	var p *play
	for _, usual := range []float64{8, 4} {
		p = newPlay(t, oneQuest("race: {at: shore}"))
		p.riders[0].Usual = usual
		allowed = append(allowed, p.hear().Quests[0].Left-10*time.Second)
	}
	if share := float64(allowed[1]) / float64(allowed[0]); share < 1.9 || share > 2.1 {
		t.Errorf("allowed %v", allowed)
	}
	p.until("time to run out", 400, func(s *Snapshot) bool { return len(s.Quests) == 0 })
	p.expectSaid("Out of time")
	s := p.hear()
	if s.Quests[0].Left-10*time.Second < allowed[1]*11/10 {
		t.Errorf("the second try has %v", s.Quests[0].Left)
	}
	p.jump(s.Goal.At)
	p.expectReward()
}

func TestAClimbEndsOnItsSummit(t *testing.T) {
	low, high := newPlay(t, oneQuest("climb: 1")), newPlay(t, oneQuest("climb: 99"))
	hill, peak := low.hear(), high.hear()
	if high.expectSaid("Go to the summit"); peak.Land.Height(peak.Goal.At) < hill.Land.Height(hill.Goal.At)+10 {
		t.Errorf("the summits are %v and %v", hill.Goal, peak.Goal)
	}
	high.jump(peak.Goal.At)
	high.expectReward()
}

func (p *play) fixture(kind terrain.FixtureKind, name string) geom.Vec2 {
	at, _ := fixtureAt(p.village.world, kind, name)
	return at
}

func running(s *Snapshot) (n int) {
	for _, goat := range s.Goats {
		if goat.Activity == Running {
			n++
		}
	}
	return n
}

func TestTheHeist(t *testing.T) {
	p := newPlay(t, oneQuest("heist: the bell"))
	p.hear()
	gate, prize := p.fixture(terrain.Gate, ""), p.fixture(terrain.Pickup, terrain.Prize)
	outside := gate.Add(gate.Sub(p.village.world.Land().Places().Pen.Centre()).Unit().Scale(5))
	before := p.jump(outside)
	if p.run(40); p.Snapshot().GatesOpen || running(p.Snapshot()) > 0 || p.Snapshot().Goats[0].At.Within(1, before.Goats[0].At) {
		t.Fatalf("outside with no key: the gate is open, or the goats see through it or do not patrol: %+v", p.Snapshot().Goats)
	}
	p.jump(p.Snapshot().Goal.At)
	if s := p.jump(outside); !s.GatesOpen || !s.Riders[0].HasKey || s.Goal.At != prize {
		t.Fatalf("with the key: %+v", s.Goal)
	}
	if s := p.jump(p.Snapshot().Goats[0].At.Add(geom.Vec2{X: 0.1})); running(s) == 0 && s.Goats[0].Speed > 0 && !s.Goats[0].At.Within(2, s.Riders[0].At) {
		t.Errorf("no goat chases what it sees: %+v", s.Goats)
	}

	p.jump(p.fixture(terrain.Pickup, terrain.Cloak))
	p.jump(prize)
	p.jump(outside.Add(outside.Sub(gate).Scale(2)))
	if p.run(20); !p.Snapshot().Riders[0].HasPrize || running(p.Snapshot()) > 0 {
		t.Fatalf("under the cloak: %+v", p.Snapshot().Goats)
	}
	p.expectSameAfterOpening(15)
	p.until("every goat in the chase", 10, func(s *Snapshot) bool { return running(s) == len(s.Goats) })
	energy := p.riders[0].Energy
	s := p.until("being caught", 40, func(s *Snapshot) bool { return !s.Riders[0].HasPrize })
	if p.expectSaid("You dropped it"); !s.Goal.At.Within(8, s.Riders[0].At) || s.Riders[0].Energy < energy || !s.Riders[0].HasKey {
		t.Errorf("after the catch: %+v", s.Goal)
	}
	p.jump(s.Goal.At)
	p.jump(p.green().Centre)
	p.expectReward()
	p.jump(outside.Add(outside.Sub(gate).Scale(20)))
	p.until("the goats back in their pen", 120, func(s *Snapshot) bool {
		return !slices.ContainsFunc(s.Goats, func(goat Villager) bool { return !goat.At.Within(24, s.Land.Places().Pen.Centre()) })
	})
}

func TestEncoresComeRoundAndAChangedStoryLosesNoBlueprint(t *testing.T) {
	p := newPlay(t, withStory("quests: [{reward: well, ask: Go, thanks: Well done, climb: 1}]\nencore_every: 10\nencores: [{id: again, pays: 500, ask: Go, climb: 1}]"))
	for round := range 3 {
		p.hear()
		p.jump(p.Quests[0].At)
		if paid := p.riders[0].Energy; paid < 500*float64(round) || paid > 500*float64(round)+200 {
			t.Errorf("%v energy after %d encores", paid, round)
		}
		p.Blueprints = nil // so that hear finds the well still locked
		p.listBlueprints()
	}
	p.Blueprints = []string{"well"}
	p.until("another encore", 20, func(*Snapshot) bool { return len(p.Quests) > 0 })
	changed := p.setup
	oneQuest("id: new, gather: {wood: 1}")(&changed)
	g, misfits, err := Open(changed, must(testLand()), must(json.Marshal(p.Save())))
	if err != nil || len(misfits) != 1 || !strings.Contains(misfits[0], `"again"`) || !slices.Contains(g.Snapshot().Blueprints, p.kind("well")) {
		t.Errorf("%v, %q", err, misfits)
	}
}

func TestPlacesAreFoundByRidingAndTheMapFillsIn(t *testing.T) {
	p := newPlay(t, func(s *Setup) { s.Story = builtIn().Story })
	p.turnPedals(80)
	p.held.Brake = 1
	first := p.Snapshot()
	i := slices.IndexFunc(first.Spots, func(s Spot) bool { return s.Resource == world.Rock })
	rock := first.Spots[i].At
	seen := func(s *Snapshot) bool { return s.Chart.Seen(int(rock.X/ChartSquare), int(rock.Z/ChartSquare)) }
	if slices.ContainsFunc(first.Spots, func(s Spot) bool { return s.Found }) || seen(first) {
		t.Fatal("something is known before any riding")
	}
	there := p.jump(rock.Add(geom.Vec2{X: 6}))
	if p.expectSaid("You found a rock face"); there.Prompt.Target != Deposit || there.Prompt.Refusal == "" || there.Riders[0].Energy < first.Riders[0].Energy+15 {
		t.Errorf("%+v", there.Prompt)
	}
	p.jump(p.green().Centre)
	if again := p.reopened().jump(rock); !again.Spots[i].Found || again.Ride.Found != 0 || !seen(p.reopened().Snapshot()) || seen(first) || first.Spots[i].Found {
		t.Error("what was found is forgotten, or an earlier snapshot has changed")
	}
	names := map[string]bool{}
	for _, name := range p.zoneNames {
		names[name] = true
	}
	if len(names) != len(p.zoneNames) || !strings.EqualFold(there.Zone, p.zoneNames[there.Land.ZoneAt(there.Riders[0].At)]) {
		t.Errorf("in %q, of %q", there.Zone, p.zoneNames)
	}
}

func TestTheFirstRideTeachesItselfOnce(t *testing.T) {
	p := newPlay(t, func(s *Setup) { s.Story = builtIn().Story })
	var shown []hw.Control
	watch := func(s *Snapshot) bool {
		if len(s.Lesson.Press) > 0 {
			shown = slices.Compact(append(shown, s.Lesson.Press[0]))
		}
		return s.Prompt.Target == ForestNode
	}
	p.run(3)
	watch(p.Snapshot())
	p.turnPedals(60)
	p.until("the grove", 60, watch)
	p.press(hw.Action)
	p.held.Brake = 1
	p.riders[0].At, p.riders[0].Energy = p.green().Centre, 100
	p.run(2.1) // the forest's prompt holds for a moment
	for _, next := range []hw.Control{hw.Build, hw.Action, hw.Map} {
		p.until("the next lesson", 25, func(s *Snapshot) bool {
			return watch(s) || slices.Contains(s.Lesson.Press, next) && s.Prompt.Target != ForestNode
		})
		p.run(3)
		watch(p.Snapshot())
		p.press(next)
	}
	if want := []hw.Control{hw.Forward, hw.Left, hw.EaseOff, hw.GearDown, hw.Build, hw.Action, hw.Map}; !slices.Equal(shown, want) {
		t.Errorf("shown %v, want %v", shown, want)
	}
	next := p.reopened()
	if next.run(3); next.Snapshot().Lesson.Text != "" {
		t.Errorf("shown again: %+v", next.Snapshot().Lesson)
	}
}

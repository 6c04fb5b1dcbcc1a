package villagers_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"pedalvale/assets"
	"pedalvale/geom"
	"pedalvale/internal/content"
	"pedalvale/nav"
	"pedalvale/rules"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var catalogue = must(world.ParseCatalogue("buildings", assets.Buildings))

// woodcutters returns a scene of n people in one huddle, who have been sent to the grove.
func woodcutters(n int) *villagers.Scene {
	land := must(terrain.Valley(1, 257))
	s := &villagers.Scene{
		World: world.New(land, catalogue), Cheer: 0.75,
		Rules: must(content.BuiltIn().ParseRules("rules", assets.Rules)),
		Pace:  villagers.Pace{TicksPerSecond: 30, RulesPerSecond: 10, Walk: 2.4, ChopTime: 6, Armful: 3},
	}
	for id := 1; id <= n; id++ {
		v := villagers.New(id, fmt.Sprint(id), 1, land.Places().Start)
		v.Assign(villagers.Post{Job: world.JobChop, Worksite: land.Places().ForestNodes[0]})
		s.People = append(s.People, v)
	}
	return s
}

// advance steps the scene in parts of a size, answers its routes at once, and returns its intents.
func advance(s *villagers.Scene, searcher *nav.Searcher, part int) (intents []villagers.Intent) {
	s.Prepare()
	next := make([]villagers.Villager, len(s.People))
	for first := 0; first < len(next); first += part {
		intents = s.Step(first, min(first+part, len(next)), next, intents)
	}
	s.People, s.Tick = next, s.Tick+1
	for _, i := range intents {
		if i.Kind == villagers.AskRoute {
			s.People[i.Who].TakeRoute(i.Ticket, searcher.Route(s.World.Grid(), i.From, i.To, 100_000))
		}
	}
	return intents
}

func TestAStepIsTheSameHoweverItIsSplit(t *testing.T) {
	whole, split, searcher := woodcutters(40), woodcutters(40), new(nav.Searcher)
	for tick := range 600 {
		if !reflect.DeepEqual(advance(whole, searcher, 40), advance(split, searcher, 7)) || !reflect.DeepEqual(whole.People, split.People) {
			t.Fatalf("they differ at tick %d", tick)
		}
	}
	for _, v := range whole.People {
		if v.At.Within(20, whole.World.Land().Places().Start) {
			t.Errorf("%s never left the huddle", v.Name)
		}
	}
}

func TestRepeatingGoToTreeKeepsTheTreeAndItsRoute(t *testing.T) {
	s, searcher, searches, trees := woodcutters(1), new(nav.Searcher), 0, map[geom.Vec2]bool{}
	for s.People[0].Activity() != villagers.Chopping && s.Tick < 3000 {
		for _, i := range advance(s, searcher, 1) {
			if i.Kind == villagers.AskRoute {
				searches++
			}
		}
		if tree := s.People[0].Goal(); tree != (geom.Vec2{}) {
			trees[tree] = true
		}
	}
	if s.People[0].Activity() != villagers.Chopping || searches != 1 || len(trees) != 1 {
		t.Errorf("%d searches and %d trees in %d ticks", searches, len(trees), s.Tick)
	}
}

func TestRulesRunAtTheStatedRate(t *testing.T) {
	for _, rate := range []int{1, 7, 10, 30} {
		s, steps := woodcutters(1), 0
		counting := villagers.Vocabulary(catalogue)
		counting.Builtins = append(counting.Builtins, rules.Builtin[*villagers.Mind]{Name: "count", Action: func(*villagers.Mind, []rules.Arg) { steps++ }})
		s.Rules, s.Pace.RulesPerSecond = must(rules.Parse("r", []byte("IF job_chop THEN count"), counting)), rate
		for range 90 {
			advance(s, nil, 1)
		}
		if steps != 3*rate {
			t.Errorf("%d steps in 3 s at %d a second", steps, rate)
		}
	}
}

func TestAFilesOwnNamesTakeThePlaceOfGeneralWords(t *testing.T) {
	const text = "params: {cheer: 2}\nsymbols: [sleep]\nrules: [{if: not sleep and cheer == 2, then: sleep}]"
	set, symbols := must(rules.Parse("r", []byte(text), villagers.Vocabulary(catalogue))), rules.Symbols{}
	if first, second := set.Step(nil, &symbols), set.Step(nil, &symbols); first != 1 || second != 0 {
		t.Errorf("fired %d, then %d", first, second)
	}
}

func TestASavedVillagerComesBackWhole(t *testing.T) {
	s, searcher := woodcutters(1), new(nav.Searcher)
	for range 60 {
		advance(s, searcher, 1)
	}
	saved := s.People[0].Save(s.Rules)
	var back villagers.Saved
	if err := json.Unmarshal(must(json.Marshal(saved)), &back); err != nil || back.Check(s.World.Land()) != nil {
		t.Fatal(err, back.Check(s.World.Land()))
	}
	if back.Symbols = s.Rules.SymbolsNamed(back.SymbolNames); !reflect.DeepEqual(back, saved) || back.Goal() == (geom.Vec2{}) {
		t.Errorf("%+v became %+v", saved, back)
	}
}

func TestARouteThatNeverComesIsAskedForAgain(t *testing.T) {
	s, asked := woodcutters(1), 0
	for range 200 * s.Pace.TicksPerSecond {
		s.Prepare()
		next := make([]villagers.Villager, 1)
		for _, i := range s.Step(0, 1, next, nil) {
			if i.Kind == villagers.AskRoute {
				asked++
			}
		}
		s.People, s.Tick = next, s.Tick+1
	}
	if asked != 2 {
		t.Errorf("asked %d times in 200 s", asked)
	}
}

func TestASlowWalkerIsNotTakenToBeStuck(t *testing.T) {
	s, searcher := woodcutters(1), new(nav.Searcher)
	s.Pace.Walk = 0.05
	for range 60 * s.Pace.TicksPerSecond {
		if advance(s, searcher, 1); s.People[0].Stuck() {
			t.Fatalf("stuck at tick %d", s.Tick)
		}
	}
	if walked := s.People[0].At.Dist(s.World.Land().Places().Start); walked < 2 {
		t.Errorf("walked %.1f m", walked)
	}
}

package villagers_test

import (
	"fmt"
	"reflect"
	"testing"

	"pedalvale/assets"
	"pedalvale/geom"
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

// woodcutters returns a scene of n people in one huddle, who have been sent to the grove.
func woodcutters(n int) *villagers.Scene {
	land := must(terrain.Valley(1, 257))
	s := &villagers.Scene{
		World: world.New(land, must(world.ParseCatalogue("buildings", assets.Buildings))),
		Rules: must(rules.Parse("rules", assets.Rules, villagers.Vocabulary())),
		Pace:  villagers.Pace{TicksPerSecond: 30, RulesPerSecond: 10, Walk: 2.4, ChopTime: 6},
	}
	for id := 1; id <= n; id++ {
		v := villagers.New(1, id, 1, land.Places().Start)
		v.Assign(villagers.Chop, land.Places().ForestNodes[0])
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
			s.People[i.Who].Follow(i.Ticket, searcher.Route(s.World.Grid(), i.From, i.To, 100_000))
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
	s, searcher, searches, trees := woodcutters(1), new(nav.Searcher), 0, map[int]bool{}
	for !s.People[0].Chopping() && s.Tick < 3000 {
		searches += len(advance(s, searcher, 1))
		if tree := s.People[0].Plans.Tree; tree >= 0 {
			trees[tree] = true
		}
	}
	if !s.People[0].Chopping() || searches != 1 || len(trees) != 1 {
		t.Errorf("%d searches and %d trees in %d ticks", searches, len(trees), s.Tick)
	}
}

func TestRulesRunAtTheStatedRate(t *testing.T) {
	for _, rate := range []int{1, 7, 10, 30} {
		s, steps := woodcutters(1), 0
		counting := villagers.Vocabulary()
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

func TestNoTwoVillagersShareAName(t *testing.T) {
	for seed := range uint64(40) {
		names := map[string]bool{}
		for id := 1; id <= 100; id++ {
			names[villagers.New(seed, id, 0, geom.Vec2{}).Name] = true
		}
		if len(names) != 100 {
			t.Errorf("seed %d: %d names", seed, len(names))
		}
	}
}

func ExampleVocabulary() {
	_, err := rules.Parse("mine.yaml", []byte("rules:\n  - if: carying\n    then: go_home and move"), villagers.Vocabulary())
	fmt.Println(err)
	// Output: mine.yaml:2:9: unknown name "carying"; did you mean "carrying"?
}

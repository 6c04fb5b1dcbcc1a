package villagers_test

import (
	"fmt"
	"log"

	"pedalvale/internal/content"
	"pedalvale/nav"
	"pedalvale/rules"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

// One woodcutter works until the first logs are in the camp.
func Example() {
	land, err := terrain.Valley(1, 257)
	if err != nil {
		log.Fatal(err)
	}
	shipped := content.BuiltIn()
	w := world.New(land, shipped.Catalogue)
	ada := villagers.New(1, "Ada", w.Structures()[0].ID, land.Places().Start)
	ada.Assign(villagers.Post{Job: world.JobChop, Worksite: land.Places().ForestNodes[0]})
	scene := villagers.Scene{
		World: w, Rules: shipped.Rules, People: []villagers.Villager{ada}, Cheer: 0.75,
		Pace: villagers.Pace{TicksPerSecond: 30, RulesPerSecond: 10, Walk: 3, ChopTime: 6, Armful: 3},
	}

	var searcher nav.Searcher
	logs := 0
	for ; logs == 0 && scene.Tick < 9000; scene.Tick++ {
		scene.Prepare()
		next := make([]villagers.Villager, len(scene.People))
		for _, intent := range scene.Step(0, len(next), next, nil) {
			if who := &next[intent.Who]; intent.Kind == villagers.AskRoute {
				who.TakeRoute(intent.Ticket, searcher.Route(w.Grid(), intent.From, intent.To, 100_000))
			} else {
				who.Grant(intent, w, scene.Pace)
			}
		}
		scene.People = next
		logs, _ = w.Stock(world.Wood)
	}
	fmt.Println(logs, "logs")
	// Output: 3 logs
}

func ExampleVocabulary() {
	_, err := rules.Parse("mine.yaml", []byte("rules:\n  - if: carying\n    then: go_home and move"), villagers.Vocabulary(catalogue))
	fmt.Println(err)
	// Output: mine.yaml:2:9: unknown name "carying"; did you mean "carrying"?
}

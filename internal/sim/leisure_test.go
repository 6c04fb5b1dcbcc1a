package sim_test

import (
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/content"
	"pedalvale/internal/sim/village"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/villagers"
	"pedalvale/world"
)

// seenAt names where a villager is spending time, by the ground alone. It is empty for anywhere else.
func seenAt(w *world.World, v *villagers.Villager) string {
	const beside = 3.0 // metres
	if activity := v.Activity(); activity != villagers.Sitting && activity != villagers.Standing || v.Goal() == (geom.Vec2{}) {
		return ""
	}
	for s := range w.Near(v.At, beside) {
		switch {
		case s.ID == v.Home || !s.Door().Within(2, v.Goal()):
		case !s.Finished:
			return "site"
		default:
			return string(s.Kind.Group)
		}
	}
	if _, isWet := w.Land().Water(v.At.Add(geom.Dir(v.Heading).Scale(2 * beside)).Cell()); isWet {
		return "water"
	}
	if v.Activity() == villagers.Sitting && v.At.Within(world.SquareRadius+beside, w.Land().Places().Start) {
		return "square"
	}
	return ""
}

func TestPeopleWithNoJobSpendTheirDayInManyPlaces(t *testing.T) {
	const people, seconds = 20, 360
	p := playtest.New(t)
	p.Settle(people)
	p.Arrange(func(v *village.Village) {
		for i := range v.Folk.People {
			v.Folk.People[i].Assign(villagers.NoPost)
		}
	})
	for i, kind := range []string{"fountain", "grocery"} {
		p.Establish(kind, 20*float64(i), -30)
	}
	site := p.Plan("cabin", -20, -30)
	p.Arrange(func(v *village.Village) { v.World.Supply(site.ID, world.Goods{world.Wood: 3}) })

	spent, stuck := map[string]int{}, map[int]bool{}
	for second := range seconds {
		if second == seconds/2 {
			p = p.Reopened()
		}
		p.Run(1)
		p.Arrange(func(v *village.Village) {
			v.Folk.AddStuck(stuck)
			for i := range v.Folk.People {
				spent[seenAt(v.World, &v.Folk.People[i])]++
			}
		})
	}
	t.Log(spent)
	for _, place := range []string{"square", "water", "site", "homes", "shops", "amenities"} {
		if spent[place] < 60 {
			t.Errorf("only %d s were spent at %s", spent[place], place)
		}
	}
	if len(stuck) > 0 {
		t.Errorf("%d were stuck", len(stuck))
	}
}

func TestNoPersonOfTheStoryIsTornBetweenTheirOwnRulesAndADayOff(t *testing.T) {
	p := playtest.New(t)
	p.Settle(20)
	p.Arrange(func(v *village.Village) {
		for i, person := range content.BuiltIn().Story.People {
			v.Folk.People[i].Assign(villagers.NoPost)
			v.Folk.People[i].Role.Person = person.ID
		}
	})
	p.Establish("fountain", 0, -30)
	stuck := map[int]bool{}
	for range 600 {
		p.Run(1)
		p.Village().Folk.AddStuck(stuck)
	}
	if len(stuck) > 0 {
		t.Errorf("these were stuck: %v", stuck)
	}
}

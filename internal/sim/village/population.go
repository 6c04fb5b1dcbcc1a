package village

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Welcome moves people in until the village has its population, and returns them.
func (v *Village) Welcome() []villagers.Villager {
	before := len(v.Folk.People)
	for !v.settled && len(v.Folk.People) < v.World.Census().Population() {
		home := v.freeBed()
		if home == nil {
			break
		}
		v.moveIn(home, len(v.Folk.People)-before)
	}
	return v.Folk.People[before:]
}

// Cast moves one of the story's people into their home.
func (v *Village) Cast(person *story.Person, home *world.Structure) {
	newcomer := v.moveIn(home, 0)
	newcomer.Name = person.Name
	newcomer.Role.Person = person.ID
}

// Playing returns the villager who is one of the story's people, or nil.
func (v *Village) Playing(person *story.Person) *villagers.Villager {
	if i := slices.IndexFunc(v.Folk.People, func(p villagers.Villager) bool { return p.Role.Person == person.ID }); i >= 0 {
		return &v.Folk.People[i]
	}
	return nil
}

// moveIn adds a villager at a home's door, in the nth place of a spiral.
func (v *Village) moveIn(home *world.Structure, n int) *villagers.Villager {
	at, _ := v.World.Grid().NearestFree(home.Door().Add(geom.Spiral(n).Limit(2)))
	person := villagers.New(v.lastPerson+1, v.names.Villager(v.Seed, v.lastPerson), home.ID, at)
	person.Heading = home.Heading
	person.Cheer = v.Cheer()
	v.lastPerson++
	v.Folk.People = append(v.Folk.People, person)
	return &v.Folk.People[len(v.Folk.People)-1]
}

// freeBed returns the newest home with a bed to spare, or nil.
func (v *Village) freeBed() *world.Structure {
	sleepers := map[int]int{}
	for i := range v.Folk.People {
		sleepers[v.Folk.People[i].Home]++
	}
	for _, s := range slices.Backward(v.World.Structures()) {
		if s.Finished && sleepers[s.ID] < s.Kind.Housing {
			return &s
		}
	}
	return nil
}

// Rehouse finds a bed, where there is one, for everyone whose home has gone.
func (v *Village) Rehouse() {
	for i := range v.Folk.People {
		if p := &v.Folk.People[i]; v.World.Structure(p.Home) == nil {
			if home := v.freeBed(); home != nil {
				p.Home = home.ID
			}
		}
	}
}

// CensusWithout is the village's if a structure and its additions were gone.
func (v *Village) CensusWithout(id int) world.Census {
	census := v.World.Census()
	for s := range v.World.All() {
		if s.Finished && (s.ID == id || s.Host == id) {
			census = census.Without(s.Kind)
		}
	}
	return census
}

// Remove takes a structure down, and with it the newest people, whom it drew. They leave what they carry.
// The story's people stay.
func (v *Village) Remove(id int) (removed []world.Structure, left []villagers.Villager) {
	leaving := min(v.World.Census().Population(), len(v.Folk.People)) - v.CensusWithout(id).Population()
	removed = v.World.Remove(id)
	for i := len(v.Folk.People) - 1; i >= 0 && len(left) < leaving; i-- {
		if p := v.Folk.People[i]; !p.HasARole() {
			left = slices.Insert(left, 0, p)
			v.Folk.People = slices.Delete(v.Folk.People, i, i+1)
		}
	}
	for _, p := range left {
		v.World.Stow(world.Goods{p.Carrying: p.Count}, p.At)
	}
	v.Rehouse()
	return removed, left
}

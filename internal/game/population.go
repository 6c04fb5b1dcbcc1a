package game

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/villagers"
	"pedalvale/world"
)

// welcome moves people in until the village has its population, and returns them.
func (v *village) welcome() []villagers.Villager {
	before := len(v.folk.people)
	for !v.settled && len(v.folk.people) < v.world.Census().Population() {
		home := v.freeBed()
		if home == nil {
			break
		}
		v.moveIn(home, len(v.folk.people)-before)
	}
	return v.folk.people[before:]
}

// moveIn adds a villager at a home's door, in the nth place of a spiral.
func (v *village) moveIn(home *world.Structure, n int) *villagers.Villager {
	at, _ := v.world.Grid().NearestFree(home.Door().Add(geom.Spiral(n).Limit(2)))
	person := villagers.New(v.lastPerson+1, v.names.Villager(v.seed, v.lastPerson), home.ID, at)
	person.Heading, person.Cheer = home.Heading, v.cheer()
	v.lastPerson++
	v.folk.people = append(v.folk.people, person)
	return &v.folk.people[len(v.folk.people)-1]
}

// freeBed returns the newest home with a bed to spare, or nil.
func (v *village) freeBed() *world.Structure {
	sleepers := map[int]int{}
	for i := range v.folk.people {
		sleepers[v.folk.people[i].Home]++
	}
	for _, s := range slices.Backward(v.world.Structures()) {
		if s.Finished && sleepers[s.ID] < s.Kind.Housing {
			return &s
		}
	}
	return nil
}

// rehouse finds a bed, where there is one, for everyone whose home has gone.
func (v *village) rehouse() {
	for i := range v.folk.people {
		if p := &v.folk.people[i]; v.world.Structure(p.Home) == nil {
			if home := v.freeBed(); home != nil {
				p.Home = home.ID
			}
		}
	}
}

// censusWithout is the village's if a structure and its additions were gone.
func (v *village) censusWithout(id int) world.Census {
	census := v.world.Census()
	for s := range v.world.All() {
		if s.Finished && (s.ID == id || s.Host == id) {
			census = census.Without(s.Kind)
		}
	}
	return census
}

// remove takes a structure down, and with it the newest people, whom it drew. They leave what they carry.
func (v *village) remove(id int) (removed []world.Structure, left []villagers.Villager) {
	people := v.folk.people
	staying := len(people) - max(0, min(v.world.Census().Population(), len(people))-v.censusWithout(id).Population())
	removed, left = v.world.Remove(id), slices.Clone(people[staying:])
	for _, p := range left {
		v.world.Stow(world.Goods{p.Carrying: p.Count}, p.At)
	}
	v.folk.people = people[:staying]
	v.rehouse()
	return removed, left
}

package game

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/villagers"
	"pedalvale/world"
)

// welcome moves people in until the village has its population, and returns them.
func (v *village) welcome() []villagers.Villager {
	before := len(v.people)
	for !v.settled && len(v.people) < v.world.Census().Population() {
		home := v.freeBed()
		if home == nil {
			break
		}
		v.moveIn(home, len(v.people)-before)
	}
	return v.people[before:]
}

// moveIn adds a villager at a home's door, in the nth place of a spiral.
func (v *village) moveIn(home *world.Structure, n int) *villagers.Villager {
	const goldenAngle = 2.399963
	v.lastPerson++
	at := home.Door().Add(geom.Dir(float64(float64(n) * goldenAngle)).Scale(min(float64(n), 2)))
	at, _ = v.world.Grid().NearestFree(at)
	person := villagers.New(v.seed, v.lastPerson, home.ID, at)
	person.Heading = home.Heading
	v.people = append(v.people, person)
	return &v.people[len(v.people)-1]
}

// freeBed returns the newest home with a bed to spare, or nil.
func (v *village) freeBed() *world.Structure {
	sleepers := map[int]int{}
	for i := range v.people {
		sleepers[v.people[i].Home]++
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
	for i := range v.people {
		if p := &v.people[i]; v.world.Structure(p.Home) == nil {
			if home := v.freeBed(); home != nil {
				p.Home = home.ID
			}
		}
	}
}

// unbuild takes a structure back, and with it the newest people, whom it drew. It
// reports false, and changes nothing, if that would lose goods.
func (v *village) unbuild(id int) (left []villagers.Villager, ok bool) {
	s, census := v.world.Structure(id), v.world.Census()
	if s.Finished {
		census = world.Census{Housing: census.Housing - s.Kind.Housing, Commerce: census.Commerce - s.Kind.Commerce, Cheer: census.Cheer - s.Kind.Cheer}
	}
	staying := len(v.people) - max(0, min(v.world.Census().Population(), len(v.people))-census.Population())
	left, carried := slices.Clone(v.people[staying:]), world.Goods{}
	for _, p := range left {
		carried[p.Carrying]++
	}
	if !v.world.Unbuild(id, carried) {
		return nil, false
	}
	v.people = v.people[:staying]
	v.rehouse()
	return left, true
}

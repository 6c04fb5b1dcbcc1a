package game

import (
	"fmt"
	"maps"

	"pedalvale/geom"
	"pedalvale/villagers"
	"pedalvale/world"
)

// rearrange changes the village between ticks: the step in flight is dropped, and handed out again.
func (g *Game) rearrange(change func(v *village)) {
	g.village.folk.drop()
	g.village.goats.drop()
	change(g.village)
	g.markSpots()
	g.chooseGoal()
	g.handOut()
}

// PutToWork opens the nearest forest to every hand, keeps the village in good
// spirits, and has goods sent away as stores fill. It is for running a village with no rider.
func (g *Game) PutToWork() {
	g.rearrange(func(v *village) {
		v.leaveUnattended()
		v.openForest(v.world.Land().NearestForestNode(g.green()), len(v.folk.people))
		for i := range v.folk.people {
			if p := &v.folk.people[i]; p.Job == world.JobIdle {
				p.Job, p.Worksite = world.JobChop, v.world.Land().NearestForestNode(g.green())
				p.Assign(p.Post)
			}
		}
	})
}

func (v *village) leaveUnattended() {
	v.unattended, v.spirit = true, 1
	for _, s := range v.world.Structures() {
		v.world.SendAway(s.ID)
	}
}

// Reseed changes what chance will bring. The land stays as it is.
func (g *Game) Reseed(seed uint64) { g.rearrange(func(v *village) { v.seed = seed }) }

// Observer is shown the villagers after each of their steps, and for each the number of the rule
// that fired: 0 for none, or NotRun. It must neither change nor keep them.
type Observer func(people []villagers.Villager, fired []int)

// NotRun is for a villager whose rules did not run in a step.
const NotRun = -1

// Observe takes effect with the step in flight, as then does an earlier [Game.Watch]. It never changes the state.
func (g *Game) Observe(o Observer) {
	f := g.village.folk
	inFlight := f.stepping
	f.drop()
	if f.observer = o; inFlight {
		f.handOut()
	}
}

// Delivered returns all that has reached the village's stock since it was founded.
func (g *Game) Delivered() world.Goods { return maps.Clone(g.village.delivered) }

// Stuck adds to a set the IDs of the villagers who want to move and have made no progress for 30 s.
func (g *Game) Stuck(ids map[int]bool) {
	for i := range g.village.folk.people {
		if p := &g.village.folk.people[i]; p.Stuck() {
			ids[p.ID] = true
		}
	}
}

// Unaccounted returns the goods that have been lost, or with a minus sign gained,
// by counting all that is held and carried against what was made and used. It should be empty.
func (g *Game) Unaccounted() world.Goods {
	saved := g.village.world.Save()
	missing := saved.Ledger.Made
	subtract := func(goods world.Goods) {
		for good, n := range goods {
			missing[good] -= n
		}
	}
	subtract(saved.Ledger.Used)
	for _, s := range saved.Structures {
		subtract(s.Stock)
	}
	for _, p := range g.village.folk.people {
		subtract(world.Goods{p.Carrying: p.Count})
	}
	maps.DeleteFunc(missing, func(_ string, n int) bool { return n == 0 })
	return missing
}

// Unreachable names the nodes, landmarks, doors and pickups that cannot be
// walked to from the green, given an open gate. It should be empty.
func (g *Game) Unreachable() (names []string) {
	w := g.village.world
	reach := w.GridWithGatesOpen().Reachable(g.green())
	check := func(name string, at geom.Vec2) {
		const nearEnough = 4.0 // metres
		if free, _ := reach.NearestFree(at); !reach.Free(free.Cell()) || !free.Within(nearEnough, at) {
			names = append(names, fmt.Sprintf("%s at %.0f, %.0f", name, at.X, at.Z))
		}
	}
	for _, s := range g.spots {
		check(s.Name, s.At)
	}
	for s := range w.All() {
		if s.Kind.HasDoor() {
			check(s.Kind.Name, s.Door())
		}
	}
	for _, f := range w.Fixtures() {
		if f.Name != "" && w.Catalogue().Kind(f.Name) == nil {
			check(f.Name, f.Cell.Centre())
		}
	}
	return names
}

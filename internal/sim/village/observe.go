package village

import (
	"maps"

	"pedalvale/rules"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Nothing in this file changes the state.

// Observer is shown a flock after each of its steps, and for each member the number of the rule
// that fired: 0 for none, or NotRun. It must neither change nor keep them.
type Observer func(people []villagers.Villager, fired []int)

// NotRun is for a villager whose rules did not run in a step.
const NotRun = -1

// Observe sets who is shown each step from now on.
func (f *Flock) Observe(o Observer) { f.observer = o }

// Watch keeps the verdicts of one member's rules, from the next step on. An ID of 0 is no one's.
func (f *Flock) Watch(id int) {
	if id != f.scene.Watched {
		f.scene.Watched = id
		f.thought = nil
	}
}

// Verdicts are from the last time that the watched member's rules ran: one for each rule, up to the one that fired.
func (f *Flock) Verdicts() []rules.Verdict { return f.thought }

// Scene is what the flock's rules see. It is only to be read.
func (f *Flock) Scene() *villagers.Scene { return &f.scene }

// AddStuck adds to a set the IDs of those who want to move and have made no progress for 30 s.
func (f *Flock) AddStuck(ids map[int]bool) { f.addThose((*villagers.Villager).Stuck, ids) }

// AddStarved adds to a set the IDs of those who are too hungry to stand.
func (f *Flock) AddStarved(ids map[int]bool) { f.addThose((*villagers.Villager).Starved, ids) }

func (f *Flock) addThose(are func(*villagers.Villager) bool, ids map[int]bool) {
	for i := range f.People {
		if p := &f.People[i]; are(p) {
			ids[p.ID] = true
		}
	}
}

// Unaccounted returns the goods that have been lost, or with a minus sign gained,
// by counting all that is held and carried against what was made and used. It should be empty.
func (v *Village) Unaccounted() world.Goods {
	saved := v.World.Save()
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
	for _, p := range v.Folk.People {
		subtract(world.Goods{p.Carrying: p.Count})
	}
	maps.DeleteFunc(missing, func(_ string, n int) bool { return n == 0 })
	return missing
}

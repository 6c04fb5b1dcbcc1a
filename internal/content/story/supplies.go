package story

import (
	"slices"

	"pedalvale/world"
)

// MostOpen is how many quests may be open at once.
const MostOpen = 3

// firstStuck plays the quests through. It returns the first that can never be done and a good that it lacks, or -1.
func firstStuck(c *world.Catalogue, quests []Quest) (stuck int, good string) {
	locked, left := map[string]bool{}, make([]int, len(quests))
	for i, q := range quests {
		locked[q.Reward], left[i] = true, i
	}
	made := map[string]bool{world.Wood: true}
	lacking := func(goods world.Goods) int {
		return slices.IndexFunc(c.Goods, func(good string) bool { return goods[good] > 0 && !made[good] })
	}
	makeMore := func() bool {
		before := len(made)
		for _, k := range c.Kinds {
			stands := slices.ContainsFunc(c.Start, func(o world.Starter) bool { return o.Kind == k.ID })
			if k.Makes != nil && (stands || !locked[k.ID] && lacking(k.Cost) < 0) && lacking(k.Makes.From) < 0 {
				for good := range k.Makes.Into {
					made[good] = true
				}
			}
		}
		return len(made) > before
	}
	for len(left) > 0 {
		open := left[:min(len(left), MostOpen)]
		if at := slices.IndexFunc(open, func(i int) bool { return lacking(quests[i].Gather) < 0 }); at >= 0 {
			delete(locked, quests[open[at]].Reward)
			left = slices.Delete(left, at, at+1)
		} else if !makeMore() {
			return left[0], c.Goods[lacking(quests[left[0]].Gather)]
		}
	}
	return -1, ""
}

package world

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// renown checks how the town is scored, and fills in what the file left out. The kinds have been checked.
func (c *catalogueCheck) renown() {
	const usualReach, usualRepeats = 24, 0.5
	r := &c.Renown
	r.Reach = cmp.Or(r.Reach, usualReach)
	r.Repeats = cmp.Or(r.Repeats, usualRepeats)
	groups := idsOf(Groups, func(g Group) string { return string(g) })
	for _, group := range slices.Sorted(maps.Keys(r.Likes)) {
		c.oneOf(group, "a group", groups, "renown.likes."+group)
		c.likes(r.Likes[group], "renown.likes."+group+".")
	}
	for i := range c.Kinds {
		k := &c.Kinds[i]
		c.likes(k.Likes, fmt.Sprintf("structures.%d.likes.", i))
		k.Likes = r.withGroups(k)
	}
	for i, q := range r.Quarters {
		if len(q.Names) == 0 || q.Kinds > q.Count {
			c.fail(fmt.Sprint("renown.quarters.", i), "a quarter needs at least one name, and no more kinds than its count")
		}
	}
	c.ranks()
}

func (c *catalogueCheck) ranks() {
	for i, rank := range c.Renown.Ranks {
		path := fmt.Sprint("renown.ranks.", i)
		switch {
		case i == 0 && rank.Renown > 0:
			c.fail(path+".renown", "the first rank is that of a new town, so it needs no renown")
		case i > 0 && rank.Renown <= c.Renown.Ranks[i-1].Renown:
			c.fail(path+".renown", "%.40q must need more renown than the rank before it", rank.Name)
		}
		for j, boon := range rank.Brings {
			c.oneOf(boon, "something that a rank can bring", Boons, fmt.Sprint(path, ".brings.", j))
		}
	}
}

func (c *catalogueCheck) likes(likes Likes, path string) {
	known := slices.Concat(c.kinds, []string{Same},
		idsOf(Groups, func(g Group) string { return string(g) }), idsOf(Features, func(f Feature) string { return string(f) }))
	for _, key := range slices.Sorted(maps.Keys(likes)) {
		c.oneOf(key, "a structure, a group or a feature of a site", known, path+key)
	}
}

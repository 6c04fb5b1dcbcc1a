package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"pedalvale/geom"
	"pedalvale/villagers"
	"pedalvale/world"
)

// A hamlet has a store, a workshop for each chain, homes, and its own patch of forest. Lengths are in metres.
const (
	hamletPeople  = 32
	hamletSpacing = 88.0
	hamletRadius  = 38.0
	hamletTrees   = 40
)

// ErrTooSmall means that a valley has too little room or forest for the villagers asked for.
var ErrTooSmall = errors.New("the valley is too small")

// Settle replaces the population with exactly n workers, in hamlets of one size that
// spread out from the start and each run every chain. Then it does as [Game.PutToWork].
func (g *Game) Settle(n int) error {
	plan, err := planHamlet(g.setup.Catalogue)
	if err != nil {
		return err
	}
	g.rearrange(func(v *village) {
		v.folk.people, v.settled, g.Quests = nil, true, nil
		v.leaveUnattended()
		for _, at := range hamletSites(v.world) {
			if left := n - len(v.folk.people); left > 0 {
				v.foundHamlet(at, plan, min(hamletPeople, left))
			}
		}
	})
	if got := len(g.village.folk.people); got < n {
		return fmt.Errorf("%w: it has work for %d villagers, not %d", ErrTooSmall, got, n)
	}
	return nil
}

// hamletPlan lists what a hamlet has, from its middle outward.
type hamletPlan struct {
	store, home *world.Kind
	workshops   []*world.Kind
}

func planHamlet(c *world.Catalogue) (plan hamletPlan, err error) {
	for i := range c.Kinds {
		k := &c.Kinds[i]
		if k.Form != world.Building {
			continue
		}
		if k.Stores(world.Wood) && (plan.store == nil || len(k.Holds) > len(plan.store.Holds)) {
			plan.store = k
		}
		if k.Housing > 0 && (plan.home == nil || k.Housing > plan.home.Housing) {
			plan.home = k
		}
		isFirst := func(good string) bool {
			return k.Gives(good) && !slices.ContainsFunc(plan.workshops, func(other *world.Kind) bool { return other.Gives(good) })
		}
		if slices.ContainsFunc(c.Goods, isFirst) {
			plan.workshops = append(plan.workshops, k)
		}
	}
	if plan.store == nil || plan.home == nil {
		return plan, errors.New("the buildings file needs a building with housing, and one that holds wood")
	}
	return plan, nil
}

// hamletSites returns a lattice over the land, nearest to the start first.
func hamletSites(w *world.World) (sites []geom.Vec2) {
	for z := hamletSpacing / 2; z < w.Land().Extent(); z += hamletSpacing {
		for x := hamletSpacing / 2; x < w.Land().Extent(); x += hamletSpacing {
			sites = append(sites, geom.Vec2{X: x, Z: z})
		}
	}
	start := w.Land().Places().Start
	slices.SortStableFunc(sites, func(a, b geom.Vec2) int { return cmp.Compare(a.Dist(start), b.Dist(start)) })
	return sites
}

// woodsRound returns the trees beyond a hamlet's buildings that can be walked to from its middle.
func woodsRound(w *world.World, at geom.Vec2) (woods []geom.Vec2) {
	for i := range w.Land().TreesNear(at, hamletSpacing) {
		if tree := w.Land().Trees()[i].At; w.Stands(i) && !tree.Within(hamletRadius+4, at) && w.Passable(at, tree) {
			woods = append(woods, tree)
		}
	}
	return woods
}

// isRoomy reports whether nearly all of a hamlet's ground is open and gentle.
func isRoomy(w *world.World, at geom.Vec2) bool {
	const samples, gentle = 60, 0.16
	fit := 0
	for n := range samples {
		spot := at.Add(geom.Spiral(n).Scale(hamletRadius / 8))
		if w.Passable(at, spot) && w.Land().Slope(spot.Cell()).Len() < gentle {
			fit++
		}
	}
	return fit > samples*9/10
}

// foundHamlet does nothing where there is too little level ground or forest.
func (v *village) foundHamlet(at geom.Vec2, plan hamletPlan, people int) {
	const homes = 3
	w := v.world
	if !isRoomy(w, at) {
		return
	}
	woods := woodsRound(w, at)
	if len(woods) < hamletTrees {
		return
	}
	var built []world.Structure
	plot := 0
	for _, k := range slices.Concat([]*world.Kind{plan.store}, plan.workshops, slices.Repeat([]*world.Kind{plan.home}, homes)) {
		anywhere := *k
		anywhere.Near = "" // a hamlet's quarry needs no rock face
		for ; plot < 64; plot++ {
			site := at.Add(geom.Spiral(plot).Scale(hamletRadius / 7.5))
			if heading := at.Sub(site).Heading(); w.Passable(at, site) && w.Refusal(&anywhere, site, heading) == world.Allowed {
				built = append(built, w.Establish(k, site, heading))
				break
			}
		}
	}
	if len(built) > 0 {
		v.staffHamlet(built, woods, people)
	}
}

// staffHamlet fills each job once before any twice, so that even a few people run every chain.
func (v *village) staffHamlet(built []world.Structure, woods []geom.Vec2, people int) {
	const usualHands = 3
	chop := func(n int) villagers.Post {
		return villagers.Post{Job: world.JobChop, Worksite: woods[n*len(woods)/hamletPeople]}
	}
	beds := slices.DeleteFunc(slices.Clone(built), func(s world.Structure) bool { return s.Kind.Housing == 0 })
	if len(beds) == 0 {
		beds = built
	}
	var posts []villagers.Post
	for _, standing := range v.world.Catalogue().StandingGoals {
		posts = append(posts, slices.Repeat([]villagers.Post{{Job: standing.Job}}, standing.Hands)...)
	}
	for round := 0; len(posts) < people; round++ {
		posts = append(posts, chop(len(posts)))
		for _, s := range built {
			if recipe := s.Kind.Makes; recipe != nil && round < max(recipe.Workers, usualHands-len(recipe.From)) {
				posts = append(posts, villagers.Post{Job: recipe.Job, Workshop: s.ID})
				v.world.Supply(s.ID, recipe.From) // so that it need not wait for the chain before it to start
			}
		}
		if round%2 == 0 {
			posts = append(posts, villagers.Post{Job: world.JobHaul})
		}
	}
	for i, post := range posts[:people] {
		v.moveIn(&beds[i%len(beds)], i/len(beds)).Assign(post)
	}
}

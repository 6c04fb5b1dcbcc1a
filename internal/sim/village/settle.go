package village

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
	// HamletPeople is how many work in one.
	HamletPeople  = 32
	hamletSpacing = 88.0
	hamletRadius  = 38.0
	hamletTrees   = 40
)

// ErrTooSmall means that a valley has too little room or forest for the villagers asked for.
var ErrTooSmall = errors.New("the valley is too small")

// PutToWork opens the nearest forest to every hand, keeps the village in good spirits,
// and has goods sent away as stores fill. It is for running a village with no rider.
func (v *Village) PutToWork() {
	v.leaveUnattended()
	forest := v.World.Land().NearestForestNode(v.Green())
	v.OpenForest(forest, len(v.Folk.People))
	for i := range v.Folk.People {
		if p := &v.Folk.People[i]; p.Job == world.JobIdle {
			p.Job = world.JobChop
			p.Worksite = forest
			p.Assign(p.Post)
		}
	}
}

func (v *Village) leaveUnattended() {
	v.unattended = true
	v.spirit = 1
	for _, s := range v.World.Structures() {
		v.World.SendAway(s.ID)
	}
}

// Clear moves everyone out, for a population that is laid out by hand. From then on the
// village runs unattended, and sets the population formula and the goal list aside.
func (v *Village) Clear() {
	v.Folk.People = nil
	v.settled = true
	v.leaveUnattended()
}

// IsSettled reports whether the population was laid out by hand.
func (v *Village) IsSettled() bool { return v.settled }

// Settle replaces the population with exactly n workers, in hamlets of one size that spread out from the start and each run every chain.
func (v *Village) Settle(n int) error {
	plan, err := planHamlet(v.World.Catalogue())
	if err != nil {
		return err
	}
	v.Clear()
	for _, at := range hamletSites(v.World) {
		if left := n - len(v.Folk.People); left > 0 {
			v.foundHamlet(at, plan, min(HamletPeople, left))
		}
	}
	if got := len(v.Folk.People); got < n {
		return fmt.Errorf("%w: it has work for %d villagers, not %d", ErrTooSmall, got, n)
	}
	return nil
}

// hamletPlan lists what a hamlet has, from its middle outward.
type hamletPlan struct {
	Store, Home *world.Kind
	Workshops   []*world.Kind
}

// planHamlet picks the largest store and home, and the first workshop for each good.
func planHamlet(c *world.Catalogue) (plan hamletPlan, err error) {
	for i := range c.Kinds {
		k := &c.Kinds[i]
		if k.Form != world.Building {
			continue
		}
		if k.Stores(world.Wood) && (plan.Store == nil || len(k.Holds) > len(plan.Store.Holds)) {
			plan.Store = k
		}
		if k.Housing > 0 && (plan.Home == nil || k.Housing > plan.Home.Housing) {
			plan.Home = k
		}
		isFirst := func(good string) bool {
			return k.Gives(good) && !slices.ContainsFunc(plan.Workshops, func(other *world.Kind) bool { return other.Gives(good) })
		}
		if slices.ContainsFunc(c.Goods, isFirst) {
			plan.Workshops = append(plan.Workshops, k)
		}
	}
	if plan.Store == nil || plan.Home == nil {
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
func (v *Village) foundHamlet(at geom.Vec2, plan hamletPlan, people int) {
	const homes = 3
	w := v.World
	if !isRoomy(w, at) {
		return
	}
	woods := woodsRound(w, at)
	if len(woods) < hamletTrees {
		return
	}
	var built []world.Structure
	plot := 0
	for _, k := range slices.Concat([]*world.Kind{plan.Store}, plan.Workshops, slices.Repeat([]*world.Kind{plan.Home}, homes)) {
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
func (v *Village) staffHamlet(built []world.Structure, woods []geom.Vec2, people int) {
	const usualHands = 3
	chop := func(n int) villagers.Post {
		return villagers.Post{Job: world.JobChop, Worksite: woods[n*len(woods)/HamletPeople]}
	}
	beds := slices.DeleteFunc(slices.Clone(built), func(s world.Structure) bool { return s.Kind.Housing == 0 })
	if len(beds) == 0 {
		beds = built
	}
	var posts []villagers.Post
	for _, standing := range v.World.Catalogue().StandingGoals {
		posts = append(posts, slices.Repeat([]villagers.Post{{Job: standing.Job}}, standing.Hands)...)
	}
	for round := 0; len(posts) < people; round++ {
		posts = append(posts, chop(len(posts)))
		for _, s := range built {
			if recipe := s.Kind.Makes; recipe != nil && round < max(recipe.Workers, usualHands-len(recipe.From)) {
				posts = append(posts, villagers.Post{Job: recipe.Job, Workshop: s.ID})
				v.World.Supply(s.ID, recipe.From) // so that it need not wait for the chain before it to start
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

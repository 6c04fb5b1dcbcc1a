package gallery

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/village"
	"pedalvale/world"
)

// A town has a high street through the start, and lanes across it. Lengths are in metres.
const (
	townLength  = 216.0
	townBreadth = 144.0
	laneSpacing = 36.0
)

// townSavings is energy enough to go on building.
const townSavings = 600

// foundTown lays out n workers in streets round the start, with every kind of building and every blueprint, as after many weeks.
func foundTown(g *sim.Game, n int) error {
	v := g.Village()
	catalogue := v.World.Catalogue()
	plan, err := village.PlanHamlet(catalogue)
	if err != nil {
		return err
	}
	g.Rearrange(func(stage sim.Stage) {
		for i := range catalogue.Kinds {
			stage.Unlock(&catalogue.Kinds[i])
		}
		g.Player(g.Owner()).Energy += townSavings
		v.Clear()
		v.OpenForest(v.World.Land().NearestForestNode(v.Green()), 1)
		for _, built := range buildQuarters(v.World, plan, (n+village.HamletPeople-1)/village.HamletPeople) {
			if len(built) == 0 {
				continue
			}
			if woods := village.WoodsRound(v.World, built[0].Door()); len(woods) > 0 {
				v.StaffHamlet(built, woods, min(village.HamletPeople, n-len(v.Folk.People)))
			}
		}
	})
	if got := len(v.Folk.People); got < n {
		return fmt.Errorf("%w: its town has work for %d villagers, not %d", village.ErrTooSmall, got, n)
	}
	return nil
}

// buildQuarters raises the town's sights, and returns the buildings of each group of workers.
func buildQuarters(w *world.World, plan village.HamletPlan, count int) [][]world.Structure {
	t := newTown(w)
	for _, k := range sights(w.Catalogue()) {
		t.build(k)
	}
	quarters := make([][]world.Structure, count)
	for i := range quarters {
		for _, k := range quarterOf(w.Catalogue(), plan, i) {
			if built, found := t.build(k); found {
				quarters[i] = append(quarters[i], built)
			}
		}
	}
	return quarters
}

// sights returns one of each building that makes nothing, in a mixed order.
func sights(c *world.Catalogue) (kinds []*world.Kind) {
	for i := range c.Kinds {
		if k := &c.Kinds[i]; k.Form == world.Building && k.Makes == nil {
			kinds = slices.Insert(kinds, int(geom.Chance(1, i, 0)*float64(len(kinds))), k)
		}
	}
	return kinds
}

// quarterOf returns the store, homes and workshops of the nth group of workers. Each chain is in every other quarter.
func quarterOf(c *world.Catalogue, plan village.HamletPlan, n int) []*world.Kind {
	kinds := []*world.Kind{plan.Store}
	for i := range c.Kinds {
		k := &c.Kinds[i]
		if k.Form == world.Building && k.Makes != nil && (i+n)%2 == 0 {
			kinds = append(kinds, k)
		}
		if k.Form == world.Building && k.Housing > 0 && k.Commerce == 0 {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

// town hands out the plots along its streets, from the middle outward.
type town struct {
	*world.World
	streets []geom.Box
	// fronts are points on the kerb, each facing its street.
	fronts []geom.Box
}

func newTown(w *world.World) *town {
	t, places := &town{World: w}, w.Land().Places()
	high := geom.Box{Centre: places.Start, Facing: geom.Dir(places.StartHeading), HalfWidth: 2, HalfDepth: townLength / 2}
	t.lay(high, "paving")
	for ahead := laneSpacing/2 - townLength/2; ahead < townLength/2; ahead += laneSpacing {
		for _, side := range [...]float64{-1, 1} {
			lane := geom.Box{Centre: high.At(side*(high.HalfWidth+townBreadth/4), ahead), Facing: high.Facing.Right(), HalfWidth: 2, HalfDepth: townBreadth / 4}
			t.lay(lane, "road")
		}
	}
	// The high street fills first.
	remoteness := func(front geom.Box) float64 {
		aside, along := high.Local(front.Centre)
		return float64(2*math.Abs(aside)) + math.Abs(along)
	}
	slices.SortStableFunc(t.fronts, func(a, b geom.Box) int { return cmp.Compare(remoteness(a), remoteness(b)) })
	return t
}

// lay surfaces a street wherever a kind of road can go, and notes its kerbs.
func (t *town) lay(street geom.Box, surface string) {
	t.streets = append(t.streets, street)
	for along := -street.HalfDepth; along < street.HalfDepth; along++ {
		for _, side := range [...]float64{-1, 1} {
			t.fronts = append(t.fronts, geom.Box{Centre: street.At(side*street.HalfWidth, along), Facing: street.Facing.Right().Scale(-side)})
		}
	}
	road := t.Catalogue().Kind(surface)
	if road == nil {
		return
	}
	for along := float64(road.Depth/2) - street.HalfDepth; along < street.HalfDepth; along += road.Depth {
		if at := street.At(0, along); t.Refusal(road, at, street.Facing.Heading()) == world.Allowed {
			t.Establish(road, at, street.Facing.Heading())
		}
	}
	if lamp := t.Catalogue().Kind("lantern"); lamp != nil {
		const apart = 18.0
		for along, side := apart/2-street.HalfDepth, 1.0; along < street.HalfDepth; along, side = along+apart, -side {
			if at := street.At(side*(street.HalfWidth+1), along); t.isClear(lamp.Site(at, 0)) && t.Refusal(lamp, at, 0) == world.Allowed {
				t.Establish(lamp, at, street.Facing.Heading())
			}
		}
	}
}

func (t *town) isClear(site geom.Box) bool {
	const garden = 2.5
	for other := range t.Near(site.Centre, site.Radius()+garden) {
		if other.Kind.HasDoor() && other.Site.Overlaps(site.Grown(garden)) {
			return false
		}
	}
	return !slices.ContainsFunc(t.streets, site.Overlaps)
}

// build raises a kind on the first plot that takes it, with some of the additions that fit it.
func (t *town) build(k *world.Kind) (built world.Structure, found bool) {
	const verge = 3.0
	anywhere := *k
	if k.Near != world.Water {
		anywhere.Near = ""
	}
	for _, front := range t.fronts {
		at, heading := front.At(0, -verge-float64(k.Depth/2)), front.Facing.Heading()
		if !t.isClear(k.Site(at, heading)) || t.Refusal(&anywhere, at, heading) != world.Allowed {
			continue
		}
		built = t.Establish(k, at, heading)
		for i := range t.Catalogue().Kinds {
			if extra := &t.Catalogue().Kinds[i]; slices.Contains(extra.On, k.ID) && geom.Chance(2, built.ID, i) < 0.5 {
				t.Establish(extra, at, heading)
			}
		}
		return built, true
	}
	return built, false
}

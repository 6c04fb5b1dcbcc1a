package sim

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/town"
	"pedalvale/world"
)

// planner finds sites that can be built on. Plans, the building cursor and visitors' keepsakes all get theirs from it.
type planner struct {
	*valley
	advisor *advisor
	builder *builder
}

// sitesFor yields those for a kind, the best first. Where the streets have no plot, it looks over the open ground.
func (pl *planner) sitesFor(k *world.Kind) iter.Seq[Site] {
	return func(yield func(Site) bool) {
		where, placeable := pl.advisor.whereFor(k)
		if !placeable || !where.Found {
			return
		}
		if k.Form == world.Addition {
			yield(Site{Kind: k, At: where.At})
			return
		}
		found := false
		for site := range pl.allowed(k, pl.plotsFor(k, where.At)) {
			found = true
			if !yield(site) {
				return
			}
		}
		if found {
			return
		}
		if site, exists := pl.openGroundNear(k, where.At); exists {
			yield(site)
		}
	}
}

func (pl *planner) plotsFor(k *world.Kind, near geom.Vec2) (plots []town.Plot) {
	if k.Near == "" {
		plots = pl.town.Plots(k)
	} else {
		plots = pl.town.PlotsNear(k, near, world.NodeReach)
	}
	if pl.setup.Careless {
		luck := func(p town.Plot) float64 {
			return geom.Chance(pl.village.Seed, int(pl.village.Tick), int(float64(p.At.X*4096)+float64(p.At.Z*7)))
		}
		slices.SortStableFunc(plots, func(a, b town.Plot) int { return cmp.Compare(luck(a), luck(b)) })
	}
	return plots
}

// allowed yields the plots that the ground takes, and that no rider is about to ride into.
func (pl *planner) allowed(k *world.Kind, plots []town.Plot) iter.Seq[Site] {
	return func(yield func(Site) bool) {
		for _, plot := range plots {
			site := Site{k, plot.At, plot.Heading}
			if pl.isClearOfRiders(site) && !pl.builder.canStand(site).Stands() && !yield(site) {
				return
			}
		}
	}
}

func (pl *planner) isClearOfRiders(site Site) bool {
	const room = 2.0
	footprint := site.Kind.Site(site.At, site.Heading)
	return !slices.ContainsFunc(pl.players, func(p *Player) bool { return footprint.Dist(p.At) < room })
}

// putUp gives the town a finished structure on the best plot for it, and tells of that. It returns nil if there is no plot.
func (pl *planner) putUp(p *Player, kind string, news News) *world.Structure {
	for site := range pl.sitesFor(pl.setup.Catalogue.Kind(kind)) {
		placed := pl.builder.place(p, site, pl.world.Establish, Event{Kind: Finished, News: news})
		return pl.world.Structure(placed.ID)
	}
	return nil
}

// lanesideSite returns the plot by a lane that is nearest to a place, however far that is.
func (pl *planner) lanesideSite(k *world.Kind, near geom.Vec2) (site Site, found bool) {
	for _, radius := range [...]float64{50, 120, 250, 500} {
		plots := pl.town.PlotsNear(k, near, radius)
		slices.SortStableFunc(plots, func(a, b town.Plot) int { return cmp.Compare(a.At.Dist(near), b.At.Dist(near)) })
		for site := range pl.allowed(k, plots) {
			return site, true
		}
	}
	return pl.openGroundNear(k, near)
}

// openGroundNear looks along a spiral from a place. A building faces the lane that it stands by, or else that place.
func (pl *planner) openGroundNear(k *world.Kind, centre geom.Vec2) (site Site, found bool) {
	const tries, firstRing, spread, roadside = 4000, 11.0, 2.4, 24.0
	for n := range tries {
		out := geom.Spiral(n + 1)
		at := centre.Add(out.Unit().Scale(firstRing)).Add(out.Scale(spread))
		faces := centre
		if lane, isByALane := pl.world.Lanes().Nearest(at, roadside); isByALane {
			faces = pl.world.Lanes().At(lane).At
		}
		site = Site{k, at, faces.Sub(at).Heading()}
		if pl.isRoomy(site) && pl.isOnThisBank(centre, at) && !pl.builder.canStand(site).Stands() {
			return site, true
		}
	}
	return site, false
}

func (pl *planner) isRoomy(site Site) bool {
	const garden, clearOfSpots = 3.4, 5.5
	footprint := site.Kind.Site(site.At, site.Heading)
	for other := range pl.world.Near(site.At, footprint.Radius()+garden) {
		if other.Site.Overlaps(footprint.Grown(garden)) {
			return false
		}
	}
	isCovered := func(spot Spot) bool { return footprint.Dist(spot.At) < clearOfSpots }
	return !slices.ContainsFunc(pl.advisor.atlas.spots, isCovered) && pl.isClearOfRiders(site)
}

func (pl *planner) isOnThisBank(from, to geom.Vec2) bool {
	steps := math.Ceil(from.Dist(to) / geom.CellSize)
	for i := 1.0; i < steps; i++ {
		if !pl.world.Land().Open(from.Lerp(to, i/steps).Cell()) {
			return false
		}
	}
	return true
}

// SitesFor yields the sites that plans would offer for a kind, the best first.
func (g *Game) SitesFor(k *world.Kind) iter.Seq[Site] { return g.planner.sitesFor(k) }

// PlotsNear yields the plots for a kind of building along the streets and lanes within a radius of a place, the best first.
func (g *Game) PlotsNear(k *world.Kind, at geom.Vec2, radius float64) iter.Seq[Site] {
	return g.planner.allowed(k, g.town.PlotsNear(k, at, radius))
}

// Appraise returns the renown that a [Build] order would earn.
func (g *Game) Appraise(site Site) town.Appraisal {
	return g.town.Appraise(site.Kind, site.At, site.Heading)
}

// Town returns the planner's view of the village.
func (g *Game) Town() *town.Town { return g.town }

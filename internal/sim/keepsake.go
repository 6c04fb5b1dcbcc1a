package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

// keepsakeAfter is the pedalling that earns a visitor to a shared village something of their own in it.
const keepsakeAfter = 40 * gametime.TicksPerSecond

// keepsakesIn returns the kinds that are small, and do nothing but cheer.
func keepsakesIn(c *world.Catalogue) (kinds []*world.Kind) {
	const largest = 16 // square metres
	for i := range c.Kinds {
		k := &c.Kinds[i]
		isSmall := k.Form == world.Building && k.Near == "" && k.Width*k.Depth <= largest
		onlyCheers := k.Makes == nil && len(k.Holds) == 0 && k.Cheer > 0 && (world.Census{}).With(k) == world.Census{Cheer: k.Cheer}
		if isSmall && onlyCheers && !k.Given {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

// leaveKeepsake puts one up, finished and free, on a plot beside the way ahead, where the visitor sees it appear.
func (pl *planner) leaveKeepsake(p *Player) {
	const ahead, radius = 26.0, 14.0
	if !pl.setup.Shared || p.Figures.Keepsake != "" || p.Figures.PedalledTicks < keepsakeAfter || !pl.village.Every(2) || p.Stance == Planning {
		return
	}
	kinds := slices.DeleteFunc(keepsakesIn(pl.setup.Catalogue), func(k *world.Kind) bool { return !k.Suits(pl.world.Land().Landscape()) })
	if len(kinds) == 0 {
		return
	}
	k := slices.MinFunc(kinds, func(a, b *world.Kind) int { return pl.world.Count(a) - pl.world.Count(b) })
	plots := pl.town.PlotsNear(k, p.At.Add(geom.Dir(p.Heading).Scale(ahead)), radius)
	if p.Figures.PedalledTicks > 2*keepsakeAfter && len(plots) == 0 && pl.village.Tick%keepsakeAfter == 0 { // they keep away from the lanes
		plots = pl.town.Plots(k)
	}
	for site := range pl.allowed(k, plots) {
		pl.builder.place(p, site, pl.world.Establish, Event{Kind: Finished, News: News{Topic: KeepsakeLeft}})
		pl.village.Rehouse()
		p.Figures.Keepsake = k.ID
		return
	}
}

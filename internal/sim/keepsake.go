package sim

import (
	"math"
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
		if isSmall && onlyCheers {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

// leaveKeepsake puts one up, finished and free, beside the way ahead where the visitor sees it appear.
func leaveKeepsake(a *atlas, p *Player) {
	const nearest, furthest, aside, elbowRoom, tries = 16.0, 34.0, 7.0, 10.0, 8
	if !a.setup.Shared || p.Figures.Keepsake != "" || p.Figures.PedalledTicks < keepsakeAfter || !a.village.Every(2) || p.Stance == Planning {
		return
	}
	kinds := keepsakesIn(a.setup.Catalogue)
	if len(kinds) == 0 {
		return
	}
	w := a.world
	k := kinds[len(w.Structures())%len(kinds)]
	way := geom.Box{Centre: p.At, Facing: geom.Dir(p.Heading)}
	heading := geom.Wrap(p.Heading + math.Pi)
	for try := range tries {
		side := math.Copysign(geom.Lerp(aside, 2*aside, a.chance(try, 0)), a.chance(try, 1)-0.5)
		at := way.At(side, geom.Lerp(nearest, furthest, a.chance(try, 2)))
		isInTheWay := at.Within(elbowRoom, a.village.Green()) || slices.ContainsFunc(a.spots, func(s Spot) bool { return s.At.Within(elbowRoom, at) })
		if w.Refusal(k, at, heading) == world.Allowed && w.Passable(p.At, at) && !isInTheWay {
			w.Establish(k, at, heading)
			a.village.Rehouse()
			p.Figures.Keepsake = k.ID
			a.tell(p, Finished, at, News{Topic: KeepsakeLeft, Building: k})
			return
		}
	}
}

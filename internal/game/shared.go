package game

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/world"
)

// keepsakeAfter is the pedalling that earns a visitor to a shared village something of their own in it.
const keepsakeAfter = 40 * TicksPerSecond

// isKeepsake is true of what is small, and does nothing but cheer.
func isKeepsake(k *world.Kind) bool {
	const largest = 16 // square metres
	return k.Form == world.Building && k.Near == "" && k.Makes == nil && len(k.Holds) == 0 && k.Width*k.Depth <= largest &&
		k.Cheer > 0 && (world.Census{}).With(k) == world.Census{Cheer: k.Cheer}
}

// leaveKeepsake puts one up, finished and free, beside the way ahead where the visitor sees it appear.
func (g *Game) leaveKeepsake() {
	const nearest, furthest, aside, elbowRoom, tries = 16.0, 34.0, 7.0, 5.0, 8
	if !g.setup.Shared || g.ride.Keepsake != nil || g.pedalledFor < keepsakeAfter || !g.village.every(2) || g.state == InsertBuilding {
		return
	}
	var kinds []*world.Kind
	for i := range g.setup.Catalogue.Kinds {
		if k := &g.setup.Catalogue.Kinds[i]; isKeepsake(k) {
			kinds = append(kinds, k)
		}
	}
	if len(kinds) == 0 {
		return
	}
	w, r := g.village.world, &g.riders[0]
	k, way := kinds[len(w.Structures())%len(kinds)], geom.Box{Centre: r.At, Facing: geom.Dir(r.Heading)}
	for try := range tries {
		draw := func(n int) float64 { return geom.Chance(g.village.seed+uint64(g.village.tick), try, n) }
		side := math.Copysign(geom.Lerp(aside, 2*aside, draw(0)), draw(1)-0.5)
		at, heading := way.At(side, geom.Lerp(nearest, furthest, draw(2))), geom.Wrap(r.Heading+math.Pi)
		covers := func(s Spot) bool { return s.At.Within(2*elbowRoom, at) }
		if w.Refusal(k, at, heading) == world.Allowed && w.Passable(r.At, at) && !slices.ContainsFunc(g.spots, covers) && !at.Within(2*elbowRoom, g.green()) {
			w.Establish(k, at, heading)
			g.village.rehouse()
			g.ride.Keepsake = k
			g.announce(Finished, at, g.say("news.keepsake", "building", g.setup.Words.Within(k.Name)))
			return
		}
	}
}

// MoveToGreen puts the rider back where the village began. It is for a game that is only shown.
func (g *Game) MoveToGreen() {
	g.rearrange(func(v *village) { g.riders[0].At, _ = v.world.Grid().NearestFree(g.green()) })
}

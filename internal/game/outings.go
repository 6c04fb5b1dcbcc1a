package game

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/words"
	"pedalvale/world"
)

// sowing is the wildflowers that the rider has sown at a landmark: a drift for each visit.
type sowing struct {
	At     geom.Vec2 `json:"at"`
	Drifts int       `json:"drifts"`
}

// sow adds a drift, unless the rider has been to no other landmark since the last.
func (g *Game) sow(spot Spot) {
	if g.sowedLastAt(spot.At) {
		return
	}
	g.Sown = slices.DeleteFunc(slices.Clone(g.Sown), func(s sowing) bool { return s.At == spot.At })
	g.Sown = append(g.Sown, sowing{spot.At, spot.Drifts + 1})
	g.markSpots()
	g.announce(Sown, spot.At, words.Capital(g.say("news.sown", "n", spot.Drifts+1, "place", spot.Name)))
}

func (g *Game) sowedLastAt(at geom.Vec2) bool {
	return len(g.Sown) > 0 && g.Sown[len(g.Sown)-1].At == at
}

// outingGoal is a ride for its own sake, while the rider saves for a kind or for nothing.
func (g *Game) outingGoal(saving *world.Kind) Goal {
	if !g.isOnOuting() {
		g.Outing = g.chooseOuting(saving)
	}
	goal := Goal{Kind: Explore, At: g.Outing, Text: g.say("goal.explore")}
	switch spot := g.spotAt(g.Outing); {
	case g.Outing == g.Lying.At:
		goal.Text = g.say("goal.curio", "place", g.spotFor(g.setup.Story.Curio(g.Lying.ID).Place).Name)
	case spot == nil:
		goal.Text = g.say("goal.ride_to", "place", g.say("places.village"))
	case spot.Found:
		goal.Text = g.say("goal.sow", "place", spot.Name)
	}
	return goal
}

// isOnOuting reports whether there is still something to do where the last outing leads.
func (g *Game) isOnOuting() bool {
	if spot := g.spotAt(g.Outing); spot != nil {
		return g.isWorthAnOuting(spot)
	}
	return g.Lying.ID != "" && g.Outing == g.Lying.At
}

func (g *Game) isWorthAnOuting(s *Spot) bool {
	return !s.Found || s.Landmark != "" && !g.sowedLastAt(s.At) && !g.riders[0].At.Within(finishTrigger, s.At)
}

func (g *Game) spotAt(at geom.Vec2) *Spot {
	if i := slices.IndexFunc(g.spots, func(s Spot) bool { return s.At == at }); i >= 0 {
		return &g.spots[i]
	}
	return nil
}

// chooseOuting takes a curio first, and then the nearest place that has not been found. After those it
// takes a landmark with few flowers, whose round trip is about as long as the rider has to save.
func (g *Game) chooseOuting(saving *world.Kind) geom.Vec2 {
	const forestsWorthFinding, metresPerDrift, whim = 5, 500, 300
	if g.Lying.ID != "" {
		return g.Lying.At
	}
	at, wanted := g.riders[0].At, g.metresToAfford(saving)
	best, least := g.green(), math.Inf(1)
	for i := range g.spots {
		s := &g.spots[i]
		if !g.isWorthAnOuting(s) || s.Resource == world.Forest && i >= forestsWorthFinding {
			continue
		}
		cost := at.Dist(s.At) + g.green().Dist(s.At)
		if s.Found {
			afterUnfound := float64(4 * g.village.world.Land().Extent())
			cost = afterUnfound + math.Abs(cost-wanted) + float64(metresPerDrift*s.Drifts) + float64(whim*geom.Chance(g.village.seed, int(g.village.tick), i))
		}
		if cost < least {
			best, least = s.At, cost
		}
	}
	return best
}

// metresToAfford is how far the rider goes at their usual speed while earning a kind's price.
func (g *Game) metresToAfford(k *world.Kind) float64 {
	const stroll = 150.0 // seconds
	r, seconds := &g.riders[0], stroll
	if rate := g.setup.Settings.Energy.PerSecond; k != nil && rate > 0 {
		seconds = max(0, g.village.world.Price(k)-r.Energy) / rate
	}
	return float64(seconds * r.Usual)
}

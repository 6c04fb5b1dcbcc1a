package sim

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/world"
)

// outingGoal is a ride for its own sake, while the player saves for a kind or for nothing.
func (s *scout) outingGoal(p *Player, saving *world.Kind) Goal {
	if !s.isOnOuting(p) {
		p.Outing = s.chooseOuting(p, saving)
	}
	switch spot := s.atlas.spotAt(p.Outing); {
	case p.Outing == s.curios.lying.At:
		return Goal{Aim: ToFetchCurio, At: p.Outing, Place: s.curios.liesNear().At}
	case spot == nil:
		return Goal{Aim: ToRideHome, At: p.Outing}
	case spot.Found:
		return Goal{Aim: ToVisit, At: p.Outing, Place: spot.At}
	}
	return Goal{Aim: ToExplore, At: p.Outing}
}

// isOnOuting reports whether there is still something to do where the player's last outing leads.
func (s *scout) isOnOuting(p *Player) bool {
	if spot := s.atlas.spotAt(p.Outing); spot != nil {
		return s.isWorthAnOuting(p, spot)
	}
	return s.curios.lying.ID != "" && p.Outing == s.curios.lying.At
}

func (s *scout) isWorthAnOuting(p *Player, spot *Spot) bool {
	return !spot.Found || spot.Landmark != "" && !p.At.Within(finishTrigger, spot.At)
}

// chooseOuting takes a curio first, and then the nearest place that has not been found. After those it
// takes a landmark that this ride has not seen, whose round trip is about as long as the player has to save.
func (s *scout) chooseOuting(p *Player, saving *world.Kind) geom.Vec2 {
	const forestsWorthFinding, seenToday, whim = 5, 2000, 300
	if s.curios.lying.ID != "" {
		return s.curios.lying.At
	}
	green, wanted := s.village.Green(), s.metresToAfford(p, saving)
	best, least := green, math.Inf(1)
	for i := range s.atlas.spots {
		spot := &s.atlas.spots[i]
		if !s.isWorthAnOuting(p, spot) || spot.Resource == world.Forest && i >= forestsWorthFinding {
			continue
		}
		cost := p.At.Dist(spot.At) + green.Dist(spot.At)
		if spot.Found {
			afterUnfound := float64(4 * s.world.Land().Extent())
			chance := geom.Chance(s.village.Seed, int(s.village.Tick), i)
			cost = afterUnfound + math.Abs(cost-wanted) + float64(whim*chance)
			if slices.Contains(p.Senses.Visited, spot.At) {
				cost += seenToday
			}
		}
		if cost < least {
			best, least = spot.At, cost
		}
	}
	return best
}

// metresToAfford is how far the player goes at a usual speed while earning a kind's price.
func (s *scout) metresToAfford(p *Player, k *world.Kind) float64 {
	const usualSpeed = 6
	seconds := 150.0 // a stroll, with nothing to save for
	if rate := p.settings.Energy.PerSecond; k != nil && rate > 0 {
		seconds = max(0, s.world.Price(k)-p.Energy) / rate
	}
	return float64(seconds * usualSpeed)
}

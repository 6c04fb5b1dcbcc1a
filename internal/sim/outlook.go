package sim

import (
	"cmp"

	"pedalvale/geom"
	"pedalvale/internal/sim/village"
)

// outlook is what the villagers and the goats can know of the riders as they now are. It is good until the next is asked for.
func (g *Game) outlook() village.Outlook {
	heist, quarry := g.quests.heist, g.heeded()
	o := village.Outlook{
		Riders: g.riders[:0], Hidden: heist.isHidden() && heist.Decoy.Left == 0, Alarm: heist.Carried, Festival: g.festivities.centre(),
	}
	o.Lure, o.GoatsRun = heist.lure()
	if o.Lure == (geom.Vec2{}) {
		o.GoatsRun = g.quests.goatsRun(quarry)
	}
	for _, p := range g.players {
		if p == quarry {
			o.Quarry = len(o.Riders)
		} else if p.Fellow.IsGone {
			continue
		}
		seen := p.Seen
		seen.ID = int(p.ID)
		seen.At = p.At
		seen.Heading = p.Heading
		o.Riders = append(o.Riders, seen)
	}
	g.riders = o.Riders
	return o
}

// heeded is the one player whom the goats notice: whoever is on a heist, or else the nearest to the green.
func (g *Game) heeded() (nearest *Player) {
	if thief := g.quests.thief(); thief != nil {
		return thief
	}
	green := g.village.Green()
	for p := range g.present {
		if nearest == nil || p.At.Dist(green) < nearest.At.Dist(green) {
			nearest = p
		}
	}
	return cmp.Or(nearest, g.players[owner])
}

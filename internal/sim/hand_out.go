package sim

import (
	"cmp"

	"pedalvale/geom"
	"pedalvale/internal/sim/village"
)

// pursuit is whom the goats were told to heed in the step that is in flight, and how fast to run. It is made to be JSON.
type pursuit struct {
	Quarry PlayerID `json:"quarry"`
	Speed  float64  `json:"speed"`
	// Lure is where the decoy is whom they chase in the quarry's place, or zero.
	Lure geom.Vec2 `json:"lure,omitzero"`
}

// handOut starts the villagers' next step, on the riders as they now are.
func (g *Game) handOut() {
	for _, p := range g.players {
		p.Seen.ID = int(p.ID)
		p.Seen.At = p.At
		p.Seen.Heading = p.Heading
	}
	quarry := g.heeded()
	g.pursuit = pursuit{Quarry: quarry.ID}
	g.pursuit.Lure, g.pursuit.Speed = g.quests.heist.lure()
	if g.pursuit.Lure == (geom.Vec2{}) {
		g.pursuit.Speed = g.quests.goatsRun(quarry)
	}
	g.handOutAgain()
}

// handOutAgain starts the same step as the last handOut, though a rider may have stopped or been moved since.
func (g *Game) handOutAgain() {
	g.riders = g.riders[:0]
	quarry := 0
	for _, p := range g.players {
		if p.ID == g.pursuit.Quarry {
			quarry = len(g.riders)
		} else if p.Fellow.IsGone {
			continue
		}
		g.riders = append(g.riders, p.Seen)
	}
	h := g.quests.heist
	g.village.HandOut(village.Outlook{
		Riders: g.riders, Quarry: quarry, GoatsRun: g.pursuit.Speed, Hidden: h.isHidden() && h.Decoy.Left == 0, Alarm: h.Carried,
		Festival: g.festivities.centre(), Lure: g.pursuit.Lure,
	})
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

package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/villagers"
)

// decoy is a second rider who draws the goats off a thief. It is made to be JSON.
type decoy struct {
	By PlayerID `json:"by"`
	// Left counts the ticks down for which the goats follow them, and Wary those until they can be fooled again.
	Left int64 `json:"left"`
	Wary int64 `json:"wary"`
}

const luredTicks, waryTicks = 10 * gametime.TicksPerSecond, 30 * gametime.TicksPerSecond

// CanLure reports whether a player's bell would draw the goats off. A thief's own bell sends their partner.
func (g *Game) CanLure(id PlayerID) bool { return g.quests.canLure(g.players[id]) }

func (b *questBook) canLure(p *Player) bool {
	const earshot = 70.0
	thief := b.thief()
	if thief == nil || !b.heist.Carried || b.heist.Decoy.Wary > 0 {
		return false
	}
	if thief == p {
		return b.group.Partner.isThere()
	}
	return slices.ContainsFunc(b.village.Goats.People, func(goat villagers.Villager) bool { return p.At.Within(earshot, goat.At) })
}

// needsDecoy is true once the goats are at the thief's heels.
func (b *questBook) needsDecoy() bool {
	const atHeel = 1.0 // seconds
	chase := b.chaseOf(b.thief())
	return chase != nil && chase.Ticks > 0 && chase.Lead < atHeel
}

func (b *questBook) lureGoats(p *Player) {
	if !b.canLure(p) {
		return
	}
	by := p.ID
	if b.thief() == p {
		by = Partner
	}
	b.heist.Decoy = decoy{By: by, Left: luredTicks, Wary: waryTicks}
	b.tellEveryone(Completed, p.At, News{Topic: GoatsLured, Who: b.who(by)})
}

// lure returns where the decoy is and how fast the goats must run to keep behind them. The place is zero with no decoy.
func (h *heist) lure() (at geom.Vec2, speed float64) {
	const atHeel, eagerness = 6.0, 0.8
	switch d := h.Decoy; {
	case d.Left == 0:
		return at, 0
	case d.By == Partner && h.group.Partner.isThere():
		at, speed = h.group.Partner.At, h.group.Partner.Speed
	case h.HasPlayer(d.By):
		at, speed = h.players[d.By].At, h.players[d.By].Speed
	default:
		return at, 0
	}
	return at, goatsPace(speed + float64(eagerness*(h.nearestGoat(at)-atHeel)))
}

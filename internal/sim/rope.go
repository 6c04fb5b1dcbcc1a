package sim

import (
	"pedalvale/geom"
	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

// rope joins the rider who has a cart to the one who pulls it with them. Both have it. It is made to be JSON.
type rope struct {
	IsTaken bool     `json:"taken"`
	With    PlayerID `json:"with"`
}

// tendRope hands a cart's second rope to whoever rides up to it, and drops it when they part.
func (c *carter) tendRope(p *Player) {
	switch {
	case p.Fellow.Rope.IsTaken && !c.ropeHolds(p):
		p.Fellow.Rope = rope{}
	case p.Fellow.Rope.IsTaken && p.Fellow.Rope.With != Partner:
		p.feelRope(c.players[p.Fellow.Rope.With])
	case p.Fellow.Rope.IsTaken || !p.Hauling() || !p.canHaul():
	case c.group.Partner.isThere():
		c.offerRopeToPartner(p)
	default:
		c.offerRope(p)
	}
}

// The rope is taken up and let go at these distances, in metres.
const ropeReach, ropeLength = 8.0, 20.0

// feelRope holds back a rider who has drawn ahead of the other. It lets them creep on, so that they can ride out of it.
func (p *Player) feelRope(other *Player) {
	const creep, holding = 2.0, 6.0 // metres a second, and the same each second
	if behind := p.At.Sub(other.At).Dot(geom.Dir(p.Heading)); behind > ropeReach {
		p.Speed = geom.Approach(p.Speed, min(p.Speed, max(creep, other.Speed)), holding*gametime.TickSeconds)
	}
}

func (c *carter) ropeHolds(p *Player) bool {
	with := p.Fellow.Rope.With
	if with == Partner {
		return p.Hauling() && c.group.Partner.isThere() && p.At.Within(ropeLength, c.group.Partner.At)
	}
	other := c.players[with]
	return other.Fellow.Rope == rope{true, p.ID} && p.Hauling() != other.Hauling() && p.At.Within(ropeLength, other.At)
}

func (c *carter) offerRopeToPartner(p *Player) {
	if p.At.Within(ropeReach, c.group.Partner.At) {
		p.Fellow.Rope = rope{true, Partner}
	}
}

func (c *carter) offerRope(p *Player) {
	for other := range c.playing {
		if !other.Hauling() && !other.Fellow.Rope.IsTaken && other.canHaul() && p.At.Within(ropeReach, other.At) {
			p.Fellow.Rope = rope{true, other.ID}
			other.Fellow.Rope = rope{true, p.ID}
			return
		}
	}
}

// loadOnArrival is doubled for a cart that two have brought in. It is counted for the second of them too.
func (c *carter) loadOnArrival(p *Player) world.Goods {
	if !p.Fellow.Rope.IsTaken {
		return p.Haul.Load
	}
	load := world.Goods{}
	for good, n := range p.Haul.Load {
		load[good] = 2 * n
	}
	if with := p.Fellow.Rope.With; with != Partner {
		c.players[with].Figures.Hauled += load.Total()
		c.tell(c.players[with], Completed, p.At, News{Topic: CartDelivered, Goods: load})
	}
	return load
}

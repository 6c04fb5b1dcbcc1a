package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/world"
)

// change is something that a player did to the village in this ride: a structure placed, one taken down with its additions, or roads ridden.
type change struct {
	Placed  int               `json:"placed,omitempty"`
	Paid    float64           `json:"paid,omitempty"`
	Removed []world.Structure `json:"removed,omitempty"`
	Roads   []int             `json:"roads,omitempty"`
}

// Undoable is what an [Undo] order would take back. The zero Undoable is nothing.
type Undoable struct {
	Built     *world.Kind
	TakenDown bool
	Road      bool
}

// CanUndo returns what a player's last change was.
func (g *Game) CanUndo(id PlayerID) Undoable {
	changes := g.builder.standingChanges(g.players[id])
	if len(changes) == 0 {
		return Undoable{}
	}
	last := changes[len(changes)-1]
	if last.Removed != nil || last.Roads != nil {
		return Undoable{TakenDown: last.Removed != nil, Road: last.Roads != nil}
	}
	return Undoable{Built: g.world.Structure(last.Placed).Kind}
}

// BuiltBy counts the structures that a player has placed in this ride, and that still stand.
func (g *Game) BuiltBy(id PlayerID) (n int) {
	for _, c := range g.players[id].Changes {
		if g.world.Structure(c.Placed) != nil {
			n++
		}
	}
	return n
}

// standingChanges leaves off the last ones if another player has since taken those structures down.
func (b *builder) standingChanges(p *Player) []change {
	changes := p.Changes
	for len(changes) > 0 {
		if last := changes[len(changes)-1]; last.Removed != nil || b.world.Structure(last.Placed) != nil || b.hasAnyRoad(last.Roads) {
			break
		}
		changes = changes[:len(changes)-1]
	}
	return changes
}

// undo takes back the player's last change, and returns all that it cost.
func (b *builder) undo(p *Player, lookingAt geom.Vec2) {
	p.Changes = b.standingChanges(p)
	if len(p.Changes) == 0 {
		b.refuse(p, lookingAt, Refusal{Reason: NothingToUndo})
		return
	}
	last := p.Changes[len(p.Changes)-1]
	undone := true
	switch {
	case last.Removed != nil:
		undone = b.putBack(p, last.Removed)
	case last.Roads != nil:
		b.takeUpRoads(p, lookingAt, last.Roads...)
	default:
		undone = b.remove(p, b.world.Structure(last.Placed), TakenBack) != nil
	}
	if undone {
		p.Energy += last.Paid
		p.Changes = p.Changes[:len(p.Changes)-1]
	}
}

// putBack raises what was taken down. The player's own later changes have been undone, so only another's can be in the way.
func (b *builder) putBack(p *Player, removed []world.Structure) bool {
	first := removed[0]
	if b.hasAnotherBuiltOn(p, first) {
		b.refuse(p, first.At, Refusal{Reason: BadSite, Site: world.Occupied})
		return false
	}
	for _, was := range removed {
		again := 0
		if was.Host == 0 || b.world.HostFor(was.Kind, was.At) != nil { // its house may be only a site now
			again = b.world.PutBack(was).ID
		}
		switch i := slices.IndexFunc(p.Changes, func(c change) bool { return c.Placed == was.ID }); {
		case i < 0:
		case again != 0:
			p.Changes[i].Placed = again
		default:
			p.Energy += p.Changes[i].Paid
			p.Changes = slices.Delete(p.Changes, i, i+1)
		}
	}
	b.village.Rehouse()
	b.advisor.reconsider()
	b.tell(p, Placed, first.At, News{Topic: PutBack, Building: first.Kind})
	return true
}

func (b *builder) hasAnotherBuiltOn(p *Player, was world.Structure) bool {
	footprint := was.Kind.Site(was.At, was.Heading)
	isThere := func(c change) bool {
		s := b.world.Structure(c.Placed)
		return s != nil && s.ID != was.Host && s.Site.Overlaps(footprint)
	}
	return slices.ContainsFunc(b.players, func(other *Player) bool { return other != p && slices.ContainsFunc(other.Changes, isThere) })
}

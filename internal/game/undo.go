package game

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/world"
)

// change is something that this ride did to the village: a structure placed, or one taken down with its additions.
type change struct {
	placed  int
	paid    float64
	removed []world.Structure
}

// pointedAt returns the structure under the ghost, or nil. The newest comes first, so an addition goes before its house.
func (g *Game) pointedAt() (top *world.Structure) {
	for s := range g.village.world.Near(g.ghost.at, 0.5) {
		if s.Kind.Form != world.Heap && (top == nil || s.ID > top.ID) {
			top = s
		}
	}
	return top
}

// mustStand says why the village cannot do without a structure, or nothing.
func (g *Game) mustStand(s *world.Structure) string {
	if v := g.village; v.censusWithout(s.ID).Population() == 0 && v.world.Census().Population() > 0 {
		return g.say("ghost.last_home")
	}
	return ""
}

// remove takes a structure away unless that would leave the village empty, or someone cut off.
func (g *Game) remove(s *world.Structure, text string) (removed []world.Structure) {
	var everyone []geom.Vec2
	for _, r := range g.riders {
		everyone = append(everyone, r.At)
	}
	for _, p := range g.village.folk.people {
		everyone = append(everyone, p.At)
	}
	why, at := g.mustStand(s), s.At
	if g.village.world.WouldStrand(s, everyone) {
		why = g.say("ghost.only_way")
	}
	if why != "" {
		g.announce(Refused, at, why)
		return nil
	}
	removed, left := g.village.remove(s.ID)
	g.Advised = ""
	g.announce(Undone, at, text)
	for _, p := range left {
		g.ride.Arrivals--
		g.announce(MovedOut, p.At, g.say("news.moved_out", "name", p.Name))
	}
	return removed
}

func (g *Game) demolish(s *world.Structure) {
	if removed := g.remove(s, g.say("news.taken_down", "building", s.Kind.Name)); removed != nil {
		g.changes = append(g.changes, change{removed: removed})
	}
}

func (g *Game) undoes() string {
	if len(g.changes) == 0 {
		return ""
	}
	last := g.changes[len(g.changes)-1]
	if last.removed != nil {
		return g.say("ghost.taking_down")
	}
	return g.village.world.Structure(last.placed).Kind.Name
}

// undo takes back this ride's last change, and returns all that it cost.
func (g *Game) undo() {
	if len(g.changes) == 0 {
		g.announce(Refused, g.ghost.at, g.say("ghost.nothing_to_undo"))
		return
	}
	last := g.changes[len(g.changes)-1]
	if last.removed != nil {
		g.putBack(last.removed)
	} else if s := g.village.world.Structure(last.placed); g.remove(s, g.say("news.taken_back", "building", s.Kind.Name)) == nil {
		return
	}
	g.riders[0].Energy += last.paid
	g.changes = g.changes[:len(g.changes)-1]
}

// putBack needs no check of the site, since every later change has been undone.
func (g *Game) putBack(removed []world.Structure) {
	w := g.village.world
	for _, was := range removed {
		again := 0
		if was.Host == 0 || w.HostFor(was.Kind, was.At) != nil { // its house may be only a site now
			again = w.PutBack(was).ID
		}
		if i := slices.IndexFunc(g.changes, func(c change) bool { return c.placed == was.ID }); i >= 0 && again != 0 {
			g.changes[i].placed = again
		} else if i >= 0 {
			g.riders[0].Energy += g.changes[i].paid
			g.changes = slices.Delete(g.changes, i, i+1)
		}
	}
	g.village.rehouse()
	g.Advised = ""
	g.announce(Placed, removed[0].At, g.say("news.put_back", "building", removed[0].Kind.Name))
}

// built counts the structures of this ride that still stand.
func (g *Game) built() (n int) {
	for _, c := range g.changes {
		if g.village.world.Structure(c.placed) != nil {
			n++
		}
	}
	return n
}

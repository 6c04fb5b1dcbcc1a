package game

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/rider"
	"pedalvale/world"
)

// GhostReach is how far from the rider a structure can be placed, in metres.
const GhostReach = 45.0

const (
	ghostSpeed = 14.0 // metres a second
	ghostTurn  = math.Pi / 12
	ghostAhead = 12.0
)

type ghost struct {
	kind    int // an index into the catalogue
	at      geom.Vec2
	heading float64
}

func (g *Game) ghostKind() *world.Kind { return &g.setup.Catalogue.Kinds[g.ghost.kind] }

// raiseGhost enters InsertBuilding, with the structure that the goal asks for facing the rider.
func (g *Game) raiseGhost() {
	r := &g.riders[0]
	r.Stop()
	g.state, g.trigger, g.mapOpen = InsertBuilding, trigger{}, false
	g.ghost.at, g.ghost.heading = r.At.Add(geom.Dir(r.Heading).Scale(ghostAhead)), geom.Wrap(r.Heading+math.Pi)
	if wanted := g.goal.Build; wanted != nil {
		g.ghost.kind = slices.IndexFunc(g.setup.Catalogue.Kinds, func(k world.Kind) bool { return k.ID == wanted.ID })
	}
}

// placeGhost is one tick of InsertBuilding.
func (g *Game) placeGhost(c hw.Controls) {
	r, up := &g.riders[0], geom.Dir(g.riders[0].Heading)
	stick := up.Scale(c.Forward - c.Brake).Add(up.Right().Scale(c.Steer)).Limit(1)
	moved := g.ghost.at.Add(stick.Scale(ghostSpeed * tickSeconds))
	g.ghost.at = r.At.Add(moved.Sub(r.At).Limit(GhostReach))

	kinds := len(g.setup.Catalogue.Kinds)
	switch p := c.Pressed; {
	case p.Has(hw.Cancel), p.Has(hw.Build):
		g.state = Standard
	case p.Has(hw.Action):
		g.build()
	case p.Has(hw.Undo):
		g.undo()
	case p.Has(hw.Next):
		g.ghost.kind = (g.ghost.kind + 1) % kinds
	case p.Has(hw.Previous):
		g.ghost.kind = (g.ghost.kind + kinds - 1) % kinds
	case p.Has(hw.GearUp):
		g.ghost.heading = geom.Wrap(g.ghost.heading + ghostTurn)
	case p.Has(hw.GearDown):
		g.ghost.heading = geom.Wrap(g.ghost.heading - ghostTurn)
	}
}

func (g *Game) build() {
	switch ghost := g.describeGhost(); {
	case ghost.Site != world.Allowed:
		g.announce(Refused, ghost.At, ghost.Site.String())
	case ghost.Lack != "":
		g.announce(Refused, ghost.At, ghost.Lack)
	default:
		s := g.village.world.Build(ghost.Kind, ghost.At, ghost.Heading)
		g.riders[0].Energy -= ghost.Kind.Energy
		g.placed = append(g.placed, s.ID)
		g.announce(Placed, s.At, "")
		if ghost.Kind.Form != world.Road { // roads are laid one after another
			g.state = Standard
		}
	}
}

// undo takes back the last structure of this ride, and returns all that it cost.
func (g *Game) undo() {
	if len(g.placed) == 0 {
		g.announce(Refused, g.ghost.at, "Nothing has been placed on this ride")
		return
	}
	s := *g.village.world.Structure(g.placed[len(g.placed)-1])
	left, ok := g.village.unbuild(s.ID)
	if !ok {
		g.announce(Refused, s.At, "No other store could take its goods")
		return
	}
	g.placed = g.placed[:len(g.placed)-1]
	g.riders[0].Energy += s.Kind.Energy
	g.announce(Undone, s.At, s.Kind.Name+" taken back")
	for _, p := range left {
		g.ride.Arrivals--
		g.announce(MovedOut, p.At, p.Name+" has moved out")
	}
}

func (g *Game) describeGhost() Ghost {
	k, w := g.ghostKind(), g.village.world
	ghost := Ghost{
		Kind: k, At: g.ghost.at, Heading: g.ghost.heading, North: g.riders[0].Heading,
		Site: w.Refusal(k, g.ghost.at, g.ghost.heading), Lack: g.lack(k), Effect: g.effect(k),
	}
	for i := range g.riders {
		if k.Form == world.Building && ghost.Site == world.Allowed && k.Site(ghost.At, ghost.Heading).Dist(g.riders[i].At) < rider.Radius {
			ghost.Site = world.Occupied
		}
	}
	if len(g.placed) > 0 {
		ghost.Undo = w.Structure(g.placed[len(g.placed)-1]).Kind.Name
	}
	return ghost
}

// lack says what the village cannot pay for a structure, or nothing.
func (g *Game) lack(k *world.Kind) string {
	if good, short := g.village.world.Lacks(k.Cost); short > 0 {
		return fmt.Sprintf("Needs %d more %s", short, good)
	}
	return g.energyLack(k.Energy)
}

func (g *Game) effect(k *world.Kind) string {
	effect, planned := strings.Join(g.benefits(k), ", "), g.plannedCensus()
	if more := planned.With(k).Population() - planned.Population(); more > 0 {
		effect += ": room for " + count(more, "more villager")
	}
	return strings.ToUpper(effect[:1]) + effect[1:]
}

// benefits is never empty, and each begins with an ASCII letter or sign.
func (g *Game) benefits(k *world.Kind) (benefits []string) {
	for _, n := range needs {
		if gives := n.of(world.Census{}.With(k)); gives > 0 {
			benefits = append(benefits, fmt.Sprintf("+%d %s", gives, n.name))
		}
	}
	for _, good := range g.setup.Catalogue.Goods {
		if k.Makes != nil && k.Makes.Into[good] > 0 {
			benefits = append(benefits, "makes "+good+" when the stores are full")
		} else if k.Holds[good] > 0 {
			benefits = append(benefits, fmt.Sprintf("holds %d %s", k.Holds[good], good))
		}
	}
	switch {
	case k.Form == world.Road:
		return append(benefits, "quicker to ride and to walk")
	case k.Form == world.Bridge:
		return append(benefits, "a way across water")
	case len(benefits) == 0:
		return []string{"a fine sight"}
	}
	return benefits
}

package game

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/coach"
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
	kind    *world.Kind
	at      geom.Vec2
	heading float64
	// held is true while forward, which was pushed for the ride, has not been let go.
	held bool
}

// listBlueprints finds the kinds that the story has not locked, or has given.
func (g *Game) listBlueprints() {
	g.blueprints = nil
	for i := range g.setup.Catalogue.Kinds {
		if k := &g.setup.Catalogue.Kinds[i]; !g.setup.Story.Locks(k.ID) || slices.Contains(g.Blueprints, k.ID) {
			g.blueprints = append(g.blueprints, k)
		}
	}
}

func (g *Game) ghostKinds() []*world.Kind {
	if g.setup.Shared && len(g.blueprints) > 0 {
		return g.blueprints
	}
	return append(slices.Clip(g.blueprints), TakeDown)
}

// raiseGhost enters InsertBuilding with a kind, or the last one if that is nil, facing the rider.
func (g *Game) raiseGhost(k *world.Kind) {
	if g.coach.Active() && g.coach.Plan.Kind() == coach.Calibration { // gear_down must go on meaning "enough"
		return
	}
	r := &g.riders[0]
	r.Stop()
	g.state, g.triggers.prompt, g.mapOpen = InsertBuilding, trigger{}, false
	if g.ghost.kind == TakeDown { // it is never the one to be met unawares
		g.ghost.kind = nil
	}
	g.ghost = ghost{cmp.Or(k, g.ghost.kind, g.ghostKinds()[0]), r.At.Add(geom.Dir(r.Heading).Scale(ghostAhead)), geom.Wrap(r.Heading + math.Pi), true}
	g.settleGhost()
}

// settleGhost moves a building's ghost to the nearest site that takes it, so that one more press is enough.
// It keeps off the line that the rider will ride on along.
func (g *Game) settleGhost() {
	const tries, spread, garden = 60, 2.0, 2.5
	k, first, w := g.ghost.kind, g.ghost.at, g.village.world
	lane := geom.Box{Centre: first, Facing: geom.Dir(g.riders[0].Heading), HalfDepth: 2 * ghostAhead}
	for try := 0; try < tries && k.Form == world.Building && k != TakeDown; try++ {
		at := first.Add(geom.Spiral(try).Scale(spread))
		site := k.Site(at, g.ghost.heading).Grown(garden)
		crowded := site.Overlaps(lane)
		for s := range w.Near(at, site.Radius()) {
			crowded = crowded || s.Site.Overlaps(site)
		}
		if !crowded && w.Refusal(k, at, g.ghost.heading) == world.Allowed {
			g.ghost.at = at
			return
		}
	}
}

// placeGhost is one tick of InsertBuilding.
func (g *Game) placeGhost(c hw.Controls) {
	up := geom.Dir(g.riders[0].Heading)
	if g.ghost.held = g.ghost.held && c.Forward > 0; g.ghost.held {
		c.Forward = 0
	}
	g.moveGhost(up.Scale(c.Forward - c.Brake).Add(up.Right().Scale(c.Steer)).Limit(1).Scale(ghostSpeed * tickSeconds))
	switch p := c.Pressed; {
	case p.Has(hw.Cancel), p.Has(hw.Build):
		g.state = Standard
	case p.Has(hw.Action):
		g.build()
	case p.Has(hw.Undo):
		g.undo()
	case p.Has(hw.Next):
		g.leaf(1)
	case p.Has(hw.Previous):
		g.leaf(-1)
	case p.Has(hw.GearUp):
		g.ghost.heading = geom.Wrap(g.ghost.heading + ghostTurn)
	case p.Has(hw.GearDown):
		g.ghost.heading = geom.Wrap(g.ghost.heading - ghostTurn)
	}
}

func (g *Game) moveGhost(by geom.Vec2) {
	rider := g.riders[0].At
	g.ghost.at = rider.Add(g.ghost.at.Add(by).Sub(rider).Limit(GhostReach))
}

func (g *Game) leaf(by int) {
	kinds := g.ghostKinds()
	g.ghost.kind = kinds[(slices.Index(kinds, g.ghost.kind)+by+len(kinds))%len(kinds)]
}

func (g *Game) build() {
	ghost := g.describeGhost()
	switch k := ghost.Kind; {
	case !ghost.Fits():
		g.announce(Refused, ghost.At, ghost.Refusal)
	case k == TakeDown:
		g.demolish(ghost.Over)
	default:
		// Builders work at the front, so that must be the end that the rider could reach.
		heading, away := ghost.Heading, geom.Dir(ghost.Heading)
		if away.Dot(ghost.At.Sub(g.riders[0].At)) < 0 {
			away = away.Scale(-1)
		} else if k.Form.IsWay() {
			heading = geom.Wrap(heading + math.Pi)
		}
		s := g.village.world.Plan(k, ghost.At, heading)
		g.riders[0].Energy, g.Advised = g.riders[0].Energy-ghost.Price, ""
		g.changes = append(g.changes, change{placed: s.ID, paid: ghost.Price})
		g.announce(Placed, s.At, "")
		if k.Form == world.Road { // they are laid one after another
			g.moveGhost(away.Scale(k.Depth))
		} else {
			g.state = Standard
		}
	}
}

func (g *Game) describeGhost() Ghost {
	k, w := g.ghost.kind, g.village.world
	ghost := Ghost{Kind: k, Kinds: g.ghostKinds(), At: g.ghost.at, Heading: g.ghost.heading, North: g.riders[0].Heading, Undo: g.undoes()}
	if k == TakeDown {
		ghost.Effect, ghost.Refusal = g.say("ghost.refund"), g.say("ghost.point")
		if s := g.pointedAt(); s != nil {
			ghost.Over, ghost.Effect, ghost.Refusal = new(*s), g.say("ghost.refund_of", "building", s.Kind.Name), g.mustStand(s)
		}
		return ghost
	}
	if host := w.HostFor(k, ghost.At); host != nil {
		ghost.Over = new(*host)
	}
	site := w.Refusal(k, ghost.At, ghost.Heading)
	for i := range g.riders {
		if k.Form == world.Building && site == world.Allowed && k.Site(ghost.At, ghost.Heading).Dist(g.riders[i].At) < rider.Radius {
			site = world.Occupied
		}
	}
	ghost.Effect, ghost.Price = g.effect(k), w.Price(k)
	if ghost.Refusal = cmp.Or(g.setup.Words.Name("refusals", site.String()), g.energyLack(ghost.Price)); site == world.Allowed {
		ghost.Waits = g.waits(k)
	}
	return ghost
}

// waits says what a new site would have to wait for, if anything.
func (g *Game) waits(k *world.Kind) (waits string) {
	w := g.village.world
	for _, good := range slices.Backward(g.setup.Catalogue.Goods) {
		have, _ := w.Stock(good)
		switch short := min(k.Cost[good], k.Cost[good]+w.Sought(good)-have); {
		case short <= 0:
		case !g.isMade(good):
			return g.say("ghost.not_made", "good", g.goodName(good))
		default:
			waits = g.say("ghost.waits", "n", short, "good", g.goodName(good))
		}
	}
	return waits
}

package play

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

// CursorReach is how far from the rider a structure can be placed, in metres.
const CursorReach = 45.0

const (
	cursorSpeed = 14.0 // metres a second
	cursorTurn  = math.Pi / 12
	cursorAhead = 12.0 // metres
)

// TakeDown is the cursor's kind while it points at a structure to demolish. It has no model, and its name is in the words file.
var TakeDown = &world.Kind{ID: "_take_down", Width: 2, Depth: 2}

// Cursor is a structure that is being placed.
type Cursor struct {
	// Kind is one of Kinds, which are the blueprints and then [TakeDown].
	Kind    *world.Kind
	Kinds   []*world.Kind
	At      geom.Vec2
	Heading float64
	// Over is the structure that an addition would join or that would be taken down, or nil.
	Over *world.Structure
	// Effect says in words what the village would gain, and Price is the energy.
	Effect string
	Price  float64
	// Refusal holds if the action button would do nothing.
	Refusal Cause
	// Waits says what the site would have to wait for, which does not stop it being placed, or is empty.
	Waits string
	// Undo names what the undo button would take back, or is empty.
	Undo string
	// North is the heading that is up on the screen, and that forward moves the cursor along.
	North float64
}

// Fits reports whether the action button would place the structure.
func (c Cursor) Fits() bool { return !c.Refusal.Holds }

// cursor lets a rider who is planning choose a kind and a site, and gives the order for it.
type cursor struct {
	*place
	site     sim.Site
	isRaised bool
	// held is true while forward, which was pushed for the ride, has not been let go.
	held bool
	// ordered means that a Build has gone to the game in this tick.
	ordered bool
}

func (c *cursor) kinds() []*world.Kind {
	blueprints := c.game.Blueprints()
	if c.setup.Shared && len(blueprints) > 0 {
		return blueprints
	}
	return append(slices.Clip(blueprints), TakeDown)
}

// follow keeps up with the player after a tick, and reports whether they have just begun to plan.
func (c *cursor) follow() (wasRaised bool) {
	isPlanning := c.player.Stance == sim.Planning
	wasRaised = isPlanning && !c.isRaised
	isPlaced := func(e sim.Event) bool { return e.Kind == sim.Placed && e.Player == c.player.ID }
	switch {
	case wasRaised:
		c.raise()
	case isPlanning && c.ordered && slices.ContainsFunc(c.game.Events(), isPlaced): // a road is laid one stretch after another
		c.move(c.site.AwayFrom(c.player.At).Scale(c.site.Kind.Depth))
	}
	c.isRaised = isPlanning
	c.ordered = false
	return wasRaised
}

// raise puts the cursor ahead of the rider and facing them, with the kind that is suggested or else the last one.
func (c *cursor) raise() {
	last := c.site.Kind
	if last == TakeDown { // it is never the one to be met unawares
		last = nil
	}
	c.held = true
	c.site = sim.Site{
		Kind:    cmp.Or(c.setup.Catalogue.Kind(c.player.Suggested), last, c.kinds()[0]),
		At:      c.player.At.Add(geom.Dir(c.player.Heading).Scale(cursorAhead)),
		Heading: geom.Wrap(c.player.Heading + math.Pi),
	}
	if c.site.Kind.Form == world.Building && c.site.Kind != TakeDown {
		c.findRoom()
	}
}

// findRoom moves to the nearest site that takes the building, so that one more press is enough.
// It keeps off the line that the rider will ride on along.
func (c *cursor) findRoom() {
	const tries, spread, garden = 200, 2.0, 2.5
	w, k, first := c.game.Village().World, c.site.Kind, c.site.At
	lane := geom.Box{Centre: first, Facing: geom.Dir(c.player.Heading), HalfDepth: 2 * cursorAhead}
	for try := range tries {
		at := first.Add(geom.Spiral(try).Scale(spread))
		plot := k.Site(at, c.site.Heading).Grown(garden)
		crowded := plot.Overlaps(lane)
		for s := range w.Near(at, plot.Radius()) {
			crowded = crowded || s.Site.Overlaps(plot)
		}
		if !crowded && w.Refusal(k, at, c.site.Heading) == world.Allowed {
			c.site.At = at
			return
		}
	}
}

// take is one tick of planning.
func (c *cursor) take(hands hw.Controls) {
	c.held = c.held && hands.Forward > 0
	if c.held {
		hands.Forward = 0
	}
	up := geom.Dir(c.player.Heading)
	stick := up.Scale(hands.Forward - hands.Brake).Add(up.Right().Scale(hands.Steer))
	c.move(stick.Limit(1).Scale(cursorSpeed * gametime.TickSeconds))

	switch pressed := hands.Pressed; {
	case pressed.Has(hw.Cancel), pressed.Has(hw.Build):
		c.order(sim.StopPlanning{})
	case pressed.Has(hw.Action) && c.site.Kind == TakeDown:
		c.order(sim.TakeDown{At: c.site.At})
	case pressed.Has(hw.Action):
		c.order(sim.Build{Site: c.site})
		c.ordered = true
	case pressed.Has(hw.Undo):
		c.order(sim.Undo{At: c.site.At})
	case pressed.Has(hw.Next):
		c.leaf(1)
	case pressed.Has(hw.Previous):
		c.leaf(-1)
	case pressed.Has(hw.GearUp):
		c.site.Heading = geom.Wrap(c.site.Heading + cursorTurn)
	case pressed.Has(hw.GearDown):
		c.site.Heading = geom.Wrap(c.site.Heading - cursorTurn)
	}
}

func (c *cursor) move(by geom.Vec2) {
	rider := c.player.At
	c.site.At = rider.Add(c.site.At.Add(by).Sub(rider).Limit(CursorReach))
}

func (c *cursor) leaf(by int) {
	kinds := c.kinds()
	c.site.Kind = kinds[(slices.Index(kinds, c.site.Kind)+by+len(kinds))%len(kinds)]
}

func (c *cursor) describe() Cursor {
	w, k := c.game.Village().World, c.site.Kind
	shown := Cursor{
		Kind: k, Kinds: c.kinds(), At: c.site.At, Heading: c.site.Heading, North: c.player.Heading,
		Undo: c.words.undoable(c.game.CanUndo(c.player.ID)),
	}
	if k == TakeDown {
		target, why := c.game.CanTakeDown(c.site.At)
		shown.Refusal = c.words.refusal(why)
		shown.Effect = c.words.Say("ghost.refund")
		if target != nil {
			shown.Over = new(*target)
			shown.Effect = c.words.Say("ghost.refund_of", "building", target.Kind.Name)
		}
		return shown
	}
	if host := w.HostFor(k, c.site.At); host != nil {
		shown.Over = new(*host)
	}
	why := c.game.CanBuild(c.player.ID, c.site)
	shown.Refusal = c.words.refusal(why)
	shown.Effect = c.words.buildings.effect(k)
	shown.Price = w.Price(k)
	if why.Reason != sim.BadSite {
		shown.Waits = c.words.buildings.waits(k)
	}
	return shown
}

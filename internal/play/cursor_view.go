package play

import (
	"cmp"

	"pedalvale/geom"
	"pedalvale/internal/content/words"
	"pedalvale/internal/sim"
	"pedalvale/world"
)

// Tools is the group of the cursor's kinds that build nothing where it points.
const Tools world.Group = "tools"

// The tools. They have no model, and their names are in the words file.
var (
	RideRoad = &world.Kind{ID: "_ride_road", Group: Tools, Width: 2, Depth: 2}
	Shutter  = &world.Kind{ID: "_shutter", Group: Tools, Width: 2, Depth: 2}
	TakeDown = &world.Kind{ID: "_take_down", Group: Tools, Width: 2, Depth: 2}
)

// Cursor is a structure that is being placed, or a tool.
type Cursor struct {
	// Kind is one of Kinds, which are the blueprints by their groups and then the tools. Name is what to call it here.
	Kind    *world.Kind
	Kinds   []*world.Kind
	Name    string
	At      geom.Vec2
	Heading float64
	// IsOverTown asks for a view of the whole town.
	IsOverTown bool
	// Over is the structure that an addition would join or that a tool would work on, or nil.
	Over *world.Structure
	// Effect says in words what the village would gain, and Price is the energy.
	Effect string
	Price  float64
	// Score is zero for a tool, and where the structure cannot stand.
	Score Score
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

// KindName returns what a list of blueprints calls a kind or a tool.
func (v *View) KindName(k *world.Kind) string {
	book := cmp.Or(v.Words, words.BuiltIn())
	switch k {
	case RideRoad:
		return book.Say("tools.ride_road")
	case Shutter:
		return book.Say("tools.shutter")
	case TakeDown:
		return book.Say("ghost.take_down")
	}
	return k.Name
}

func (c *cursor) describe() Cursor {
	shown := Cursor{
		Kind: c.site.Kind, Kinds: c.kinds(), Name: c.site.Kind.Name, At: c.site.At, Heading: c.site.Heading, North: c.player.Heading,
		IsOverTown: c.isOverTown, Undo: c.words.undoable(c.game.CanUndo(c.player.ID)),
	}
	switch c.site.Kind {
	case TakeDown:
		c.describeTakingDown(&shown)
	case Shutter:
		c.describeShutter(&shown)
	case RideRoad:
		shown.Name = c.words.Say("tools.ride_road")
		shown.Effect = c.words.Say("ghost.ride_road")
	default:
		c.describeBuilding(&shown)
	}
	return shown
}

func (c *cursor) describeTakingDown(shown *Cursor) {
	shown.Name = c.words.Say("ghost.take_down")
	shown.Effect = c.words.Say("ghost.refund")
	switch target, why := c.game.CanTakeDown(c.site.At); {
	case target != nil:
		shown.Over = new(*target)
		shown.Refusal = c.words.refusal(why)
		shown.Name = c.words.Say("ghost.take_down_this", "building", target.Kind.Name)
		shown.Effect = c.words.Say("ghost.refund_of", "building", target.Kind.Name)
	case c.game.RiddenRoadAt(c.site.At) != nil:
		shown.Effect = c.words.Say("ghost.take_up_road")
	default:
		shown.Refusal = c.words.refusal(why)
	}
}

func (c *cursor) describeShutter(shown *Cursor) {
	shown.Name = c.words.Say("tools.shutter")
	shown.Effect = c.words.Say("ghost.shutter")
	target := c.game.WorkshopAt(c.site.At)
	if target == nil {
		shown.Refusal = c.words.refusal(sim.Refusal{Reason: sim.NoWorkshopThere})
		return
	}
	shown.Over = new(*target)
	shown.Name = c.words.Say("prompt.close", "building", target.Kind.Name)
	if target.Closed {
		shown.Name = c.words.Say("prompt.open", "building", target.Kind.Name)
	}
}

func (c *cursor) describeBuilding(shown *Cursor) {
	w, k := c.game.Village().World, c.site.Kind
	if host := w.HostFor(k, c.site.At); host != nil {
		shown.Over = new(*host)
	}
	why := c.game.CanBuild(c.player.ID, c.site)
	shown.Refusal = c.words.refusal(why)
	shown.Effect = c.words.buildings.effect(k)
	shown.Price = w.Price(k)
	if why.Reason != sim.BadSite {
		shown.Waits = c.words.buildings.waits(k)
		shown.Score = c.words.score(c.game.Appraise(c.site))
	}
}

package play

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/town"
	"pedalvale/world"
)

// CursorReach is how far from the rider a structure can be placed, in metres. In the view of the whole town it is [town.Radius] from the square.
const CursorReach = 45.0

const (
	cursorSpeed = 14.0 // metres a second
	cursorTurn  = math.Pi / 12
	cursorAhead = 12.0 // metres
)

// cursor lets a rider who is planning choose a kind and a site, and gives the order for it.
type cursor struct {
	*seatContext
	// pointed is where the rider has put the cursor, and site is that or the plot that it has snapped to.
	pointed, site sim.Site
	isRaised      bool
	isOverTown    bool
	// A cursor that has not been moved finds a site for each kind. One that has been turned does not snap.
	isMoved, isTurned bool
	// held is true while forward, which was pushed for the ride, has not been let go.
	held bool
	// ordered means that a Build has gone to the game, which has yet to answer.
	ordered bool
}

// kinds returns the blueprints by their groups, and then the tools.
func (c *cursor) kinds() []*world.Kind {
	kinds := slices.Clone(c.game.Blueprints())
	slices.SortStableFunc(kinds, func(a, b *world.Kind) int {
		return slices.Index(world.Groups, a.Group) - slices.Index(world.Groups, b.Group)
	})
	if c.setup.Shared && len(kinds) > 0 {
		return kinds
	}
	if c.isGuest() && !c.game.MayTakeDown(c.player.ID) {
		return append(kinds, RideRoad)
	}
	return append(kinds, RideRoad, Shutter, TakeDown)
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
	isAnswer := func(e sim.Event) bool { return isPlaced(e) || e.Kind == sim.Refused && e.Player == c.player.ID }
	c.ordered = c.ordered && !slices.ContainsFunc(c.game.Events(), isAnswer)
	return wasRaised
}

// raise begins with the kind that is suggested, or else the last one. A tool is never the one to be met unawares.
func (c *cursor) raise() {
	last := c.site.Kind
	if last != nil && last.Group == Tools {
		last = nil
	}
	*c = cursor{seatContext: c.seatContext, held: true}
	c.site.Kind = cmp.Or(c.setup.Catalogue.Kind(c.player.Suggested), last, c.kinds()[0])
	c.findSite()
}

// findSite moves to somewhere that takes the kind, so that one more press is enough. Anything but a building lies ahead of the rider.
func (c *cursor) findSite() {
	k := c.site.Kind
	c.site = sim.Site{Kind: k, At: c.player.At.Add(geom.Dir(c.player.Heading).Scale(cursorAhead)), Heading: geom.Wrap(c.player.Heading + math.Pi)}
	if c.isOverTown {
		c.site.At = c.game.Village().Green()
	}
	for site := range c.candidates() {
		if c.withinReach(site.At) == site.At {
			c.site = site
			break
		}
	}
	c.pointed = c.site
}

// candidates yields the sites that take the cursor's kind: the best plots first, and then the open ground.
func (c *cursor) candidates() iter.Seq[sim.Site] {
	const nearBy, inTown = 34.0, 110.0
	k := c.site.Kind
	return func(yield func(sim.Site) bool) {
		var sources []iter.Seq[sim.Site]
		switch {
		case k.Form == world.Addition:
			sources = append(sources, c.hosts)
		case k.Form != world.Building:
		case c.isOverTown: // a hamlet's plot comes last, since the view would have to draw far back to hold it
			sources = append(sources, c.game.PlotsNear(k, c.game.Village().Green(), inTown), c.game.SitesFor(k))
		default:
			sources = append(sources, c.game.PlotsNear(k, c.player.At, nearBy), c.openGround)
		}
		for _, sites := range sources {
			for site := range sites {
				if !yield(site) {
					return
				}
			}
		}
	}
}

func (c *cursor) hosts(yield func(sim.Site) bool) {
	w := c.game.Village().World
	for s := range w.All() {
		if w.HostFor(c.site.Kind, s.At) == s && !yield(sim.Site{Kind: c.site.Kind, At: s.At, Heading: s.Heading}) {
			return
		}
	}
}

// openGround keeps off the line that the rider will ride on along. It leaves room for gardens unless there is none.
func (c *cursor) openGround(yield func(sim.Site) bool) {
	const tries, spread = 600, 2.0
	w, ahead := c.game.Village().World, c.site
	lane := geom.Box{Centre: ahead.At, Facing: geom.Dir(c.player.Heading), HalfDepth: 2 * cursorAhead}
	for _, garden := range [...]float64{2.5, 0} {
		for try := range tries {
			site := sim.Site{Kind: ahead.Kind, At: ahead.At.Add(geom.Spiral(try).Scale(spread)), Heading: ahead.Heading}
			plot := site.Kind.Site(site.At, site.Heading).Grown(garden)
			crowded := plot.Overlaps(lane)
			for s := range w.Near(site.At, plot.Radius()) {
				crowded = crowded || s.Site.Overlaps(plot)
			}
			if !crowded && w.Refusal(site.Kind, site.At, site.Heading) == world.Allowed && !yield(site) {
				return
			}
		}
	}
}

// take is one tick of planning.
func (c *cursor) take(hands hw.Controls) {
	const overTownSpeed = 3
	c.held = c.held && hands.Forward > 0
	if c.held {
		hands.Forward = 0
	}
	up := geom.Dir(c.player.Heading)
	step := up.Scale(hands.Forward - hands.Brake).Add(up.Right().Scale(hands.Steer)).Limit(1).Scale(cursorSpeed * gametime.TickSeconds)
	if c.isOverTown {
		step = step.Scale(overTownSpeed)
	}
	if step != (geom.Vec2{}) {
		c.move(step)
	}

	switch pressed := hands.Pressed; {
	case pressed.Has(hw.Cancel), pressed.Has(hw.Build):
		c.order(sim.StopPlanning{})
	case pressed.Has(hw.Action):
		c.act()
	case pressed.Has(hw.Undo):
		c.order(sim.Undo{At: c.site.At})
	case pressed.Has(hw.Map):
		c.isOverTown = !c.isOverTown
		c.isMoved = false
		c.findSite()
	case pressed.Has(hw.Next):
		c.leaf(1)
	case pressed.Has(hw.Previous):
		c.leaf(-1)
	case pressed.Has(hw.PitchDown):
		c.leafGroup(1)
	case pressed.Has(hw.PitchUp):
		c.leafGroup(-1)
	case pressed.Has(hw.GearUp):
		c.turn(cursorTurn)
	case pressed.Has(hw.GearDown):
		c.turn(-cursorTurn)
	}
}

func (c *cursor) act() {
	switch c.site.Kind {
	case TakeDown:
		c.order(sim.TakeDown{At: c.site.At})
	case Shutter:
		c.order(sim.Shutter{At: c.site.At})
	case RideRoad:
		c.order(sim.StartRoad{})
	default:
		c.order(sim.Build{Site: c.site})
		c.ordered = true
	}
}

func (c *cursor) withinReach(at geom.Vec2) geom.Vec2 {
	centre, reach := c.player.At, CursorReach
	if c.isOverTown {
		centre, reach = c.game.Village().Green(), town.Radius
	}
	if at.Within(reach, centre) {
		return at
	}
	return centre.Add(at.Sub(centre).Limit(reach))
}

func (c *cursor) move(by geom.Vec2) {
	c.isMoved = true
	c.pointed.At = c.withinReach(c.pointed.At.Add(by))
	c.snap()
}

func (c *cursor) snap() {
	const pull = 3.0 // metres
	c.site = c.pointed
	if c.site.Kind.Form != world.Building || c.isTurned {
		return
	}
	for plot := range c.game.PlotsNear(c.site.Kind, c.pointed.At, pull) {
		if c.withinReach(plot.At) == plot.At {
			c.site = plot
			c.pointed.Heading = plot.Heading
			return
		}
	}
}

func (c *cursor) turn(by float64) {
	c.isMoved = true
	c.isTurned = true
	c.site.Heading = geom.Wrap(c.site.Heading + by)
	c.pointed = c.site
}

func (c *cursor) choose(k *world.Kind) {
	c.site.Kind = k
	c.pointed.Kind = k
	if c.isMoved {
		c.snap()
	} else {
		c.findSite()
	}
}

func (c *cursor) leaf(by int) {
	kinds := c.kinds()
	c.choose(kinds[(slices.Index(kinds, c.site.Kind)+by+len(kinds))%len(kinds)])
}

// leafGroup goes to the first kind of the next group, or of the one before.
func (c *cursor) leafGroup(by int) {
	firsts := slices.CompactFunc(c.kinds(), func(a, b *world.Kind) bool { return a.Group == b.Group })
	now := slices.IndexFunc(firsts, func(k *world.Kind) bool { return k.Group == c.site.Kind.Group })
	c.choose(firsts[(now+by+len(firsts))%len(firsts)])
}

package sim

import (
	"iter"
	"maps"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/village"
	"pedalvale/world"
)

// hauling is a player's cart, and their hauls of this ride. It is made to be JSON, and its map and slice are replaced, never changed.
type hauling struct {
	// Load is nil with no cart. It comes into the village's ledger only when it is delivered, so a cart that is left loses nothing.
	Load world.Goods `json:"load,omitempty"`
	// IsForWork means that the load is for the great work. It never comes into the ledger.
	IsForWork bool `json:"for_work,omitempty"`
	// Emptied has the depots that they have lately taken a load from.
	Emptied []call `json:"emptied,omitempty"`
	// Raising is the ID of the site that their last load is going into, until the tick RaisingUntil.
	Raising      int   `json:"raising,omitempty"`
	RaisingUntil int64 `json:"raising_until,omitempty"`
}

func (h *hauling) dropCart() {
	h.Load = nil
	h.IsForWork = false
}

// Hauling reports whether the player has a cart.
func (p *Player) Hauling() bool { return p.Haul.Load != nil }

// cartWeight is the share by which a cart raises the player's load now. A plan that
// sets the load, a warm-up, a rest and a cool-down all keep their own, and so does a race.
func (p *Player) cartWeight() float64 {
	switch {
	case !p.canHaul():
		return 0
	case p.Fellow.Rope.IsTaken && p.settings.Town.Carts:
		return float64(p.settings.Load.Cart / 2)
	case p.Hauling():
		return p.settings.Load.Cart
	}
	return 0
}

func (p *Player) canHaul() bool {
	if p.input.Doing != Playing || p.Stance == Planning || p.Seen.IsRacing {
		return false
	}
	return !p.Coach.Active() || p.isOn(coach.Shaped) && p.Coach.Part.Phase == coach.Main
}

// depot is where a cart can be hitched.
type depot struct {
	at geom.Vec2
	// haul is nil on the square, where the great work's carts are stacked.
	haul *world.Haul
}

// carter stacks carts at the forests and workshops, and unloads them where the goods are wanted.
type carter struct {
	*valley
	masons *masons
	quests *questBook
	// report is told of a site that a load has finished.
	report func(village.Deed)
}

func (c *carter) depots(yield func(depot) bool) {
	if c.masons.cart() != nil && !yield(depot{at: c.village.Green()}) {
		return
	}
	hauls := c.setup.Catalogue.Hauls
	for i := range hauls {
		for at := range c.placesOf(&hauls[i]) {
			if !yield(depot{at, &hauls[i]}) {
				return
			}
		}
	}
}

func (c *carter) placesOf(haul *world.Haul) iter.Seq[geom.Vec2] {
	return func(yield func(geom.Vec2) bool) {
		if haul.From == string(world.Forest) {
			for _, f := range c.village.Forests {
				if !yield(f.At) {
					return
				}
			}
			return
		}
		for s := range c.world.Workshops() {
			if s.KindID == haul.From && !s.Closed && !yield(s.Door()) {
				return
			}
		}
	}
}

// loadFor returns what a player would get at a depot. It is nil if they can take no cart there, or the village has no need of one.
func (c *carter) loadFor(p *Player, d depot) world.Goods {
	const restacking = 5 * 60 * gametime.TicksPerSecond
	isEmptied := func(e call) bool { return e.Errand.At == d.at && c.tick-e.At < restacking }
	if !p.settings.Town.Carts || p.Hauling() || !p.canHaul() || c.quests.wouldPartGroup(p) || slices.ContainsFunc(p.Haul.Emptied, isEmptied) {
		return nil
	}
	if d.haul == nil {
		return c.masons.cart()
	}
	load := world.Goods{}
	for good, n := range d.haul.Load {
		have, _ := c.world.Stock(good)
		isWanted := c.world.Sought(good) > have || c.village.IsShortOf(good)
		if !isWanted || !village.CanMake(c.world, good) {
			continue
		}
		load[good] = n
		if c.world.Has(world.Wagon) {
			load[good] = 2 * n
		}
	}
	if len(load) == 0 {
		return nil
	}
	return load
}

func (c *carter) loadAt(p *Player, at geom.Vec2) world.Goods {
	for d := range c.depots {
		if d.at == at {
			return c.loadFor(p, d)
		}
	}
	return nil
}

func (c *carter) hitch(p *Player, at geom.Vec2) {
	load := c.loadAt(p, at)
	if load == nil {
		return
	}
	p.Haul.Load = load
	p.Haul.IsForWork = at == c.village.Green()
	if p.Haul.IsForWork {
		c.masons.takeCart()
	}
	p.Haul.Emptied = slices.DeleteFunc(slices.Clone(p.Haul.Emptied), func(e call) bool { return e.Errand.At == at })
	p.Haul.Emptied = append(p.Haul.Emptied, call{Goal{At: at}, c.tick})
	c.tell(p, PickedUp, at, News{Topic: CartHitched, Goods: load, Amount: float64(100 * p.settings.Load.Cart)})
}

func (c *carter) unhitch(p *Player) {
	p.Haul.dropCart()
	c.tell(p, Said, p.At, News{Topic: CartLeft})
}

// destination returns the oldest site that needs some of a load, or else the workshop or store nearest to the green that has room. It may be nil.
func (c *carter) destination(load world.Goods) *world.Structure {
	takes := func(s *world.Structure) bool {
		return slices.ContainsFunc(c.setup.Catalogue.Goods, func(good string) bool { return load[good] > 0 && s.Room(good) > 0 })
	}
	for s := range c.world.Rising() {
		if takes(s) {
			return s
		}
	}
	var nearest *world.Structure
	green := c.village.Green()
	for s := range c.world.All() {
		if takes(s) && (nearest == nil || s.At.Dist(green) < nearest.At.Dist(green)) {
			nearest = s
		}
	}
	return nearest
}

func (c *carter) destinationOf(p *Player) *world.Structure {
	if p.Haul.IsForWork {
		return c.masons.site()
	}
	return c.destination(p.Haul.Load)
}

func (c *carter) deliveryGoal(p *Player) (Goal, bool) {
	if !p.Hauling() {
		return Goal{}, false
	}
	if s := c.destinationOf(p); s != nil {
		return Goal{Aim: ToDeliverCart, At: s.Door(), Name: s.KindID}, true
	}
	return Goal{Aim: ToDeliverCart, At: c.village.Green()}, true
}

// errands are to deliver the cart, or to fetch the one that is nearest. An easy ride is sent for none.
func (c *carter) errands(p *Player) []errand {
	switch goal, hauling := c.deliveryGoal(p); {
	case hauling && p.Haul.IsForWork: // which may be at the top of the highest hill
		return []errand{{Goal: goal, worth: 900}}
	case hauling:
		return []errand{{Goal: goal, worth: 420}}
	}
	if p.isOn(coach.Shaped) && p.Coach.Plan.Shaped.Shape == coach.Easy {
		return nil
	}
	var all []errand
	for d := range c.depots {
		load := c.loadFor(p, d)
		if load != nil && d.haul == nil {
			return []errand{{Goal: Goal{Aim: ToHitchCart, At: d.at, Name: c.setup.Catalogue.FirstOf(load)}, worth: 330}}
		}
		// A cart that has no way to go is not worth a detour.
		if load != nil && !c.isAtDestination(load, d.at) {
			all = append(all, errand{Goal: Goal{Aim: ToHitchCart, At: d.at, Name: c.setup.Catalogue.FirstOf(load)}, worth: 130})
		}
	}
	slices.SortStableFunc(all, func(a, b errand) int { return byDistanceFrom(c.village.Green())(a.At, b.At) })
	return all[:min(len(all), 3)]
}

func (c *carter) isAtDestination(load world.Goods, at geom.Vec2) bool {
	const shortestHaul = 50.0
	s := c.destination(load)
	return s != nil && s.At.Within(shortestHaul, at)
}

// follow is for each tick that a player plays.
func (c *carter) follow(p *Player) {
	const unloadsWithin, raisingTicks = 16.0, 3 * gametime.TicksPerSecond
	if s := c.world.Structure(p.Haul.Raising); s != nil && c.tick <= p.Haul.RaisingUntil {
		c.village.Raise(s.ID, s.Kind.BuildTime/raisingTicks+1, c.report)
	}
	if !p.Hauling() || !c.village.Every(5) {
		return
	}
	goal, _ := c.deliveryGoal(p)
	if p.At.Within(unloadsWithin, goal.At) || p.isLed() && c.isPassing(p, goal.At) {
		c.deliver(p, goal.At)
		p.Haul.RaisingUntil = c.tick + raisingTicks
	}
}

func (c *carter) deliver(p *Player, at geom.Vec2) {
	load := c.loadOnArrival(p)
	news := News{Topic: CartDelivered, Goods: load}
	p.Haul.Raising = 0
	s := c.destinationOf(p)
	if s != nil {
		news.Building = s.Kind
	}
	switch {
	case p.Haul.IsForWork:
		c.masons.Carts++
	case s != nil:
		p.Haul.Raising = s.ID
		c.world.Import(load, s.ID, at)
	default:
		c.world.Import(load, 0, at)
	}
	p.Haul.dropCart()
	p.Figures.Hauled += load.Total()
	p.Figures.Goods += load.Total()
	c.tell(p, Completed, at, news)
}

// bringIn is for the cart with which the owner's last ride ended. The villagers have wheeled it the rest of the way since.
func (c *carter) bringIn(load world.Goods, isForWork bool) {
	if isForWork {
		c.masons.Carts++
		return
	}
	known := maps.Clone(load)
	maps.DeleteFunc(known, func(good string, _ int) bool { return !slices.Contains(c.setup.Catalogue.Goods, good) })
	c.world.Import(known, 0, c.village.Green())
}

package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim/gametime"
)

// curioHunt lays the story's curios out in the valley, one at a time.
type curioHunt struct {
	*valley
	atlas *atlas
	// found has the IDs of those picked up. It only grows.
	found []string
	lying lyingCurio
	// laidAt is the energy that had been earned when the last was laid out.
	laidAt float64
	// shown has what the story says of so many of those found as were listed.
	shown  []*story.Curio
	listed int
}

// lyingCurio is the one that waits to be picked up, or zero.
type lyingCurio struct {
	ID string    `json:"id"`
	At geom.Vec2 `json:"at"`
}

// FoundCurios returns the IDs of those that have been picked up.
func (g *Game) FoundCurios() []string { return g.curios.found }

// layNext puts the next one out, once pedalling has earned it.
func (c *curioHunt) layNext(p *Player) {
	s := c.setup.Story
	if c.lying.ID != "" || c.earned < c.laidAt+s.CurioEvery || c.village.IsSettled() || !c.village.Every(1) {
		return
	}
	if i := slices.IndexFunc(s.Curios, func(each story.Curio) bool { return !slices.Contains(c.found, each.ID) }); i >= 0 {
		c.lying = lyingCurio{s.Curios[i].ID, c.scatter(p, c.atlas.spotFor(s.Curios[i].Place).At, 1)[0]}
		c.laidAt = c.earned
	}
}

func (c *curioHunt) liesNear() Spot { return c.atlas.spotFor(c.setup.Story.Curio(c.lying.ID).Place) }

// pickup is where the lying curio can be reached, since something may have been built on it.
func (c *curioHunt) pickup() (_ Pickup, lies bool) {
	if c.lying.ID == "" {
		return Pickup{}, false
	}
	at, _ := c.world.Grid().NearestFree(c.lying.At)
	curio := c.setup.Story.Curio(c.lying.ID)
	return Pickup{Look: curio.Look, At: at, Curio: curio}, true
}

// pickUp reports whether a curio is what lay at a place.
func (c *curioHunt) pickUp(p *Player, at geom.Vec2) bool {
	if thing, lies := c.pickup(); !lies || thing.At != at {
		return false
	}
	told := c.setup.Story.Curio(c.lying.ID)
	c.found = append(c.found, told.ID)
	c.lying = lyingCurio{}
	p.Figures.Curios++
	p.payForFind()
	c.tell(p, Found, at, News{Topic: CurioFound, Curio: told})
	c.tell(p, Said, at, News{Topic: CurioRead, Curio: told})
	return true
}

// openMuseum gives the town one, when there is enough to show in it.
func (c *curioHunt) openMuseum(p *Player, pl *planner) {
	const worthShowing, fewestVisitors, betweenLooks = 3, 12, 100 * gametime.TicksPerSecond
	k := c.setup.Catalogue.Kind(c.setup.Story.Museum)
	if c.village.Tick%betweenLooks != 0 || k == nil || !c.hasStories() || p.Figures.Pedalling() < beforeAMuseum {
		return
	}
	if len(c.found) >= worthShowing && len(c.village.Folk.People) >= fewestVisitors && c.world.Count(k) == 0 {
		pl.putUp(p, k.ID, News{Topic: MuseumOpened})
	}
}

// exhibits returns those that have been found, in a slice that never changes.
func (c *curioHunt) exhibits() []*story.Curio {
	if c.listed != len(c.found) {
		c.listed = len(c.found)
		c.shown = nil
		for _, id := range c.found {
			if curio := c.setup.Story.Curio(id); curio != nil {
				c.shown = append(c.shown, curio)
			}
		}
	}
	return c.shown
}

package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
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
}

// lyingCurio is the one that waits to be picked up, or zero.
type lyingCurio struct {
	ID string    `json:"id"`
	At geom.Vec2 `json:"at"`
}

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
	return Pickup{c.setup.Story.Curio(c.lying.ID).Look, at}, true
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

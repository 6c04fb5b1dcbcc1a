package game

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/story"
)

// lyingCurio is the one that waits to be picked up, or zero.
type lyingCurio struct {
	ID string    `json:"id"`
	At geom.Vec2 `json:"at"`
}

// layCurio puts the story's next one out in the valley, once pedalling has earned it.
func (g *Game) layCurio() {
	s := g.setup.Story
	if g.Lying.ID != "" || g.Earned < g.CurioLaidAt+s.CurioEvery || g.village.settled || !g.village.every(1) {
		return
	}
	if i := slices.IndexFunc(s.Curios, func(c story.Curio) bool { return !slices.Contains(g.Curios, c.ID) }); i >= 0 {
		g.Lying, g.CurioLaidAt = lyingCurio{s.Curios[i].ID, g.scatter(g.spotFor(s.Curios[i].Place).At, 1)[0]}, g.Earned
	}
}

// curioPickup is where the lying curio can be reached, since something may have been built on it.
func (g *Game) curioPickup() (p Pickup, lies bool) {
	if g.Lying.ID == "" {
		return p, false
	}
	at, _ := g.village.world.Grid().NearestFree(g.Lying.At)
	return Pickup{g.setup.Story.Curio(g.Lying.ID).Look, at}, true
}

// pickUpCurio reports whether that is what lay at a place.
func (g *Game) pickUpCurio(at geom.Vec2) bool {
	if p, lies := g.curioPickup(); !lies || p.At != at {
		return false
	}
	told := g.setup.Story.Curio(g.Lying.ID)
	g.Curios, g.Lying = append(g.Curios, told.ID), lyingCurio{}
	g.ride.Curios++
	g.payForFind()
	g.announce(Found, at, g.say("news.curio", "name", told.Name))
	g.announce(Said, at, told.Note)
	return true
}

func (g *Game) describeCurios() (all []Curio) {
	for _, c := range g.setup.Story.Curios {
		all = append(all, Curio{Name: c.Name, Note: c.Note, Near: c.Place.Kind, Found: slices.Contains(g.Curios, c.ID)})
	}
	return all
}

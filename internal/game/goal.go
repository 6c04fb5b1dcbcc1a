package game

import (
	"fmt"
	"slices"

	"pedalvale/geom"
	"pedalvale/villagers"
	"pedalvale/world"
)

// need is one of the three things that bound the population.
type need struct {
	name string
	of   func(world.Census) int
}

var needs = [...]need{
	{"housing", func(c world.Census) int { return c.Housing }},
	{"cheer", func(c world.Census) int { return c.Cheer }},
	{"commerce", func(c world.Census) int { return c.Commerce }},
}

// needOf returns what keeps the population from growing.
func needOf(c world.Census) need {
	switch {
	case c.Housing == c.Population():
		return needs[0]
	case c.Cheer <= c.Commerce:
		return needs[1]
	}
	return needs[2]
}

// plannedCensus counts the structures that are still rising too.
func (g *Game) plannedCensus() world.Census {
	census := g.village.world.Census()
	for s := range g.village.world.Rising() {
		census = census.With(s.Kind)
	}
	return census
}

// nextStructure returns the cheapest kind that meets the village's need or, if
// its cost cannot be stored yet, one that makes the room. It is nil if none helps.
func (g *Game) nextStructure() *world.Kind {
	need := needOf(g.plannedCensus())
	k := g.cheapest(func(k *world.Kind) int { return need.of(world.Census{}.With(k)) })
	for range g.setup.Catalogue.Goods {
		good := g.unstorable(k)
		if good == "" {
			return k
		}
		k = g.cheapest(func(k *world.Kind) int { return k.Holds[good] })
	}
	if g.unstorable(k) != "" {
		return nil
	}
	return k
}

func (g *Game) cheapest(gives func(*world.Kind) int) (best *world.Kind) {
	const energyPerGood = 10
	least := 0.0
	for i := range g.setup.Catalogue.Kinds {
		k := &g.setup.Catalogue.Kinds[i]
		if gives(k) == 0 || k.Form != world.Building {
			continue
		}
		goods := 0
		for _, n := range k.Cost {
			goods += n
		}
		if price := (k.Energy + float64(energyPerGood*goods)) / float64(gives(k)); best == nil || price < least {
			best, least = k, price
		}
	}
	return best
}

// unstorable returns a good of which k costs more than the stores, built or rising, can hold.
func (g *Game) unstorable(k *world.Kind) string {
	for _, good := range g.setup.Catalogue.Goods {
		_, room := g.village.world.Stock(good)
		for s := range g.village.world.Rising() {
			room += s.Kind.Holds[good]
		}
		if k != nil && k.Cost[good] > room {
			return good
		}
	}
	return ""
}

func (g *Game) chooseGoal() {
	land, wanted := g.village.world.Land(), g.nextStructure()
	green := land.Places().Start
	anyIdle := slices.ContainsFunc(g.village.people, func(p villagers.Villager) bool { return p.Job == villagers.Idle })
	switch {
	case wanted != nil && g.lack(wanted) == "":
		g.goal = Goal{Kind: PlaceBuilding, At: green, Text: "Build: " + wanted.Name}
	case anyIdle && g.energyLack(g.setup.Settings.Energy.Command) == "":
		g.goal = Goal{Kind: SendWoodcutter, At: land.NearestNode(green), Text: "Find work in the forest"}
	default:
		g.goal = Goal{Kind: Explore, At: g.nextSight(), Text: "Explore the valley"}
		if wanted == nil {
			break
		}
		if good, short := g.village.world.Lacks(wanted.Cost); short > 0 && !anyIdle {
			g.goal.Text = fmt.Sprintf("Explore: %d %s to come", short, good)
		} else {
			g.goal.Text = "Explore, to earn energy"
		}
	}
	g.goal.Build = wanted
}

// nextSight keeps the place to explore until the rider gets there, and then
// picks another: a fair ride away, and not too far from home.
func (g *Game) nextSight() geom.Vec2 {
	at, places := g.riders[0].At, g.village.world.Land().Places()
	if g.sight != (geom.Vec2{}) && !at.Within(nodeTrigger, g.sight) {
		return g.sight
	}
	const nearestFew = 7
	choices := slices.DeleteFunc(slices.Clone(places.ForestNodes[:min(nearestFew, len(places.ForestNodes))]),
		func(node geom.Vec2) bool { return at.Within(2*nodeTrigger, node) })
	if g.sight = places.Start; len(choices) > 0 {
		g.sight = choices[int(geom.Chance(g.village.seed, int(g.village.tick), -3)*float64(len(choices)))]
	}
	return g.sight
}

package game

import (
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/world"
)

// need is one of the three things that bound the population.
type need struct {
	key string // of its name in the words file
	of  func(world.Census) int
}

var needs = [...]need{
	{"needs.housing", func(c world.Census) int { return c.Housing }},
	{"needs.cheer", func(c world.Census) int { return c.Cheer }},
	{"needs.commerce", func(c world.Census) int { return c.Commerce }},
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

// isMade reports whether the village can get a good, once its sites are finished.
func (g *Game) isMade(good string) bool { return g.madeWithin(good, len(g.setup.Catalogue.Goods)) }

func (g *Game) madeWithin(good string, steps int) bool {
	if good == world.Wood || steps == 0 {
		return good == world.Wood
	}
	for i := range g.setup.Catalogue.Kinds {
		k := &g.setup.Catalogue.Kinds[i]
		if k.Makes != nil && g.village.world.Count(k) > 0 && k.Gives(good) && g.allMade(k.Makes.From, steps-1) {
			return true
		}
	}
	return false
}

func (g *Game) allMade(goods world.Goods, steps int) bool {
	for good := range goods {
		if !g.madeWithin(good, steps) {
			return false
		}
	}
	return true
}

// advice keeps to one kind, as stocks rise and fall, until the rider builds something or gains a blueprint.
func (g *Game) advice() *world.Kind {
	if k := g.setup.Catalogue.Kind(g.Advised); slices.Contains(g.blueprints, k) {
		if _, placeable := g.whereFor(k); placeable {
			return k
		}
	}
	k := g.advise()
	if g.Advised = ""; k != nil {
		g.Advised = k.ID
	}
	return k
}

// advise returns what is best built next, or nil if the builders have enough to do or nothing would help.
func (g *Game) advise() *world.Kind {
	w, people, sites := g.village.world, len(g.village.folk.people), 0
	for s := range w.Rising() {
		if s.Kind.Form == world.Building || s.Kind.Form == world.Addition {
			sites++
		}
	}
	const peoplePerSite = 6
	if sites > people/peoplePerSite+min(1, people/3) {
		return nil
	}
	isNew := func(k *world.Kind) int {
		if gives := (world.Census{}).With(k); w.Count(k) == 0 && (gives != world.Census{} || len(k.Holds) > 0) {
			return 1
		}
		return 0
	}
	need := needOf(g.plannedCensus())
	meetsNeed := func(k *world.Kind) int { return need.of(world.Census{}.With(k)) }
	order := []func(*world.Kind) int{func(k *world.Kind) int { return isNew(k) * len(k.Holds) }, g.relieves, isNew, meetsNeed}
	if people < 3 { // the first thing is more hands
		order = []func(*world.Kind) int{meetsNeed, isNew}
	}
	soonSupplied := slices.DeleteFunc(slices.Clone(g.blueprints), g.takesLongToSupply)
	for _, among := range [...][]*world.Kind{soonSupplied, g.blueprints} {
		for _, worth := range order {
			if k := g.bestValue(among, worth); k != nil {
				return k
			}
		}
	}
	return nil
}

// relieves is 1 for a workshop that would give idle hands the making of what the sites wait for, or what has run out.
func (g *Game) relieves(k *world.Kind) int {
	const peoplePerWorkshop, runOut = 14, 2
	w := g.village.world
	if k.Makes == nil || w.Count(k) == 0 || w.Count(k) > len(g.village.folk.people)/peoplePerWorkshop || g.idleHands() < 2 {
		return 0
	}
	for good := range k.Makes.Into {
		if have, _ := w.Stock(good); have < w.Sought(good)+runOut {
			return 1
		}
	}
	return 0
}

func (g *Game) idleHands() (n int) {
	for i := range g.village.folk.people {
		if g.village.folk.people[i].Job == world.JobIdle {
			n++
		}
	}
	return n
}

// bestValue returns the kind that gives most for its price, of those that could be supplied and placed.
func (g *Game) bestValue(among []*world.Kind, gives func(*world.Kind) int) (best *world.Kind) {
	// Each that stands counts against another of its kind, so that the village is varied.
	const energyPerGood, sameness = 5, 0.2
	least, steps := 0.0, len(g.setup.Catalogue.Goods)
	for _, k := range among {
		worth := gives(k)
		if worth == 0 || k.Form != world.Building && k.Form != world.Addition {
			continue
		}
		price := (g.village.world.Price(k) + float64(energyPerGood*g.setup.Catalogue.Bulk(k.Cost))) / float64(worth)
		price *= 1 + float64(sameness*float64(g.village.world.Count(k)))
		if best != nil && price >= least || !g.allMade(k.Cost, steps) || k.Makes != nil && !g.allMade(k.Makes.From, steps) {
			continue
		}
		if _, placeable := g.whereFor(k); placeable {
			best, least = k, price
		}
	}
	return best
}

// takesLongToSupply keeps a small village with many blueprints from sites that would hold its builders for rides on end.
func (g *Game) takesLongToSupply(k *world.Kind) bool {
	const soon = 15 * time.Minute
	w := g.village.world
	for good, cost := range k.Cost {
		coming, _ := w.Stock(good)
		for i := range g.setup.Catalogue.Kinds {
			if shop := &g.setup.Catalogue.Kinds[i]; shop.Gives(good) {
				coming += w.Count(shop) * shop.Makes.Workers * shop.Makes.Into[good] * int(soon/shop.Makes.Time)
			}
		}
		if good != world.Wood && coming < w.Sought(good)+cost {
			return true
		}
	}
	return false
}

// whereFor returns the spot near which a kind is best built. One that is not Found has to be ridden to first.
func (g *Game) whereFor(k *world.Kind) (where Spot, placeable bool) {
	w := g.village.world
	switch {
	case k.Form == world.Addition:
		for s := range w.All() {
			if slices.Contains(k.On, s.KindID) && w.HostFor(k, s.At) == s {
				return Spot{At: s.At, Found: true}, true
			}
		}
		return where, false
	case k.Near == "":
		return Spot{At: g.green(), Found: true}, true
	}
	// Two workshops fit at each place, and the list has the nearest first.
	crowded := w.Count(k) / 2
	for _, s := range g.spots {
		if s.Resource == k.Near || k.Near == world.Water && s.Landmark == terrain.Shore {
			if crowded--; crowded < 0 {
				return s, true
			}
		}
	}
	return where, false
}

func (g *Game) green() geom.Vec2 { return g.village.world.Land().Places().Start }

package sim

import "slices"

// Luggage is what a rider takes from one of their lands to another. Each list only grows, so it can be carried to and fro.
type Luggage struct {
	Blueprints, Done, Favours, Curios, Learned []string
	// Lands has all of theirs.
	Lands []Homeland
	// Worn replaces what was worn.
	Worn   []string
	Firsts []First
}

// Luggage returns the owner's.
func (g *Game) Luggage() Luggage {
	return Luggage{
		Blueprints: g.advisor.gained, Done: g.quests.done, Favours: g.quests.favours,
		Curios: g.curios.found, Learned: g.players[owner].Learned, Worn: g.players[owner].Worn, Firsts: g.firsts,
		Lands: joined(g.emigration.kin, []Homeland{g.emigration.here()}),
	}
}

// Unpack adds to what the owner has in this land. It is for a game that has been founded or opened, and not yet stepped.
func (g *Game) Unpack(l Luggage) { g.Rearrange(func(Stage) { g.unpack(l) }) }

func (g *Game) unpack(l Luggage) {
	g.advisor.gained = joined(g.advisor.gained, l.Blueprints)
	g.advisor.listBlueprints()
	g.quests.done = joined(g.quests.done, l.Done)
	g.quests.favours = joined(g.quests.favours, l.Favours)
	g.curios.found = joined(g.curios.found, l.Curios)
	if slices.Contains(g.curios.found, g.curios.lying.ID) {
		g.curios.lying = lyingCurio{}
	}
	g.players[owner].Learned = joined(g.players[owner].Learned, l.Learned)
	g.players[owner].Worn = l.Worn
	g.emigration.kin = slices.DeleteFunc(joined(g.emigration.kin, l.Lands), func(h Homeland) bool { return h.Seed == g.village.Seed })
	g.quests.dropDone()
	g.firsts = joined(g.firsts, l.Firsts)
}

func joined[T comparable](own, brought []T) []T {
	all := slices.Clone(own)
	for _, each := range brought {
		if !slices.Contains(all, each) {
			all = append(all, each)
		}
	}
	return all
}

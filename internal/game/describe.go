package game

import (
	"pedalvale/internal/words"
	"pedalvale/villagers"
	"pedalvale/world"
)

// describe is what the rider sees on looking in.
func (g *Game) describe(s *world.Structure) string {
	var facts []string
	if s.Finished {
		facts = append(append(g.homeFacts(s), g.workshopFacts(s)...), g.stockFacts(s)...)
	} else {
		facts = g.siteFacts(s)
	}
	if len(facts) == 0 {
		facts = g.benefits(s.Kind)
	}
	return g.say("look.line", "building", g.kindName(s.Kind), "facts", g.setup.Words.List(facts))
}

func (g *Game) siteFacts(s *world.Structure) []string {
	facts := []string{g.say("look.built", "n", 100*s.Progress())}
	for _, good := range g.setup.Catalogue.Goods {
		n := s.Room(good)
		if n == 0 {
			continue
		}
		if have, _ := g.village.world.Stock(good); have == 0 && !g.isMade(good) {
			facts = append(facts, g.say("look.needs_unmade", "n", n, "good", g.goodName(good)))
		} else {
			facts = append(facts, g.say("look.needs", "n", n, "good", g.goodName(good)))
		}
	}
	return facts
}

func (g *Game) namesOf(there func(*villagers.Villager) bool) string {
	var names []string
	for i := range g.village.folk.people {
		if p := &g.village.folk.people[i]; there(p) {
			names = append(names, p.Name)
		}
	}
	if len(names) > 2 {
		return g.say("common.and_more", "first", names[0], "n", len(names)-1)
	}
	return g.setup.Words.And(names)
}

func (g *Game) homeFacts(s *world.Structure) []string {
	switch sleepers := g.namesOf(func(p *villagers.Villager) bool { return p.Home == s.ID }); {
	case sleepers != "":
		return []string{g.say("look.home_of", "names", sleepers)}
	case s.Kind.Housing > 0 && s.Kind.Makes == nil:
		return []string{g.say("look.empty", "need", g.say(needOf(g.village.world.Census()).key))}
	}
	return nil
}

func (g *Game) workshopFacts(s *world.Structure) []string {
	switch workers, lack := g.namesOf(func(p *villagers.Villager) bool { return p.Workshop == s.ID }), s.Lacks(g.setup.Catalogue.Goods); {
	case s.Kind.Makes == nil:
		return nil
	case s.Closed:
		return []string{g.say("look.closed")}
	case s.Full():
		return []string{g.say("look.full")}
	case lack != "":
		return []string{g.say("look.out_of", "good", g.goodName(lack))}
	case workers == "":
		return []string{g.say("look.no_hands")}
	default:
		return []string{g.say("look.worked_by", "names", workers)}
	}
}

func (g *Game) stockFacts(s *world.Structure) (facts []string) {
	const fewKinds = 2
	for _, good := range g.setup.Catalogue.Goods {
		switch name := g.goodName(good); {
		case s.Kind.Holds[good] > 0 && s.Kind.Holds[good] < Boundless && len(s.Kind.Holds) <= fewKinds:
			facts = append(facts, g.say("look.stock_of", "n", s.Stock[good], "room", s.Kind.Holds[good], "good", name))
		case s.Offers(good) > 0:
			facts = append(facts, g.say("look.stock", "n", s.Offers(good), "good", name))
		}
	}
	return facts
}

func (g *Game) effect(k *world.Kind) string {
	effect, planned := g.setup.Words.List(g.benefits(k)), g.plannedCensus()
	if more := planned.With(k).Population() - planned.Population(); more > 0 {
		effect = g.say("effect.with_room", "effects", effect, "n", more)
	}
	return words.Capital(effect)
}

// benefits is never empty.
func (g *Game) benefits(k *world.Kind) (benefits []string) {
	for _, n := range needs {
		if gives := n.of(world.Census{}.With(k)); gives > 0 {
			benefits = append(benefits, g.say("effect.adds", "n", gives, "need", g.say(n.key)))
		}
	}
	switch {
	case k.Makes != nil && len(k.Makes.From) > 0:
		benefits = append(benefits, g.say("effect.makes", "goods", g.goodsIn(k.Makes.Into), "sources", g.goodsIn(k.Makes.From)))
	case k.Makes != nil:
		benefits = append(benefits, g.say("effect.gives", "goods", g.goodsIn(k.Makes.Into)))
	case len(k.Holds) > 2:
		benefits = append(benefits, g.say("effect.stores", "n", len(k.Holds)))
	case len(k.Holds) > 0:
		benefits = append(benefits, g.say("effect.holds", "n", k.Holds.Total(), "goods", g.goodsIn(k.Holds)))
	}
	if use := usesOf[k.Form]; use != "" {
		benefits = append(benefits, g.say(use))
	}
	if len(benefits) == 0 {
		return []string{g.say("effect.none")}
	}
	return benefits
}

var usesOf = map[world.Form]string{
	world.Road: "effect.road", world.Bridge: "effect.bridge",
	world.Stairs: "effect.stairs", world.Terrace: "effect.terrace",
}

package play

import (
	"slices"

	"pedalvale/internal/content/words"
	"pedalvale/internal/sim/village"
	"pedalvale/villagers"
	"pedalvale/world"
)

// boundless is the least room for a good that is not worth showing.
const boundless = 1000

// buildingWords describes structures and goods as they stand in a village.
type buildingWords struct {
	*words.Book
	village *village.Village
}

var needKeys = [...]string{village.Housing: "needs.housing", village.Cheer: "needs.cheer", village.Commerce: "needs.commerce"}

func (b buildingWords) name(k *world.Kind) string {
	if k == world.Pile {
		return b.Say("look.pile")
	}
	return k.Name
}

func (b buildingWords) good(id string) string {
	if id == "" {
		return b.Say("speech.any_good")
	}
	return b.Name("goods", id)
}

func (b buildingWords) goods(goods world.Goods) string {
	var names []string
	for _, good := range b.village.World.Catalogue().Goods {
		if goods[good] > 0 {
			names = append(names, b.good(good))
		}
	}
	return b.And(names)
}

// lookIn is what a rider sees on looking in at a structure.
func (b buildingWords) lookIn(id int) string {
	s := b.village.World.Structure(id)
	if s == nil {
		return ""
	}
	var facts []string
	if s.Finished {
		facts = slices.Concat(b.homeFacts(s), b.workshopFacts(s), b.stockFacts(s))
	} else {
		facts = b.siteFacts(s)
	}
	if len(facts) == 0 {
		facts = b.benefits(s.Kind)
	}
	return b.Say("look.line", "building", b.name(s.Kind), "facts", b.List(facts))
}

func (b buildingWords) siteFacts(s *world.Structure) []string {
	facts := []string{b.Say("look.built", "n", 100*s.Progress())}
	for _, good := range b.village.World.Catalogue().Goods {
		n := s.Room(good)
		if n == 0 {
			continue
		}
		if have, _ := b.village.World.Stock(good); have == 0 && !village.CanMake(b.village.World, good) {
			facts = append(facts, b.Say("look.needs_unmade", "n", n, "good", b.good(good)))
		} else {
			facts = append(facts, b.Say("look.needs", "n", n, "good", b.good(good)))
		}
	}
	return facts
}

func (b buildingWords) namesOf(there func(*villagers.Villager) bool) string {
	var names []string
	for i := range b.village.Folk.People {
		if p := &b.village.Folk.People[i]; there(p) {
			names = append(names, p.Name)
		}
	}
	if len(names) > 2 {
		return b.Say("common.and_more", "first", names[0], "n", len(names)-1)
	}
	return b.And(names)
}

func (b buildingWords) homeFacts(s *world.Structure) []string {
	switch sleepers := b.namesOf(func(p *villagers.Villager) bool { return p.Home == s.ID }); {
	case sleepers != "":
		return []string{b.Say("look.home_of", "names", sleepers)}
	case s.Kind.Housing > 0 && s.Kind.Makes == nil:
		return []string{b.Say("look.empty", "need", b.Say(needKeys[village.NeedOf(b.village.World.Census())]))}
	}
	return nil
}

func (b buildingWords) workshopFacts(s *world.Structure) []string {
	switch workers, lack := b.namesOf(func(p *villagers.Villager) bool { return p.Workshop == s.ID }), s.Lacks(b.village.World.Catalogue().Goods); {
	case s.Kind.Makes == nil:
		return nil
	case s.Closed:
		return []string{b.Say("look.closed")}
	case s.Full():
		return []string{b.Say("look.full")}
	case lack != "":
		return []string{b.Say("look.out_of", "good", b.good(lack))}
	case workers == "":
		return []string{b.Say("look.no_hands")}
	default:
		return []string{b.Say("look.worked_by", "names", workers)}
	}
}

func (b buildingWords) stockFacts(s *world.Structure) (facts []string) {
	const fewKinds = 2
	for _, good := range b.village.World.Catalogue().Goods {
		switch name := b.good(good); {
		case s.Kind.Holds[good] > 0 && s.Kind.Holds[good] < boundless && len(s.Kind.Holds) <= fewKinds:
			facts = append(facts, b.Say("look.stock_of", "n", s.Stock[good], "room", s.Kind.Holds[good], "good", name))
		case s.Offers(good) > 0:
			facts = append(facts, b.Say("look.stock", "n", s.Offers(good), "good", name))
		}
	}
	return facts
}

func (b buildingWords) effect(k *world.Kind) string {
	effect, planned := b.List(b.benefits(k)), village.PlannedCensus(b.village.World)
	if more := planned.With(k).Population() - planned.Population(); more > 0 {
		effect = b.Say("effect.with_room", "effects", effect, "n", more)
	}
	return words.Capital(effect)
}

// benefits is never empty.
func (b buildingWords) benefits(k *world.Kind) (benefits []string) {
	for need, key := range needKeys {
		if gives := village.Need(need).In(world.Census{}.With(k)); gives > 0 {
			benefits = append(benefits, b.Say("effect.adds", "n", gives, "need", b.Say(key)))
		}
	}
	switch {
	case k.Makes != nil && len(k.Makes.From) > 0:
		benefits = append(benefits, b.Say("effect.makes", "goods", b.goods(k.Makes.Into), "sources", b.goods(k.Makes.From)))
	case k.Makes != nil:
		benefits = append(benefits, b.Say("effect.gives", "goods", b.goods(k.Makes.Into)))
	case len(k.Holds) > 2:
		benefits = append(benefits, b.Say("effect.stores", "n", len(k.Holds)))
	case len(k.Holds) > 0:
		benefits = append(benefits, b.Say("effect.holds", "n", k.Holds.Total(), "goods", b.goods(k.Holds)))
	}
	if use := usesOf[k.Form]; use != "" {
		benefits = append(benefits, b.Say(use))
	}
	if len(benefits) == 0 {
		return []string{b.Say("effect.none")}
	}
	return benefits
}

var usesOf = map[world.Form]string{
	world.Road: "effect.road", world.Bridge: "effect.bridge",
	world.Stairs: "effect.stairs", world.Terrace: "effect.terrace",
}

// waits says what a new site would have to wait for, if anything.
func (b buildingWords) waits(k *world.Kind) (waits string) {
	w := b.village.World
	for _, good := range slices.Backward(w.Catalogue().Goods) {
		have, _ := w.Stock(good)
		switch short := min(k.Cost[good], k.Cost[good]+w.Sought(good)-have); {
		case short <= 0:
		case !village.CanMake(w, good):
			return b.Say("ghost.not_made", "good", b.good(good))
		default:
			waits = b.Say("ghost.waits", "n", short, "good", b.good(good))
		}
	}
	return waits
}

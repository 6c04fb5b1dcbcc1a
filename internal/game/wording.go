package game

import (
	"strings"

	"pedalvale/geom"
	"pedalvale/internal/story"
	"pedalvale/villagers"
	"pedalvale/world"
)

// say returns a phrase of the words file. No text may reach the saved state, or steer the game but by being empty.
func (g *Game) say(key string, blanks ...any) string { return g.setup.Words.Say(key, blanks...) }

func (g *Game) goodName(good string) string {
	if good == "" {
		return g.say("speech.any_good")
	}
	return g.setup.Words.Name("goods", good)
}

func (g *Game) goodsIn(goods world.Goods) string {
	var names []string
	for _, good := range g.setup.Catalogue.Goods {
		if goods[good] > 0 {
			names = append(names, g.goodName(good))
		}
	}
	return g.setup.Words.And(names)
}

func (g *Game) kindName(k *world.Kind) string {
	if k == world.Pile {
		return g.say("look.pile")
	}
	return k.Name
}

func (g *Game) withPlace(q *quest, text string) string {
	return strings.ReplaceAll(text, story.PlaceBlank, g.placeName(q))
}

// placeName is what a quest's place is called, or empty if it has none.
func (g *Game) placeName(q *quest) string {
	if q.task == heistTask {
		return g.say("places.pen")
	}
	return g.nameOfSpot(q.At)
}

func (g *Game) nameOfSpot(at geom.Vec2) string {
	for i := range g.spots {
		if g.spots[i].At == at {
			return g.spots[i].Name
		}
	}
	return ""
}

// remark is what a villager would say now, or empty.
func (g *Game) remark(person *villagers.Villager) string {
	return person.Words(g.village.world, villagers.Names{Good: g.goodName, Structure: func(s *world.Structure) string {
		if s == nil {
			return g.say("speech.any_building")
		}
		return g.setup.Words.Within(g.kindName(s.Kind))
	}})
}

func (g *Game) speech(name, words string) string {
	return g.say("speech.line", "name", name, "words", words)
}

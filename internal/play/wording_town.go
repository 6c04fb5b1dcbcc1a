package play

import (
	"pedalvale/internal/content/words"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/town"
	"pedalvale/world"
)

// Score is the renown that a building would earn. Its Reasons add up to that, the weightiest first.
type Score struct {
	Renown  int
	Reasons []Reason
}

// Reason is a few words, such as "Near 3 homes", and the renown that they gain or lose.
type Reason struct {
	Text   string
	Points int
}

func (w *wording) score(a town.Appraisal) Score {
	score := Score{Renown: a.Renown}
	for _, r := range a.Reasons {
		score.Reasons = append(score.Reasons, Reason{words.Capital(w.reason(r)), r.Points})
	}
	return score
}

func (w *wording) reason(r town.Reason) string {
	switch {
	case r.Cause == town.Itself && r.Count == 0:
		return w.Say("renown.first")
	case r.Cause == town.Itself:
		return w.Say("renown.another")
	case r.Cause == town.Site:
		return w.Name("features", r.Key)
	case r.Cause == town.NewQuarter:
		return w.Say("renown.quarter", "name", r.Key)
	case r.Cause == town.Opinion && r.Points > 0:
		return w.Say("renown.pleases", "group", w.Name("groups", r.Key))
	case r.Cause == town.Opinion:
		return w.Say("renown.annoys", "group", w.Name("groups", r.Key))
	case r.Key == world.Same:
		return w.Say("renown.near_same")
	}
	if k := w.game.Village().World.Catalogue().Kind(r.Key); k != nil {
		return w.Say("renown.near_kind", "building", w.Within(k.Name))
	}
	return w.Say("renown.near_group", "group", w.Name("groups", r.Key))
}

// load is a list such as "6 wood and 4 boards".
func (w *wording) load(goods world.Goods) string {
	var parts []string
	for _, good := range w.game.Village().World.Catalogue().Goods {
		if goods[good] > 0 {
			parts = append(parts, w.Say("look.stock", "n", goods[good], "good", w.buildings.good(good)))
		}
	}
	return w.And(parts)
}

// townNews is [wording.news] for what befalls the town.
func (w *wording) townNews(n sim.News) string {
	switch n.Topic {
	case sim.SiteChosen, sim.SitePlaced:
		return w.siteNews(n)
	case sim.BuildingOpened:
		return w.Say("news.opened", "building", w.Within(n.Building.Name))
	case sim.QuarterMade:
		return w.Say("news.quarter", "name", n.Name)
	case sim.RankGained:
		return w.rankNews(n.Name)
	case sim.CartHitched:
		return w.Say("news.hitched", "goods", w.load(n.Goods), "n", n.Amount)
	case sim.CartDelivered:
		return w.Say("news.hauled", "goods", w.load(n.Goods))
	case sim.CartLeft:
		return w.Say("news.cart_left")
	case sim.RoadLaid:
		return w.Say("news.road_laid")
	case sim.RoadTakenUp:
		return w.Say("news.road_taken_up")
	}
	return ""
}

func (w *wording) siteNews(n sim.News) string {
	switch {
	case n.Amount != 0:
		return w.Say("news.site_renown", "building", n.Building.Name, "n", n.Amount)
	case n.Topic == sim.SiteChosen:
		return w.Say("news.site_chosen", "building", w.Within(n.Building.Name))
	}
	return ""
}

func (w *wording) rankNews(name string) string {
	var boons []string
	for _, rank := range w.game.Village().World.Ranks() {
		for _, boon := range rank.Brings {
			if rank.Name == name {
				boons = append(boons, w.Name("boons", boon))
			}
		}
	}
	if len(boons) == 0 {
		return w.Say("news.rank", "rank", name)
	}
	return w.Say("news.rank_brings", "rank", name, "things", w.And(boons))
}

package play

import (
	"cmp"
	"slices"

	"pedalvale/internal/content/words"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/town"
	"pedalvale/internal/sim/village"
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

// Shortage is a good that the village is short of.
type Shortage struct {
	Good string
	// Title names it, and Why gives the cause. Mends has each thing that the rider could do, the best first.
	Title, Why string
	Mends      []string
}

func (w *wording) shortage(s village.Shortage, canHaul bool) Shortage {
	return Shortage{
		Good:  s.Good,
		Title: w.Say("shortage.title", "good", w.buildings.good(s.Good)),
		Why:   w.whyShort(s),
		Mends: w.mends(s, canHaul),
	}
}

func (w *wording) whyShort(s village.Shortage) string {
	switch s.Why {
	case village.Unmade:
		return w.Say("shortage.unmade")
	case village.Shut:
		return w.Say("shortage.shut")
	case village.Starved:
		return w.Say("shortage.starved", "good", w.buildings.good(s.Input))
	case village.ShortHanded:
		return w.Say("shortage.short_handed")
	}
	return w.Say("shortage.outrun")
}

func (w *wording) mends(s village.Shortage, canHaul bool) (mends []string) {
	catalogue := w.game.Village().World.Catalogue()
	root := cmp.Or(s.Input, s.Good)
	if s.Why == village.Shut {
		mends = append(mends, w.Say("shortage.reopen"))
	}
	for _, haul := range catalogue.Hauls {
		from := catalogue.Kind(haul.From)
		switch {
		case !canHaul || s.Why == village.Unmade || haul.Load[s.Good]+haul.Load[root] == 0:
		case from == nil:
			mends = append(mends, w.Say("shortage.haul_timber"))
		case w.game.Village().World.Count(from) > 0:
			mends = append(mends, w.Say("shortage.haul", "building", w.Within(from.Name)))
		}
	}
	maker := slices.IndexFunc(w.game.Blueprints(), func(k *world.Kind) bool { return k.Gives(root) })
	switch {
	case s.Why == village.ShortHanded:
		mends = append(mends, w.Say("shortage.more_hands"))
	case root == world.Wood:
		mends = append(mends, w.Say("shortage.send_woodcutter"))
	case maker >= 0:
		mends = append(mends, w.Say("shortage.build", "building", w.game.Blueprints()[maker].Name))
	}
	if s.Why != village.Unmade {
		mends = append(mends, w.Say("shortage.lay_road"), w.Say("shortage.close_a_user", "good", w.buildings.good(s.Good)))
	}
	return mends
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
	return w.storyNews(n)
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

// shortageBoard keeps the words for the village's shortages, which seldom change.
type shortageBoard struct {
	*place
	of         []village.Shortage
	blueprints int
	shown      []Shortage
}

func (b *shortageBoard) describe() []Shortage {
	now := b.game.Village().Shortages
	if slices.Equal(now, b.of) && b.blueprints == len(b.game.Blueprints()) {
		return b.shown
	}
	b.of, b.blueprints, b.shown = now, len(b.game.Blueprints()), nil
	for _, s := range now {
		b.shown = append(b.shown, b.words.shortage(s, b.setup.Settings.Town.Carts))
	}
	return b.shown
}

package play

import (
	"cmp"
	"slices"

	"pedalvale/internal/sim/village"
	"pedalvale/world"
)

// Shortage is a good that the village is short of.
type Shortage struct {
	Good string
	// Title names it, and Why gives the cause. Mends has each thing that the rider could do, the best first.
	Title, Why string
	Mends      []string
}

// shortageBoard keeps the words for the village's shortages, which seldom change.
type shortageBoard struct {
	*seatContext
	of         []village.Shortage
	blueprints int
	shown      []Shortage
}

func (b *shortageBoard) describe() []Shortage {
	now := b.game.Village().Shortages
	if slices.Equal(now, b.of) && b.blueprints == len(b.game.Blueprints()) {
		return b.shown
	}
	b.of = now
	b.blueprints = len(b.game.Blueprints())
	b.shown = nil
	for _, s := range now {
		b.shown = append(b.shown, b.words.shortage(s, b.setup.Settings.Town.Carts))
	}
	return b.shown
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

package sim

import (
	"slices"
	"time"

	"pedalvale/internal/content/story"
)

// Kit is what a rider is using. A slot is nil for the plain thing that they began with.
type Kit struct{ Bike, Jersey, Bell, Cart *story.Gift }

// outfitter hands over the shop's gifts.
type outfitter struct {
	*valley
	// gaveAt is the energy that had been earned at the last, or 0.
	gaveAt float64
}

// next returns the gift to come, or nil. There is none while the town has no shop.
func (o *outfitter) next() *story.Gift {
	shop := &o.setup.Story.Shop
	i := slices.IndexFunc(shop.Gifts, func(g story.Gift) bool { return !o.hasMet(FirstKit, g.ID) })
	if i < 0 || !o.hasStories() {
		return nil
	}
	for s := range o.world.All() {
		if s.Finished && s.KindID == shop.Building {
			return &shop.Gifts[i]
		}
	}
	return nil
}

// dueAt is the energy earned by which the next comes, whatever else has happened.
func (o *outfitter) dueAt() float64 {
	if !slices.ContainsFunc(o.firsts, func(f First) bool { return f.Kind == FirstKit }) {
		return 0
	}
	return o.gaveAt + o.setup.Story.Shop.Every
}

// attend is for each tick that a player plays.
func (o *outfitter) attend(p *Player) {
	const longWithNothingNew, leastBetween = 26 * time.Minute, 1400
	if !o.village.Every(1) || !o.canHearNews(p) || p.Figures.Pedalling() < beforeAGift {
		return
	}
	isLate := p.Figures.Pedalling() > longWithNothingNew || p.hasASetLength() && p.Coach.Remaining() < 2*time.Minute
	isOwedSomething := isLate && len(p.Figures.Firsts) == 0 && o.earned >= o.gaveAt+leastBetween
	if o.earned < o.dueAt() && !isOwedSomething {
		return
	}
	if gift := o.next(); gift != nil {
		o.gaveAt = o.earned
		o.meet(FirstKit, gift.ID)
		p.wear(o.setup.Story, gift.Slot, gift.ID)
		o.tell(p, Unlocked, p.At, News{Topic: KitGiven, Name: gift.Name})
		o.tell(p, Said, p.At, News{Topic: NoteRead, Words: gift.Note})
	}
}

// wear takes an empty ID for the plain thing.
func (p *Player) wear(told *story.Story, slot story.Slot, id string) {
	p.Worn = slices.DeleteFunc(slices.Clone(p.Worn), func(worn string) bool {
		gift := told.Gift(worn)
		return gift != nil && gift.Slot == slot
	})
	if id != "" {
		p.Worn = append(p.Worn, id)
	}
}

// change passes over a gift that has not been given.
func (o *outfitter) change(p *Player, order Wear) {
	if gift := o.setup.Story.Gift(order.Gift); order.Gift == "" || gift != nil && gift.Slot == order.Slot && o.hasMet(FirstKit, gift.ID) {
		p.wear(o.setup.Story, order.Slot, order.Gift)
	}
}

func (o *outfitter) kitOf(p *Player) (kit Kit) {
	for _, id := range p.Worn {
		if gift := o.setup.Story.Gift(id); gift != nil {
			*kit.In(gift.Slot) = gift
		}
	}
	return kit
}

// In returns the field for a slot.
func (k *Kit) In(slot story.Slot) **story.Gift {
	switch slot {
	case story.Bike:
		return &k.Bike
	case story.Jersey:
		return &k.Jersey
	case story.Bell:
		return &k.Bell
	}
	return &k.Cart
}

func (o *outfitter) prospects(p *Player) []Prospect {
	if o.next() == nil {
		return nil
	}
	return []Prospect{{Kind: FirstKit, Seconds: o.secondsUntil(p, o.dueAt())}}
}

// Gifts returns those that the shop has given, oldest first.
func (g *Game) Gifts() (all []*story.Gift) {
	for _, first := range g.firsts {
		if gift := g.setup.Story.Gift(first.ID); first.Kind == FirstKit && gift != nil {
			all = append(all, gift)
		}
	}
	return all
}

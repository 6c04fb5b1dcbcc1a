package sim

import (
	"cmp"
	"slices"
	"strconv"

	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/village"
)

// heard spaces out what villagers say and give to one player, so that a crowd never floods them. It is made to be JSON.
type heard struct {
	// Shouts are those of the last minute, the latest last. The slice is replaced, never changed.
	Shouts []shout `json:"shouts,omitempty"`
	// GiftAt is the tick of the last gift, or 0.
	GiftAt int64 `json:"gift_at,omitempty"`
}

type shout struct {
	Words string `json:"words"`
	At    int64  `json:"at"`
}

// Ticks between any two shouts, between two of the same words, and between gifts.
const (
	betweenShouts  = 6 * gametime.TicksPerSecond
	betweenRepeats = 60 * gametime.TicksPerSecond
	betweenGifts   = 180 * gametime.TicksPerSecond
)

// hear takes a villager's shout or gift, unless it comes too soon or the player is not riding.
func (p *Player) hear(v *valley, d village.Deed) {
	h := &p.Heard
	isTooSoon := func(s shout) bool {
		return v.tick-s.At < betweenShouts || s.Words == d.Words && v.tick-s.At < betweenRepeats
	}
	news := News{Name: d.Name, Rule: cmp.Or(v.village.Folk.Scene().Rules.Label(d.Rule).Name, strconv.Itoa(d.Rule))}
	switch {
	case p.input.Doing != Playing:
	case d.Kind == village.Shouted && !slices.ContainsFunc(h.Shouts, isTooSoon):
		h.Shouts = slices.DeleteFunc(slices.Clone(h.Shouts), func(s shout) bool { return v.tick-s.At >= betweenRepeats })
		h.Shouts = append(h.Shouts, shout{d.Words, v.tick})
		news.Topic, news.Words, news.ID = VillagerShouted, d.Words, -1
		if p.Seen.ToClimb.Known {
			news.ID = p.Seen.Climb
		}
		v.tell(p, Said, d.At, news)
	case d.Kind == village.Gave && (h.GiftAt == 0 || v.tick-h.GiftAt >= betweenGifts):
		h.GiftAt = v.tick
		before := p.Energy
		p.payForFind()
		news.Topic, news.Amount = GiftGiven, p.Energy-before
		v.tell(p, PickedUp, d.At, news)
	}
}

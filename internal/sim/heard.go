package sim

import (
	"slices"
	"strconv"

	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/village"
	"pedalvale/rules"
)

// heard spaces out what villagers say and give to one player, so that a crowd never floods them. It is made to be JSON.
type heard struct {
	// Shouts are those of the last minute, the latest last. The slice is replaced, never changed.
	Shouts []shout `json:"shouts,omitempty"`
	// These are the ticks of the last cheer and the last gift, or 0.
	CheerAt int64 `json:"cheer_at,omitempty"`
	GiftAt  int64 `json:"gift_at,omitempty"`
	// QuietUntil is the tick before which no one shouts over a story.
	QuietUntil int64 `json:"quiet_until,omitempty"`
}

type shout struct {
	Words string `json:"words"`
	At    int64  `json:"at"`
}

// Ticks between any two shouts, between two of the same words, between cheers and between gifts.
const (
	betweenShouts  = 6 * gametime.TicksPerSecond
	betweenRepeats = 60 * gametime.TicksPerSecond
	betweenCheers  = 6 * gametime.TicksPerSecond
	betweenGifts   = 180 * gametime.TicksPerSecond
)

func (h *heard) isReadyFor(d village.Deed, now int64) bool {
	switch d.Kind {
	case village.Cheered:
		return h.CheerAt == 0 || now-h.CheerAt >= betweenCheers
	case village.Gave:
		return h.GiftAt == 0 || now-h.GiftAt >= betweenGifts
	}
	return now >= h.QuietUntil && !slices.ContainsFunc(h.Shouts, func(s shout) bool {
		return now-s.At < betweenShouts || s.Words == d.Words && now-s.At < betweenRepeats
	})
}

// hear takes a villager's shout, cheer or gift, unless it comes too soon or the player is not riding.
func (p *Player) hear(v *valley, d village.Deed) {
	h := &p.Heard
	if p.input.Doing != Playing || !h.isReadyFor(d, v.tick) {
		return
	}
	news := News{Name: d.Name, Rule: strconv.Itoa(d.Rule)}
	if name := v.village.Folk.Scene().Rules.Label(d.Rule).Name; name != "" {
		news.Rule = name
		p.Seen.Heard = p.Seen.Heard.With(rules.NameAsKept(name), float64(v.village.Tick))
	}
	switch d.Kind {
	case village.Cheered:
		h.CheerAt = v.tick
		news.Topic = CheerGiven
		v.tell(p, Cheered, d.At, news)
	case village.Gave:
		h.GiftAt = v.tick
		before := p.Energy
		p.payForFind()
		news.Topic = GiftGiven
		news.Amount = p.Energy - before
		v.tell(p, PickedUp, d.At, news)
	default:
		h.Shouts = slices.DeleteFunc(slices.Clone(h.Shouts), func(s shout) bool { return v.tick-s.At >= betweenRepeats })
		h.Shouts = append(h.Shouts, shout{d.Words, v.tick})
		news.Topic = VillagerShouted
		news.Words = d.Words
		news.ID = -1
		if p.Seen.ToClimb.Known {
			news.ID = p.Seen.Climb
		}
		v.tell(p, Said, d.At, news)
	}
}

// Answer returns "shout", "cheer" or "gift" for the kind of an event that has a villagers' rule.
func (k EventKind) Answer() string {
	return map[EventKind]string{Said: "shout", Cheered: "cheer", PickedUp: "gift"}[k]
}

package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Quest is one that has been offered, and is not done. It is made to be JSON; its Things and Owed are replaced, never changed.
type Quest struct {
	ID    string `json:"id"`
	Giver int    `json:"giver"`
	// Taken means that Taker has heard the request.
	Taken bool     `json:"taken,omitempty"`
	Taker PlayerID `json:"taker,omitempty"`
	// At is where it leads.
	At     geom.Vec2   `json:"at,omitzero"`
	Things []geom.Vec2 `json:"things,omitempty"`
	Owed   world.Goods `json:"owed,omitempty"`
	// Chase is how a race or a getaway stands.
	Chase Chase `json:"chase,omitzero"`
	// Beaten means that it was lost. SettlesAt is the energy earned at which one that was lost, or never taken on, settles itself.
	Beaten    bool    `json:"beaten,omitempty"`
	SettlesAt float64 `json:"settles_at,omitempty"`

	Told *story.Quest `json:"-"`
	Task Task         `json:"-"`
}

func (q *Quest) isOnOffer() bool { return !q.Taken && !q.Beaten }

func (q *Quest) needsASurge() bool { return q.Task == RaceTask || q.Task == HeistTask }

func (q *Quest) isTakenBy(p *Player) bool { return q.Taken && q.Taker == p.ID }

// questBook offers the story's quests in turn, and pays for those that are done.
type questBook struct {
	*valley
	atlas   *atlas
	advisor *advisor
	heist   *heist

	open []Quest
	// done has the IDs of the story's own quests. It only grows.
	done []string
	// favours has the IDs of the chapters whose tasks a player has done. It only grows too.
	favours []string
	// encores is how many have been offered, and nextEncore the energy earned at which the next is.
	encores    int
	nextEncore float64
}

// Quests returns those that have been offered and are not done, oldest first. The slice is good until the next step.
func (g *Game) Quests() []Quest { return g.quests.open }

// run is one tick of them all.
func (b *questBook) run() {
	if thief := b.thief(); thief != nil && thief.input.Doing == Playing {
		b.heist.passTime()
	}
	for i := range b.open {
		if q := &b.open[i]; b.isChase(q) && b.players[q.Taker].input.Doing == Playing {
			b.runChase(q)
		}
	}
	if !b.village.Every(1) {
		return
	}
	for i := len(b.open) - 1; i >= 0; i-- {
		switch q := &b.open[i]; {
		case q.Taken && q.Task == GatherTask && b.handOver(q):
			b.complete(i)
		case b.patienceFor(q) == 0:
		case q.SettlesAt == 0:
			q.SettlesAt = b.earned + b.patienceFor(q)
		case b.earned >= q.SettlesAt:
			b.settle(i)
		}
	}
	b.offerNext()
	b.findGivers()
}

func (b *questBook) isAFavour(q Quest) bool { return b.setup.Story.Chapter(q.ID) != nil }

func (b *questBook) isOpen(told *story.Quest) bool {
	return slices.ContainsFunc(b.open, func(q Quest) bool { return q.Told == told })
}

// thief returns the player who has taken on a heist, or nil.
func (b *questBook) thief() *Player {
	for i := range b.open {
		if q := &b.open[i]; q.Taken && q.Task == HeistTask {
			return b.players[q.Taker]
		}
	}
	return nil
}

// giverOf returns nil for someone who has moved out.
func (b *questBook) giverOf(q *Quest) *villagers.Villager { return b.village.Folk.Person(q.Giver) }

// personOf returns the giver, if they are one of the story's people, or else nil.
func (b *questBook) personOf(q *Quest) *story.Person {
	if giver := b.giverOf(q); giver != nil {
		return b.setup.Story.Person(giver.Role.Person)
	}
	return nil
}

// giverName is empty for someone who has moved out.
func (b *questBook) giverName(q *Quest) string {
	if giver := b.giverOf(q); giver != nil {
		return giver.Name
	}
	return ""
}

// wanted is the goods that the quests wait for.
func (b *questBook) wanted() world.Goods {
	wanted := world.Goods{}
	for _, q := range b.open {
		for good, n := range q.Owed {
			wanted[good] += n
		}
	}
	return wanted
}

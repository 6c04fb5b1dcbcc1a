package sim

import (
	"cmp"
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

// patienceFor is the energy after which a quest settles itself, or 0 if it waits for ever. No story waits for a rider who only wants to pedal.
func (b *questBook) patienceFor(q *Quest) float64 {
	const forASurge, forAFavour, whileLed = 480, 1500, 3600
	switch {
	case !q.Taken && q.needsASurge():
		return forASurge
	case b.isAFavour(*q) && !b.isChase(q):
		return forAFavour
	case q.Taken && !q.needsASurge() && q.Task != GatherTask && b.players[q.Taker].isLed(): // the lanes may not lead there
		return whileLed
	}
	return 0
}

func (b *questBook) isAFavour(q Quest) bool { return b.setup.Story.Chapter(q.ID) != nil }

func (b *questBook) isOpen(told *story.Quest) bool {
	return slices.ContainsFunc(b.open, func(q Quest) bool { return q.Told == told })
}

// set opens a chapter's task. The player takes it on at once, unless it is a race that they are not ready for.
func (b *questBook) set(p *Player, told *story.Quest, giver *villagers.Villager) {
	b.open = append(b.open, Quest{ID: told.ID, Giver: giver.ID, Told: told, Task: taskOf(told, b.world)})
	if q := &b.open[len(b.open)-1]; p.isReadyFor(q) {
		b.hear(p, q, giver)
	}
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

// next returns the quest to be offered next and the energy earned that it waits for, or nil.
func (b *questBook) next() (told *story.Quest, after float64) {
	s := b.setup.Story
	for i := range s.Quests {
		q := &s.Quests[i]
		isForHere := q.Land == "" || q.Land == b.world.Land().Landscape()
		if isForHere && (told == nil || q.After < told.After) && !slices.Contains(b.done, q.ID) && !b.isOpen(q) {
			told = q
		}
	}
	if told != nil {
		return told, told.After
	}
	if len(s.Encores) == 0 {
		return nil, 0
	}
	if encore := &s.Encores[b.encores%len(s.Encores)]; !b.isOpen(encore) {
		return encore, max(b.nextEncore, s.EncoreEvery)
	}
	return nil, 0
}

func (b *questBook) offerNext() {
	told, after := b.next()
	requests := len(slices.DeleteFunc(slices.Clone(b.open), b.isAFavour))
	if told == nil || b.earned < after || requests >= story.MostOpen || b.village.IsSettled() {
		return
	}
	if slices.ContainsFunc(b.open, func(q Quest) bool { return q.isOnOffer() || q.Task == HeistTask && told.Heist != "" }) {
		return
	}
	if b.setup.Story.IsEncore(told) {
		b.encores++
	}
	b.nextEncore = b.earned + b.setup.Story.EncoreEvery
	b.open = append(b.open, Quest{ID: told.ID, Told: told, Task: taskOf(told, b.world)})
}

// findGivers has each request made by someone: at first, and again if they move out.
func (b *questBook) findGivers() {
	for i := range b.open {
		q := &b.open[i]
		giver := b.village.Folk.Person(q.Giver)
		if !q.isOnOffer() || giver != nil && giver.Asking {
			continue
		}
		if giver == nil {
			giver = b.mostAtLeisure()
		}
		if giver != nil {
			q.Giver = giver.ID
			giver.Asking = true
			b.announce(Event{Kind: Asked, Player: Everyone, At: giver.At, News: News{Topic: RequestMade, Name: giver.Name}})
		}
	}
}

// mostAtLeisure returns a villager who is near the green and not busy, with some chance thrown in, or nil.
func (b *questBook) mostAtLeisure() (best *villagers.Villager) {
	const busy = 60.0 // metres
	green := b.village.Green()
	cost := func(p *villagers.Villager) float64 {
		place := p.Worksite
		if shop := b.world.Structure(p.Workshop); shop != nil {
			place = shop.At
		}
		far := max(p.At.Dist(green), cmp.Or(place, p.At).Dist(green))
		far += float64(busy * geom.Chance(b.village.Seed, p.ID, len(b.done)))
		if p.Job != world.JobIdle || p.HasARole() {
			far += busy
		}
		return far
	}
	people := b.village.Folk.People
	for i := range people {
		if best == nil || cost(&people[i]) < cost(best) {
			best = &people[i]
		}
	}
	return best
}

// take gives a player what a villager asks for.
func (b *questBook) take(p *Player, giver *villagers.Villager) {
	giver.Asking = false
	for i := range b.open {
		if q := &b.open[i]; q.Giver == giver.ID && q.isOnOffer() {
			b.hear(p, q, giver)
		}
	}
}

func (b *questBook) hear(p *Player, q *Quest, giver *villagers.Villager) {
	b.layOut(p, q)
	b.tell(p, Said, giver.At, News{Topic: QuestTaken, Name: giver.Name, Quest: *q, Person: b.personOf(q), Chapter: b.setup.Story.Chapter(q.ID)})
}

// personOf returns the giver, if they are one of the story's people, or else nil.
func (b *questBook) personOf(q *Quest) *story.Person {
	if giver := b.village.Folk.Person(q.Giver); giver != nil {
		return b.setup.Story.Person(giver.Role.Person)
	}
	return nil
}

// giverName is empty for someone who has moved out.
func (b *questBook) giverName(q *Quest) string {
	if giver := b.village.Folk.Person(q.Giver); giver != nil {
		return giver.Name
	}
	return ""
}

// complete pays the player who took the quest, whoever finished it. Winning a chase pays extra.
func (b *questBook) complete(i int) {
	const findsForAWin = 4
	q := b.open[i]
	p, paid := b.players[q.Taker], q.Told.Pays
	if b.isChase(&q) {
		paid += float64(findsForAWin * p.settings.Energy.Find)
	}
	if q.Task == HeistTask {
		b.heist.end()
	}
	p.Energy += paid
	b.tell(p, Completed, p.At, News{Topic: QuestDone, Name: b.giverName(&q), Quest: q, Amount: paid, Person: b.personOf(&q), Chapter: b.setup.Story.Chapter(q.ID)})
	if b.isAFavour(q) {
		b.favours = append(b.favours, q.ID)
	}
	b.close(i, p)
}

// settle ends a quest that was lost or never finished. Its blueprint still comes, so that no village waits for strong legs.
func (b *questBook) settle(i int) {
	q := b.open[i]
	p := b.players[q.Taker]
	if giver := b.village.Folk.Person(q.Giver); giver != nil && q.isOnOffer() {
		giver.Asking = false
	}
	if q.Told.Reward != "" {
		b.tell(p, Said, p.At, News{Topic: QuestSettled, Name: b.giverName(&q)})
	}
	b.close(i, p)
}

func (b *questBook) close(i int, p *Player) {
	q := b.open[i]
	b.open = slices.Delete(b.open, i, i+1)
	if !b.setup.Story.IsEncore(q.Told) {
		b.done = append(b.done, q.ID)
	}
	if k := b.setup.Catalogue.Kind(q.Told.Reward); k != nil && b.advisor.unlock(k) {
		b.advisor.reconsider()
		b.meet(FirstBlueprint, k.ID)
		p.Figures.Unlocked = append(p.Figures.Unlocked, k.ID)
		b.announce(Event{Kind: Unlocked, Player: Everyone, At: p.At, News: News{Topic: BlueprintGained, Building: k}})
	}
}

// dropDone closes what is open here, and has since been done in another land.
func (b *questBook) dropDone() {
	b.open = slices.DeleteFunc(b.open, func(q Quest) bool {
		isDone := slices.Contains(b.done, q.ID)
		if giver := b.village.Folk.Person(q.Giver); isDone && giver != nil {
			giver.Asking = false
		}
		return isDone
	})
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

package sim

import (
	"cmp"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/villagers"
	"pedalvale/world"
)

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
		giver := b.giverOf(q)
		if !q.isOnOffer() || giver != nil && giver.Asking {
			continue
		}
		if giver == nil {
			giver = b.mostAtLeisure()
		}
		if giver != nil {
			q.Giver = giver.ID
			giver.Asking = true
			b.tellEveryone(Asked, giver.At, News{Topic: RequestMade, Name: giver.Name})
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

// openTask opens a chapter's task. The player takes it on at once, unless it is a race that they are not ready for.
func (b *questBook) openTask(p *Player, told *story.Quest, giver *villagers.Villager) {
	b.open = append(b.open, Quest{ID: told.ID, Giver: giver.ID, Told: told, Task: taskOf(told, b.world)})
	if q := &b.open[len(b.open)-1]; p.isReadyFor(q) {
		b.takeOn(p, q, giver)
	}
}

// hearRequest gives a player what a villager asks for.
func (b *questBook) hearRequest(p *Player, giver *villagers.Villager) {
	giver.Asking = false
	for i := range b.open {
		if q := &b.open[i]; q.Giver == giver.ID && q.isOnOffer() {
			b.takeOn(p, q, giver)
		}
	}
}

func (b *questBook) takeOn(p *Player, q *Quest, giver *villagers.Villager) {
	b.layOut(p, q)
	b.tell(p, Said, giver.At, News{Topic: QuestTaken, Name: giver.Name, Quest: *q, Person: b.personOf(q), Chapter: b.setup.Story.Chapter(q.ID)})
}

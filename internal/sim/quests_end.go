package sim

import "slices"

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

// settle ends a quest that was lost or never finished. Its blueprint still comes, so that no village waits for strong legs.
func (b *questBook) settle(i int) {
	q := b.open[i]
	p := b.players[q.Taker]
	if giver := b.giverOf(&q); giver != nil && q.isOnOffer() {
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
		b.tellEveryone(Unlocked, p.At, News{Topic: BlueprintGained, Building: k})
	}
}

// dropDone closes what is open here, and has since been done in another land.
func (b *questBook) dropDone() {
	b.open = slices.DeleteFunc(b.open, func(q Quest) bool {
		isDone := slices.Contains(b.done, q.ID)
		if giver := b.giverOf(&q); isDone && giver != nil {
			giver.Asking = false
		}
		return isDone
	})
}

// takeBackFrom leaves to the owner the goods that a player was gathering.
func (b *questBook) takeBackFrom(p *Player) {
	for i := range b.open {
		q := &b.open[i]
		if q.isTakenBy(p) && q.Task == HeistTask {
			b.heist.end()
		}
		if q.isTakenBy(p) && q.Task != GatherTask {
			*q = Quest{ID: q.ID, Giver: q.Giver, Told: q.Told, Task: q.Task}
		}
		if q.Taker == p.ID {
			q.Taker = owner
		}
	}
}

// callOffRaces is for a new ride, which should not begin in the middle of one. A thief gets a new head start.
func (b *questBook) callOffRaces() {
	for i := range b.open {
		q := &b.open[i]
		q.Chase = Chase{}
		if q.Task == RaceTask {
			q.Taken = false
		}
	}
}

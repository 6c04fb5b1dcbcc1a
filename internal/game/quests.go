package game

import (
	"cmp"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/story"
	"pedalvale/internal/words"
	"pedalvale/villagers"
	"pedalvale/world"
)

// quest is one that has been offered, and is not done. It is made to be JSON; its Things and Owed are replaced, never changed.
type quest struct {
	ID    string `json:"id"`
	Giver int    `json:"giver"`
	Taken bool   `json:"taken,omitempty"`
	// At is where it leads.
	At     geom.Vec2   `json:"at,omitzero"`
	Things []geom.Vec2 `json:"things,omitempty"`
	Owed   world.Goods `json:"owed,omitempty"`
	// Left is the ticks left in a race, and Lost how many times it has been lost.
	Left int64 `json:"left,omitempty"`
	Lost int   `json:"lost,omitempty"`

	told *story.Quest
	task task
}

// runQuests is one tick of them all.
func (g *Game) runQuests() {
	g.Heist.passTime()
	for i := range g.Quests {
		if q := &g.Quests[i]; q.Taken && q.task == raceTask {
			g.runRace(q)
		}
	}
	if !g.village.every(1) {
		return
	}
	for i := len(g.Quests) - 1; i >= 0; i-- {
		if q := &g.Quests[i]; q.Taken && q.task == gatherTask && g.handOver(q) {
			g.complete(i)
		}
	}
	g.offerQuest()
	g.findGivers()
}

// nextQuest returns the one to be offered next and the energy earned that it waits for, or nil.
func (g *Game) nextQuest() (next *story.Quest, after float64) {
	s := g.setup.Story
	isOpen := func(told *story.Quest) bool {
		return slices.ContainsFunc(g.Quests, func(q quest) bool { return q.told == told })
	}
	for i := range s.Quests {
		if next = &s.Quests[i]; !slices.Contains(g.Done, next.ID) && !isOpen(next) {
			return next, next.After
		}
		after = next.After
	}
	if len(s.Encores) == 0 || isOpen(&s.Encores[g.Encores%len(s.Encores)]) {
		return nil, 0
	}
	return &s.Encores[g.Encores%len(s.Encores)], max(g.NextEncore, after+s.EncoreEvery)
}

func (g *Game) offerQuest() {
	next, after := g.nextQuest()
	g.nextRequestAt = after
	busy := func(q quest) bool { return !q.Taken || q.task == heistTask && next.Heist != "" }
	if next == nil || g.Earned < after || len(g.Quests) >= story.MostOpen || g.village.settled || slices.ContainsFunc(g.Quests, busy) {
		return
	}
	if g.setup.Story.IsEncore(next) {
		g.Encores, g.NextEncore = g.Encores+1, g.Earned+g.setup.Story.EncoreEvery
	}
	g.Quests = append(g.Quests, quest{ID: next.ID, told: next, task: g.taskOf(next)})
}

// findGivers has each request made by someone: at first, and again if they move out. It is whoever is most at leisure near the green.
func (g *Game) findGivers() {
	const busy = 60.0 // metres
	people := g.village.folk.people
	for i := range g.Quests {
		q := &g.Quests[i]
		giver := g.village.folk.person(q.Giver)
		if q.Taken || len(people) == 0 || giver != nil && giver.Asking {
			continue
		}
		cost := func(p *villagers.Villager) float64 {
			place := p.Worksite
			if shop := g.village.world.Structure(p.Workshop); shop != nil {
				place = shop.At
			}
			far := max(p.At.Dist(g.green()), cmp.Or(place, p.At).Dist(g.green()))
			if far += float64(busy * geom.Chance(g.village.seed, p.ID, len(g.Done))); p.Job != world.JobIdle {
				far += busy
			}
			return far
		}
		for j := range people {
			if giver == nil || q.Giver != giver.ID && cost(&people[j]) < cost(giver) {
				giver = &people[j]
			}
		}
		q.Giver, giver.Asking = giver.ID, true
		g.announce(Asked, giver.At, g.say("goal.request", "name", giver.Name))
	}
}

func (g *Game) takeQuest(giver *villagers.Villager) {
	giver.Asking = false
	for i := range g.Quests {
		if q := &g.Quests[i]; q.Giver == giver.ID && !q.Taken {
			g.setTask(q)
			q.Taken = true
			g.announce(Said, giver.At, g.speech(giver.Name, g.withPlace(q, q.told.Ask)))
		}
	}
}

func (g *Game) giverName(q *quest) string {
	if giver := g.village.folk.person(q.Giver); giver != nil {
		return giver.Name
	}
	return words.Capital(g.say("places.village"))
}

func (g *Game) complete(i int) {
	q, at := g.Quests[i], g.riders[0].At
	if g.Quests = slices.Delete(g.Quests, i, i+1); !g.setup.Story.IsEncore(q.told) {
		g.Done = append(g.Done, q.ID)
	}
	if q.task == heistTask {
		g.Heist = heist{}
	}
	text := g.speech(g.giverName(&q), cmp.Or(g.withPlace(&q, q.told.Thanks), g.say("speech.thanks")))
	if g.riders[0].Energy += q.told.Pays; q.told.Pays > 0 {
		text = g.say("speech.paid", "words", text, "n", q.told.Pays)
	}
	g.announce(Completed, at, text)
	if k := g.setup.Catalogue.Kind(q.told.Reward); k != nil && !slices.Contains(g.Blueprints, k.ID) {
		g.Blueprints, g.ride.Unlocked = append(g.Blueprints, k.ID), append(slices.Clip(g.ride.Unlocked), k)
		g.listBlueprints()
		g.Advised = ""
		g.announce(Unlocked, at, g.say("news.blueprint", "building", k.Name))
	}
}

// errandGoal leads to the oldest quest that needs riding, or only to one that cannot wait.
func (g *Game) errandGoal(urgent bool) (Goal, bool) {
	for i := range g.Quests {
		q := &g.Quests[i]
		if pressing := q.task == raceTask || q.task == heistTask && g.Heist.Roused; q.Taken && q.task != gatherTask && (pressing || !urgent) {
			text, at := g.nextStep(q)
			return Goal{Kind: Errand, Text: text, At: at}, true
		}
	}
	return Goal{}, false
}

func (g *Game) describeQuest(q *quest) Quest {
	text, _ := g.nextStep(q)
	shown := Quest{Text: text, Giver: g.giverName(q), Left: TimeAt(q.Left), Reward: g.setup.Catalogue.Kind(q.told.Reward)}
	switch q.task {
	case gatherTask:
		shown.Need = q.told.Gather.Total()
		shown.Have = max(0, shown.Need-q.Owed.Total())
	case collectTask:
		shown.Need = q.told.Collect.Count
		shown.Have = max(0, shown.Need-len(q.Things))
	case heistTask: // its next step is the goal
		shown.Text = g.say("quest.heist", "prize", q.told.Heist)
	}
	return shown
}

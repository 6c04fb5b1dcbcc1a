package play

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/content/words"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/world"
)

// Goal is the next thing worth doing. There is always one.
type Goal struct {
	Aim  sim.Aim
	Text string
	At   geom.Vec2
	// Away is the metres to it, by the trail if that leads there.
	Away float64
	// Build is the kind to save for or to place next, or nil. Price is its energy.
	Build *world.Kind
	Price float64
	// Good is what the cart that is to be hitched carries, or empty.
	Good string
}

func (w *wording) goal(g sim.Goal) Goal {
	shown := Goal{Aim: g.Aim, At: g.At, Build: w.game.Village().World.Catalogue().Kind(g.Build), Price: g.Price}
	switch g.Aim {
	case sim.ToExplore:
		shown.Text = w.Say("goal.explore")
	case sim.ToFetchCurio:
		shown.Text = w.Say("goal.curio", "place", w.spot(g.Place))
	case sim.ToRideHome:
		shown.Text = w.Say("goal.ride_to", "place", w.Say("places.village"))
	case sim.ToVisit:
		shown.Text = w.Say("goal.ride_to", "place", w.spot(g.Place))
	case sim.ToSeeSite:
		shown.Text = w.Say("goal.see_site", "building", w.kindWithin(g.Name))
	case sim.ToOpenBuilding:
		shown.Text = w.Say("goal.open", "building", w.kindWithin(g.Name))
	case sim.ToHitchCart:
		shown.Text = w.Say("goal.hitch", "good", w.buildings.good(g.Name))
		shown.Good = g.Name
	case sim.ToDeliverCart:
		shown.Text = w.Say("goal.deliver", "building", w.kindWithin(g.Name))
	case sim.ToFestival:
		shown.Text = w.Say("goal.festival", "name", g.Name)
	case sim.ToRideWith:
		shown.Text = w.Say("together.ride_with", "name", NameOf(w.Book, w.game.Player(g.With).Who()))
	case sim.ToSendWoodcutter:
		shown.Text = w.Say("goal.forest")
	case sim.ToBuild:
		shown.Text = w.Say("goal.build", "building", shown.Build.Name)
	case sim.ToHearRequest:
		shown.Text = w.Say("goal.request", "name", g.Name)
	case sim.ToFindSite:
		shown.Text = w.Say("goal.find", "place", w.spot(g.Place))
	case sim.ToStartRematch:
		shown.Text = w.Say("goal.race_start", "place", w.spot(g.Place))
	case sim.ToFinishRematch:
		shown.Text = w.Say("goal.race_ghost", "place", w.spot(g.Place))
	case sim.ToDoQuest:
		quests := w.game.Quests()
		if i := slices.IndexFunc(quests, func(q sim.Quest) bool { return q.ID == g.Quest }); i >= 0 {
			shown.Text = w.nextStep(&quests[i])
		}
	}
	return shown
}

// kindWithin names the kind with an ID inside a sentence. With no such kind, it names the village.
func (w *wording) kindWithin(id string) string {
	if k := w.game.Village().World.Catalogue().Kind(id); k != nil {
		return w.Within(k.Name)
	}
	return w.Say("goal.green")
}

// Quest is one that the rider has taken on.
type Quest struct {
	// Text is a few words, such as "Collect mushrooms".
	Text, Giver string
	// Have and Need count its things or goods. Need is 0 for one that counts none.
	Have, Need int
	// Lead is how far the rider is ahead, if it IsRace or IsGetaway from the goats.
	Lead              time.Duration
	IsRace, IsGetaway bool
	// Reward may be nil.
	Reward *world.Kind
}

// questsOf returns those that a player has taken, each as describe shows it.
func questsOf(g *sim.Game, id sim.PlayerID, describe func(*sim.Quest) Quest) (taken []Quest) {
	quests := g.Quests()
	for i := range quests {
		if q := &quests[i]; q.Taken && q.Taker == id {
			taken = append(taken, describe(q))
		}
	}
	return taken
}

func (w *wording) quest(q *sim.Quest) Quest {
	village := w.game.Village()
	shown := progressOf(q)
	shown.Text = w.nextStep(q)
	if q.Task == sim.HeistTask { // its next step is the goal
		shown.Text = w.Say("quest.heist", "prize", q.Told.Heist)
	}
	shown.Giver = w.giver("")
	if giver := village.Folk.Person(q.Giver); giver != nil {
		shown.Giver = giver.Name
	}
	shown.Reward = village.World.Catalogue().Kind(q.Told.Reward)
	return shown
}

// progressOf gives a quest's figures, with no words.
func progressOf(q *sim.Quest) (shown Quest) {
	shown.Lead = time.Duration(q.Chase.Lead * float64(time.Second))
	switch q.Task {
	case sim.RaceTask:
		shown.IsRace = true
	case sim.GatherTask:
		shown.Need = q.Told.Gather.Total()
		shown.Have = max(0, shown.Need-q.Owed.Total())
	case sim.CollectTask:
		shown.Need = q.Told.Collect.Count
		shown.Have = max(0, shown.Need-len(q.Things))
	case sim.HeistTask:
		shown.IsGetaway = q.Chase.Ticks > 0
	}
	return shown
}

// nextStep says what a quest asks for now.
func (w *wording) nextStep(q *sim.Quest) string {
	switch q.Task {
	case sim.GatherTask:
		return w.Say("quest.gather", "goods", w.buildings.goods(q.Told.Gather))
	case sim.CollectTask:
		return w.Say("quest.collect", "things", q.Told.Collect.Things)
	case sim.RaceTask:
		return w.Say("quest.race", "place", w.spot(q.At))
	case sim.ClimbTask:
		return w.Say("quest.climb", "place", w.spot(q.At))
	}
	switch w.game.HeistStep() {
	case sim.FindKey:
		return w.Say("heist.find_key")
	case sim.OpenGate:
		return w.Say("heist.to_gate")
	case sim.SnatchPrize:
		return w.Say("heist.snatch", "prize", q.Told.Heist)
	}
	return w.Say("heist.ride_home", "prize", q.Told.Heist)
}

// giver has the village speak for someone who has moved out.
func (w *wording) giver(name string) string {
	return cmp.Or(name, words.Capital(w.Say("places.village")))
}

func (w *wording) withPlace(q *sim.Quest, text string) string {
	place := w.spot(q.At)
	if q.Task == sim.HeistTask {
		place = w.Say("places.pen")
	}
	return strings.ReplaceAll(text, story.PlaceBlank, place)
}

// Prompt is what the action button would do.
type Prompt struct {
	Target sim.Target
	Text   string
	// At is where the thing stands.
	At geom.Vec2
	// Good is one that a depot's cart carries, or empty.
	Good string
	// Cost is in energy. Refusal holds if pressing would do nothing.
	Cost    float64
	Refusal Cause
}

func (w *wording) prompt(p sim.Prompt) Prompt {
	shown := Prompt{Target: p.Target, At: p.At, Cost: p.Cost, Refusal: w.refusal(p.Refusal)}
	switch p.Offer {
	case sim.FindWoodcutter:
		shown.Text = w.Say("prompt.woodcutter")
	case sim.SendIdleHand:
		shown.Text = w.Say("prompt.send", "name", p.Name)
	case sim.MoveWorker:
		shown.Text = w.Say("prompt.move", "name", p.Name)
	case sim.NameDeposit:
		shown.Text = words.Capital(w.spot(p.At))
	case sim.PlanWorkshop:
		shown.Text = w.Say("prompt.plan", "building", p.Building.Name)
	case sim.LookAt:
		shown.Text = w.Say("prompt.look_at", "building", w.buildings.name(p.Building))
	case sim.LookIn:
		shown.Text = w.Say("prompt.look_in", "building", w.buildings.name(p.Building))
	case sim.OpenWorkshop:
		shown.Text = w.Say("prompt.open", "building", p.Building.Name)
	case sim.HitchCart:
		shown.Text = w.Say("prompt.hitch", "goods", w.load(p.Load))
		shown.Good = w.game.Village().World.Catalogue().FirstOf(p.Load)
	case sim.Talk:
		shown.Text = w.Say("prompt.talk", "name", p.Name)
	case sim.HearRequest:
		shown.Text = w.Say("prompt.hear", "name", p.Name)
	}
	return shown
}

// RideInBrief names a shaped ride, such as "20 min, steady".
func RideInBrief(book *words.Book, r coach.ShapedRide) string {
	return book.Say("shape.in_brief", "n", r.Minutes, "shape", book.Name("shapes", string(r.Shape)))
}

package game

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/words"
	"pedalvale/villagers"
	"pedalvale/world"
)

// handsPerOrder is how many more woodcutters a forest takes for each that the rider sends.
const handsPerOrder = 2

func (g *Game) prompt() Prompt {
	t := g.triggers.prompt
	p := Prompt{Target: t.target, At: t.at}
	switch p.Target {
	case ForestNode:
		g.offerWoodcutter(&p)
	case Deposit:
		p.Text, p.Refusal = words.Capital(g.spots[t.id].Name), g.say("prompt.no_blueprint")
		if k := g.workshopFor(g.spots[t.id].Resource); k != nil {
			p.Text, p.Refusal = g.say("prompt.plan", "building", k.Name), ""
		}
	case Building:
		switch s := g.village.world.Structure(t.id); {
		case s == nil:
		case s.Kind.Form == world.Heap || !s.Finished:
			p.Text = g.say("prompt.look_at", "building", g.kindName(s.Kind))
		case !g.togglesWorkshop(s):
			p.Text = g.say("prompt.look_in", "building", g.kindName(s.Kind))
		case s.Closed:
			p.Text = g.say("prompt.open", "building", s.Kind.Name)
		default:
			p.Text = g.say("prompt.close", "building", s.Kind.Name)
		}
	case Person, Asker:
		if person := g.village.folk.person(t.id); person != nil {
			if p.Text, p.At = g.say("prompt.talk", "name", person.Name), person.At; person.Asking {
				p.Text = g.say("prompt.hear", "name", person.Name)
			}
		}
	}
	return p
}

func (g *Game) offerWoodcutter(p *Prompt) {
	p.Text, p.Cost = g.say("prompt.woodcutter"), g.setup.Settings.Energy.Command
	switch hand := g.handFor(p.At); {
	case hand == nil && len(g.village.folk.people) == 0:
		p.Refusal = g.say("prompt.no_villagers")
	case hand == nil: // which is no fault, so nothing is offered
		*p = Prompt{}
	default:
		p.Text, p.Refusal = g.say("prompt.send", "name", hand.Name), g.energyLack(p.Cost)
		if hand.Job != world.JobIdle {
			p.Text = g.say("prompt.move", "name", hand.Name)
		}
	}
}

// togglesWorkshop is true once the rider has looked in, so that one stray press closes nothing.
func (g *Game) togglesWorkshop(s *world.Structure) bool {
	return !g.setup.Shared && s.Finished && s.Kind.Makes != nil && (s.Closed || g.triggers.lookedIn == s.ID)
}

func (g *Game) workshopFor(r world.Resource) *world.Kind {
	if i := slices.IndexFunc(g.blueprints, func(k *world.Kind) bool { return k.Near == r }); i >= 0 {
		return g.blueprints[i]
	}
	return nil
}

func (g *Game) energyLack(cost float64) string {
	if short := cost - g.riders[0].Energy; short > 0 {
		return g.say("prompt.more_energy", "n", math.Ceil(short))
	}
	return ""
}

// handFor returns the nearest idle villager, or else the nearest who works somewhere else, or nil.
func (g *Game) handFor(node geom.Vec2) (best *villagers.Villager) {
	least := math.Inf(1)
	for i := range g.village.folk.people {
		p := &g.village.folk.people[i]
		cost := p.At.Dist(node)
		if p.Job != world.JobIdle {
			cost += 1e6
		}
		if p.Worksite != node && cost < least {
			best, least = p, cost
		}
	}
	return best
}

// act does what the prompt offers.
func (g *Game) act() {
	v, t := g.village, &g.triggers
	switch p := g.prompt(); {
	case p.Refusal != "":
		g.announce(Refused, p.At, p.Refusal)
	case p.Text == "":
	case p.Target == ForestNode:
		hand := g.handFor(p.At)
		v.openForest(p.At, handsPerOrder)
		v.staffing(nil).Send(hand, villagers.Post{Job: world.JobChop, Worksite: p.At}, p.At)
		g.markSpots()
		g.goal = Goal{} // it is met
		g.riders[0].Energy -= p.Cost
		g.announce(Assigned, p.At, g.say("news.on_the_way", "name", hand.Name))
	case p.Target == Deposit:
		g.raiseGhost(g.workshopFor(g.spots[t.prompt.id].Resource))
	case p.Target == Building:
		s := v.world.Structure(t.prompt.id)
		if g.togglesWorkshop(s) {
			v.world.SetClosed(s.ID, !s.Closed)
			t.lookedIn = 0
		} else {
			t.lookedIn = s.ID
		}
		g.announce(Said, p.At, g.describe(v.world.Structure(t.prompt.id)))
	default:
		g.talk(v.folk.person(t.prompt.id))
	}
}

func (g *Game) talk(person *villagers.Villager) {
	if person.Asking {
		g.takeQuest(person)
		g.triggers.until = 0
		return
	}
	who := person.Name
	if person.Job != world.JobIdle {
		who = g.say("speech.worker", "name", who, "job", g.setup.Words.Within(g.setup.Catalogue.Job(person.Job).Title))
	}
	g.announce(Said, person.At, g.speech(who, cmp.Or(g.remark(person), g.say("speech.greeting"))))
}

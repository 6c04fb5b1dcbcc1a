package sim

import (
	"pedalvale/geom"
	"pedalvale/world"
)

// Prompt is what an [Act] order would do. The zero Prompt is nothing.
type Prompt struct {
	Target Target
	Offer  Offer
	// At is where the thing stands. Building is its kind or the one to plan, and Name the villager's.
	At       geom.Vec2
	Building *world.Kind
	Name     string
	// Load is the cart's.
	Load world.Goods
	// Cost is in energy.
	Cost    float64
	Refusal Refusal
}

// Target is the sort of thing that a trigger surrounds.
type Target uint8

// The targets, in the order in which they win when triggers overlap. An Asker has a request, a Depot has a cart, and a Deposit is rock or ore.
const (
	NoTarget Target = iota
	Asker
	Depot
	ForestNode
	Deposit
	Building
	Person
)

// Offer is what can be done with a Target.
type Offer uint8

// The offers. FindWoodcutter and NameDeposit are always refused.
const (
	NoOffer Offer = iota
	FindWoodcutter
	SendIdleHand
	MoveWorker
	NameDeposit
	PlanWorkshop
	LookAt
	LookIn
	OpenWorkshop
	HitchCart
	Talk
	HearRequest
)

// prompter works out what a player can do with what they are passing, and does it.
type prompter struct {
	*valley
	atlas   *atlas
	advisor *advisor
	quests  *questBook
	carter  *carter
}

// Prompt returns a player's.
func (g *Game) Prompt(id PlayerID) Prompt { return g.prompter.promptFor(g.players[id]) }

// HasAPressingPrompt is true beside a request, a cart, a forest or a deposit. A building or a passer-by can wait.
func (p *Player) HasAPressingPrompt() bool {
	return p.Stance == Prompted && p.Senses.Prompt.Target <= Deposit
}

func (r *prompter) promptFor(p *Player) Prompt {
	switch t := p.Senses.Prompt; {
	case p.Stance != Prompted:
		return Prompt{}
	case t.Target == Depot:
		return r.atDepot(p, t)
	case t.Target == ForestNode:
		return r.atForest(p, t)
	case t.Target == Deposit:
		return r.atDeposit(t)
	case t.Target == Building:
		return r.atBuilding(t)
	default:
		return r.atPerson(t)
	}
}

func (r *prompter) atDepot(p *Player, t trigger) Prompt {
	if load := r.carter.loadAt(p, t.At); load != nil {
		return Prompt{Target: Depot, Offer: HitchCart, At: t.At, Load: load}
	}
	return Prompt{}
}

func (r *prompter) atForest(p *Player, t trigger) Prompt {
	prompt := Prompt{Target: ForestNode, At: t.At, Cost: p.settings.Energy.Command}
	hand := r.village.HandFor(t.At)
	switch {
	case len(r.village.Folk.People) == 0:
		prompt.Offer = FindWoodcutter
		prompt.Refusal = Refusal{Reason: NoVillagers}
		return prompt
	case hand == nil: // which is no fault, so nothing is offered
		return Prompt{}
	case hand.Job == world.JobIdle:
		prompt.Offer = SendIdleHand
	default:
		prompt.Offer = MoveWorker
	}
	prompt.Name = hand.Name
	prompt.Refusal = p.canPay(prompt.Cost)
	return prompt
}

func (r *prompter) atDeposit(t trigger) Prompt {
	if k := r.advisor.workshopFor(r.atlas.spots[t.ID].Resource); k != nil {
		return Prompt{Target: Deposit, At: t.At, Offer: PlanWorkshop, Building: k}
	}
	return Prompt{Target: Deposit, At: t.At, Offer: NameDeposit, Refusal: Refusal{Reason: NoBlueprint}}
}

func (r *prompter) atBuilding(t trigger) Prompt {
	prompt := Prompt{Target: Building, At: t.At}
	s := r.world.Structure(t.ID)
	if s == nil {
		return prompt
	}
	prompt.Building = s.Kind
	switch {
	case s.Kind.Form == world.Heap || !s.Finished:
		prompt.Offer = LookAt
	case s.Closed && !r.setup.Shared:
		prompt.Offer = OpenWorkshop
	default:
		prompt.Offer = LookIn
	}
	return prompt
}

func (r *prompter) atPerson(t trigger) Prompt {
	switch person := r.village.Folk.Person(t.ID); {
	case person == nil:
		return Prompt{Target: t.Target, At: t.At}
	case person.Asking:
		return Prompt{Target: t.Target, At: person.At, Offer: HearRequest, Name: person.Name}
	default:
		return Prompt{Target: t.Target, At: person.At, Offer: Talk, Name: person.Name}
	}
}

func (r *prompter) act(p *Player) {
	prompt, id := r.promptFor(p), p.Senses.Prompt.ID
	if prompt.Refusal.Stands() {
		r.refuse(p, prompt.At, prompt.Refusal)
		return
	}
	switch prompt.Offer {
	case SendIdleHand, MoveWorker:
		r.sendWoodcutter(p, prompt.At)
	case PlanWorkshop:
		p.startPlanning(prompt.Building.ID)
	case LookAt, LookIn:
		r.tell(p, Said, prompt.At, News{Topic: LookedIn, ID: id})
	case HitchCart:
		r.carter.hitch(p, prompt.At)
		p.Senses.PromptUntil = 0
	case OpenWorkshop:
		r.world.SetClosed(id, false)
		r.tell(p, Said, prompt.At, News{Topic: LookedIn, ID: id})
	case Talk:
		r.tell(p, Said, prompt.At, News{Topic: SpokenTo, ID: id})
	case HearRequest:
		r.quests.hearRequest(p, r.village.Folk.Person(id))
		p.Senses.PromptUntil = 0
	}
}

func (r *prompter) sendWoodcutter(p *Player, forest geom.Vec2) {
	// A forest takes this many more woodcutters for each that a player sends.
	const handsPerOrder = 2
	hand := r.village.HandFor(forest)
	r.village.OpenForest(forest, handsPerOrder)
	r.village.SendToChop(hand, forest)
	r.atlas.markSpots()
	p.Goal.Aim = ToExplore // it is met
	p.Energy -= p.settings.Energy.Command
	r.tell(p, Assigned, forest, News{Topic: WoodcutterSent, Name: hand.Name})
}

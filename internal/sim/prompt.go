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
	// Cost is in energy.
	Cost    float64
	Refusal Refusal
}

// Target is the sort of thing that a trigger surrounds.
type Target uint8

// The targets, in the order in which they win when triggers overlap. An Asker has a request, and a Deposit is rock or ore.
const (
	NoTarget Target = iota
	Asker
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
	CloseWorkshop
	Talk
	HearRequest
)

// prompter works out what a player can do with what they are passing, and does it.
type prompter struct {
	*valley
	atlas   *atlas
	advisor *advisor
	quests  *questBook
}

// Prompt returns a player's.
func (g *Game) Prompt(id PlayerID) Prompt { return g.prompter.promptFor(g.players[id]) }

func (r *prompter) promptFor(p *Player) Prompt {
	switch t := p.Senses.Prompt; {
	case p.Stance != Prompted:
		return Prompt{}
	case t.Target == ForestNode:
		return r.atForest(p, t)
	case t.Target == Deposit:
		return r.atDeposit(t)
	case t.Target == Building:
		return r.atBuilding(p, t)
	default:
		return r.atPerson(t)
	}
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

func (r *prompter) atBuilding(p *Player, t trigger) Prompt {
	prompt := Prompt{Target: Building, At: t.At}
	s := r.world.Structure(t.ID)
	if s == nil {
		return prompt
	}
	prompt.Building = s.Kind
	// A workshop is offered to be closed only once the player has looked in, so that one stray press closes nothing.
	switch canToggle := !r.setup.Shared && s.Kind.Makes != nil; {
	case s.Kind.Form == world.Heap || !s.Finished:
		prompt.Offer = LookAt
	case canToggle && s.Closed:
		prompt.Offer = OpenWorkshop
	case canToggle && p.Senses.LookedIn == s.ID:
		prompt.Offer = CloseWorkshop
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
		p.Senses.LookedIn = id
		r.tell(p, Said, prompt.At, News{Topic: LookedIn, ID: id})
	case OpenWorkshop, CloseWorkshop:
		r.world.SetClosed(id, prompt.Offer == CloseWorkshop)
		p.Senses.LookedIn = 0
		r.tell(p, Said, prompt.At, News{Topic: LookedIn, ID: id})
	case Talk:
		r.tell(p, Said, prompt.At, News{Topic: SpokenTo, ID: id})
	case HearRequest:
		r.quests.take(p, r.village.Folk.Person(id))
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

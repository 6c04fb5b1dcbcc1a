package play

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/town"
	"pedalvale/world"
)

// Plans are on offer while the rider rides. There are none if Cards is empty.
type Plans struct {
	// Cards are in their order on the screen, from the left.
	Cards []PlanCard
	// Left is the share of the time to choose that is left, from 1 to 0.
	Left float64
}

// PlanCard is one plan, which one press takes.
type PlanCard struct {
	Press   hw.Control
	Kind    *world.Kind
	At      geom.Vec2
	Heading float64
	// Effect says in words what the village would gain, and Price is the energy.
	Effect string
	Price  float64
	Score  Score
	// IsDefault marks the one that is built if the rider takes none.
	IsDefault bool
}

// planPresses are the buttons of a choice's plans, in the choice's order. cardOrder is their order on the screen.
var (
	planPresses = [sim.PlansInAChoice]hw.Control{hw.Action, hw.Previous, hw.Next}
	cardOrder   = []hw.Control{hw.Previous, hw.Action, hw.Next}
)

// planBoard shows the rider's plans, and takes the press that chooses one.
type planBoard struct {
	*seatContext
	// cards were made for the choice that was offered on this tick.
	cards []PlanCard
	since int64
}

// take reports whether a press was for a plan. One that comes as the plans appear was meant for something else.
func (b *planBoard) take(pressed hw.Presses) bool {
	const unread = 15 // ticks
	choice := &b.player.Choice
	nth := slices.IndexFunc(planPresses[:len(choice.Plans)], pressed.Has)
	if nth < 0 || b.game.Tick() < choice.Since+unread {
		return false
	}
	b.order(sim.Choose{Plan: nth})
	return true
}

func (b *planBoard) describe() Plans {
	choice := &b.player.Choice
	if len(choice.Plans) == 0 {
		return Plans{}
	}
	if b.since != choice.Since {
		b.since = choice.Since
		b.cards = b.cardsFor(choice.Plans)
	}
	return Plans{Cards: b.cards, Left: float64(choice.Until-b.game.Tick()) / float64(max(1, choice.Until-choice.Since))}
}

func (b *planBoard) cardsFor(plans []sim.Plan) (cards []PlanCard) {
	for i, plan := range plans {
		site := plan.SiteIn(b.setup.Catalogue)
		cards = append(cards, PlanCard{
			Press: planPresses[i], Kind: site.Kind, At: site.At, Heading: site.Heading, IsDefault: i == 0,
			Effect: b.words.buildings.effect(site.Kind), Price: b.game.Village().World.Price(site.Kind), Score: b.words.score(withRepeatLast(b.game.Appraise(site))),
		})
	}
	slices.SortFunc(cards, func(a, b PlanCard) int { return slices.Index(cardOrder, a.Press) - slices.Index(cardOrder, b.Press) })
	return cards
}

// withRepeatLast leaves a card's few lines to the reasons that tell one plot from another.
func withRepeatLast(a town.Appraisal) town.Appraisal {
	if i := slices.IndexFunc(a.Reasons, func(r town.Reason) bool { return r.Cause == town.Itself && r.Count > 0 }); i >= 0 {
		a.Reasons = slices.Concat(a.Reasons[:i], a.Reasons[i+1:], a.Reasons[i:i+1])
	}
	return a
}

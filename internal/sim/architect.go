package sim

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/world"
)

// Choice is some plans, of which a player may take one while they ride. It is made to be JSON, and its slice never changes.
type Choice struct {
	// Plans is empty while nothing is on offer. The first is the one that is built if the player takes none by the tick Until.
	Plans []Plan `json:"plans,omitempty"`
	Since int64  `json:"since,omitempty"`
	Until int64  `json:"until,omitempty"`
	// DueSince is the tick from which the next has been waiting for a good moment, or 0. None is offered before RestUntil.
	DueSince  int64 `json:"due_since,omitempty"`
	RestUntil int64 `json:"rest_until,omitempty"`
	// Noes counts the times in a row that the player has turned plans down.
	Noes int `json:"noes,omitempty"`
}

// Plan is a kind of structure, by its ID, at a place.
type Plan struct {
	Kind    string    `json:"kind"`
	At      geom.Vec2 `json:"at"`
	Heading float64   `json:"heading"`
}

// SiteIn returns the plan as a site.
func (p Plan) SiteIn(c *world.Catalogue) Site { return Site{c.Kind(p.Kind), p.At, p.Heading} }

// PlansInAChoice is the most that are offered at once.
const PlansInAChoice = 3

// How long no plans are offered: after one has been taken, after a player has built or undone for themselves, and after they have said no.
const (
	restAfterAPlan   = 8 * gametime.TicksPerSecond
	restAfterOwnWork = 60 * gametime.TicksPerSecond
	restAfterANo     = 240 * gametime.TicksPerSecond
)

// architect offers each player plans when their legs can spare the attention, and builds the one that is taken.
type architect struct {
	*valley
	advisor *advisor
	planner *planner
	builder *builder
	quests  *questBook
}

// attend is for each tick that a player plays.
func (a *architect) attend(p *Player) {
	c := &p.Choice
	switch {
	case len(c.Plans) > 0 && a.tick >= c.Until:
		a.take(p, 0)
	case len(c.Plans) > 0 || !a.village.Every(goalsPerSecond):
	case !a.isDue(p):
		c.DueSince = 0
	case c.DueSince == 0:
		c.DueSince = a.tick
	case a.isAGoodMoment(p):
		a.offer(p)
	}
}

// getsPlans reports whether the game builds for a player who does not. Two noes in a row end that for the ride.
func (p *Player) getsPlans() bool {
	return (p.settings.Town.Plans || p.Assist == HandsFree) && p.Choice.Noes < 2
}

func (a *architect) isDue(p *Player) bool {
	if !p.getsPlans() || a.tick < p.Choice.RestUntil || p.Figures.PedalledTicks == 0 {
		return false
	}
	k := a.advisor.advice()
	return k != nil && a.canAfford(p, k)
}

// canAfford keeps back the price of the first woodcutter, or the first cabin would have no logs.
func (a *architect) canAfford(p *Player, k *world.Kind) bool {
	if len(a.village.Forests) == 0 {
		return p.Energy >= a.world.Price(k)+p.settings.Energy.Command
	}
	return p.Energy >= a.world.Price(k)
}

// isAGoodMoment is true in a rest or on a descent. It asks less the longer plans have waited, and the more energy lies unspent.
func (a *architect) isAGoodMoment(p *Player) bool {
	const descent, gentleSlope, easy, steady = -0.025, 0.03, 0.55, 0.85
	const patience, longestWait = 30 * gametime.TicksPerSecond, 90 * gametime.TicksPerSecond
	areHandsBusy := p.HasAPressingPrompt() && p.Assist != HandsFree || p.Stance == Planning || p.Laying != nil
	awaitsFirstHome := len(a.village.Folk.People) < fewPeople
	isRacing := a.quests.isChasing(p) || p.Attempt.Began != 0 && !awaitsFirstHome
	areLegsBusy := isRacing || p.isOn(coach.Calibration) || p.Coach.Countdown() > 0
	if a.tick < p.Heard.QuietUntil || areHandsBusy || areLegsBusy {
		return false
	}
	waited := a.tick - p.Choice.DueSince
	if p.Assist == HandsFree || p.Energy >= 2*a.world.Price(a.advisor.advice()) {
		waited *= 4
	}
	switch effort := p.exertion(); {
	case p.isOn(coach.Shaped) && p.Coach.Part.Phase == coach.Work:
		return false
	case p.Grade < descent && !p.Coach.Sets, effort < easy && p.Grade < gentleSlope, awaitsFirstHome:
		return true
	case effort < steady && p.Grade < gentleSlope:
		return waited > patience
	}
	return waited > longestWait
}

func (a *architect) offer(p *Player) {
	const toChoose, toWatch, toTryAgain = 20 * gametime.TicksPerSecond, 10 * gametime.TicksPerSecond, 30 * gametime.TicksPerSecond
	plans := a.drawUp(p)
	if len(plans) == 0 {
		a.leaveAlone(p, toTryAgain)
		return
	}
	p.Choice = Choice{Plans: plans, Since: a.tick, Until: a.tick + toChoose, Noes: p.Choice.Noes}
	if p.Assist == HandsFree {
		p.Choice.Until = a.tick + toWatch
	}
}

// drawUp gives each kind that is worth building its best site. If those are few, the first is shown on other sites too.
func (a *architect) drawUp(p *Player) (plans []Plan) {
	if where, _ := a.advisor.whereFor(a.advisor.advice()); !where.Found { // the player is saving for that, and is being led there
		return nil
	}
	for _, k := range a.advisor.alternatives(func(k *world.Kind) bool { return a.canAfford(p, k) }) {
		for site := range a.planner.sitesFor(k) {
			plans = append(plans, Plan{k.ID, site.At, site.Heading})
			break
		}
		if len(plans) == PlansInAChoice {
			return plans
		}
	}
	if len(plans) == 0 {
		return nil
	}
	return a.withTwins(plans)
}

// withTwins fills a choice with other sites for the first plan's kind. The one that earns most renown comes first,
// because that is built if the player takes none.
func (a *architect) withTwins(plans []Plan) []Plan {
	const apart = 30.0 // metres
	renownOf := func(plan Plan) int {
		return a.town.Appraise(a.setup.Catalogue.Kind(plan.Kind), plan.At, plan.Heading).Renown
	}
	for site := range a.planner.sitesFor(a.setup.Catalogue.Kind(plans[0].Kind)) {
		isAlike := func(other Plan) bool { return other.Kind == site.Kind.ID && other.At.Within(apart, site.At) }
		if slices.ContainsFunc(plans, isAlike) {
			continue
		}
		twin := Plan{site.Kind.ID, site.At, site.Heading}
		if !a.setup.Careless && renownOf(twin) > renownOf(plans[0]) {
			plans[0], twin = twin, plans[0]
		}
		plans = append(plans, twin)
		if len(plans) == PlansInAChoice {
			break
		}
	}
	return plans
}

// take builds one of a player's plans. If its site has been taken meanwhile, new plans soon come.
func (a *architect) take(p *Player, nth int) {
	plans := p.Choice.Plans
	if nth < 0 || nth >= len(plans) {
		return
	}
	p.Choice = Choice{RestUntil: a.tick + restAfterAPlan}
	if site := plans[nth].SiteIn(a.setup.Catalogue); !a.builder.canBuild(p, site).Stands() {
		a.builder.build(p, site, SiteChosen)
	}
}

// leaveAlone withdraws a player's plans, and offers none for some ticks.
func (a *architect) leaveAlone(p *Player, ticks int64) {
	p.Choice = Choice{RestUntil: max(p.Choice.RestUntil, a.tick+ticks), Noes: p.Choice.Noes}
}

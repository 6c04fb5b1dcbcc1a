package game

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"pedalvale/geom"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Triggers are wide and hold for a moment, since a bike cannot stop quickly. Distances are in metres.
const (
	nodeTrigger     = 18.0
	buildingTrigger = 5.0
	personTrigger   = 4.0
	triggerHold     = 2 * TicksPerSecond
)

// trigger is what the first rider is near, or lately was.
type trigger struct {
	target Target
	id     int // of a structure or a villager
	at     geom.Vec2
	until  int64
}

// checkTriggers moves between Standard and Action.
func (g *Game) checkTriggers() {
	if g.state == InsertBuilding {
		return
	}
	found, held := g.nearestTrigger(), g.tick < g.trigger.until
	if !held || found.target != NoTarget && found.target <= g.trigger.target {
		g.trigger = found
	}
	if g.state = Action; g.trigger.target == NoTarget {
		g.state = Standard
	}
}

func (g *Game) nearestTrigger() (found trigger) {
	at, w, until := g.riders[0].At, g.village.world, g.tick+triggerHold
	if node := w.Land().NearestNode(at); at.Within(nodeTrigger, node) {
		return trigger{ForestNode, 0, node, until}
	}
	least := math.Inf(1)
	for s := range w.Near(at, buildingTrigger) {
		if d := s.Site.Dist(at); s.Kind.Form == world.Building && d < least {
			found, least = trigger{Building, s.ID, s.At, until}, d
		}
	}
	// Someone nearer than any wall wins, or those at a door could never be spoken to.
	least = min(least, personTrigger)
	for i := range g.village.people {
		if p := &g.village.people[i]; at.Within(least, p.At) {
			found, least = trigger{Person, p.ID, p.At, until}, at.Dist(p.At)
		}
	}
	return found
}

func (g *Game) prompt() Prompt {
	p := Prompt{Target: g.trigger.target, At: g.trigger.at}
	switch p.Target {
	case ForestNode:
		p.Text, p.Cost = "Send a woodcutter", g.setup.Settings.Energy.Command
		switch hand := g.handFor(p.At); {
		case hand == nil && len(g.village.people) == 0:
			p.Refusal = "Nobody lives in the village yet"
		case hand == nil:
			p.Refusal = "Everyone already works here"
		default:
			p.Text, p.Refusal = "Send "+hand.Name+" to chop here", g.energyLack(p.Cost)
			if hand.Job != villagers.Idle {
				p.Text = "Move " + hand.Name + " to this forest"
			}
		}
	case Building:
		if s := g.village.world.Structure(g.trigger.id); s != nil {
			p.Text = "Look in: " + s.Kind.Name
		}
	case Person:
		if person := g.village.person(g.trigger.id); person != nil {
			p.Text, p.At = "Talk to "+person.Name, person.At
		}
	}
	return p
}

func (g *Game) energyLack(cost float64) string {
	if short := cost - g.riders[0].Energy; short > 0 {
		return fmt.Sprintf("Pedal for %.0f more energy", math.Ceil(short))
	}
	return ""
}

// handFor returns the nearest idle villager, or else the nearest who works at another node, or nil.
func (g *Game) handFor(node geom.Vec2) (best *villagers.Villager) {
	least := math.Inf(1)
	for i := range g.village.people {
		p := &g.village.people[i]
		cost := p.At.Dist(node)
		if p.Job != villagers.Idle {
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
	switch p := g.prompt(); {
	case p.Refusal != "":
		g.announce(Refused, p.At, p.Refusal)
	case p.Text == "":
	case p.Target == ForestNode:
		hand := g.handFor(p.At)
		hand.Assign(villagers.Chop, p.At)
		g.riders[0].Energy -= p.Cost
		g.announce(Assigned, p.At, hand.Name+" is on the way")
	case p.Target == Building:
		g.announce(Said, p.At, g.describe(g.village.world.Structure(g.trigger.id)))
	case p.Target == Person:
		person := g.village.person(g.trigger.id)
		g.announce(Said, p.At, person.Name+": "+cmp.Or(person.Says, "Good day!"))
	}
}

func (g *Game) describe(s *world.Structure) string {
	if !s.Finished {
		return fmt.Sprintf("%s: %.0f%% built", s.Kind.Name, 100*s.Progress())
	}
	var facts, sleepers []string
	for i := range g.village.people {
		if p := &g.village.people[i]; p.Home == s.ID {
			sleepers = append(sleepers, p.Name)
		}
	}
	if len(sleepers) > 0 {
		facts = append(facts, "home of "+strings.Join(sleepers, " and "))
	} else if s.Kind.Housing > 0 {
		facts = append(facts, "empty until the village has more "+needOf(g.village.world.Census()).name)
	}
	for _, good := range g.setup.Catalogue.Goods {
		if s.Kind.Holds[good] > 0 {
			facts = append(facts, fmt.Sprintf("%d of %d %s", s.Stock[good], s.Kind.Holds[good], good))
		}
	}
	if len(facts) == 0 {
		facts = g.benefits(s.Kind)
	}
	return s.Kind.Name + ": " + strings.Join(facts, ", ")
}

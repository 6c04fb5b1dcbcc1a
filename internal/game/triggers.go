package game

import (
	"math"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/world"
)

// Triggers are wide and hold for a moment, since a bike cannot stop quickly. Distances are in metres.
const (
	foundWithin     = 30.0
	nodeTrigger     = 18.0
	askerTrigger    = 11.0
	buildingTrigger = 5.0
	personTrigger   = 4.0
	pickupTrigger   = 4.0
	finishTrigger   = 14.0
	sowingTrigger   = 20.0
	gateTrigger     = 16.0
	homeTrigger     = 25.0
	goatTrigger     = 1.5
	triggerHold     = 2 * TicksPerSecond
)

// The layers that a rider may be on. Each volume notices only some.
const (
	anyRider world.Layers = 1 << iota
	keyHolder
	prizeHolder
	// quarry is a rider who has the prize, and whom the goats can see.
	quarry
)

// trigger names a volume. One with a target offers a prompt; the rest do something on being entered.
type trigger struct {
	target Target
	does   effect
	id     int // of a structure, a villager or a quest, or a spot's index
	at     geom.Vec2
}

type effect uint8

const (
	findsSpot effect = iota + 1
	sowsFlowers
	picksUp
	finishesQuest
	opensGates
	bringsPrizeHome
	catchesRider
)

// triggers is what the first rider is in, and the prompt that they are near or lately were.
type triggers struct {
	world.Triggers[trigger]
	volumes []world.Volume[trigger]
	prompt  trigger
	until   int64
	// lookedIn is the structure last looked in at, while its prompt lasts.
	lookedIn int
}

// checkTriggers acts on the volumes entered, and moves between Standard and Action.
func (g *Game) checkTriggers() {
	if g.state == InsertBuilding {
		return
	}
	t, at := &g.triggers, g.riders[0].At
	height := g.village.world.Footing(at).Height
	t.volumes = g.volumesNear(t.volumes[:0], at, 0)
	t.Update(at, height, g.Heist.layers(), t.volumes, func(id trigger, entered bool) {
		if entered {
			g.enter(id)
		}
	})
	found := bestPrompt(t.Inside(), at, height)
	if held := g.tick < t.until; !held || found.target != NoTarget && found.target <= t.prompt.target {
		if t.prompt = found; found.target != NoTarget {
			t.until = g.tick + triggerHold
		}
	}
	if t.prompt.target != Building || t.prompt.id != t.lookedIn {
		t.lookedIn = 0
	}
	if g.state = Action; t.prompt.target == NoTarget {
		g.state = Standard
	}
}

// bestPrompt goes by the order of the targets. A building and a person go by
// which is nearer, or those at a door could never be spoken to.
func bestPrompt(inside []world.Volume[trigger], at geom.Vec2, height float64) (best trigger) {
	const rank = 100 // metres
	least := math.Inf(1)
	for i := range inside {
		v := &inside[i]
		if cost := float64(rank*float64(min(v.ID.target, Building))) + v.Dist(at, height); v.ID.target != NoTarget && cost < least {
			best, least = v.ID, cost
		}
	}
	return best
}

func (g *Game) enter(t trigger) {
	switch t.does {
	case findsSpot:
		g.find(t.at, Found, g.say("news.found", "place", g.spots[t.id].Name))
	case sowsFlowers:
		g.sow(g.spots[t.id])
	case picksUp:
		g.pickUp(t.at)
	case finishesQuest, bringsPrizeHome:
		g.reach(t.at)
	case opensGates:
		g.village.world.SetGates(true)
		g.announce(PickedUp, t.at, g.say("heist.gate_opens"))
	case catchesRider:
		g.beCaught()
	}
}

// volumesNear appends those that may come within a margin of a place.
func (g *Game) volumesNear(volumes []world.Volume[trigger], at geom.Vec2, margin float64) []world.Volume[trigger] {
	w := g.village.world
	sphere := func(id trigger, layers world.Layers, centre geom.Vec2, radius float64) {
		if at.Within(radius+margin, centre) {
			volumes = append(volumes, world.Sphere(id, layers, centre, w.Footing(centre).Height, radius))
		}
	}
	for i := range g.spots {
		switch s := &g.spots[i]; {
		case !at.Within(foundWithin+margin, s.At):
		case !s.Found:
			sphere(trigger{does: findsSpot, id: i, at: s.At}, anyRider, s.At, foundWithin)
		case s.Landmark != "":
			sphere(trigger{does: sowsFlowers, id: i, at: s.At}, anyRider, s.At, sowingTrigger)
		case s.Resource == world.Forest:
			if len(g.village.folk.people) == 0 || g.handFor(s.At) != nil {
				sphere(trigger{target: ForestNode, id: i, at: s.At}, anyRider, s.At, nodeTrigger)
			}
		case !g.isWorked(s):
			sphere(trigger{target: Deposit, id: i, at: s.At}, anyRider, s.At, nodeTrigger)
		}
	}
	for s := range w.Near(at, buildingTrigger+margin) {
		if s.Kind.HasDoor() || s.Kind.Form == world.Heap || !s.Finished && s.Kind.Form != world.Road {
			id := trigger{target: Building, id: s.ID, at: s.At}
			volumes = append(volumes, world.Volume[trigger]{ID: id, Layers: anyRider, Box: s.Site, Height: s.Floor, Reach: buildingTrigger})
		}
	}
	for i := range g.village.folk.people {
		if p := &g.village.folk.people[i]; p.Asking {
			sphere(trigger{target: Asker, id: p.ID}, anyRider, p.At, askerTrigger)
		} else if at.Within(personTrigger+margin, p.At) && !p.Indoors(w) {
			sphere(trigger{target: Person, id: p.ID}, anyRider, p.At, personTrigger)
		}
	}
	for p := range g.pickups {
		sphere(trigger{does: picksUp, at: p.At}, anyRider, p.At, pickupTrigger)
	}
	for i := range g.Quests {
		switch q := &g.Quests[i]; {
		case !q.Taken:
		case q.task == heistTask:
			sphere(trigger{does: bringsPrizeHome, at: q.At}, prizeHolder, q.At, homeTrigger)
			g.heistVolumes(sphere)
		case q.task == raceTask || q.task == climbTask:
			sphere(trigger{does: finishesQuest, at: q.At}, anyRider, q.At, finishTrigger)
		}
	}
	return volumes
}

func (g *Game) heistVolumes(sphere func(trigger, world.Layers, geom.Vec2, float64)) {
	w := g.village.world
	if gate, exists := fixtureAt(w, terrain.Gate, ""); exists && !w.GatesOpen() {
		sphere(trigger{does: opensGates, at: gate}, keyHolder, gate, gateTrigger)
	}
	for i := range g.village.goats.people {
		goat := &g.village.goats.people[i]
		sphere(trigger{does: catchesRider, id: goat.ID}, quarry, goat.At, goatTrigger)
	}
}

// isWorked reports whether a workshop stands by a deposit.
func (g *Game) isWorked(s *Spot) bool {
	for near := range g.village.world.Near(s.At, world.NodeReach) {
		if near.Kind.Near == s.Resource {
			return true
		}
	}
	return false
}

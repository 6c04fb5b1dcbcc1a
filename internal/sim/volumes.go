package sim

import (
	"cmp"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/terrain"
	"pedalvale/world"
)

// Triggers are wide, since a bike cannot stop quickly. These are in metres.
const (
	foundWithin     = 30.0
	nodeTrigger     = 22.0
	askerTrigger    = 18.0
	buildingTrigger = 5.0
	personTrigger   = 4.0
	pickupTrigger   = 4.0
	finishTrigger   = 26.0
	gateTrigger     = 16.0
	homeTrigger     = 25.0
	goatTrigger     = 3.0
)

// Pickup is something to ride through. Look is one of terrain.Pickups, or
// the look of a quest's things: mushroom, flower, feather, gem or shell.
type Pickup struct {
	Look string    `json:"look"`
	At   geom.Vec2 `json:"at"`
	// Curio is nil for anything else.
	Curio *story.Curio `json:"-"`
}

// Trigger is the ground within Reach of a box, which may be a point.
type Trigger struct {
	Box   geom.Box
	Reach float64
	// Inside means that the player is in it.
	Inside bool
}

// TriggersNear returns those of a player that come within a margin of a place.
func (g *Game) TriggersNear(id PlayerID, at geom.Vec2, margin float64) (triggers []Trigger) {
	p := g.players[id]
	height := g.world.HeightAt(p.At)
	for _, v := range g.triggers.volumesNear(p, at, margin) {
		triggers = append(triggers, Trigger{v.Box, v.Reach, v.Dist(p.At, height) <= v.Reach})
	}
	return triggers
}

// neighbourhood is the ground within a margin of a place.
type neighbourhood struct {
	at     geom.Vec2
	margin float64
}

func (n neighbourhood) reaches(centre geom.Vec2, radius float64) bool {
	return n.at.Within(radius+n.margin, centre)
}

// volumesNear returns a player's that may come within a margin of a place. They are good until the next call.
func (f *triggerField) volumesNear(p *Player, at geom.Vec2, margin float64) []world.Volume[trigger] {
	n := neighbourhood{at, margin}
	f.near = f.near[:0]
	f.addSpots(n)
	f.addDepots(n, p)
	f.addStructures(n)
	f.addPeople(n)
	for thing, layers := range f.pickups {
		f.addSphere(n, trigger{Does: picksUp, At: thing.At}, layers, thing.At, pickupTrigger)
	}
	f.addQuests(n, p)
	return f.near
}

func (f *triggerField) addSphere(n neighbourhood, t trigger, layers world.Layers, centre geom.Vec2, radius float64) {
	if n.reaches(centre, radius) {
		f.near = append(f.near, world.Sphere(t, layers, centre, f.world.HeightAt(centre), radius))
	}
}

func (f *triggerField) addSpots(n neighbourhood) {
	for i := range f.atlas.spots {
		switch s := &f.atlas.spots[i]; {
		case !n.reaches(s.At, foundWithin):
		case !s.Found:
			f.addSphere(n, trigger{Does: findsSpot, ID: i, At: s.At}, anyRider, s.At, foundWithin)
		case s.Landmark != "":
			f.addSphere(n, trigger{Does: reachesLandmark, At: s.At}, anyRider, s.At, finishTrigger)
		case s.Resource == world.Forest:
			if len(f.village.Folk.People) == 0 || f.village.HandFor(s.At) != nil {
				f.addSphere(n, trigger{Target: ForestNode, ID: i, At: s.At}, anyRider, s.At, nodeTrigger)
			}
		case !hasWorkshop(f.world, s):
			f.addSphere(n, trigger{Target: Deposit, ID: i, At: s.At}, anyRider, s.At, nodeTrigger)
		}
	}
}

// addDepots leaves a forest's prompt to the woodcutters while the player has come to send one.
func (f *triggerField) addDepots(n neighbourhood, p *Player) {
	for d := range f.carter.depots {
		isForWoodcutter := p.Goal.Aim == ToSendWoodcutter && p.Goal.At == d.at
		if n.reaches(d.at, nodeTrigger) && !isForWoodcutter && f.carter.loadFor(p, d) != nil {
			f.addSphere(n, trigger{Target: Depot, At: d.at}, anyRider, d.at, nodeTrigger)
		}
	}
}

func hasWorkshop(w *world.World, deposit *Spot) bool {
	for near := range w.Near(deposit.At, world.NodeReach) {
		if near.Kind.Near == deposit.Resource {
			return true
		}
	}
	return false
}

func (f *triggerField) addStructures(n neighbourhood) {
	for s := range f.world.Near(n.at, buildingTrigger+n.margin) {
		if s.Kind.HasDoor() || s.Kind.Form == world.Heap || !s.Finished && s.Kind.Form != world.Road {
			t := trigger{Target: Building, ID: s.ID, At: s.At}
			f.near = append(f.near, world.Volume[trigger]{ID: t, Layers: anyRider, Box: s.Site, Height: s.Floor, Reach: buildingTrigger})
		}
	}
}

func (f *triggerField) addPeople(n neighbourhood) {
	people := f.village.Folk.People
	for i := range people {
		switch person := &people[i]; {
		case person.Asking:
			f.addSphere(n, trigger{Target: Asker, ID: person.ID}, anyRider, person.At, askerTrigger)
		case n.reaches(person.At, personTrigger) && !person.Indoors(f.world) && !person.IsUrgingOn():
			f.addSphere(n, trigger{Target: Person, ID: person.ID}, anyRider, person.At, personTrigger)
		}
	}
}

func (f *triggerField) addQuests(n neighbourhood, p *Player) {
	for i := range f.quests.open {
		switch q := &f.quests.open[i]; {
		case !q.isTakenBy(p):
		case q.Task == HeistTask:
			f.addSphere(n, trigger{Does: bringsPrizeHome, At: q.At}, prizeHolder, q.At, homeTrigger)
			f.addPen(n)
		case q.Task == RaceTask || q.Task == ClimbTask:
			f.addSphere(n, trigger{Does: finishesQuest, At: q.At}, anyRider, q.At, finishTrigger)
		}
	}
}

func (f *triggerField) addPen(n neighbourhood) {
	if gate, exists := fixtureAt(f.world, terrain.Gate, ""); exists && !f.world.GatesOpen() {
		f.addSphere(n, trigger{Does: opensGates, At: gate}, keyHolder, gate, gateTrigger)
	}
	for i := range f.village.Goats.People {
		goat := &f.village.Goats.People[i]
		f.addSphere(n, trigger{Does: catchesRider, ID: goat.ID}, quarry, goat.At, goatTrigger)
	}
}

// pickups yields all that lies about to be ridden through, with the layers of those who can pick it up.
func (f *triggerField) pickups(yield func(Pickup, world.Layers) bool) {
	for i := range f.quests.open {
		q := &f.quests.open[i]
		for _, at := range q.Things {
			at, _ = f.world.Grid().NearestFree(at) // something may have been built on it
			if !yield(Pickup{Look: cmp.Or(q.Told.Collect.Look, "gem"), At: at}, anyRider) {
				return
			}
		}
	}
	if curio, lies := f.curios.pickup(); lies && !yield(curio, anyRider) {
		return
	}
	for _, thing := range f.quests.heist.Lying {
		if !yield(thing, thief) {
			return
		}
	}
	for _, fixture := range f.world.Land().Places().Fixtures {
		if fixture.Name != terrain.Star {
			continue
		}
		if at := fixture.Cell.Centre(); !slices.Contains(f.atlas.found, at) && !yield(Pickup{Look: fixture.Name, At: at}, anyRider) {
			return
		}
	}
}

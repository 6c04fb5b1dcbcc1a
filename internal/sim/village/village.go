// Package village is the world and all who live in it: how villagers and goats are
// stepped, who moves in, and who works where. It knows no player, quest or menu.
package village

import (
	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim/gametime"
	"pedalvale/terrain"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Setup is what a village lives by.
type Setup struct {
	Settings     config.Villagers
	Rules, Goats *villagers.Rules
	Names        *story.Names
	// Workers is how many goroutines step villagers, and how many search routes.
	Workers int
	// Unhurried means that no one minds a slow tick. Routes are then searched as they are asked for, which is less work than waking a goroutine.
	Unhurried bool
}

// Village belongs to one goroutine.
type Village struct {
	Seed uint64
	// Tick is the village's own clock, which stands still while no one plays.
	Tick        int64
	World       *world.World
	Folk, Goats *Flock
	Calendar    Calendar
	Forests     []villagers.Forest
	// Delivered is all that has reached the stock since the village was founded.
	Delivered world.Goods
	// Duties are the lines of the goal list that have hands now. The slice is replaced, never changed.
	Duties []Duty
	// Shortages has at most two, the worst first. It is replaced too, and so is lack.
	Shortages []Shortage
	lack      map[string]float64

	wayfinder  *wayfinder
	dispatcher villagers.Dispatcher
	names      *story.Names
	lastPerson int
	// spirit, from 0 to 1, follows the riders' pedalling.
	spirit float64
	// unattended keeps up the spirit, and sends goods away as stores fill, so that work never stops.
	unattended bool
	// settled sets the population formula and the goal list aside.
	settled bool
}

// Found returns a village with its first people, and its goats in their pen.
func Found(setup Setup, seed uint64, w *world.World) *Village {
	v := newVillage(setup, seed, w)
	v.Welcome()
	v.GatherGoats()
	return v
}

func newVillage(setup Setup, seed uint64, w *world.World) *Village {
	const goatWalk = 1.6 // metres a second
	s, workers := setup.Settings, max(1, setup.Workers)
	pace := villagers.Pace{
		TicksPerSecond: gametime.TicksPerSecond, RulesPerSecond: s.RulesPerSecond,
		Walk: s.Walk, Run: float64(1.6 * s.Walk), ChopTime: s.ChopTime.Seconds(), Armful: s.Armful,
	}
	v := &Village{Seed: seed, World: w, names: setup.Names, Calendar: Calendar{s.Day, s.Night}, spirit: 0.5, Delivered: world.Goods{}}
	v.wayfinder = newWayfinder(w, workers)
	v.wayfinder.searchesAtOnce = setup.Unhurried
	v.Folk = newFlock(villagers.Scene{World: w, Rules: setup.Rules, Pace: pace}, workers, v.wayfinder)
	pace.Walk = goatWalk
	v.Goats = newFlock(villagers.Scene{World: w, Rules: setup.Goats, Pace: pace, Cheer: 0.75, Patrol: patrolOf(w)}, 1, v.wayfinder)
	return v
}

// Flocks returns the villagers and the goats.
func (v *Village) Flocks() [2]*Flock { return [...]*Flock{v.Folk, v.Goats} }

// Green is where the village began.
func (v *Village) Green() geom.Vec2 { return v.World.Land().Places().Start }

// Every is true so many times a second of the village's clock.
func (v *Village) Every(perSecond int64) bool { return v.Tick%(gametime.TicksPerSecond/perSecond) == 0 }

// Cheer is the mood of the village, from 0 to 1: mostly the riders' pedalling, and then what has been built for it.
func (v *Village) Cheer() float64 {
	const least, byPedalling, byBuilding = 0.2, 0.55, 0.25
	built := min(1, float64(v.World.Census().Cheer)/float64(max(1, len(v.Folk.People))))
	return least + float64(byPedalling*v.spirit) + float64(byBuilding*built)
}

// Hearten moves the spirit, for one tick, toward the share of full energy that the riders are earning.
func (v *Village) Hearten(effort float64) {
	const settling = 45.0 // seconds
	if v.unattended {
		effort = 1
	}
	v.spirit = geom.Approach(v.spirit, effort, gametime.TickSeconds/settling)
}

// GatherGoats puts each at its place in the layout.
func (v *Village) GatherGoats() {
	v.Goats.People = nil
	v.Goats.routes.pending = nil
	for _, f := range v.World.Fixtures() {
		if f.Kind == terrain.Animal {
			v.Goats.People = append(v.Goats.People, villagers.New(len(v.Goats.People)+1, f.Name, 0, f.Cell.Centre()))
		}
	}
}

func patrolOf(w *world.World) (round []geom.Vec2) {
	for _, f := range w.Fixtures() {
		if f.Kind == terrain.Patrol {
			round = append(round, f.Cell.Centre())
		}
	}
	return round
}

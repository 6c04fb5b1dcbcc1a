// Package town plans streets and plots, and scores buildings by where they stand.
// It keeps no state of its own: all that it knows is worked out from a world.
package town

import (
	"pedalvale/geom"
	"pedalvale/world"
)

// Town is the planner of one world. It belongs to the goroutine that changes that world.
type Town struct {
	world  *world.World
	square geom.Vec2
	// plan is nil until it is first needed.
	plan     *plan
	features map[geom.Cell]featureSet
	// standing is good for as long as the world's layout is its own.
	standing *standing
	// kerbs is memory that each search for plots uses again.
	kerbs []kerb
}

// New returns the planner of a world whose lanes have been laid.
func New(w *world.World) *Town {
	return &Town{world: w, square: w.Land().Places().Start, features: map[geom.Cell]featureSet{}}
}

func (t *Town) planned() *plan {
	if t.plan == nil {
		t.plan = newPlan(t.world)
	}
	return t.plan
}

func (t *Town) now() *standing {
	if t.standing == nil || t.standing.layout != t.world.Layout() {
		t.standing = t.survey()
	}
	return t.standing
}

// Renown is the sum of what every structure and quarter earns. A site counts from when it is marked out.
func (t *Town) Renown() int { return t.now().renown }

// Quarters returns those that have been made, oldest first, in a slice that never changes.
func (t *Town) Quarters() []Quarter { return t.now().quarters }

// OnStreetShare is the share of doors that open on a street, a lane or the square.
func (t *Town) OnStreetShare() float64 {
	var doors, onStreet float64
	for _, b := range t.now().buildings {
		if b.kind.HasDoor() {
			doors++
		}
		if b.kind.HasDoor() && b.features.has(world.OnStreet) {
			onStreet++
		}
	}
	return onStreet / max(1, doors)
}

package play

import (
	"pedalvale/geom"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/village"
	"pedalvale/rules"
	"pedalvale/villagers"
)

// Watch asks to see why a villager or a goat does what it does. The zero Watch asks for nothing.
type Watch struct {
	ID       int
	Goat     bool
	Overlays Overlays
	// Unseen keeps it off the rider's screen.
	Unseen bool
}

// Overlays is a set of things to draw over the valley.
type Overlays uint8

// The overlays. Obstacles is drawn from the snapshot's own bitmap.
const (
	Paths Overlays = 1 << iota
	Steering
	Sight
	Triggers
	Obstacles
)

// Inspection is what a [Watch] shows.
type Inspection struct {
	Watch
	Who             sim.Villager
	Energy, Satiety float64
	Says            string
	Symbols         []string
	Kept            rules.KeptValues
	// Verdicts are from the last time that their rules ran: one for each rule, up to the one that fired.
	Verdicts []rules.Verdict

	// These are of everyone near, and are empty unless the overlay is asked for.
	Paths    []Path
	Steering []Course
	Sight    []SightLine
	Triggers []sim.Trigger
}

// Path is what is left of a route, from where its walker stands.
type Path struct {
	Points           []geom.Vec2
	Partial, Watched bool
}

// Course is how someone moves, and the way to their next waypoint, which has length 1 or 0.
type Course struct{ At, Velocity, Wanted geom.Vec2 }

// SightLine goes from someone to the rider.
type SightLine struct {
	From  geom.Vec2
	Clear bool
}

// inspector shows what a [Watch] asks for.
type inspector struct {
	*seatContext
	watching Watch
}

func (n *inspector) flock() *village.Flock {
	if n.watching.Goat {
		return n.game.Village().Goats
	}
	return n.game.Village().Folk
}

func (n *inspector) watch(w Watch) {
	if w.Goat != n.watching.Goat {
		n.flock().Watch(0)
	}
	n.watching = w
	n.flock().Watch(w.ID)
}

func (n *inspector) inspect() *Inspection {
	// Overlays are drawn this many metres from the rider, or from whoever is watched.
	const reach = 120.0
	flock, w := n.flock(), n.game.Village().World
	p := flock.Person(n.watching.ID)
	if p == nil {
		return nil
	}
	seen := &Inspection{
		Watch: n.watching, Who: sim.Describe(w, p), Energy: p.Energy, Satiety: p.Satiety, Says: n.words.remark(p),
		Symbols: flock.Scene().Rules.NamesOf(p.Symbols), Kept: flock.Scene().Kept(p), Verdicts: flock.Verdicts(),
	}
	at := n.player.At
	for _, each := range n.game.Village().Flocks() {
		for i := range each.People {
			other := &each.People[i]
			isNear := at.Within(reach, other.At) || p.At.Within(reach, other.At)
			if other == p || isNear && !other.Indoors(w) {
				seen.overlay(other, other == p, each.Scene())
			}
		}
	}
	if n.watching.Overlays&Triggers != 0 {
		seen.Triggers = n.game.TriggersNear(n.player.ID, at.Lerp(p.At, 0.5), reach+at.Dist(p.At))
	}
	return seen
}

func (n *Inspection) overlay(p *villagers.Villager, watched bool, scene *villagers.Scene) {
	const furthestSight = 60.0 // metres
	route, next := p.Route()
	ahead := route.Points[next:]
	if n.Overlays&Paths != 0 && len(ahead) > 0 {
		n.Paths = append(n.Paths, Path{append([]geom.Vec2{p.At}, ahead...), route.Partial, watched})
	}
	if n.Overlays&Steering != 0 {
		course := Course{At: p.At, Velocity: p.Velocity}
		if len(ahead) > 0 {
			course.Wanted = ahead[0].Sub(p.At).Unit()
		}
		n.Steering = append(n.Steering, course)
	}
	if n.Overlays&Sight != 0 && p.At.Within(furthestSight, scene.Nearest(p.At).At) {
		n.Sight = append(n.Sight, SightLine{p.At, scene.InSight(p.At)})
	}
}

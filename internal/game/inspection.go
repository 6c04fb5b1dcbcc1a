package game

import (
	"pedalvale/geom"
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
	Who             Villager
	Energy, Satiety float64
	Says            string
	Symbols         []string
	// Verdicts are from the last time that their rules ran: one for each rule, up to the one that fired.
	Verdicts []rules.Verdict

	// These are of everyone near, and are empty unless the overlay is asked for.
	Paths    []Path
	Steering []Course
	Sight    []SightLine
	Triggers []Trigger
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

// Trigger is the ground within Reach of a box, which may be a point.
type Trigger struct {
	Box    geom.Box
	Reach  float64
	Inside bool
}

// Watch changes what snapshots hold, and never the state.
func (g *Game) Watch(w Watch) {
	g.watch = w
	for _, f := range [...]*flock{g.village.folk, g.village.goats} {
		id := w.ID
		if w.Goat != (f == g.village.goats) {
			id = 0
		}
		if id != f.watched {
			f.watched, f.thought = id, nil
		}
	}
}

// overlayReach is in metres from the rider, or from whoever is watched.
const overlayReach = 120.0

func (g *Game) inspect() *Inspection {
	f := g.village.folk
	if g.watch.Goat {
		f = g.village.goats
	}
	p := f.person(g.watch.ID)
	if p == nil {
		return nil
	}
	seen := &Inspection{
		Watch: g.watch, Who: g.describeVillager(p), Energy: p.Energy, Satiety: p.Satiety, Says: g.remark(p),
		Symbols: f.scene.Rules.NamesOf(p.Symbols), Verdicts: f.thought,
	}
	at := g.riders[0].At
	for _, each := range [...]*flock{g.village.folk, g.village.goats} {
		for i := range each.people {
			if other := &each.people[i]; other == p || (at.Within(overlayReach, other.At) || p.At.Within(overlayReach, other.At)) && !other.Indoors(g.village.world) {
				seen.overlay(other, other == p, &each.scene)
			}
		}
	}
	if g.watch.Overlays&Triggers != 0 {
		for _, v := range g.volumesNear(nil, at.Lerp(p.At, 0.5), overlayReach+at.Dist(p.At)) {
			seen.Triggers = append(seen.Triggers, Trigger{v.Box, v.Reach, v.Dist(at, g.village.world.Footing(at).Height) <= v.Reach})
		}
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
	if n.Overlays&Sight != 0 && p.At.Within(furthestSight, scene.Rider) {
		n.Sight = append(n.Sight, SightLine{p.At, scene.InSight(p.At)})
	}
}

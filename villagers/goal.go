package villagers

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/world"
)

// place is a sort of goal, by the name that rules use.
type place string

const (
	placeHome     place = "home"
	placeStore    place = "store"
	placeTree     place = "tree"
	placeWorksite place = "worksite"
	placeStroll   place = "stroll"
)

var placeNames = []string{string(placeHome), string(placeStore), string(placeTree), string(placeWorksite), string(placeStroll)}

// goal is where the symbol move takes a villager. ID is a structure's or a tree's.
type goal struct {
	Place place     `json:"place"`
	ID    int       `json:"id,omitempty"`
	At    geom.Vec2 `json:"at"`
}

// How near counts as there, in metres.
const (
	treeReach     = 1.7
	wallReach     = 2.4
	spotReach     = 2.0
	doorReach     = 2.5
	worksiteReach = 6.0
)

// setGoal keeps the route, or the wait for it, if the goal is the same.
func (m *Mind) setGoal(g goal) {
	p := m.plans
	if g == p.Goal {
		return
	}
	p.Goal, p.Came = g, p.Route.Points
	p.Route, p.Leg, p.Ticket, p.NoWay, p.Hindered = nav.Route{}, 0, 0, 0, 0
}

func (m *Mind) goTo(where place) {
	switch current := m.plans.Goal; where {
	case placeHome:
		m.setGoal(callAt(placeHome, m.scene.World.Structure(m.v.Home)))
	case placeStore:
		m.goToStore()
	case placeTree:
		m.goToTree()
	case placeWorksite:
		m.setGoal(goal{Place: placeWorksite, At: m.worksite()})
	case placeStroll:
		if current.Place != placeStroll || m.arrived() || m.plans.NoWay > 0 {
			m.setGoal(goal{Place: placeStroll, At: m.pickStroll()})
		}
	}
}

// goToStore keeps its store while that has room and can be reached.
func (m *Mind) goToStore() {
	w, p := m.scene.World, m.plans
	// Waiting out NoWay spaces the searches when no store can be reached.
	if s := w.Structure(p.Goal.ID); p.Goal.Place == placeStore && s != nil && (p.NoWay > 0 || s.Room(m.good()) > 0 && s.ID != p.Shunned) {
		return
	}
	m.setGoal(callAt(placeStore, w.StoreFor(m.good(), m.v.At, p.Shunned)))
}

func callAt(where place, s *world.Structure) goal {
	if s == nil {
		return goal{}
	}
	return goal{where, s.ID, s.Door()}
}

// good is what a store must hold to be of use: what is carried, or else wood.
func (m *Mind) good() string {
	if m.v.Carrying != "" {
		return m.v.Carrying
	}
	return world.Wood
}

// reviewGoal replaces a goal that the world has taken away. Rules need not
// repeat an action for this: the original's do not, on the way to the drop-off.
func (m *Mind) reviewGoal() {
	switch g := m.plans.Goal; g.Place {
	case placeHome, placeStore:
		m.goTo(g.Place)
	case placeStroll:
		m.plans.Goal.At, _ = m.scene.World.Grid().NearestFree(g.At)
	case "":
		if m.v.Carrying != "" { // there was no store, and there may be one now
			m.goTo(placeStore)
		}
	}
}

func (m *Mind) at(where place) bool {
	switch where {
	case placeHome:
		return m.beside(m.scene.World.Structure(m.v.Home))
	case placeStore:
		return m.storeBeside(false) != nil
	case placeTree:
		return m.atTree()
	case placeWorksite:
		return m.v.At.Within(worksiteReach, m.worksite())
	}
	return m.plans.Goal.Place == placeStroll && m.arrived()
}

// arrived reports whether the villager is at the goal, or has none.
func (m *Mind) arrived() bool {
	switch g := m.plans.Goal; g.Place {
	case "":
		return true
	case placeHome, placeStore:
		return m.beside(m.scene.World.Structure(g.ID))
	case placeTree:
		return m.v.At.Within(treeReach, g.At)
	case placeWorksite:
		return m.v.At.Within(worksiteReach, g.At)
	default:
		return m.v.At.Within(spotReach, g.At)
	}
}

func (m *Mind) beside(s *world.Structure) bool {
	return s != nil && (s.Site.Dist(m.v.At) <= wallReach || m.v.At.Within(doorReach, s.Door()))
}

func (m *Mind) storeBeside(needsRoom bool) *world.Structure {
	for s := range m.scene.World.Near(m.v.At, world.Doorstep+doorReach) {
		if s.Finished && s.Kind.Holds[m.good()] > 0 && m.beside(s) && (!needsRoom || s.Room(m.good()) > 0) {
			return s
		}
	}
	return nil
}

// atTree stays true once chopping has begun, though the tree falls or the
// villager is pushed: rules that wait on it would otherwise never go on.
func (m *Mind) atTree() bool {
	w, p := m.scene.World, m.plans
	return p.Worked > 0 || w.Stands(p.Tree) && m.v.At.Within(treeReach, w.Land().Trees()[p.Tree].At)
}

func (m *Mind) goToTree() {
	w, p := m.scene.World, m.plans
	if unreachable := p.Goal.Place == placeTree && p.NoWay > 0; unreachable || !w.Stands(p.Tree) && p.NoTree == 0 {
		p.Picks++
		if p.Tree, p.Worked = m.pickTree(), 0; p.Tree == noTree {
			p.NoTree = retryAfter
		}
	}
	if p.Tree == noTree {
		m.goTo(placeWorksite)
		return
	}
	m.setGoal(goal{placeTree, p.Tree, w.Land().Trees()[p.Tree].At})
}

// pickTree prefers trees near the worksite, with enough chance that workmates spread out.
func (m *Mind) pickTree() int {
	w, site := m.scene.World, m.worksite()
	for _, radius := range [...]float64{30, 100} {
		best, least := noTree, math.Inf(1)
		for i := range w.Land().TreesNear(site, radius) {
			if !w.Stands(i) {
				continue
			}
			whim := geom.Chance(m.scene.Seed+uint64(m.plans.Picks), m.v.ID, i)
			if cost := w.Land().Trees()[i].At.Dist(site) + float64(whim*radius); cost < least {
				best, least = i, cost
			}
		}
		if best != noTree {
			return best
		}
	}
	return noTree
}

// worksite is where the villager was sent, or else the forest node nearest to home.
func (m *Mind) worksite() geom.Vec2 {
	if m.v.Worksite != (geom.Vec2{}) {
		return m.v.Worksite
	}
	return m.scene.World.Land().NearestNode(m.doorstep())
}

func (m *Mind) doorstep() geom.Vec2 {
	if home := m.scene.World.Structure(m.v.Home); home != nil {
		return home.Door()
	}
	return m.v.At
}

// pickStroll returns a spot in plain sight of the villager's door.
func (m *Mind) pickStroll() geom.Vec2 {
	const (
		nearest, furthest = 4, 16
		tries             = 4
	)
	grid := m.scene.World.Grid()
	door, _ := grid.NearestFree(m.doorstep())
	for range tries {
		m.plans.Picks++
		draw := func(n int) float64 { return geom.Chance(m.scene.Seed+uint64(m.plans.Picks), m.v.ID, -n) }
		spot := door.Add(geom.Dir(geom.Lerp(0, 2*math.Pi, draw(1))).Scale(geom.Lerp(nearest, furthest, draw(2))))
		if grid.Clear(door, spot) {
			return spot
		}
	}
	return door
}

func (m *Mind) switchTargets() {
	if m.plans.Goal.Place == placeStore {
		m.goTo(placeTree)
	} else {
		m.goTo(placeStore)
	}
}

// reversePath walks the last route back, if it joins the villager to the new goal.
func (m *Mind) reversePath() {
	const joins = 8.0
	p := m.plans
	if len(p.Came) == 0 || len(p.Route.Points) > 0 || !p.Came[0].Within(joins, p.Goal.At) || !p.Came[len(p.Came)-1].Within(joins, m.v.At) {
		return
	}
	p.Route, p.Leg, p.Ticket = nav.Route{Points: slices.Clone(p.Came)}, 0, 0
	slices.Reverse(p.Route.Points)
}

func (m *Mind) drop() {
	if s := m.storeBeside(true); s != nil && m.v.Carrying != "" {
		m.intend(Intent{Kind: Drop, Target: s.ID})
		m.plans.Shunned = 0
	}
}

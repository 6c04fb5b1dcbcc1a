package villagers

import (
	"math"

	"pedalvale/geom"
	"pedalvale/nav"
	"pedalvale/world"
)

// place is a sort of goal, by the name that rules use.
type place string

const (
	placeHome     place = "home"
	placeWork     place = "work"
	placeTree     place = "tree"
	placeSite     place = "site"
	placeLoad     place = "load"
	placeDropOff  place = "drop_off"
	placeGreen    place = "green"
	placeStroll   place = "stroll"
	placePatrol   place = "patrol"
	placeRider    place = "rider"
	placeClimb    place = "climb"
	placeFestival place = "festival"
	// placeBuilding is any that rules name by its kind.
	placeBuilding place = "building"
	// placeAway is where flee leads.
	placeAway place = "away"
)

var placeNames = []string{"home", "work", "tree", "site", "load", "drop_off", "green", "stroll", "patrol", "rider", "climb",
	"square", "water", "neighbour", "shop", "amenity", "festival"}

// goal is where the symbol move takes a villager. ID is a tree's, a structure's, or 0.
type goal struct {
	Place place     `json:"place"`
	ID    int       `json:"id,omitempty"`
	At    geom.Vec2 `json:"at"`
	Kind  string    `json:"kind,omitempty"`
	// Sight is what there is to look at from there, or zero.
	Sight geom.Vec2 `json:"sight,omitzero"`
}

func (g goal) structure() int {
	if g.Place == placeTree {
		return 0
	}
	return g.ID
}

// How near counts as there, in metres.
const (
	treeReach  = 1.7
	wallReach  = 2.4
	spotReach  = 2.0
	doorReach  = 2.5
	areaReach  = 6.0
	riderReach = 0.8
	vergeReach = 0.5
	// stretchReach is for a goal that a villager can get no nearer to.
	stretchReach = 8.0
)

// setGoal keeps the route, or the wait for it, if the goal is the same.
func (m *Mind) setGoal(g goal) {
	p := m.plans
	if g == p.Goal {
		return
	}
	p.Goal = g
	p.Came = p.Route.Points
	p.Route = nav.Route{}
	p.Leg = 0
	p.Ticket = 0
	p.NoWay = 0
	p.Hindered = 0
	p.Worked = 0
	p.Stretch = false
}

func (m *Mind) goTo(where place) {
	p := m.plans
	switch another := p.Goal.Place != where || p.NoWay > 0 || m.arrived(); where {
	case placeTree:
		m.goToTree()
	case placeStroll:
		if another {
			m.setGoal(goal{Place: where, At: m.pickStroll()})
		}
	case placePatrol:
		if another {
			m.setGoal(goal{Place: where, At: m.pickPatrol()})
		}
	case placeRider:
		m.follow()
	default:
		m.setGoal(m.find(where))
	}
}

// find returns the goal for any place but a tree, a stroll or a patrol. With no such place, that is where the villager stands.
func (m *Mind) find(where place) goal {
	if where.isHaunt() {
		return m.haunt(where)
	}
	var s *world.Structure
	switch w := m.scene.World; where {
	case placeHome:
		s = w.Structure(m.v.Home)
	case placeWork:
		s = m.workshop()
		if s == nil {
			return goal{Place: where, At: m.worksite()}
		}
	case placeSite:
		s = m.siteToBuild()
	case placeLoad:
		s = w.Structure(m.plans.Errand.From)
	case placeDropOff:
		s = m.dropOff()
	case placeGreen:
		return goal{Place: where, At: w.Land().Places().Start}
	case placeRider:
		return goal{Place: where, At: m.rider().At}
	case placeClimb:
		return goal{Place: where, At: m.roadside()}
	case placeFestival:
		return goal{Place: where, At: m.festivalSpot()}
	}
	if s == nil {
		return goal{Place: where}
	}
	// Each has a spot of their own along the front.
	aside := float64(float64(m.v.ID%3-1) * min(1.5, s.Site.HalfWidth))
	return goal{Place: where, ID: s.ID, At: s.Door().Add(s.Site.Facing.Right().Scale(aside))}
}

// reviewGoal replaces a goal that the world has taken away. Rules need not
// repeat an action for this: the original's do not, on the way to the drop-off.
func (m *Mind) reviewGoal() {
	switch g := m.plans.Goal; g.Place {
	case placeStroll, placeAway:
		m.plans.Goal.At, _ = m.scene.World.Grid().NearestFree(g.At)
	case placeBuilding:
		if !m.isBoundFor(g.Kind) {
			m.goToKind(g.Kind)
		}
	case placeTree, placePatrol, "":
	default:
		m.goTo(g.Place)
	}
}

func (m *Mind) at(where place) bool {
	switch g := m.plans.Goal; where {
	case placeTree:
		return m.atTree()
	case placeSite:
		return g.Place == where && m.reaches(g) && m.find(where) == g && g.ID != 0
	case placeDropOff, placeStroll, placePatrol:
		return g.Place == where && m.reaches(g)
	case placeHome:
		return m.v.beside(m.scene.World.Structure(m.v.Home))
	case placeLoad:
		return m.v.beside(m.scene.World.Structure(m.plans.Errand.From))
	case placeWork:
		if shop := m.workshop(); shop != nil {
			return m.v.beside(shop)
		}
	}
	if where.isHaunt() && m.plans.Goal.Place != where {
		return false
	}
	g := m.find(where)
	return g.At != geom.Vec2{} && m.reaches(g)
}

// distance is in a straight line, and 0 to a place that is not there.
func (m *Mind) distance(where place) float64 {
	if where == placeRider && len(m.scene.Riders) > 0 { // as most rules ask
		return m.v.At.Dist(m.rider().At)
	}
	g := m.plans.Goal
	if byChance := where == placeTree || where == placeStroll || where == placePatrol; !byChance {
		g = m.find(where)
	}
	if g.Place != where || g.At == (geom.Vec2{}) {
		return 0
	}
	return m.v.At.Dist(g.At)
}

// arrived reports whether the villager is at the goal, or has none.
func (m *Mind) arrived() bool { return m.reaches(m.plans.Goal) }

func (m *Mind) reaches(g goal) bool {
	switch {
	case g.At == geom.Vec2{}:
		return true
	case g.Place == placeTree:
		return m.v.At.Within(treeReach, g.At)
	case g.ID != 0:
		return m.v.beside(m.scene.World.Structure(g.ID))
	case g.Place == placeWork || g.Place == placeGreen:
		return m.v.At.Within(areaReach, g.At)
	case g.Place == placeRider:
		return m.v.At.Within(riderReach, m.rider().At)
	case m.plans.Stretch && g == m.plans.Goal:
		return true
	case g.Place == placeClimb:
		return m.v.At.Within(vergeReach, g.At)
	}
	return m.v.At.Within(spotReach, g.At)
}

func (v *Villager) beside(s *world.Structure) bool {
	if s == nil || !v.At.Within(s.Site.HalfWidth+s.Site.HalfDepth+stretchReach, s.At) {
		return false
	}
	if v.At.Within(doorReach, s.Door()) {
		return true
	}
	gap := s.Site.Dist(v.At)
	return gap <= wallReach || v.plans.Stretch && v.plans.Goal.structure() == s.ID && gap <= stretchReach
}

func (m *Mind) doorstep() geom.Vec2 {
	if home := m.scene.World.Structure(m.v.Home); home != nil {
		return home.Door()
	}
	return m.v.At
}

// draw returns a number from 0 up to 1 for the villager's present choice.
func (m *Mind) draw(n int) float64 { return geom.Chance(m.scene.Seed+uint64(m.plans.Picks), m.v.ID, n) }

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
		spot := door.Add(geom.Dir(geom.Lerp(0, 2*math.Pi, m.draw(-1))).Scale(geom.Lerp(nearest, furthest, m.draw(-2))))
		if grid.LineFree(door, spot) {
			return spot
		}
	}
	return door
}

func (m *Mind) pickPatrol() geom.Vec2 {
	round := m.scene.Patrol
	m.plans.Picks++
	if len(round) == 0 {
		return m.pickStroll()
	}
	return round[int(m.draw(-3)*float64(len(round)))]
}

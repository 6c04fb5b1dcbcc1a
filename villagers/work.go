package villagers

import (
	"time"

	"pedalvale/world"
)

// stroke is how much building is done before the site shows it.
const stroke = 500 * time.Millisecond

// work does what the action work or the symbol chop asks for, at the goal.
func (m *Mind) work() {
	p := m.plans
	switch {
	case m.v.Symbols.Has(symbolChop) && m.atTree():
		// The original's rules wait for chop_timeout, so this stays done until they clear chop.
		if !m.chopDone() {
			p.Goal = goal{Place: placeTree, ID: p.Tree, At: m.scene.World.Land().Trees()[p.Tree].At}
			m.chop()
		}
	case p.Doing != Working:
		p.Worked = 0
	case p.Goal.Place == placeTree && m.atTree():
		m.chop()
		if m.chopDone() {
			p.Worked = 0
		}
	default:
		m.workAt(m.scene.World.Structure(p.Goal.structure()))
	}
}

func (m *Mind) effort() float64 { return float64(m.dt * m.v.Productivity()) }

func (m *Mind) chop() {
	m.plans.Worked += m.effort()
	if m.chopDone() {
		m.intend(Intent{Kind: TakeLogs, Target: m.plans.Tree})
	}
}

func (m *Mind) chopDone() bool { return m.v.chopping() && m.plans.Worked >= m.scene.Pace.ChopTime }

func (m *Mind) workAt(s *world.Structure) {
	p, kind, needed := m.plans, Raise, stroke
	switch {
	case !m.v.beside(s) || !s.Buildable() && !m.scene.World.CanMake(s.ID):
		p.Worked = 0
		p.Doing = Standing
		return
	case s.Finished:
		kind, needed = Make, s.Kind.Makes.Time
	}
	p.Worked += m.effort()
	if p.Worked >= needed.Seconds() {
		p.Worked = 0
		m.intend(Intent{Kind: kind, Target: s.ID})
	}
}

func (m *Mind) workshop() *world.Structure { return m.scene.World.Structure(m.v.Workshop) }

// canWork reports whether the villager's workshop has the goods and the room for a batch.
func (m *Mind) canWork() bool { return m.scene.World.CanMake(m.v.Workshop) }

// siteToBuild returns the goal while there is work on it, or else the nearest site with some, or nil.
func (m *Mind) siteToBuild() (best *world.Structure) {
	for s := range m.scene.World.Rising() {
		switch {
		case !s.Buildable() || m.plans.shuns(s.ID):
		case m.plans.Goal.Place == placeSite && m.plans.Goal.ID == s.ID:
			return s
		case best == nil || m.v.At.Dist(s.At) < m.v.At.Dist(best.At):
			best = s
		}
	}
	return best
}

package villagers

import (
	"pedalvale/geom"
	"pedalvale/world"
)

// Pace is how fast village life runs.
type Pace struct {
	TicksPerSecond, RulesPerSecond int
	// Walk is in metres a second, and ChopTime in seconds for one log.
	Walk, ChopTime float64
}

// Scene is all that villagers know in one tick. Nothing in it may change
// between [Scene.Prepare] and the end of the last [Scene.Step].
type Scene struct {
	World  *world.World
	Rules  *Rules
	Pace   Pace
	Seed   uint64
	Tick   int64
	People []Villager

	crowd crowd
}

// Intent is something that a villager wants done to the world.
type Intent struct {
	// Who is an index into the scene's People.
	Who  int
	Kind IntentKind
	// Target is a tree's index or a structure's ID.
	Target int
	// From, To and Ticket describe a route, which is answered by [Villager.Follow].
	From, To geom.Vec2
	Ticket   int64
}

// IntentKind is a sort of Intent.
type IntentKind uint8

// The intents. Whoever grants TakeLog or Drop also sets the villager's Carrying.
const (
	TakeLog IntentKind = iota
	Drop
	AskRoute
)

// Prepare readies the scene for its steps.
func (s *Scene) Prepare() { s.crowd.index(s.People) }

// Step writes People[first:end], one tick on, to the same places in next, and
// appends their intents in order. The result is the same however People is split.
func (s *Scene) Step(first, end int, next []Villager, intents []Intent) []Intent {
	m := &Mind{scene: s, intents: intents, dt: 1 / float64(s.Pace.TicksPerSecond)}
	for m.who = first; m.who < end; m.who++ {
		next[m.who] = s.People[m.who]
		m.v, m.plans = &next[m.who], &next[m.who].Plans
		if m.every(s.Pace.RulesPerSecond) {
			m.think()
		}
		m.work()
		m.walk()
	}
	return m.intents
}

// Mind is what the rules' built-ins see: one villager, in a scene.
type Mind struct {
	scene   *Scene
	who     int
	v       *Villager
	plans   *Plans
	dt      float64
	intents []Intent
}

// every is true so many times a second, on ticks that differ between villagers.
func (m *Mind) every(perSecond int) bool {
	return (m.scene.Tick+int64(m.v.ID))*int64(perSecond)%int64(m.scene.Pace.TicksPerSecond) < int64(perSecond)
}

func (m *Mind) intend(i Intent) {
	i.Who = m.who
	m.intents = append(m.intents, i)
}

func (m *Mind) think() {
	m.v.Symbols.Set(symbolJobIdle, m.v.Job == Idle)
	m.v.Symbols.Set(symbolJobChop, m.v.Job == Chop)
	m.scene.Rules.Step(m, &m.v.Symbols)
}

// Energy gained in a second.
const (
	choppingGain = -1.0 / 150
	standingGain = 1.0 / 600
	sittingGain  = 1.0 / 25
)

// work does what hangs on the symbols chop and sit.
func (m *Mind) work() {
	p, gain := m.plans, standingGain
	p.Timer += m.dt
	switch {
	case !m.v.Symbols.Has(symbolChop) || !m.atTree():
		p.Worked = 0
		if m.v.Sitting() {
			gain = sittingGain
		}
	case !m.chopDone():
		gain = choppingGain
		if p.Worked += m.dt; m.chopDone() && m.v.Carrying == "" {
			m.intend(Intent{Kind: TakeLog, Target: p.Tree})
		}
	}
	m.v.Energy = geom.Clamp(m.v.Energy+float64(gain*m.dt), 0, 1)
}

func (m *Mind) chopDone() bool { return m.plans.Worked >= m.scene.Pace.ChopTime }

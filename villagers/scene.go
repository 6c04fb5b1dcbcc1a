package villagers

import (
	"sync"

	"pedalvale/geom"
	"pedalvale/rules"
	"pedalvale/villagers/crowd"
	"pedalvale/world"
)

// Pace is how fast village life runs.
type Pace struct {
	TicksPerSecond, RulesPerSecond int
	// Walk and Run are in metres a second, and ChopTime in seconds for one armful.
	Walk, Run, ChopTime float64
	// Armful is the most that one villager carries.
	Armful int
}

// Scene is all that villagers know in one tick. Nothing but a step may change it
// between [Scene.Prepare] and the end of the last [Scene.Step].
type Scene struct {
	World  *world.World
	Rules  *Rules
	Pace   Pace
	Seed   uint64
	Tick   int64
	People []Villager

	// Hour runs from 0 to 24.
	Hour  float64
	Night bool
	// Festival is where its centrepiece stands, or zero while the town has none.
	Festival geom.Vec2
	// Cheer, from 0 to 1, is the mood of the village, which each villager's follows.
	Cheer float64
	// Forests counts the forest nodes that the rider has opened.
	Forests int

	// Riders are all who may be heeded. Each villager heeds the nearest.
	Riders      []Rider
	RiderHidden bool
	// Alarm means that the rider has the goats' prize. Patrol is the points of their round.
	Alarm  bool
	Patrol []geom.Vec2

	// Watched is the ID of a villager, or 0. A step in which their rules run sets Thought. Neither changes what anyone does.
	Watched int
	Thought []rules.Verdict
	// Fired, if it is not nil, has a place for each of People. One whose rules run gets the number of the rule that fired, or 0.
	Fired []int

	crowd   crowd.Index
	bodies  []crowd.Body
	escorts []escorter // by rising ID
	// hungers is false for rules that never eat, whose villagers would otherwise starve.
	hungers bool
	// prepared is the rules that hungers was worked out for.
	prepared *Rules
}

// Prepare readies the scene for its steps.
func (s *Scene) Prepare() {
	bodies := s.bodies[:0]
	s.escorts = s.escorts[:0]
	for i := range s.People {
		v := &s.People[i]
		if v.plans.Doing != Sleeping {
			bodies = append(bodies, crowd.Body{})
			v.describeBody(&bodies[len(bodies)-1])
		}
		if v.plans.Escort.IsOn {
			s.escorts = append(s.escorts, escorter{v.ID, s.Nearest(v.At).ID})
		}
	}
	s.bodies = bodies
	s.crowd.Fill(bodies, manners.Sight)
	if s.Rules != s.prepared {
		s.prepared = s.Rules
		s.hungers = s.Rules.Calls("eat")
	}
}

// Step writes People[first:end], one tick on, to the same places in next, and
// appends their intents in order. The result is the same however People is split.
// Next may be People itself, which spares the copying.
func (s *Scene) Step(first, end int, next []Villager, intents []Intent) []Intent {
	m := minds.Get().(*Mind)
	defer func() { *m = Mind{onTheBeat: m.onTheBeat}; minds.Put(m) }()
	m.scene = s
	m.intents = intents
	copy(next[first:end], s.People[first:end])
	m.fetch(next[first:end])
	for m.who = first; m.who < end; m.who++ {
		m.v = &next[m.who]
		m.plans = &next[m.who].plans
		m.step()
	}
	return m.intents
}

// BeatsPerSecond is how often a villager works, tires and chooses where to step. Between beats they only keep going.
const BeatsPerSecond = 10

func (m *Mind) step() {
	tick := 1 / float64(m.scene.Pace.TicksPerSecond)
	m.phase = m.scene.phaseOf(m.v)
	if m.every(m.scene.Pace.RulesPerSecond) {
		m.think()
	}
	isOnTheBeat := m.every(BeatsPerSecond)
	if isOnTheBeat {
		m.dt = 1.0 / BeatsPerSecond
		m.countDown()
		m.work()
		m.live()
	}
	switch {
	case m.plans.isHurrying():
		m.dt = tick
		m.steer(&hurriedManners)
	case isOnTheBeat:
		m.steer(&manners)
	}
	m.move(tick)
}

func (s *Scene) phaseOf(v *Villager) uint32 {
	return uint32(s.Tick+int64(v.ID)) % uint32(s.Pace.TicksPerSecond)
}

// minds spares each step an allocation.
var minds = sync.Pool{New: func() any { return new(Mind) }}

// Mind is what the rules' built-ins see: one villager, in a scene. Other packages need it only to name the types of package rules.
type Mind struct {
	scene   *Scene
	who     int
	v       *Villager
	plans   *plans
	intents []Intent
	// phase is the tick's place in the villager's own second. dt is the seconds that the part of the step in hand stands for.
	phase uint32
	dt    float64
	// common holds for all who heed one rider.
	common rules.Answers
	heeded *Rider
	// onTheBeat is scratch space: copying a villager into it brings the original into the processor's cache.
	onTheBeat []Villager
}

// every is true so many times a second, on ticks that differ between villagers.
func (m *Mind) every(perSecond int) bool {
	return m.phase*uint32(perSecond)%uint32(m.scene.Pace.TicksPerSecond) < uint32(perSecond)
}

func (m *Mind) intend(i Intent) {
	i.Who = m.who
	m.intents = append(m.intents, i)
}

func (m *Mind) think() {
	symbols := &m.v.Symbols
	if job := m.scene.World.Catalogue().JobIndex(m.v.Job); job >= 0 { // Assign has cleared the others
		symbols.Set(firstJobSymbol+job, true)
	}
	wasDoing, wasEscort := m.plans.Doing, m.plans.Escort
	m.plans.Doing = Walking
	m.plans.Escort = escort{}
	if m.v.ID == m.scene.Watched {
		m.scene.Thought = m.scene.Rules.Explain(m, *symbols)
	}
	earlier := len(m.intents)
	if heeded := m.scene.Nearest(m.v.At); heeded != m.heeded {
		m.heeded = heeded
		m.common = rules.Answers{}
	}
	fired := m.scene.Rules.StepInTurn(m, symbols, &m.common)
	if m.scene.Rules.IsAside(fired) {
		m.plans.Doing = wasDoing
		m.plans.Escort = wasEscort
	}
	m.vary(m.intents[earlier:])
	for i := earlier; i < len(m.intents); i++ {
		m.intents[i].Rule = fired
	}
	if m.scene.Fired != nil {
		m.scene.Fired[m.who] = fired
	}
}

func (m *Mind) countDown() {
	p := m.plans
	p.Timer += m.dt
	m.runDown(&p.NoTree)
	m.runDown(&p.NoLoad)
	if m.runDown(&p.Shunning) {
		clear(p.Shunned[:])
	}
}

// runDown takes time off a wait, and reports whether that has just ended it.
func (m *Mind) runDown(seconds *float64) bool {
	if *seconds == 0 {
		return false
	}
	*seconds = max(0, *seconds-m.dt)
	return *seconds == 0
}

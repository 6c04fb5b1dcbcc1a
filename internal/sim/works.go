package sim

import (
	"time"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/sim/village"
	"pedalvale/world"
)

// masonry is how the great work that is under way stands. It is made to be JSON.
type masonry struct {
	// Carts counts those that have come for its next stage.
	Carts int `json:"carts,omitempty"`
	// NextCart is the energy earned at which another is stacked.
	NextCart float64 `json:"next_cart,omitempty"`
	// RoadsOwed counts the new roads that are to be laid before the next ride.
	RoadsOwed int `json:"roads_owed,omitempty"`
}

// masons raise the story's great works, one stage after another, with what riders haul to them.
type masons struct {
	*valley
	atlas   *atlas
	planner *planner
	// report is told of a work that is finished.
	report func(village.Deed)
	masonry
}

// job is a stage of a work.
type job struct {
	work  *story.Work
	index int
}

func (j job) stage() *story.Stage { return &j.work.Stages[j.index] }

// next returns the first stage in this land that is not finished.
func (m *masons) next() (_ job, exists bool) {
	works := m.setup.Story.Works
	for i := range works {
		for index := range works[i].Stages {
			if works[i].Land == m.world.Land().Landscape() && !m.hasMet(FirstStage, works[i].StageID(index)) {
				return job{&works[i], index}, m.hasStories()
			}
		}
	}
	return job{}, false
}

// siteOf is nil until a work has been begun.
func (m *masons) siteOf(work *story.Work) *world.Structure {
	if m.world.Count(m.setup.Catalogue.Kind(work.ID)) == 0 {
		return nil
	}
	for s := range m.world.All() {
		if s.KindID == work.ID {
			return s
		}
	}
	return nil
}

// site returns that of the work under way, or nil.
func (m *masons) site() *world.Structure {
	if j, exists := m.next(); exists {
		return m.siteOf(j.work)
	}
	return nil
}

// stackedAt is the energy earned at which a stage's next cart is ready.
func (m *masons) stackedAt(j job) float64 { return max(j.stage().After, m.NextCart) }

// cart returns the load that waits on the square, or nil.
func (m *masons) cart() world.Goods {
	j, exists := m.next()
	if !exists || m.earned < m.stackedAt(j) || m.Carts >= j.stage().Carts || m.siteOf(j.work) == nil {
		return nil
	}
	return j.stage().Load
}

// takeCart begins the wait for the next.
func (m *masons) takeCart() { m.NextCart = m.earned + m.setup.Story.CartEvery }

// attend is for each tick that a player plays.
func (m *masons) attend(p *Player) {
	const everyTicks, patience, untilAnotherTry = 3, 2.5, 300
	if m.village.Tick%everyTicks != 0 {
		return
	}
	j, exists := m.next()
	if !exists {
		return
	}
	switch site := m.siteOf(j.work); {
	case site != nil && m.raise(j, site, everyTicks):
	case site != nil && m.Carts >= j.stage().Carts:
		m.finishStage(j, site)
	case m.earned < m.stackedAt(j):
	case site == nil && m.canHearNews(p) && p.Figures.Pedalling() >= beforeAWork:
		if !m.begin(p, j.work) {
			m.NextCart = m.earned + untilAnotherTry
		}
	case site != nil && !p.Haul.IsForWork && m.earned > m.stackedAt(j)+float64(patience*m.setup.Story.CartEvery):
		m.takeCart()
		m.Carts++
		m.tell(p, Said, p.At, News{Topic: CartWheeled, Building: site.Kind})
	}
}

// begin marks out a site beside a lane, as near to the work's place as the ground allows.
func (m *masons) begin(p *Player, work *story.Work) (begun bool) {
	k, near := m.setup.Catalogue.Kind(work.ID), m.placeOf(work)
	site, found := m.planner.lanesideSite(k, near)
	if !found {
		return false
	}
	placed := m.world.Plan(k, site.At, site.Heading)
	m.NextCart = m.earned
	m.tellEveryone(Unlocked, placed.At, News{Topic: WorkBegun, Building: k})
	m.tell(p, Said, p.At, News{Topic: NoteRead, Words: work.Begun})
	return true
}

func (m *masons) placeOf(work *story.Work) geom.Vec2 {
	if work.Place != nil {
		return m.atlas.spotFor(*work.Place).At
	}
	return m.atlas.summit(work.Summit).At
}

// raise builds in what has come, fast enough to be watched. It reports whether there was any to build in.
func (m *masons) raise(j job, site *world.Structure, ticks int) bool {
	const ticksForACart = 3 * gametime.TicksPerSecond
	all := time.Duration(j.work.Carts(len(j.work.Stages)))
	come := time.Duration(j.work.Carts(j.index) + min(m.Carts, j.stage().Carts))
	lacking := site.Kind.BuildTime*come/all - site.Worked
	if site.Finished || lacking <= 0 {
		return false
	}
	m.village.Raise(site.ID, min(lacking, site.Kind.BuildTime*time.Duration(ticks)/(all*ticksForACart)+1), m.report)
	return true
}

func (m *masons) finishStage(j job, site *world.Structure) {
	m.Carts = 0
	m.meet(FirstStage, j.work.StageID(j.index))
	news := News{Topic: StageFinished, Building: site.Kind, Name: j.stage().Name}
	if j.index == len(j.work.Stages)-1 {
		news.Topic = WorkFinished
		news.Name = j.work.Opens
		if j.work.Opens == story.Road {
			m.RoadsOwed++
		}
	}
	m.tellEveryone(Unlocked, site.At, news)
	m.tellEveryone(Said, site.At, News{Topic: NoteRead, Words: j.stage().Done})
}

func (m *masons) prospects(p *Player) []Prospect {
	j, exists := m.next()
	if !exists {
		return nil
	}
	cartsToCome := float64(max(0, j.stage().Carts-m.Carts))
	done := max(m.earned, m.stackedAt(j)) + float64(cartsToCome*m.setup.Story.CartEvery)
	next := Prospect{Kind: FirstStage, Seconds: m.secondsUntil(p, done)}
	if site := m.siteOf(j.work); site != nil {
		next.Name, next.Part = site.Kind.Name, j.stage().Name
	}
	return []Prospect{next}
}

// Shapes returns the shapes of ride that the valley's riders are offered: the usual ones, and those that great works have opened.
func (g *Game) Shapes() []coach.Shape {
	shapes := coach.UsualShapes
	works := g.setup.Story.Works
	for i := range works {
		w := &works[i]
		if w.Opens != "" && w.Opens != story.Road && g.hasMet(FirstStage, w.StageID(len(w.Stages)-1)) {
			shapes = joined(shapes, []coach.Shape{coach.Shape(w.Opens)})
		}
	}
	return shapes
}

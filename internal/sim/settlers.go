package sim

import (
	"slices"

	"pedalvale/terrain"
)

// Homeland is one of the lands that a rider's settlers have joined up. It is made to be JSON.
type Homeland struct {
	Seed      uint64            `json:"seed"`
	Landscape terrain.Landscape `json:"landscape"`
}

// seedsApart is added to a land's seed for that of its settlers' land.
const seedsApart = 1_000_000

// emigration sends a grown town's settlers to the next land.
type emigration struct {
	*valley
	storyteller *storyteller
	masons      *masons
	// kin are the rider's other lands, in the order in which they were settled. It only grows.
	kin []Homeland
}

func (e *emigration) here() Homeland { return Homeland{e.village.Seed, e.world.Land().Landscape()} }

// destination is false if no settlers are to leave, as when the rider has such a land already.
func (e *emigration) destination() (to Homeland, after float64, exists bool) {
	settlers := e.setup.Story.SettlersFrom(e.here().Landscape)
	if settlers == nil || !e.hasStories() || slices.ContainsFunc(e.kin, func(h Homeland) bool { return h.Landscape == settlers.To }) {
		return to, 0, false
	}
	return Homeland{e.village.Seed + seedsApart, settlers.To}, settlers.After, true
}

func (e *emigration) hasNothingLeft() bool {
	_, hasAWork := e.masons.next()
	return !hasAWork && e.storyteller.next() == nil
}

// attend is for each tick that a player plays.
func (e *emigration) attend(p *Player) {
	if !e.village.Every(1) || !e.canHearNews(p) {
		return
	}
	e.welcome()
	if to, after, exists := e.destination(); exists && e.earned >= after && e.hasNothingLeft() {
		e.kin = append(slices.Clip(e.kin), to)
		e.tellEveryone(Unlocked, p.At, News{Topic: SettlersLeft, Name: string(to.Landscape)})
		e.tellEveryone(Said, p.At, News{Topic: NoteRead, Words: e.setup.Story.SettlersFrom(e.here().Landscape).Leaving})
	}
}

// welcome is for a rider who has followed their settlers here.
func (e *emigration) welcome() {
	here := e.here()
	i := slices.IndexFunc(e.kin, func(h Homeland) bool { return h.Seed+seedsApart == here.Seed })
	if i < 0 || e.hasMet(FirstLand, string(here.Landscape)) {
		return
	}
	e.meet(FirstLand, string(here.Landscape))
	if settlers := e.setup.Story.SettlersFrom(e.kin[i].Landscape); settlers != nil {
		e.tellEveryone(Said, e.village.Green(), News{Topic: NoteRead, Words: settlers.Arriving})
	}
}

func (e *emigration) prospects(p *Player) []Prospect {
	if i := slices.IndexFunc(e.kin, e.isUnvisited); i >= 0 {
		return []Prospect{{Kind: FirstLand, Name: string(e.kin[i].Landscape)}}
	}
	if _, after, exists := e.destination(); exists && e.hasNothingLeft() {
		return []Prospect{{Kind: FirstLand, Seconds: max(1, e.secondsUntil(p, after))}}
	}
	return nil
}

func (e *emigration) isUnvisited(h Homeland) bool {
	return h.Seed == e.village.Seed+seedsApart && !e.hasMet(FirstLand, string(h.Landscape))
}

// Homelands returns the rider's other lands.
func (g *Game) Homelands() []Homeland { return g.emigration.kin }

// IsUnvisited reports whether a land is one to which this town's settlers have gone, and its rider has not.
func (g *Game) IsUnvisited(h Homeland) bool { return g.emigration.isUnvisited(h) }

package villagers

import (
	"cmp"
	"slices"

	"pedalvale/world"
)

// errand is a load that has been promised to a villager. From is 0 once it is in hand.
type errand struct {
	Purpose purpose `json:"purpose"`
	Good    string  `json:"good"`
	Count   int     `json:"count"`
	From    int     `json:"from,omitempty"`
	To      int     `json:"to,omitempty"`
}

// purpose is a place in purposeNames, from 1. A save holds the number.
type purpose uint8

const (
	forSite purpose = iota + 1
	forWorkshop
	forStore
	forMeal
)

var purposeNames = []string{"site", "workshop", "store", "meal"}

// seek asks [Dispatcher.Dispatch] for a load.
func (m *Mind) seek(p purpose) {
	asked := m.plans.Seeking[:]
	if free := slices.Index(asked, 0); free >= 0 && !slices.Contains(asked, p) {
		asked[free] = p
	}
}

func (m *Mind) hasLoad() bool { return m.scene.World.Structure(m.plans.Errand.From) != nil }

func (m *Mind) take() {
	if m.v.beside(m.scene.World.Structure(m.plans.Errand.From)) {
		m.intend(Intent{Kind: Take})
	}
}

func (m *Mind) forgetLoad() {
	if m.v.Carrying == "" {
		m.plans.Errand = errand{}
	}
}

// good is what a store must hold to be of use: what is carried, or else wood.
func (m *Mind) good() string { return cmp.Or(m.v.Carrying, world.Wood) }

func (m *Mind) takes(s *world.Structure) bool {
	return s != nil && s.Room(m.good()) > 0 && !m.plans.shuns(s.ID)
}

// wanting returns where the load should go: where it was promised, where it is
// going, the nearest store with room, or a site that needs it. It may be nil.
func (m *Mind) wanting() *world.Structure {
	w, p := m.scene.World, m.plans
	if s := w.Structure(p.Errand.To); m.takes(s) {
		return s
	}
	if s := w.Structure(p.Goal.ID); p.Goal.Place == placeDropOff && m.takes(s) {
		return s
	}
	if s := w.NearestHolder(m.good(), m.v.At, m.takes); s != nil {
		return s
	}
	for s := range w.Rising() {
		if m.takes(s) {
			return s
		}
	}
	return nil
}

// dropOff is wanting or else, to wait at, the nearest store that is full.
func (m *Mind) dropOff() *world.Structure {
	w, p := m.scene.World, m.plans
	if s := m.wanting(); s != nil {
		return s
	}
	if p.Goal.Place == placeDropOff && p.NoWay > 0 { // waiting it out spaces the searches
		return w.Structure(p.Goal.ID)
	}
	return w.NearestHolder(m.good(), m.v.At, func(s *world.Structure) bool { return s.Kind.Stores(m.good()) })
}

// dropHere returns what the villager is beside and should put the load in, or nil.
func (m *Mind) dropHere() *world.Structure {
	w, p := m.scene.World, m.plans
	if promised := w.Structure(p.Errand.To); m.takes(promised) {
		if m.v.beside(promised) {
			return promised
		}
		return nil
	}
	if s := w.Structure(p.Goal.structure()); p.Goal.Place == placeDropOff && m.v.beside(s) && s.Room(m.good()) > 0 {
		return s
	}
	return nil
}

func (m *Mind) drop() {
	if s := m.dropHere(); s != nil && m.v.Carrying != "" {
		m.intend(Intent{Kind: Drop, Target: s.ID})
	}
}

func (m *Mind) putDown() {
	if m.v.Carrying != "" {
		m.intend(Intent{Kind: PutDown})
	}
}

package villagers

import "pedalvale/world"

// Dispatcher hands out loads, so that no two villagers are sent for the same
// goods or the same room. The zero Dispatcher is ready, and keeps only memory to reuse.
type Dispatcher struct {
	world          *world.World
	armful         int
	leaving, bound map[claim]int

	round int // counts the calls that had someone to serve
	// hungry and laden are workshops that may need goods brought, or taken away.
	hungry, laden  shortlist
	givers, takers map[string]*shortlist // by good
}

// claim is a good at a structure.
type claim struct {
	id   int
	good string
}

// Dispatch gives a load to each villager who has asked for one, if there is one, in their order.
func (d *Dispatcher) Dispatch(w *world.World, people []Villager, pace Pace) {
	const askAgain = 2.0 // seconds
	d.world = w
	d.armful = pace.Armful
	counted := false
	for i := range people {
		v := &people[i]
		p := &v.plans
		if toFetch := p.Errand.From != 0 || v.Carrying == ""; toFetch && w.Structure(p.Errand.From) == nil {
			p.Errand = errand{}
		}
		sought := p.Seeking
		clear(p.Seeking[:])
		if sought[0] == 0 || p.NoLoad > 0 || v.Carrying != "" || p.Errand.Count > 0 {
			continue
		}
		if !counted {
			counted = true
			d.countClaims(people)
		}
		for _, purpose := range sought {
			if purpose != 0 && p.Errand.Count == 0 {
				p.Errand = d.find(v, purpose)
			}
		}
		d.claim(p.Errand)
		if p.Errand.Count == 0 {
			p.NoLoad = askAgain
		}
	}
}

func (d *Dispatcher) countClaims(people []Villager) {
	if d.leaving == nil {
		d.leaving = map[claim]int{}
		d.bound = map[claim]int{}
		d.givers = map[string]*shortlist{}
		d.takers = map[string]*shortlist{}
	}
	d.round++
	clear(d.leaving)
	clear(d.bound)
	for i := range people {
		d.claim(people[i].plans.Errand)
	}
}

func (d *Dispatcher) claim(e errand) {
	if e.From != 0 {
		d.leaving[claim{e.From, e.Good}] += e.Count
	}
	if e.To != 0 {
		d.bound[claim{e.To, e.Good}] += e.Count
	}
}

func (d *Dispatcher) load(good string) int { return d.armful * d.world.Catalogue().Bundle(good) }

// mostFor is how much of a good a villager takes at once.
func (d *Dispatcher) mostFor(v *Villager, good string) int {
	if v.mayUseACart(d.world) {
		return cartLoads * d.load(good)
	}
	return d.load(good)
}

func (d *Dispatcher) offers(v *Villager, s *world.Structure, good string) int {
	if n := s.Offers(good); n > 0 && !v.plans.shuns(s.ID) {
		return n - d.leaving[claim{s.ID, good}]
	}
	return 0
}

func (d *Dispatcher) room(v *Villager, s *world.Structure, good string) int {
	if n := s.Room(good); n > 0 && !v.plans.shuns(s.ID) {
		return n - d.bound[claim{s.ID, good}]
	}
	return 0
}

func (d *Dispatcher) find(v *Villager, p purpose) (e errand) {
	switch p {
	case forSite:
		e = d.forSite(v)
	case forWorkshop:
		e = d.forWorkshop(v)
	case forStore:
		e = d.forStore(v)
	case forMeal:
		e = d.forMeal(v)
	}
	if e.Count == 0 {
		return errand{}
	}
	e.Purpose = p
	return e
}

package world

import (
	"time"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Establish adds a finished structure, free and with no check of its site. It counts as having used its cost.
func (w *World) Establish(k *Kind, at geom.Vec2, heading float64) Structure {
	s := w.Plan(k, at, heading)
	if i, _ := w.indexOf(s.ID); !s.Finished {
		w.Supply(s.ID, k.Cost)
		w.complete(i)
	}
	return w.copyOf(s.ID)
}

// Plan marks out a site, to which villagers then bring the cost. One that needs
// no goods and no work is finished at once. The caller has asked [World.Refusal].
func (w *World) Plan(k *Kind, at geom.Vec2, heading float64) Structure {
	w.lastID++
	s := Structure{ID: w.lastID, KindID: k.ID, At: at, Heading: heading, Kind: k, Site: k.Site(at, heading)}
	s.Floor = w.land.Height(at)
	switch k.Form {
	case Addition:
		host := w.HostFor(k, at)
		s.Host = host.ID
		s.At = host.At
		s.Heading = host.Heading
		s.Site = host.Site
		s.Floor = host.Floor
	case Bridge:
		s.Floor = geom.Lerp(w.land.Height(s.Site.At(0, s.Site.HalfDepth)), w.land.Height(s.Site.At(0, -s.Site.HalfDepth)), 0.5)
	}
	w.add(s)
	if k.BuildTime == 0 && k.Cost.Total() == 0 {
		w.complete(len(w.structures.items) - 1)
	}
	return w.copyOf(s.ID)
}

func (w *World) copyOf(id int) Structure {
	i, _ := w.indexOf(id)
	w.ownsStock[i] = false
	return w.structures.items[i]
}

// Buildable reports whether a builder has work on a site: it rises no further than its materials have come.
func (s *Structure) Buildable() bool {
	return !s.Finished && (s.supplied() == s.Kind.Cost.Total() || s.Worked < s.workAllowed())
}

func (s *Structure) supplied() (n int) {
	for good, cost := range s.Kind.Cost {
		n += min(cost, s.Stock[good])
	}
	return n
}

func (s *Structure) workAllowed() time.Duration {
	if cost := s.Kind.Cost.Total(); cost > 0 {
		return s.Kind.BuildTime / time.Duration(cost) * time.Duration(s.supplied())
	}
	return s.Kind.BuildTime
}

// Raise adds a builder's work to a site, and reports whether that finished it.
func (w *World) Raise(id int, work time.Duration) (finished bool) {
	i, found := w.indexOf(id)
	if !found || !w.structures.items[i].Buildable() {
		return false
	}
	s := w.structures.edit(i)
	s.Worked = min(s.Worked+max(0, work), s.workAllowed())
	if s.Worked < s.workAllowed() || s.supplied() < s.Kind.Cost.Total() {
		return false
	}
	w.complete(i)
	return true
}

// complete uses up a site's materials.
func (w *World) complete(i int) {
	s := w.structures.edit(i)
	w.tally(s, -1)
	for good, n := range s.Kind.Cost {
		w.addStock(i, good, -n)
		w.ledger.Used[good] += n
	}
	s.Finished = true
	s.Worked = 0
	w.tally(s, 1)
	w.finish(i, s)
	w.openDeck(s)
	if s.Kind.Form.IsWay() {
		w.layRoads()
	}
	w.leaveProps(s)
}

// add puts s on the land. Its ID is higher than any before.
func (w *World) add(s Structure) {
	form := s.Kind.Form
	if form == Building || form == Bridge || form == Terrace {
		var spared []geom.Box
		for other := range w.Near(s.At, s.Site.Radius()+terrain.LevelReach) {
			if other.Kind.Form == Building || other.Kind.Form == Bridge {
				spared = append(spared, other.Site)
			}
		}
		w.land = w.land.Levelled(s.Site, s.Floor, spared)
	}
	if form != Heap {
		w.layout++
	}
	if form != Addition && form != Heap {
		w.clearTrees(s.Site)
	}
	if s.Kind.Yard > 0 {
		w.clearTrees(s.Kind.YardOf(s.Site))
	}
	if form == Building {
		w.grid = w.grid.With(cellsTouching(s.Site), false)
		w.clearProps(s.Site)
	}
	w.structures.items = append(w.structures.items, s)
	w.enter(len(w.structures.items)-1, &s)
	if s.Finished {
		w.openDeck(&s)
	}
}

func cellsTouching(site geom.Box) []geom.Cell {
	var cells []geom.Cell
	for c := range site.Centre.CellsAround(site.Radius()) {
		if site.Overlaps(c.Box()) {
			cells = append(cells, c)
		}
	}
	return cells
}

// Furnish moves what a site needs to it from the stock, at once and as far as there is any.
func (w *World) Furnish(id int) {
	for _, good := range w.catalogue.Goods {
		if s := w.Structure(id); s != nil {
			w.Put(id, good, w.Withdraw(good, s.Room(good), s.At))
		}
	}
}

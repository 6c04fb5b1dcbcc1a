package world

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

// Restore returns the World that was saved on this land, or an error if no World could have been saved so.
//
// The catalogue may have changed since. A structure of a kind that it lacks is set aside and kept in later saves,
// so it returns with its kind if its site is still free. Misfits are sentences that say so.
// Goods that a structure no longer has a use for go to the stores, or lie at its door.
func Restore(land *terrain.Land, c *Catalogue, saved Saved) (w *World, misfits []string, err error) {
	saved.Structures = slices.SortedFunc(slices.Values(saved.Structures), byID)
	if err := saved.check(land); err != nil {
		return nil, nil, err
	}
	w = bare(land, c)
	if saved.Lanes != nil {
		roads, err := lanes.Decode(saved.Lanes, land)
		if err != nil {
			return nil, nil, err
		}
		if saved.AddedRoads < 0 || saved.AddedRoads > len(roads) {
			return nil, nil, errors.New("it has more added roads than roads")
		}
		w.storedLanes = saved.Lanes
		w.addedRoads = saved.AddedRoads
		w.wild, w.lanes = lanes.Open(land, roads, w.addedRoads)
	}
	if w.streets, err = restoreStreets(saved.Streets, land); err != nil {
		return nil, nil, err
	}
	w.lastStreet = saved.LastStreet
	w.promotions = saved.Promotions
	w.now = saved.Now
	w.lastID = saved.LastID
	w.gatesOpen = saved.GatesOpen
	maps.Copy(w.ledger.Made, saved.Ledger.Made)
	maps.Copy(w.ledger.Used, saved.Ledger.Used)
	for _, cut := range saved.Cuts {
		if cut.Tree >= 0 && cut.Tree < len(land.Trees()) {
			w.cuts[cut.Tree] = cut
		}
	}
	misfits = w.fit(saved.Structures)
	w.rebuild()
	w.stowStrays()
	for _, p := range saved.Props {
		p.Kind = c.prop(p.KindID)
		if p.Kind != nil && len(w.props.items) < mostProps {
			w.props.items = append(w.props.items, p)
		}
	}
	return w, misfits, nil
}

// fit gives each structure its kind, and either stands it or sets it aside.
func (w *World) fit(structures []Structure) (misfits []string) {
	for i := range structures {
		s := &structures[i]
		s.Kind = w.catalogue.Kind(s.KindID)
		if s.KindID == Pile.ID {
			s.Kind = Pile
		}
		if s.Kind != nil {
			s.Site = s.Kind.Site(s.At, s.Heading)
		}
	}
	missing := map[string]int{}
	for _, s := range structures {
		builtOver := func(other Structure) bool {
			return !other.SetAside && other.Kind != nil && other.Kind.Form == Building && other.Site.Overlaps(s.Site)
		}
		host, hostStands := slices.BinarySearchFunc(w.structures.items, Structure{ID: s.Host}, byID)
		stands := false
		switch {
		case s.Kind == nil:
			missing[s.KindID]++
		case s.Kind.Form == Addition && s.Host == 0:
			misfits = append(misfits, fmt.Sprintf("a %s is set aside, since it stands alone and the buildings file makes it an addition", s.KindID))
		case s.Kind.Form == Addition && !hostStands: // it waits with its building
		case s.Kind.Form == Addition:
			stands = true
			s.Site = w.structures.items[host].Site
		case s.SetAside && slices.ContainsFunc(structures, builtOver):
			misfits = append(misfits, fmt.Sprintf("a %s stays set aside, since its site has been built on", s.KindID))
		default:
			stands = true
		}
		s.SetAside = !stands
		if stands {
			w.structures.items = append(w.structures.items, s)
		} else {
			w.shelved = append(w.shelved, s)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(missing)) {
		misfits = append(misfits, fmt.Sprintf("the buildings file has no %q; the village's %d are set aside until it does", id, missing[id]))
	}
	return misfits
}

// stowStrays moves the goods that a site no longer costs, or that a structure no longer holds or uses.
// They would count in the stock, and no one would ever fetch them.
func (w *World) stowStrays() {
	for i := range len(w.structures.items) { // new piles come after these
		for _, good := range w.catalogue.Goods {
			s := &w.structures.items[i]
			stray := s.Stock[good]
			if !s.Finished {
				stray -= s.Kind.Cost[good]
			} else if s.Kind.Form == Heap || s.Kind.Holds[good] > 0 || s.Offers(good) == 0 {
				continue
			}
			if stray > 0 {
				door := s.Door()
				w.change(i, good, -stray)
				w.Stow(Goods{good: stray}, door)
			}
		}
	}
}

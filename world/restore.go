package world

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"pedalvale/geom"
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
		w.storedLanes, w.addedRoads = saved.Lanes, saved.AddedRoads
		w.wild, w.lanes = lanes.Open(land, roads, w.addedRoads)
	}
	if w.streets, err = restoreStreets(saved.Streets, land); err != nil {
		return nil, nil, err
	}
	w.lastStreet, w.promotions = saved.LastStreet, saved.Promotions
	w.now, w.lastID, w.gatesOpen = saved.Now, saved.LastID, saved.GatesOpen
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
		if p.Kind = c.prop(p.KindID); p.Kind != nil && len(w.props.items) < mostProps {
			w.props.items = append(w.props.items, p)
		}
	}
	return w, misfits, nil
}

// fit gives each structure its kind, and either stands it or sets it aside.
func (w *World) fit(structures []Structure) (misfits []string) {
	for i := range structures {
		s := &structures[i]
		if s.Kind = w.catalogue.Kind(s.KindID); s.KindID == Pile.ID {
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
			stands, s.Site = true, w.structures.items[host].Site
		case s.SetAside && slices.ContainsFunc(structures, builtOver):
			misfits = append(misfits, fmt.Sprintf("a %s stays set aside, since its site has been built on", s.KindID))
		default:
			stands = true
		}
		if s.SetAside = !stands; stands {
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

// Bounds that no play comes near, and within which no sum overflows.
const (
	mostCounted = 1 << 40
	longestLife = 200 * 365 * 24 * time.Hour
)

// check takes the structures to be in order.
func (saved *Saved) check(land *terrain.Land) error {
	// A starting structure that fits nowhere stands where the file put it, which may be off the land.
	const offLand, highest, mostTurns, fastest = 100, 1000, 1e6, 1000
	near := func(p geom.Vec2) bool { return min(p.X, p.Z) >= -offLand && max(p.X, p.Z) <= land.Extent()+offLand }
	if saved.Now < 0 || saved.Now > longestLife || saved.LastID < 0 || int64(saved.LastID) > mostCounted {
		return errors.New("its now_ns or last_id is impossible")
	}
	if min(saved.LastStreet, saved.Promotions) < 0 || int64(max(saved.LastStreet, saved.Promotions)) > mostCounted {
		return errors.New("its last_street or promotions is impossible")
	}
	if !saved.Ledger.Made.within(-mostCounted) || !saved.Ledger.Used.within(-mostCounted) {
		return errors.New("its ledger is impossible")
	}
	before := 0
	for _, s := range saved.Structures {
		switch {
		case s.ID <= before || s.ID > saved.LastID:
			return fmt.Errorf("structure %d shares its id, or that is not from 1 to last_id", s.ID)
		case !near(s.At) || !(math.Abs(s.Floor) <= highest && math.Abs(s.Heading) <= mostTurns):
			return fmt.Errorf("structure %d is off the land, or its floor or heading is impossible", s.ID)
		case !s.Stock.within(0) || s.Worked < 0 || s.Worked > longestLife:
			return fmt.Errorf("structure %d has an impossible stock or worked_ns", s.ID)
		}
		before = s.ID
	}
	for _, cut := range saved.Cuts {
		if cut.Logs < 0 || cut.Logs > logsInATree || cut.At < 0 || cut.At > saved.Now {
			return fmt.Errorf("the cut of tree %d has impossible logs or at_ns", cut.Tree)
		}
	}
	for i, p := range saved.Props {
		if !near(p.At) || !(p.Velocity.Len() <= fastest && math.Abs(p.Heading) <= mostTurns && math.Abs(p.Rolled) <= mostCounted) {
			return fmt.Errorf("prop %d is off the land, or moves impossibly", i+1)
		}
	}
	return nil
}

func (g Goods) within(least int64) bool {
	for _, n := range g {
		if int64(n) < least || int64(n) > mostCounted {
			return false
		}
	}
	return true
}

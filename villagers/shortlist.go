package villagers

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/world"
)

// shortlist is the structures that may yet give some kind of errand in one round of [Dispatcher.Dispatch].
// Within a round promises only grow, so one that has failed is struck off, and no one asks it again.
type shortlist struct {
	round   int
	entries []entry
}

type entry struct {
	at        geom.Vec2
	structure *world.Structure
}

// stale empties a list of an earlier round, and reports whether it did.
func (l *shortlist) stale(round int) bool {
	if l.round == round {
		return false
	}
	l.round = round
	l.entries = l.entries[:0]
	return true
}

func (l *shortlist) add(s *world.Structure) { l.entries = append(l.entries, entry{s.At, s}) }

// nearest returns the errand that try gives for the structure nearest to a point, of those in reach that give one.
func (l *shortlist) nearest(v *Villager, to geom.Vec2, reach float64, try func(*Villager, *world.Structure) errand) (best errand) {
	// What fails for one who shuns some place may yet serve another.
	typical, struck := v.plans.Shunned == [4]int{}, false
	least := reach * reach
	for i := range l.entries {
		offset := l.entries[i].at.Sub(to)
		if squared := offset.Dot(offset); squared <= least {
			if e := try(v, l.entries[i].structure); e.Count > 0 {
				best, least = e, squared
			} else if typical {
				l.entries[i].structure = nil
				struck = true
			}
		}
	}
	if struck {
		l.entries = slices.DeleteFunc(l.entries, func(e entry) bool { return e.structure == nil })
	}
	return best
}

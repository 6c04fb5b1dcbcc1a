package world

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Saved is all of a World that its land and catalogue do not give. It is made to be JSON.
type Saved struct {
	Now        time.Duration `json:"now_ns"`
	LastID     int           `json:"last_id"`
	Structures []Structure   `json:"structures"`
	Cuts       []Cut         `json:"cuts"`
	Props      []Prop        `json:"props,omitempty"`
	GatesOpen  bool          `json:"gates_open,omitempty"`
	Ledger     Ledger        `json:"ledger"`
	// Lanes is nil in a valley that has yet to get them.
	Lanes      []byte        `json:"lanes,omitempty"`
	AddedRoads int           `json:"added_roads,omitempty"`
	Streets    []savedStreet `json:"streets,omitempty"`
	LastStreet int           `json:"last_street,omitempty"`
	// Promotions counts the ranks that the town has risen by.
	Promotions int `json:"promotions,omitempty"`
}

func byID(a, b Structure) int { return cmp.Compare(a.ID, b.ID) }

// Save returns a copy of the world's state.
func (w *World) Save() Saved {
	return Saved{
		Now: w.now, LastID: w.lastID, Props: w.props.lend(), GatesOpen: w.gatesOpen, Lanes: w.storedLanes, AddedRoads: w.addedRoads,
		Streets: saveStreets(w.streets), LastStreet: w.lastStreet, Promotions: w.promotions,
		Ledger:     Ledger{maps.Clone(w.ledger.Made), maps.Clone(w.ledger.Used)},
		Structures: slices.SortedFunc(slices.Values(slices.Concat(w.Structures(), w.shelved)), byID),
		Cuts:       slices.SortedFunc(maps.Values(w.cuts), func(a, b Cut) int { return cmp.Compare(a.Tree, b.Tree) }),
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

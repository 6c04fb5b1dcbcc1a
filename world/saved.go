package world

import (
	"cmp"
	"maps"
	"slices"
	"time"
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

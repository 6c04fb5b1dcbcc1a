package sim

import (
	"slices"
	"time"
)

// First is something that a rider meets only once. It is made to be JSON.
type First struct {
	Kind FirstKind `json:"kind"`
	// ID tells it from the others of its kind.
	ID string `json:"id"`
}

// FirstKind is a sort of First.
type FirstKind string

// The kinds.
const (
	FirstBlueprint FirstKind = "blueprint"
	FirstRank      FirstKind = "rank"
	FirstClimb     FirstKind = "climb"
	FirstChapter   FirstKind = "chapter"
	FirstFestival  FirstKind = "festival"
	FirstStage     FirstKind = "great_work"
	FirstKit       FirstKind = "kit"
	FirstLand      FirstKind = "land"
)

func (v *valley) hasMet(kind FirstKind, id string) bool {
	return slices.Contains(v.firsts, First{kind, id})
}

// meet counts a first for all who are playing, unless it is not one.
func (v *valley) meet(kind FirstKind, id string) {
	if v.hasMet(kind, id) {
		return
	}
	v.firsts = append(v.firsts, First{kind, id})
	for p := range v.playing {
		p.Figures.Firsts = append(p.Figures.Firsts, First{kind, id})
	}
}

// Firsts returns all that the valley's riders have met, oldest first.
func (g *Game) Firsts() []First { return g.firsts }

// News that is overdue, as it is in a village from an earlier release, is spread over a ride. Each sort waits for this much pedalling.
const (
	beforeAChapter = 1 * time.Minute
	beforeAGift    = 4 * time.Minute
	beforeAWork    = 6 * time.Minute
	beforeAMuseum  = 8 * time.Minute
)

// hasStories is false in a village whose riders come once, and in one that a lab keeps as it is.
func (v *valley) hasStories() bool {
	return v.setup.Settings.Town.Stories && !v.setup.Shared && !v.village.IsSettled()
}

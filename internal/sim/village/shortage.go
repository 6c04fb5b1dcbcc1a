package village

import (
	"cmp"
	"maps"
	"slices"

	"pedalvale/geom"
	"pedalvale/world"
)

// Shortage is a good that the village has lately wanted more of than it had. It is made to be JSON.
type Shortage struct {
	Good string `json:"good"`
	Why  Why    `json:"why"`
	// Input is what its makers lack, if they are Starved.
	Input string `json:"input,omitempty"`
}

// Why is the cause of a Shortage.
type Why string

// The causes. Outrun means that all who can make the good are at work, and it is used faster.
const (
	Unmade      Why = "unmade"
	Shut        Why = "shut"
	Starved     Why = "starved"
	ShortHanded Why = "short_handed"
	Outrun      Why = "outrun"
)

// IsShortOf reports whether a good is among the Shortages.
func (v *Village) IsShortOf(good string) bool {
	return slices.ContainsFunc(v.Shortages, func(s Shortage) bool { return s.Good == good })
}

// reviewShortages is called every so many seconds. It keeps a fading mean of each good's lack, so that the screen does not flicker.
func (v *Village) reviewShortages(seconds float64) {
	const memory, felt, stickiness, most = 60.0, 0.2, 0.1, 2
	lack := map[string]float64{}
	maps.Copy(lack, v.lack)
	var short []string
	weight := func(good string) float64 {
		if v.IsShortOf(good) {
			return lack[good] + stickiness
		}
		return lack[good]
	}
	for _, good := range v.World.Catalogue().Goods {
		lack[good] = geom.Lerp(lack[good], v.lackOf(good), seconds/memory)
		if weight(good) > felt {
			short = append(short, good)
		}
	}
	slices.SortStableFunc(short, func(a, b string) int { return cmp.Compare(weight(b), weight(a)) })
	v.lack = lack
	v.Shortages = nil
	for _, good := range short[:min(len(short), most)] {
		v.Shortages = append(v.Shortages, v.explain(good))
	}
}

// lackOf is 1 while a site waits for a good. It is less while workshops wait for it, or while the stores are nearly out of it.
func (v *Village) lackOf(good string) float64 {
	const ofWorkshops, ofEmptyStores = 0.8, 0.4
	have, room := v.World.Stock(good)
	spare := have - v.World.Sought(good)
	if spare < 0 {
		return 1
	}
	var users, wanting float64
	for s := range v.World.Workshops() {
		if batch := s.Kind.Makes.From[good]; batch > 0 && !s.Closed && !s.Full() {
			users++
			if s.Stock[good]+spare < 2*batch {
				wanting++
			}
		}
	}
	lack := float64(ofWorkshops * wanting / max(1, users))
	isUsed := users > 0 || slices.Contains(v.World.Catalogue().Food, good) && CanMake(v.World, good)
	if isUsed && 4*spare < room {
		return max(lack, ofEmptyStores)
	}
	return lack
}

func (v *Village) explain(good string) Shortage {
	var makers, open, places, hands int
	input := ""
	for s := range v.World.Workshops() {
		if !s.Kind.Gives(good) {
			continue
		}
		makers++
		if s.Closed {
			continue
		}
		open++
		places += s.Kind.Makes.Workers
		hands += v.handsIn(s.ID)
		if lacks := s.Lacks(v.World.Catalogue().Goods); lacks != "" && v.lack[lacks] > v.lack[input] {
			input = lacks
		}
	}
	if good == world.Wood {
		for _, f := range v.Forests {
			makers++
			open++
			places += f.Hands
		}
		hands += v.HandsAt(world.JobChop)
	}
	const starving = 0.15
	switch {
	case makers == 0:
		return Shortage{Good: good, Why: Unmade}
	case open == 0:
		return Shortage{Good: good, Why: Shut}
	case v.lack[input] > starving:
		return Shortage{Good: good, Why: Starved, Input: input}
	case hands < places && v.spareHands() == 0:
		return Shortage{Good: good, Why: ShortHanded}
	}
	return Shortage{Good: good, Why: Outrun}
}

func (v *Village) handsIn(workshop int) (n int) {
	for i := range v.Folk.People {
		if v.Folk.People[i].Workshop == workshop {
			n++
		}
	}
	return n
}

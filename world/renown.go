package world

import (
	"maps"
	"slices"
)

// Group is a category of structures. Blueprints are listed by it, and likes and quarters name it.
type Group string

// The groups.
const (
	Homes     Group = "homes"
	Shops     Group = "shops"
	Amenities Group = "amenities"
	Workshops Group = "workshops"
	Fields    Group = "fields"
	Stores    Group = "stores"
	Ways      Group = "ways"
)

// Groups are in the order in which blueprints are listed.
var Groups = []Group{Homes, Stores, Workshops, Fields, Shops, Amenities, Ways}

// usualGroup is for a kind whose file gives it none.
func usualGroup(k *Kind) Group {
	switch {
	case k.Form != Building && k.Form != Addition:
		return Ways
	case k.Commerce > 0:
		return Shops
	case k.Makes != nil:
		return Workshops
	case k.Housing > 0 || k.Form == Addition:
		return Homes
	case len(k.Holds) > 0:
		return Stores
	}
	return Amenities
}

// Feature is something about a site that a building may like.
type Feature string

// The features.
const (
	OnStreet Feature = "street"
	BySquare Feature = "square"
	View     Feature = "view"
	Wind     Feature = "wind"
	ByWater  Feature = "water"
	ByWoods  Feature = "woods"
)

// Features lists them all.
var Features = []Feature{OnStreet, BySquare, View, Wind, ByWater, ByWoods}

// Same is the key of [Likes] for a neighbour of a building's own kind.
const Same = "same"

// Likes gives the renown that a building gains, or loses, by a [Feature], or by a neighbour of a kind, of a [Group], or the [Same].
type Likes map[string]int

// KeyFor returns the one key by which a building of a kind judges a neighbour, or "" if it does not care.
func (k *Kind) KeyFor(neighbour *Kind) string {
	keys := []string{Same, neighbour.ID, string(neighbour.Group)}
	if neighbour != k {
		keys = keys[1:]
	}
	for _, key := range keys {
		if _, cares := k.Likes[key]; cares {
			return key
		}
	}
	return ""
}

// Renown is how a buildings file scores a town. With the zero Renown, only the kinds' own figures count, and there are no ranks.
type Renown struct {
	// Reach is the metres within which the middles of two buildings make them neighbours.
	Reach float64 `yaml:"reach" min:"5" max:"100"`
	// Repeats is the share of the last that each further neighbour of one sort earns, and each further copy of a kind.
	Repeats float64 `yaml:"repeats" min:"0" max:"1"`
	// Likes are those of each group. A kind's own come on top.
	Likes    map[string]Likes `yaml:"likes" min:"-1000" max:"1000"`
	Quarters []QuarterKind    `yaml:"quarters"`
	Ranks    []Rank           `yaml:"ranks"`
}

// QuarterKind is what a street becomes when it has Count buildings of a group, of at least so many Kinds.
type QuarterKind struct {
	Of     Group    `yaml:"of,required" oneof:"homes shops amenities workshops fields stores"`
	Count  int      `yaml:"count,required" min:"2" max:"50"`
	Kinds  int      `yaml:"kinds" min:"1" max:"50"`
	Renown int      `yaml:"renown" min:"0" max:"1000"`
	Names  []string `yaml:"names,required"`
}

// Rank is what a town is called from some renown on, and what that brings. A rank is never lost.
type Rank struct {
	Name   string `yaml:"name,required"`
	Renown int    `yaml:"renown" min:"0" max:"10000000"`
	// Cheer and Commerce add to the census, on top of the ranks before.
	Cheer    int `yaml:"cheer" min:"0" max:"100"`
	Commerce int `yaml:"commerce" min:"0" max:"100"`
	// Brings names some of [Boons].
	Brings []string `yaml:"brings"`
}

// The things that a rank can bring. Handcarts let villagers carry more, a Wagon lets riders, and the rest are seen.
const (
	Fences    = "fences"
	Handcarts = "handcarts"
	Cobbles   = "cobbles"
	Lamps     = "lamps"
	Wagon     = "wagon"
	Avenues   = "avenues"
	Bunting   = "bunting"
)

// Boons lists them all.
var Boons = []string{Fences, Handcarts, Cobbles, Lamps, Wagon, Avenues, Bunting}

// Ranks returns those that the town has reached, the highest last.
func (w *World) Ranks() []Rank {
	all := w.catalogue.Renown.Ranks
	return all[:min(len(all), w.promotions+1)]
}

// Promote raises the town to the highest rank that some renown allows, and returns the ranks that are new.
func (w *World) Promote(renown int) []Rank {
	all, before := w.catalogue.Renown.Ranks, len(w.Ranks())
	for w.promotions+1 < len(all) && all[w.promotions+1].Renown <= renown {
		w.promotions++
	}
	return w.Ranks()[before:]
}

// Has reports whether a rank has brought one of [Boons].
func (w *World) Has(boon string) bool { return Bring(w.Ranks(), boon) }

// Bring reports whether any of some ranks brings one of [Boons].
func Bring(ranks []Rank, boon string) bool {
	return slices.ContainsFunc(ranks, func(r Rank) bool { return slices.Contains(r.Brings, boon) })
}

// withGroups returns a kind's likes on top of its group's.
func (r *Renown) withGroups(k *Kind) Likes {
	likes := Likes{}
	maps.Copy(likes, r.Likes[string(k.Group)])
	maps.Copy(likes, k.Likes)
	return likes
}

// Package story is the story file: the quests, the people and their chapters, the great works, the festivals, the curios, the lessons of the first ride, and the names of people and places.
package story

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// Story never changes once it is parsed.
type Story struct {
	Names   Names    `yaml:"names"`
	Lessons []Lesson `yaml:"lessons"`
	// Quests are offered in the order of their After.
	Quests []Quest `yaml:"quests"`
	// Encores are offered round and round after them, one for each EncoreEvery of energy earned.
	Encores     []Quest  `yaml:"encores"`
	EncoreEvery float64  `yaml:"encore_every" min:"1" max:"1000000"`
	People      []Person `yaml:"people"`
	// ChapterGap is the least energy that is earned between the end of one chapter and the start of the next.
	ChapterGap float64 `yaml:"chapter_gap" min:"0" max:"1000000"`
	// Works are begun in order. CartEvery is the least energy that is earned between two of their carts.
	Works     []Work     `yaml:"works"`
	CartEvery float64    `yaml:"cart_every" min:"1" max:"1000000"`
	Festivals []Festival `yaml:"festivals"`
	Shop      Shop       `yaml:"shop"`
	Settlers  []Settlers `yaml:"settlers"`
	// Museum is the ID of the structure in which curios are shown, or empty. The town gets it with the third.
	Museum string `yaml:"museum"`
	// Curios are laid out in the valley in order, one for each CurioEvery of energy earned.
	Curios     []Curio `yaml:"curios"`
	CurioEvery float64 `yaml:"curio_every" min:"1" max:"1000000"`
}

// Curio is something to find and keep.
type Curio struct {
	// ID is how a stored village knows that it has been found.
	ID    string `yaml:"id,required"`
	Name  string `yaml:"name,required"`
	Note  string `yaml:"note"`
	Place Place  `yaml:",inline"`
	// Look picks one of the shapes that quests use. A Shape, in its Colour, takes the place of that.
	Look   string `yaml:"look" oneof:"mushroom flower feather gem shell"`
	Shape  string `yaml:"shape" oneof:"feather plume mussel scallop spiral cowrie tube crystal cluster pebble ring coin arrowhead pin key dome wire bottle acorn drop shard fork toadstool funnel bracket earthstar daisy bell lily rose fern sprig"`
	Colour Colour `yaml:"colour" oneof:"red orange gold green teal blue violet pink white brown black"`
}

// Quest is a request from a villager. Exactly one of Gather, Collect, Race, Climb and Heist is set.
type Quest struct {
	// ID is how a stored village knows that it is done. It defaults to Reward.
	ID string `yaml:"id"`
	// After is the energy that must have been earned in the valley.
	After float64 `yaml:"after" min:"0" max:"100000000"`
	// Land, unless it is empty, is the only sort in which it is offered.
	Land   terrain.Landscape `yaml:"land" oneof:"valley coast highlands"`
	Ask    string            `yaml:"ask,required"`
	Thanks string            `yaml:"thanks"`
	// Reward is the ID of a structure, which cannot be built until then. Pays is energy.
	Reward string  `yaml:"reward"`
	Pays   float64 `yaml:"pays" min:"0" max:"100000"`

	Gather  world.Goods `yaml:"gather" min:"1" max:"100000"`
	Collect *Collect    `yaml:"collect"`
	Race    *Place      `yaml:"race"`
	// Climb is which summit, from 1 for the lowest.
	Climb int `yaml:"climb" min:"1" max:"100"`
	// Heist is what the goats have taken.
	Heist string `yaml:"heist"`
	// Prize picks its shape.
	Prize string `yaml:"prize" oneof:"chest chair scroll anvil sign trumpet washing"`
}

// Place is the Nth nearest of a kind, from 1, counted round again where a land has fewer.
type Place struct {
	Kind string `yaml:"at,required" oneof:"forest rock ore summit falls shore great_tree stones ruin"`
	Nth  int    `yaml:"nth" min:"1" max:"100"`
}

// Collect is some things that lie about a place.
type Collect struct {
	Place  Place  `yaml:",inline"`
	Things string `yaml:"things,required"`
	Count  int    `yaml:"count,required" min:"1" max:"30"`
	// Look picks their shape.
	Look string `yaml:"look" oneof:"mushroom flower feather gem shell"`
}

// Lesson is a prompt that shows once. It ends at one of its buttons, or after For, or when its moment has passed.
type Lesson struct {
	ID    string        `yaml:"id,required"`
	When  string        `yaml:"when,required" oneof:"standing riding hill can_build building built request night"`
	Text  string        `yaml:"text,required"`
	Press []hw.Control  `yaml:"press"`
	For   time.Duration `yaml:"for" min:"1s" max:"10m"`
}

// Names are drawn on by a valley's seed.
type Names struct {
	// Families are added to the Villagers' names once those have all been given.
	Families  []string   `yaml:"families"`
	Villagers []string   `yaml:"villagers"`
	Places    PlaceNames `yaml:",inline"`
	// Coast and Highlands take the place of those lists that they have.
	Coast     PlaceNames `yaml:"coast"`
	Highlands PlaceNames `yaml:"highlands"`
}

// PlaceNames are those of the parts of a land.
type PlaceNames struct {
	// Ascent names the great climb of a land that has one.
	Ascent    []string                          `yaml:"ascent"`
	Landmarks map[terrain.LandmarkKind][]string `yaml:"landmarks"`
	Zones     map[terrain.ZoneKind][]string     `yaml:"zones"`
	Segments  map[lanes.SegmentKind][]string    `yaml:"segments"`
}

// In returns the names for a landscape.
func (n *Names) In(landscape terrain.Landscape) PlaceNames {
	own := map[terrain.Landscape]PlaceNames{terrain.Coast: n.Coast, terrain.Highlands: n.Highlands}[landscape]
	if len(own.Ascent) == 0 {
		own.Ascent = n.Places.Ascent
	}
	own.Landmarks = overlaid(n.Places.Landmarks, own.Landmarks)
	own.Zones = overlaid(n.Places.Zones, own.Zones)
	own.Segments = overlaid(n.Places.Segments, own.Segments)
	return own
}

func overlaid[Kind comparable](under, over map[Kind][]string) map[Kind][]string {
	both := map[Kind][]string{}
	maps.Copy(both, under)
	maps.Copy(both, over)
	return both
}

// Pick returns the nth name, from 0, of a valley's order of a list. Past its end they come again, numbered.
func Pick(names []string, seed uint64, n int, ifNone string) string {
	if len(names) == 0 {
		names = []string{ifNone}
	}
	order := make([]int, len(names))
	for i := range order {
		other := int(geom.Chance(seed^0x4a3e, len(names), i) * float64(i+1))
		order[i], order[other] = order[other], i
	}
	name := names[order[n%len(names)]]
	if round := n / len(names); round > 0 {
		return fmt.Sprint(name, " ", round+1)
	}
	return name
}

// Villager returns the name of the nth, from 0, to move in to a valley.
func (n *Names) Villager(seed uint64, nth int) string {
	given := len(n.Villagers)
	if nth < given || given == 0 || len(n.Families) == 0 {
		return Pick(n.Villagers, seed, nth, "Villager")
	}
	// Each round pairs the two lists another way, so neighbours differ in both names.
	first, round := nth%given, nth/given-1
	family := round/len(n.Families)*len(n.Families) + (first+round)%len(n.Families)
	return Pick(n.Villagers, seed, first, "") + " " + Pick(n.Families, seed, family, "")
}

// Curio returns the one with an ID, or nil.
func (s *Story) Curio(id string) *Curio {
	if i := slices.IndexFunc(s.Curios, func(c Curio) bool { return c.ID == id }); i >= 0 {
		return &s.Curios[i]
	}
	return nil
}

// Locks reports whether a structure has to be earned.
func (s *Story) Locks(id string) bool {
	return slices.ContainsFunc(s.Quests, func(q Quest) bool { return q.Reward == id })
}

// IsEncore reports whether a quest of the story's comes round again.
func (s *Story) IsEncore(q *Quest) bool {
	return slices.ContainsFunc(s.Encores, func(encore Quest) bool { return encore.ID == q.ID })
}

// Quest returns the quest, the encore or the chapter's task with an ID, or nil.
func (s *Story) Quest(id string) *Quest {
	for _, list := range [...][]Quest{s.Quests, s.Encores} {
		if i := slices.IndexFunc(list, func(q Quest) bool { return q.ID == id }); i >= 0 {
			return &list[i]
		}
	}
	if chapter := s.Chapter(id); chapter != nil {
		return chapter.Task
	}
	return nil
}

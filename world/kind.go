package world

import (
	"time"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Form is how a structure meets the ground.
type Form string

// The forms.
const (
	// Building is solid, and levels its ground.
	Building Form = "building"
	// Road lies on the ground, and eases travel.
	Road Form = "road"
	// Bridge opens the water under it, and Stairs the cliff.
	Bridge Form = "bridge"
	Stairs Form = "stairs"
	// Terrace only levels its ground, which can then be built on.
	Terrace Form = "terrace"
	// Addition is part of a standing building, whose site it shares.
	Addition Form = "addition"
	// Heap is the form of [Pile] alone.
	Heap Form = "heap"
)

// IsWay reports whether the form is ridden along its depth.
func (f Form) IsWay() bool { return f == Road || f == Bridge || f == Stairs }

// Kind is a sort of structure.
type Kind struct {
	ID   string `yaml:"id,required"`
	Name string `yaml:"name"`
	// Model names the shape to draw. It is ID unless the file says otherwise.
	Model string  `yaml:"model"`
	Form  Form    `yaml:"form" oneof:"building road bridge stairs terrace addition"`
	Width float64 `yaml:"width" min:"1" max:"40"`
	Depth float64 `yaml:"depth" min:"1" max:"40"`
	// Group is worked out from the rest, unless the file gives it.
	Group Group `yaml:"group" oneof:"homes shops amenities workshops fields stores ways"`
	// Yard is the depth of the garden or field behind it.
	Yard float64 `yaml:"yard" min:"0" max:"40"`
	// Renown is what the first of its kind earns wherever it stands. Likes include those of its group.
	Renown int   `yaml:"renown" min:"0" max:"1000"`
	Likes  Likes `yaml:"likes" min:"-1000" max:"1000"`
	// Enough, unless it is 0, is how many a town has before plans prefer anything else.
	Enough int `yaml:"enough" min:"1" max:"1000"`
	// Given marks one that only the story puts up. No rider can build it or take it down.
	Given bool `yaml:"given"`
	// Land, unless it is empty, is the only landscape in which it can be built.
	Land terrain.Landscape `yaml:"land" oneof:"valley coast highlands"`
	// Near is what it must stand by, or empty.
	Near Resource `yaml:"near" oneof:"rock ore water"`
	// On lists the kinds that an addition fits.
	On []string `yaml:"on"`

	Cost   Goods   `yaml:"cost" min:"0" max:"100000"`
	Energy float64 `yaml:"energy" min:"0" max:"100000"`
	// BuildTime is one builder's work.
	BuildTime time.Duration `yaml:"build_time" min:"0s" max:"1h"`

	Housing  int `yaml:"housing" min:"0" max:"100"`
	Cheer    int `yaml:"cheer" min:"0" max:"100"`
	Commerce int `yaml:"commerce" min:"0" max:"100"`
	// Pace is how many times as fast villagers walk on a way.
	Pace  float64 `yaml:"pace" min:"1" max:"3"`
	Holds Goods   `yaml:"holds" min:"0" max:"100000"`
	Makes *Recipe `yaml:"makes"`
	// Props are left beside it when it is finished.
	Props []string `yaml:"props"`
}

// Pile is the kind of goods that lie on the ground for want of a store. It goes when they do.
var Pile = &Kind{ID: "_pile", Name: "Pile of goods", Model: "pile", Form: Heap, Width: 2, Depth: 2}

// Resource is something in the land that work needs.
type Resource string

// The resources.
const (
	Forest Resource = "forest"
	Rock   Resource = "rock"
	Ore    Resource = "ore"
	Water  Resource = "water"
)

// Nodes returns the places that have a resource, nearest to the start first. Water has none.
func (r Resource) Nodes(land *terrain.Land) []geom.Vec2 {
	switch places := land.Places(); r {
	case Forest:
		return places.ForestNodes
	case Rock:
		return places.RockNodes
	case Ore:
		return places.OreNodes
	}
	return nil
}

// Recipe is the work of a workshop. With nothing From, it draws on the land.
type Recipe struct {
	Job     string        `yaml:"job,required"`
	Workers int           `yaml:"workers" min:"1" max:"100"`
	From    Goods         `yaml:"from" min:"1" max:"100000"`
	Into    Goods         `yaml:"into,required" min:"1" max:"100000"`
	Time    time.Duration `yaml:"time,required" min:"100ms" max:"1h"`
}

// Site returns the ground that a structure of this kind covers.
func (k *Kind) Site(centre geom.Vec2, heading float64) geom.Box {
	return geom.Box{Centre: centre, Facing: geom.Dir(heading), HalfWidth: float64(k.Width / 2), HalfDepth: float64(k.Depth / 2)}
}

// YardOf returns the ground behind a site, for a garden or a field. It has no depth if the kind has none.
func (k *Kind) YardOf(site geom.Box) geom.Box {
	half := float64(k.Yard / 2)
	return geom.Box{Centre: site.At(0, -site.HalfDepth-half), Facing: site.Facing, HalfWidth: site.HalfWidth + 1, HalfDepth: half}
}

// Suits reports whether it can be built in a landscape.
func (k *Kind) Suits(landscape terrain.Landscape) bool { return k.Land == "" || k.Land == landscape }

// HasDoor reports whether people call at it, so that its front must stay clear.
func (k *Kind) HasDoor() bool {
	return k.Form == Building && (k.Housing > 0 || k.Commerce > 0 || len(k.Holds) > 0)
}

// Stores reports whether villagers may bring it a good to keep. A workshop holds only what it makes.
func (k *Kind) Stores(good string) bool { return k.Holds[good] > 0 && !k.Gives(good) }

// Gives reports whether it makes a good.
func (k *Kind) Gives(good string) bool { return k.Makes != nil && k.Makes.Into[good] > 0 }

package world

import (
	"reflect"
	"slices"
	"strings"
	"time"

	"pedalvale/geom"
	"pedalvale/terrain"
)

// Catalogue is a buildings file: the goods, the work, and what can be built.
type Catalogue struct {
	Goods []string `yaml:"goods,required"`
	// Food lists the goods that villagers eat.
	Food []string `yaml:"food"`
	// Small gives, for goods such as coins, how many are as easy to carry as one log.
	Small Goods `yaml:"small" min:"1" max:"10000"`
	// Dearer is the share by which each building of a kind raises the energy of the next.
	Dearer float64 `yaml:"dearer" min:"0" max:"10"`
	// Jobs begins with those of every village: [JobIdle], [JobChop], [JobHaul] and [JobBuild].
	Jobs  []Job      `yaml:"jobs"`
	Goals []Goal     `yaml:"goals"`
	Props []PropKind `yaml:"props"`
	Start []Starter  `yaml:"start"`
	Kinds []Kind     `yaml:"structures,required"`

	// Pen, if not nil, is laid out on a land that has room for one and no prize of its own.
	Pen *terrain.Layout `yaml:"-"`
	// StandingGoals lists the goals of the jobs from [Catalogue.AddJob], which have work whatever the stock.
	StandingGoals []Goal `yaml:"-"`
}

// The jobs that need no workshop.
const (
	JobIdle  = "idle"
	JobChop  = "chop"
	JobHaul  = "haul"
	JobBuild = "build"
)

// Job is a kind of work. What its people do is up to the rules.
type Job struct {
	ID string `yaml:"id,required"`
	// Title is what one who does it is called.
	Title string `yaml:"title"`
	// Tool picks the animation of its work.
	Tool string `yaml:"tool" oneof:"hands axe hammer saw pick hoe dough wares"`
}

// Tools returns the values that a job's Tool can have, the plainest first.
func Tools() []string {
	tool, _ := reflect.TypeFor[Job]().FieldByName("Tool")
	return strings.Fields(tool.Tag.Get("oneof"))
}

// Goal is a line of the list by which the village shares out its hands. Earlier lines are served first.
type Goal struct {
	Name string `yaml:"name,required"`
	// Job, if empty, is each job that makes a good.
	Job string `yaml:"job"`
	// Hands is the most that it asks for, for each job.
	Hands int `yaml:"hands,required" min:"1" max:"100000"`
	// Lacking has it hold only while a site or a quest waits for what the job makes.
	Lacking bool `yaml:"lacking"`
	// Below, unless 0, has it hold only while the stock of what the job makes is under this.
	Below int `yaml:"below" min:"0" max:"100000"`
}

// Starter is a structure that a new valley starts with, placed from where the rider stands.
type Starter struct {
	Kind  string  `yaml:"kind,required"`
	Right float64 `yaml:"right" min:"-60" max:"60"`
	Ahead float64 `yaml:"ahead" min:"-60" max:"60"`
	// Turn is in degrees, clockwise from the rider's heading.
	Turn  float64 `yaml:"turn" min:"-360" max:"360"`
	Stock Goods   `yaml:"stock" min:"0" max:"100000"`
}

func (o Starter) place(rider geom.Box) (centre geom.Vec2, heading float64) {
	return rider.At(o.Right, o.Ahead), geom.Wrap(rider.Facing.Heading() + geom.Radians(o.Turn))
}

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

// HasDoor reports whether people call at it, so that its front must stay clear.
func (k *Kind) HasDoor() bool {
	return k.Form == Building && (k.Housing > 0 || k.Commerce > 0 || len(k.Holds) > 0)
}

// Stores reports whether villagers may bring it a good to keep. A workshop holds only what it makes.
func (k *Kind) Stores(good string) bool { return k.Holds[good] > 0 && !k.Gives(good) }

// Gives reports whether it makes a good.
func (k *Kind) Gives(good string) bool { return k.Makes != nil && k.Makes.Into[good] > 0 }

// Kind returns the kind with an ID, or nil.
func (c *Catalogue) Kind(id string) *Kind {
	if i := slices.IndexFunc(c.Kinds, func(k Kind) bool { return k.ID == id }); i >= 0 {
		return &c.Kinds[i]
	}
	return nil
}

// Bundle returns how many of a good are as easy to carry as one log.
func (c *Catalogue) Bundle(good string) int { return max(1, c.Small[good]) }

// Bulk counts goods in bundles.
func (c *Catalogue) Bulk(goods Goods) (bundles int) {
	for good, n := range goods {
		bundles += (n + c.Bundle(good) - 1) / c.Bundle(good)
	}
	return bundles
}

// JobIndex returns a job's place in Jobs, or -1.
func (c *Catalogue) JobIndex(id string) int {
	return slices.IndexFunc(c.Jobs, func(j Job) bool { return j.ID == id })
}

// AddJob adds a job that needs no workshop. Its hands are found before those of any goal in the file.
func (c *Catalogue) AddJob(job Job, hands int) {
	goal := Goal{Name: job.Title, Job: job.ID, Hands: hands}
	c.Goals = slices.Insert(slices.Clone(c.Goals), len(c.StandingGoals), goal)
	c.Jobs, c.StandingGoals = append(c.Jobs, job), append(c.StandingGoals, goal)
}

// Job returns the job with an ID, or else [JobIdle].
func (c *Catalogue) Job(id string) *Job { return &c.Jobs[max(0, c.JobIndex(id))] }

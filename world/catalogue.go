package world

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"pedalvale/geom"
	"pedalvale/internal/base/yamlfile"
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
	// Leisure is the share of the villagers who have the day off, whatever work there is.
	Leisure float64 `yaml:"leisure" min:"0" max:"0.9"`
	// Jobs begins with those of every village: [JobIdle], [JobChop], [JobHaul] and [JobBuild].
	Jobs  []Job      `yaml:"jobs"`
	Goals []Goal     `yaml:"goals"`
	Props []PropKind `yaml:"props"`
	Start []Starter  `yaml:"start"`
	Kinds []Kind     `yaml:"structures,required"`

	Renown Renown `yaml:"renown"`
	Hauls  []Haul `yaml:"hauls"`

	// Pen, if not nil, is laid out on a land that has room for one and no prize of its own.
	Pen *terrain.Layout `yaml:"-"`
	// StandingGoals lists the goals of the jobs from [Catalogue.AddJob], which have work whatever the stock.
	StandingGoals []Goal `yaml:"-"`
}

// ParseCatalogue reads a buildings file, and reports all its faults with their places.
func ParseCatalogue(name string, data []byte) (*Catalogue, error) {
	c := new(Catalogue)
	root, err := yamlfile.Decode(name, data, c)
	if err != nil {
		return nil, err
	}
	if len(c.Kinds) == 0 || len(c.Kinds) > maxKinds {
		return nil, root.At("structures").Errorf("there must be from 1 to %d structures, not %d", maxKinds, len(c.Kinds))
	}
	if max(len(c.Goods), len(c.Goals), len(c.Props), len(c.Hauls), len(c.Renown.Ranks), len(c.Renown.Quarters)) > maxGoods || len(c.Start) > maxKinds || len(c.Jobs) > maxJobs {
		return nil, root.Pos.Errorf("the limits are %d each of goods, goals, props, hauls, ranks and quarters, %d jobs and %d starting structures", maxGoods, maxJobs, maxKinds)
	}
	check := catalogueCheck{Catalogue: c, root: root, kinds: idsOf(c.Kinds, func(k Kind) string { return k.ID })}
	check.lists()
	for i := range c.Kinds {
		check.kind(&c.Kinds[i], fmt.Sprintf("structures.%d.", i))
	}
	check.renown()
	check.hauls()
	check.starters()
	if len(check.faults) == 0 {
		check.supplies()
	}
	if len(check.faults) > 0 {
		return nil, errors.Join(check.faults...)
	}
	return c, nil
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

// Haul is a cartload that a rider can fetch. From is "forest", or the ID of a workshop.
type Haul struct {
	From string `yaml:"from,required"`
	Load Goods  `yaml:"load,required" min:"1" max:"10000"`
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

// StartingSites returns the ground that the starting structures are meant to cover on a land.
func (c *Catalogue) StartingSites(land *terrain.Land) (sites []geom.Box) {
	rider := geom.Box{Centre: land.Places().Start, Facing: geom.Dir(land.Places().StartHeading)}
	for _, starter := range c.Start {
		sites = append(sites, c.Kind(starter.Kind).Site(starter.place(rider)))
	}
	return sites
}

// Kind returns the kind with an ID, or nil.
func (c *Catalogue) Kind(id string) *Kind {
	if id == "" {
		return nil
	}
	for i := range c.Kinds {
		if c.Kinds[i].ID == id {
			return &c.Kinds[i]
		}
	}
	return nil
}

// AtLeisure returns how many of some villagers have the day off.
func (c *Catalogue) AtLeisure(people int) int { return int(c.Leisure * float64(people)) }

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
	for i := range c.Jobs {
		if c.Jobs[i].ID == id {
			return i
		}
	}
	return -1
}

// AddJob adds a job that needs no workshop. Its hands are found before those of any goal in the file.
func (c *Catalogue) AddJob(job Job, hands int) {
	goal := Goal{Name: job.Title, Job: job.ID, Hands: hands}
	c.Goals = slices.Insert(slices.Clone(c.Goals), len(c.StandingGoals), goal)
	c.Jobs = append(c.Jobs, job)
	c.StandingGoals = append(c.StandingGoals, goal)
}

// Job returns the job with an ID, or else [JobIdle].
func (c *Catalogue) Job(id string) *Job { return &c.Jobs[max(0, c.JobIndex(id))] }

// FirstOf returns the good that the file lists first among some, or "" if there are none.
func (c *Catalogue) FirstOf(goods Goods) string {
	for _, good := range c.Goods {
		if goods[good] > 0 {
			return good
		}
	}
	return ""
}

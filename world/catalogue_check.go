package world

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/base/yamlfile"
)

// Limits on a buildings file.
const (
	maxKinds = 500
	maxGoods = 100
	maxJobs  = 40
	// A bridge or stairs must cover cells that join by their sides, whichever way they lie.
	narrowestWay = 3.0
)

var everyVillagesJobs = []Job{{JobIdle, "Villager", "hands"}, {JobChop, "Woodcutter", "axe"}, {JobHaul, "Hauler", "hands"}, {JobBuild, "Builder", "hammer"}}

// usualGoals serve a file that lists none.
var usualGoals = []Goal{
	{Name: "Build", Job: JobBuild, Hands: 1}, {Name: "Supply the sites", Lacking: true, Hands: 1},
	{Name: "Haul", Job: JobHaul, Hands: 1}, {Name: "Fill the stores", Hands: 100000},
}

type catalogueCheck struct {
	*Catalogue
	root               *yamlfile.Node
	kinds, jobs, props []string
	faults             []error
}

func idsOf[T any](all []T, id func(T) string) (ids []string) {
	for _, each := range all {
		ids = append(ids, id(each))
	}
	return ids
}

func (c *catalogueCheck) fail(path, format string, args ...any) {
	c.faults = append(c.faults, c.root.At(path).Errorf(format, args...))
}

var plainName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,39}$`)

func (c *catalogueCheck) names(names []string, pathFormat string) {
	for i, name := range names {
		if !plainName.MatchString(name) {
			c.fail(fmt.Sprintf(pathFormat, i), "%.40q must be small letters, digits and _, as in saw_mill", name)
		} else if slices.Index(names, name) < i {
			c.fail(fmt.Sprintf(pathFormat, i), "%q is listed twice; keep one", name)
		}
	}
}

// oneOf says what a name should have been, as "a group".
func (c *catalogueCheck) oneOf(name, what string, known []string, path string) {
	if !slices.Contains(known, name) {
		c.fail(path, "%.40q is not %s%s", name, what, yamlfile.Suggest(name, known))
	}
}

func (c *catalogueCheck) listed(name, under string, known []string, path string) {
	c.oneOf(name, "listed under "+under, known, path)
}

func (c *catalogueCheck) goods(goods Goods, path string) {
	for _, good := range slices.Sorted(maps.Keys(goods)) {
		c.listed(good, "goods", c.Goods, path+good)
	}
}

// lists checks all but the structures, and fills in what the file left out.
func (c *catalogueCheck) lists() {
	c.names(c.Goods, "goods.%d")
	if !slices.Contains(c.Goods, Wood) {
		c.fail("goods", "goods must include %q, which trees give", Wood)
	}
	for i, good := range c.Food {
		c.listed(good, "goods", c.Goods, fmt.Sprint("food.", i))
	}
	c.goods(c.Small, "small.")
	jobID := func(j Job) string { return j.ID }
	c.names(idsOf(c.Jobs, jobID), "jobs.%d.id")
	written := c.Jobs
	c.Jobs = slices.Clone(everyVillagesJobs)
	for _, j := range written {
		if c.JobIndex(j.ID) < 0 {
			c.Jobs = append(c.Jobs, Job{j.ID, j.ID, "hands"})
		}
		job := c.Job(j.ID)
		job.Title = cmp.Or(j.Title, job.Title)
		job.Tool = cmp.Or(j.Tool, job.Tool)
	}
	c.jobs = idsOf(c.Jobs, jobID)
	c.props = idsOf(c.Props, func(p PropKind) string { return p.ID })
	for i, goal := range c.Goals {
		if goal.Job != "" {
			c.listed(goal.Job, "jobs", c.jobs, fmt.Sprintf("goals.%d.job", i))
		}
		if goal.Job == JobIdle {
			c.fail(fmt.Sprintf("goals.%d.job", i), "no goal can keep hands idle; those that no goal takes are")
		} else if (goal.Job == JobBuild || goal.Job == JobHaul) && (goal.Lacking || goal.Below > 0) {
			c.fail(fmt.Sprint("goals.", i), "%s makes no good, so lacking and below say nothing of it", goal.Job)
		}
	}
	if len(c.Goals) == 0 {
		c.Goals = usualGoals
	}
	c.names(c.props, "props.%d.id")
	c.names(c.kinds, "structures.%d.id")
}

// kind checks k, and fills in what it left out.
func (c *catalogueCheck) kind(k *Kind, path string) {
	k.Name = cmp.Or(k.Name, k.ID)
	k.Model = cmp.Or(k.Model, k.ID)
	k.Form = cmp.Or(k.Form, Building)
	k.Group = cmp.Or(k.Group, usualGroup(k))
	if k.Form.IsWay() {
		k.Pace = cmp.Or(k.Pace, usualPace)
	}
	switch {
	case (k.Form == Addition) != (len(k.On) > 0):
		c.fail(path+"on", "an addition, and nothing else, needs on: the structures that it fits")
	case k.Form != Addition && (k.Width == 0 || k.Depth == 0):
		c.fail(path+"width", "%s needs a width and a depth", k.ID)
	case (k.Form == Bridge || k.Form == Stairs) && k.Width < narrowestWay:
		c.fail(path+"width", "a bridge or stairs must be at least %g m wide", narrowestWay)
	case !k.Form.IsWay() && k.Pace != 0:
		c.fail(path+"pace", "only a road, a bridge or stairs has a pace; give it a form, or remove this")
	}
	if k.Form == Addition {
		given := [...]bool{k.Width != 0, k.Depth != 0, k.Near != ""}
		for i, key := range [...]string{"width", "depth", "near"} {
			if given[i] {
				c.fail(path+key, "an addition shares its building's site, so it takes no %s", key)
			}
		}
	}
	for i, id := range k.On {
		at := fmt.Sprint(path, "on.", i)
		c.listed(id, "structures", c.kinds, at)
		if c.Kind(id) != nil && cmp.Or(c.Kind(id).Form, Building) != Building {
			c.fail(at, "%s is not a building, so nothing can be added to it", id)
		}
	}
	for i, prop := range k.Props {
		c.listed(prop, "props", c.props, fmt.Sprint(path, "props.", i))
	}
	c.goods(k.Cost, path+"cost.")
	c.goods(k.Holds, path+"holds.")
	if k.Makes != nil {
		c.recipe(k, path+"makes.")
	}
}

func (c *catalogueCheck) recipe(k *Kind, path string) {
	r := k.Makes
	r.Workers = max(1, r.Workers)
	c.listed(r.Job, "jobs", c.jobs, path+"job")
	if slices.Contains(c.jobs[:len(everyVillagesJobs)], r.Job) {
		c.fail(path+"job", "%s is done in no workshop; list another job under jobs", r.Job)
	}
	c.goods(r.From, path+"from.")
	if len(r.Into) == 0 {
		c.fail(path+"into", "into must name a good")
	}
	for _, good := range slices.Sorted(maps.Keys(r.Into)) {
		if k.Holds[good] < r.Into[good] {
			c.fail(path+"into."+good, "%s has no room for the %s it makes; add it under holds", k.ID, good)
		}
	}
	for _, good := range slices.Sorted(maps.Keys(r.From)) {
		if k.Holds[good] > 0 {
			c.fail(path+"from."+good, "%s cannot both use %s and hold it for the village; take it out of holds", k.ID, good)
		}
	}
}

func (c *catalogueCheck) hauls() {
	places := append([]string{string(Forest)}, c.kinds...)
	for i, haul := range c.Hauls {
		path := fmt.Sprint("hauls.", i)
		c.oneOf(haul.From, "forest or a structure", places, path+".from")
		c.goods(haul.Load, path+".load.")
		if len(haul.Load) == 0 {
			c.fail(path+".load", "load must name a good")
		}
	}
}

func (c *catalogueCheck) starters() {
	rider := geom.Cell{}.Box()
	taken := []geom.Box{rider}
	for i, starter := range c.Start {
		k, path := c.Kind(starter.Kind), fmt.Sprint("start.", i)
		c.goods(starter.Stock, path+".stock.")
		switch {
		case k == nil:
			c.fail(path+".kind", "no structure has the id %.40q%s", starter.Kind, yamlfile.Suggest(starter.Kind, c.kinds))
		case k.Form == Addition:
			c.fail(path+".kind", "%s is an addition, which cannot stand alone", k.ID)
		case k.Form == Building:
			site := k.Site(starter.place(rider))
			if slices.ContainsFunc(taken, site.Overlaps) {
				c.fail(path, "this %s stands on the rider or on an earlier structure; change right or ahead", k.ID)
			}
			taken = append(taken, site)
		}
	}
}

// supplies checks that every structure can be paid for in the end, starting from logs.
func (c *catalogueCheck) supplies() {
	if !slices.ContainsFunc(c.Kinds, func(k Kind) bool { return k.Stores(Wood) }) {
		c.fail("structures", "no wood could ever be stored; have a structure that holds wood")
	}
	had := map[string]bool{Wood: true}
	lacking := func(goods Goods) int {
		return slices.IndexFunc(c.Goods, func(good string) bool { return goods[good] > 0 && !had[good] })
	}
	for range c.Goods {
		for _, k := range c.Kinds {
			stands := slices.ContainsFunc(c.Start, func(o Starter) bool { return o.Kind == k.ID })
			if k.Makes != nil && (stands || lacking(k.Cost) < 0) && lacking(k.Makes.From) < 0 {
				for good := range k.Makes.Into {
					had[good] = true
				}
			}
		}
	}
	for i, k := range c.Kinds {
		if at := lacking(k.Cost); at >= 0 {
			c.fail(fmt.Sprintf("structures.%d.cost.%s", i, c.Goods[at]), "no village could ever make the %s for this; have a workshop make it from goods that it can get", c.Goods[at])
		}
	}
}

package world

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"pedalvale/geom"
	"pedalvale/yamlfile"
)

// Catalogue is a buildings file: the goods, and what can be built with them.
type Catalogue struct {
	Goods []string  `yaml:"goods,required"`
	Start []Opening `yaml:"start"`
	Kinds []Kind    `yaml:"structures,required"`
}

// Opening is a structure that a new valley starts with, placed from where the rider stands.
type Opening struct {
	Kind  string  `yaml:"kind,required"`
	Right float64 `yaml:"right" min:"-60" max:"60"`
	Ahead float64 `yaml:"ahead" min:"-60" max:"60"`
	// Turn is in degrees, clockwise from the rider's heading.
	Turn float64 `yaml:"turn" min:"-360" max:"360"`
}

// Form is how a structure meets the ground.
type Form string

// A Building is solid and levels its ground, a Road lies on the ground and
// quickens travel, and a Bridge opens the water under it.
const (
	Building Form = "building"
	Road     Form = "road"
	Bridge   Form = "bridge"
)

// Kind is a sort of structure.
type Kind struct {
	ID   string `yaml:"id,required"`
	Name string `yaml:"name"`
	// Model names the shape to draw. It is ID unless the file says otherwise.
	Model string  `yaml:"model"`
	Form  Form    `yaml:"form" oneof:"building road bridge"`
	Width float64 `yaml:"width,required" min:"1" max:"40"`
	Depth float64 `yaml:"depth,required" min:"1" max:"40"`

	Cost      Goods         `yaml:"cost" min:"0" max:"100000"`
	Energy    float64       `yaml:"energy" min:"0" max:"100000"`
	BuildTime time.Duration `yaml:"build_time" min:"0s" max:"1h"`

	Housing  int     `yaml:"housing" min:"0" max:"100"`
	Cheer    int     `yaml:"cheer" min:"0" max:"100"`
	Commerce int     `yaml:"commerce" min:"0" max:"100"`
	Holds    Goods   `yaml:"holds" min:"0" max:"100000"`
	Makes    *Recipe `yaml:"makes"`
}

// Recipe turns goods that the village has no more room for into others.
type Recipe struct {
	From Goods         `yaml:"from,required" min:"1" max:"100000"`
	Into Goods         `yaml:"into,required" min:"1" max:"100000"`
	Time time.Duration `yaml:"time,required" min:"100ms" max:"1h"`
}

// Site returns the ground that a structure of this kind covers.
func (k *Kind) Site(centre geom.Vec2, heading float64) geom.Box {
	return geom.Box{Centre: centre, Facing: geom.Dir(heading), HalfWidth: float64(k.Width / 2), HalfDepth: float64(k.Depth / 2)}
}

// Kind returns the kind with an ID, or nil.
func (c *Catalogue) Kind(id string) *Kind {
	if i := slices.IndexFunc(c.Kinds, func(k Kind) bool { return k.ID == id }); i >= 0 {
		return &c.Kinds[i]
	}
	return nil
}

// Limits on a buildings file.
const (
	maxKinds = 500
	maxGoods = 100
	// A bridge must cover cells that join by their sides, whichever way it lies.
	narrowestBridge = 3.0
)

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
	if len(c.Goods) > maxGoods || len(c.Start) > maxKinds {
		return nil, root.Pos.Errorf("the limits are %d goods and %d starting structures", maxGoods, maxKinds)
	}
	check := catalogueCheck{Catalogue: c, root: root}
	check.names(c.Goods, "goods.%d")
	if !slices.Contains(c.Goods, Wood) {
		check.fail("goods", "goods must include %q, which trees give", Wood)
	}
	var ids []string
	for i := range c.Kinds {
		ids = append(ids, c.Kinds[i].ID)
		check.kind(&c.Kinds[i], fmt.Sprintf("structures.%d.", i))
	}
	check.names(ids, "structures.%d.id")
	check.openings(ids)
	check.firstStore()
	if len(check.faults) > 0 {
		return nil, errors.Join(check.faults...)
	}
	return c, nil
}

type catalogueCheck struct {
	*Catalogue
	root   *yamlfile.Node
	faults []error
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

// kind checks k, and fills in what it left out.
func (c *catalogueCheck) kind(k *Kind, path string) {
	if k.Name == "" {
		k.Name = k.ID
	}
	if k.Model == "" {
		k.Model = k.ID
	}
	if k.Form == "" {
		k.Form = Building
	}
	if k.Form == Bridge && k.Width < narrowestBridge {
		c.fail(path+"width", "a bridge must be at least %g m wide", narrowestBridge)
	}
	c.goods(k.Cost, path+"cost.")
	c.goods(k.Holds, path+"holds.")
	if k.Makes == nil {
		return
	}
	c.goods(k.Makes.From, path+"makes.from.")
	if len(k.Makes.Into) == 0 {
		c.fail(path+"makes.into", "into must name a good")
	}
	for _, good := range slices.Sorted(maps.Keys(k.Makes.Into)) {
		if k.Holds[good] < k.Makes.Into[good] {
			c.fail(path+"makes.into."+good, "%s has no room for the %s it makes; add it under holds", k.ID, good)
		}
	}
}

func (c *catalogueCheck) goods(goods Goods, path string) {
	for _, good := range slices.Sorted(maps.Keys(goods)) {
		if !slices.Contains(c.Goods, good) {
			c.fail(path+good, "%.40q is not listed under goods%s", good, yamlfile.Suggest(good, c.Goods))
		}
	}
}

func (c *catalogueCheck) openings(ids []string) {
	rider := geom.Cell{}.Box()
	taken := []geom.Box{rider}
	for i, opening := range c.Start {
		k := c.Kind(opening.Kind)
		if k == nil {
			c.fail(fmt.Sprintf("start.%d.kind", i), "no structure has the id %.40q%s", opening.Kind, yamlfile.Suggest(opening.Kind, ids))
			continue
		}
		if site := k.Site(opening.place(rider)); k.Form == Building {
			if slices.ContainsFunc(taken, site.Overlaps) {
				c.fail(fmt.Sprintf("start.%d", i), "this %s stands on the rider or on an earlier structure; change right or ahead", k.ID)
			}
			taken = append(taken, site)
		}
	}
}

// firstStore checks that a new village has somewhere to put its first log.
func (c *catalogueCheck) firstStore() {
	for i := range c.Kinds {
		k := &c.Kinds[i]
		stands := slices.ContainsFunc(c.Start, func(o Opening) bool { return o.Kind == k.ID })
		free := !slices.ContainsFunc(c.Goods, func(good string) bool { return k.Cost[good] > 0 })
		if k.Holds[Wood] > 0 && (stands || free) {
			return
		}
	}
	if len(c.faults) == 0 {
		c.fail("start", "no wood could ever be gathered; start with a structure that holds wood, or have one that costs no goods")
	}
}

func (o Opening) place(rider geom.Box) (centre geom.Vec2, heading float64) {
	return rider.At(o.Right, o.Ahead), geom.Wrap(rider.Facing.Heading() + geom.Radians(o.Turn))
}

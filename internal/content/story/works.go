package story

import (
	"cmp"
	"fmt"
	"slices"

	"pedalvale/terrain"
	"pedalvale/world"
)

// Work is a great work: a structure far from the town, which rises as a rider hauls its loads there.
type Work struct {
	// ID is that of the structure, which must be given.
	ID   string            `yaml:"id,required"`
	Land terrain.Landscape `yaml:"land" oneof:"valley coast highlands"`
	// Summit is which one it stands by, from 1 for the lowest. If that is 0, it stands by its Place.
	Summit int    `yaml:"summit" min:"1" max:"100"`
	Place  *Place `yaml:"by"`
	// Begun is told as its site is marked out.
	Begun  string  `yaml:"begun,required"`
	Stages []Stage `yaml:"stages,required"`
	// Opens is a new road, or the shape of a ride.
	Opens string `yaml:"opens" oneof:"road pyramid waves ascent"`
}

// Road is what a work opens if it opens no ride.
const Road = "road"

// Stage is a part of a work.
type Stage struct {
	Name string `yaml:"name,required"`
	// After is the energy that must have been earned in the land before its first cart is stacked.
	After float64 `yaml:"after" min:"0" max:"100000000"`
	// It takes so many Carts, each with this Load.
	Carts int         `yaml:"carts,required" min:"1" max:"100"`
	Load  world.Goods `yaml:"load,required" min:"1" max:"100000"`
	// Done is told as it is finished.
	Done string `yaml:"done"`
}

// StageID is how stored villages know that the stage at an index is finished.
func (w *Work) StageID(index int) string { return fmt.Sprint(w.ID, "/", index+1) }

// Carts counts those of the stages before an index.
func (w *Work) Carts(before int) (n int) {
	for _, s := range w.Stages[:before] {
		n += s.Carts
	}
	return n
}

// works leaves out of a story that is being fitted any that needs what the catalogue lacks.
func (p *parser) works(written []Work) (kept []Work) {
	for i, w := range written {
		path, before := fmt.Sprint("works.", i), len(p.faults)
		if slices.ContainsFunc(written[:i], func(other Work) bool { return other.ID == w.ID }) {
			p.fail(path+".id", "another work has the id %.40q", w.ID)
		}
		w.Land = cmp.Or(w.Land, terrain.Dale)
		p.work(&w, path)
		if p.fitting && len(p.faults) > before {
			p.faults = p.faults[:before]
			continue
		}
		kept = append(kept, w)
	}
	return kept
}

func (p *parser) work(w *Work, path string) {
	if k := p.building(path+".id", w.ID); k != nil && (!k.Given || k.BuildTime == 0 || k.Cost.Total() > 0) {
		p.fail(path+".id", "in the buildings file, %.40q needs given: true, a build_time and no cost", w.ID)
	}
	if (w.Summit > 0) == (w.Place != nil) {
		p.fail(path, "a work needs exactly one of summit and by")
	}
	if len(w.Stages) == 0 || len(w.Stages) > mostEntries {
		p.fail(path+".stages", "a work has from 1 to %d stages", mostEntries)
	}
	for i, s := range w.Stages {
		at := fmt.Sprint(path, ".stages.", i, ".load")
		if len(s.Load) == 0 {
			p.fail(at, "a cart needs something on it")
		}
		p.goods(at, s.Load)
	}
}

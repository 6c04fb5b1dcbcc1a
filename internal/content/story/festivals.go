package story

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

// Festival is what the town holds for a rider who has met their weekly aim.
type Festival struct {
	ID   string `yaml:"id,required"`
	Name string `yaml:"name,required"`
	// Months, from 1 to 12, are those in which it can be held. With none, it can be held in any.
	Months []int `yaml:"months" min:"1" max:"12"`
	// Note is told as the rider arrives.
	Note string `yaml:"note"`
	// Centre is what stands on the square, and Air what fills the sky.
	Centre  string   `yaml:"centre" oneof:"bonfire tree table pole snowman marrow tent goat"`
	Air     string   `yaml:"air" oneof:"confetti petals leaves snow lanterns kites fireworks balloons"`
	Colours []Colour `yaml:"colours" oneof:"red orange gold green teal blue violet pink white brown black"`
}

// Festival returns the one with an ID, or nil.
func (s *Story) Festival(id string) *Festival {
	for i := range s.Festivals {
		if s.Festivals[i].ID == id {
			return &s.Festivals[i]
		}
	}
	return nil
}

// FestivalsIn returns those that can be held in a month.
func (s *Story) FestivalsIn(month time.Month) (all []*Festival) {
	for i := range s.Festivals {
		if f := &s.Festivals[i]; len(f.Months) == 0 || slices.Contains(f.Months, int(month)) {
			all = append(all, f)
		}
	}
	return all
}

func (p *parser) festivals(festivals []Festival) {
	for i := range festivals {
		f, path := &festivals[i], fmt.Sprint("festivals.", i)
		if f.ID == "" || slices.ContainsFunc(festivals[:i], func(other Festival) bool { return other.ID == f.ID }) {
			p.fail(path+".id", "each festival needs an id of its own, and %.40q is not one", f.ID)
		}
		f.Centre = cmp.Or(f.Centre, "pole")
		f.Air = cmp.Or(f.Air, "confetti")
		if len(f.Colours) == 0 {
			f.Colours = []Colour{"red", "gold", "blue"}
		}
	}
}

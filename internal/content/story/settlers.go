package story

import (
	"fmt"
	"slices"

	"pedalvale/terrain"
)

// Settlers leave a grown town for a new land, to which its rider can follow them.
type Settlers struct {
	From terrain.Landscape `yaml:"from,required" oneof:"valley coast highlands"`
	To   terrain.Landscape `yaml:"to,required" oneof:"valley coast highlands"`
	// After is the energy that must have been earned. They also wait for the land's last chapter and great work.
	After float64 `yaml:"after" min:"0" max:"100000000"`
	// These are told as they leave, and as the rider arrives.
	Leaving  string `yaml:"leaving"`
	Arriving string `yaml:"arriving"`
}

// SettlersFrom returns those who leave a sort of land, or nil.
func (s *Story) SettlersFrom(land terrain.Landscape) *Settlers {
	if i := slices.IndexFunc(s.Settlers, func(each Settlers) bool { return each.From == land }); i >= 0 {
		return &s.Settlers[i]
	}
	return nil
}

func (p *parser) settlers(all []Settlers) {
	for i, s := range all {
		if s.From == s.To || slices.ContainsFunc(all[:i], func(other Settlers) bool { return other.From == s.From }) {
			p.fail(fmt.Sprint("settlers.", i), "each land sends settlers once, and to another sort of land")
		}
	}
}

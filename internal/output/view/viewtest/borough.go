package viewtest

import (
	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/town"
	"pedalvale/terrain"
	"pedalvale/world"
)

// NewBorough is a town that the planner has laid out along streets, with some rounds of homes, shops and more, and every rank.
func NewBorough(seed uint64, size, rounds int) *Village {
	land := must(terrain.Valley(seed, size))
	places := land.Places()
	v := &Village{World: world.New(land, Catalogue()), seed: seed, Start: geom.Box{Centre: places.Start, Facing: geom.Dir(places.StartHeading)}}
	v.LayLanes()
	v.planner = town.New(v.World)
	for range rounds {
		for _, id := range [...]string{"cabin", "grocery", "stone_house", "well", "pottery", "cabin", "farm", "inn", "saw_mill", "long_house"} {
			v.buildOnAPlot(Catalogue().Kind(id))
		}
	}
	return v
}

func (v *Village) buildOnAPlot(k *world.Kind) {
	for _, plot := range v.planner.Plots(k) {
		if v.Refusal(k, plot.At, plot.Heading) == world.Allowed {
			v.planner.OpenStreetFor(k.Site(plot.At, plot.Heading))
			v.Establish(k, plot.At, plot.Heading)
			return
		}
	}
}

func (v *Village) describeTown(s *play.View) {
	s.TownName = "Wobbleton"
	s.Town = sim.Town{
		Square: v.Start.Centre, Streets: v.Streets(), Renown: v.planner.Renown(), Ranks: Catalogue().Renown.Ranks, Quarters: v.planner.Quarters(),
	}
}

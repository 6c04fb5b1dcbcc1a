package town

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// isCivic is true of a large building that is best of all on the square, such as a market or a town hall.
func isCivic(k *world.Kind) bool {
	const fondness, large = 10, 8.0
	return k.Likes[string(world.BySquare)] >= fondness && k.Width >= large
}

// keepCivicGround keeps a plot on the square for each civic kind, or the first cabins would take them all.
func (s *surveyor) keepCivicGround() {
	taken := s.world.Catalogue().StartingSites(s.land)
	kinds := s.world.Catalogue().Kinds
	for i := len(kinds) - 1; i >= 0; i-- { // the grandest come last in a file
		if !isCivic(&kinds[i]) {
			continue
		}
		if site, found := s.freeOnSquare(&kinds[i], taken); found {
			s.civic = append(s.civic, site.Grown(sideGap))
			taken = append(taken, site)
		}
	}
}

func (s *surveyor) freeOnSquare(k *world.Kind, taken []geom.Box) (site geom.Box, found bool) {
	for i := range placesRoundSquare {
		out := outFromSquare(i)
		site = k.Site(s.square.Add(out.Scale(world.SquareRadius+frontGarden+float64(k.Depth/2))), out.Scale(-1).Heading())
		isOnALane := false
		for p := range s.world.Lanes().Near(site.Centre, site.Radius()+2*lanes.HalfWidth) {
			isOnALane = isOnALane || site.Dist(s.world.Lanes().At(p).At) < world.HighStreet.Verge()
		}
		if !isOnALane && !s.isInTheWay(site, world.SideStreet.Verge()) && !slices.ContainsFunc(taken, site.Grown(2*sideGap).Overlaps) {
			return site, true
		}
	}
	return site, false
}

const placesRoundSquare = 48

func outFromSquare(place int) geom.Vec2 {
	return geom.Dir(float64(float64(place) * (2 * math.Pi / placesRoundSquare)))
}

func (p *plan) isKeptFrom(k *world.Kind, ground geom.Box) bool {
	return !isCivic(k) && slices.ContainsFunc(p.civic, ground.Overlaps)
}

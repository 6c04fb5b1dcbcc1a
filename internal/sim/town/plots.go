package town

import (
	"cmp"
	"slices"

	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// Plot is a place for a building of one kind, with its door to the street and room for its yard. It fits
// the plan of the town, but the ground may still refuse it: ask [world.World.Refusal], which takes longer.
type Plot struct {
	At      geom.Vec2
	Heading float64
	// merit is its renown, and how well it keeps the town together.
	merit float64
}

// Measures of a plot, in metres.
const (
	// frontGarden is from the kerb to a wall with a door. Anything else stands nearer.
	frontGarden, pavement = 3.0, 1.7
	sideGap               = 2.4
)

// kerb is a place on the edge of a street.
type kerb struct {
	// out is the unit vector away from the street.
	at, out geom.Vec2
	// centre is the square, or the node of a hamlet.
	centre geom.Vec2
	// isPlanned means that its street is not yet open.
	isPlanned, isInSquare bool
}

// Plots returns those in the town and its hamlets, the best first.
func (t *Town) Plots(k *world.Kind) []Plot {
	taste := t.tasteOf(k)
	kerbs := t.kerbsOfSquare(k)
	for _, s := range t.world.Streets() {
		if centre, inTown := t.centreNear(s.Line[len(s.Line)/2].At); inTown && taste.suits(centre) {
			kerbs = appendKerbs(kerbs, s.Line, s.Sort, kerb{centre: centre})
		}
	}
	for _, s := range t.frontier() {
		if centre, _ := t.centreNear(s.middle()); centre == s.centre && taste.suits(centre) {
			kerbs = appendKerbs(kerbs, s.line, s.sort, kerb{centre: s.centre, isPlanned: true})
		}
	}
	return t.plotsAlong(k, kerbs, taste.of)
}

// PlotsNear returns those along any street or lane within a radius of a place, the best first.
func (t *Town) PlotsNear(k *world.Kind, at geom.Vec2, radius float64) []Plot {
	kerbs := t.kerbsOfSquare(k)
	for _, s := range t.world.Streets() {
		kerbs = appendKerbs(kerbs, s.Line, s.Sort, kerb{})
	}
	for _, s := range t.frontier() {
		if k.Near == "" { // a workshop at a node opens no street
			kerbs = appendKerbs(kerbs, s.line, s.sort, kerb{isPlanned: true})
		}
	}
	reach := radius + frontGarden + lanes.HalfWidth + float64(k.Depth/2)
	for p := range t.world.Lanes().Near(at, reach) {
		point := t.world.Lanes().At(p)
		kerbs = appendSides(kerbs, point.At, point.Ahead, lanes.HalfWidth, kerb{})
	}
	kerbs = slices.DeleteFunc(kerbs, func(k kerb) bool { return !k.at.Within(reach, at) })
	plots := t.plotsAlong(k, kerbs, func(site geom.Box, _ kerb) float64 { return -site.Centre.Dist(at) / metresPerPoint })
	return slices.DeleteFunc(plots, func(p Plot) bool { return !p.At.Within(radius, at) })
}

func appendKerbs(kerbs []kerb, line []terrain.RoadPoint, sort world.StreetSort, like kerb) []kerb {
	for i, p := range line {
		ahead := line[min(i+1, len(line)-1)].At.Sub(line[max(0, i-1)].At).Unit()
		kerbs = appendSides(kerbs, p.At, ahead, sort.HalfWidth(), like)
	}
	return kerbs
}

func appendSides(kerbs []kerb, middle, ahead geom.Vec2, halfWidth float64, like kerb) []kerb {
	for _, side := range [...]float64{-1, 1} {
		like.out = ahead.Right().Scale(side)
		like.at = middle.Add(like.out.Scale(halfWidth))
		kerbs = append(kerbs, like)
	}
	return kerbs
}

// kerbsOfSquare are round its edge and, for something small with no door, inside it too. They are good until the next call.
func (t *Town) kerbsOfSquare(k *world.Kind) []kerb {
	const small, inside = 4.0, 4.6
	kerbs := t.kerbs[:0]
	for i := range placesRoundSquare {
		out := outFromSquare(i)
		kerbs = append(kerbs, kerb{at: t.square.Add(out.Scale(world.SquareRadius)), out: out, centre: t.square})
		if !k.HasDoor() && max(k.Width, k.Depth) <= small {
			kerbs = append(kerbs, kerb{at: t.square.Add(out.Scale(inside)), out: out, centre: t.square, isInSquare: true})
		}
	}
	return kerbs
}

func (t *Town) plotsAlong(k *world.Kind, kerbs []kerb, taste func(geom.Box, kerb) float64) (plots []Plot) {
	const closingUp = 2.0 // points for leaving no awkward gap in a row
	setback := pavement
	if k.HasDoor() {
		setback = frontGarden
	}
	t.kerbs = kerbs
	site := k.Site(geom.Vec2{}, 0)
	for _, edge := range kerbs {
		site.Centre = edge.at.Add(edge.out.Scale(setback + float64(k.Depth/2)))
		site.Facing = edge.out.Scale(-1)
		fits, isSnug := t.fitsAmongBuildings(k, site)
		if !fits || !t.fitsThePlan(k, site, edge) {
			continue
		}
		merit := float64(sum(t.reasonsFor(k, site, edge.isPlanned))) + taste(site, edge)
		if isSnug {
			merit += closingUp
		}
		plots = append(plots, Plot{site.Centre, site.Facing.Heading(), merit})
	}
	slices.SortStableFunc(plots, func(a, b Plot) int { return cmp.Compare(b.merit, a.merit) })
	return plots
}

// fitsAmongBuildings keeps houses and yards off one another. A snug site has a neighbour close at its side.
func (t *Town) fitsAmongBuildings(k *world.Kind, site geom.Box) (fits, isSnug bool) {
	const slack = 1.0 // by which two yards may overlap
	yard, roomy, reaching := k.YardOf(site), site.Grown(sideGap), site
	reaching.HalfWidth += sideGap + lanes.Spacing
	buildings := t.now().buildings
	for i := range buildings {
		other := &buildings[i]
		reach := reaching.HalfWidth + site.HalfDepth + k.Yard + other.site.HalfWidth + other.site.HalfDepth + other.kind.Yard
		if !site.Centre.Within(reach, other.site.Centre) {
			continue
		}
		otherYard := other.kind.YardOf(other.site)
		switch {
		case roomy.Overlaps(other.site), k.Yard > 0 && yard.Overlaps(other.site), other.kind.Yard > 0 && otherYard.Overlaps(site):
			return false, false
		case k.Yard > 0 && other.kind.Yard > 0 && yard.Grown(-slack).Overlaps(otherYard):
			return false, false
		}
		isSnug = isSnug || reaching.Overlaps(other.site)
	}
	return true, isSnug
}

// fitsThePlan keeps a building and its yard off the square, the streets that are and will be, and the land's own places.
func (t *Town) fitsThePlan(k *world.Kind, site geom.Box, edge kerb) bool {
	const placeRoom = 5.5
	grounds := []geom.Box{site}
	if k.Yard > 0 {
		grounds = append(grounds, k.YardOf(site).Grown(-1))
	}
	for _, ground := range grounds {
		switch {
		case !edge.isInSquare && ground.Dist(t.square) < world.SquareRadius+1,
			!t.world.Wild().Open(ground.Centre.Cell()),
			t.planned().isKeptFrom(k, ground),
			t.planned().isInTheWay(ground, world.SideStreet.Verge()),
			t.world.IsOnStreet(ground),
			isOnASign(t.world.Lanes().Signposts, ground),
			!leavesRoomForPlaces(t.world.Wild().Places(), ground, placeRoom):
			return false
		}
	}
	return true
}

func isOnASign(signs []lanes.Signpost, ground geom.Box) bool {
	const room = 1.5
	reach := ground.HalfWidth + ground.HalfDepth + room
	for i := range signs {
		if at := signs[i].At; at.Within(reach, ground.Centre) && ground.Dist(at) < room {
			return true
		}
	}
	return false
}

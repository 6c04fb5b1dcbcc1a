package scene

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// furnishStreets puts up the town's signs, and what its ranks have brought. Older streets go first, so that little moves as it grows.
func (d *dresser) furnishStreets() {
	d.putUpSigns()
	var middles []geom.Box
	for i := range d.now.Town.Streets {
		if street := &d.now.Town.Streets[i]; street.Sort != world.RiddenRoad {
			middles = appendMiddles(middles, street)
		}
	}
	if d.now.Town.Has(world.Lamps) {
		d.putUpLamps(middles)
	}
	if d.now.Town.Has(world.Bunting) {
		d.hangBunting(middles)
	}
	if d.now.Town.Has(world.Avenues) {
		d.plantAvenues(middles)
	}
}

// appendMiddles appends a box with no depth across a street at each of its points.
func appendMiddles(middles []geom.Box, street *world.Street) []geom.Box {
	line := street.Line
	for i := range line {
		ahead := line[min(i+1, len(line)-1)].At.Sub(line[max(i-1, 0)].At).Unit()
		middles = append(middles, geom.Box{Centre: line[i].At, Facing: ahead, HalfWidth: street.Sort.HalfWidth()})
	}
	return middles
}

// hasRoom reports whether a thing of some girth can stand at a spot that is meant to be some metres from the kerb.
func (d *dresser) hasRoom(at geom.Vec2, girth, fromKerb float64) bool {
	return d.isOpenGround(at, 0.8*fromKerb) && !d.isTaken(squareRound(at, girth))
}

func isAnyWithin(spots []geom.Vec2, reach float64, at geom.Vec2) bool {
	return slices.ContainsFunc(spots, func(other geom.Vec2) bool { return other.Within(reach, at) })
}

// putUpLamps rings the square, and then takes the two sides of the streets in turn.
func (d *dresser) putUpLamps(middles []geom.Box) {
	const fromKerb, apartInSquare, apart, places = 0.6, 9, 13, 40
	try := func(at geom.Vec2, apart float64) {
		if !isAnyWithin(d.town.lamps, apart, at) && d.hasRoom(at, 0.2, fromKerb) {
			d.town.lamps = append(d.town.lamps, at)
			d.taken = append(d.taken, squareRound(at, 0.8))
		}
	}
	for i := range places {
		try(d.now.Town.Square.Add(geom.Dir(2*math.Pi*float64(i)/places).Scale(world.SquareRadius+fromKerb)), apartInSquare)
	}
	for _, middle := range middles {
		aside := sides[len(d.town.lamps)%2] * (middle.HalfWidth + fromKerb)
		try(middle.At(aside, 0), apart)
		try(middle.At(-aside, 0), apart+lanes.Spacing)
	}
}

// hangBunting strings it aslant across the streets that have buildings beside them.
func (d *dresser) hangBunting(middles []geom.Box) {
	const fromKerb, apart, slant, frontage = 0.6, 21, 1.8, 8
	var hung []geom.Vec2
	for _, middle := range middles {
		ahead := slant * sides[len(hung)%2]
		left, right := middle.At(-middle.HalfWidth-fromKerb, ahead), middle.At(middle.HalfWidth+fromKerb, -ahead)
		if isAnyWithin(hung, apart, middle.Centre) || !d.hasRoom(left, 0.1, fromKerb) || !d.hasRoom(right, 0.1, fromKerb) || !d.isTaken(middle.Grown(frontage)) {
			continue
		}
		hung = append(hung, middle.Centre)
		d.run(d.finery.Bunting, left, right, math.Inf(1), palette.White)
		for _, foot := range [...]geom.Vec2{left, right} {
			d.put(d.finery.Mast, foot, 0, palette.White)
			d.taken = append(d.taken, squareRound(foot, 0.6))
		}
	}
}

// plantAvenues fills the gaps in the frontage. The trees of one neighbourhood are alike.
func (d *dresser) plantAvenues(middles []geom.Box) {
	const fromKerb, apart, girth, neighbourhood = 2.0, 8.2, 0.9, 60
	var planted []geom.Vec2
	for _, middle := range middles {
		for _, side := range sides {
			at := middle.At(side*(middle.HalfWidth+fromKerb), 0)
			isUnder := func(kept geom.Box) bool { return kept.Dist(at) < girth/2 }
			if isAnyWithin(planted, apart, at) || !d.hasRoom(at, girth, fromKerb) || slices.ContainsFunc(d.town.kept, isUnder) {
				continue
			}
			planted = append(planted, at)
			block := squareOf(middle.Centre, neighbourhood)
			d.plant(&d.trees.Cherry, at, 0.85, palette.Pick(blossoms, geom.Chance(62, block.X, block.Z)))
		}
	}
}

// putUpSigns stands one beside each lane that enters the town.
func (d *dresser) putUpSigns() {
	square, reach := d.now.Town.Square, d.now.TownReach()+outskirts
	if square == (geom.Vec2{}) {
		return
	}
	for _, way := range d.now.Lanes.Ways {
		for i := 1; i < len(way.Points); i++ {
			if way.Points[i].At.Within(reach, square) && !way.Points[i-1].At.Within(reach, square) {
				d.putUpSign(way.Points[i:])
			}
		}
	}
}

// outskirts is the metres before the first building at which a town begins.
const outskirts = 22

// putUpSign takes the last place on the right of a way in that is outside the town.
func (d *dresser) putUpSign(wayIn []lanes.Point) {
	const fromKerb, apart = 0.9 + model.TownSignWidth/2, 30
	isInTown := func(p lanes.Point) bool {
		isNear := func(built world.Structure) bool {
			return built.Kind.Form == world.Building && built.At.Within(outskirts, p.At)
		}
		return p.At.Within(world.SquareRadius+outskirts, d.now.Town.Square) || slices.ContainsFunc(d.now.Structures, isNear)
	}
	edge := slices.IndexFunc(wayIn, isInTown)
	if edge < 0 && wayIn[len(wayIn)-1].At.Within(d.now.TownReach(), d.now.Town.Square) { // it ends at a junction first
		edge = max(0, len(wayIn)-4)
	}
	for i := edge; i >= 0; i-- {
		sign := geom.Box{Centre: besideLane(&wayIn[i], lanes.HalfWidth+fromKerb), Facing: wayIn[i].Ahead.Scale(-1)}
		isClose := func(other geom.Box) bool { return other.Centre.Within(apart, sign.Centre) }
		if !slices.ContainsFunc(d.town.signs, isClose) && d.hasRoom(sign.Centre, model.TownSignWidth/2, fromKerb) {
			d.town.signs = append(d.town.signs, sign)
			d.take(squareRound(sign.Centre, model.TownSignWidth/2+1))
			return
		}
	}
}

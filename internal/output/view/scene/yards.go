package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

var (
	lawns    = []palette.Colour{palette.Lush, palette.Lush.Mix(palette.Meadow, 0.4), palette.Lush.Mix(palette.Moss, 0.25)}
	blossoms = []palette.Colour{palette.Pink.Mix(palette.White, 0.2), palette.Leaves[1], palette.Pink.Mix(palette.White, 0.6), palette.Leaves[3], palette.Leaves[0]}
	crops    = []palette.Colour{palette.Straw, palette.Violet, palette.Straw, palette.Leaves[1], palette.Gold}
	paints   = []palette.Colour{palette.Red, palette.Teal, palette.Blue, palette.Orange, palette.Green}
)

// luckOf gives the chances that make one building's garden differ from the next. They follow from its ID.
func luckOf(built *world.Structure) func(n int) float64 {
	return func(n int) float64 { return geom.Chance(61, built.ID, n) }
}

// part returns the piece of a box between two distances to the right of its middle, and two ahead of it.
func part(of geom.Box, left, right, back, front float64) geom.Box {
	return geom.Box{Centre: of.At((left+right)/2, (back+front)/2), Facing: of.Facing, HalfWidth: math.Abs(right-left) / 2, HalfDepth: math.Abs(front-back) / 2}
}

// layFront joins a door to its street: a home by a path between flowers, and anything else by a forecourt.
func (d *dresser) layFront(built *world.Structure) {
	const pathHalf, intoTheStreet = 0.85, 5.0
	site := built.Site
	half := pathHalf
	if built.Kind.Group != world.Homes {
		half = site.HalfWidth - 0.3
	}
	path := part(site, -half, half, site.HalfDepth-1, site.HalfDepth+intoTheStreet)
	d.paint(path, ground.Path, palette.Colour{})
	d.town.onStreet[built.ID] = true
	d.town.kept = append(d.town.kept, path)
	switch {
	case !built.Finished:
	case built.Kind.Group == world.Homes:
		d.layFrontGarden(built, -1, pathHalf)
		d.layFrontGarden(built, 1, pathHalf)
	case built.Kind.Group == world.Shops || built.Kind.Group == world.Amenities:
		for i, side := range sides {
			if at := site.At(side*(site.HalfWidth+0.3), site.HalfDepth+0.7); d.isOpenGround(at, 1) && !d.isTaken(squareRound(at, 0.3)) {
				d.putSmall(d.garden.Tub, at, 0, palette.Pick(palette.Petals, luckOf(built)(i)))
			}
		}
	}
	path.HalfWidth = pathHalf // a lamp may stand on a forecourt, but not before the door
	d.taken = append(d.taken, path)
}

// layFrontGarden is for the side of a path that is -1 for the left and 1 for the right.
func (d *dresser) layFrontGarden(built *world.Structure, side, pathHalf float64) {
	const depth, apart = 1.6, 0.95
	site, luck := built.Site, luckOf(built)
	inner, outer, fenceLine := side*(pathHalf+0.1), side*(site.HalfWidth+1), site.HalfDepth+depth
	plot := part(site, inner, outer, site.HalfDepth+0.05, fenceLine)
	if d.isTaken(plot) || !d.isOpenGround(site.At(inner, fenceLine), 0.5) || !d.isOpenGround(site.At(outer, fenceLine), 0.5) {
		return
	}
	d.take(plot)
	d.paint(plot, ground.Lawn, palette.Pick(lawns, luck(0)))
	for i := 0; pathHalf+0.7+apart*float64(i) < site.HalfWidth; i++ {
		at := site.At(side*(pathHalf+0.7+apart*float64(i)), fenceLine-0.7)
		d.putSmall(d.garden.Flowers, at, 7*luck(i), palette.Pick(palette.Petals, luck(10+i%2)))
	}
	d.putSmall(d.garden.Shrub, site.At(outer-0.7*side, site.HalfDepth+0.6), 7*luck(1), palette.Pick(palette.Leaves, luck(2)))
	d.enclose(built, site.At(inner, fenceLine), site.At(outer, fenceLine), site.At(outer, site.HalfDepth))
}

func (d *dresser) take(plot geom.Box) {
	d.taken = append(d.taken, plot)
	d.town.kept = append(d.town.kept, plot)
}

// layYard fills as much of the ground behind a building as is free.
func (d *dresser) layYard(built *world.Structure) {
	yard, found := d.freeYard(built)
	if !found {
		return
	}
	switch built.Kind.Group {
	case world.Homes:
		d.layGarden(built, yard)
	case world.Fields:
		d.layField(built, yard)
	case world.Workshops, world.Stores:
		d.layWorkyard(built, yard)
	default:
		d.layTeaGarden(built, yard)
	}
	d.take(yard)
	x, z := yard.HalfWidth, yard.HalfDepth
	d.enclose(built, yard.At(1-x, z), yard.At(-x, z), yard.At(-x, -z), yard.At(x, -z), yard.At(x, z), yard.At(x-1, z))
}

// freeYard makes a yard shallower, a metre at a time, until nothing is in its way.
func (d *dresser) freeYard(built *world.Structure) (yard geom.Box, found bool) {
	const shallowest = 3.0
	whole := built.Kind.YardOf(built.Site)
	for depth := built.Kind.Yard; depth >= shallowest; depth-- {
		yard = part(whole, -whole.HalfWidth, whole.HalfWidth, whole.HalfDepth-depth, whole.HalfDepth)
		if !d.isTaken(yard.Grown(-0.05)) && d.isOpenAllOver(yard) {
			return yard, true
		}
	}
	return yard, false
}

func (d *dresser) isOpenAllOver(box geom.Box) bool {
	const apart = 3.0
	across, along := math.Ceil(box.HalfWidth/apart), math.Ceil(box.HalfDepth/apart)
	for x := -across; x <= across; x++ {
		for z := -along; z <= along; z++ {
			if !d.isOpenGround(box.At(box.HalfWidth*x/across, box.HalfDepth*z/along), ground.PavementWidth) {
				return false
			}
		}
	}
	return true
}

// enclose runs a building's kind of fence through some corners, once the town's rank has brought fences.
func (d *dresser) enclose(built *world.Structure, corners ...geom.Vec2) {
	if !d.now.Town.Has(world.Fences) {
		return
	}
	luck, isDomestic := luckOf(built)(3), built.Kind.Group == world.Homes || built.Kind.Group == world.Shops
	for i := 1; i < len(corners); i++ {
		from, to := corners[i-1], corners[i]
		switch {
		case isDomestic && luck < 0.6:
			d.run(d.garden.Pickets, from, to, 2, palette.Paper)
		case isDomestic && luck < 0.8:
			d.run(d.garden.Pickets, from, to, 2, palette.Board)
		case isDomestic:
			d.run(d.garden.Box, from, to, 3, palette.Needles[3])
		default:
			d.railing(from, to)
		}
	}
}

func (d *dresser) railing(from, to geom.Vec2) {
	const bay = 2.8
	bays := max(1, math.Round(from.Dist(to)/bay))
	d.run(d.roadside.Rails, from, to, bay, palette.Log)
	for i := 0.0; i <= bays; i++ {
		d.put(d.roadside.Post, from.Lerp(to, i/bays), 0, palette.Log)
	}
}

// layGarden has something to tend on one side of a lawn, and a tree or a shed on the other.
func (d *dresser) layGarden(built *world.Structure, yard geom.Box) {
	luck := luckOf(built)
	side, x, z := math.Copysign(1, luck(4)-0.5), yard.HalfWidth, yard.HalfDepth
	d.paint(yard, ground.Lawn, palette.Pick(lawns, luck(0)))
	bed := part(yard, 0.3*side, side*min(x-0.6, 4.4), 0.6-z, z-0.8)
	switch pastime := luck(5); {
	case pastime < 0.45:
		d.layBed(bed, func(at geom.Vec2, row int) {
			d.putSmall(d.garden.Cabbage, at, at.X, [...]palette.Colour{palette.Leaves[3], palette.Moss, palette.Orange}[(row+built.ID)%3])
		})
	case pastime < 0.65:
		bed.HalfDepth = min(bed.HalfDepth, 1.1)
		d.layBed(bed, func(at geom.Vec2, row int) {
			d.putSmall(d.garden.Flowers, at, at.X, palette.Pick(palette.Petals, luck(20+row)))
		})
	default:
		d.run(d.garden.Washing, bed.At(-bed.HalfWidth, 0.6), bed.At(bed.HalfWidth, -0.6), math.Inf(1), palette.Pick(paints, luck(6)))
	}
	corner := yard.At(-side*(x-1.6), 1.5-z)
	if luck(7) < 0.25 {
		d.put(d.garden.Shed, corner, built.Heading, palette.Pick(paints, luck(8)).Mix(palette.Log, 0.3))
	} else {
		d.plant(&d.trees.Cherry, corner, 0.7+0.25*luck(9), palette.Pick(blossoms, luck(8)))
	}
}

// layBed digs some ground, and has a plant set at each place of its rows.
func (d *dresser) layBed(bed geom.Box, set func(at geom.Vec2, row int)) {
	const apart = 1.0
	d.paint(bed, ground.Bed, palette.Soil)
	rows, plants := int(2*bed.HalfWidth/apart), int(2*bed.HalfDepth/apart)
	for row := range rows {
		for i := range plants {
			set(bed.At(apart*(float64(row)-float64(rows-1)/2), apart*(float64(i)-float64(plants-1)/2)), row)
		}
	}
}

// layField has two crops in rows, which are painted too so that they show from afar, and a haystack on its headland.
func (d *dresser) layField(built *world.Structure, yard geom.Box) {
	const apart, headland = 1.5, 3.4
	luck := luckOf(built)
	d.paint(yard, ground.Lawn, palette.Soil.Mix(palette.Straw, 0.35))
	rows, back, front := int(2*(yard.HalfWidth-0.4)/apart), 0.7-yard.HalfDepth, yard.HalfDepth-0.7
	if yard.HalfDepth > 1.5*headland {
		front -= headland
		d.put(d.garden.Haystack, yard.At(0.5*yard.HalfWidth, yard.HalfDepth-headland/2), 0, palette.White)
	}
	for row := range rows {
		right, crop := apart*(float64(row)-float64(rows-1)/2), palette.Pick(crops, luck(2*row/rows))
		d.paint(part(yard, right-0.5, right+0.5, back, front), ground.Bed, crop.Shade(0.9))
		if crop != palette.Gold {
			d.run(d.garden.Crop, yard.At(right, back), yard.At(right, front), 3.5, crop)
			continue
		}
		for ahead := back + 0.4; ahead < front; ahead += 1.3 {
			d.putSmall(d.garden.Sunflower, yard.At(right, ahead), built.Heading, crop)
		}
	}
}

func (d *dresser) layWorkyard(built *world.Structure, yard geom.Box) {
	side := math.Copysign(yard.HalfWidth-1.8, luckOf(built)(0)-0.5)
	d.paint(yard, ground.Lawn, palette.Dirt)
	d.put(d.garden.Woodpile, yard.At(side, 0), built.Heading, palette.White)
	d.put(d.garden.Stores, yard.At(-side, -0.3), built.Heading, palette.White)
}

func (d *dresser) layTeaGarden(built *world.Structure, yard geom.Box) {
	const apart = 3.4
	luck := luckOf(built)
	d.paint(yard, ground.Lawn, palette.Pick(lawns, luck(0)))
	d.plant(&d.trees.Oak, yard.At(yard.HalfWidth-1.6, 1.5-yard.HalfDepth), 0.8, palette.Pick(blossoms, luck(1)))
	for right := 1.8 - yard.HalfWidth; right < yard.HalfWidth-apart; right += apart {
		d.put(d.garden.Parasol, yard.At(right, 0.5*math.Sin(right)), right, palette.Pick(paints, luck(2)))
	}
}

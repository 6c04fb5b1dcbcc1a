package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/ground"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
)

// road lays a bed, after what lies on it so that less of it is shaded. Its ends reach on a
// little, so that roads join, and a paved one lies over any dirt road that it meets.
func road(m *mesh.Mesh, land *terrain.Land, site geom.Box, paved, near bool) {
	bed, grit := site, palette.Stone.Mix(palette.Sand, 0.3)
	bed.HalfDepth += 0.4
	switch {
	case paved && near:
		cobbles(m, land, site)
		corners := cornersOf(bed)
		ground.Drape(m, land, corners[:], 4*layer, grit.Shade(0.88))
	case paved:
		ground.Lay(m, land, bed, 1.5*farLift, grit)
	case near:
		ruts(m, land, site)
		ground.Drape(m, land, ground.Rounded(bed.Grown(-0.1), 0.4), 2*layer, palette.Dirt)
	default:
		ground.Lay(m, land, bed.Grown(-0.1), farLift, palette.Dirt)
	}
}

// ruts are two wheel tracks, with pebbles between and beside them.
func ruts(m *mesh.Mesh, land *terrain.Land, site geom.Box) {
	for _, side := range sides {
		rut := site
		rut.Centre, rut.HalfWidth = site.At(0.4*side*site.HalfWidth, 0), 0.12*site.HalfWidth
		corners := cornersOf(rut)
		ground.Drape(m, land, corners[:], 3*layer, palette.Dirt.Mix(palette.Rut, 0.45))
	}
	for i := range int(site.HalfWidth * site.HalfDepth) {
		luck := func(n int) float64 { return geom.Chance(uint64(site.Centre.X+site.Centre.Z), i, n) }
		at, way := site.At(1.7*site.HalfWidth*(luck(0)-0.5), 2*site.HalfDepth*(luck(1)-0.5)), geom.Dir(7*luck(2)).Scale(0.1+0.12*luck(3))
		pebble := []geom.Vec2{at.Add(way), at.Sub(way.Right().Scale(0.7)), at.Sub(way), at.Add(way.Right().Scale(0.8))}
		ground.Drape(m, land, pebble, 3.5*layer, palette.Sand)
	}
}

// cobbles are courses of worn stones, no two alike.
func cobbles(m *mesh.Mesh, land *terrain.Land, site geom.Box) {
	const joint = 0.04
	across, courses := max(1, int(site.HalfWidth*2.5)), max(1, int(site.HalfDepth*2.4))
	for course := range courses {
		luck := func(i, n int) float64 { return geom.Chance(uint64(site.Centre.X+site.Centre.Z)+uint64(n), course, i) }
		edge := func(i int) float64 {
			shift := 0.22*sides[course%2] + 0.3*(luck(i, 0)-0.5)
			if i%across == 0 {
				shift = 0
			}
			return site.HalfWidth * (2*(float64(i)+shift)/float64(across) - 1)
		}
		ahead, deep := site.HalfDepth*((2*float64(course)+1)/float64(courses)-1), site.HalfDepth/float64(courses)-joint
		for i := range across {
			left, right, worn := edge(i)+joint, edge(i+1)-joint, 0.04+0.09*luck(i, 1)
			near, far := ahead-deep, ahead+deep
			stone := []geom.Vec2{
				site.At(left+worn, near), site.At(right-worn, near), site.At(right, ahead+deep*(luck(i, 2)-0.5)),
				site.At(right-worn, far), site.At(left+worn, far), site.At(left, ahead+deep*(luck(i, 3)-0.5)),
			}
			ground.Drape(m, land, stone, 5.5*layer, palette.Stone.Mix(palette.Sand, 0.7*luck(i, 4)).Shade(0.95+0.12*luck(i, 5)))
		}
	}
}

// terrace is a lawn mown in stripes, within a border of gravel.
func terrace(m *mesh.Mesh, land *terrain.Land, site geom.Box) {
	const stripes = 7
	ground.Drape(m, land, ground.Rounded(site, 0.6), 0.4*layer, palette.Sand)
	lawn := site.Grown(-0.4)
	for i := range stripes {
		stripe := lawn
		stripe.Centre, stripe.HalfWidth = lawn.At(lawn.HalfWidth*((2*float64(i)+1)/stripes-1), 0), lawn.HalfWidth/stripes
		corners := cornersOf(stripe)
		ground.Drape(m, land, corners[:], 0.8*layer, palette.Meadow.Mix(palette.Lush, 0.7*float64(i%2)))
	}
}

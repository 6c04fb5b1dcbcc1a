package terrain

import (
	"math"

	"pedalvale/geom"
)

// shape is where a seed puts the features of one landscape.
type shape interface {
	base() *basis
	// height is the ground before the stream and the ascent are cut into it.
	height(at geom.Vec2) float64
	// forest is the density of trees on open ground of a height and grade.
	forest(at geom.Vec2, height, grade float64) float64
}

// basis is what every landscape has: a meadow to start in, a grove ahead of it, and a stream.
type basis struct {
	seed  uint64
	draws int

	extent float64
	// scale shrinks mountains with the land, keeping their grades. homeScale
	// shrinks the ground near the start less, since a village must fit on it.
	scale, homeScale float64

	centre, start, grove geom.Vec2
	// The stream runs from source to mouth, which is in open water.
	source, mouth geom.Vec2
	meadowY       float64
	// ascent is as in [Places].
	ascent []geom.Vec2

	hills, knolls, bumps, crags, woods, copses, bends *noise
}

func newBasis(seed uint64, extent float64) *basis {
	b := &basis{seed: seed, extent: extent, scale: float64(min(extent/usualExtent, 1.5)), homeScale: homeScaleOf(extent)}
	b.hills = b.nextNoise(430)
	b.knolls = b.nextNoise(150)
	b.bumps = b.nextNoise(38)
	b.crags = b.nextNoise(190 * b.scale)
	b.woods = b.nextNoise(230 * b.homeScale)
	b.copses = b.nextNoise(60)
	b.bends = b.nextNoise(120 * b.homeScale)
	b.centre = geom.Vec2{X: extent, Z: extent}.Scale(0.5)
	b.meadowY = lakeLevel + float64(5*b.homeScale)
	return b
}

func homeScaleOf(extent float64) float64 { return geom.Clamp(3*(extent/usualExtent), 0.55, 1) }

func (b *basis) base() *basis { return b }

// between is the seed's next choice.
func (b *basis) between(low, high float64) float64 {
	b.draws++
	return geom.Lerp(low, high, geom.Chance(b.seed, b.draws, 0))
}

func (b *basis) nextNoise(wavelength float64) *noise {
	return newNoise(uint64(b.between(0, 1<<52)), wavelength)
}

// outward is 0 at the centre, and 0.5 round a square with blunt corners that touches each edge.
func (b *basis) outward(at geom.Vec2) float64 {
	from := at.Sub(b.centre).Scale(1 / b.extent)
	return math.Sqrt(geom.Vec2{X: float64(from.X * from.X), Z: float64(from.Z * from.Z)}.Len())
}

// fromMeadow lets the ground grow in from the meadow, so that it is ringed by no bank.
func (b *basis) fromMeadow(at geom.Vec2, height float64) float64 {
	return geom.Lerp(b.meadowY, height, geom.Smoothstep(50, 330, at.Dist(b.start)/b.homeScale))
}

// groveHill is the height added by the gentle rise that the grove stands on.
func (b *basis) groveHill(at geom.Vec2) float64 {
	return float64(float64(groveRise*b.homeScale) * geom.Smoothstep(78, 8, at.Dist(b.grove)/b.homeScale))
}

// trees is the density of the grove, of lone trees, and of wild woods where some share of them may grow.
// The woods begin where their noise reaches from, and are at their thickest where it reaches to.
func (b *basis) trees(at geom.Vec2, from, to, share float64) float64 {
	copse := b.copses.at(at)
	wild := geom.Smoothstep(from, to, b.woods.at(at)+float64(0.3*copse))
	fromStart, fromGrove := at.Dist(b.start)/b.homeScale, at.Dist(b.grove)/b.homeScale
	// The grove stands apart, so that it is one clump with its node in the middle.
	wild = float64(wild * geom.Smoothstep(75, 110, fromStart) * geom.Smoothstep(75, 100, fromGrove) * share)
	grove := geom.Smoothstep(50, 26, fromGrove+float64(7*copse))
	lone := float64(0.012 * geom.Smoothstep(30, 50, fromStart))
	return max(wild, grove, lone)
}

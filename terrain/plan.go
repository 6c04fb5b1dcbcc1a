package terrain

import (
	"math"

	"pedalvale/geom"
)

// Heights in metres, in a valley of the usual size.
const (
	lakeLevel   = 10.0
	lakeDepth   = 4.0
	ridgeHeight = 78.0
	rimHeight   = 105.0
	treeLine    = 95.0
	groveRise   = 4.2
)

// usualExtent is the side of the valley that the plan's figures are written for.
const usualExtent = 2048.0

// plan is where a seed puts a valley's features.
type plan struct {
	*basis
	toRidge, toFell geom.Vec2 // unit vectors
	toHeadland      geom.Vec2 // from the lake's middle, on the side away from the stream
	lake            geom.Vec2
	lakeRadius      float64
	bays, coves     *noise
}

func newPlan(seed uint64, extent float64) *plan {
	p := &plan{basis: newBasis(seed, extent)}
	bearing, side := p.between(0, 2*math.Pi), math.Copysign(1, p.between(-1, 1))
	p.toRidge = geom.Dir(bearing)
	place := func(towardRidge, sideways float64) geom.Vec2 {
		return p.centre.Add(p.toRidge.Scale(towardRidge)).Add(p.toRidge.Right().Scale(side * sideways))
	}
	p.lakeRadius = float64(max(20, extent*p.between(0.055, 0.07)))
	p.start = place(-40*p.homeScale, -55*p.homeScale)
	p.lake = place(-60*p.homeScale, float64(55*p.homeScale)+p.lakeRadius)
	p.source = place(ridgeOffset*extent*0.93, float64(55*p.homeScale)+p.lakeRadius+float64(extent*p.between(-0.02, 0.03)))
	p.mouth = p.lake
	p.grove = p.start.Add(geom.Dir(bearing - float64(side*p.between(0.15, 0.6))).Scale(105 * p.homeScale))
	p.toFell = geom.Dir(bearing - float64(side*p.between(1.9, 2.6)))
	p.bays, p.coves = p.nextNoise(1.05*p.lakeRadius), p.nextNoise(0.4*p.lakeRadius)
	p.toHeadland = geom.Dir(bearing + math.Pi + p.between(-0.9, 0.9))
	return p
}

// ridgeOffset is how far the ridge's crest is from the centre, as a share of the extent.
const ridgeOffset = 0.24

func (p *plan) height(at geom.Vec2) float64 {
	rolling := float64(6.8*p.hills.at(at)) + float64(1.9*p.knolls.at(at)) + float64(0.17*p.bumps.at(at))
	fromStart := at.Dist(p.start) / p.homeScale
	h := p.fromMeadow(at, lakeLevel+13+rolling)
	h += p.groveHill(at) + p.mountains(at) + p.fell(at)
	h = max(h, lakeLevel+0.6)

	if fromLake := at.Dist(p.lake); fromLake < 3*p.lakeRadius {
		// The shore is at 1.
		r := fromLake / p.shoreToward(at) * (1 + float64(0.16*p.bends.at(at)))
		if r < 1 {
			return lakeLevel - float64(lakeDepth*(1-float64(r*r)))
		}
		beach := lakeLevel + float64(0.6*geom.Smoothstep(0.97, 1.12, r))
		h = geom.Lerp(beach, h, geom.Smoothstep(1, geom.Lerp(2.3, 1.5, geom.Smoothstep(170, 70, fromStart)), r))
	}
	return h
}

// shoreToward is the lake's radius in the direction of a spot, which swells into bays and shrinks round points,
// of which it has at least one. It evens out up the banks. A pond has no room for either, and no bay reaches toward the village.
func (p *plan) shoreToward(at geom.Vec2) float64 {
	from := at.Sub(p.lake)
	onCircle := p.lake.Add(from.Unit().Scale(p.lakeRadius))
	swell := geom.Clamp(float64(0.6*p.bays.at(onCircle))+float64(0.17*p.coves.at(onCircle.Lerp(at, 0.5))), -0.55, 0.5)
	if swell > 0 {
		swell = float64(swell * geom.Smoothstep(0.85, 0.3, from.Unit().Dot(p.start.Sub(p.lake).Unit())))
	}
	swell = geom.Lerp(swell, -0.65, geom.Smoothstep(0.6, 0, from.Unit().Dist(p.toHeadland)))
	share := float64(geom.Smoothstep(40, 80, p.lakeRadius) * geom.Smoothstep(2.9, 1.5, from.Len()/p.lakeRadius))
	return float64(p.lakeRadius * (1 + float64(share*swell)))
}

// mountains is the height that the ridge and the rim add.
func (p *plan) mountains(at geom.Vec2) float64 {
	from := at.Sub(p.centre).Scale(1 / p.extent)
	along := math.Abs(from.Dot(p.toRidge.Right()))
	across := from.Dot(p.toRidge) - ridgeOffset
	outward := p.outward(at)
	if math.Abs(across) > 0.16 && outward < 0.40 {
		return 0
	}
	crag := p.crags.at(at)
	ridge := geom.Smoothstep(0.13, 0, math.Abs(across+float64(0.012*crag))) * geom.Smoothstep(0.42, 0.04, along)
	rim := geom.Smoothstep(0.445, 0.53, outward+float64(0.012*crag))
	peaks := 1.25 - float64(0.6*math.Abs(crag))
	return float64(p.scale * (float64(ridgeHeight*ridge*(1+float64(0.1*crag))) + float64(rimHeight*rim*peaks)))
}

func (p *plan) forest(at geom.Vec2, height, grade float64) float64 {
	return float64(p.trees(at, 0.12, 0.42, p.belowFellTop(at)) * geom.Smoothstep(0.55, 0.35, grade) *
		geom.Smoothstep(lakeLevel+0.4, lakeLevel+1.6, height) * geom.Smoothstep(treeLine, treeLine-25, height))
}

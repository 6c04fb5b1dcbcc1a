package terrain

import (
	"math"
	"slices"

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

// form is one way for a valley to lie. Seeds take the forms in turn, so that the next seed is always another kind of place.
type form struct {
	// offCentre is how far the town, with its lake and ridge, lies from the middle, as a share of the extent.
	offCentre float64
	// ridgeBend curves the ridge's ends round the town.
	ridgeBend float64
	// backRidge is the height of a second ridge behind the town, as a share of the first's.
	backRidge float64
	// lakeReach is how many radii the lake runs on, away from its stream.
	lakeReach float64
	// Tarns and knolls lie out beyond the town.
	tarns, knolls int
}

var forms = [...]form{
	{offCentre: 0.05, tarns: 3, knolls: 2},
	{},
	{offCentre: 0.06, backRidge: 0.6, lakeReach: 1.1},
	{offCentre: 0.04, ridgeBend: 3.2, tarns: 1},
	{offCentre: 0.11, lakeReach: 2.4, knolls: 3},
}

// plan is where a seed puts a valley's features.
type plan struct {
	*basis
	toFell geom.Vec2 // a unit vector
	ridges []ridge
	// The stream runs into the first lake.
	lakes     []lake
	knollTops []geom.Vec2
}

func newPlan(seed uint64, extent float64) *plan {
	p := &plan{basis: newBasis(seed, extent)}
	f := forms[seed%uint64(len(forms))]
	if p.scale < 0.6 { // a small valley has room for only the plainest
		f = form{}
	}
	bearing, side := p.between(0, 2*math.Pi), math.Copysign(1, p.between(-1, 1))
	toRidge := geom.Dir(bearing)
	toLake := toRidge.Right().Scale(side)
	home := p.centre.Add(toLake.Scale(f.offCentre * extent))
	place := func(towardRidge, towardLake float64) geom.Vec2 {
		return home.Add(toRidge.Scale(towardRidge)).Add(toLake.Scale(towardLake))
	}

	radius := float64(max(20, extent*p.between(0.055, 0.07)))
	aside := float64(55*p.homeScale) + radius
	p.start = place(-40*p.homeScale, -55*p.homeScale)
	p.mouth = place(-60*p.homeScale, aside)
	first := ridge{middle: home, facing: toRidge, offset: 0.24, bend: f.ridgeBend, height: ridgeHeight}
	sourceAside := aside + float64(extent*p.between(-0.02, 0.03))
	p.source = place(first.crestAt(sourceAside/extent)*extent*0.93, sourceAside)
	p.grove = p.start.Add(geom.Dir(bearing - float64(side*p.between(0.15, 0.6))).Scale(105 * p.homeScale))
	p.toFell = geom.Dir(bearing - float64(side*p.between(1.9, 2.6)))
	p.lakes = []lake{p.newLake(p.mouth, radius, bearing+math.Pi)}
	p.lakes[0].runsTo = p.mouth.Add(geom.Dir(bearing + float64(side*p.between(2.3, 2.9))).Scale(f.lakeReach * radius))

	p.ridges = []ridge{first}
	if f.backRidge > 0 {
		facing := geom.Dir(bearing + math.Pi + p.between(-0.35, 0.35))
		p.ridges = append(p.ridges, ridge{middle: p.centre, facing: facing, offset: 0.33, height: float64(f.backRidge * ridgeHeight)})
	}
	p.addOutliers(f)
	return p
}

// addOutliers puts the tarns and knolls wherever chance finds room. One that finds none is left out.
func (p *plan) addOutliers(f form) {
	const tries = 80
	for range tries {
		at := geom.Vec2{X: p.between(0, p.extent), Z: p.between(0, p.extent)}
		switch {
		case !p.hasRoomAt(at):
		case len(p.lakes) <= f.tarns:
			p.lakes = append(p.lakes, p.newLake(at, float64(p.extent*p.between(0.028, 0.042)), p.between(0, 2*math.Pi)))
		case len(p.knollTops) < f.knolls:
			p.knollTops = append(p.knollTops, at)
		}
	}
}

// hasRoomAt is true on low ground that is clear of the town, the fell, the stream and the other features.
func (p *plan) hasRoomAt(at geom.Vec2) bool {
	apart := float64(0.13 * p.extent)
	ahead, aside, _ := p.towardFell(at)
	isByFell := ahead > 0 && ahead < fellDistance+fellRadius && math.Abs(aside) < fellRadius+40
	isByStream := at.Within(apart, p.source.Lerp(p.mouth, 0.5))
	if isByFell || isByStream || at.Within(400, p.start) || p.outward(at) > 0.37 || p.mountains(at) > 4 {
		return false
	}
	isByLake := slices.ContainsFunc(p.lakes, func(l lake) bool { return at.Within(apart+l.radius, l.middleFor(at)) })
	return !isByLake && !slices.ContainsFunc(p.knollTops, func(top geom.Vec2) bool { return at.Within(apart, top) })
}

func (p *plan) height(at geom.Vec2) float64 {
	const knollHeight, knollRadius = 24.0, 170.0
	rolling := float64(6.8*p.hills.at(at)) + float64(1.9*p.knolls.at(at)) + float64(0.17*p.bumps.at(at))
	h := p.fromMeadow(at, lakeLevel+13+rolling)
	h += p.groveHill(at) + p.mountains(at) + p.fell(at)
	for _, top := range p.knollTops {
		h += float64(knollHeight * p.scale * geom.Smoothstep(knollRadius*p.scale, 0, at.Dist(top)))
	}
	h = max(h, lakeLevel+0.6)
	for i := range p.lakes {
		h = p.lakes[i].sink(p.basis, at, h)
	}
	return h
}

// ridge is a line of high ground. Its measures are shares of the extent, from a middle that it stands in front of.
type ridge struct {
	middle, facing geom.Vec2
	offset, bend   float64
	height         float64 // in metres
}

// crestAt is how far in front of the middle the crest runs, so far to one side.
func (r ridge) crestAt(along float64) float64 {
	return r.offset - float64(r.bend*along*along*geom.Lerp(0.6, 1, geom.Smoothstep(0.1, 0.3, along)))
}

// mountains is the height that the ridges and the rim add.
func (p *plan) mountains(at geom.Vec2) float64 {
	var height float64
	for _, r := range p.ridges {
		from := at.Sub(r.middle).Scale(1 / p.extent)
		along := math.Abs(from.Dot(r.facing.Right()))
		across := from.Dot(r.facing) - r.crestAt(along)
		if math.Abs(across) > 0.16 {
			continue
		}
		crag := p.crags.at(at)
		share := geom.Smoothstep(0.13, 0, math.Abs(across+float64(0.012*crag))) * geom.Smoothstep(0.42, 0.04, along)
		height += float64(r.height * share * (1 + float64(0.1*crag)))
	}
	if outward := p.outward(at); outward >= 0.40 {
		crag := p.crags.at(at)
		rim := geom.Smoothstep(0.445, 0.53, outward+float64(0.012*crag))
		peaks := 1.25 - float64(0.6*math.Abs(crag))
		height += float64(rimHeight * rim * peaks)
	}
	return float64(p.scale * height)
}

func (p *plan) forest(at geom.Vec2, height, grade float64) float64 {
	return float64(p.trees(at, 0.12, 0.42, p.belowFellTop(at)) * geom.Smoothstep(0.55, 0.35, grade) *
		geom.Smoothstep(lakeLevel+0.4, lakeLevel+1.6, height) * geom.Smoothstep(treeLine, treeLine-25, height))
}

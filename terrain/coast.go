package terrain

import (
	"math"

	"pedalvale/geom"
)

// Measures of the great headland, in metres, on a coast of the usual size.
const (
	headlandHeight = 72.0
	headlandRadius = 149.0
)

// coast is a row of bays and capes with downs behind them. The town lies behind one bay, and beside that
// bay stands the great headland. On its sketch, Z runs out to sea, and X from the town toward the headland.
type coast struct {
	*basis
	sketch sketch
	// shoreline is the Z of the coast before the bays are cut from it and the capes are added.
	shoreline float64
	// capes include the islands and the sea stacks.
	bays, capes []stroke
	downs       []hill
	headland    geom.Vec2
	neck        stroke
	// These bend the bays and the capes out of their round shapes.
	warpX, warpZ *noise
}

func newCoast(seed uint64, extent float64) *coast {
	c := &coast{basis: newBasis(seed^0xc0a57, extent)}
	c.sketch = c.nextSketch()
	c.shoreline = c.between(270, 390)
	bay := c.addBay(c.between(-360, 40), c.between(180, 260))
	west, east := bay.from.X-bay.radius, bay.from.X+bay.radius

	c.headland = geom.Vec2{X: east + c.between(150, 185), Z: c.shoreline + c.between(90, 140)}
	tip := c.headland.Add(geom.Vec2{X: -20})
	c.neck = stroke{tip, geom.Vec2{X: tip.X, Z: c.shoreline - 100}, headlandRadius}
	c.addStacks(c.neck)
	c.addCapesAndBays(west, -1)
	next := c.between(100, 200)
	c.addBay(tip.X+headlandRadius+next, next)
	c.addCapesAndBays(tip.X+headlandRadius+float64(2*next), 1)
	c.addIslands()

	const behindBeach = 135.0
	town := geom.Vec2{X: bay.from.X + c.between(-30, 60), Z: bay.from.Z - bay.radius - float64(behindBeach*c.homeScale)/c.scale}
	c.start = c.sketch.toLand(town)
	// The grove lies along the shore, toward the headland.
	toGrove := c.sketch.xAxis.Add(c.sketch.zAxis.Scale(c.between(-0.1, 0.15))).Unit()
	c.grove = c.start.Add(toGrove.Scale(105 * c.homeScale))

	spring := geom.Vec2{X: west - c.between(130, 220), Z: town.Z - c.between(130, 230)}
	c.source = c.sketch.toLand(spring)
	c.mouth = c.sketch.toLand(geom.Vec2{X: geom.Lerp(bay.from.X, west, 0.5), Z: c.shoreline})
	c.downs = append(c.downs, hill{spring, 160, 30})
	c.addDowns(town)
	c.warpX = c.nextNoise(210)
	c.warpZ = c.nextNoise(210)
	if c.scale >= leastScaleForAscent {
		c.ascent = c.corniche()
	}
	return c
}

func (c *coast) addBay(x, radius float64) stroke {
	bay := disc(geom.Vec2{X: x, Z: c.shoreline + float64(radius*c.between(0.05, 0.35))}, radius)
	c.bays = append(c.bays, bay)
	return bay
}

// addCapesAndBays adds them by turns from an X to the end of the land, in the direction of a sign.
func (c *coast) addCapesAndBays(x, sign float64) {
	for math.Abs(x) < float64(0.7*c.extent)/c.scale {
		radius := c.between(55, 120)
		root := geom.Vec2{X: x + float64(sign*radius), Z: c.shoreline - 40}
		cape := stroke{root.Add(geom.Vec2{X: c.between(-60, 60), Z: c.between(50, 300)}), root, radius}
		c.capes = append(c.capes, cape)
		c.downs = append(c.downs, hill{cape.from.Lerp(root, 0.3), radius + 110, c.between(8, 24)})
		c.addStacks(cape)
		bay := c.between(70, 230)
		x += float64(2 * sign * (radius + bay))
		c.addBay(x-float64(sign*bay), bay)
	}
}

// addStacks stands a few in the sea, in a line off a cape's tip.
func (c *coast) addStacks(cape stroke) {
	way := geom.Dir(math.Pi + c.between(-0.8, 0.8))
	out := cape.radius + 20
	for range int(c.between(1.5, 4)) {
		out += c.between(30, 46)
		c.capes = append(c.capes, disc(cape.from.Add(way.Scale(out)), c.between(6, 12)))
	}
}

func (c *coast) addIslands() {
	for range int(c.between(0.6, 3.4)) {
		at := geom.Vec2{X: c.between(-600, 300), Z: c.between(780, 860)}
		if !at.Within(2*headlandRadius, c.headland) {
			c.capes = append(c.capes, stroke{at, at.Add(geom.Vec2{X: c.between(-90, 90), Z: c.between(-40, 20)}), c.between(25, 55)})
		}
	}
}

// addDowns spreads hills in a fan behind the town.
func (c *coast) addDowns(town geom.Vec2) {
	count := int(c.between(3, 5))
	for i := range count {
		bearing := geom.Lerp(-0.55, 1.5, (float64(i)+c.between(0.2, 0.8))/float64(count))
		top := town.Add(geom.Dir(bearing).Scale(c.between(400, 500) + float64(190*float64(i%2))))
		c.downs = append(c.downs, hill{top, c.between(170, 220), c.between(20, 33)})
	}
}

// corniche winds once round the headland, above the sea for most of the way, and curls in to the top.
func (c *coast) corniche() []geom.Vec2 {
	const first, last, steps = 0.2, 6.9, 90
	var corners []geom.Vec2
	for step := range steps + 1 {
		turn := geom.Lerp(first, last, float64(step)/steps)
		radius := 159.6 - float64(10.7*turn) + float64(75*geom.Smoothstep(1.3, 0.1, turn)) - float64(68*geom.Smoothstep(5, last, turn))
		corners = append(corners, c.sketch.toLand(c.headland.Add(geom.Dir(-turn).Scale(radius))))
	}
	return inShortSteps(corners)
}

// inland is the metres of the sketch from the water's edge, and is negative at sea.
func (c *coast) inland(q geom.Vec2) float64 {
	ragged := float64(13*c.knolls.at(q)) + float64(3.5*c.bumps.at(q))
	warped := q.Add(geom.Vec2{X: c.warpX.at(q), Z: c.warpZ.at(q)}.Scale(30))
	mainland := min(c.shoreline-warped.Z, -insideAny(c.bays, warped))
	capes := insideAny(c.capes, warped)
	// The headland is only ever made wider, to keep the corniche dry.
	return max(mainland+ragged, capes+float64(0.5*ragged), c.neck.inside(q)+float64(0.7*math.Abs(ragged)))
}

// sandiness is 1 at the head of a bay, where there is a beach, and 0 where there are cliffs.
func (c *coast) sandiness(q geom.Vec2) (share float64) {
	for _, bay := range c.bays {
		head := bay.from.Add(geom.Vec2{Z: -bay.radius})
		share = max(share, geom.Smoothstep(1.3, 0.8, head.Dist(q)/bay.radius))
	}
	return share
}

// headlandShare is 1 on the headland's top and 0 at its foot. It falls steeply to the sea, and gently to the land.
func (c *coast) headlandShare(q geom.Vec2) float64 {
	from := q.Sub(c.headland)
	landward := geom.Smoothstep(0.2, -0.9, from.Unit().Z)
	return geom.Smoothstep(geom.Lerp(200, 250, landward), geom.Lerp(70, 20, landward), from.Len())
}

// upland is the ground as it would be with no sea to cut it.
func (c *coast) upland(at, q geom.Vec2, inland float64) float64 {
	const lowest = lakeLevel + 4
	rolling := 11 + float64(5.5*c.hills.at(q)) + float64(1.9*c.knolls.at(q)) + heightOf(c.downs, q)
	rim := float64(42 * geom.Smoothstep(0.43, 0.53, c.outward(at)) * geom.Smoothstep(0, 350, inland))
	height := c.fromMeadow(at, lowest+float64(c.scale*max(0, rolling+rim))) + c.groveHill(at) + float64(0.15*c.bumps.at(at))
	crown := headlandHeight - float64(4*geom.Smoothstep(0, 110, q.Dist(c.headland)))
	return geom.Lerp(height, lowest+float64(c.scale*crown), c.headlandShare(q))
}

func (c *coast) height(at geom.Vec2) float64 {
	const seaBed = lakeLevel - lakeDepth
	q := c.sketch.fromLand(at)
	inland := c.inland(q)
	ashore := float64(inland*c.scale) / c.homeScale
	if ashore < -100 {
		return seaBed
	}
	upland := c.upland(at, q, inland)
	cliff := geom.Lerp(seaBed+float64(2.5*geom.Smoothstep(-30, -3, ashore)), upland, geom.Smoothstep(-3, 9, ashore))

	dunes := float64(geom.Smoothstep(26, 42, ashore) * geom.Smoothstep(80, 52, ashore) * (0.7 + float64(0.9*c.bumps.at(at))))
	sand := lakeLevel + geom.Clamp(float64(0.045*ashore), -lakeDepth, 2) + max(0, dunes)
	beach := geom.Lerp(sand, upland, geom.Smoothstep(35, 160, ashore))
	return geom.Lerp(cliff, beach, float64(c.sandiness(q)*geom.Smoothstep(0.25, 0, c.headlandShare(q))))
}

// forest keeps back from the salt wind, and off the headland.
func (c *coast) forest(at geom.Vec2, height, grade float64) float64 {
	q := c.sketch.fromLand(at)
	bare := geom.Smoothstep(0.2, 0, c.headlandShare(q))
	sheltered := geom.Smoothstep(40, 150, float64(c.inland(q)*c.scale)/c.homeScale)
	return float64(c.trees(at, 0.28, 0.6, sheltered) * bare * geom.Smoothstep(0.55, 0.35, grade) * geom.Smoothstep(lakeLevel+2, lakeLevel+3, height))
}

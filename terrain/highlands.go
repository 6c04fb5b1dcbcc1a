package terrain

import (
	"math"

	"pedalvale/geom"
)

// Measures of the pass, in metres, in highlands of the usual size.
const (
	// passGrade is that of the slope which the hairpins climb.
	passGrade = 0.3
	// moorRun is from the head of that slope to the top of the moor.
	moorRun = 150.0
)

// highlands are mountains with glens cut through them. The great glen holds a long loch with the town on its
// shore, and behind the town a pass climbs to a moor. On the sketch, the town is at 0, X runs along the great
// glen, and Z away from the loch.
type highlands struct {
	*basis
	sketch sketch
	// The great glen's middle is at a Z of axis by the town, and curves away from that by bend.
	axis, bend float64
	// The loch and its islands are drawn as if the great glen were straight, and ran along a Z of 0.
	loch    stroke
	islands []stroke
	// glens has the side glens, and the open ground round the town.
	glens  []stroke
	knocks []hill
	// The slope of the pass lies from passFoot to passHead metres from the town, in the direction toPass.
	toPass             geom.Vec2
	passFoot, passHead float64
	peaks, ridges      *noise
}

func newHighlands(seed uint64, extent float64) *highlands {
	h := &highlands{basis: newBasis(seed^0x816a, extent)}
	h.peaks = h.nextNoise(520)
	h.ridges = h.nextNoise(260)
	h.sketch = h.nextSketch()
	h.start = h.sketch.toLand(geom.Vec2{X: h.between(-280, 80), Z: h.between(-110, 10)})
	h.sketch.origin = h.start
	home := h.homeScale / h.scale

	head := h.between(-480, 90)
	h.loch = stroke{geom.Vec2{X: head}, geom.Vec2{X: max(560, head+h.between(800, 1150))}, h.between(70, 110)}
	h.axis = -h.loch.radius - float64(130*home)
	h.bend = h.between(-0.00032, 0.00012)
	for range int(h.between(0.7, 3.5)) {
		h.islands = append(h.islands, disc(geom.Vec2{X: head + h.between(100, 700), Z: h.between(-35, 10)}, h.between(14, 26)))
	}

	h.glens = []stroke{disc(geom.Vec2{}, 240*home)}
	burn := h.addGlen(h.between(390, 470), h.between(0.15, 0.5))
	spring := burn.from.Add(burn.to.Sub(burn.from).Unit().Scale(h.between(400, 460)))
	h.source = h.sketch.toLand(spring)
	h.mouth = h.sketch.toLand(burn.from)
	h.knocks = []hill{{spring, 150, 28}}
	h.addOtherGlens()

	h.toPass = geom.Dir(math.Pi + h.between(-0.05, 0.35))
	h.passFoot = float64(250*home) + h.between(0, 30)
	h.passHead = h.passFoot + h.between(205, 275)
	// The grove lies along the shore.
	toGrove := h.sketch.xAxis.Add(h.sketch.zAxis.Scale(h.between(0, 0.3))).Unit()
	h.grove = h.start.Add(toGrove.Scale(105 * h.homeScale))
	if h.scale >= leastScaleForAscent {
		h.ascent = h.hairpins()
	}
	return h
}

// middleAt is the Z of the great glen's middle at an X.
func (h *highlands) middleAt(x float64) float64 { return h.axis + float64(h.bend*x*x) }

// addGlen opens one from the great glen at an X. It leans by an angle from the Z axis toward X.
func (h *highlands) addGlen(x, lean float64) stroke {
	mouth := geom.Vec2{X: x, Z: h.middleAt(x)}
	glen := stroke{mouth, mouth.Add(geom.Dir(math.Pi - lean).Scale(h.between(600, 900))), h.between(60, 90)}
	h.glens = append(h.glens, glen)
	return glen
}

// addOtherGlens adds one on the town's side of the loch and up to three across it, and the small hills that lanes climb.
func (h *highlands) addOtherGlens() {
	west := h.addGlen(h.between(-470, -330), h.between(-0.85, -0.5))
	top := west.from.Add(west.to.Sub(west.from).Unit().Scale(h.between(400, 500)))
	h.knocks = append(h.knocks, hill{top, 170, h.between(22, 30)})

	x := min(h.loch.from.X-230, h.between(-560, -400))
	beyondLoch := geom.Vec2{X: x, Z: h.middleAt(x) - h.between(0, 80)}
	h.knocks = append(h.knocks, hill{beyondLoch, 160, h.between(18, 26)})
	h.knocks = append(h.knocks, hill{geom.Vec2{X: h.between(230, 280), Z: h.between(90, 150)}, 105, h.between(12, 16)})

	across := int(h.between(0.8, 3.6))
	for i := range across {
		h.addGlen(geom.Lerp(-600, 700, (float64(i)+h.between(0.2, 0.8))/float64(across)), math.Pi+h.between(-0.5, 0.5))
	}
}

// hairpins zigzag up the slope of the pass, and go on over the moor to its top. Their size is the same on any land.
func (h *highlands) hairpins() []geom.Vec2 {
	const usualPitch, radius, stepsInABend = 24.0, 9.0, 8
	foot, head := float64(h.passFoot*h.scale), float64(h.passHead*h.scale)
	var corners []geom.Vec2
	add := func(aside, ahead float64) {
		q := h.toPass.Scale(ahead).Add(h.toPass.Right().Scale(aside))
		corners = append(corners, h.sketch.toLand(q.Scale(1/h.scale)))
	}
	bends := math.Round((head - foot) / usualPitch)
	side := 1.0
	add(-30, foot-14)
	for bend := 0.5; bend < bends; bend++ {
		aside, ahead := h.between(30, 42), geom.Lerp(foot, head, bend/bends)
		for step := range stepsInABend + 1 {
			round := geom.Dir(float64(math.Pi * float64(step) / stepsInABend)).Scale(radius)
			add(float64(side*(aside+round.X)), ahead+round.Z)
		}
		side = -side
	}
	add(0, head+6)
	add(float64(16*side), head+18)
	add(float64(24*side), head+42)
	add(float64(8*side), head+float64(moorRun*h.scale)-12)
	return inShortSteps(corners)
}

// pass returns the height of the slope and the moor above the town, and their share in the ground at a spot.
func (h *highlands) pass(q geom.Vec2) (rise, share float64) {
	ahead, aside := q.Dot(h.toPass), math.Abs(q.Dot(h.toPass.Right()))
	halfWidth := geom.Lerp(95, 210, geom.Smoothstep(h.passHead-60, h.passHead+120, ahead))
	share = float64(geom.Smoothstep(halfWidth+120, halfWidth, aside+float64(14*h.knolls.at(q))) *
		geom.Smoothstep(h.passFoot-110, h.passFoot-30, ahead) * geom.Smoothstep(h.passHead+440, h.passHead+290, ahead))
	fromTop := q.Dist(h.toPass.Scale(h.passHead + moorRun))
	moor := float64(12*geom.Smoothstep(180, 0, fromTop)) + float64(2.5*h.knolls.at(q)*geom.Smoothstep(50, 130, aside))
	return float64(passGrade*(geom.Clamp(ahead, h.passFoot, h.passHead)-h.passFoot)) + moor, share
}

// mountains is the height that they add to the floors of the glens, at some distance across the great glen.
func (h *highlands) mountains(at, q geom.Vec2, across float64) float64 {
	beyondFloor := min(math.Abs(across)-h.loch.radius-85, -insideAny(h.glens, q))
	beyondFloor = max(beyondFloor, float64(2700*(h.outward(at)-0.42)))
	if beyondFloor < -40 {
		return 0
	}
	ridge := 1 - float64(2*math.Abs(h.ridges.at(q)))
	beyondFloor += float64(22 * ridge * geom.Smoothstep(-40, 60, beyondFloor))
	brae := float64(14 * geom.Smoothstep(0, 110, beyondFloor))
	mass := float64((118 + float64(42*h.peaks.at(q))) * geom.Smoothstep(30, 290, beyondFloor))
	crags := float64(30*ridge) + float64(9*h.knolls.at(q)) + float64(2.6*h.bumps.at(q))
	return brae + mass + float64(crags*geom.Smoothstep(70, 260, beyondFloor))
}

// ashore is the metres of the sketch from the loch's edge, and is negative on the water.
func (h *highlands) ashore(at, q geom.Vec2, across float64) float64 {
	straightened := geom.Vec2{X: q.X, Z: across}
	ragged := float64(17*h.knolls.at(q)) + float64(3*h.bumps.at(q))
	narrows := float64(0.6 * h.loch.radius * max(0, h.ridges.at(q)))
	fromRim := float64(2000 * (h.outward(at) - 0.43))
	return max(ragged+narrows-h.loch.inside(straightened), insideAny(h.islands, straightened), fromRim)
}

func (h *highlands) height(at geom.Vec2) float64 {
	q := h.sketch.fromLand(at)
	across := q.Z - h.middleAt(q.X)
	ashore := float64(h.ashore(at, q, across)*h.scale) / h.homeScale
	if ashore < 0 {
		return lakeLevel + max(-lakeDepth, float64(0.16*ashore))
	}
	// The floor of a side glen rises as it leaves the great one.
	floor := 4 + float64(0.05*max(0, math.Abs(across)-300)) + float64(3*h.hills.at(q)) + float64(2.3*h.knolls.at(q))
	height := h.fromMeadow(at, lakeLevel+2+float64(h.scale*max(0, floor))) + h.groveHill(at) + float64(0.22*h.bumps.at(at))
	height += float64(h.scale * (heightOf(h.knocks, q) + h.mountains(at, q, across)))

	rise, share := h.pass(q)
	share = float64(share * geom.Smoothstep(0.49, 0.43, h.outward(at)))
	height = geom.Lerp(height, h.meadowY+float64(h.scale*(2+rise)), share)

	shingle := lakeLevel + float64(0.8*geom.Smoothstep(-1, 8, ashore))
	return geom.Lerp(shingle, height, geom.Smoothstep(0, 75, ashore))
}

// forest keeps to the glens, and leaves the hairpins in full view.
func (h *highlands) forest(at geom.Vec2, height, grade float64) float64 {
	const treeLine = 72.0
	_, onPass := h.pass(h.sketch.fromLand(at))
	return float64(h.trees(at, 0.2, 0.55, 1) * (1 - onPass) * geom.Smoothstep(0.55, 0.35, grade) *
		geom.Smoothstep(lakeLevel+0.4, lakeLevel+1.2, height) * geom.Smoothstep(treeLine, treeLine-25, height))
}

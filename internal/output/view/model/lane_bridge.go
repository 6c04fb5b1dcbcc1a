package model

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain/lanes"
)

// Measures of a lane's bridge, in metres.
const (
	// deckLift keeps the deck above the banks, which are cut to the lane's own height.
	deckLift = 0.04
	// ParapetAside is from the middle of the deck to that of a parapet.
	ParapetAside = lanes.HalfWidth + 0.6
	parapetWidth = 0.45
	pierDepth    = 6.0
)

// LaneBridge builds a stone bridge in its place in the world, and returns it with the flames of its lamps.
// It has a parapet wherever isFree allows one, which leaves a way in for a lane that joins it.
func LaneBridge(span lanes.Bridge, isFree func(geom.Vec2) bool) (m *mesh.Mesh, lamps []mesh.Vec) {
	var b mesh.Builder
	deck := bridgeDeck{&lanes.Segment{Points: span}}
	deck.pave(&b)
	for _, side := range sides {
		deck.raiseArches(&b, side)
		deck.raiseParapet(&b, side, isFree)
		for _, end := range [...]float64{0, 1} {
			foot := deck.point(end, side*ParapetAside, 0)
			if isFree(mesh.Under(foot)) {
				pier := mesh.AtPoint(foot).Turn(deck.at(end).Ahead.Heading())
				b.Box(pier.Move(0, -pierDepth, 0), palette.Stone, 0.75, pierDepth+1.25, 0.75)
				b.Box(pier.Move(0, 1.25, 0), palette.Birch, 0.9, 0.14, 0.9)
				lamps = append(lamps, lamp(&b, pier.Move(0, 1.39, 0)))
			}
		}
	}
	return b.Mesh(), lamps
}

// bridgeDeck finds places on a bridge by their share of the way across.
type bridgeDeck struct{ line *lanes.Segment }

func (d bridgeDeck) length() float64 { return d.line.Finish().Along - d.line.Start().Along }

func (d bridgeDeck) at(share float64) lanes.Point {
	return d.line.PointAt(d.line.Start().Along + share*d.length())
}

func (d bridgeDeck) point(share, right, up float64) mesh.Vec {
	p := d.at(share)
	return mesh.Above(p.At.Add(p.Ahead.Right().Scale(right)), p.Height+deckLift+up)
}

// pave lays courses of flagstones.
func (d bridgeDeck) pave(b *mesh.Builder) {
	const across = 5
	courses := math.Ceil(d.length())
	for course := range int(courses) {
		from, to := float64(course)/courses, float64(course+1)/courses
		joint := func(i int) float64 {
			return ParapetAside * geom.Clamp((2*float64(i)-float64(course%2))/across-1, -1, 1)
		}
		for i := range across + course%2 {
			left, right := joint(i), joint(i+1)
			colour := palette.Gravel.Mix(palette.Stone, 0.25+0.6*geom.Chance(17, course, i))
			b.Face(colour, d.point(from, left, 0), d.point(from, right, 0), d.point(to, right, 0), d.point(to, left, 0))
		}
	}
}

// raiseArches adds one face of the bridge, and half of the vault behind it. Water lies close under a deck, so the arches are flat.
func (d bridgeDeck) raiseArches(b *mesh.Builder, side float64) {
	const slices, crown, rise, pierShare = 6, -0.12, 1.3, 0.14
	outside := side * (ParapetAside + parapetWidth/2)
	arches := math.Ceil(d.length() / 8)
	for arch := range int(arches) {
		// The first and the last slice are the piers.
		curve := func(slice int) (share, height float64) {
			if slice < 0 || slice > slices {
				return (float64(arch) + geom.Clamp(float64(slice), 0, 1)) / arches, -pierDepth
			}
			sin, cos := math.Sincos(math.Pi * float64(slice) / slices)
			return (float64(arch) + 0.5 - (0.5-pierShare)*cos) / arches, crown - rise + rise*sin
		}
		for slice := -1; slice <= slices; slice++ {
			from, low := curve(slice)
			to, high := curve(slice + 1)
			b.Sheet(origin, palette.Stone.Shade(0.95), d.point(from, outside, low), d.point(to, outside, high), d.point(to, outside, 0), d.point(from, outside, 0))
			b.Sheet(origin, palette.Rock.Shade(0.7), d.point(from, outside, low), d.point(to, outside, high), d.point(to, 0, high), d.point(from, 0, low))
			if slice >= 0 && slice < slices {
				proud, colour := outside+0.04*side, palette.Birch.Shade(1-0.12*float64(slice%2))
				b.Sheet(origin, colour, d.point(from, proud, low), d.point(to, proud, high), d.point(to, proud, high+0.4), d.point(from, proud, low+0.4))
			}
		}
	}
}

// raiseParapet adds a wall that swells to the middle of the bridge.
func (d bridgeDeck) raiseParapet(b *mesh.Builder, side float64, isFree func(geom.Vec2) bool) {
	lengths := math.Ceil(d.length() / 1.5)
	height := func(share float64) float64 { return 0.6 + 0.4*math.Sin(math.Pi*share) }
	for i := range int(lengths) {
		from, to := float64(i)/lengths, float64(i+1)/lengths
		start, end := d.point(from, side*ParapetAside, 0), d.point(to, side*ParapetAside, 0)
		if !isFree(mesh.Under(start)) || !isFree(mesh.Under(end)) {
			continue
		}
		pose, near, far := mesh.Spanning(start, end), v(0, height(from), 0), v(1, height(to), 0)
		b.Prism(pose, varied(palette.WarmRock, i), parapetWidth, v(0, 0, 0), v(1, 0, 0), far, near)
		b.Prism(pose, varied(palette.Birch, i+1), parapetWidth+0.14, near, far, far.Add(v(0, 0.13, 0)), near.Add(v(0, 0.13, 0)))
	}
}

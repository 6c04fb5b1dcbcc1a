package ground

import (
	"iter"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// The coats on the ground, from the bottom up. Where lanes meet, the gravel of each hides the other's verge. Cobbles have the top two.
const (
	lawnCoat = iota + 1
	bedCoat
	vergeCoat
	pavementCoat
	kerbCoat
	gravelCoat
	rutCoat
	pebbleCoat
)

// Measures of a lane as it is drawn, in metres.
const (
	// coatDepth is the height between two coats on the finest patch. All lie under a road that a rider builds.
	coatDepth  = 0.0028
	vergeWidth = 0.9
	// ringRadius is that of the gravel at a dead end.
	ringRadius = 3.6
	// FarFromLane is the most that [FromLane] measures.
	FarFromLane = 4.0
)

// FromLane returns how far a spot is outside the gravel of the nearest lane, up to [FarFromLane]. On a lane it is below 0.
func FromLane(network *lanes.Network, at geom.Vec2) float64 {
	least := FarFromLane
	for position := range network.Near(at, FarFromLane+ringRadius) {
		way := &network.Ways[position.Way]
		from, to := way.Points[position.Point].At, way.Points[min(position.Point+1, len(way.Points)-1)].At
		least = min(least, at.Dist(nearestOn(from, to, at))-lanes.HalfWidth)
		if position.Point == 0 {
			least = min(least, at.Dist(from)-radiusOf(&network.Junctions[way.From]))
		}
		if position.Point == len(way.Points)-1 {
			least = min(least, at.Dist(from)-radiusOf(&network.Junctions[way.To]))
		}
	}
	return least
}

// radiusOf gives a dead end room to turn in. Where lanes meet, the ring only fills the gaps between their ends.
func radiusOf(j *lanes.Junction) float64 {
	if len(j.Exits) == 1 {
		return ringRadius
	}
	return lanes.HalfWidth - 0.1
}

// lanePainter cuts the lanes and the town to the triangles of one patch, so that at any detail they neither sink nor float.
type lanePainter struct {
	lattice
	network *lanes.Network
	town    *Town
	// widening is added to each side on a far patch, where a lane would be thinner than a pixel.
	widening float64
	mesh     *mesh.Mesh
	// coats has the indices of each.
	coats [pebbleCoat + 1][]uint32
}

// paintLanes adds the lanes and the town to a patch's surface, and returns their verges, pebbles and cobbles apart.
func (l lattice) paintLanes(surface *mesh.Mesh, network *lanes.Network, town *Town) []Trimming {
	p := lanePainter{lattice: l, network: network, town: town, mesh: surface}
	if l.step > coarsestNear {
		p.widening = min(l.side()/300, 3)
	}
	for lane := range network.Lanes() {
		p.paintLane(lane, lanes.HalfWidth)
	}
	for i := range network.Junctions {
		if j := &network.Junctions[i]; !network.Ways[j.Exits[0]].Points[0].Bridged {
			p.paintRing(j.At, radiusOf(j))
		}
	}
	p.paintTown()
	trimmings := p.trimmings(slices.Concat(p.coats[pebbleCoat], p.coats[vergeCoat]))
	// What lies on top is drawn first, so that less is shaded twice.
	*surface = *surface.Only(slices.Concat(p.coats[rutCoat], p.coats[gravelCoat], p.coats[kerbCoat], p.coats[pavementCoat], p.coats[bedCoat], p.coats[lawnCoat], p.bareGround()))
	return trimmings
}

func (p *lanePainter) paintLane(lane *lanes.Way, halfWidth float64) {
	for from, to := range p.stretchesOf(lane) {
		if p.step > coarsestNear || !from.Bridged && !to.Bridged {
			p.paintStretch(lane, from, to, halfWidth)
		}
	}
}

// stretchesOf yields the ends of those that may touch the patch. They are longer on a coarse one.
func (p *lanePainter) stretchesOf(lane *lanes.Way) iter.Seq2[*lanes.Point, *lanes.Point] {
	stride := min(max(p.step/2, 1), 4)
	reach := float64(stride)*lanes.Spacing + lanes.HalfWidth + max(vergeWidth, PavementWidth) + p.widening
	return func(yield func(from, to *lanes.Point) bool) {
		for i := 0; i < len(lane.Points)-1; i += stride {
			from, to := &lane.Points[i], &lane.Points[min(i+stride, len(lane.Points)-1)]
			if p.isWithin(reach, from.At) && !yield(from, to) {
				return
			}
		}
	}
}

// band is a strip along a lane. It gives the metres right of the middle at which its two sides pass a point.
type band func(at *lanes.Point) (left, right float64)

func (b band) between(from, to *lanes.Point) []geom.Vec2 {
	fromLeft, fromRight := b(from)
	toLeft, toRight := b(to)
	return []geom.Vec2{beside(from, fromLeft), beside(from, fromRight), beside(to, toRight), beside(to, toLeft)}
}

func beside(p *lanes.Point, right float64) geom.Vec2 { return p.At.Add(p.Ahead.Right().Scale(right)) }

func (p *lanePainter) paintStretch(lane *lanes.Way, from, to *lanes.Point, halfWidth float64) {
	// An edge wanders a little, as the grass has crept in.
	edge := func(at *lanes.Point, side float64) float64 {
		return side * (halfWidth + p.widening - 0.3*Noise(30, beside(at, 9*side), 4))
	}
	gravel := band(func(at *lanes.Point) (left, right float64) { return edge(at, -1), edge(at, 1) })
	p.paint(gravelCoat, gravel.between(from, to), gravelAt)
	if p.step > 1 || p.isOnSquareOrCobbles(from.At) || p.isOnSquareOrCobbles(to.At) {
		return
	}
	for _, side := range [...]float64{-1, 1} {
		p.paintRut(lane, from, to, side)
		p.paintVerge(beside(from, edge(from, side)), beside(to, edge(to, side)), from.Ahead.Right().Scale(side), to.Ahead.Right().Scale(side))
		p.paintPebble(from, side*halfWidth)
	}
}

func (p *lanePainter) isOnSquareOrCobbles(at geom.Vec2) bool {
	return p.town.fromCobbles(at) < 0 || p.town.hasSquare() && at.Within(world.SquareRadius, p.town.square)
}

// paintRut lets a wheel's track swell and thin, and die away toward a junction.
func (p *lanePainter) paintRut(lane *lanes.Way, from, to *lanes.Point, side float64) {
	const gauge, widest = 0.95, 0.36
	depth := func(at *lanes.Point) float64 {
		return geom.Smoothstep(ringRadius, 4*ringRadius, min(at.Along, lane.Length()-at.Along))
	}
	rut := band(func(at *lanes.Point) (left, right float64) {
		middle := side*gauge + 0.3*(Noise(31, at.At, 14)-0.5)
		half := widest * depth(at) * (0.4 + 0.6*Noise(32, beside(at, 9*side), 5))
		return middle - half, middle + half
	})
	if depth(from)+depth(to) > 0 {
		p.paint(rutCoat, rut.between(from, to), rutAt)
	}
}

// paintVerge fades from worn earth at an edge of the gravel to the ground's own colour, along a unit vector from each end.
func (p *lanePainter) paintVerge(from, to, outFrom, outTo geom.Vec2) {
	outline := []geom.Vec2{from, from.Add(outFrom.Scale(vergeWidth)), to.Add(outTo.Scale(vergeWidth)), to}
	out := to.Sub(from).Unit().Right()
	if out.Dot(outFrom) < 0 {
		slices.Reverse(outline)
	}
	p.paint(vergeCoat, outline, func(at geom.Vec2) palette.Colour {
		worn := 1 - math.Abs(at.Sub(from).Dot(out))/vergeWidth
		return p.colour(at).Mix(palette.Rut, 0.5*worn)
	})
}

// paintPebble scatters what shows speed on the gravel itself, up to some metres right of the middle.
func (p *lanePainter) paintPebble(near *lanes.Point, right float64) {
	luck := func(n uint64) float64 { return geom.Chance(33+n, int(8*near.At.X+right), int(8*near.At.Z)) }
	at := beside(near, 0.85*right*luck(0)).Add(near.Ahead.Scale(lanes.Spacing * luck(1)))
	way := geom.Dir(7 * luck(2)).Scale(0.08 + 0.09*luck(3))
	colour := palette.Stone.Shade(0.9).Mix(palette.Paper, math.Round(luck(4)))
	pebble := []geom.Vec2{at.Add(way), at.Sub(way.Right().Scale(0.7)), at.Sub(way), at.Add(way.Right().Scale(0.8))}
	p.paint(pebbleCoat, pebble, plain(colour))
}

func (p *lanePainter) paintRing(centre geom.Vec2, radius float64) {
	const corners = 14
	radius += p.widening
	if !p.isWithin(radius+vergeWidth, centre) {
		return
	}
	rim := circle(centre, radius, corners)
	p.paint(gravelCoat, rim, gravelAt)
	for i := 0; i < corners && p.step == 1 && !p.isOnSquareOrCobbles(centre); i++ {
		from, to := rim[i], rim[(i+1)%corners]
		p.paintVerge(from, to, from.Sub(centre).Unit(), to.Sub(centre).Unit())
	}
}

// The ground's shaders read an alpha under 1 as a surface that wheels have packed, which sheds snow and shines in rain.
func gravelAt(at geom.Vec2) palette.Colour {
	return palette.Gravel.Mix(palette.Dirt, 0.3*Noise(38, at, 9)).Faded(0.4)
}

func rutAt(at geom.Vec2) palette.Colour { return gravelAt(at).Mix(palette.Rut, 0.36).Faded(0) }

// paint adds the part of a convex outline, anticlockwise from above, that lies on the patch.
func (p *lanePainter) paint(coat int, outline []geom.Vec2, colourAt func(geom.Vec2) palette.Colour) {
	lift := coatDepth * float64(coat*p.step)
	if p.step > coarsestNear {
		lift *= 2 // since depths are coarse so far off
	}
	cutToGrid(outline, p.step, func(square geom.Cell, half int, piece []geom.Vec2) {
		x, z := square.X-p.first.X/p.step, square.Z-p.first.Z/p.step
		if min(x, z) < 0 || max(x, z) >= p.squares || p.isHidden(coat, piece) {
			return
		}
		normal := p.mesh.Vertices[int(p.vertex(x, z))+half].Normal
		if coat > vergeCoat {
			normal = p.normalOfLane(p.at(x, z).at)
		}
		first := uint32(len(p.mesh.Vertices))
		for i, at := range piece {
			p.mesh.Vertices = append(p.mesh.Vertices, mesh.Vertex{At: mesh.Above(at, p.height(at)+lift), Normal: normal, Colour: colourAt(at)})
			if i >= 2 {
				p.coats[coat] = append(p.coats[coat], first, first+uint32(i)-1, first+uint32(i))
			}
		}
	})
}

// normalOfLane is that of the lane nearest to a spot, whose surface is smooth where the ground's facets are not.
func (p *lanePainter) normalOfLane(at geom.Vec2) [4]int8 {
	if p.step > coarsestNear {
		return [4]int8{1: 127}
	}
	position, found := p.network.Nearest(at, 3*lanes.HalfWidth)
	if !found || p.town.FromStreet(at) < FarFromLane {
		return p.smoothNormal(at)
	}
	points := p.network.Ways[position.Way].Points
	from, to := &points[max(position.Point-2, 0)], &points[min(position.Point+2, len(points)-1)]
	return mesh.Normal(mesh.Above(from.At, from.Height), mesh.Above(beside(from, 1), from.Height), mesh.Above(to.At, to.Height))
}

// smoothNormal is that of the ground over the width of a street.
func (p *lanePainter) smoothNormal(at geom.Vec2) [4]int8 {
	rise := func(way geom.Vec2) float64 {
		return (p.land.Height(at.Add(way)) - p.land.Height(at.Sub(way))) / (2 * way.Len())
	}
	return mesh.Normal(mesh.Vec{}, mesh.V(0, rise(geom.Vec2{Z: 3}), 1), mesh.V(1, rise(geom.Vec2{X: 3}), 0))
}

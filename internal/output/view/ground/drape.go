package ground

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
)

// Drape adds a convex outline, anticlockwise from above, that lies a lift above
// the ground. It is cut along the ground's own triangles, so it neither sinks nor floats.
func Drape(m *mesh.Mesh, land *terrain.Land, outline []geom.Vec2, lift float64, colour palette.Colour) {
	point := func(at geom.Vec2) mesh.Vec { return mesh.Above(at, land.Height(at)+lift) }
	fan := func(piece []geom.Vec2, normal [4]int8) {
		first := uint32(len(m.Vertices))
		for i, at := range piece {
			m.Vertices = append(m.Vertices, mesh.Vertex{At: point(at), Normal: normal, Colour: colour})
			if i >= 2 {
				m.Indices = append(m.Indices, first, first+uint32(i)-1, first+uint32(i))
			}
		}
	}
	if liesFlat(land, outline) {
		third := len(outline) / 3
		fan(outline, mesh.Normal(point(outline[0]), point(outline[third]), point(outline[2*third])))
		return
	}
	cutToGrid(outline, 1, func(square geom.Cell, half int, piece []geom.Vec2) {
		triangle := halvesOf(square, 1)[half]
		fan(piece, mesh.Normal(point(triangle[0]), point(triangle[1]), point(triangle[2])))
	})
}

// halvesOf returns the two triangles of a square, in a grid whose squares are step cells on a side.
func halvesOf(square geom.Cell, step int) [2][3]geom.Vec2 {
	c := geom.Cell{X: square.X * step, Z: square.Z * step}
	corner, opposite := c.Centre(), c.Step(step, step).Centre()
	return [...][3]geom.Vec2{{corner, opposite, c.Step(step, 0).Centre()}, {corner, c.Step(0, step).Centre(), opposite}}
}

// cutToGrid visits the piece of a convex outline that lies on each of [halvesOf] each square.
func cutToGrid(outline []geom.Vec2, step int, visit func(square geom.Cell, half int, piece []geom.Vec2)) {
	low, high := outline[0], outline[0]
	for _, p := range outline {
		low, high = geom.Vec2{X: min(low.X, p.X), Z: min(low.Z, p.Z)}, geom.Vec2{X: max(high.X, p.X), Z: max(high.Z, p.Z)}
	}
	square := func(metres float64) int { return int(math.Floor(metres / (float64(step) * geom.CellSize))) }
	var storage [3][40]geom.Vec2
	for z := square(low.Z); z <= square(high.Z); z++ {
		for x := square(low.X); x <= square(high.X); x++ {
			c := geom.Cell{X: x, Z: z}
			for half, triangle := range halvesOf(c, step) {
				piece := outline
				for i := range triangle {
					piece = leftOf(storage[i][:0], piece, triangle[i], triangle[(i+1)%3])
				}
				if len(piece) >= 3 {
					visit(c, half, piece)
				}
			}
		}
	}
}

// Lay is a cheap [Drape] for a box that is far off: a strip that meets the ground only at its corners.
func Lay(m *mesh.Mesh, land *terrain.Land, box geom.Box, lift float64, colour palette.Colour) {
	lengths := math.Ceil(box.HalfDepth / 1.6)
	for i := range int(lengths) + 1 {
		ahead := box.HalfDepth * (2*float64(i)/lengths - 1)
		extendStrip(m, land, [2]geom.Vec2{box.At(-box.HalfWidth, ahead), box.At(box.HalfWidth, ahead)}, i > 0, lift, colour)
	}
}

// Ribbon is [Lay] for a winding line of two or more points. Its width wavers about the one given.
func Ribbon(m *mesh.Mesh, land *terrain.Land, line []geom.Vec2, width, lift float64, colour palette.Colour) {
	for i, at := range line {
		across := geom.Box{Centre: at, Facing: line[min(i+1, len(line)-1)].Sub(line[max(i-1, 0)]).Unit()}
		half := func(side int) float64 {
			return width * (0.38 + 0.24*geom.Chance(uint64(side), int(7*at.X), int(7*at.Z)))
		}
		extendStrip(m, land, [2]geom.Vec2{across.At(-half(0), 0), across.At(half(1), 0)}, i > 0, lift, colour)
	}
}

// extendStrip adds a left and a right corner, and joins them to the last two if asked.
func extendStrip(m *mesh.Mesh, land *terrain.Land, corners [2]geom.Vec2, join bool, lift float64, colour palette.Colour) {
	for _, at := range corners {
		slope := land.Slope(at.Cell())
		normal := mesh.Normal(mesh.Vec{}, mesh.V(0, slope.Z, 1), mesh.V(1, slope.X, 0))
		m.Vertices = append(m.Vertices, mesh.Vertex{At: mesh.Above(at, land.Height(at)+lift), Normal: normal, Colour: colour})
	}
	if last := uint32(len(m.Vertices) - 1); join {
		m.Indices = append(m.Indices, last-3, last-2, last, last-3, last, last-1)
	}
}

// liesFlat reports whether an outline can span the ground under it in one piece: lamps light only the corners of a piece, so it must be small.
func liesFlat(land *terrain.Land, outline []geom.Vec2) bool {
	const tolerance, steps = 0.006, 4
	for i, p := range outline {
		for _, q := range outline[:i] {
			for step := 1.0; step < steps; step++ {
				sag := land.Height(p.Lerp(q, step/steps)) - geom.Lerp(land.Height(p), land.Height(q), step/steps)
				if math.Abs(sag) > tolerance || !p.Within(3*geom.CellSize, q) {
					return false
				}
			}
		}
	}
	return true
}

// leftOf appends the part of a convex outline that is left of the line from a to b.
func leftOf(kept, outline []geom.Vec2, a, b geom.Vec2) []geom.Vec2 {
	right := b.Sub(a).Right()
	for i, p := range outline {
		q := outline[(i+1)%len(outline)]
		pOut, qOut := p.Sub(a).Dot(right), q.Sub(a).Dot(right)
		if pOut <= 0 {
			kept = append(kept, p)
		}
		if pOut*qOut < 0 {
			kept = append(kept, p.Lerp(q, pOut/(pOut-qOut)))
		}
	}
	return kept
}

// Rounded returns the outline of a box with its corners cut round, for [Drape].
func Rounded(box geom.Box, radius float64) []geom.Vec2 {
	const cornerPoints = 3
	radius = min(radius, 0.95*box.HalfWidth, 0.95*box.HalfDepth)
	outline := make([]geom.Vec2, 0, 4*cornerPoints)
	for quarter, side := range [...][2]float64{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		for i := range cornerPoints {
			sin, cos := math.Sincos(math.Pi / 2 * (float64(quarter) + float64(i)/(cornerPoints-1)))
			outline = append(outline, box.At(side[0]*(box.HalfWidth-radius)+radius*cos, side[1]*(box.HalfDepth-radius)+radius*sin))
		}
	}
	return outline
}

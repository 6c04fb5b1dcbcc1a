package ground

import (
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
)

// sample is the land at one corner of a patch's squares.
type sample struct {
	at     geom.Vec2
	height float64
	colour palette.Colour
	wet    bool
	level  float64
}

// lattice is the samples of a patch, with one more ring round it.
type lattice struct {
	land    *terrain.Land
	first   geom.Cell
	step    int // cells between samples
	squares int
	samples []sample
}

func newLattice(land *terrain.Land, first geom.Cell, step, squares int) lattice {
	l := lattice{land, first, step, squares, make([]sample, 0, (squares+3)*(squares+3))}
	last := land.Size() - 1
	for z := -1; z <= squares+1; z++ {
		for x := -1; x <= squares+1; x++ {
			c := first.Step(x*step, z*step)
			l.samples = append(l.samples, sampleAt(land, geom.Cell{X: min(c.X, last), Z: min(c.Z, last)}, step))
		}
	}
	return l
}

func (l lattice) at(x, z int) *sample { return &l.samples[(z+1)*(l.squares+3)+x+1] }

// sampleAt lets water anywhere near a coarse sample stand for it, or a far stream would break into pools.
func sampleAt(land *terrain.Land, c geom.Cell, step int) sample {
	source := c
	level, wet := land.Water(c)
	if reach := step / 2; !wet && reach > 1 {
		for z := -reach; z < reach; z += 2 {
			for x := -reach; x < reach; x += 2 {
				near := c.Step(x, z)
				if surface, found := land.Water(near); found && (!wet || near.Centre().Dist(c.Centre()) < source.Centre().Dist(c.Centre())) {
					source, level, wet = near, surface, true
				}
			}
		}
	}
	return sample{at: c.Centre(), height: land.CellHeight(source), colour: Colour(land, c), wet: wet, level: level}
}

// side returns the length of the patch's, in metres.
func (l lattice) side() float64 { return float64(l.step*l.squares) * geom.CellSize }

// isWithin reports whether a spot is on the patch, or in a border of some width round it.
func (l lattice) isWithin(border float64, at geom.Vec2) bool {
	from := at.Sub(l.first.Centre())
	return min(from.X, from.Z) >= -border && max(from.X, from.Z) < l.side()+border
}

// height returns the height of the patch's own triangles at a spot on it.
func (l lattice) height(at geom.Vec2) float64 {
	corners, weights := l.triangleAt(at)
	return weights[0]*corners[0].height + weights[1]*corners[1].height + weights[2]*corners[2].height
}

// colour returns the colour of a near patch at a spot on it.
func (l lattice) colour(at geom.Vec2) palette.Colour {
	corners, weights := l.triangleAt(at)
	return corners[0].colour.Mix(corners[1].colour, weights[1]/max(weights[0]+weights[1], 1e-9)).Mix(corners[2].colour, weights[2])
}

// triangleAt returns the corners round a spot, and the share that each has in it.
func (l lattice) triangleAt(at geom.Vec2) (corners [3]*sample, weights [3]float64) {
	in := at.Sub(l.first.Centre()).Scale(1 / (float64(l.step) * geom.CellSize))
	x, z := min(max(int(in.X), 0), l.squares-1), min(max(int(in.Z), 0), l.squares-1)
	east, south := in.X-float64(x), in.Z-float64(z)
	side := l.at(x+1, z)
	if south > east {
		side = l.at(x, z+1)
	}
	more, less := max(east, south), min(east, south)
	return [...]*sample{l.at(x, z), side, l.at(x+1, z+1)}, [...]float64{1 - more, more - less, less}
}

// vertex returns the index in the surface of the first of a sample's two vertices.
func (l lattice) vertex(x, z int) uint32 { return uint32(2 * (z*(l.squares+1) + x)) }

// surface returns the ground, split into triangles as [terrain.Land.Height] is.
// Each sample is two vertices, which light the two triangles to its south-east.
func (l lattice) surface() *mesh.Mesh {
	row := l.squares + 1
	m := &mesh.Mesh{Vertices: make([]mesh.Vertex, 0, 2*row*(row+2)), Indices: make([]uint32, 0, 6*l.squares*(l.squares+4))}
	point := func(x, z int) mesh.Vec { return mesh.Above(l.at(x, z).at, l.at(x, z).height) }
	index := l.vertex
	for z := range row {
		for x := range row {
			corner, opposite := point(x, z), point(x+1, z+1)
			for half, normal := range [...][4]int8{mesh.Normal(corner, opposite, point(x+1, z)), mesh.Normal(corner, point(x, z+1), opposite)} {
				// Each facet is a shade off its neighbours, and a crag's more than a meadow's.
				roughness := 24 + 60*geom.Smoothstep(116, 90, float64(normal[1]))/float64(max(1, l.step/2))
				normal[3] = int8(roughness * (geom.Chance(uint64(half), l.first.X+x*l.step, l.first.Z+z*l.step) - 0.5))
				colour := l.at(x, z).colour
				if l.step > coarsestNear { // the one colour of the whole triangle
					colour = l.at(x+1-half, z+half).colour.Mix(colour.Mix(l.at(x+1, z+1).colour, 0.5), 0.5)
				}
				m.Vertices = append(m.Vertices, mesh.Vertex{At: corner, Normal: normal, Colour: colour})
			}
			if x < l.squares && z < l.squares {
				m.Indices = append(m.Indices, index(x+1, z+1), index(x+1, z), index(x, z), index(x, z+1), index(x+1, z+1), index(x, z)+1)
			}
		}
	}
	l.hangSkirts(m)
	return m
}

// hangSkirts hangs a strip from each edge, to fill the crack beside a patch of another step.
func (l lattice) hangSkirts(m *mesh.Mesh) {
	index := l.vertex
	watery := slices.ContainsFunc(l.samples, func(s sample) bool { return s.wet })
	hang := func(a, b uint32) {
		below := uint32(len(m.Vertices))
		along := mesh.Under(m.Vertices[b].At.Sub(m.Vertices[a].At))
		for _, top := range [...]uint32{a, b} {
			v := m.Vertices[top]
			// A deep skirt is slow to draw even when hidden, so it goes just below any height that a neighbour may use.
			at, hem := mesh.Under(v.At), float64(v.At[1])
			for i := -4.0; i <= 4; i += 0.5 {
				hem = min(hem, l.land.Height(at.Add(along.Scale(i))))
			}
			if hem -= 0.05 * float64(l.step); watery {
				hem -= 2
			}
			v.At[1] = float32(hem)
			m.Vertices = append(m.Vertices, v)
		}
		m.Indices = append(m.Indices, below, below+1, a, below+1, b, a)
	}
	for i := range l.squares {
		hang(index(i+1, 0), index(i, 0))
		hang(index(i, l.squares), index(i+1, l.squares))
		hang(index(0, i), index(0, i+1))
		hang(index(l.squares, i+1), index(l.squares, i))
	}
}

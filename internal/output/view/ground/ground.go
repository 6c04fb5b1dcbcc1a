// Package ground makes the meshes of the land: patches whose detail falls with
// distance, the lanes, the streets and the water on them, what is painted on them, and the mountains behind.
package ground

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/camera"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
)

// Ground is a quadtree of patches over one valley, each made when first seen.
type Ground struct {
	land    *terrain.Land
	lanes   *lanes.Network
	town    *Town
	squares int
	root    *Patch
	frame   int
	visible []*Patch
}

// Patch is a square of the land, with the same number of triangles whatever its size.
type Patch struct {
	// First is the north-west cell, Cells the length of a side, and Step the cells between vertices.
	First       geom.Cell
	Cells, Step int
	// Low and High bound the ground and the trees on it.
	Low, High      mesh.Vec
	Surface, Water *mesh.Mesh
	Trimmings      []Trimming
	// Woods and Roadside are for the caller to keep what stands on the patch in. They are dropped with the rest.
	Woods, Roadside *mesh.Mesh

	lattice  lattice
	children []*Patch
	lastSeen int
}

const (
	// splitWithin is the distance inside which a patch gives way to four, as a share of its side.
	splitWithin = 0.8
	// coarsestNear is the longest step of a near patch.
	coarsestNear = 2
	// headroom is the height of the tallest tree, and margin the spread of the widest.
	headroom, margin = 14, 4
	// idleFrames is how long a patch that is not seen is kept.
	idleFrames = 900
)

// New returns the ground of a land with its lanes, in patches of so many squares a side.
func New(land *terrain.Land, network *lanes.Network, squares int) *Ground {
	g := &Ground{land: land, lanes: network, town: new(Town), squares: squares}
	step := 1
	for step*squares < land.Size()-1 {
		step *= 2
	}
	g.root = g.grow(geom.Cell{}, step)
	return g
}

func (g *Ground) grow(first geom.Cell, step int) *Patch {
	p := &Patch{First: first, Cells: step * g.squares, Step: step}
	for quarter := 0; quarter < 4 && step > 1; quarter++ {
		if c := first.Step(quarter%2*p.Cells/2, quarter/2*p.Cells/2); max(c.X, c.Z) < g.land.Size()-1 {
			p.children = append(p.children, g.grow(c, step/2))
		}
	}
	g.measure(p)
	return p
}

func (g *Ground) measure(p *Patch) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, child := range p.children {
		low, high = min(low, float64(child.Low[1])), max(high, float64(child.High[1]))
	}
	for z := 0; z <= p.Cells && p.Step == 1; z += 2 {
		for x := 0; x <= p.Cells; x += 2 {
			height := g.land.CellHeight(p.First.Step(x, z))
			low, high = min(low, height-margin), max(high, height+headroom)
		}
	}
	spread := geom.Vec2{X: margin, Z: margin}
	p.Low, p.High = mesh.Above(p.First.Centre().Sub(spread), low), mesh.Above(p.First.Step(p.Cells, p.Cells).Centre().Add(spread), high)
}

// Update takes a later state of the same land, and forgets the patches whose heights changed.
func (g *Ground) Update(land *terrain.Land) {
	old := g.land
	if g.land = land; land == old {
		return
	}
	for z := range land.Chunks() {
		for x := range land.Chunks() {
			if land.ChunkVersion(x, z) != old.ChunkVersion(x, z) {
				first := geom.Cell{X: x * terrain.ChunkCells, Z: z * terrain.ChunkCells}
				g.forget(g.root, first, first.Step(terrain.ChunkCells, terrain.ChunkCells))
			}
		}
	}
}

// forget reaches past a patch's edges, as its normals and colours do.
func (g *Ground) forget(p *Patch, first, last geom.Cell) {
	if !p.touches(first, last, 2*p.Step+3) {
		return
	}
	for _, child := range p.children {
		g.forget(child, first, last)
	}
	p.drop()
	g.measure(p)
}

// ForgetWoods drops the Woods of every patch that holds a spot.
func (g *Ground) ForgetWoods(at geom.Vec2) { g.root.forgetWoods(at.Cell()) }

func (p *Patch) forgetWoods(c geom.Cell) {
	if p.touches(c, c, 0) {
		p.Woods = nil
		for _, child := range p.children {
			child.forgetWoods(c)
		}
	}
}

// ForgetRoadsides drops the Roadside of every patch.
func (g *Ground) ForgetRoadsides() { g.root.forgetRoadsides() }

func (p *Patch) forgetRoadsides() {
	p.Roadside = nil
	for _, child := range p.children {
		child.forgetRoadsides()
	}
}

func (p *Patch) touches(first, last geom.Cell, reach int) bool {
	return first.X <= p.First.X+p.Cells+reach && last.X >= p.First.X-reach &&
		first.Z <= p.First.Z+p.Cells+reach && last.Z >= p.First.Z-reach
}

func (p *Patch) drop() {
	p.Surface, p.Water, p.Woods, p.Roadside = nil, nil, nil, nil
	p.Trimmings = nil
	p.lattice = lattice{}
}

func (p *Patch) dropIdle(since int) {
	if p.lastSeen < since {
		p.drop()
	}
	for _, child := range p.children {
		child.dropIdle(since)
	}
}

// Visible returns the patches that cover what an eye sees, roughly from near to
// far, with their meshes made. The slice is good until the next call.
func (g *Ground) Visible(eye mesh.Vec, view *camera.Frustum) []*Patch {
	if g.frame++; g.frame%idleFrames == 0 {
		g.root.dropIdle(g.frame - idleFrames)
	}
	g.visible = g.visible[:0]
	g.visit(g.root, mesh.Under(eye), view)
	return g.visible
}

func (g *Ground) visit(p *Patch, eye geom.Vec2, view *camera.Frustum) {
	if !view.SeesBox(p.Low, p.High) {
		return
	}
	if p.Step > 1 && p.Dist(eye) < splitWithin*float64(p.Cells)*geom.CellSize {
		nearest := 0
		for i, child := range p.children {
			if child.Dist(eye) < p.children[nearest].Dist(eye) {
				nearest = i
			}
		}
		for i := range p.children {
			g.visit(p.children[i^nearest], eye, view) // there are 1 or 4, or 2 along an edge
		}
		return
	}
	if p.Surface == nil {
		p.lattice = newLattice(g.land, p.First, p.Step, g.squares)
		p.Surface, p.Water = p.lattice.surface(), p.lattice.water()
		p.Trimmings = p.lattice.paintLanes(p.Surface, g.lanes, g.town)
	}
	p.lastSeen = g.frame
	g.visible = append(g.visible, p)
}

// Dist returns the distance along the ground from a spot to the patch, which is 0 on it.
func (p *Patch) Dist(at geom.Vec2) float64 {
	half := float64(p.Cells) * geom.CellSize / 2
	from := at.Sub(p.First.Centre())
	return geom.Vec2{X: max(0, math.Abs(from.X-half)-half), Z: max(0, math.Abs(from.Z-half)-half)}.Len()
}

// Near reports whether the patch is fine enough to blend its colours, and to have trees stood on it one by one.
func (p *Patch) Near() bool { return p.Step <= coarsestNear }

// Last returns the south-east cell that is the patch's own, and not its neighbour's.
func (p *Patch) Last() geom.Cell { return p.First.Step(p.Cells-1, p.Cells-1) }

// Holds reports whether a spot is on a visible patch, and not on its neighbour.
func (p *Patch) Holds(at geom.Vec2) bool { return p.lattice.isWithin(0, at) }

// Height returns the height at which a visible patch draws a spot.
func (p *Patch) Height(at geom.Vec2) float64 { return p.lattice.height(at) }

package model

import (
	"maps"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// Building is the model of one kind of structure, fitted to its site.
type Building struct {
	// Far is Mesh without its trimmings, and Outline has only its walls and roofs. Rising is Mesh with the faces that it hides once it is whole.
	Mesh, Far, Outline, Rising *mesh.Mesh
	Height                     float64
	// Scaffold stands round it while it rises. It is empty for what is low.
	Scaffold *mesh.Mesh
	fittings

	stages []int
}

// fittings are the places on a building where things are added as it is drawn.
type fittings struct {
	// Piles are where the goods in its stock lie, from the bottom up.
	Piles []Pile
	// Chimneys smoke, Spouts throw water, Lamps light the ground at night, and bees circle Hives.
	Chimneys, Spouts, Lamps, Hives []mesh.Vec
	// A blade spins at each of Saws, and a windmill's cross at each of Sails.
	Saws, Sails []mesh.Pose
	// Exhibits are where curios are shown.
	Exhibits []mesh.Pose

	shell shell
}

// Pile is the places for one good.
type Pile struct {
	Good   string
	Places []mesh.Pose
}

// NewBuilding builds the model that a kind names, or a house if there is none of that name.
// It is for buildings and bridges: the other forms take their shape from a host or from the ground.
func NewBuilding(k *world.Kind, livery Livery) *Building {
	b := builderFor(k, livery)
	d := designFor(k, livery)
	return assemble(&b, d.draw(&b), d, k).stocked(k)
}

// NewRoofless is [NewBuilding] up to the eaves, to stand under an addition that [RaisesRoof].
func NewRoofless(k *world.Kind, livery Livery) *Building {
	b := builderFor(k, livery)
	d := designFor(k, livery)
	f := d.draw(&b)
	b.CutAbove(f.shell.or(d).eaves + 0.01)
	f.Chimneys = nil
	return assemble(&b, f, d, k).stocked(k)
}

// stocked adds a stack along the front for each good that the kind holds and its model has no place for.
func (b *Building) stocked(k *world.Kind) *Building {
	next := at(0.7-k.Width/2, 0, -k.Depth/2-0.7)
	for _, good := range slices.Sorted(maps.Keys(k.Holds)) {
		if !slices.ContainsFunc(b.Piles, func(p Pile) bool { return p.Good == good }) {
			b.Piles, next = append(b.Piles, stack(good, next.Sized(0.8), StackHolds)), next.Move(1.5, 0, 0)
		}
	}
	return b
}

// assemble stretches what was drawn for a design to a kind's site.
func assemble(b *mesh.Builder, f fittings, d design, k *world.Kind) *Building {
	const lowestScaffolded = 2.6
	built := &Building{fittings: f, Mesh: new(mesh.Mesh), Far: new(mesh.Mesh), Outline: new(mesh.Mesh), Rising: new(mesh.Mesh), Scaffold: new(mesh.Mesh)}
	var drawn *mesh.Mesh
	drawn, built.stages = b.Staged()

	across, along := k.Width/d.width, k.Depth/d.depth
	fit := origin.Scale(across, geom.Clamp(math.Sqrt(across*along), 0.2, 1.15), along)
	built.Rising.Append(drawn, fit, palette.White)
	built.Mesh.Append(b.Skin(), fit, palette.White)
	slight := float32(min(0.5, d.width/14, d.depth/10))
	built.Far.Append(b.Coarse(slight), fit, palette.White)
	built.Outline.Append(b.Coarse(1.9*slight), fit, palette.White)
	if k.Form == world.Building {
		for _, m := range [...]*mesh.Mesh{built.Mesh, built.Far, built.Outline, built.Rising} {
			m.Relieve(shadedBelow)
		}
	}
	if k.Form.IsWay() || k.Given && k.BuildTime > 0 {
		built.Far, built.Outline = built.Mesh, built.Mesh // since thin parts make up the outline of a way, and of a great work
	}
	built.move(fit)
	_, top := built.Mesh.Bounds()
	if built.Height = max(0, float64(top[1])); built.Height > lowestScaffolded && k.Form == world.Building {
		built.Scaffold = build(func(b *mesh.Builder) { scaffold(b, k.Width/2-0.1, k.Depth/2-0.1, 0.62*built.Height) })
	}
	return built
}

// shadedBelow darkens walls toward the ground, where less of the sky reaches them, and lightens a roof toward its ridge.
func shadedBelow(at mesh.Vec) float64 {
	return geom.Lerp(-0.1, 0.1, geom.Clamp(float64(at[1])/6, 0, 1))
}

func (f fittings) move(by mesh.Pose) {
	for _, points := range [...][]mesh.Vec{f.Chimneys, f.Spouts, f.Lamps, f.Hives} {
		for i := range points {
			points[i] = by.Apply(points[i])
		}
	}
	places := [][]mesh.Pose{f.Saws, f.Sails, f.Exhibits}
	for _, pile := range f.Piles {
		places = append(places, pile.Places)
	}
	for _, poses := range places {
		for i := range poses {
			poses[i] = by.Then(poses[i])
		}
	}
}

// Floors reports whether the foundations cover nearly all of a site, so that no ground shows within it.
func (b *Building) Floors(site geom.Box) bool {
	const nearly = 0.88
	var across, along float64
	for _, vertex := range b.Mesh.Vertices {
		if vertex.At[1] < -footingDepth/2 {
			across, along = max(across, float64(vertex.At[0])), max(along, float64(vertex.At[2]))
		}
	}
	return across > nearly*site.HalfWidth && along > nearly*site.HalfDepth
}

// Standing returns how many of Rising's indices stand at a progress from 0 to 1.
func (b *Building) Standing(progress float64) int {
	return b.stages[int(geom.Clamp(progress, 0, 1)*float64(len(b.stages)-1))]
}

func scaffold(b *mesh.Builder, halfWidth, halfDepth, height float64) {
	for i, corner := range corners {
		next := corners[(i+1)%len(corners)]
		here := func(y float64) mesh.Vec { return v(corner[0]*halfWidth, y, corner[1]*halfDepth) }
		there := func(y float64) mesh.Vec { return v(next[0]*halfWidth, y, next[1]*halfDepth) }
		b.Beam(palette.Board, 0.13, here(-footingDepth), here(height+0.4))
		b.Beam(palette.Board.Shade(0.92), 0.1, here(height), there(height))
		if i > 0 { // the front is left open
			b.Beam(palette.Board.Shade(0.85), 0.08, here(0.2), there(height))
		}
	}
}

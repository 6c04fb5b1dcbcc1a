package model

import (
	"hash/fnv"
	"math"

	"pedalvale/geom"
	"pedalvale/internal/view/mesh"
	"pedalvale/internal/view/palette"
	"pedalvale/world"
)

// Building is the model of one kind of structure, fitted to its site.
type Building struct {
	// Far is Mesh without its trimmings.
	Mesh, Far *mesh.Mesh
	Height    float64
	// Scaffold stands round it while it rises.
	Scaffold *mesh.Mesh
	fittings

	stages []int
}

// fittings are the places on a building where things are added as it is drawn.
type fittings struct {
	// Piles are where the goods in its stock lie, from the bottom up.
	Piles []Pile
	// Chimneys smoke, Spouts throw water, and a blade spins at each of Saws.
	Chimneys, Spouts []mesh.Vec
	Saws             []mesh.Pose
}

// Pile is the places for one good.
type Pile struct {
	Good   string
	Places []mesh.Pose
}

// design draws a building for a site of the size it names. It is stretched to any other.
type design struct {
	width, depth float64
	draw         func(*mesh.Builder) fittings
}

func designFor(k *world.Kind) design {
	switch {
	case k.Form == world.Bridge:
		return design{k.Width, k.Depth, func(b *mesh.Builder) fittings { return bridge(b, k.Width, k.Depth) }}
	case k.Model == "cabin":
		return design{6, 5, cabin}
	case k.Model == "fountain":
		return design{4, 4, fountain}
	case k.Model == "logging_camp":
		return design{7, 5, loggingCamp}
	case k.Model == "saw_mill":
		return design{9, 6, sawMill}
	case k.Model == "grocery":
		return design{7, 6, grocery}
	}
	name := fnv.New64a()
	name.Write([]byte(k.Model))
	colour := palette.Pick([]palette.Colour{palette.Tile, palette.Slate, palette.Moss, palette.Orange}, geom.Chance(name.Sum64(), 0, 0))
	return design{6, 6, func(b *mesh.Builder) fittings { return house(b, colour) }}
}

// NewBuilding builds the model that a kind names, or a house if there is none
// of that name. A road has no model, as it is painted on the ground.
func NewBuilding(k *world.Kind) *Building {
	d := designFor(k)
	var b mesh.Builder
	built := &Building{fittings: d.draw(&b), Mesh: new(mesh.Mesh), Far: new(mesh.Mesh)}
	var drawn *mesh.Mesh
	drawn, built.stages = b.Staged()

	across, along := k.Width/d.width, k.Depth/d.depth
	fit := origin.Scale(across, geom.Clamp(math.Sqrt(across*along), 0.2, 1.15), along)
	built.Mesh.Append(drawn, fit, palette.White)
	if built.Far.Append(b.Coarse(float32(min(0.5, d.width/14))), fit, palette.White); k.Form == world.Bridge {
		built.Far = built.Mesh // whose rails are its outline
	}
	built.move(fit)
	_, top := built.Mesh.Bounds()
	built.Height = float64(top[1])
	built.Scaffold = build(func(b *mesh.Builder) { scaffold(b, k.Width/2-0.1, k.Depth/2-0.1, 0.62*built.Height) })
	return built
}

func (f fittings) move(by mesh.Pose) {
	for _, points := range [...][]mesh.Vec{f.Chimneys, f.Spouts} {
		for i := range points {
			points[i] = by.Apply(points[i])
		}
	}
	places := [][]mesh.Pose{f.Saws}
	for _, pile := range f.Piles {
		places = append(places, pile.Places)
	}
	for _, poses := range places {
		for i := range poses {
			poses[i] = by.Then(poses[i])
		}
	}
}

// Standing returns how many of the mesh's indices stand at a progress from 0 to 1.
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

package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain"
	"pedalvale/world"
)

// Deposit builds the rock face or the seam of ore at a node, within 3 m of it.
func Deposit(of world.Resource, ground Relief) *mesh.Mesh {
	return build(func(b *mesh.Builder) {
		if of == world.Ore {
			oreSeam(b, ground)
		} else {
			rockFace(b, ground)
		}
	})
}

// rockFace is a crag of tilted slabs, with split blocks at its foot.
func rockFace(b *mesh.Builder, ground Relief) {
	for i, height := range [...]float64{3.2, 4.8, 4, 2.4} {
		slab := ground.at(1.05*float64(i)-1.7, 0.3).Turn(0.2 * float64(i%2)).Roll(0.12)
		half := 1.7 - 0.3*float64(i%2)
		b.Prism(slab.Turn(rightward), palette.Rock.Mix(palette.Birch, 0.5*float64(i%2)), 1.1,
			v(-half, -1, 0), v(half, -1, 0), v(0.8*half, 0.6*height, 0), v(0.2, height, 0), v(-0.7*half, 0.8*height, 0))
	}
	for i := range 5 {
		x, z := math.Sincos(1.3*float64(i) + 0.4)
		b.Box(ground.at(2.3*x, 2.3*z).Move(0, -0.2, 0).Turn(float64(i)).Roll(0.15), varied(palette.Birch, i), 0.85, 0.8, 0.65)
	}
}

// oreSeam is dark rock with bands of rust through it, and nuggets that glint.
func oreSeam(b *mesh.Builder, ground Relief) {
	for i, height := range [...]float64{4, 2.6, 1.9} {
		x, z := math.Sincos(2.6 * float64(i))
		crag := ground.at(1.5*x*float64(min(i, 1)), 1.5*z*float64(min(i, 1))).Turn(float64(i)).Roll(0.18).Sized(height / 4)
		girth := func(y float64) mesh.Ring { return ring(1.9-0.075*y*y, y) }
		for band, colour := range [...]palette.Colour{palette.Coal, palette.Rust, palette.Coal, palette.Orange, palette.Coal} {
			edges := [...]float64{-1.6, 1, 1.45, 2.4, 2.7, 3.6}
			b.Lathe(crag, colour, 5, girth(edges[band]), girth(edges[band+1]))
		}
		b.Lathe(crag, palette.Coal, 5, girth(3.6), ring(0, 4.1))
	}
	for i := range 7 {
		x, z := math.Sincos(0.9 * float64(i))
		boulder(b, ground.at(2.45*x, 2.45*z), [...]palette.Colour{palette.Steel, palette.Rust}[i%2], 0.35, 0.5)
	}
}

// Landmark builds what marks one, leaving the spot itself clear to ride through. Its front faces any water.
func Landmark(landscape terrain.Landscape, kind terrain.LandmarkKind, ground Relief) *mesh.Mesh {
	return build(func(b *mesh.Builder) {
		if draw, isLocal := manners[landscape].landmarks[kind]; isLocal {
			draw(b, ground)
		} else if draw, known := landmarks[kind]; known {
			draw(b, ground)
		}
	})
}

var landmarks = map[terrain.LandmarkKind]func(*mesh.Builder, Relief){
	terrain.Summit: cairn, terrain.Falls: lookout, terrain.Shore: beachedBoat,
	terrain.GreatTree: greatTree, terrain.Stones: stoneRing, terrain.Ruin: ruin,
}

func cairn(b *mesh.Builder, ground Relief) {
	foot := ground.at(2.2, 0)
	for i := range 5 {
		tier := float64(i)
		b.Lump(foot.Move(0, 0.2+0.52*tier, 0).Turn(tier).Scale(1.25-0.21*tier, 0.45, 1.25-0.21*tier), varied(palette.Stone, i), 6, 2, uint64(i))
	}
	pennant(b, foot.Move(0, 2, 0).Sized(2.2), palette.Red, 2.4)
}

// lookout is a railed place to watch the falls from, with a spyglass under a parasol of thatch.
func lookout(b *mesh.Builder, ground Relief) {
	rail := func(x, z float64) mesh.Vec { return ground.at(x, z).Move(0, -0.05, 0).Origin() }
	railing(b, palette.Log, rail(-3, -2.2), rail(-1.4, -3.4))
	railing(b, palette.Log, rail(-1.2, -3.4), rail(2.6, -3.4))
	glass := ground.at(0.5, -2.6)
	b.Box(glass.Move(0, -0.3, 0), palette.Iron, 0.12, 1.7, 0.12)
	b.Lathe(glass.Move(0, 1.4, 0).Pitch(-1.25), palette.Gold, 6, ring(0, -0.5), ring(0.08, -0.5), ring(0.18, 0.6), ring(0, 0.6))
	shelter := ground.at(3, -1)
	b.Box(shelter.Move(0, -0.5, 0), palette.Timber, 0.24, 4, 0.24)
	b.Cylinder(shelter.Move(0, -0.5, 0), palette.Log, palette.Board, 8, 0.9, 1)
	cone(b, shelter.Move(0, 3.3, 0), palette.Straw, 8, 2, 1.5)
}

// beachedBoat lies by a striped sea mark.
func beachedBoat(b *mesh.Builder, ground Relief) {
	boat(b, ground.at(-2.6, -1).Move(0, 0.15, 0).Turn(0.3).Roll(0.18))
	mark := ground.at(2.6, -1)
	for i := range 5 {
		y := float64(i)
		b.Lathe(mark, [...]palette.Colour{palette.White, palette.Red}[i%2], 6, ring(0.85-0.09*y, y-0.5), ring(0.76-0.09*y, y+0.5), ring(0, y+0.5))
	}
	lamp(b, mark.Move(0, 4.5, 0).Sized(2))
}

// greatTree spreads its crown over the spot, above the camera.
func greatTree(b *mesh.Builder, ground Relief) {
	foot := ground.at(3, 0)
	b.Lathe(foot, palette.Bark, 7, ring(2, -0.8), ring(1.2, 0.8), ring(0.95, 4), ring(1.2, 7), ring(0.5, 12))
	b.Box(foot.Move(-1, 2.2, 0), palette.Ink, 0.2, 0.9, 0.6) // an owl's hole
	b.Lump(foot.Move(0, 15, 0).Scale(6, 4.4, 6), palette.Autumn[0], 8, 3, 1)
	for i := range 5 {
		bough := foot.Turn(1.26*float64(i)).Move(0, 10.6+0.8*float64(i%2), -5.2)
		b.Rod(palette.Bark, 0.42, foot.Apply(v(0, 5.5, 0)), bough.Origin())
		b.Lump(bough.Scale(3.8, 2.7, 3.8), palette.Autumn[2*(i%2)].Mix(palette.Autumn[5], 0.15*float64(i)), 6, 3, uint64(i))
	}
}

// stoneRing has gaps wide enough to ride between, and two lintels.
func stoneRing(b *mesh.Builder, ground Relief) {
	const count, radius = 8, 5.5
	var last mesh.Vec
	for i := range count {
		angle, height := 2*math.Pi*float64(i)/count, 4.3-1.5*float64(i/2%2)
		stone := ground.at(radius*math.Sin(angle), -radius*math.Cos(angle)).Turn(angle)
		b.Lathe(stone.Scale(1, 1, 0.6), varied(palette.Rock, i), 5, ring(0.85, -1), ring(0.8, 0.6*height), ring(0.55, height), ring(0, height+0.15))
		boulder(b, stone.Move(0.5, 0, 0.3), palette.Moss, 0.45, 0.4)
		top := stone.Apply(v(0, height+0.3, 0))
		if i%4 == 1 {
			beyond := top.Sub(last).Mul(0.15)
			b.Beam(palette.Stone, 0.8, last.Sub(beyond), top.Add(beyond))
		}
		last = top
	}
}

// ruin is an arch over the spot, with the stumps of walls and ivy.
func ruin(b *mesh.Builder, ground Relief) {
	const radius, spring = 2.7, 3.4
	for _, side := range sides {
		pier := at(side*radius, min(0, ground(side*radius, 0))-1, 0)
		coursed(b, pier, palette.WarmRock, 1.1, spring-float64(pier.Origin()[1]), 1.2)
		for i := range 3 {
			wall := ground.at(side*(radius+0.3), side*(1.2+1.1*float64(i)))
			coursed(b, wall.Move(0, -1, 0), varied(palette.WarmRock, i), 0.8, 4.2-1.1*float64(i)+0.5*side, 1.1)
		}
		b.Lump(at(side*(radius+0.3), 2.6+side, -0.3).Scale(0.7, 1.2, 0.7), palette.Moss, 5, 2, 2)
		lying(b, ground.at(side*3.6, -side*2.6).Move(0, 0.25, 0).Turn(1+side/2), palette.WarmRock, 0.45, 1.8)
	}
	for i := range 7 {
		b.Box(at(0, spring, 0).Roll(math.Pi*(float64(i)-3)/7).Move(0, radius-0.5, 0), varied(palette.WarmRock, i), 1.35, 0.95, 1.1+0.03*float64(i%2))
	}
}

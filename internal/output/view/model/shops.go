package model

import (
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// grocery has two storeys, and a striped awning over crates of fruit.
func grocery(b *mesh.Builder, paint livery) fittings {
	const width, depth, floor = 5.9, 3.7, 0.25
	centre := at(0, floor, 0.65)
	footing(b, at(0, 0, 0.1), width+0.5, 5.3, floor)
	framedWalls(b, centre, palette.Plaster.Mix(palette.Gold.Mix(paint.trim, 0.3), 0.35), width, 2.8, depth)
	framedWalls(b, centre.Move(0, 2.8, 0), palette.Plaster, width+0.2, 1.7, depth+0.2)
	top := centre.Move(0, 4.5, 0).Turn(rightward)
	gable(b, top, palette.Plaster, depth+0.2, width+0.2, 1.5)
	roof(b, top.Move(0, -0.25, 0), paint.roof, 4.6, 6.8, 1.78)

	front := centre.Move(0, 0, -depth/2)
	door(b, front, palette.Green)
	for _, x := range [...]float64{-1.9, 0, 1.9} {
		window(b, front.Move(x, 3.15, -0.1), palette.Green)
		window(b, centre.Turn(backward).Move(x, 3.15, -depth/2-0.1), palette.Green)
	}
	for _, way := range [...]float64{leftward, rightward} {
		window(b, centre.Turn(way).Move(0, 1.1, -width/2), palette.Green)
		window(b, centre.Turn(way).Move(0, 3.15, -width/2-0.1), palette.Green)
	}
	for side, x := range [...]float64{-1.85, 1.85} {
		window(b, front.Move(x, 1.15, 0), palette.Green)
		stall(b, front.Move(x, 0, -0.85), side)
		b.Box(front.Move(1.6*x, 0, -1.25), palette.Timber, 0.12, 2.25, 0.12)
	}
	awning(b, front.Move(0, 2.8, 0), paint.trim, 6.2)
	till := at(1.85, 0, -2.65)
	b.Box(till, palette.Green, 1.3, 0.5, 0.6)
	return fittings{Chimneys: []mesh.Vec{chimney(b, centre.Move(2, 4.6, 0.8), 1.8)}, Piles: []Pile{stack("coins", till.Move(0, 0.5, 0).Sized(0.6).Move(0, 0, 0.25), 6)}}
}

func awning(b *mesh.Builder, pose mesh.Pose, stripe palette.Colour, width float64) {
	const reach, fall = 1.6, 0.7
	stripes := 2*int(width/1.15) + 1
	for i := range stripes {
		colour := [...]palette.Colour{stripe, palette.Paper}[i%2]
		left := width * (float64(i)/float64(stripes) - 0.5)
		right := left + width/float64(stripes)
		b.Sheet(pose, colour, v(left, 0, 0), v(right, 0, 0), v(right, -fall, -reach), v(left, -fall, -reach))
		b.Sheet(pose.Move(0, -fall, -reach), colour, v(left, 0, 0), v(right, 0, 0), v(right, -0.15, 0), v((left+right)/2, -0.28, 0), v(left, -0.15, 0))
	}
}

func stall(b *mesh.Builder, pose mesh.Pose, side int) {
	fruit := [...]palette.Colour{palette.Red, palette.Lush, palette.Orange, palette.Gold}
	b.Box(pose, palette.Timber, 1.7, 0.55, 0.7)
	for crate := range 2 {
		top := pose.Move(-0.45+0.9*float64(crate), 0.58, 0).Pitch(-0.25)
		b.Box(top, palette.Board, 0.82, 0.18, 0.8)
		for i := range 6 {
			b.Lump(top.Move(-0.25+0.25*float64(i%3), 0.24, -0.17+0.34*float64(i/3)).Sized(0.16), fruit[2*side+crate], 4, 1, uint64(i))
		}
	}
}

// bakery has a domed oven at its side, and a great loaf over its door.
func bakery(b *mesh.Builder) fittings {
	const floor, width, depth, height = 0.2, 3.9, 3.8, 2.8
	footing(b, origin, 6.7, 5.7, floor)
	shop := at(-1.05, floor, 0.7)
	framedWalls(b, shop, palette.Plaster.Mix(palette.Pink, 0.45), width, height, depth)
	gabled(b, shop.Move(0, height, 0), palette.Plaster, palette.Orange, width, depth, 2.5)
	front := shop.Move(0, 0, -depth/2)
	door(b, front.Move(0.9, 0, 0), palette.Timber)
	windows(b, shop.Move(0, 1.1, 0), palette.Timber, width, depth, -0.9)
	loaf := front.Move(0, 3.5, -0.25)
	b.Lump(loaf.Scale(1.1, 0.48, 0.35), palette.Crust, 7, 3, 1)
	for i := range 3 {
		b.Box(loaf.Move(0.5*float64(i-1)-0.1, -0.15, -0.28).Roll(0.5), palette.Paper, 0.1, 0.45, 0.12)
	}
	oven := at(2, floor, 0.6)
	b.Lathe(oven, palette.Stone, 8, ring(1.4, 0), ring(1.4, 0.8))
	b.Lathe(oven, palette.Rust, 8, ring(1.4, 0.8), ring(1.3, 1.6), ring(0.8, 2.3), ring(0, 2.5))
	b.Box(oven.Move(0, 0.8, -1.2), palette.Stone, 1, 0.85, 0.4)
	b.Box(oven.Move(0, 0.9, -1.25), palette.Embers, 0.7, 0.55, 0.36)
	table := at(-2, floor, -2.05)
	b.Box(table, palette.Log, 2, 0.6, 1.3)
	return fittings{
		Chimneys: []mesh.Vec{chimney(b, oven.Move(0.2, 2.1, 0.3), 2)},
		Piles:    []Pile{stack("bread", table.Move(0, 0.6, 0).Scale(1.05, 1, 0.85), 12)},
	}
}

// market is a paved square with three tented stalls, under a string of flags.
func market(b *mesh.Builder) fittings {
	yard(b, palette.Sand, 9.7, 6.7)
	for i, colour := range [...]palette.Colour{palette.Blue, palette.Red, palette.Green} {
		booth := at(3.2*float64(i-1), yardHeight, 0.2+1.4*float64(i%2))
		posts(b, booth, 1.2, 1.1, 2.3)
		stall(b, booth.Move(0, 0.15, -0.8), i%2)
		crate(b, booth.Move(0.5, 0, 0.6))
		for _, way := range [...]float64{0, backward} {
			awning(b, booth.Move(0, 3.4, 0).Turn(way).Scale(1, 1.55, 0.95), colour, 2.9)
		}
	}
	for _, side := range sides {
		b.Box(at(4.6*side, 0, -3.1), palette.Timber, 0.18, 4.4, 0.18)
	}
	const flags = 12
	sag := func(i float64) mesh.Vec { x := 2*i/flags - 1; return v(4.6*x, 3.6+0.7*x*x, -3.1) }
	for i := range flags {
		from, to := sag(float64(i)), sag(float64(i+1))
		b.Sheet(origin, palette.Clothes[i%len(palette.Clothes)], from, to, from.Add(to).Mul(0.5).Sub(v(0, 0.6, 0)))
	}
	b.Box(at(0, 0, -1.7), palette.Teal, 1.8, 0.7, 1.5)
	return fittings{Piles: []Pile{stack("coins", at(0, 0.7, -1.7).Sized(0.9), 9)}}
}

// dock is a planked wharf with a net shed and a crane. Its [Jetty] depends on where the water is.
func dock(b *mesh.Builder) fittings {
	const floor = 0.35
	for i := range 8 {
		b.Box(at(0.97*(float64(i)-3.5), -footingDepth, 0), varied(palette.Log.Mix(palette.Board, 0.5), i), 0.95, footingDepth+floor, 4.8)
	}
	for _, corner := range corners {
		b.Cylinder(at(3.7*corner[0], 0, 2.2*corner[1]), palette.Bark, palette.Board, 6, 0.22, 1.1)
	}
	shed := at(-1.9, floor, 0.5)
	plankWalls(b, shed, palette.Teal, 3, 2.3, 2.8)
	gabled(b, shed.Move(0, 2.3, 0), palette.Plaster, palette.Slate, 3, 2.8, 1.3)
	door(b, shed.Move(-0.55, 0, -1.4), palette.Plaster)
	window(b, shed.Turn(leftward).Move(0, 1, -1.5), palette.Plaster)
	wheelFacing(b, shed.Move(0.8, 1.4, -1.45), palette.Red, palette.Red, 0.42, 0.12)
	wheelFacing(b, shed.Move(0.8, 1.4, -1.47), palette.Paper, palette.Paper, 0.22, 0.14)
	b.Beam(palette.Timber, 0.3, v(2.9, floor, 1.4), v(2.9, 5, 1.4))
	b.Beam(palette.Timber, 0.22, v(3.4, 4.7, 1.8), v(1, 4.7, -0.8))
	b.Beam(palette.Timber, 0.16, v(2.9, 3, 1.4), v(1.7, 4.7, -0.05))
	b.Rod(palette.Sand, 0.03, v(1.1, 3.3, -0.7), v(1.1, 4.7, -0.7))
	barrel(b, at(1.1, 2.55, -0.7))
	crate(b, at(1.2, floor, 1.5))
	return fittings{Piles: []Pile{stack("coins", at(2.3, floor, -1.3), 9)}, Lamps: []mesh.Vec{lamp(b, at(3.7, 1.1, -2.2))}}
}

package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// A great work is drawn part built, shape by shape from the ground up. So each has its shapes spread evenly over its height.

// drums adds a round tower in courses, which narrows from one radius to another.
func drums(b *mesh.Builder, pose mesh.Pose, courses int, height, from, to float64, colour func(course int) palette.Colour) {
	rise := height / float64(courses)
	for i := range courses {
		radius := func(course int) float64 { return from + (to-from)*float64(course)/float64(courses) }
		foot := rise * float64(i)
		b.Lathe(pose, colour(i), 10, ring(radius(i), foot), ring(radius(i+1), foot+rise), ring(0, foot+rise))
	}
}

// slits adds a window to four sides of a round tower.
func slits(b *mesh.Builder, pose mesh.Pose, radius float64) {
	for i := range 4 {
		b.Box(pose.Turn(float64(i)*math.Pi/2).Move(0, 0, 0.1-radius), palette.Pane, 0.7, 1.7, 0.5)
	}
}

func fellTower(b *mesh.Builder) fittings {
	const shaft, gallery = 27.0, 31.5
	roundFooting(b, palette.Stone, 4.4, 0.5)
	drums(b, origin, 30, shaft, 3.9, 2.7, func(i int) palette.Colour { return varied(palette.WarmRock, i) })
	door(b, at(0, 0.5, -3.75).Sized(1.5), palette.Red)
	for i := range 3 {
		slits(b, at(0, 7+7*float64(i), 0), 3.6-0.31*float64(i))
	}
	b.Lathe(origin, palette.Timber, 10, ring(2.7, shaft-1.2), ring(4.4, shaft), ring(4.4, shaft+0.4), ring(0, shaft+0.4))
	b.Lathe(origin, palette.Red, 10, ring(4.35, shaft+0.4), ring(4.35, shaft+1.4), ring(4.2, shaft+1.4), ring(4.2, shaft+0.4))
	b.Cylinder(at(0, shaft+0.4, 0), palette.Plaster, palette.Plaster, 10, 2.8, gallery-shaft-0.4)
	slits(b, at(0, shaft+1.9, 0), 2.8)
	drums(b, at(0, gallery, 0), 12, 11, 4.3, 0.1, func(i int) palette.Colour { return varied(palette.Teal, i) })
	pennant(b, at(0, gallery+10.6, 0).Sized(2.4), palette.Gold, 1.8)
	return fittings{Lamps: []mesh.Vec{lamp(b, at(1.6, 2.4, -3.7))}}
}

func greatWheel(b *mesh.Builder) fittings {
	const hub, radius, cars = 17.5, 13.0, 12
	footing(b, origin, 11.8, 6.8, 0.4)
	for _, face := range sides {
		for _, side := range sides {
			coursed(b, at(4.6*side, 0.4, 2.5*face), palette.Stone, 1.8, 3, 1.5)
			const lengths = 5
			for i := range lengths {
				along := func(n int) mesh.Vec {
					share := float64(n) / lengths
					return v(4.6*side*(1-share), 3.4+(hub-3.4)*share, 2.5*face-0.9*face*share)
				}
				b.Beam(varied(palette.Log, i), 0.75, along(i), along(i+1))
			}
		}
	}
	b.Cylinder(at(0, hub, -2).Pitch(math.Pi/2), palette.Timber, palette.Gold, 8, 1, 4)
	for i := range cars {
		rim := func(n int, z float64) mesh.Vec {
			across, up := math.Sincos(2 * math.Pi * float64(n) / cars)
			return v(radius*across, hub+radius*up, z)
		}
		for _, face := range sides {
			b.Beam(palette.Paper, 0.28, v(0, hub, face), rim(i, face))
			b.Beam(palette.Red, 0.5, rim(i, face), rim(i+1, face))
		}
		car := mesh.AtPoint(rim(i, 0)).Move(0, 2, 0) // so that none is built before what holds it
		colour := palette.Clothes[i%len(palette.Clothes)]
		b.Box(car.Move(0, -2.7, 0), colour, 2, 1.1, 1.4)
		b.Box(car.Move(0, -1.6, 0), palette.Pane, 1.7, 0.9, 1.2)
		b.Prism(car.Move(0, -0.7, 0), colour, 1.5, v(-1.2, 0, 0), v(1.2, 0, 0), v(0, 0.8, 0))
	}
	return fittings{Lamps: []mesh.Vec{lamp(b, at(0, 2.2, -3.2))}}
}

func lighthouse(b *mesh.Builder) fittings {
	const base, shaft = 4.0, 28.0
	roundFooting(b, palette.Stone, 4.4, 0.5)
	drums(b, origin, 8, base, 4.1, 3.8, func(i int) palette.Colour { return varied(palette.Rock, i) })
	door(b, at(0, 0.5, -3.9).Sized(1.4), palette.Blue)
	drums(b, at(0, base, 0), 24, shaft-base, 3.6, 2.2, func(i int) palette.Colour { return [...]palette.Colour{palette.White, palette.Red}[i/4%2] })
	slits(b, at(0, 13, 0), 3.05)
	slits(b, at(0, 21, 0), 2.6)
	b.Lathe(origin, palette.Iron, 10, ring(2.2, shaft-0.9), ring(3.4, shaft), ring(3.4, shaft+0.3), ring(0, shaft+0.3))
	b.Cylinder(at(0, shaft+0.3, 0), palette.Lamp, palette.Lamp, 10, 1.9, 3.4)
	for i := range 8 {
		b.Box(origin.Turn(float64(i)*math.Pi/4).Move(0, shaft+0.3, 1.95), palette.Iron, 0.2, 3.4, 0.2)
	}
	b.Lathe(at(0, shaft+3.7, 0), palette.Red, 10, ring(0, 0), ring(2.6, 0), ring(1.7, 1.3), ring(0.3, 2.2), ring(0, 3.4))
	return fittings{Lamps: []mesh.Vec{lamp(b, at(1.6, 2.2, -3.9))}}
}

// harbour is a walled basin with a tall ship in it, and a crane on the quay.
func harbour(b *mesh.Builder) fittings {
	footing(b, origin, 12.8, 8.8, 0.3)
	b.Box(at(0, 0.3, 0.7), palette.Deeps, 11.4, 0.5, 6)
	coursed(b, at(0, 0.3, -3.35), palette.Stone, 12.6, 1.1, 2)
	for _, side := range sides {
		coursed(b, at(5.95*side, 0.3, 1), palette.Stone, 0.7, 1.1, 6.7)
	}
	hull := at(0, 0.6, 0.9).Scale(2.5, 1, 1)
	for i := range 8 {
		beam := func(strake int) float64 { return 1.2 + 1.1*math.Sqrt(float64(strake)/8) }
		colour := varied(palette.Timber, i)
		if i == 6 {
			colour = palette.Gold
		}
		b.Lathe(hull, colour, 8, ring(beam(i), 0.5*float64(i)), ring(beam(i+1), 0.5*float64(i+1)), ring(0, 0.5*float64(i+1)))
	}
	b.Box(at(3.6, 4.6, 0.9), palette.Red, 2.6, 1.8, 2.6)
	b.Box(at(4.95, 5.1, 0.9), palette.Pane, 0.1, 0.8, 1.8)
	b.Beam(palette.Log, 0.3, v(-5, 4.6, 0.9), v(-9, 6.4, 0.9))
	for i := range 5 {
		b.Box(at(-5.2, 1.4+1.6*float64(i), -3.4), varied(palette.Green, i), 0.8, 1.6, 0.8)
	}
	b.Beam(palette.Green, 0.5, v(-5.2, 8.6, -4.6), v(-2.6, 11.4, -1.2))
	b.Rod(palette.Ink, 0.05, v(-2.6, 8.2, -1.2), v(-2.6, 11.4, -1.2))
	crate(b, at(-2.6, 7.2, -1.2).Sized(1.3))
	for _, mast := range [...]struct{ x, height float64 }{{-2.6, 20}, {1.2, 25}} {
		const sails = 4
		rise := (mast.height - 6.5) / sails
		b.Box(at(mast.x, 4.6, 0.9), palette.Log, 0.45, 1.9, 0.45)
		for i := range sails {
			foot, half := at(mast.x, 6.5+rise*float64(i), 0.9).Turn(0.9), 4.2-0.7*float64(i)
			b.Box(foot, palette.Log, 0.4, rise, 0.4)
			b.Box(foot.Move(0, rise-0.4, -0.3), palette.Timber, 2*half, 0.2, 0.2)
			b.Sheet(foot, palette.Paper, v(-half, 0.3, -0.9), v(half, 0.3, -0.9), v(half-0.3, rise-0.3, -0.4), v(0.3-half, rise-0.3, -0.4))
		}
		pennant(b, at(mast.x, mast.height, 0.9).Sized(2), palette.Red, 1.2)
	}
	barrel(b, at(3, 1.4, -3.5))
	return fittings{Lamps: []mesh.Vec{lamp(b, at(5.6, 1.4, -3.8).Sized(1.5))}}
}

func abbey(b *mesh.Builder) fittings {
	const eaves, belfry = 9.0, 22.0
	footing(b, origin, 11.8, 8.8, 0.4)
	nave, steeple := at(1.9, 0.4, 0), at(-3.7, 0.4, 0)
	for i := range 9 {
		b.Box(nave.Move(0, float64(i), 0), varied(palette.Birch, i), 7.4, 1, 7)
	}
	for i := range int(belfry) {
		b.Box(steeple.Move(0, float64(i), 0), varied(palette.Stone, i), 4.2, 1, 4.2)
	}
	door(b, steeple.Move(0, 0, -2.1).Sized(1.5), palette.Red)
	for _, face := range sides {
		for i := range 3 {
			x := 2.4 * float64(i-1)
			b.Prism(nave.Move(x, 3, 3.5*face), palette.Pane, 0.3, v(-0.55, 0, 0), v(0.55, 0, 0), v(0.55, 3.4, 0), v(0, 4.6, 0), v(-0.55, 3.4, 0))
			b.Box(nave.Move(x+1.2, 0, 3.85*face), palette.Stone, 0.6, 6.5, 0.8)
		}
	}
	gabled(b, nave.Move(0, eaves, 0).Turn(rightward), palette.Birch, palette.Violet.Shade(0.75), 7, 7.4, 5.5)
	slits(b, steeple.Move(0, belfry-3.6, 0).Sized(1.5), 1.4)
	drums(b, steeple.Move(0, belfry, 0), 14, 14, 3.1, 0.1, func(i int) palette.Colour { return varied(palette.Violet.Shade(0.75), i) })
	b.Ball(steeple.Move(0, belfry+14.3, 0).Sized(0.6), palette.Gold, 6)
	return fittings{Lamps: []mesh.Vec{lamp(b, steeple.Move(1.5, 2.2, -2.3))}}
}

func observatory(b *mesh.Builder) fittings {
	const plinth, drum, radius, bands = 4.0, 13.0, 5.4, 9
	roundFooting(b, palette.Stone, 4.9, 0.5)
	drums(b, origin, 10, plinth, 4.8, 4.5, func(i int) palette.Colour { return varied(palette.Rock, i) })
	door(b, at(0, 0.5, -4.55).Sized(1.4), palette.Blue)
	drums(b, at(0, plinth, 0), 10, drum-plinth, 4.3, 4.3, func(i int) palette.Colour { return varied(palette.Plaster, i) })
	slits(b, at(0, 8, 0), 4.2)
	b.Lathe(origin, palette.Blue, 10, ring(4.3, drum-1), ring(radius+0.3, drum), ring(0, drum))
	for i := range bands {
		rise, out := math.Sincos(math.Pi / 2 * float64(i) / bands)
		nextRise, nextOut := math.Sincos(math.Pi / 2 * float64(i+1) / bands)
		b.Lathe(at(0, drum, 0), varied(palette.Shallows, i), 10, ring(radius*out, radius*rise), ring(radius*nextOut, radius*nextRise))
	}
	tube := at(0, drum+1, 0).Pitch(-0.7)
	for i := range 9 {
		colour := [...]palette.Colour{palette.Gold, palette.Gold, palette.Iron}[i%3]
		b.Cylinder(tube.Move(0, 4.2+1.1*float64(i), 0), colour, palette.Glass, 8, 0.9+0.08*float64(i), 1.1)
	}
	return fittings{Lamps: []mesh.Vec{lamp(b, at(1.6, 2.2, -4.6))}}
}

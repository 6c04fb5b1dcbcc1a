package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// Measures of the bicycle, in metres.
const (
	WheelRadius = 0.36
	CrankLength = 0.16
	// PedalSpread is how far a pedal is from the frame.
	PedalSpread = 0.15
)

// Places on the bicycle. The fork turns about HeadTube, and FrontHub and Grip are measured from there.
var (
	RearHub  = v(0, WheelRadius, 0.52)
	Bracket  = v(0, 0.3, 0.07)
	Saddle   = v(0, 0.92, 0.27)
	HeadTube = v(0, 0.88, -0.42)
	FrontHub = v(0, WheelRadius-0.88, -0.17)
	Grip     = v(0.29, 0.2, 0.12)
)

// Bicycle is the parts of a roadster with a basket, and its rider's kit. Frame, Fork and Helmet are dyed.
type Bicycle struct {
	Frame, Fork *mesh.Mesh
	// Wheel and Cranks turn about X. The right crank starts pointing up.
	Wheel, Cranks *mesh.Mesh
	// Helmet is about the middle of the head, and Knapsack about the hips.
	Helmet, Knapsack *mesh.Mesh
	// Cloak hangs from the origin, which is the neck.
	Cloak *mesh.Mesh
}

// NewBicycle builds the parts.
func NewBicycle() Bicycle {
	return Bicycle{
		Frame: build(frame), Fork: build(fork), Wheel: build(wheel), Cranks: build(cranks),
		Helmet: build(func(b *mesh.Builder) {
			shell := origin.Pitch(0.25).Scale(1, 1, 1.15)
			b.Lathe(shell, palette.Paper, 8, ring(0, 0.03), ring(0.27, 0.03), ring(0.265, 0.1))
			b.Lathe(shell, palette.Dyed, 8, ring(0.265, 0.1), ring(0.2, 0.23), ring(0, 0.29))
		}),
		Cloak: build(func(b *mesh.Builder) {
			b.Lathe(at(0, 0, 0.04), palette.Violet, 7, ring(0, -0.6), ring(0.56, -0.8), ring(0.36, -0.12), ring(0.12, 0.06))
		}),
		Knapsack: build(func(b *mesh.Builder) {
			b.Box(at(0, 0.14, 0.22), palette.Teal, 0.3, 0.3, 0.15)
			b.Box(at(0, 0.33, 0.23), palette.Teal.Shade(0.8), 0.32, 0.13, 0.17)
			b.Box(at(0, 0.28, 0.31), palette.Paper, 0.05, 0.09, 0.03)
		}),
	}
}

func frame(b *mesh.Builder) {
	seatTube, lowHead := v(0, 0.78, 0.225), HeadTube.Add(v(0, -0.12, -0.03))
	for _, tube := range [...][2]mesh.Vec{{Bracket, seatTube}, {seatTube, HeadTube}, {Bracket, lowHead}, {lowHead, HeadTube}} {
		b.Rod(palette.Dyed, 0.032, tube[0], tube[1])
	}
	for _, x := range [...]float64{-0.07, 0.07} {
		hub := RearHub.Add(v(x, 0, 0))
		b.Rod(palette.Dyed, 0.02, hub, seatTube)
		b.Rod(palette.Dyed, 0.02, hub, Bracket)
	}
	for _, y := range [...]float64{-1, 1} { // the chain
		b.Rod(palette.Iron, 0.01, Bracket.Add(v(0.06, 0.1*y, 0)), RearHub.Add(v(0.06, 0.04*y, 0)))
	}
	b.Rod(palette.Steel, 0.02, seatTube, Saddle)
	b.Lump(mesh.AtPoint(Saddle).Scale(0.11, 0.04, 0.16), palette.Timber, 5, 2, 1)
	mudguard(b, mesh.AtPoint(RearHub), -0.5, 5)
	b.Box(mesh.AtPoint(RearHub).Pitch(1.05).Move(0, WheelRadius+0.06, 0), palette.Gold, 0.07, 0.03, 0.08)
}

// mudguard arches back over a hub from an angle behind the top.
func mudguard(b *mesh.Builder, hub mesh.Pose, from float64, plates int) {
	for i := range plates {
		b.Box(hub.Pitch(from+0.42*float64(i)).Move(0, WheelRadius+0.03, 0), palette.Dyed, 0.1, 0.02, 0.18)
	}
}

func fork(b *mesh.Builder) {
	stem := v(0, 0.19, 0.02)
	b.Rod(palette.Steel, 0.022, v(0, 0, 0), stem)
	for _, side := range [...]float32{-1, 1} {
		grip := mesh.Vec{side * Grip[0], Grip[1], Grip[2]}
		bend := mesh.Vec{side * 0.2, Grip[1], 0}
		b.Rod(palette.Steel, 0.018, stem, bend)
		b.Rod(palette.Timber, 0.024, bend, grip)
		b.Rod(palette.Dyed, 0.022, mesh.Vec{side * 0.05, -0.1, -0.03}, FrontHub.Add(mesh.Vec{side * 0.06}))
	}
	mudguard(b, mesh.AtPoint(FrontHub), -0.5, 4)
	b.Box(at(0, -0.2, -0.3), palette.Lamp, 0.12, 0.12, 0.14)
	basket := at(0, -0.06, -0.22).Scale(1.25, 1, 0.9)
	b.Lathe(basket, palette.Board, 6, ring(0, 0), ring(0.13, 0), ring(0.18, 0.22), ring(0, 0.18))
	for i, colour := range [...]palette.Colour{palette.Pink, palette.White, palette.Lush} {
		b.Lump(basket.Turn(2.1*float64(i)).Move(0.08, 0.25, 0).Sized(0.08), colour, 4, 1, uint64(i))
	}
}

func wheel(b *mesh.Builder) {
	const sides, spokes, tyre = 14, 8, 0.04
	axle := origin.Roll(math.Pi / 2)
	inner := WheelRadius - 1.6*tyre
	b.Lathe(axle, palette.Iron, sides, ring(inner, -tyre), ring(WheelRadius, -0.6*tyre), ring(WheelRadius, 0.6*tyre), ring(inner, tyre))
	b.Lathe(axle, palette.Paper, sides, ring(inner, tyre), ring(inner-0.035, 0), ring(inner, -tyre))
	b.Cylinder(axle.Move(0, -0.07, 0), palette.Steel, palette.Steel, 5, 0.035, 0.14)
	for i := range spokes {
		b.Lathe(origin.Pitch(2*math.Pi*float64(i)/spokes), palette.Steel, 3, ring(0.009, 0), ring(0.009, inner))
	}
	b.Box(at(0, 0.18, 0), palette.Orange, 0.03, 0.05, 0.1) // a reflector, which shows the turning
}

func cranks(b *mesh.Builder) {
	b.Cylinder(origin.Roll(math.Pi/2).Move(0, 0.05, 0), palette.Steel, palette.Steel, 8, 0.11, 0.02)
	for _, side := range [...]float64{-1, 1} {
		b.Beam(palette.Iron, 0.03, v(side*0.085, 0, 0), v(side*0.085, side*CrankLength, 0))
	}
}

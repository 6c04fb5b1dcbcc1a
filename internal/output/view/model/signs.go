package model

import (
	"math"

	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain/lanes"
)

// Measures of the signs, in metres.
const (
	// An arm of a signpost is SignLength by SignHeight. The top one's middle is TopSign above the ground.
	SignLength = 3.9
	SignHeight = 0.56
	TopSign    = 3.5
	// BannerAside is from the middle of a lane to a banner's poles.
	BannerAside = lanes.HalfWidth + 1.2
	// A banner's cloth hangs from BannerTop down to BannerHem, which is above a camera that follows a rider.
	BannerTop = 5.9
	BannerHem = 4.3
)

// Signs are the signposts and the banners, without their lettering. They are read from +Z.
type Signs struct {
	// Arm and Arrow are about the origin, and Arrow points up. Tip is the pointed end of an arm, from the origin to 1 along X.
	Post, Arm, Tip, Arrow *mesh.Mesh
	// Start and Finish span a lane, with a dyed cloth.
	Start, Finish *mesh.Mesh
	// Line is a chequered band across a lane, and Lettering a square of side 1 about the origin.
	Line, Lettering *mesh.Mesh
}

// NewSigns builds them.
func NewSigns() Signs {
	const half = SignHeight / 2
	return Signs{
		Post: build(func(b *mesh.Builder) {
			b.Lathe(origin, palette.Timber, 6, ring(0.15, -1), ring(0.12, TopSign+0.5))
			b.Lathe(at(0, TopSign+0.5, 0), palette.Tile, 6, ring(0, 0), ring(0.3, 0), ring(0, 0.4))
			for i := range 4 {
				b.Lump(origin.Turn(1.6*float64(i)).Move(0.25, 0.03, 0).Sized(0.24), palette.Stone, 5, 2, uint64(i))
			}
		}),
		Arm: build(func(b *mesh.Builder) { b.Box(at(0, -half, 0), palette.Dyed, SignLength, SignHeight, 0.08) }),
		Tip: build(func(b *mesh.Builder) { b.Prism(origin, palette.Dyed, 0.08, v(0, -half, 0), v(1, 0, 0), v(0, half, 0)) }),
		Arrow: build(func(b *mesh.Builder) {
			b.Face(palette.Dyed, v(-0.2, 0, 0), v(0.2, 0, 0), v(0, 0.24, 0))
			b.Face(palette.Dyed, v(-0.07, -0.22, 0), v(0.07, -0.22, 0), v(0.07, 0, 0), v(-0.07, 0, 0))
		}),
		Start: build(func(b *mesh.Builder) {
			banner(b)
			bunting(b)
		}),
		Finish: build(func(b *mesh.Builder) {
			banner(b)
			chequers(b, at(0, BannerHem-0.5, 0), BannerAside-0.2, 0.25)
		}),
		Line: build(func(b *mesh.Builder) {
			chequers(b, origin.Pitch(-math.Pi/2).Move(0, -0.4, 0), lanes.HalfWidth-0.2, 0.4)
		}),
		Lettering: build(func(b *mesh.Builder) {
			b.Face(palette.Dyed, v(-0.5, -0.5, 0), v(0.5, -0.5, 0), v(0.5, 0.5, 0), v(-0.5, 0.5, 0))
		}),
	}
}

// SegmentColour is that of a climb or a sprint, on its banners and on the maps.
func SegmentColour(kind lanes.SegmentKind) palette.Colour {
	if kind == lanes.Climb {
		return palette.Red
	}
	return palette.Blue
}

// banner is a cloth between two striped poles.
func banner(b *mesh.Builder) {
	const stripes = 6
	for _, side := range sides {
		pole := at(side*BannerAside, 0, 0)
		b.Lathe(pole, palette.Timber, 6, ring(0.2, -2.5), ring(0.18, 0.6), ring(0, 0.6))
		for i := range stripes {
			low, high := (BannerTop+0.2)*float64(i)/stripes, (BannerTop+0.2)*float64(i+1)/stripes
			b.Lathe(pole, [...]palette.Colour{palette.Paper, palette.Dyed}[i%2], 6, ring(0.12, low), ring(0.12, high))
		}
		pennant(b, pole.Move(0, BannerTop, 0), palette.Gold, 1.2)
	}
	b.Box(at(0, BannerHem, 0), palette.Dyed, 2*BannerAside-0.4, BannerTop-BannerHem, 0.06)
	for _, y := range [...]float64{BannerHem, BannerTop} {
		b.Beam(palette.Paper, 0.09, v(-BannerAside, y, 0), v(BannerAside, y, 0))
	}
}

func bunting(b *mesh.Builder) {
	const flags = 13
	width := (2*BannerAside - 0.4) / flags
	for i := range flags {
		flag := at(width*(float64(i)-flags/2.0), BannerHem, 0)
		b.Sheet(flag, [...]palette.Colour{palette.Gold, palette.Paper, palette.Dyed}[i%3], v(0, 0, 0), v(width/2, -0.45, 0), v(width, 0, 0))
	}
}

// chequers adds two rows of squares, of about some side, that stand on the pose.
func chequers(b *mesh.Builder, pose mesh.Pose, halfWidth, side float64) {
	columns := math.Round(2 * halfWidth / side)
	width := 2 * halfWidth / columns
	for row := range 2 {
		for column := range int(columns) {
			square := pose.Move(width*float64(column)-halfWidth, side*float64(row), 0)
			b.Sheet(square, [...]palette.Colour{palette.Paper, palette.Coal}[(row+column)%2], v(0, 0, 0), v(width, 0, 0), v(width, side, 0), v(0, side, 0))
		}
	}
}

package sieve

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"pedalvale/internal/output/view/mesh"
)

// point is where a vertex is seen. One that is tooNear has no place.
type point struct {
	place
	slice   uint16
	outside planes
}

// planes is a set of those that bound what is seen.
type planes uint8

const (
	offLeft planes = 1 << iota
	offRight
	offTop
	offBottom
	// tooNear is also said of a point that is so near the plane of the eye as to be far off the screen.
	tooNear
)

func (p planes) ifBelowZero(x float32) planes { return p * planes(math.Float32bits(x)>>31) }

// A slice is the depths that share an exponent and the first bits after it, so each is about 2% deeper than the last.
const (
	sliceBits                 = 5
	leastDepth, greatestDepth = 1, 1 << 14
	sliceCount                = 14<<sliceBits + 1
)

func sliceOf(depth float32) uint16 {
	const fractionBits = 23
	// Numbers with no sign are in the same order as their bits.
	bits := min(max(int32(math.Float32bits(depth)), int32(math.Float32bits(leastDepth))), int32(math.Float32bits(greatestDepth)))
	return uint16((bits - int32(math.Float32bits(leastDepth))) >> (fractionBits - sliceBits))
}

// lens takes a point to the screen. A pixel is x and y over w, and the depth rises from 0 at the nearest that is drawn.
type lens struct {
	x, y, depth, w mgl32.Vec4
	size           image.Point
}

func lensOf(toClip mgl32.Mat4, size image.Point) lens {
	x, y, z, w := toClip.Rows()
	return lens{x: w.Add(x).Mul(float32(size.X) / 2), y: w.Sub(y).Mul(float32(size.Y) / 2), depth: w.Add(z), w: w, size: size}
}

// behind returns the lens for the points of a mesh that is in a pose.
func (l *lens) behind(pose *mesh.Pose) lens {
	posed := func(row *mgl32.Vec4) (both mgl32.Vec4) {
		for i := range both {
			both[i] = row[0]*pose[0][i] + row[1]*pose[1][i] + row[2]*pose[2][i]
		}
		both[3] += row[3]
		return both
	}
	return lens{posed(&l.x), posed(&l.y), posed(&l.depth), posed(&l.w), l.size}
}

func along(row *mgl32.Vec4, at *mesh.Vec) float32 {
	return row[0]*at[0] + row[1]*at[1] + row[2]*at[2] + row[3]
}

// project fills points, which is as long as vertices.
func (l *lens) project(points []point, vertices []mesh.Vertex) {
	width, height := float32(l.size.X), float32(l.size.Y)
	for i := range points {
		at := &vertices[i].At
		x, y, depth, w := along(&l.x, at), along(&l.y, at), along(&l.depth, at), along(&l.w, at)
		outside := offLeft.ifBelowZero(x) | offRight.ifBelowZero(width*w-x) | offTop.ifBelowZero(y) | offBottom.ifBelowZero(height*w-y)
		outside |= tooNear.ifBelowZero(depth) | tooNear.ifBelowZero(farthestPixel*farthestPixel*w*w-x*x-y*y)
		shrink := 1 / w
		points[i] = point{placeOf(x*shrink, y*shrink), sliceOf(depth), outside}
	}
}

// frame returns the pixels round a box, which are none if it is off the screen, and the slice in which it begins.
func (l *lens) frame(low, high mesh.Vec) (box image.Rectangle, firstSlice uint16) {
	var corners [8]mesh.Vertex
	for i := range corners {
		ends := [...]*mesh.Vec{&low, &high}
		corners[i].At = mesh.Vec{ends[i&1][0], ends[i>>1&1][1], ends[i>>2][2]}
	}
	var points [len(corners)]point
	l.project(points[:], corners[:])
	seen, firstSlice := extent{points[0].place, points[0].place}, points[0].slice
	allOutside, anyOutside := ^planes(0), planes(0)
	for _, p := range points {
		seen, firstSlice = seen.with(p.place), min(firstSlice, p.slice)
		allOutside, anyOutside = allOutside&p.outside, anyOutside|p.outside
	}
	switch {
	case allOutside != 0:
		return image.Rectangle{}, 0
	case anyOutside&tooNear != 0:
		return image.Rectangle{Max: l.size}, 0
	}
	return seen.pixelsRound(l.size), firstSlice
}

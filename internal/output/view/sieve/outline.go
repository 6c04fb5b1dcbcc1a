package sieve

import "image"

// place is a point on the screen, in 256ths of a pixel from the centre of the top left one. GL rounds corners as finely.
type place struct{ x, y int32 }

const (
	placeBits = 8
	onePixel  = 1 << placeBits
	// farthestPixel keeps the sums of an edge within their bits.
	farthestPixel = 1 << 19
)

// placeOf takes pixels from the top left corner of the screen.
func placeOf(x, y float32) place {
	return place{int32(x*onePixel) - onePixel/2, int32(y*onePixel) - onePixel/2}
}

// firstPixel returns the first pixel of a row or column whose centre is at or past a place, or else its length.
func firstPixel(at int32, length int) int { return min(max(int(at+onePixel-1)>>placeBits, 0), length) }

// extent is a box on the screen.
type extent struct{ least, most place }

func (e extent) with(p place) extent {
	return extent{place{min(e.least.x, p.x), min(e.least.y, p.y)}, place{max(e.most.x, p.x), max(e.most.y, p.y)}}
}

// hasPixel reports whether the centre of some pixel is in the box, or would be if it were rounded another way.
func (e extent) hasPixel() bool {
	const slack = 8
	return (e.least.x-slack)>>placeBits != (e.most.x+slack)>>placeBits && (e.least.y-slack)>>placeBits != (e.most.y+slack)>>placeBits
}

// pixelsRound returns those of a screen that are in the box or beside it. GL may draw the very edge of what hides
// a thing a pixel away from where the sieve does, so a thing is hidden only if the pixels beside it are too.
func (e extent) pixelsRound(screen image.Point) image.Rectangle {
	return image.Rectangle{
		image.Point{firstPixel(e.least.x-onePixel, screen.X), firstPixel(e.least.y-onePixel, screen.Y)},
		image.Point{firstPixel(e.most.x+onePixel, screen.X), firstPixel(e.most.y+onePixel, screen.Y)},
	}
}

// outline is a triangle on the screen.
type outline [3]place

func (o *outline) extent() extent { return extent{o[0], o[0]}.with(o[1]).with(o[2]) }

// isAnticlockwise is true of a triangle that faces the eye.
func isAnticlockwise(a, b, c place) bool {
	return int64(b.x-a.x)*int64(c.y-a.y) < int64(c.x-a.x)*int64(b.y-a.y)
}

func (o *outline) sortDownward() {
	a, b, c := o[0], o[1], o[2]
	if b.y < a.y {
		a, b = b, a
	}
	if c.y < b.y {
		b, c = c, b
	}
	if b.y < a.y {
		a, b = b, a
	}
	*o = outline{a, b, c}
}

// sides returns where a row crosses those of a sorted outline's upper half, which is 0, or its lower half.
func (o *outline) sides(half, row int) (left, right edge) {
	long, short := edgeOf(o[0], o[2], row), edgeOf(o[half], o[half+1], row)
	if isAnticlockwise(o[0], o[1], o[2]) {
		return short, long
	}
	return long, short
}

// edge is where a line crosses a row of pixels, and how far that moves with each row, in pixels with edgeBits after the point.
type edge struct{ x, step int64 }

const edgeBits = 32

func edgeOf(top, bottom place, row int) edge {
	slope := int64(bottom.x-top.x) << (edgeBits - placeBits) / int64(max(bottom.y-top.y, 1))
	return edge{int64(top.x)<<(edgeBits-placeBits) + (int64(row)*onePixel-int64(top.y))*slope, slope * onePixel}
}

func (e edge) down() edge { return edge{e.x + e.step, e.step} }

// column returns the first pixel whose centre is on or right of the edge.
func (e edge) column() int { return int((e.x + 1<<edgeBits - 1) >> edgeBits) }

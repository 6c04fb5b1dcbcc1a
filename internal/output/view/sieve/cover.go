package sieve

import "image"

// cover has a bit for each pixel. The words run down the screen, in one strip of 64 columns after another.
type cover struct {
	size  image.Point
	words []uint64
}

const all = ^uint64(0)

func (c *cover) reset(size image.Point) {
	c.size = size
	c.words = append(c.words[:0], make([]uint64, (size.X/64+1)*size.Y)...)
}

// bitsOf returns the bits for the columns from left to before right, as far as they are in left's strip. There must be some.
func bitsOf(left, right int) uint64 { return all >> ((64 - min(right-left, 64)) & 63) << (left & 63) }

// nextStrip returns the first column of the strip after that of x.
func nextStrip(x int) int { return x | 63 + 1 }

func (c *cover) hasAll(box image.Rectangle) bool {
	for x := box.Min.X; x < box.Max.X; x = nextStrip(x) {
		bits, top := bitsOf(x, box.Max.X), x>>6*c.size.Y
		for _, word := range c.words[top+box.Min.Y : top+box.Max.Y] {
			if bits&^word != 0 {
				return false
			}
		}
	}
	return true
}

// fill covers the pixels whose centres are in a triangle.
func (c *cover) fill(o outline) {
	o.sortDownward()
	words, width, height := c.words, c.size.X, c.size.Y
	y := firstPixel(o[0].y, height)
	for half := range 2 {
		end := firstPixel(o[half+1].y, height)
		if y == end {
			continue
		}
		left, right := o.sides(half, y)
		for ; y < end; y, left, right = y+1, left.down(), right.down() {
			for x, last := max(left.column(), 0), min(right.column(), width); x < last; x = nextStrip(x) {
				words[x>>6*height+y] |= bitsOf(x, last)
			}
		}
	}
}

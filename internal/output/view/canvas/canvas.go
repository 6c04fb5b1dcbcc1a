// Package canvas draws cards, text and icons as the triangles of an overlay.
// It works in units, of which every screen is at least 1280 by 720 before [Canvas.Zoom].
package canvas

import (
	"image"
	"math"

	"golang.org/x/image/font/sfnt"

	"pedalvale/internal/output/letters"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/palette"
)

// Canvas is an overlay being drawn.
type Canvas struct {
	// Screen is the whole picture.
	Screen Rect
	// Zoom makes every unit larger, and so the screen smaller.
	Zoom float64
	// Opacity multiplies that of all that is drawn.
	Opacity float64
	// Marks are where the cards and the lines of text went, so that a layout can be checked.
	Marks []Mark

	scale    float64 // pixels in a unit
	overlay  drawing.Overlay
	atlas    *atlas
	fonts    *letters.Fonts
	lacks    func(rune) // nil if no one is to be told
	advances map[rune]float64
	scratch  sfnt.Buffer
	lines    []string
}

// Mark is a line of text, or with no Text a card.
type Mark struct {
	Rect
	Text string
	// Shortened is true of text that ends in an ellipsis for want of room.
	Shortened bool
}

// New returns a Canvas.
func New() (*Canvas, error) {
	fonts, err := letters.New("")
	return &Canvas{Zoom: 1, fonts: fonts, advances: map[rune]float64{}, atlas: newAtlas()}, err
}

// Paint returns what draw draws on a screen of a size in pixels. It is good until the next call.
func (c *Canvas) Paint(width, height int, draw func()) *drawing.Overlay {
	c.scale = c.Zoom * min(float64(width)/1280, float64(height)/720)
	c.Screen = Rect{W: float64(width) / c.scale, H: float64(height) / c.scale}
	for again := true; ; again = false {
		c.overlay.Clear()
		c.Marks, c.lines, c.Opacity = c.Marks[:0], c.lines[:0], 1
		if draw(); !c.atlas.full || !again {
			return &c.overlay
		}
		c.atlas.empty() // of sizes that are no longer in use
	}
}

// pixels returns the whole pixels nearest to a length.
func (c *Canvas) pixels(units float64) int { return int(math.Round(units * c.scale)) }

func (c *Canvas) snapped(r Rect) image.Rectangle {
	return image.Rectangle{image.Pt(c.pixels(r.X), c.pixels(r.Y)), image.Pt(c.pixels(r.Right()), c.pixels(r.Bottom()))}
}

// blit shows a part of the atlas on a part of the screen.
func (c *Canvas) blit(to, from image.Rectangle, colour palette.Colour) {
	if to.Empty() {
		return
	}
	colour = colour.Faded(c.Opacity)
	corner := func(x, y, u, v int) drawing.Corner {
		return drawing.Corner{X: float32(x), Y: float32(y), U: float32(u), V: float32(v), Colour: colour}
	}
	c.quad(&c.atlas.texture, [4]drawing.Corner{
		corner(to.Min.X, to.Min.Y, from.Min.X, from.Min.Y), corner(to.Max.X, to.Min.Y, from.Max.X, from.Min.Y),
		corner(to.Max.X, to.Max.Y, from.Max.X, from.Max.Y), corner(to.Min.X, to.Max.Y, from.Min.X, from.Max.Y),
	})
}

func (c *Canvas) quad(t *drawing.Texture, corners [4]drawing.Corner) {
	c.overlay.Triangle(t, corners[0], corners[1], corners[2])
	c.overlay.Triangle(t, corners[0], corners[2], corners[3])
}

var solidSpot = image.Rect(solid, solid, solid, solid)

// Fill fills a rectangle.
func (c *Canvas) Fill(r Rect, colour palette.Colour) { c.blit(c.snapped(r), solidSpot, colour) }

// Squares fills those of a square grid that are set, in the middle of a room. Each is the same whole number of pixels, as a camera needs.
func (c *Canvas) Squares(room Rect, grid [][]bool, colour palette.Colour) {
	to := c.snapped(room)
	side := min(to.Dx(), to.Dy()) / max(1, len(grid))
	corner := to.Min.Add(to.Size().Sub(image.Pt(len(grid), len(grid)).Mul(side)).Div(2))
	for y, row := range grid {
		for x, isSet := range row {
			if isSet {
				c.blit(image.Rect(x*side, y*side, (x+1)*side, (y+1)*side).Add(corner), solidSpot, colour)
			}
		}
	}
}

// Round fills a rectangle with round corners.
func (c *Canvas) Round(r Rect, radius float64, colour palette.Colour) {
	to := c.snapped(r)
	n := min(c.pixels(radius), to.Dx()/2, to.Dy()/2)
	if n < 1 {
		c.blit(to, solidSpot, colour)
		return
	}
	c.corners(to, n, 0, colour)
	c.corners(to, n, 1, colour)
	c.blit(image.Rect(to.Min.X+n, to.Min.Y, to.Max.X-n, to.Max.Y), solidSpot, colour)
	c.blit(image.Rect(to.Min.X, to.Min.Y+n, to.Min.X+n, to.Max.Y-n), solidSpot, colour)
	c.blit(image.Rect(to.Max.X-n, to.Min.Y+n, to.Max.X, to.Max.Y-n), solidSpot, colour)
}

// corners draws the two round ones of a radius in pixels at the top of a rectangle, which is end 0, or at its bottom.
func (c *Canvas) corners(of image.Rectangle, radius, end int, colour palette.Colour) {
	disc := c.icon(Disc, 2*radius).in.Inset(iconMargin)
	corner := image.Rect(0, 0, radius, radius)
	for _, at := range [...]image.Point{{0, end}, {1, end}} {
		c.blit(corner.Add(of.Min).Add(image.Pt(at.X*(of.Dx()-radius), at.Y*(of.Dy()-radius))), corner.Add(disc.Min).Add(at.Mul(radius)), colour)
	}
}

// Card draws a panel with a lip under it, and marks its place.
func (c *Canvas) Card(r Rect, radius float64, colour palette.Colour) {
	c.Lip(r, radius)
	c.Round(r, radius, colour)
}

// Lip draws the shade under a card, and marks the card's place.
func (c *Canvas) Lip(card Rect, radius float64) {
	const depth = 4
	c.Marks = append(c.Marks, Mark{Rect: card})
	top := c.pixels(card.Bottom())
	card.Y += depth
	to, shade := c.snapped(card), palette.Ink.Faded(0.28)
	n := max(0, min(c.pixels(radius), to.Dx()/2, to.Dy()/2))
	if n > 0 {
		c.corners(to, n, 1, shade)
	}
	c.blit(image.Rect(to.Min.X+n, top, to.Max.X-n, to.Max.Y), solidSpot, shade)
}

// Slope fills the space between a line and a level below it, with a smooth edge.
func (c *Canvas) Slope(from, to Point, floor float64, colour palette.Colour) {
	corner := func(x, y, v float64) drawing.Corner {
		return drawing.Corner{X: float32(x * c.scale), Y: float32(y), U: solid, V: float32(v), Colour: colour.Faded(c.Opacity)}
	}
	left, right, bottom := from.Y*c.scale, to.Y*c.scale, float64(c.pixels(floor))
	// The edge of the atlas's solid block fades over one pixel.
	const inside, outside = 2*solid - 0.5, 2*solid + 0.5
	t := &c.atlas.texture
	c.quad(t, [4]drawing.Corner{corner(from.X, left-1, outside), corner(to.X, right-1, outside), corner(to.X, right, inside), corner(from.X, left, inside)})
	c.quad(t, [4]drawing.Corner{corner(from.X, left, solid), corner(to.X, right, solid), corner(to.X, bottom, solid), corner(from.X, bottom, solid)})
}

// Line joins two points, with smooth edges and round ends.
func (c *Canvas) Line(from, to Point, width float64, colour palette.Colour) {
	c.Bar(from, to, width, colour)
	for _, end := range [...]Point{from, to} {
		c.Icon(Disc, end, width-0.5/c.scale, math.Pi, colour) // turned, so that it is not moved to a whole pixel
	}
}

// Bar is a [Canvas.Line] with square ends.
func (c *Canvas) Bar(from, to Point, width float64, colour palette.Colour) {
	const inside, outside = 2*solid - 0.5, 2*solid + 0.5
	angle, half := math.Atan2(to.Y-from.Y, to.X-from.X), width*c.scale/2
	sin, cos := math.Sincos(angle)
	corner := func(at Point, aside, v float64) drawing.Corner {
		return drawing.Corner{X: float32(at.X*c.scale - sin*aside), Y: float32(at.Y*c.scale + cos*aside), U: solid, V: float32(v), Colour: colour.Faded(c.Opacity)}
	}
	edges := [...][2]float64{{-half - 0.5, outside}, {0.5 - half, inside}, {half - 0.5, inside}, {half + 0.5, outside}}
	for i := 1; i < len(edges); i++ {
		a, b := edges[i-1], edges[i]
		c.quad(&c.atlas.texture, [4]drawing.Corner{corner(from, a[0], a[1]), corner(to, a[0], a[1]), corner(to, b[0], b[1]), corner(from, b[0], b[1])})
	}
}

// Picture fills a convex outline from a texture, where source gives the texture's pixel for a point.
func (c *Canvas) Picture(t *drawing.Texture, outline []Point, source func(Point) Point) {
	corner := func(at Point) drawing.Corner {
		from := source(at)
		return drawing.Corner{X: float32(at.X * c.scale), Y: float32(at.Y * c.scale), U: float32(from.X), V: float32(from.Y), Colour: palette.White.Faded(c.Opacity)}
	}
	for i := 2; i < len(outline); i++ {
		c.overlay.Triangle(t, corner(outline[0]), corner(outline[i-1]), corner(outline[i]))
	}
}

// Icon draws an icon of a size about a point, turned clockwise by an angle.
func (c *Canvas) Icon(icon Icon, centre Point, size, angle float64, colour palette.Colour) {
	from := c.icon(icon, max(1, c.pixels(size))).in
	half := float64(from.Dx()) / 2
	x, y := centre.X*c.scale, centre.Y*c.scale
	if angle == 0 {
		x, y = math.Round(x-half)+half, math.Round(y-half)+half
	}
	sin, cos := math.Sincos(angle)
	var corners [4]drawing.Corner
	for i, way := range [...]Point{{-half, -half}, {half, -half}, {half, half}, {-half, half}} {
		corners[i] = drawing.Corner{
			X: float32(x + way.X*cos - way.Y*sin), Y: float32(y + way.X*sin + way.Y*cos),
			U: float32(float64(from.Min.X) + half + way.X), V: float32(float64(from.Min.Y) + half + way.Y), Colour: colour.Faded(c.Opacity),
		}
	}
	c.quad(&c.atlas.texture, corners)
}

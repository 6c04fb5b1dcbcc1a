package canvas

import (
	"image"
	"math"

	"golang.org/x/image/vector"
)

const (
	// iconGrid is the side of the square that icons are designed in.
	iconGrid = 24
	// iconMargin is the clear pixels round an icon, which keep its edges smooth when it is turned.
	iconMargin = 1
)

// icon returns the sprite of an icon so many pixels wide.
func (c *Canvas) icon(icon Icon, pixels int) sprite {
	key := spriteKey{-1 - int32(icon), int32(pixels)}
	s, known := c.atlas.sprites[key]
	if !known {
		side := pixels + 2*iconMargin
		p := pen{mask: image.NewAlpha(image.Rect(0, 0, side, side)), scale: float64(pixels) / iconGrid}
		icons[icon](p)
		s.in = c.atlas.place(p.mask)
		c.atlas.sprites[key] = s
	}
	return s
}

// pen draws an icon's shapes, which are given as X and Y in turn.
type pen struct {
	mask    *image.Alpha
	scale   float64
	erasing bool
}

func (p pen) eraser() pen {
	p.erasing = true
	return p
}

func (p pen) polygon(xy ...float64) {
	path := vector.NewRasterizer(p.mask.Rect.Dx(), p.mask.Rect.Dy())
	step := path.MoveTo
	for i := 0; i < len(xy); i += 2 {
		step(float32(xy[i]*p.scale+iconMargin), float32(xy[i+1]*p.scale+iconMargin))
		step = path.LineTo
	}
	path.ClosePath()
	shape := image.NewAlpha(p.mask.Rect)
	path.Draw(shape, shape.Rect, image.Opaque, image.Point{})
	for i, cover := range shape.Pix {
		if p.erasing {
			p.mask.Pix[i] = min(p.mask.Pix[i], 255-cover)
		} else {
			p.mask.Pix[i] = max(p.mask.Pix[i], cover)
		}
	}
}

func (p pen) disc(x, y, radius float64) {
	const sides = 72
	var xy []float64
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / sides)
		xy = append(xy, x+radius*cos, y+radius*sin)
	}
	p.polygon(xy...)
}

func (p pen) ring(x, y, radius, width float64) {
	p.disc(x, y, radius)
	p.eraser().disc(x, y, radius-width)
}

// line joins points, with round ends and corners.
func (p pen) line(width float64, xy ...float64) {
	for i := 0; i < len(xy); i += 2 {
		x, y := xy[i], xy[i+1]
		if p.disc(x, y, width/2); i > 0 {
			fromX, fromY := xy[i-2], xy[i-1]
			k := width / 2 / math.Hypot(x-fromX, y-fromY)
			dx, dy := k*(y-fromY), k*(fromX-x)
			p.polygon(fromX+dx, fromY+dy, x+dx, y+dy, x-dx, y-dy, fromX-dx, fromY-dy)
		}
	}
}

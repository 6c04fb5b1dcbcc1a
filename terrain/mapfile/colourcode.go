package mapfile

import (
	"image"
	"image/color"
)

// colourCode is a way in which web maps pack a height into the red, green and blue of a tile.
type colourCode struct {
	// id is its name in map.yaml.
	id, title string
	// The three bytes make one number, which is zero at sea level and counts so many steps to a metre.
	zero, steps float64
	// lowest is the least height that its tiles hold.
	lowest float64
}

// byLightness is the id for a picture that is no code.
const byLightness = "lightness"

var colourCodes = []colourCode{
	{id: "terrain-rgb", title: "Terrain-RGB", zero: 100_000, steps: 10, lowest: -1000},
	{id: "terrarium", title: "Terrarium", zero: 32768 * 256, steps: 256, lowest: deepestSea},
}

// gridOf has no data where the picture is transparent.
func gridOf(picture image.Image, height func(color.NRGBA64) float32) *grid {
	g := newGrid(picture.Bounds().Dx(), picture.Bounds().Dy())
	for i := range g.values {
		g.values[i] = noData
		if c := pixelAt(picture, i%g.width, i/g.width); !transparent(c) {
			g.values[i] = height(c)
		}
	}
	return g
}

// lightnessOf also reports whether any pixel is other than grey.
func lightnessOf(picture image.Image) (g *grid, coloured bool) {
	const widen = 0x101
	eightBit := true
	g = gridOf(picture, func(c color.NRGBA64) float32 {
		coloured = coloured || c.R != c.G || c.G != c.B
		eightBit = eightBit && c.G%widen == 0
		return float32(lightness(c))
	})
	_, isJPEG := picture.(*image.YCbCr) // whose colours come out between the 8-bit steps
	g.painted = eightBit || isJPEG
	return g, coloured
}

// decode gives metres. Black is what a tile holds where it has no data.
func (code colourCode) decode(picture image.Image) *grid {
	return gridOf(picture, func(painted color.NRGBA64) float32 {
		c := colourOf(painted)
		if c == (colour{}) {
			return noData
		}
		return float32((float64(int(c[0])<<16|int(c[1])<<8|int(c[2])) - code.zero) / code.steps)
	})
}

// likelihood is how sure it is that a picture is a code.
type likelihood int

const (
	unlikely likelihood = iota
	possible
	certain
)

// judge takes a picture, and the same as decoded and by its lightness. In a code, blue runs round and round as the ground rises,
// so that the lightness is jagged where the heights are smooth. A painting is smooth in its lightness.
func (code colourCode) judge(picture image.Image, decoded, light *grid) likelihood {
	const mostStrayShare, clearlySmoother, noRougher, noise = 0.02, 0.5, 1.05, 1
	strays := decoded.erase(func(metres float32) bool { return float64(metres) < code.lowest || metres > highestSummit })
	if float64(strays) >= mostStrayShare*float64(strays+len(decoded.values)-len(decoded.gaps())) {
		return unlikely
	}
	switch asCode, asPainting := decoded.roughness(), light.roughness(); {
	case asCode < clearlySmoother*asPainting, asCode < noise && carries(picture):
		return certain
	case asCode <= noRougher*asPainting:
		return possible
	}
	return unlikely
}

// carries reports whether the colours roll over as the digits of a counter do: where one rises by 1, the next falls by most of its range.
// This tells a code whose ground is too low to make its lightness jagged.
func carries(picture image.Image) bool {
	const fewest, farMore, mostOfRange = 4, 4, 128
	rolled, leapt := 0, 0
	compare := func(from, to colour) {
		for digit := range len(from) - 1 {
			rise, next := int(to[digit])-int(from[digit]), int(to[digit+1])-int(from[digit+1])
			if rise == 0 {
				continue
			}
			if rise*rise == 1 && rise*next < -mostOfRange {
				rolled++
			} else if rise*rise == 1 && rise*next > mostOfRange {
				leapt++
			}
			return
		}
	}
	size := picture.Bounds().Size()
	for y := 1; y < size.Y; y++ {
		for x := 1; x < size.X; x++ {
			here := colourOf(pixelAt(picture, x, y))
			compare(colourOf(pixelAt(picture, x-1, y)), here)
			compare(colourOf(pixelAt(picture, x, y-1)), here)
		}
	}
	return rolled >= fewest && rolled > farMore*leapt
}

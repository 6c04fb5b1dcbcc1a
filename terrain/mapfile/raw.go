package mapfile

import (
	"encoding/binary"
	"math"
	"os"

	"pedalvale/terrain"
)

// rawFormat is a square of bare numbers. GDAL reads a .hgt only under its first name, and the others not at all.
type rawFormat struct {
	title  string
	bytes  int64
	number func(order binary.ByteOrder, data []byte) float32
	// orders are those in which programs write it, the usual one first.
	orders []binary.ByteOrder
}

var (
	eitherOrder = []binary.ByteOrder{binary.LittleEndian, binary.BigEndian}
	raw16       = rawFormat{"a raw height map of 16 bits", 2, unsigned16, eitherOrder}
	rawFormats  = map[string]rawFormat{
		".hgt": {"an SRTM tile", 2, srtmHeight, []binary.ByteOrder{binary.BigEndian}},
		".r16": raw16,
		".raw": raw16,
		".r32": {"a raw height map of 32 bits", 4, floating32, eitherOrder},
	}
)

func unsigned16(order binary.ByteOrder, data []byte) float32 { return float32(order.Uint16(data)) }

func floating32(order binary.ByteOrder, data []byte) float32 {
	return math.Float32frombits(order.Uint32(data))
}

func srtmHeight(order binary.ByteOrder, data []byte) float32 {
	metres := int16(order.Uint16(data))
	if metres == math.MinInt16 {
		return noData
	}
	return float32(metres)
}

// squareSide returns 0 if so many bytes make no square of numbers.
func squareSide(size, bytesEach int64) int {
	side := int64(math.Sqrt(float64(size / bytesEach)))
	if side*side*bytesEach != size {
		return 0
	}
	return int(side)
}

func (h *heightReader) readRaw(path string) (terrain.Raster, error) {
	const mostSide = 2*mostPixels - 1
	format := rawFormats[ending(path)]
	info, err := os.Stat(path)
	if err != nil {
		return terrain.Raster{}, err
	}
	side := squareSide(info.Size(), format.bytes)
	if side == 0 {
		return terrain.Raster{}, h.file.Errorf("%s is a square of numbers of %d bytes each, which %d bytes cannot be; if it is cut short, copy it again, or else %s",
			format.title, format.bytes, info.Size(), elevationAdvice)
	}
	if side > mostSide {
		return terrain.Raster{}, h.file.Errorf("this is %s with %d pixels on each side; export it with at most %d", format.title, side, mostSide)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return terrain.Raster{}, err
	}
	if int64(len(data)) != info.Size() {
		return terrain.Raster{}, h.file.Errorf("the file is still being written; try again when it is whole")
	}
	h.pixelShape = tileShape(h.file.File)
	return h.mend(format.smoothest(data, side), 1)
}

// smoothest reads the numbers in the order of bytes that makes ground of them. The wrong order makes noise.
func (f rawFormat) smoothest(data []byte, side int) *grid {
	var best *grid
	for _, order := range f.orders {
		g := f.decode(data, side, order)
		if best == nil || g.roughness() < best.roughness()/2 {
			best = g
		}
	}
	return best
}

// decode takes every second pixel of a square that is too large.
func (f rawFormat) decode(data []byte, side int, order binary.ByteOrder) *grid {
	stride := (side + mostPixels - 1) / mostPixels
	kept := (side + stride - 1) / stride
	g := newGrid(kept, kept)
	for i := range g.values {
		pixel := stride * (i/kept*side + i%kept)
		g.values[i] = f.number(order, data[int64(pixel)*f.bytes:])
	}
	return g
}

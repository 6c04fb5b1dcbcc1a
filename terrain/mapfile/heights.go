package mapfile

import (
	"fmt"
	"image"
	"math"
	"slices"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/terrain"
)

// heightReader turns a picture or an elevation file into ground with no gaps.
type heightReader struct {
	// file is what the user calls it, which may be an archive.
	file    yamlfile.Pos
	says    *description
	notices []string
	// pixelShape stays 0 for a picture, and for a file that does not say where it lies.
	pixelShape float64
}

func (h *heightReader) notice(format string, args ...any) {
	h.notices = append(h.notices, h.file.File+": "+fmt.Sprintf(format, args...))
}

// read reads the file itself, or what was made from it.
func (h *heightReader) read(path string) (terrain.Raster, error) {
	kind, err := h.identify(path)
	if err != nil {
		return terrain.Raster{}, err
	}
	switch kind {
	case packedFile:
		return h.readPacked(path)
	case rawFile:
		return h.readRaw(path)
	case pictureFile:
		return h.readPicture(path)
	case tiffFile:
		return h.readTIFF(path)
	default:
		return h.readWithGDAL(path)
	}
}

func (h *heightReader) readPicture(path string) (terrain.Raster, error) {
	picture, _, err := readPictureAs(h.file, path)
	if err != nil {
		return terrain.Raster{}, err
	}
	return h.fromPicture(picture, nil)
}

// readTIFF leaves to GDAL only those that are no plain picture, so that a drawing never needs it.
func (h *heightReader) readTIFF(path string) (terrain.Raster, error) {
	picture, data, err := readPictureAs(h.file, path)
	if err != nil {
		return h.readWithGDAL(path)
	}
	return h.fromPicture(picture, taggedNoData(data))
}

// fromPicture takes the grey that the file names as no data, or nil.
func (h *heightReader) fromPicture(picture image.Image, emptyGrey *float64) (terrain.Raster, error) {
	light, coloured := lightnessOf(picture)
	if decoded := h.decodeColours(picture, light, coloured); decoded != nil {
		return h.mend(decoded, 1)
	}
	unit := 1.0
	if _, deep := picture.(*image.Gray16); light.painted && !deep {
		unit = 0x101
	}
	if emptyGrey != nil && !coloured {
		light.erase(func(value float32) bool { return float64(value) == *emptyGrey*unit })
	}
	r, err := h.mend(light, unit)
	if err == nil {
		sinkTransparent(r, picture)
	}
	return r, err
}

// decodeColours returns nil for a picture that counts by its lightness.
func (h *heightReader) decodeColours(picture image.Image, light *grid, coloured bool) *grid {
	for _, code := range colourCodes {
		if h.says.HeightColours == code.id {
			return code.decode(picture)
		}
		if h.says.HeightColours != "" || !coloured {
			continue
		}
		decoded := code.decode(picture)
		switch code.judge(picture, decoded, light) {
		case certain:
			h.notice("its colours are read as %s heights; if it is a painting, write height_colours: %s in map.yaml", code.title, byLightness)
			return decoded
		case possible:
			h.notice("this could be a painting or a %s tile, and is read as a painting; to decide, write height_colours: %s or height_colours: %s in map.yaml",
				code.title, byLightness, code.id)
		case unlikely:
		}
	}
	return nil
}

// sinkTransparent puts transparent pixels level with the lowest of the others, where black would make a pit.
func sinkTransparent(r terrain.Raster, picture image.Image) {
	lowest := slices.Min(r.Values)
	for i := range r.Values {
		if transparent(pixelAt(picture, i%r.Width, i/r.Width)) {
			r.Values[i] = lowest
		}
	}
}

// mend fills in what is not ground. Unit is how many of the grid's steps make one of the numbers that the user sees in the file.
func (h *heightReader) mend(g *grid, unit float64) (terrain.Raster, error) {
	const absurd = 1e9 // in any unit
	g.erase(func(value float32) bool { return math.Abs(float64(value)) > absurd })
	if named := h.says.NoData; named != nil {
		g.erase(func(value float32) bool { return value == float32(*named*unit) })
	}
	ground := g.sorted()
	if len(ground) == 0 {
		return terrain.Raster{}, h.file.Errorf("every pixel is transparent or marked as no data; choose a piece with ground in it")
	}
	if !h.says.KeepOutliers {
		ground = g.withoutOutliers(ground)
		h.eraseOutside(g, ground[0], ground[len(ground)-1], unit)
	}
	g.fill(ground)
	return g.raster(), nil
}

func (h *heightReader) eraseOutside(g *grid, lowest, highest float32, unit float64) {
	outside := func(value float32) bool { return value < lowest || value > highest }
	first := slices.IndexFunc(g.values, outside)
	if first < 0 {
		return
	}
	shown := func(value float32) float64 { return float64(value) / unit }
	example := fmt.Sprintf("pixel (%d, %d) is %.6g", first%g.width, first/g.width, shown(g.values[first]))
	h.notice("the ground runs from %.6g to %.6g, but %s; such pixels are filled in from around them, %d in all. To keep them, write keep_outliers: true in map.yaml",
		shown(lowest), shown(highest), example, g.erase(outside))
}

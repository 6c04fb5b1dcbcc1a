package mapfile

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/terrain"
)

// ReadLayout reads a colour-coded image with a YAML file that holds its `legend`.
// Each pixel of a wall or gate is a fixture; a patch of any other colour is one,
// in its middle. The names are for reporting faults.
func ReadLayout(imageName string, image []byte, legendName string, legend []byte) (*terrain.Layout, error) {
	var file struct {
		Legend []legendLine `yaml:"legend,required"`
	}
	root, err := yamlfile.Decode(legendName, legend, &file)
	if err != nil {
		return nil, err
	}
	meanings, err := parseLegend(file.Legend, root.Get("legend"))
	if err != nil {
		return nil, err
	}
	if len(meanings) == 0 {
		return nil, root.At("legend").Errorf("the legend is empty; %s", legendAdvice)
	}
	picture, err := decodePicture(imageName, image)
	if err != nil {
		return nil, err
	}
	return meanings.read(imageName, picture)
}

const legendAdvice = `list the layout's colours under legend:, each as - {colour: "#000000", kind: wall}`

// Limits on what a layout holds.
const (
	mostWallPixels = 1_000_000
	mostPatches    = 2000
)

func (l legend) read(name string, picture image.Image) (*terrain.Layout, error) {
	file := yamlfile.Pos{File: name}
	marks, err := l.mark(file, picture)
	if err != nil {
		return nil, err
	}
	layout := &terrain.Layout{Width: picture.Bounds().Dx(), Height: picture.Bounds().Dy()}
	var start *geom.Cell
	patches := 0
	for i := range marks {
		if marks[i] == 0 {
			continue
		}
		f := l[marks[i]-1].fixture
		f.Cell = (geom.Cell{X: i % layout.Width, Z: i / layout.Width})
		if f.Kind != terrain.Wall && f.Kind != terrain.Gate {
			f.Cell = middleOf(takePatch(marks, layout, f.Cell))
			patches++
		}
		if f.Kind == terrain.Start {
			if start != nil {
				return nil, file.Errorf("%s is a second start, after %s; keep one", pixel(f.Cell), pixel(*start))
			}
			start = new(f.Cell)
		}
		layout.Fixtures = append(layout.Fixtures, f)
		if patches > mostPatches || len(layout.Fixtures)-patches > mostWallPixels {
			return nil, file.Errorf("there is too much in the layout; it may have %d pixels of wall and %d other things", mostWallPixels, mostPatches)
		}
	}
	slices.SortStableFunc(layout.Fixtures, func(a, b terrain.Fixture) int { return cmp.Or(a.Cell.Z-b.Cell.Z, a.Cell.X-b.Cell.X) })
	return layout, nil
}

func pixel(c geom.Cell) string { return fmt.Sprintf("pixel (%d, %d)", c.X, c.Z) }

// mark gives each pixel its place in the legend, counted from 1, or 0 if it is empty.
func (l legend) mark(file yamlfile.Pos, picture image.Image) ([]uint8, error) {
	width := picture.Bounds().Dx()
	marks := make([]uint8, width*picture.Bounds().Dy())
	for i := range marks {
		painted := pixelAt(picture, i%width, i/width)
		if transparent(painted) {
			continue
		}
		c := colourOf(painted)
		if found := l.find(c); found < 0 {
			nearest := l.nearest(c)
			return nil, file.Errorf("%s is %s, which is not in the legend; the nearest there is %s (%s). "+
				"Paint without smoothing and save as PNG, or add the colour, with kind: empty for a background",
				pixel(geom.Cell{X: i % width, Z: i / width}), c, nearest.colour, nearest)
		} else if l[found].fixture.Kind != empty {
			marks[i] = uint8(found + 1)
		}
	}
	return marks, nil
}

// takePatch wipes and returns the pixels of first's colour that are joined to it by sides or corners.
func takePatch(marks []uint8, layout *terrain.Layout, first geom.Cell) []geom.Cell {
	at := func(c geom.Cell) *uint8 { return &marks[c.Z*layout.Width+c.X] }
	patch, mark := []geom.Cell{first}, *at(first)
	*at(first) = 0
	for i := 0; i < len(patch); i++ {
		for way := range 9 {
			c := patch[i].Step(way%3-1, way/3-1)
			if min(c.X, c.Z) >= 0 && c.X < layout.Width && c.Z < layout.Height && *at(c) == mark {
				*at(c) = 0
				patch = append(patch, c)
			}
		}
	}
	return patch
}

// middleOf returns the patch's own pixel that is nearest to its centre.
func middleOf(patch []geom.Cell) geom.Cell {
	var sum geom.Vec2
	for _, c := range patch {
		sum = sum.Add(c.Centre())
	}
	centre := sum.Scale(1 / float64(len(patch)))
	return slices.MinFunc(patch, func(a, b geom.Cell) int { return cmp.Compare(a.Centre().Dist(centre), b.Centre().Dist(centre)) })
}

// Package mapfile reads maps that people draw or download: a folder of images with a
// map.yaml, elevation files, and colour-coded layouts. Every fault names its file, and its
// line or pixel where it has one.
package mapfile

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"pedalvale/internal/base/yamlfile"
	"pedalvale/terrain"
)

// Map is a map that has been read, from which land can be made.
type Map struct {
	// Unused holds the paths of the images in the folder that play no part.
	Unused []string
	// Notices tell of what was guessed or mended in the heights.
	Notices []string

	folder  *folder
	size    int // 0 if the map leaves it open
	drawing terrain.Drawing
	// origins holds where each part of the drawing came from, by [terrain.DrawingError.Part].
	origins map[string]yamlfile.Pos
}

// Read reads a map folder, its map.yaml, or one image or elevation file as a height map.
// The map may place only the buildings that have these IDs.
func Read(path string, buildings []string) (*Map, error) {
	f, err := openFolder(path)
	if err != nil {
		return nil, err
	}
	d, err := f.description()
	if err != nil {
		return nil, err
	}
	meanings, err := d.legend(buildings)
	if err != nil {
		return nil, err
	}
	m := &Map{folder: f, size: d.Size, drawing: terrain.Drawing{Relief: d.Relief}, origins: map[string]yamlfile.Pos{
		"relief": d.root.At("relief"), "water_level": d.root.At("water_level"),
	}}
	if d.WaterLevel != nil {
		m.drawing.WaterLevel = new(*d.WaterLevel / 100)
	}
	// The height image is last, since it may be whichever is left.
	if err := errors.Join(m.readLayout(f, d, meanings), m.readWoods(f, d), m.readScatters(f, d, buildings)); err != nil {
		return nil, err
	}
	if err := m.readHeights(f, d); err != nil {
		return nil, err
	}
	m.Unused = f.paths(f.passedOver())
	return m, nil
}

func (m *Map) readHeights(f *folder, d *description) error {
	path, err := f.heightImage(d.Height, d.root.At("height"))
	if err != nil {
		return err
	}
	m.origins["height"] = yamlfile.Pos{File: path}
	reader := heightReader{file: m.origins["height"], says: d}
	m.drawing.Heights, err = reader.read(path)
	m.drawing.PixelShape = reader.pixelShape
	m.Notices = reader.notices
	return err
}

func (m *Map) readWoods(f *folder, d *description) error {
	path, err := f.image(d.Trees, d.root.At("trees"), treeStems)
	if path == "" {
		return err
	}
	woods, err := readDensity(path)
	m.drawing.Woods = &woods
	return err
}

func (m *Map) readLayout(f *folder, d *description, meanings legend) error {
	path, err := f.image(d.Layout, d.root.At("layout"), layoutStems)
	switch {
	case err != nil, path == "" && len(meanings) == 0:
		return err
	case path == "":
		return d.root.At("legend").Errorf("there is a legend but no layout image; add layout.png, or name the image with layout:")
	case len(meanings) == 0:
		return yamlfile.Pos{File: path}.Errorf("a layout needs a legend; in map.yaml, %s", legendAdvice)
	}
	picture, err := readPicture(path)
	if err != nil {
		return err
	}
	m.origins["layout"] = yamlfile.Pos{File: path}
	if m.drawing.Layout, err = meanings.read(path, picture); err != nil {
		return err
	}
	m.drawing.StartTurned = slices.ContainsFunc(meanings, func(c meaning) bool {
		return c.fixture.Kind == terrain.Start && c.turned
	})
	return nil
}

func (m *Map) readScatters(f *folder, d *description, buildings []string) error {
	for i, line := range d.Scatter {
		node := d.root.Get("scatter").Items[i]
		if err := checkBuilding(line.Building, node.At("building"), buildings); err != nil {
			return err
		}
		path, err := f.named(line.Image, node.At("image"))
		if err != nil {
			return err
		}
		density, err := readDensity(path)
		if err != nil {
			return err
		}
		m.origins[fmt.Sprint("scatter.", i)] = node.At("count")
		m.drawing.Scatters = append(m.drawing.Scatters,
			terrain.Scatter{Building: line.Building, Count: line.Count, Density: density, InClumps: line.By == "clumps"})
	}
	return nil
}

// Land makes the map's land, size cells on a side unless the map gives its own size.
func (m *Map) Land(seed uint64, size int) (*terrain.Land, error) {
	land, err := terrain.FromDrawing(seed, cmp.Or(m.size, size), m.drawing)
	if fault, ok := errors.AsType[*terrain.DrawingError](err); ok {
		return nil, m.origins[fault.Part].Errorf("%s", fault.Cause)
	}
	return land, err
}

// Digest names a map and a seed by what the map shows and sets, and not by its path or how its files were saved.
// Stored valleys are found by it, so what it covers, and in which order, must not change.
func (m *Map) Digest(seed uint64) uint64 {
	sum, d := sha256.New(), m.drawing
	write := func(values ...any) {
		for _, value := range values {
			_ = binary.Write(sum, binary.LittleEndian, value) // a hash takes anything of fixed size
		}
	}
	raster := func(part string, r terrain.Raster) { write([]byte(part), int64(r.Width), int64(r.Height), r.Values) }
	write(seed, int64(m.size), *cmp.Or(d.Relief, new(-1.0)), *cmp.Or(d.WaterLevel, new(-1.0)))
	raster("height", d.Heights)
	if d.PixelShape != 0 {
		write([]byte("shape"), d.PixelShape)
	}
	if d.Woods != nil {
		raster("trees", *d.Woods)
	}
	if d.Layout != nil {
		write([]byte("layout"), int64(d.Layout.Width), int64(d.Layout.Height), d.StartTurned)
		for _, f := range d.Layout.Fixtures {
			write([]byte(string(f.Kind)+" "+f.Name+"\n"), int64(f.Cell.X), int64(f.Cell.Z), f.Heading)
		}
	}
	for _, s := range d.Scatters {
		raster("scatter "+s.Building+"\n", s.Density)
		write(int64(s.Count), s.InClumps)
	}
	return binary.LittleEndian.Uint64(sum.Sum(nil))
}

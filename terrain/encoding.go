package terrain

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"pedalvale/geom"
)

const encodingFormat = 1

// header begins an encoded land. After it come the heights (each less the one
// before), water, forest, open ground, forest nodes and trees, little-endian, and
// the other places as JSON. The whole is gzipped.
type header struct {
	Format, Size, Nodes, Trees uint32
	Start, Waterfall           geom.Vec2
	StartHeading               float64
}

// Encode returns the whole land as bytes, so that a stored valley does not
// depend on the generator that made it.
func (l *Land) Encode() []byte {
	rises, before := make([]uint16, l.size*l.size), uint16(0)
	for i := range rises {
		chunk, within := l.locate(l.cellOf(i))
		height := l.chunks[chunk].heights[within]
		rises[i] = height - before
		before = height
	}
	head := header{
		Format: encodingFormat, Size: uint32(l.size), Nodes: uint32(len(l.places.ForestNodes)), Trees: uint32(len(l.trees)),
		Start: l.places.Start, Waterfall: l.places.Waterfall, StartHeading: l.places.StartHeading,
	}
	// Finite values written to memory cannot fail.
	var out bytes.Buffer
	zipped, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	for _, part := range []any{head, rises, l.water, l.forest, l.open, l.places.ForestNodes, l.trees} {
		_ = binary.Write(zipped, binary.LittleEndian, part)
	}
	_ = json.NewEncoder(zipped).Encode(l.surveyed())
	_ = zipped.Close()
	return out.Bytes()
}

// Decode reads what [Land.Encode] wrote.
func Decode(data []byte) (*Land, error) {
	l, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("the stored land cannot be read: %w", err)
	}
	return l, nil
}

func decode(data []byte) (*Land, error) {
	zipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	var head header
	if err := binary.Read(zipped, binary.LittleEndian, &head); err != nil {
		return nil, err
	}
	if head.Format < 1 || head.Format > encodingFormat {
		return nil, fmt.Errorf("it has format %d, and this version reads up to %d", head.Format, encodingFormat)
	}
	cells := head.Size * head.Size
	if head.Size < MinSize || head.Size > MaxSize || head.Trees > cells || head.Nodes == 0 || head.Nodes > cells {
		return nil, errors.New("its sizes are impossible")
	}
	l := &Land{
		size: int(head.Size), water: make([]uint16, cells), forest: make([]uint8, cells), open: make([]bool, cells),
		trees:  make([]Tree, head.Trees),
		places: Places{Start: head.Start, StartHeading: head.StartHeading, ForestNodes: make([]geom.Vec2, head.Nodes), Waterfall: head.Waterfall},
	}
	heights := make([]uint16, cells)
	for _, part := range []any{heights, l.water, l.forest, l.open, l.places.ForestNodes, l.trees} {
		if err := binary.Read(zipped, binary.LittleEndian, part); err != nil {
			return nil, err
		}
	}
	rest, err := io.ReadAll(io.LimitReader(zipped, mostPlacesBytes))
	if err != nil || len(rest) == mostPlacesBytes {
		return nil, errors.New("it fails its checksum")
	}
	if err := l.checkGround(); err != nil {
		return nil, err
	}
	for i := 1; i < len(heights); i++ {
		heights[i] += heights[i-1]
	}
	l.setHeights(heights)
	l.indexTrees()
	var stored surveyed
	if err := json.Unmarshal(rest, &stored); err != nil {
		return nil, fmt.Errorf("its places are damaged: %w", err)
	}
	l.setSurveyed(stored)
	return l, l.checkPlaces()
}

// mostPlacesBytes is well above what the most fixtures that a map may have take.
const mostPlacesBytes = 32 << 20

// surveyed is what is stored as JSON. A valley leaves out its landscape.
type surveyed struct {
	Rock      []geom.Vec2 `json:"rock"`
	Ore       []geom.Vec2 `json:"ore"`
	Landmarks []Landmark  `json:"landmarks"`
	Zones     []Zone      `json:"zones"`
	Pen       geom.Cell   `json:"pen"`
	Fixtures  []Fixture   `json:"fixtures"`
	Ascent    []geom.Vec2 `json:"ascent,omitempty"`
	Landscape Landscape   `json:"landscape,omitempty"`
}

func (l *Land) surveyed() surveyed {
	p := &l.places
	return surveyed{p.RockNodes, p.OreNodes, p.Landmarks, p.Zones, p.Pen, p.Fixtures, p.Ascent, l.landscape}
}

func (l *Land) setSurveyed(s surveyed) {
	p := &l.places
	p.RockNodes = s.Rock
	p.OreNodes = s.Ore
	p.Landmarks = s.Landmarks
	p.Zones = s.Zones
	p.Pen = s.Pen
	p.Fixtures = s.Fixtures
	p.Ascent = s.Ascent
	l.landscape = s.Landscape
}

package workout

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"strconv"
	"strings"

	"pedalvale/internal/base/yamlfile"
)

// gpx reads a GPS exchange file. A recorded ride is large, so it is read as a stream.
type gpx struct {
	decoder *xml.Decoder
	draft   *draft
	// A planner often writes both a track, with every bend, and a route, with only the turns.
	track, planned route
}

func readGPX(file string, text []byte, d *draft) error {
	g := gpx{decoder: xml.NewDecoder(bytes.NewReader(text)), draft: d}
	g.decoder.Strict = false
	g.decoder.CharsetReader = func(_ string, already io.Reader) (io.Reader, error) { return already, nil }
	if err := g.readInside(""); !errors.Is(err, io.EOF) {
		return source{file, string(text)}.errorAt(int(g.decoder.InputOffset()), "this GPX file is damaged or cut short here (%.80s); export it again", oneLine(syntaxCause(err)))
	}
	chosen := &g.track
	if len(chosen.points) < 2 {
		chosen = &g.planned
	}
	if err := chosen.addTo(d); err != nil {
		return yamlfile.Pos{File: file}.Errorf("this GPX route %v", err)
	}
	return nil
}

// readInside reads to the end of an element, or with no name to the end of the file.
func (g *gpx) readInside(parent string) error {
	for {
		token, err := g.decoder.Token()
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.EndElement:
			return nil
		case xml.StartElement:
			if err := g.readElement(parent, token); err != nil {
				return err
			}
		}
	}
}

func (g *gpx) readElement(parent string, e xml.StartElement) error {
	switch name := strings.ToLower(e.Name.Local); parent + "/" + name {
	case "/gpx", "gpx/metadata", "gpx/trk":
		return g.readInside(name)
	case "trk/trkseg":
		g.track.breakOff()
		return g.readInside(name)
	case "gpx/rte":
		g.planned.breakOff()
		return g.readInside(name)
	case "trkseg/trkpt":
		return g.readPoint(e, &g.track)
	case "rte/rtept":
		return g.readPoint(e, &g.planned)
	case "gpx/name", "metadata/name", "trk/name", "rte/name":
		return g.readText(e, &g.draft.Name)
	case "gpx/desc", "metadata/desc", "trk/desc", "rte/desc":
		return g.readText(e, &g.draft.Description)
	}
	return g.decoder.Skip()
}

// readText keeps the first that the file gives.
func (g *gpx) readText(e xml.StartElement, into *string) error {
	var text string
	err := g.decoder.DecodeElement(&text, &e)
	*into = cmp.Or(*into, oneLine(text))
	return err
}

func (g *gpx) readPoint(e xml.StartElement, into *route) error {
	var point struct {
		Latitude  string `xml:"lat,attr"`
		Longitude string `xml:"lon,attr"`
		Height    string `xml:"ele"`
	}
	err := g.decoder.DecodeElement(&point, &e)
	into.add(place{numberOrNaN(point.Latitude), numberOrNaN(point.Longitude)}, numberOrNaN(point.Height))
	return err
}

func numberOrNaN(text string) float64 {
	value, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

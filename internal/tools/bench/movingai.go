package bench

import (
	"math"
	"strconv"
	"strings"

	"pedalvale/geom"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/nav"
)

// Map is a grid from a Moving AI .map file.
type Map struct {
	*nav.Grid
	Width, Height int
}

// Query is a line of a .scen file. Length is in cells.
type Query struct {
	Start, Goal geom.Cell
	Length      float64
}

const (
	openCells, blockedCells = ".GS", "@OTW"
	longestSide             = 8192
)

// readLines leaves out the blank lines at the end.
func readLines(path string) ([]string, error) {
	data, err := yamlfile.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, err := yamlfile.Text(path, data)
	return strings.Split(strings.TrimRight(text, " \t\n"), "\n"), err
}

func lineOf(path string, index int) yamlfile.Pos { return yamlfile.Pos{File: path, Line: index + 1} }

// ReadMap reads a .map file.
func ReadMap(path string) (m Map, err error) {
	const headerLines = 4
	lines, err := readLines(path)
	if err != nil {
		return m, err
	}
	for i := range headerLines {
		if i == len(lines) {
			return m, lineOf(path, i).Errorf("the file ends in its header, which is the lines 'type octile', 'height N', 'width N' and 'map'")
		}
		if err := m.readHeader(lineOf(path, i), strings.Fields(lines[i])); err != nil {
			return m, err
		}
	}
	rows := lines[headerLines:]
	if len(rows) != m.Height {
		return m, lineOf(path, headerLines+min(len(rows), m.Height)).Errorf("the map has %d rows, and its height is %d", len(rows), m.Height)
	}
	for z, row := range rows {
		at := lineOf(path, headerLines+z)
		row = strings.TrimRight(row, " \t")
		for x, cell := range row {
			if at.Col = x + 1; !strings.ContainsRune(openCells+blockedCells, cell) {
				return m, at.Errorf("%q is not a cell; open ones are %s and blocked ones %s", cell, openCells, blockedCells)
			}
		}
		if at.Col = min(len(row), m.Width) + 1; len(row) != m.Width {
			return m, at.Errorf("the row has %d cells, and the map's width is %d", len(row), m.Width)
		}
	}
	m.Grid = nav.NewGrid(m.Width, m.Height, func(c geom.Cell) bool { return strings.IndexByte(openCells, rows[c.Z][c.X]) >= 0 })
	return m, nil
}

func (m *Map) readHeader(at yamlfile.Pos, words []string) (err error) {
	if want, fixed := map[int]string{1: "type octile", 4: "map"}[at.Line]; fixed {
		if strings.Join(words, " ") != want {
			return at.Errorf("expected '%s'; is this a Moving AI .map file?", want)
		}
		return nil
	}
	sides := map[string]*int{"height": &m.Height, "width": &m.Width}
	if len(words) != 2 || sides[words[0]] == nil || *sides[words[0]] != 0 {
		return at.Errorf("expected 'height N' and 'width N', once each")
	}
	*sides[words[0]], err = whole(at, words[0], words[1], 1, longestSide)
	return err
}

func whole(at yamlfile.Pos, name, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, at.Errorf("the %s is %.20q; it must be a whole number from %d to %d", name, text, least, most)
	}
	return n, nil
}

// ReadQueries reads a .scen file for the map.
func (m Map) ReadQueries(path string) (queries []Query, err error) {
	lines, err := readLines(path)
	if err != nil {
		return nil, err
	}
	if first := strings.Join(strings.Fields(lines[0]), " "); first != "version 1" && first != "version 1.0" {
		return nil, lineOf(path, 0).Errorf("expected 'version 1'; is this a Moving AI .scen file?")
	}
	for i, line := range lines {
		if words := strings.Fields(line); i > 0 && len(words) > 0 {
			q, err := m.readQuery(lineOf(path, i), words)
			if err != nil {
				return nil, err
			}
			queries = append(queries, q)
		}
	}
	if len(queries) == 0 {
		return nil, lineOf(path, 1).Errorf("the file has no queries")
	}
	return queries, nil
}

func (m Map) readQuery(at yamlfile.Pos, words []string) (q Query, err error) {
	if len(words) < 9 {
		return q, at.Errorf("the line has %d fields, and needs 9: bucket, map, width, height, start x and y, goal x and y, length", len(words))
	}
	words = words[len(words)-7:] // a map's name may hold spaces
	if words[0] != strconv.Itoa(m.Width) || words[1] != strconv.Itoa(m.Height) {
		return q, at.Errorf("the query is for a map of %.20s x %.20s, and this one is %d x %d", words[0], words[1], m.Width, m.Height)
	}
	for i, field := range []struct {
		name string
		into *int
		side int
	}{{"start x", &q.Start.X, m.Width}, {"start y", &q.Start.Z, m.Height}, {"goal x", &q.Goal.X, m.Width}, {"goal y", &q.Goal.Z, m.Height}} {
		if *field.into, err = whole(at, field.name, words[2+i], 0, field.side-1); err != nil {
			return q, err
		}
	}
	if q.Length, err = strconv.ParseFloat(words[6], 64); err != nil || math.IsNaN(q.Length) || math.IsInf(q.Length, 0) {
		return q, at.Errorf("the length is %.20q; it must be a number", words[6])
	}
	return q, nil
}

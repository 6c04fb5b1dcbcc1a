package mapfile

import (
	"errors"
	"slices"
	"strings"

	"pedalvale/geom"
	"pedalvale/internal/base/yamlfile"
	"pedalvale/terrain"
)

// empty is the kind of a colour that places nothing.
const empty terrain.FixtureKind = "empty"

// legendLine is an entry of a legend as it is written.
type legendLine struct {
	Colour  *yamlfile.Node `yaml:"colour"`
	Color   *yamlfile.Node `yaml:"color"`
	Kind    string         `yaml:"kind,required" oneof:"empty wall gate building pickup animal patrol start"`
	Name    string         `yaml:"name"`
	Heading *float64       `yaml:"heading" min:"-360" max:"360"`
}

// meaning is what one colour places.
type meaning struct {
	colour  colour
	fixture terrain.Fixture
	turned  bool         // a heading was given
	namedAt yamlfile.Pos // of the name
}

func (m meaning) String() string {
	return strings.TrimSpace(string(m.fixture.Kind) + " " + m.fixture.Name)
}

type legend []meaning

const mostColours = 255

// parseLegend checks the lines, which were decoded from list.
func parseLegend(lines []legendLine, list *yamlfile.Node) (legend, error) {
	if len(lines) > mostColours {
		return nil, list.Pos.Errorf("the legend has %d colours; it may have %d", len(lines), mostColours)
	}
	var all legend
	var faults []error
	for i, line := range lines {
		node := list.Items[i]
		m, err := line.parse(node)
		if earlier := all.find(m.colour); err == nil && earlier >= 0 {
			err = node.Pos.Errorf("%s already means %s; give each entry its own colour", m.colour, all[earlier])
		}
		faults = append(faults, err)
		if err == nil {
			all = append(all, m)
		}
	}
	return all, errors.Join(faults...)
}

func (line legendLine) parse(node *yamlfile.Node) (meaning, error) {
	const example = `write it in quotes, as in colour: "#ff8000"`
	m := meaning{fixture: terrain.Fixture{Kind: terrain.FixtureKind(line.Kind), Name: line.Name}, namedAt: node.At("name")}
	m.turned = line.Heading != nil
	if m.turned {
		m.fixture.Heading = geom.Wrap(geom.Radians(*line.Heading))
	}
	written := line.Colour
	if written == nil {
		written = line.Color
	} else if line.Color != nil {
		return m, node.At("color").Errorf("the entry has both colour and color; keep one")
	}
	if written == nil || written.Kind == yamlfile.Null {
		return m, node.Pos.Errorf("the entry has no colour, perhaps because a bare # begins a comment; %s", example)
	}
	var ok bool
	m.colour, ok = parseColour(written)
	if !ok {
		return m, written.Pos.Errorf("this is not a colour; %s, or as a CSS name, or as [255, 128, 0]", example)
	}
	switch kind := m.fixture.Kind; {
	case kind == terrain.Pickup && !slices.Contains(terrain.Pickups(), line.Name):
		return m, m.namedAt.Errorf("there is no pickup named %q%s", line.Name, yamlfile.Suggest(line.Name, terrain.Pickups()))
	case kind == terrain.Building && line.Name == "":
		return m, node.Pos.Errorf("a building needs its id, as in name: cabin")
	case kind == terrain.Animal && line.Name == "":
		return m, node.Pos.Errorf("an animal needs its kind, as in name: goat")
	case line.Name != "" && kind != terrain.Pickup && kind != terrain.Building && kind != terrain.Animal:
		return m, m.namedAt.Errorf("%q takes no name; only a building, a pickup or an animal does", kind)
	case m.turned && kind != terrain.Building && kind != terrain.Start:
		return m, node.At("heading").Errorf("%q takes no heading; only a building or the start does", kind)
	}
	return m, nil
}

// find returns the index of a colour, or -1.
func (l legend) find(c colour) int {
	return slices.IndexFunc(l, func(m meaning) bool { return m.colour == c })
}

func (l legend) nearest(c colour) meaning {
	return slices.MinFunc(l, func(a, b meaning) int { return a.colour.unlike(c) - b.colour.unlike(c) })
}

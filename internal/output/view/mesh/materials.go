package mesh

import (
	"cmp"

	"pedalvale/internal/output/view/palette"
)

// Materials gives the colours that stand in for others on roofs and on walls. A colour that it lacks stays as it is.
type Materials struct {
	Roofs, Walls map[palette.Colour]palette.Colour
}

// Roof returns the colour for a roof that was designed in another.
func (m Materials) Roof(designed palette.Colour) palette.Colour {
	return cmp.Or(m.Roofs[designed], designed)
}

// Wall returns the colour for a wall that was designed in another.
func (m Materials) Wall(designed palette.Colour) palette.Colour {
	return cmp.Or(m.Walls[designed], designed)
}

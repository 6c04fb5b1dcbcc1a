package drawing

import "pedalvale/internal/output/view/mesh"

// A Chart has ChartCells along a side, and holds heights over a range of ChartDepth metres.
const (
	ChartCells = 256
	ChartDepth = 128
)

// Chart is what the village does to the land near the camera, with a pixel for each cell.
type Chart struct {
	// Origin is the centre of the first cell, at the lowest height that the chart can hold.
	Origin mesh.Vec
	// Texture has lamplight in red, and in blue the height of the floor that it falls on.
	// Green is the shade at the foot of a wall, and alpha is earth trodden bare.
	Texture *Texture
}

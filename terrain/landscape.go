package terrain

import "cmp"

// Landscape is a sort of land.
type Landscape string

// The landscapes. A land that is drawn from a map is a Dale.
const (
	Dale      Landscape = "valley"
	Coast     Landscape = "coast"
	Highlands Landscape = "highlands"
)

// Landscapes has them all.
var Landscapes = []Landscape{Dale, Coast, Highlands}

// SeaLevel is the height of the sea on a [Coast].
const SeaLevel = lakeLevel

// Landscape returns which sort of land it is.
func (l *Land) Landscape() Landscape { return cmp.Or(l.landscape, Dale) }

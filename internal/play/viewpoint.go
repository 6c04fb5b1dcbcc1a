package play

import (
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim/gametime"
)

// viewpoint is how the rider has set the camera and the map.
type viewpoint struct {
	*seatContext
	// pitch is the camera's, from -1, low, to 1.
	pitch     float64
	mapOpen   bool
	mapOfTown bool
}

// take is for each tick in which the rider rides.
func (v *viewpoint) take(c hw.Controls) {
	const pitchRate = 1.2 // of the camera's half range, each second
	v.pitch = geom.Clamp(v.pitch+float64(c.Pitch*(pitchRate*gametime.TickSeconds)), -1, 1)
	v.workMap(c.Pressed)
}

// workMap opens the map at the town for a rider who is in it. Next and previous change between that and the valley, unless plans have them.
func (v *viewpoint) workMap(pressed hw.Presses) {
	switch {
	case pressed.Has(hw.Map):
		v.mapOpen = !v.mapOpen
		v.mapOfTown = v.isInTown()
	case pressed.Has(hw.Cancel):
		v.closeMap()
	case len(v.player.Choice.Plans) > 0:
	case pressed.Has(hw.Next), pressed.Has(hw.Previous):
		v.mapOfTown = !v.mapOfTown
	}
}

func (v *viewpoint) closeMap() { v.mapOpen = false }

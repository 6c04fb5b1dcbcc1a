package rider

import (
	"pedalvale/geom"
	"pedalvale/terrain"
	"pedalvale/world"
)

// Roughness is how much the ground at p shakes a bike, from 0 on a road to 1 on roots and scree.
func Roughness(land *terrain.Land, p geom.Vec2, footing world.Footing) float64 {
	if footing.Way != nil {
		return map[world.Form]float64{world.Bridge: 0.45, world.Stairs: 0.9}[footing.Way.Form]
	}
	if footing.OnLane {
		return 0
	}
	const meadow, roots, stonyFrom = 0.1, 0.6, 0.18
	cell := p.Cell()
	stones := max(0, land.Slope(cell).Len()-stonyFrom)
	return min(1, meadow+float64(roots*land.Forest(cell))+float64(3*stones))
}

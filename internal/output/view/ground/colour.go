package ground

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/output/view/scenery"
	"pedalvale/terrain"
)

// Colour returns the ground's colour at a cell, by its height, slope, forest and nearness to water.
func Colour(land *terrain.Land, c geom.Cell) palette.Colour {
	at, height, grade := c.Centre(), land.CellHeight(c), land.Slope(c).Len()
	broad, fine := Noise(1, at, 75), Noise(2, at, 13)
	mottle := 0.62*broad + 0.38*fine
	g := &scenery.Of(land).Ground
	colour := g.Grass.Mix(g.Lush, geom.Smoothstep(0.5, 0.25, mottle)).Mix(g.Dry, geom.Smoothstep(0.52, 0.8, mottle))

	lifted := height + 24*(broad-0.5)
	colour = colour.Mix(g.Upland, 0.8*geom.Smoothstep(g.Uplands.From, g.Uplands.To, lifted))
	colour = colour.Mix(g.Heath, (0.22+g.HeathShare)*Heathery(land, c))
	colour = colour.Mix(g.ForestFloor, 0.85*geom.Smoothstep(0.05, 0.8, land.Forest(c)))
	colour = colour.Mix(palette.Rut, 0.5*geom.Smoothstep(0.3, 0.9, land.Forest(c))*geom.Smoothstep(0.55, 0.85, Noise(9, at, 6))) // fallen leaves
	rock := g.Rock.Mix(g.WarmRock, Noise(3, geom.Vec2{X: 6 * height, Z: 0.1 * at.X}, 24))
	steep := geom.Smoothstep(g.Cliffs.From, g.Cliffs.To, grade+0.12*(fine-0.5))
	colour = colour.Mix(rock, max(steep, 0.85*geom.Smoothstep(g.SnowLine-16, g.SnowLine-2, lifted+30*(fine-0.5))))
	colour = colour.Mix(palette.Snow, geom.Smoothstep(g.SnowLine, g.SnowLine+8, lifted))
	colour = colour.Mix(palette.Moss.Mix(palette.ForestFloor, 0.7*broad), Foothills(land, c))
	return colour.Mix(g.Sand, Shore(land, c)*geom.Smoothstep(0.9, 0.5, grade))
}

// Foothills is 1 on the wooded steeps round the land's edge, which lead up to the [Backdrop]. It is 0 on their outcrops, and elsewhere.
func Foothills(land *terrain.Land, c geom.Cell) float64 {
	at := c.Centre()
	east, south := at.X/land.Extent()-0.5, at.Z/land.Extent()-0.5
	// This is 0.5 round a square with blunt corners, which touches each edge.
	outward := math.Sqrt(math.Hypot(east*east, south*south))
	if outward < 0.41 || !scenery.Of(land).Ground.HasFoothills {
		return 0
	}
	steep, high := geom.Smoothstep(0.25, 0.5, land.Slope(c).Len()), geom.Smoothstep(45, 80, land.CellHeight(c))
	outcrop := steep * high * geom.Smoothstep(0.6, 0.66, 0.7*Noise(12, at, 90)+0.3*Noise(13, at, 35))
	return geom.Smoothstep(0.41, 0.45, outward) * max(steep, high) * (1 - outcrop)
}

// Heathery is 1 in the drifts of heather, or of what grows in its place, and 0 elsewhere.
func Heathery(land *terrain.Land, c geom.Cell) float64 {
	g := &scenery.Of(land).Ground
	high := geom.Smoothstep(g.Heaths.From, g.Heaths.To, land.CellHeight(c))
	if high == 0 {
		return 0
	}
	return high * geom.Smoothstep(0.7-g.HeathShare/2, 0.86-g.HeathShare/2, 0.6*Noise(10, c.Centre(), g.HeathDrift)+0.4*Noise(11, c.Centre(), 6))
}

// Shore is 1 under water and at its edge, and falls to 0 up the bank or behind the beach.
func Shore(land *terrain.Land, c geom.Cell) (share float64) {
	if _, wet := land.Water(c); wet {
		return 1
	}
	if top := scenery.Of(land).Ground.BeachTop; land.CellHeight(c) < top+1 {
		return geom.Smoothstep(top+0.4, top-0.4, land.CellHeight(c)+Noise(16, c.Centre(), 9)-0.5)
	}
	for reach := 1; reach <= 3 && share == 0; reach++ {
		for _, way := range around {
			if level, wet := land.Water(c.Step(way.X*reach, way.Z*reach)); wet {
				share = max(share, geom.Smoothstep(0.62, 0.2, land.CellHeight(c)-level)*(1.25-0.25*float64(reach)))
			}
		}
	}
	return share
}

var around = [...]geom.Cell{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}, {X: 1, Z: 1}, {X: -1, Z: 1}, {X: 1, Z: -1}, {X: -1, Z: -1}}

// Noise varies smoothly from 0 to 1, with bumps about a wavelength apart.
func Noise(seed uint64, at geom.Vec2, wavelength float64) float64 {
	x, z := at.X/wavelength, at.Z/wavelength
	west, north := math.Floor(x), math.Floor(z)
	row := func(dz int) float64 {
		return geom.Lerp(geom.Chance(seed, int(west), int(north)+dz), geom.Chance(seed, int(west)+1, int(north)+dz), geom.Smoothstep(0, 1, x-west))
	}
	return geom.Lerp(row(0), row(1), geom.Smoothstep(0, 1, z-north))
}

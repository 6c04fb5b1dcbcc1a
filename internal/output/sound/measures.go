//go:build cgo

package sound

import (
	"pedalvale/geom"
	"pedalvale/internal/content/soundfile"
	"pedalvale/internal/play"
	"pedalvale/terrain"
)

// measure works out what ambient sources follow.
func measure(now *play.View, into map[soundfile.Measure]float64) {
	const fullSpeed, fullCadence = 12, 120
	rider := *now.Me()
	if !isRiding(now) {
		rider.Speed, rider.Legs = 0, 0
	}
	set := func(m soundfile.Measure, value float64) { into[m] = geom.Clamp(value, 0, 1) }
	forest, water := surroundings(now.Land, rider.At)
	set(soundfile.Forest, forest)
	set(soundfile.Water, water)
	set(soundfile.Sea, nearnessOfSea(now.Land, rider.At))
	set(soundfile.Altitude, altitude(now.Land, rider.Height))
	set(soundfile.Day, geom.Smoothstep(5, 6.5, now.Hour)*geom.Smoothstep(21.5, 20, now.Hour))
	set(soundfile.Wind, now.Weather.Wind)
	set(soundfile.Rain, now.Weather.Rain)
	set(soundfile.Snow, now.Weather.Snow)
	set(soundfile.Speed, rider.Speed/fullSpeed)
	set(soundfile.Rough, rider.Rough)
	set(soundfile.Cadence, float64(rider.Legs)/fullCadence)
	set(soundfile.Coasting, geom.Smoothstep(0.1, 1.5, rider.Speed)*geom.Smoothstep(10, 0, float64(rider.Legs)))
}

// altitude is 0 at the start's height, and 1 at the highest summit's. On flat land it stays low.
func altitude(land *terrain.Land, height float64) float64 {
	const leastRise = 40
	start := land.Height(land.Places().Start)
	top := start + leastRise
	for _, l := range land.Places().Landmarks {
		if l.Kind == terrain.Summit {
			top = max(top, land.Height(l.At))
		}
	}
	return (height - start) / (top - start)
}

// surroundings looks about 20 m around. A forest's edge or a shore fills only half of that, and counts as most of the way.
func surroundings(land *terrain.Land, at geom.Vec2) (forest, water float64) {
	const looks, apart, edgeGain = 48, 3, 1.6
	for n := range looks {
		p := at.Add(geom.Spiral(n).Scale(apart))
		cell := geom.Vec2{X: geom.Clamp(p.X, 0, land.Extent()), Z: geom.Clamp(p.Z, 0, land.Extent())}.Cell()
		forest += land.Forest(cell)
		if _, wet := land.Water(cell); wet {
			water++
		}
	}
	return edgeGain * forest / looks, edgeGain * water / looks
}

// nearnessOfSea looks about 250 m around. It is about 1 at the water's edge, where the sea fills half of that.
func nearnessOfSea(land *terrain.Land, at geom.Vec2) (share float64) {
	const looks, apart = 48, 36
	for n := 0; n < looks && land.Landscape() == terrain.Coast; n++ {
		if level, wet := land.Water(at.Add(geom.Spiral(n).Scale(apart)).Cell()); wet && level == terrain.SeaLevel {
			share += 2.0 / looks
		}
	}
	return share
}

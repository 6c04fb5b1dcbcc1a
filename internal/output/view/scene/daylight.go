package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
)

// Night is from dusk to dawn, in hours.
const dawn, dusk = 6.0, 21.0

// mood is the light at one hour of the day.
type mood struct {
	hour                    float64
	sun, sky, bounce, glare mesh.Vec
	zenith, horizon         palette.Colour
	// mist runs from 0 for clear air to 1 for the thickest.
	lamps, mist float64
}

func (m mood) at(hour, mist float64) mood {
	m.hour, m.mist = hour, mist
	return m
}

var (
	day = mood{
		sun: mesh.V(0.47, 0.37, 0.17), sky: mesh.V(0.69, 0.75, 0.88), bounce: mesh.V(0.86, 0.78, 0.7), glare: mesh.V(0.2, 0.15, 0.04),
		zenith: palette.Zenith, horizon: palette.Horizon,
	}
	golden = mood{
		sun: mesh.V(0.98, 0.54, 0.12), sky: mesh.V(0.68, 0.7, 0.88), bounce: mesh.V(0.92, 0.74, 0.68), glare: mesh.V(0.5, 0.24, -0.06),
		zenith: palette.Zenith.Mix(palette.Violet, 0.3), horizon: palette.Sunset, lamps: 0.3,
	}
	moonlit = mood{
		sun: mesh.V(0.1, 0.15, 0.2), sky: mesh.V(0.33, 0.44, 0.72), bounce: mesh.V(0.44, 0.46, 0.62), glare: mesh.V(0.05, 0.08, 0.1),
		zenith: palette.Midnight, horizon: palette.Moonshine, lamps: 1,
	}
	// Twilight has no direct light and no glare, so that nothing jumps as the moon takes over.
	twilight = mood{
		sky: mesh.V(0.6, 0.62, 0.88), bounce: mesh.V(0.72, 0.62, 0.7),
		zenith: palette.Midnight.Mix(palette.Violet, 0.4), horizon: palette.Afterglow, lamps: 1,
	}

	moods = [...]mood{
		moonlit.at(0, 0.3), moonlit.at(4.5, 0.4), twilight.at(dawn, 0.8), golden.at(6.7, 0.85), day.at(8, 0),
		day.at(18, 0), golden.at(20, 0.25), twilight.at(dusk, 0.3), moonlit.at(22.3, 0.3), moonlit.at(24, 0.3),
	}
)

func mix(a, b mesh.Vec, share float64) mesh.Vec { return a.Add(b.Sub(a).Mul(float32(share))) }

func moodAt(hour float64) mood {
	next := 1
	for next < len(moods)-1 && moods[next].hour < hour {
		next++
	}
	from, to := &moods[next-1], &moods[next]
	share := geom.Clamp((hour-from.hour)/(to.hour-from.hour), 0, 1)
	return mood{
		hour, mix(from.sun, to.sun, share), mix(from.sky, to.sky, share), mix(from.bounce, to.bounce, share), mix(from.glare, to.glare, share),
		from.zenith.Mix(to.zenith, share), from.horizon.Mix(to.horizon, share), geom.Lerp(from.lamps, to.lamps, share), geom.Lerp(from.mist, to.mist, share),
	}
}

// lightAt returns the light at an hour. The sun is behind a rider who is at the start, so that the first sight is well lit.
func lightAt(hour, startHeading float64, weather play.Weather) drawing.Light {
	const lowestLight, highest, clearest, thickest = 0.4, 0.74, 1500, 80
	m := moodAt(hour).under(weather)
	course, sweep, top := (hour-dawn)/(dusk-dawn), math.Pi, highest
	if isNight(hour) { // which passes quickly, so the moon takes a short way
		course, sweep, top = math.Mod(hour+24-dusk, 24)/(dawn+24-dusk), 0.7, 0.3
	}
	way, height := geom.Dir(startHeading-1.63-sweep*course), math.Sqrt(max(0, math.Sin(math.Pi*course)))
	toward := func(elevation float64) mesh.Vec {
		return mesh.Above(way.Scale(math.Cos(elevation)), math.Sin(elevation))
	}
	return drawing.Light{
		ToSun: toward(geom.Lerp(lowestLight, highest, height*height)), ToDisc: toward(geom.Lerp(-0.06, top, height)),
		Sun: m.sun, Sky: m.sky, Bounce: m.bounce, Glare: m.glare, Zenith: m.zenith, Horizon: m.horizon, Lamps: float32(m.lamps),
		ClearAir: float32(geom.Lerp(25, 6, m.mist)), HazeDistance: float32(clearest * math.Pow(float64(thickest)/clearest, m.mist)),
		CloudShade: float32(min(2*weather.Cloud, 0.7)),
	}
}

func isNight(hour float64) bool { return hour < dawn || hour >= dusk }

// dimmed darkens what is drawn unlit but gives no light, such as smoke, as night falls.
func (s *Stage) dimmed(colour palette.Colour) palette.Colour {
	return colour.Mix(palette.Moonshine, 0.75*s.darkness())
}

// darkness is 0 by day, whatever the weather, and 1 by night.
func (s *Stage) darkness() float64 { return geom.Smoothstep(0.68, 0.45, float64(s.out.Light.Sky[1])) }

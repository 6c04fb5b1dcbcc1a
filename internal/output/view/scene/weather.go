package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/camera"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
)

// gloom is 0 under fair clouds, and 1 under a closed sky.
func gloom(w play.Weather) float64 { return geom.Smoothstep(0.35, 0.85, w.Cloud) }

// under returns the mood in some weather: the sun's light is spread over the sky, which turns grey.
func (m mood) under(w play.Weather) mood {
	dull := gloom(w)
	grey := func(c palette.Colour, shade float64) palette.Colour {
		level := uint8((3*int(c.R) + 6*int(c.G) + int(c.B)) / 10)
		return c.Mix(palette.Colour{R: level, G: level, B: level, A: 255}.Shade(shade), 0.7*dull)
	}
	m.zenith, m.horizon = grey(m.zenith, 1.05+0.3*w.Snow), grey(m.horizon, 0.96-0.14*w.Rain)
	m.sky = m.sky.Add(m.sun.Mul(float32(dull * (0.36 - 0.12*w.Rain)))).Add(mesh.V(0.06, 0.06, 0.06).Mul(float32(m.lamps * w.Rain))) // or a wet night would be black
	m.sun, m.glare = m.sun.Mul(float32(1-0.68*dull-0.1*w.Rain)), m.glare.Mul(float32(1-0.9*dull))
	m.lamps, m.mist = max(m.lamps, 0.55*w.Rain, 0.6*w.Snow), max(m.mist, 0.2*dull, 0.7*w.Rain, 0.75*w.Snow)
	return m
}

// addWeather sets the wind and what lies on the ground, and adds what falls.
func (s *Stage) addWeather() {
	w := s.now.Weather
	s.out.Wet, s.out.Snow, s.out.Wind = float32(w.Rain), float32(w.Snow), 0
	if s.Calm {
		return
	}
	s.out.Wind = float32(0.4 + 2.4*w.Wind)
	s.addRain(w.Rain)
	s.addSnowfall(w.Snow)
}

// adrift returns where the nth of some things is, that fill the world alike and move with a velocity.
// It is the copy in a box before the camera, and fade falls to 0 at that box's sides.
func (s *Stage) adrift(n int, velocity mesh.Vec, side, height float64) (at mesh.Vec, fade float64) {
	middle := s.screen.Apply(mesh.V(0, 0, -0.45*side)).Add(s.outlook.Eye)
	fade = 1
	for axis, size := range [...]float64{side, height, side} {
		along := geom.Chance(21, n, axis) + (float64(velocity[axis])*s.outlook.Seconds-float64(middle[axis]))/size
		along -= math.Round(along)
		at[axis], fade = middle[axis]+float32(along*size), min(fade, 10*(0.5-math.Abs(along)))
	}
	return at, fade
}

func (s *Stage) addRain(amount float64) {
	const drops, splashes = 900, 70
	velocity, colour := mesh.V(2.2, -13, 1.3), s.dimmed(palette.Snow.Mix(palette.Glass, 0.3))
	slant := mesh.At(0, 0, 0).Roll(-0.17).Pitch(-0.1).Turn(s.outlook.Heading)
	for i := range int(amount * drops) {
		if at, fade := s.adrift(i, velocity, 20, 12); s.view.SeesBall(at, 0.5) {
			away := s.fromEye(at)
			pose := mesh.AtPoint(at).Then(slant).Scale(0.004+0.0011*away, 0.75, 1)
			s.out.Add(drawing.Glow, s.air.Streak, drawing.Instance{Pose: pose, Dye: colour.Faded(0.5 * min(fade, away/2-0.5))})
		}
	}
	for i := range int(amount * splashes) {
		turns := s.outlook.Seconds/0.5 + float64(i)/splashes
		life := turns - math.Floor(turns)
		spot, _ := s.adrift(i+splashes*int(turns), mesh.Vec{}, 18, 1)
		if at := mesh.Above(mesh.Under(spot), camera.Surface(s.now, mesh.Under(spot))+0.09); s.view.SeesBall(at, 0.3) {
			s.out.Add(drawing.Glow, s.air.Ripple, drawing.Instance{Pose: mesh.AtPoint(at).Sized(0.04 + 0.2*life), Dye: colour.Faded(0.55 * (1 - life))})
		}
	}
}

func (s *Stage) addSnowfall(amount float64) {
	const flakes = 900
	colour := palette.White.Mix(palette.Moonshine, 0.4*s.darkness())
	for i := range int(amount * flakes) {
		at, fade := s.adrift(i, mesh.V(0.6, -1.1-0.2*float64(i%4), 0.35), 24, 13)
		if !s.view.SeesBall(at, 0.5) {
			continue
		}
		away, swirl := s.fromEye(at), s.wave(0.3, 0.37*float64(i))
		at = at.Add(mesh.V(0.3*swirl, 0, 0.15*swirl))
		s.out.Add(drawing.Glow, s.air.Flake, drawing.Instance{Pose: s.facingEye(at).Sized(0.018 + 0.0014*away), Dye: colour.Faded(min(fade, away-1, 0.9))})
	}
}

package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// addHeavens adds the sun, or the moon and the stars, as far as the clouds let them show.
func (s *Stage) addHeavens() {
	const away = 9000
	open := 1 - gloom(s.now.Weather)
	if open == 0 {
		return
	}
	radius, colour := 330.0, palette.White.Mix(palette.Lamp, float64(s.out.Light.Lamps))
	if hour := s.now.Hour; isNight(hour) {
		radius, colour = 260, palette.Snow
		dark := max(geom.Smoothstep(dusk, dusk+1.3, hour), geom.Smoothstep(dawn, dawn-1.5, hour))
		s.out.Add(drawing.Glow, s.nature.Stars, drawing.Instance{Pose: mesh.AtPoint(s.outlook.Eye).Sized(1.1 * away), Dye: palette.Paper.Faded(dark * open)})
	}
	if at := s.outlook.Eye.Add(s.out.Light.ToDisc.Mul(away)); s.view.SeesBall(at, 4*radius) {
		s.out.Add(drawing.Glow, s.nature.Sun, drawing.Instance{Pose: mesh.AtPoint(at).Sized(radius), Dye: colour.Faded(open)})
		s.shine(at, 4*radius, colour.Faded(0.5*open))
	}
}

// addClouds drifts a field of clouds over the valley. Each shrinks away at the field's edge, to come back at the other.
// As the sky closes they swell and darken, and more of them grow.
func (s *Stage) addClouds() {
	const count, field, drift = 80, 7000.0, 5.0
	middle, cover, dull := s.now.Land.Extent()/2, s.now.Weather.Cloud, gloom(s.now.Weather)
	colour := palette.White.Mix(palette.Slate, 0.1*dull+0.25*s.now.Weather.Rain)
	for i := range count {
		luck := func(n int) float64 { return geom.Chance(s.now.Seed^0xc10d, i, n) }
		east := math.Mod(luck(0)*field+s.outlook.Seconds*drift, field) - field/2
		size := (60 + 90*luck(2)) * (1 + 1.2*dull) * geom.Smoothstep(field/2, field/2-400, math.Abs(east)) * geom.Smoothstep(-0.1, 0.1, 0.3+cover-luck(5))
		at := mesh.V(middle+east, 380+240*luck(3), middle+field*((float64(i)+luck(1))/count-0.5))
		if size > 0 && s.view.SeesBall(at, 3*size) {
			s.out.Add(drawing.Cloud, s.nature.Cloud, drawing.Instance{Pose: mesh.AtPoint(at).Turn(6*luck(4)).Scale(size, size*(1-0.5*dull), size), Dye: colour})
		}
	}
}

// facingEye returns the pose at a point whose +Z is toward the camera, and whose Y is up the screen.
func (s *Stage) facingEye(at mesh.Vec) mesh.Pose {
	pose := s.screen
	pose[0][3], pose[1][3], pose[2][3] = at[0], at[1], at[2]
	return pose
}

// shine adds a halo of light.
func (s *Stage) shine(at mesh.Vec, radius float64, colour palette.Colour) {
	shape := s.air.Halo
	if radius < 0.04*s.fromEye(at) {
		shape = s.air.Spark
	}
	s.out.Add(drawing.Shine, shape, drawing.Instance{Pose: s.facingEye(at).Sized(radius), Dye: colour})
}

// addLampLight puts a halo round a flame. The chart has the light that it throws.
func (s *Stage) addLampLight(flame mesh.Vec) {
	if lit := geom.Smoothstep(0.35, 1, float64(s.out.Light.Lamps)); lit > 0 {
		// It is drawn a little nearer, so that the lamp does not cut through it.
		at := mix(flame, s.outlook.Eye, min(0.6/s.fromEye(flame), 0.5))
		s.shine(at, 1.3, palette.Gold.Mix(palette.Orange, 0.5).Faded(0.6*lit*geom.Smoothstep(1, 4, s.fromEye(flame))))
	}
}

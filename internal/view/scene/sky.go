package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"pedalvale/geom"
	"pedalvale/internal/view/camera"
	"pedalvale/internal/view/drawing"
	"pedalvale/internal/view/mesh"
	"pedalvale/internal/view/palette"
)

// afternoon has the sun behind the left shoulder of a rider who is at the start, so that the first sight is well lit.
func afternoon(startHeading float64) drawing.Light {
	const elevation = 0.72
	return drawing.Light{
		ToSun: mesh.Above(geom.Dir(startHeading-2.05).Scale(math.Cos(elevation)), math.Sin(elevation)),
		Sun:   mesh.V(0.48, 0.36, 0.15), Sky: mesh.V(0.66, 0.73, 0.88), Bounce: mesh.V(0.86, 0.78, 0.7),
		Zenith: palette.Zenith, Horizon: palette.Horizon, HazeDistance: 1100,
	}
}

// shadowLead is how far ahead of the eye the shadow map is centred, as a share of its reach.
const shadowLead = 0.62

// light sets the sun, and lays the shadow map over the nearest of what is in view.
func (s *Stage) light() {
	s.out.Light = afternoon(s.now.Land.Places().StartHeading)
	reach := float32(s.quality.ShadowReach)
	eye, focus := s.outlook.Eye, s.outlook.Focus
	ahead := geom.Dir(s.outlook.Heading).Scale(shadowLead * s.quality.ShadowReach)
	centre := mesh.Above(mesh.Under(eye).Add(ahead), float64(focus[1]))

	fromSun := mgl32.LookAtV(s.out.Light.ToSun, mesh.Vec{}, mesh.Vec{0, 1, 0})
	middle := mgl32.TransformCoordinate(centre, fromSun)
	// Level ground is foreshortened to a low sun, so less of it needs covering that way.
	half := [2]float32{reach, reach * min(1, s.out.Light.ToSun[1]+0.12)}
	for axis, extent := range half {
		// The map moves by whole pixels, or the edges of shadows would crawl.
		pixel := 2 * extent / float32(s.quality.ShadowPixels)
		middle[axis] = pixel * float32(math.Round(float64(middle[axis]/pixel)))
	}
	depth := 2*reach + 40
	s.out.ToShadow = mgl32.Ortho(middle[0]-half[0], middle[0]+half[0], middle[1]-half[1], middle[1]+half[1], -middle[2]-depth, -middle[2]+depth).Mul4(fromSun)
	s.sunView = camera.FrustumOf(s.out.ToShadow)
}

// castsIntoView reports whether a ball that rests on the ground may throw a shadow that is seen.
func (s *Stage) castsIntoView(centre mesh.Vec, radius float64) bool {
	toSun := s.out.Light.ToSun
	length := radius / max(float64(toSun[1]), 0.2)
	return s.sunView.SeesBall(centre, radius) && s.view.SeesBall(centre.Sub(toSun.Mul(float32(length/2))), radius+length/2)
}

func (s *Stage) addSun() {
	const away, radius = 9000, 330
	at := s.outlook.Eye.Add(s.out.Light.ToSun.Mul(away))
	if s.view.SeesBall(at, radius) {
		s.out.Add(drawing.Glow, s.nature.Sun, drawing.Instance{Pose: mesh.AtPoint(at).Sized(radius), Dye: palette.Paper})
	}
}

// addClouds drifts a field of clouds over the valley. Each shrinks away at the field's edge, to come back at the other.
func (s *Stage) addClouds() {
	const count, field, drift = 46, 7000.0, 5.0
	middle := s.now.Land.Extent() / 2
	for i := range count {
		luck := func(n int) float64 { return geom.Chance(s.now.Seed^0xc10d, i, n) }
		east := math.Mod(luck(0)*field+s.outlook.Seconds*drift, field) - field/2
		size := (55 + 75*luck(2)) * geom.Smoothstep(field/2, field/2-400, math.Abs(east))
		at := mesh.V(middle+east, 400+260*luck(3), middle+field*((float64(i)+luck(1))/count-0.5))
		if s.view.SeesBall(at, 3*size) {
			s.out.Add(drawing.Cloud, s.nature.Cloud, drawing.Instance{Pose: mesh.AtPoint(at).Turn(6 * luck(4)).Sized(size), Dye: palette.White})
		}
	}
}

package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"pedalvale/geom"
	"pedalvale/internal/output/view/camera"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// shadowLead is how far ahead of the eye the shadow map is centred, as a share of its reach.
const shadowLead = 0.62

// shadowReach widens for the view of the whole village, in which nothing is near.
func (s *Stage) shadowReach() float64 {
	if s.now.Cursor.IsOverTown {
		return max(s.quality.ShadowReach, s.fromEye(s.outlook.Focus))
	}
	if camera.Orbits(s.now) {
		return max(s.quality.ShadowReach, 70)
	}
	return s.quality.ShadowReach
}

// layShadowMap lays it over the nearest of what is in view.
func (s *Stage) layShadowMap() {
	// Faint shadows are the first thing to go when rain, snow or lamps need the time.
	if s.out.Light.Shadows = 1; !s.quality.FullShadows {
		s.out.Light.Shadows = float32(min(1-gloom(s.now.Weather), geom.Smoothstep(1, 0.7, float64(s.out.Light.Lamps))))
	}
	reach := float32(s.shadowReach())
	eye, focus := s.outlook.Eye, s.outlook.Focus
	ahead := geom.Dir(s.outlook.Heading).Scale(shadowLead * s.shadowReach())
	centre := mesh.Above(mesh.Under(eye).Add(ahead), float64(focus[1]))

	// The map turns with the sun about a point nearby, since about a far one its pixels would race over the ground.
	const pivotGrid = 32
	pivot := centre
	for axis, at := range pivot {
		pivot[axis] = pivotGrid * float32(math.Round(float64(at/pivotGrid)))
	}
	fromSun := mgl32.LookAtV(s.out.Light.ToSun, mesh.Vec{}, mesh.Vec{0, 1, 0}).Mul4(mgl32.Translate3D(-pivot[0], -pivot[1], -pivot[2]))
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
	return s.out.Light.Shadows > 0 && s.sunView.SeesBall(centre, radius) && s.view.SeesBall(centre.Sub(toSun.Mul(float32(length/2))), radius+length/2)
}

// addFootShade keeps a figure on the ground while it has no shadow.
func (s *Stage) addFootShade(feet mesh.Pose, width, length float64) {
	if lack := float64(1 - s.out.Light.Shadows); lack > 0 {
		pose := feet.Move(0, 0.1, 0).Scale(width, 1, length).Pitch(-math.Pi / 2)
		s.out.Add(drawing.Glow, s.air.Spark, drawing.Instance{Pose: pose, Dye: palette.Midnight.Faded(0.55 * lack)})
	}
}

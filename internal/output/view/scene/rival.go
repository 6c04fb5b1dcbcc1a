package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// addRival draws the ghost of the rider's best race. It fades as it nears them, so that it never hides the way.
func (s *Stage) addRival() {
	if s.now.Rival == nil {
		return
	}
	r := s.now.Rival.Rider
	if was := s.before.Rival; was != nil {
		r.At, r.Heading, r.Height = was.At.Lerp(r.At, s.blend), s.blendAngle(was.Heading, r.Heading), geom.Lerp(was.Height, r.Height, s.blend)
	}
	s.rival.advance(r, s.elapsed)
	nearness := min(r.At.Dist(s.outlook.Rider.At), r.At.Dist(mesh.Under(s.outlook.Eye))-2)
	if p := s.presenceOf(mesh.Above(r.At, r.Height+1), 1.6).detail().veiled(0.5 * geom.Smoothstep(0.5, 4, nearness)); !p.absent() {
		s.addRider(p, r, &s.rival, palette.Glass)
	}
}

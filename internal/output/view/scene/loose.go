package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// addLooseThings adds the props, turned by how far they have rolled.
func (s *Stage) addLooseThings() {
	for i, prop := range s.now.Props {
		if len(s.before.Props) == len(s.now.Props) {
			was := &s.before.Props[i]
			prop.At, prop.Rolled = was.At.Lerp(prop.At, s.blend), geom.Lerp(was.Rolled, prop.Rolled, s.blend)
		}
		radius := prop.Kind.Radius
		pose := mesh.At(prop.At.X, s.footing(prop.At)+radius, prop.At.Z)
		if s.fromEye(pose.Origin()) > s.quality.FigureReach {
			continue
		}
		if model.Rolls(prop.KindID) {
			pose = pose.Turn(prop.Heading).Pitch(-math.Mod(prop.Rolled/radius, 2*math.Pi))
		} else {
			pose = pose.Turn(float64(i) + 0.3*prop.Rolled)
		}
		s.presenceOf(pose.Origin(), 1.5*radius).add(s.looseThings.Of(prop.KindID), pose.Sized(radius), palette.White)
	}
}

// footing is the height of the ground, or of a bridge over it.
func (s *Stage) footing(at geom.Vec2) float64 {
	height := s.now.Land.Height(at)
	if s.now.Land.IsPaved(at.Cell()) {
		height = s.surface(at)
	}
	for i := range s.now.Structures {
		if built := &s.now.Structures[i]; built.Kind.Form == world.Bridge && built.Finished && built.Site.Dist(at) < 1 {
			height = max(height, built.Floor)
		}
	}
	return height
}

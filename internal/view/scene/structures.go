package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/view/drawing"
	"pedalvale/internal/view/mesh"
	"pedalvale/internal/view/model"
	"pedalvale/internal/view/palette"
	"pedalvale/world"
)

func (s *Stage) building(kind *world.Kind) *model.Building {
	if s.valley.buildings[kind] == nil {
		s.valley.buildings[kind] = model.NewBuilding(kind)
	}
	return s.valley.buildings[kind]
}

func (s *Stage) addStructures() {
	for i := range s.now.Structures {
		built := &s.now.Structures[i]
		if built.Kind.Form == world.Road {
			continue
		}
		b, pose := s.building(built.Kind), mesh.At(built.At.X, built.Floor, built.At.Z).Turn(built.Heading)
		centre := pose.Apply(mesh.V(0, b.Height/2, 0))
		p := s.presenceOf(centre, built.Site.Radius()+b.Height)
		if p.absent() {
			continue
		}
		if !s.quality.FullShadows { // a coarse shadow map would only fray the eaves
			p.material = drawing.Distant
		}
		switch {
		case !built.Finished:
			p.addPart(b.Mesh, b.Standing(built.Progress()), drawing.Instance{Pose: pose, Dye: palette.White})
			p.add(b.Scaffold, pose, palette.White)
			s.addBuildingDust(built)
			continue
		case s.isNear(centre):
			p.add(b.Mesh, pose, palette.White)
		default:
			p.add(b.Far, pose, palette.White)
			p = p.detail()
		}
		if s.fromEye(centre) < 0.7*s.quality.FigureReach {
			s.addStock(p, built, b, pose)
			s.addWorkings(p, built, b, pose)
		}
	}
}

// addStock shows goods one for one, or in proportion where the store holds more than its pile has places.
func (s *Stage) addStock(p presence, built *world.Structure, b *model.Building, pose mesh.Pose) {
	for _, pile := range b.Piles {
		shown, room := built.Stock[pile.Good], max(built.Kind.Holds[pile.Good], len(pile.Places))
		shown = min((shown*len(pile.Places)+room-1)/room, len(pile.Places))
		for _, place := range pile.Places[:max(0, shown)] {
			p.add(s.props.Good(pile.Good), pose.Then(place), palette.White)
		}
	}
}

// addWorkings adds the parts of a building that move.
func (s *Stage) addWorkings(p presence, built *world.Structure, b *model.Building, pose mesh.Pose) {
	for _, saw := range b.Saws {
		if built.Worked > 0 {
			saw = saw.Roll(math.Mod(5*s.outlook.Seconds, 2*math.Pi))
		}
		p.add(s.props.Saw, pose.Then(saw), palette.White)
	}
	if !p.seen {
		return
	}
	for _, chimney := range b.Chimneys {
		s.addSmoke(pose.Apply(chimney), geom.Chance(10, built.ID, 0))
	}
	for _, spout := range b.Spouts {
		s.addJets(pose.Then(mesh.AtPoint(spout)).Scale(built.Kind.Width/4, float64(spout[1])/2.5, built.Kind.Depth/4))
	}
}

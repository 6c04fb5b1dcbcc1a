package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

// addPlans shows each plan on its plot, under a shaft of light in its card's colour.
func (s *Stage) addPlans() {
	for i := range s.now.Plans.Cards {
		card := &s.now.Plans.Cards[i]
		colour := model.PlanColour(card.Press).Mix(palette.White, 0.15)
		foot := s.onGround(card.At).Turn(card.Heading)
		s.addShaft(card.At, colour)
		if s.fromEye(foot.Origin()) > 2*s.quality.FigureReach {
			continue
		}
		if card.Kind.Form == world.Building {
			s.out.Add(drawing.Preview, s.building(modelKey{kind: card.Kind, livery: s.liveryOf(card.Kind, 0)}).Mesh, drawing.Instance{Pose: foot, Dye: palette.White.Faded(0.55)})
		}
		corners := cornersOf(card.Kind.Site(card.At, card.Heading).Grown(0.3))
		for i := range corners {
			s.trace(drawing.Glow, corners[i], corners[(i+1)%4], 1, colour)
		}
	}
}

// addShaft stands a shaft of light on a spot, which is wide enough to see from anywhere.
func (s *Stage) addShaft(at geom.Vec2, colour palette.Colour) {
	foot := s.onGround(at)
	away := s.fromEye(foot.Origin())
	if opacity := 0.85 * geom.Smoothstep(14, 45, away); opacity > 0 {
		pose := foot.Turn(s.outlook.Heading).Move(0, -4, 0).Scale(0.8+0.011*away, 55+0.2*away, 1)
		s.out.Add(drawing.Glow, s.air.Shaft, drawing.Instance{Pose: pose, Dye: colour.Faded(opacity)})
	}
}

// addRoadsBeingLaid unrolls each behind its rider, whose front wheel it reaches to so that it can be seen from the saddle.
func (s *Stage) addRoadsBeingLaid() {
	const ahead = 2.5
	for i := range s.now.Riders {
		track := s.now.Riders[i].Laying
		if len(track) == 0 {
			continue
		}
		for j := 1; j < len(track); j++ {
			s.addFreshRoad(track[j-1], track[j], true)
		}
		r := s.rider(i)
		s.addFreshRoad(track[len(track)-1], r.At.Add(geom.Dir(r.Heading).Scale(ahead)), false)
	}
}

// addRoadAhead shows what the tool for riding a road would begin.
func (s *Stage) addRoadAhead() {
	rider := geom.Box{Centre: s.outlook.Rider.At, Facing: geom.Dir(s.outlook.Rider.Heading)}
	for along := 0.0; along < 6*lanes.Spacing; along += lanes.Spacing {
		s.addFreshRoad(rider.At(0, along), rider.At(0, along+lanes.Spacing), true)
	}
}

// addFreshRoad is a length of turned earth, which may have a stake on each side.
func (s *Stage) addFreshRoad(from, to geom.Vec2, isStaked bool) {
	const overlap, depth = 0.7, 0.3
	start, end := mesh.Above(from, s.surface(from)), mesh.Above(to, s.surface(to))
	if from == to || !s.view.SeesBall(start, 2*lanes.Spacing) || s.fromEye(start) > 3*s.quality.FigureReach {
		return
	}
	slab := mesh.Spanning(start, end).Move(0.5, 0.07-depth/2, 0).Scale(1+overlap/from.Dist(to), depth, 1.5*lanes.HalfWidth)
	s.out.Add(drawing.Solid, s.props.Cube, drawing.Instance{Pose: slab, Dye: palette.Dirt})
	for _, side := range sides {
		if at := from.Add(to.Sub(from).Unit().Right().Scale(side * lanes.HalfWidth)); isStaked {
			s.out.Add(drawing.Solid, s.props.Stake, drawing.Instance{Pose: s.onGround(at).Sized(0.55), Dye: palette.White})
		}
	}
}

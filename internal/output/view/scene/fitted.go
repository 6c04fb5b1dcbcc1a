package scene

import (
	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
	"pedalvale/world"
)

// fitted is the meshes that were made to lie on the ground at one place. They go when the ground changes.
type fitted struct {
	stairs  map[geom.Box]*model.Building
	jetties map[geom.Box]placed
	spots   map[geom.Vec2]placed
}

// placed is a mesh where it stands.
type placed struct {
	mesh *mesh.Mesh
	pose mesh.Pose
}

func newFitted() fitted {
	return fitted{map[geom.Box]*model.Building{}, map[geom.Box]placed{}, map[geom.Vec2]placed{}}
}

// reliefUnder returns the ground as a model at a pose meets it.
func (s *Stage) reliefUnder(pose mesh.Pose) model.Relief {
	return func(x, z float64) float64 {
		return s.now.Land.Height(mesh.Under(pose.Apply(mesh.V(x, 0, z)))) - float64(pose.Origin()[1])
	}
}

func (s *Stage) stairs(built *world.Structure) *model.Building {
	if s.valley.stairs[built.Site] == nil {
		s.valley.stairs[built.Site] = model.NewStairs(built.Kind, s.reliefUnder(poseOf(built)))
	}
	return s.valley.stairs[built.Site]
}

// nearestWater returns the way from a spot to the nearest water within reach, and its level.
func (s *Stage) nearestWater(from geom.Vec2, reach float64) (way geom.Vec2, level float64, found bool) {
	for c := range from.CellsAround(reach) {
		to := c.Centre().Sub(from)
		if surface, wet := s.now.Land.Water(c); wet && (!found || to.Len() < way.Len()) {
			way, level, found = to, surface, true
		}
	}
	return way, level, found
}

// addJetty joins a building that stands by the water to it.
func (s *Stage) addJetty(built *world.Structure) {
	const reach, overWater = 14, 6
	jetty, known := s.valley.jetties[built.Site]
	if !known {
		if way, level, found := s.nearestWater(built.At, built.Site.Radius()+reach); found {
			jetty.pose = mesh.At(built.At.X, built.Floor, built.At.Z).Turn(way.Heading())
			jetty.mesh = model.Jetty(way.Len()+overWater, level-built.Floor, s.reliefUnder(jetty.pose))
		}
		s.valley.jetties[built.Site] = jetty
	}
	if at := jetty.pose.Origin(); jetty.mesh != nil && s.fromEye(at) < 3*s.quality.FigureReach {
		s.sturdyPresence(at, built.Site.Radius()+reach+overWater).add(jetty.mesh, jetty.pose, palette.White)
	}
}

// addSpots adds what stands at the nodes and the landmarks, found or not.
func (s *Stage) addSpots() {
	for i := range s.now.Spots {
		spot := &s.now.Spots[i]
		s.addDrifts(spot)
		// girth is how far it reaches at a rider's height, or 0 for what is open in the middle.
		sight, radius, girth := 4*s.quality.FigureReach, 7.0, 0.0
		switch {
		case spot.Resource == world.Forest:
			sight, radius, girth = sight/2, 2.6, 1.2
		case spot.Resource != "":
			girth = 2.8
		case spot.Landmark == terrain.Shore:
			girth = 3.5
		case spot.Landmark == terrain.GreatTree:
			sight, radius = 3*sight, 14
		}
		centre := s.onGround(spot.At).Move(0, 0.6*radius, 0).Origin()
		p := s.sturdyPresence(centre, 1.3*radius)
		if p.absent() || s.fromEye(centre) > sight {
			continue
		}
		if thing, opacity := s.spotModel(spot), s.opacityOf(spot.At, girth); opacity == 1 {
			p.add(thing.mesh, thing.pose, palette.White)
		} else if opacity > 0 {
			s.out.Add(drawing.Veil, thing.mesh, drawing.Instance{Pose: thing.pose, Dye: palette.White.Faded(opacity)})
		}
	}
}

// spotModel faces the start, from which riders come, or else the water that a landmark is there for.
func (s *Stage) spotModel(spot *sim.Spot) placed {
	way := s.now.Land.Places().Start.Sub(spot.At)
	if spot.Resource == world.Forest {
		post := placed{s.props.Signpost, s.onGround(spot.At).Turn(way.Heading())}
		if spot.Worked {
			post.mesh = s.props.Worksite
		}
		return post
	}
	thing, known := s.valley.spots[spot.At]
	if known {
		return thing
	}
	if water, _, found := s.nearestWater(spot.At, 30); found && spot.Landmark == terrain.Shore {
		way = water
	} else if spot.Landmark == terrain.Falls {
		way = s.now.Land.Places().Waterfall.Sub(spot.At)
	}
	if thing.pose = s.onGround(spot.At).Turn(way.Heading()); spot.Landmark != "" {
		thing.mesh = model.Landmark(s.now.Land.Landscape(), spot.Landmark, s.reliefUnder(thing.pose))
	} else {
		thing.mesh = model.Deposit(spot.Resource, s.reliefUnder(thing.pose))
	}
	s.valley.spots[spot.At] = thing
	return thing
}

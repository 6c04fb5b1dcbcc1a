package scene

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
	"pedalvale/terrain/lanes"
	"pedalvale/world"
)

func (s *Stage) addMarkers() {
	s.addPickups()
	if s.isRiding() {
		s.addBeacon()
		s.addTrail()
		s.addPlans()
		s.addRoadsBeingLaid()
	}
	if s.now.State == play.Action && s.now.Prompt.Target != sim.NoTarget {
		s.addPromptRing()
	}
}

// addPickups floats each in a shaft of light. They grow with distance, to be seen from afar.
func (s *Stage) addPickups() {
	for i := range s.now.Pickups {
		pickup := &s.now.Pickups[i]
		foot := s.onGround(pickup.At)
		away, phase := s.fromEye(foot.Origin()), 0.13*pickup.At.X
		size := 1.25 + 0.022*min(away, 80)
		if away > 2*s.quality.FigureReach || !s.view.SeesBall(foot.Origin(), 4*size) {
			continue
		}
		pose := foot.Move(0, 0.6+size*(0.7+0.12*s.pulse(0.5, phase)), 0).Turn(s.outlook.Heading + 0.8*s.pulse(0.3, phase)).Sized(size)
		shape, dye := s.pickupModel(pickup)
		s.out.Add(drawing.Bright, shape, drawing.Instance{Pose: pose, Dye: dye})
		s.out.Add(drawing.Glow, s.air.Shaft, drawing.Instance{Pose: foot.Turn(s.outlook.Heading).Move(0, -0.3, -0.6*size).Scale(0.8*size, 5*size, 1), Dye: palette.Lamp.Faded(0.75 * geom.Smoothstep(3, 14, away))})
		s.out.Add(drawing.Glow, s.air.Halo, drawing.Instance{Pose: foot.Move(0, 0.15, 0).Pitch(-math.Pi / 2).Sized(1.3 * size), Dye: palette.Lamp})
	}
}

func (s *Stage) pickupModel(pickup *sim.Pickup) (shape *mesh.Mesh, dye palette.Colour) {
	switch {
	case pickup.Curio != nil:
		return s.curioModel(pickup.Curio)
	case pickup.Look == terrain.Prize:
		return s.prizes.Of(s.now.Prize), palette.White
	}
	return s.pickups.Of(pickup.Look), palette.White
}

func (s *Stage) curioModel(c *story.Curio) (shape *mesh.Mesh, dye palette.Colour) {
	if c.Shape == "" {
		return s.pickups.Of(c.Look), palette.White
	}
	return s.curios[c.Shape], cmp.Or(paintOf(c.Colour), palette.White)
}

func paintOf(c story.Colour) palette.Colour { return palette.Paints[string(c)] }

// addAsking hangs a sign over someone with a request, which faces the camera and grows with distance.
func (s *Stage) addAsking(feet mesh.Vec) {
	size := 0.85 + 0.022*min(s.fromEye(feet), 120)
	pose := mesh.AtPoint(feet).Move(0, 2.35+0.1*size*s.pulse(0.9, 0), 0).Turn(s.outlook.Heading).Sized(size)
	if s.view.SeesBall(pose.Origin(), 2*size) {
		s.out.Add(drawing.Bright, s.props.Asking, drawing.Instance{Pose: pose, Dye: palette.White})
	}
}

// addBeacon stands a shaft of light on the goal, and hangs a pointer over it.
func (s *Stage) addBeacon() {
	foot := s.onGround(s.now.Goal.At)
	away := s.fromEye(foot.Origin())
	overPickup := slices.ContainsFunc(s.now.Pickups, func(p sim.Pickup) bool { return p.At == s.now.Goal.At })
	s.addShaft(s.now.Goal.At, palette.Gold)
	if s.now.Goal.Aim == sim.ToHearRequest || overPickup { // which is marked already
		return
	}
	size := 0.9 + 0.022*away
	height := 4.4 + 9*geom.Smoothstep(20, 90, away) + 0.15*size*s.pulse(0.6, 0)
	gem := foot.Move(0, height, 0).Turn(2 * math.Pi * s.spun(0.24)).Sized(size)
	s.out.Add(drawing.Glow, s.props.Pointer, drawing.Instance{Pose: gem, Dye: palette.Gold.Faded(geom.Smoothstep(5, 9, away))})
}

// addTrail lays an arrow on its next few points, however long it is. A brightness runs along them, toward the goal.
func (s *Stage) addTrail() {
	const shown, wing, apartOnLanes = 18, 0.75, 3
	points, rider := s.now.Trail, s.outlook.Rider.At
	colour := palette.Paper.Mix(palette.Gold, 0.25).Mix(palette.Orange, 2*s.now.Weather.Snow)
	for i := 1; i < min(shown, len(points)-1) && !s.HideTrail; i++ {
		away, colour := points[i].Dist(rider), colour
		// A lane needs fewer, and they must show on its gravel.
		if position, onLane := s.now.Lanes.Nearest(points[i], lanes.HalfWidth); onLane {
			if position.Point%apartOnLanes != 0 {
				continue
			}
			colour = palette.Orange
		}
		opacity := geom.Smoothstep(2, 6, away) * geom.Smoothstep(52, 30, away) * (0.85 + 0.15*s.pulse(0.7, 0.12*float64(len(points)-i)))
		arrow := geom.Box{Centre: points[i], Facing: points[i+1].Sub(points[i-1]).Unit()}
		corner := func(right, ahead float64) mesh.Vec {
			at := arrow.At(right, ahead)
			return mesh.Above(at, s.surface(at)+0.12)
		}
		for _, side := range sides {
			if opacity > 0 {
				s.line(drawing.Glow, corner(0, wing), corner(side*wing, -wing/2), 0.13+0.004*away, colour.Faded(opacity))
			}
		}
	}
}

// addPromptRing circles the thing that the action button would act on, with dashes that follow the ground.
func (s *Stage) addPromptRing() {
	prompt, radius := s.now.Prompt, 1.1
	switch prompt.Target {
	case sim.ForestNode:
		radius = 2.6
	case sim.Depot:
		prompt.At, radius = s.cartStand(prompt.At).Centre, 2.4
	case sim.Deposit:
		radius = 3.8
	case sim.Building:
		for i := range s.now.Structures {
			if built := &s.now.Structures[i]; built.Kind.Form == world.Building && built.Site.Dist(prompt.At) == 0 {
				prompt.At, radius = built.At, built.Site.Radius()+0.5
			}
		}
	}
	colour := palette.Gold
	if prompt.Refusal.Holds {
		colour = palette.Paper
	}
	dashes := 8 + int(3*radius)
	point := func(dash float64) mesh.Vec {
		at := prompt.At.Add(geom.Dir(2 * math.Pi * (dash + s.spun(0.7)) / float64(dashes)).Scale(radius))
		return s.onGround(at).Move(0, 0.1, 0).Origin()
	}
	for i := range dashes {
		s.line(drawing.Glow, point(float64(i)), point(float64(i)+0.68), 0.1+0.015*radius, colour)
	}
}

// line adds an unlit bar between two points.
func (s *Stage) line(material drawing.Material, from, to mesh.Vec, thickness float64, colour palette.Colour) {
	s.out.Add(material, s.props.Cube, drawing.Instance{Pose: mesh.Between(from, to).Move(0, 0.5, 0).Scale(thickness, 1, thickness), Dye: colour})
}

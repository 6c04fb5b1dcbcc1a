package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// addFestival dresses the square while there is one.
func (s *Stage) addFestival() {
	const reach = 60.0
	f, square := s.now.Town.Festival, s.onGround(s.now.Town.Square)
	if f == nil || !s.view.SeesBall(square.Origin(), reach) {
		return
	}
	at := s.now.Town.Centrepiece
	centre := s.onGround(at).Turn(s.now.Town.Square.Sub(at).Heading())
	s.sturdyPresence(centre.Move(0, 3, 0).Origin(), 6).add(s.festive.Centres[f.Centre], centre, s.festiveColour(0))
	if f.Centre == "bonfire" {
		s.addFlames(centre)
	}
	s.addCanopy(square)
	switch f.Air {
	case "lanterns":
		s.addRising(square, s.festive.SkyLantern)
	case "balloons":
		s.addRising(square, s.festive.Balloon)
	case "kites":
		s.addKites(square)
	case "fireworks":
		s.addFireworks(square)
	default:
		s.addFalling(square, f.Air == "snow")
	}
}

func (s *Stage) festiveColour(n int) palette.Colour {
	colours := s.now.Town.Festival.Colours
	return paintOf(colours[n%len(colours)])
}

// addCanopy strings pennants from poles round the square to a ring above its middle.
func (s *Stage) addCanopy(square mesh.Pose) {
	const strings, pennants, poleHeight, ringHeight, sag = 10, 16, 6.0, 8.5, 1.1
	p := s.presenceOf(square.Origin(), 2*world.SquareRadius).detail()
	hub := square.Move(0, ringHeight, 0).Origin()
	for i := range strings {
		foot := s.now.Town.Square.Add(geom.Dir(2 * math.Pi * float64(i) / strings).Scale(world.SquareRadius))
		if _, isOnALane := s.now.Lanes.SurfaceAt(foot); isOnALane {
			continue
		}
		pole := s.onGround(foot)
		p.add(s.props.Cube, pole.Move(0, poleHeight/2, 0).Scale(0.14, poleHeight, 0.14), palette.Paper)
		top := pole.Move(0, poleHeight, 0).Origin()
		for n := range pennants {
			share := (float64(n) + 0.5) / pennants
			hung := mesh.AtPoint(top.Add(hub.Sub(top).Mul(float32(share)))).Move(0, -4*sag*share*(1-share), 0)
			flapping := hung.Turn(2*math.Pi*float64(i)/strings + math.Pi/2).Pitch(0.3 * s.pulse(0.6, 0.13*float64(n)))
			p.bright().add(s.festive.Pennant, flapping.Sized(0.95), s.festiveColour(i+n))
		}
	}
}

func (s *Stage) addFlames(centre mesh.Pose) {
	const flames = 14
	for i := range flames {
		life := s.cycle(i, flames, 1.5, 0)
		at := centre.Turn(2.4*float64(i)).Move(0, 1+4.5*life, 0.9*(1-life))
		flame := drawing.Instance{Pose: s.facingEye(at.Origin()).Roll(3 * life).Sized(1.3 * (1 - life)), Dye: palette.Gold.Mix(palette.Red, life).Faded(0.85)}
		s.out.Add(drawing.Glow, s.air.Flake, flame)
	}
	s.addSmoke(centre.Move(0, 5, 0).Origin(), 0)
}

func (s *Stage) addRising(square mesh.Pose, thing *mesh.Mesh) {
	const count, seconds, ceiling = 70, 45, 42
	for i := range count {
		luck := func(n int) float64 { return geom.Chance(21, i, n) }
		life := s.cycle(i, count, seconds, 0)
		at := square.Turn(2.4*float64(i)).Move(0.5*s.pulse(0.15, luck(0)), 3+ceiling*life*life, (4+14*luck(1))*(1+life))
		size := 1.1 * geom.Smoothstep(0, 0.05, life) * geom.Smoothstep(1, 0.9, life)
		s.out.Add(drawing.Bright, thing, drawing.Instance{Pose: at.Sized(size), Dye: s.festiveColour(i)})
	}
}

func (s *Stage) addKites(square mesh.Pose) {
	const kites = 16
	for i := range kites {
		luck := func(n int) float64 { return geom.Chance(22, i, n) }
		hand := square.Turn(2.4*float64(i)).Move(0, 1.4, 6+8*luck(0)).Origin()
		at := mesh.AtPoint(hand).Move(6+2*s.pulse(0.11, luck(1)), 7+12*luck(2)+s.pulse(0.17, luck(3)), 8*luck(3)-4).Origin()
		s.out.Add(drawing.Bright, s.festive.Kite, drawing.Instance{Pose: s.facingEye(at).Roll(0.35 * s.pulse(0.3, luck(1))).Sized(1.5), Dye: s.festiveColour(i)})
		s.out.Add(drawing.Distant, s.body.Limb, drawing.Instance{Pose: mesh.Between(hand, at).Scale(0.015, 1, 0.015), Dye: palette.Paper})
	}
}

// addFireworks leaves them out of a calm scene, and has lanterns in their place.
func (s *Stage) addFireworks(square mesh.Pose) {
	const rockets, sparks, seconds = 7, 44, 3.2
	if s.Calm {
		s.addRising(square, s.festive.SkyLantern)
		return
	}
	for i := range rockets {
		life := s.cycle(i, rockets, seconds, 0)
		shot := int(s.outlook.Seconds/seconds + float64(i)/rockets)
		burst := square.Turn(2*math.Pi*geom.Chance(23, i, shot)).Move(0, 12+12*geom.Chance(24, i, shot)-3*life*life, 6+20*geom.Chance(25, i, shot))
		for n := range sparks {
			at := burst.Turn(2.4*float64(n)).Pitch(math.Acos(1-2*(float64(n)+0.5)/sparks)).Move(0, 6*(1-math.Exp(-4*life)), 0)
			s.out.Add(drawing.Glow, s.props.Bead, drawing.Instance{Pose: at.Scale(0.16, 0.55, 0.16), Dye: s.festiveColour(i + shot).Faded(geom.Smoothstep(1, 0.6, life))})
		}
	}
}

func (s *Stage) addFalling(square mesh.Pose, isSnow bool) {
	const flecks, seconds, from = 420, 9, 13
	for i := 0; i < flecks && !s.Calm; i++ {
		luck := func(n int) float64 { return geom.Chance(26, i, n) }
		life := s.cycle(i, flecks, seconds, luck(0))
		at := square.Turn(2.4*float64(i)).Move(0.7*s.wave(0.4, luck(1)), from*(1-life), 22*math.Sqrt(luck(2)))
		colour := s.festiveColour(i)
		if isSnow {
			colour = palette.White
		}
		s.fleck(at, 0.3*seconds*life+luck(3), 0.22*geom.Smoothstep(2, 6, s.fromEye(at.Origin())), colour)
	}
}

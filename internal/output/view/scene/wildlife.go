package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
)

// addWildlife adds what lives in the air in fair weather. None of it is part of the game.
func (s *Stage) addWildlife() {
	fair, dark := 1-gloom(s.now.Weather), s.darkness()
	s.addSunbeams(fair * max(geom.Smoothstep(1.4, 0.5, math.Abs(s.now.Hour-7)), 0.6*geom.Smoothstep(1.4, 0.5, math.Abs(s.now.Hour-19.6))))
	if s.Calm || fair == 0 {
		return
	}
	if dark < 1 {
		s.addBirds(fair * (1 - dark))
		s.addFlutterers(fair * (1 - dark))
	}
	if dark > 0 {
		s.addFireflies(fair * dark)
	}
}

func (s *Stage) addWings(body mesh.Pose, beat float64, colour palette.Colour) {
	for _, side := range sides {
		s.out.Add(drawing.Distant, s.air.Wing, drawing.Instance{Pose: body.Roll(side*(math.Pi/2-beat) - math.Pi/2), Dye: colour})
	}
}

// addBirds flies skeins across the valley, above the roofs and the trees.
func (s *Stage) addBirds(size float64) {
	const skeins, birds = 5, 7
	look := s.valley.look.Birds
	if look.Wheeling > 0 {
		s.addWheelingBirds(size * look.Size)
		return
	}
	for skein := range skeins {
		heading := 2.3 * float64(skein)
		at, fade := s.adrift(skein, mesh.Above(geom.Dir(heading).Scale(7), 0), 260, 1)
		lead := s.onGround(mesh.Under(at)).Move(0, 17+3*float64(skein), 0).Turn(heading)
		for i := 0; i < birds && s.view.SeesBall(lead.Origin(), 12); i++ {
			rank := float64((i + 1) / 2)
			body := lead.Move(1.9*rank*sides[i%2], 0.4*s.wave(0.2, 0.3*float64(i)), 1.7*rank).Sized(look.Size * size * fade * geom.Smoothstep(16, 34, s.fromEye(lead.Origin())))
			s.addWings(body, 0.2+0.6*s.wave(1.7, 0.17*float64(i)), look.Colour)
		}
	}
}

// addWheelingBirds has flocks that circle on still wings, and beat them now and then.
func (s *Stage) addWheelingBirds(size float64) {
	const flocks, lapsPerSecond = 6, 0.06
	look := s.valley.look.Birds
	for flock := range flocks {
		at, fade := s.adrift(flock, mesh.Above(geom.Dir(2.3*float64(flock)), 0), 200, 1)
		middle := mesh.AtPoint(mesh.Above(mesh.Under(at), s.surface(mesh.Under(at))+13+2*float64(flock)))
		for i := 0; i < look.Wheeling && s.view.SeesBall(middle.Origin(), 24); i++ {
			own := float64(i)
			round := 2 * math.Pi * math.Mod(lapsPerSecond*s.outlook.Seconds*(1+0.07*own)+0.38*own, 1)
			body := middle.Turn(round).Move(-9-1.8*own, 0.9*own, 0).Roll(-0.3)
			beat := 0.18 + 0.5*s.wave(2, 0.3*own)*max(0, s.wave(0.15, 0.41*own))
			s.addWings(body.Sized(size*fade*geom.Smoothstep(8, 18, s.fromEye(body.Origin()))), beat, look.Colour)
		}
	}
}

// addFlutterers has butterflies over the meadows, and leaves falling in the woods.
func (s *Stage) addFlutterers(size float64) {
	const count = 18
	for i := range count {
		spot, fade := s.adrift(i, mesh.Above(geom.Dir(float64(i)).Scale(0.5), 0), 36, 1)
		at, phase := mesh.Under(spot), 0.37*float64(i)
		wooded, foot := s.now.Land.Forest(at.Cell())-0.3, s.onGround(at)
		fade *= size * geom.Smoothstep(2, 4, s.fromEye(foot.Origin()))
		if _, wet := s.now.Land.Water(at.Cell()); wet || !s.view.SeesBall(foot.Origin(), 4) {
			continue
		}
		if wooded > 0 {
			life := s.cycle(i, count, 6, 0)
			leaf := foot.Move(0.5*s.wave(0.5, phase), 5*(1-life), 0).Turn(9 * life).Pitch(s.wave(0.5, phase+0.25))
			s.out.Add(drawing.Distant, s.air.Wing, drawing.Instance{Pose: leaf.Sized(0.2 * fade * min(8*life, 1)), Dye: palette.Autumn[i%len(palette.Autumn)]})
		} else if i%2 == 0 {
			body := foot.Move(0.4*s.wave(0.4, phase), 0.9+0.25*s.wave(0.9, phase), 0).Turn(float64(i)).Pitch(0.5).Scale(0.13*fade, 0.13*fade, 0.26*fade)
			s.addWings(body, 0.6+0.7*s.wave(5, phase), palette.Petals[i/2%len(palette.Petals)])
		}
	}
}

func (s *Stage) addFireflies(brightness float64) {
	const count = 60
	for i := range count {
		spot, fade := s.adrift(i, mesh.Above(geom.Dir(float64(i)).Scale(0.3), 0), 44, 1)
		at := s.onGround(mesh.Under(spot)).Move(0, 1.1+0.6*s.wave(0.13, 0.37*float64(i)), 0).Origin()
		if glow := brightness * fade * geom.Smoothstep(-0.5, 0.6, s.wave(0.22, 0.61*float64(i))); glow > 0 && s.view.SeesBall(at, 0.3) {
			s.out.Add(drawing.Shine, s.air.Spark, drawing.Instance{Pose: s.facingEye(at).Sized(0.04 + 0.005*s.fromEye(at)), Dye: palette.Firefly.Faded(glow)})
		}
	}
}

// addSunbeams slants the low sun's light between the trees.
func (s *Stage) addSunbeams(strength float64) {
	const count, length = 44, 15
	toSun := s.out.Light.ToSun
	for i := 0; i < count && strength > 0; i++ {
		spot, fade := s.adrift(i, mesh.Vec{}, 56, 1)
		at := mesh.Under(spot)
		foot := s.onGround(at).Origin()
		opacity := 0.42 * strength * fade * geom.Smoothstep(0.1, 0.5, s.now.Land.Forest(at.Cell())) * geom.Smoothstep(7, 16, s.fromEye(foot))
		if opacity < 0.01 || !s.view.SeesBall(foot, length) {
			continue
		}
		across := toSun.Cross(s.outlook.Eye.Sub(foot)).Normalize()
		x, y, z := across.Mul(float32(0.5+0.25*float64(i%4))), toSun.Mul(length), across.Cross(toSun)
		pose := mesh.Pose{{x[0], y[0], z[0], foot[0]}, {x[1], y[1], z[1], foot[1]}, {x[2], y[2], z[2], foot[2]}}
		s.out.Add(drawing.Shine, s.air.Shaft, drawing.Instance{Pose: pose, Dye: palette.Sunset.Faded(opacity)})
	}
}

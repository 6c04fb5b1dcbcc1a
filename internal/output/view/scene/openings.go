package scene

import (
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// openingSeconds is how long the celebration of a new building lasts.
const openingSeconds = 6.0

// addRibbons dresses the buildings that wait to be opened.
func (s *Stage) addRibbons() {
	for i := range s.now.Structures {
		if built := &s.now.Structures[i]; slices.Contains(s.now.Town.Unopened, built.ID) {
			s.addRibbon(built, 0)
		}
	}
}

// addRibbon stretches one across a building's front, between flags and balloons. It was cut some seconds ago, or is whole at 0.
func (s *Stage) addRibbon(built *world.Structure, cutFor float64) {
	site := built.Site
	half, ahead := max(1.4, site.HalfWidth-0.4), site.HalfDepth+min(2, 0.6*site.HalfDepth)
	front := s.onGround(site.At(0, ahead)).Turn(built.Heading)
	p := s.presenceOf(front.Origin(), half+12)
	if !p.seen || s.fromEye(front.Origin()) > 3*s.quality.FigureReach {
		return
	}
	fallen := geom.Smoothstep(0, 0.9, cutFor)
	p = p.veiled(geom.Smoothstep(openingSeconds, openingSeconds-0.8, cutFor))
	for i, side := range sides {
		post := front.Move(side*half, 0, 0)
		p.add(s.finery.Bollard, post, palette.White)
		p.bright().detail().add(s.finery.Ribbon, post.Move(0, 1.3, 0).Turn(math.Pi*float64(i)+1.2*side*fallen).Roll(fallen*math.Asin(1/half)).Scale(half, 1, 1), palette.White)
		p.add(s.finery.Flag, post.Move(0.5*side, 0, 0.3).Turn(0.6-built.Heading+0.3*s.pulse(0.5, side/4)), palette.Clothes[2*i])
		s.addBalloons(p.bright().detail(), post, 3*i, cutFor)
	}
	if cutFor == 0 {
		p.bright().detail().add(s.finery.Bow, front.Move(0, 1.05, 0), palette.White)
	}
}

// addBalloons ties a bunch to a post, or has it rise for some seconds.
func (s *Stage) addBalloons(p presence, post mesh.Pose, firstColour int, looseFor float64) {
	for i := range 3 {
		lean := post.Move(0, 1.4+looseFor*(1.2+0.4*looseFor), 0).Turn(2.1 * float64(i)).Roll(0.3 + 0.05*s.pulse(0.4, float64(i)/3))
		p.add(s.finery.Balloon, lean.Move(0, 1.7+0.6*looseFor*float64(i), 0), palette.Clothes[firstColour+i])
	}
}

// addOpening cuts the ribbon at a door, with confetti and fireworks.
func (s *Stage) addOpening(door geom.Vec2, age float64) {
	const rockets = 6
	i := slices.IndexFunc(s.now.Structures, func(b world.Structure) bool { return b.Kind.Form == world.Building && b.Door() == door })
	if i < 0 || age <= 0 || age > openingSeconds {
		return
	}
	built := &s.now.Structures[i]
	s.addRibbon(built, age)
	front := s.onGround(door).Turn(built.Heading)
	for _, side := range sides {
		s.addConfetti(front.Move(0.6*side*built.Site.HalfWidth, 1.5, 0), age, 1.4)
	}
	for rocket := 0; rocket < rockets && !s.Calm; rocket++ {
		luck := func(n int) float64 { return geom.Chance(63, built.ID+rocket, n) }
		burst := front.Move(5*sides[rocket%2]*luck(0), 5+3.5*luck(1), 4*luck(2))
		s.addFirework(burst.Origin(), age-0.55*float64(rocket), palette.Clothes[rocket])
	}
}

func (s *Stage) addFirework(centre mesh.Vec, age float64, colour palette.Colour) {
	const life, rays = 1.7, 14
	if age < 0 || age > life {
		return
	}
	radius, fading := 3.6*(1-math.Exp(-3.5*age)), geom.Smoothstep(life, 0.45*life, age)
	burst := s.facingEye(centre).Move(0, -0.35*age*age, 0)
	s.shine(burst.Origin(), 1.3*radius, colour.Faded(0.5*fading))
	for i := range rays {
		ray := burst.Roll(2 * math.Pi * float64(i) / rays)
		length := radius * (1 - 0.3*float64(i%2))
		s.line(drawing.Glow, ray.Apply(mesh.V(0, length*(0.9-0.45*fading), 0)), ray.Apply(mesh.V(0, length, 0)), 0.2, colour.Mix(palette.White, 0.2).Faded(fading))
	}
}

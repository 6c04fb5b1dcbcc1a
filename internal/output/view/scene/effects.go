package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
	"pedalvale/world"
)

// A particle's place follows from its age alone, so none is stored, and a frame after a gap is right.

const gravity = 9.8

var dust = palette.Sand.Mix(palette.Paper, 0.6)

func (s *Stage) addEffects() {
	for _, e := range s.now.Events {
		age := s.outlook.Seconds - seconds(e.Tick)
		at := s.onGround(e.At)
		if e.Kind == sim.Opened {
			s.addOpening(e.At, age)
		}
		if age < 0 || age > 2.5 || !s.view.SeesBall(at.Origin(), 12) {
			continue
		}
		switch e.Kind {
		case sim.Chopped:
			s.addChips(at.Move(0, 1, 0), age, int(e.Number), palette.Board)
		case sim.Delivered:
			s.addDust(at, age, 1)
		case sim.Bumped:
			s.addDust(at, 1.5*age, 0.7)
		case sim.Caught:
			s.addDust(at, age, 2)
		case sim.Placed, sim.Undone:
			s.addDust(at, age, 4.5)
		case sim.Finished:
			s.addDust(at, age, 4.5)
			s.addConfetti(at.Move(0, 4, 0), age, 1.3)
		case sim.Unlocked, sim.Found:
			s.addConfetti(s.onGround(s.outlook.Rider.At).Move(0, 2, 0), age, 1)
		case sim.PickedUp:
			s.addConfetti(s.onGround(s.outlook.Rider.At).Move(0, 1.5, 0), 2*age, 0.5)
		case sim.Assigned, sim.MovedIn, sim.Completed:
			s.addConfetti(at.Move(0, 2, 0), age, 0.8)
		}
	}
}

// puff adds a soft blob, which swells quickly and thins away as its life runs from 0 to 1.
func (s *Stage) puff(at mesh.Pose, life, radius float64, colour palette.Colour) {
	size := radius * geom.Smoothstep(-0.1, 0.3, life)
	s.out.Add(drawing.Glow, s.air.Flake, drawing.Instance{Pose: s.facingEye(at.Origin()).Roll(2 * life).Sized(size), Dye: s.dimmed(colour).Faded(0.7 * geom.Smoothstep(1, 0.2, life))})
}

// fleck adds a tumbling scrap.
func (s *Stage) fleck(at mesh.Pose, age, size float64, colour palette.Colour) {
	s.out.Add(drawing.Distant, s.props.Cube, drawing.Instance{Pose: at.Pitch(9*age).Roll(7*age).Scale(size, 0.3*size, 0.7*size), Dye: colour})
}

// addChips throws chips back from a blow.
func (s *Stage) addChips(blow mesh.Pose, age float64, seed int, colour palette.Colour) {
	const life = 0.7
	for i := 0; i < 6 && age < life; i++ {
		luck := func(n int) float64 { return geom.Chance(uint64(seed), i, n) }
		at := blow.Turn(3.6*(luck(0)-0.5)).Move(0, (1.2+1.8*luck(1))*age-gravity/2*age*age, (1+1.5*luck(2))*age)
		s.fleck(at, age, 0.15*geom.Smoothstep(life, life-0.15, age), colour)
	}
}

func (s *Stage) addDust(centre mesh.Pose, age, radius float64) {
	const seconds = 1.1
	life, count := age/seconds, 6+int(2*radius)
	for i := 0; i < count && life < 1; i++ {
		luck := geom.Chance(12, i, 0)
		at := centre.Turn(2*math.Pi*float64(i)/float64(count)).Move(0, 0.2+0.7*life*luck, radius*(0.75+0.45*math.Sqrt(life)))
		s.puff(at, life, (0.25+0.12*radius)*(0.7+0.6*luck), dust)
	}
}

func (s *Stage) addConfetti(centre mesh.Pose, age, spread float64) {
	const life = 2.5
	burst := spread * (1 - math.Exp(-3.5*age))
	for i := 0; i < 36 && age < life && !s.Calm; i++ {
		luck := func(n int) float64 { return geom.Chance(13, i, n) }
		at := centre.Turn(2.4*float64(i)).Move(0, (1.5+3*luck(0))*burst-0.6*age*age, (0.5+3*luck(1))*burst)
		s.fleck(at, age+luck(2), 0.26*spread*geom.Smoothstep(life, life-0.6, age), palette.Clothes[i%len(palette.Clothes)])
	}
}

// cycle returns the life, from 0 to 1, of one of some particles that take turns.
func (s *Stage) cycle(i, count int, seconds, offset float64) float64 {
	return math.Mod(s.outlook.Seconds/seconds+float64(i)/float64(count)+offset, 1)
}

func (s *Stage) addSmoke(mouth mesh.Vec, offset float64) {
	const puffs = 5
	for i := range puffs {
		life := s.cycle(i, puffs, 5.5, offset)
		at := mesh.AtPoint(mouth).Move(1.5*life*life+0.2*life*math.Sin(float64(4*i)), 3.4*life, 0.9*life*life)
		s.puff(at, life, 0.22+0.5*life, palette.White)
	}
}

func (s *Stage) addBuildingDust(built *world.Structure) {
	const puffs = 6
	for i := range puffs {
		life, way := s.cycle(i, puffs, 1.4, 0), geom.Dir(2.4*float64(i))
		at := built.Site.At(way.X*built.Site.HalfWidth, way.Z*built.Site.HalfDepth)
		s.puff(mesh.At(at.X, built.Floor+0.2+1.2*life, at.Z), life, 0.5, dust)
	}
}

// addJets throws arcs of drops from a fountain's spout, which is 2.5 above its floor.
func (s *Stage) addJets(spout mesh.Pose) {
	const jets, drops = 6, 9
	for jet := range jets {
		for i := range drops {
			life := s.cycle(i, drops, 1.2, 0.37*float64(jet))
			at := spout.Turn(2*math.Pi*float64(jet)/jets).Move(0, life*(4.6-6.65*life), 1.2*life)
			s.out.Add(drawing.Glow, s.props.Pointer, drawing.Instance{Pose: at.Pitch(math.Pi-3*life).Scale(0.13, 0.3, 0.13), Dye: s.dimmed(palette.White.Mix(palette.Glass, life))})
		}
	}
}

func (s *Stage) addBees(hive mesh.Pose, offset float64) {
	const bees = 3
	for i := range bees {
		life := s.cycle(i, bees, 2.3, 0.2*offset)
		at := hive.Turn(2*math.Pi*life).Move(0, 0.3+0.35*s.wave(0.7, life+offset), 0.85)
		s.out.Add(drawing.Distant, s.props.Bead, drawing.Instance{Pose: at.Scale(0.1, 0.06, 0.06), Dye: palette.Gold})
	}
}

func (s *Stage) addSnores(head mesh.Vec, offset float64) {
	const snores = 3
	for i := range snores {
		life := s.cycle(i, snores, 3.5, offset)
		at := mesh.AtPoint(head).Turn(s.outlook.Heading).Move(0.5*life, 1.3*life, 0).Sized(0.12 + 0.25*life)
		s.out.Add(drawing.Glow, s.props.Snore, drawing.Instance{Pose: at, Dye: palette.Paper.Faded(geom.Smoothstep(1, 0.6, life))})
	}
}

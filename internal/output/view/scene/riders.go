package scene

import (
	"cmp"
	"math"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/sim"
)

// cyclist is the angles of a rider that build up from frame to frame.
type cyclist struct {
	wheels, cranks float64
	// steer is smoothed, as a key gives all or nothing. planted rises to 1 as a foot goes down at a stop.
	steer, planted float64
	// shaking is how hard the ground rattles the bike, from 0 to 1.
	shaking float64
	wake    wake
}

// outfit is the colours of a rider. Paint is that of their bike and helmet.
type outfit struct {
	paint, jersey, shorts, skin, hair palette.Colour
	// One of the story's people may have a hat in place of the helmet and a face of their own, and be a share smaller.
	hat, face *mesh.Mesh
	smaller   float64
}

func playersOutfit(livery int) outfit {
	return outfit{paint: palette.Clothes[livery%len(palette.Clothes)], jersey: palette.Gold, shorts: palette.Hose[0], skin: palette.Skins[1], hair: palette.Hair[1]}
}

// inKit returns the outfit in the colours of a rider's gifts.
func (o outfit) inKit(kit sim.Kit) outfit {
	if kit.Bike != nil {
		o.paint = paintOf(kit.Bike.Colour)
	}
	if kit.Jersey != nil {
		o.jersey = paintOf(kit.Jersey.Colour)
	}
	return o
}

// addGift adds what a gift has that the plain thing lacks. It takes nil too.
func (s *Stage) addGift(p presence, gift *story.Gift, pose mesh.Pose) {
	switch {
	case gift == nil:
	case gift.Slot == story.Bell:
		p.detail().add(s.kit[gift.Style], pose, paintOf(gift.Colour))
	default:
		p.add(s.kit[gift.Style], pose, paintOf(gift.Trim))
	}
}

// riderSize makes a rider as large as the villagers, who are drawn stout.
const riderSize = 1.05

// rider returns one of the riders at the moment being drawn.
func (s *Stage) rider(i int) sim.Rider {
	if i >= len(s.before.Riders) || s.before.Riders[i].IsGone {
		return s.now.Riders[i]
	}
	return s.blendRider(&s.before.Riders[i], s.now.Riders[i])
}

func (s *Stage) blendRider(was *sim.Rider, r sim.Rider) sim.Rider {
	r.At, r.Heading = was.At.Lerp(r.At, s.blend), s.blendAngle(was.Heading, r.Heading)
	r.Height, r.Grade = geom.Lerp(was.Height, r.Height, s.blend), geom.Lerp(was.Grade, r.Grade, s.blend)
	r.Speed = geom.Lerp(was.Speed, r.Speed, s.blend)
	return r
}

func (c *cyclist) advance(r sim.Rider, elapsed float64) {
	share := 1 - math.Exp(-7*elapsed)
	c.wheels = geom.Wrap(c.wheels + r.Speed*elapsed/(model.WheelRadius*riderSize))
	c.cranks = geom.Wrap(c.cranks + float64(r.Legs)/60*2*math.Pi*elapsed)
	c.steer, c.planted = geom.Lerp(c.steer, r.Steer, share), geom.Lerp(c.planted, stopped(r), share)
	c.shaking = geom.Lerp(c.shaking, r.Rough*geom.Smoothstep(1, 6, r.Speed), share)
}

func stopped(r sim.Rider) float64 {
	if r.Legs > 5 {
		return 0
	}
	return geom.Smoothstep(0.8, 0.2, r.Speed)
}

func (s *Stage) addRiders() {
	for i := range s.now.Riders {
		r := s.rider(i)
		if !s.isRiding() && i == int(s.now.Player) {
			r.Speed, r.Steer = 0, 0 // the stick is working a menu or the cursor
		}
		if i == len(s.cyclists) {
			s.cyclists = append(s.cyclists, cyclist{cranks: 1, steer: r.Steer, planted: stopped(r)})
		} else {
			s.cyclists[i].advance(r, s.elapsed)
		}
		if p := s.presenceOf(mesh.Above(r.At, r.Height+1), 1.6).veiled(s.opacityOfRider(i, &r)); !p.absent() && !r.IsGone {
			s.addRider(p, r, &s.cyclists[i], s.outfitOf(&r))
			s.addWake(r, &s.cyclists[i].wake)
		}
	}
}

func (s *Stage) addRider(p presence, r sim.Rider, c *cyclist, worn outfit) {
	parts, paint := &s.bicycle, worn.paint
	lean := 0.38*c.steer*geom.Smoothstep(0, 7, r.Speed) - 0.16*c.planted + 0.018*math.Sin(c.cranks)
	rattle := c.shaking * (s.pulse(5.3, 0) + s.pulse(8.1, 0)) / 2
	bike := mesh.At(r.At.X, r.Height+0.02+0.02*math.Abs(rattle), r.At.Z).Turn(r.Heading).Pitch(math.Atan(s.gradeUnder(r)) + 0.015*rattle).Roll(lean + s.wobble(r)).Sized(riderSize * (1 - worn.smaller))
	s.addFootShade(bike.Roll(-lean), 0.65, 1.5)
	fork := mesh.AtPoint(model.HeadTube).Turn(c.steer * geom.Lerp(0.55, 0.22, geom.Smoothstep(0, 6, r.Speed)))
	cranks := mesh.AtPoint(model.Bracket).Pitch(-c.cranks)
	p.add(parts.Frame, bike, paint)
	p.add(parts.Fork, bike.Then(fork), paint)
	p.add(parts.Wheel, bike.Then(mesh.AtPoint(model.RearHub)).Pitch(-c.wheels), paint)
	p.add(parts.Wheel, bike.Then(fork).Then(mesh.AtPoint(model.FrontHub)).Pitch(-c.wheels), paint)
	p.detail().add(parts.Cranks, bike.Then(cranks), paint)

	skin, jersey, shorts := worn.skin, worn.jersey, worn.shorts
	// A rider bends to a hill, and slides off the saddle to stand.
	stoop := 0.42 + geom.Clamp(1.5*r.Grade, 0, 0.2) - 0.22*c.planted
	hips := mesh.AtPoint(model.Saddle).Move(0, 0.1-0.14*c.planted, -0.17*c.planted)
	body := hips.Roll(0.04 * math.Sin(c.cranks)).Pitch(-stoop).Sized(0.88)
	head := body.Move(0, model.HeadRise, 0).Pitch(0.8 * stoop).Turn(0.4 * c.steer)
	p.add(s.body.Tunic, bike.Then(body), jersey)
	p.add(s.body.Head, bike.Then(head), skin)
	if r.Cloaked > 0 {
		billow := 0.05*min(r.Speed, 8) + 0.06*s.wave(2, 0)
		p.add(parts.Cloak, bike.Then(body).Move(0, 0.58, 0).Pitch(-0.4*billow), paint)
	} else if r.Kit.Jersey == nil { // which it would hide
		p.detail().add(parts.Knapsack, bike.Then(body), paint)
	}
	s.addGift(p, r.Kit.Bike, bike)
	s.addGift(p, r.Kit.Jersey, bike.Then(body))
	s.addGift(p, r.Kit.Bell, bike.Then(fork).Then(mesh.AtPoint(model.Grip)).Move(0.14, 0.02, -0.05))
	if r.HasPrize {
		p.add(s.prizes.Of(s.now.Prize), bike.Then(mesh.AtPoint(model.RearHub)).Move(0, 0.66, 0.2).Sized(0.65), paint)
	}
	p.detail().add(s.body.Hair[0], bike.Then(head).Scale(0.97, 0.9, 1), worn.hair)
	p.detail().add(cmp.Or(worn.hat, parts.Helmet), bike.Then(head), paint)
	if worn.face != nil {
		p.detail().add(worn.face, bike.Then(head), worn.hair)
	}

	limb := func(from, to mesh.Vec, radius float64, colour palette.Colour) {
		p.add(s.body.Limb, bike.Then(mesh.Between(from, to)).Scale(radius, 1, radius), colour)
		p.detail().add(s.props.Ball, bike.Then(mesh.AtPoint(to)).Sized(1.05*radius), colour)
	}
	for _, side := range sides {
		hip, foot := hips.Apply(mesh.V(0.11*side, -0.02, 0)), cranks.Apply(mesh.V(side*model.PedalSpread, side*model.CrankLength, 0))
		if side < 0 {
			foot = foot.Add(mesh.V(-0.3, 0.05, 0.05).Sub(foot).Mul(float32(c.planted)))
		}
		ankle := foot.Add(mesh.V(0, 0.07, 0.04))
		knee := joint(hip, ankle, 0.43, mesh.V(0.2*side, 0, -1))
		limb(hip, knee, 0.085, shorts)
		limb(knee, ankle, 0.056, skin)
		p.add(s.props.Cube, bike.Then(mesh.AtPoint(foot)).Move(0, 0.03, -0.01).Scale(0.11, 0.09, 0.24), palette.Paper)

		shoulder := body.Apply(mesh.V(side*(model.ShoulderWidth-0.02), model.ShoulderRise-0.03, 0))
		hand := fork.Apply(mesh.Vec{float32(side) * model.Grip[0], model.Grip[1], model.Grip[2]})
		elbow := joint(shoulder, hand, 0.27, mesh.V(side, -0.6, 0.4))
		limb(elbow, shoulder, 0.064, jersey)
		limb(elbow, hand, 0.048, skin)
	}
}

// gradeUnder is the grade from wheel to wheel. The rider's own is smoothed for the legs, and
// would bury a wheel at a change of slope, but it is the one that knows of bridges.
func (s *Stage) gradeUnder(r sim.Rider) float64 {
	const halfBase = 0.6
	land, ahead := s.now.Land, geom.Dir(r.Heading).Scale(halfBase)
	grade := (land.Height(r.At.Add(ahead)) - land.Height(r.At.Sub(ahead))) / (2 * halfBase)
	return geom.Lerp(grade, r.Grade, geom.Smoothstep(0.02, 0.1, r.Height-land.Height(r.At)))
}

// joint returns the knee or elbow between two bones of one length, bent toward a side.
func joint(from, to mesh.Vec, bone float64, toward mesh.Vec) mesh.Vec {
	half := to.Sub(from).Mul(0.5)
	along := half.Normalize()
	out := toward.Sub(along.Mul(toward.Dot(along))).Normalize()
	return from.Add(half).Add(out.Mul(float32(math.Sqrt(max(0, bone*bone-float64(half.Dot(half)))))))
}

package scene

import (
	"cmp"
	"math"
	"slices"

	"pedalvale/geom"
	"pedalvale/internal/content/story"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/villagers"
	"pedalvale/world"
)

// looks is what tells one villager from another. It follows from the ID alone, unless the story gives it.
type looks struct {
	size                     float64
	torso, hair, hat, face   *mesh.Mesh // there may be no hat, and no face of their own
	skin, locks, shirt, hose palette.Colour
	hatColour                palette.Colour
	rhythm                   float64 // keeps neighbours out of step
}

func (s *Stage) looksOf(id int) looks {
	luck := func(n int) float64 { return geom.Chance(11, id, n) }
	// Taking clothes in turn means that the first villagers never match.
	turn := int(uint(id) % 840)
	l := looks{
		size: 1.02 + 0.14*luck(0), torso: s.body.Tunic, hair: s.body.Hair[2*(turn/2%2)], rhythm: play.Rhythm(id),
		skin: palette.Pick(palette.Skins, luck(2)), locks: palette.Pick(palette.Hair, luck(3)), hose: palette.Pick(palette.Hose, luck(4)),
		shirt: palette.Clothes[turn%len(palette.Clothes)], hatColour: palette.Clothes[(turn+3)%7],
	}
	if turn%2 == 0 {
		l.torso, l.hair = s.body.Frock, s.body.Hair[1]
	}
	if turn%3 < len(s.body.Hats) {
		l.hat = s.body.Hats[turn%3]
	}
	return l
}

// dressedAs changes what a person's look names.
func (s *Stage) dressedAs(l looks, look story.Look) looks {
	l.size = 1.1 * look.Height
	l.torso, l.hair = s.body.Tunic, s.body.Hair[0]
	l.hat, l.face = s.costumes.Hats[look.Hat], s.costumes.Faces[look.Face]
	l.skin = cmp.Or(palette.SkinsByName[look.Skin], l.skin)
	l.locks = cmp.Or(palette.HairByName[look.Hair], l.locks)
	l.shirt = cmp.Or(paintOf(look.Coat), l.shirt)
	l.hatColour = cmp.Or(paintOf(look.Trim), l.hatColour)
	return l
}

// addFlock adds villagers or goats, each between its two places.
func (s *Stage) addFlock(earlier, flock []sim.Villager, add func(s *Stage, p presence, v sim.Villager, near bool)) {
	for _, v := range flock {
		for len(earlier) > 0 && earlier[0].ID < v.ID {
			earlier = earlier[1:]
		}
		if len(earlier) > 0 && earlier[0].ID == v.ID {
			was := &earlier[0]
			v.At, v.Heading = was.At.Lerp(v.At, s.blend), s.blendAngle(was.Heading, v.Heading)
			v.Height, v.Speed = geom.Lerp(was.Height, v.Height, s.blend), geom.Lerp(was.Speed, v.Speed, s.blend)
		}
		if (v.Activity == villagers.Walking || v.Activity == villagers.Running) && s.inMenu() {
			v.Activity = villagers.Standing // the village's clock has stopped, and they would walk on the spot
		}
		if v.Asking { // even indoors, since the goal leads there
			s.addAsking(mesh.Above(v.At, v.Height))
		}
		centre := mesh.Above(v.At, v.Height+1)
		if p := s.presenceOf(centre, 2.6); !v.Indoors && !p.absent() && s.remoteness(centre) < s.quality.FigureReach {
			add(s, p.veiled(s.opacityOfFigure(v.At)), v, s.remoteness(centre) < 0.22*s.quality.FigureReach)
		}
	}
}

func (s *Stage) addVillager(p presence, v sim.Villager, near bool) {
	l := s.looksOf(v.ID)
	if v.Person != nil {
		l = s.dressedAs(l, v.Person.Look)
	}
	feet := mesh.At(v.At.X, v.Height, v.At.Z).Turn(v.Heading)
	if v.Activity != villagers.Sleeping && s.remoteness(feet.Origin()) > 0.5*s.quality.FigureReach {
		p.detail().add(s.body.Peg, feet.Sized(l.size), l.shirt)
		return
	}
	if v.Activity == villagers.Cycling {
		s.addCyclingVillager(p, v, l)
		return
	}
	if near && p.seen {
		s.addFootShade(feet, 0.7, 0.7)
	}
	if !near && !s.quality.FullShadows {
		p.shadowOnly().add(s.body.Peg, feet.Sized(l.size), l.shirt)
		p = p.detail()
	}
	st := s.stanceOf(v, l.rhythm)
	hips := feet.Sized(l.size).Move(0, st.hips, 0).Pitch(st.lying)
	body := hips.Roll(st.sway).Turn(st.turn).Pitch(-st.stoop)

	switch {
	case st.tool != "":
		p.add(s.tools[st.tool], body.Then(st.grip), palette.White)
		if st.chips != (palette.Colour{}) {
			s.addChips(feet.Move(0, 0.9, -1.2), strokeAt(s.outlook.Seconds, l.rhythm)*strokeSeconds, v.ID, st.chips)
		}
	case v.Activity == villagers.Cheering:
		s.addCheering(p, body, v, l, st)
	case v.Activity == villagers.Running && v.IsUrgingOn:
		s.addFlag(p, body.Then(st.grip), v, l)
	case v.Activity == villagers.Eating:
		meal := "" // plain fare
		if slices.Contains(s.now.Catalogue.Food, v.Carrying) {
			meal = v.Carrying
		}
		p.detail().add(s.goods.Of(meal), body.Then(mesh.AtPoint(st.hands[1])).Move(0, 0.08, -0.06).Sized(0.6), palette.White)
	case v.Activity == villagers.Sleeping:
		s.addSnores(feet.Move(0, 0.7, 0.8).Origin(), l.rhythm)
	case v.HasCart:
		s.addHandcart(p, feet, v, &st)
	case v.Carrying != "":
		s.addLoad(p, body, v, &st)
	}

	for i, side := range sides {
		p.add(s.body.Leg, hips.Move(0.11*side, 0, 0).Pitch(st.legs[i]), l.hose)
	}
	switch {
	case !near:
		p.add(s.body.Figure, body, l.shirt)
	case s.quality.FullShadows:
		s.addUpperBody(p, body, l, st)
	default:
		p.shadowOnly().add(s.body.Figure, body, l.shirt)
		s.addUpperBody(p.detail(), body, l, st)
	}
}

// addCyclingVillager turns the wheels and the cranks by the clock, so that nothing is kept from frame to frame.
func (s *Stage) addCyclingVillager(p presence, v sim.Villager, l looks) {
	const turnsASecond, wheelForCrank = 1.3, 2.0
	r := sim.Rider{At: v.At, Height: v.Height, Heading: v.Heading, Speed: v.Speed}
	if s.inMenu() {
		r.Speed = 0
	}
	c := cyclist{planted: stopped(r)}
	if c.planted < 1 {
		c.cranks = 2 * math.Pi * (turnsASecond*s.outlook.Seconds + l.rhythm)
		c.wheels = wheelForCrank * c.cranks
	}
	worn := outfit{paint: l.hatColour, jersey: l.shirt, shorts: l.hose, skin: l.skin, hair: l.locks}
	if v.Person != nil {
		worn.hat, worn.face, worn.smaller = l.hat, l.face, 1-v.Person.Look.Height
	}
	s.addRider(p, r, &c, worn)
}

// addLoad puts long goods on the shoulder. Others go on the head, where they are seen from any side.
func (s *Stage) addLoad(p presence, body mesh.Pose, v sim.Villager, st *stance) {
	const mostShown = 3
	load, step := body.Move(0, model.HeadRise+0.48, 0).Sized(1.1), 0.33
	if model.IsLong(v.Carrying) {
		load, step = body.Move(0.4, model.ShoulderRise+0.2, 0).Pitch(0.16).Turn(math.Pi/2+0.1), 0.28
		if st.hands[1] = mesh.V(0.4, 0.62, -0.36); v.Carrying != world.Wood {
			step = 0.1
		}
	} else {
		st.hands[1] = mesh.V(0.32, 1.05, 0)
	}
	for i := range min(max(v.Count, 1), mostShown) {
		p.add(s.goods.Of(v.Carrying), load.Move(0, step*float64(i), 0).Turn(0.12*float64(i)), palette.White)
	}
}

func (s *Stage) addUpperBody(p presence, body mesh.Pose, l looks, st stance) {
	head := body.Move(0, model.HeadRise, 0).Pitch(st.stoop / 2).Turn(st.glance)
	p.add(l.torso, body, l.shirt)
	p.add(s.body.Head, head, l.skin)
	p.detail().add(l.hair, head, l.locks)
	if st.isShouting {
		p.detail().add(s.body.OpenMouth, head, palette.White)
	}
	if l.hat != nil {
		p.detail().add(l.hat, head, l.hatColour)
	}
	if l.face != nil {
		p.detail().add(l.face, head, l.locks)
	}
	for i, side := range sides {
		shoulder := mesh.V(side*model.ShoulderWidth, model.ShoulderRise, 0)
		// A sleeve hangs down Y, so Y points away from the hand.
		p.add(s.body.Sleeve, body.Then(mesh.Between(shoulder, shoulder.Add(shoulder.Sub(st.hands[i]).Mul(1/model.ArmLength)))), l.shirt)
		p.detail().add(s.props.Bead, body.Then(mesh.AtPoint(st.hands[i])).Sized(0.08), l.skin)
	}
}

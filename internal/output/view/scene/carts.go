package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/world"
)

// addCarts adds those that riders haul, and the one that waits for this rider.
func (s *Stage) addCarts() {
	for i := range s.now.Riders {
		s.addTrailer(i)
	}
	switch prompt, goal := &s.now.Prompt, &s.now.Goal; {
	case s.now.Me().Cart != nil:
	case s.now.State == play.Action && prompt.Target == sim.Depot:
		s.addWaitingCart(prompt.At, prompt.Good)
	case goal.Aim == sim.ToHitchCart:
		s.addWaitingCart(goal.At, goal.Good)
	}
}

// addTrailer draws a cart's axle straight toward the hitch, so that it cuts corners as a real one does.
func (s *Stage) addTrailer(player int) {
	const hitchBehind, widestSwing = 0.6, 1.0
	r := s.rider(player)
	hitch := r.At.Sub(geom.Dir(r.Heading).Scale(hitchBehind))
	if player == len(s.trailers) {
		s.trailers = append(s.trailers, hitch.Sub(geom.Dir(r.Heading)))
	}
	heading := r.Heading + geom.Clamp(geom.Wrap(hitch.Sub(s.trailers[player]).Heading()-r.Heading), -widestSwing, widestSwing)
	axle := hitch.Sub(geom.Dir(heading).Scale(model.CartReach))
	s.trailers[player] = axle
	if r.Cart == nil {
		return
	}
	height := r.Height - r.Grade*r.At.Dist(axle)
	if isOnTheGround := r.Height-s.now.Land.Height(r.At) < 0.1; isOnTheGround {
		height = s.now.Land.Height(axle)
	}
	pose := mesh.AtPoint(mesh.Above(axle, height+0.02)).Turn(heading).Pitch(math.Atan2(r.Height-height, r.At.Dist(axle)))
	p := s.presenceOf(pose.Origin(), 2.5)
	paint := playersOutfit(r.Livery).paint
	if r.Kit.Cart != nil {
		paint = paintOf(r.Kit.Cart.Colour)
	}
	s.addCart(p, pose, s.carts.Drawbar, paint, s.cyclists[player].wheels)
	s.addGift(p, r.Kit.Cart, pose)
	s.addFootShade(pose, 1, 1.2)
	if r.IsRoped {
		s.addRope(p, pose, r.PullsWith)
	}
	total, laid := r.Cart.Total(), 0
	for _, good := range s.now.Catalogue.Goods {
		shown := min(r.Cart[good], model.CartHolds*r.Cart[good]/max(total, 1))
		s.addCartLoad(p, pose, good, laid, laid+shown)
		laid += shown
	}
}

// addCart has its wheels turned forward by an angle.
func (s *Stage) addCart(p presence, pose mesh.Pose, shafts *mesh.Mesh, paint palette.Colour, wheels float64) {
	p.add(s.carts.Body, pose, paint)
	p.detail().add(shafts, pose, paint)
	for _, side := range sides {
		p.goods(s.quality).add(s.carts.Wheel, pose.Move(side*model.CartTrack, model.CartWheel, 0).Pitch(-wheels), paint)
	}
}

func (s *Stage) addCartLoad(p presence, cart mesh.Pose, good string, first, end int) {
	for i := first; i < min(end, model.CartHolds); i++ {
		p.goods(s.quality).add(s.goods.Of(good), cart.Then(model.CartPlace(good, i)), palette.White)
	}
}

// cartStand returns where the cart of a depot waits: along the front of a workshop, or beside a forest's post.
func (s *Stage) cartStand(depot geom.Vec2) geom.Box {
	for i := range s.now.Structures {
		if built := &s.now.Structures[i]; built.Kind.Form == world.Building && built.Door() == depot {
			return geom.Box{Centre: built.Site.At(2, built.Site.HalfDepth+1.7), Facing: built.Site.Facing.Right()}
		}
	}
	home := s.now.Land.Places().Start.Sub(depot).Unit()
	return geom.Box{Centre: depot.Add(home.Right().Scale(3)), Facing: home}
}

// addWaitingCart rests on its drawbar.
func (s *Stage) addWaitingCart(depot geom.Vec2, good string) {
	stand := s.cartStand(depot)
	pose := s.onGround(stand.Centre).Turn(stand.Facing.Heading()).Move(0, model.CartWheel, 0).Pitch(-0.22).Move(0, -model.CartWheel, 0)
	p := s.presenceOf(pose.Origin(), 2.5)
	s.addCart(p, pose, s.carts.Drawbar, playersOutfit(s.now.Me().Livery).paint, 0)
	s.addCartLoad(p, pose, good, 0, model.CartHolds)
}

// addHandcart puts a villager's load on a cart before them, and their hands on its handles.
func (s *Stage) addHandcart(p presence, feet mesh.Pose, v sim.Villager, st *stance) {
	pose := feet.Move(0, 0, -model.CartReach).Turn(math.Pi).Sized(0.9)
	wheels := 0.0
	if v.Speed > 0.2 && !s.inMenu() {
		wheels = -math.Mod(5*s.outlook.Seconds, 2*math.Pi)
	}
	s.addCart(p, pose, s.carts.Handles, palette.Board, wheels)
	s.addCartLoad(p, pose, v.Carrying, 0, max(v.Count, 1))
	for i, side := range sides {
		st.hands[i] = mesh.V(0.27*side, 0.14, -0.36)
	}
}

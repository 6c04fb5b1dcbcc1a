package scene

import (
	"math"

	"pedalvale/geom"
	"pedalvale/internal/output/view/drawing"
	"pedalvale/internal/output/view/mesh"
	"pedalvale/internal/output/view/model"
	"pedalvale/internal/output/view/palette"
	"pedalvale/world"
)

// addStock shows goods one for one, or in proportion where the store holds more than its pile has places.
func (s *Stage) addStock(p presence, built *world.Structure, b *model.Building, pose mesh.Pose) {
	for _, pile := range b.Piles {
		shown, room := built.Stock[pile.Good], max(built.Kind.Holds[pile.Good], len(pile.Places))
		shown = min((shown*len(pile.Places)+room-1)/room, len(pile.Places))
		for _, place := range pile.Places[:max(0, shown)] {
			p.add(s.goods.Of(pile.Good), pose.Then(place), palette.White)
		}
	}
}

// addStacks lays a share of some goods on pallets, in a row that is centred on a box and runs across it.
func (s *Stage) addStacks(goods world.Goods, share float64, row geom.Box) {
	const apart = 2.1
	stacks := 0
	for _, n := range goods {
		stacks += min(n, 1)
	}
	right := -apart * float64(stacks-1) / 2
	for _, good := range s.now.Catalogue.Goods {
		if goods[good] <= 0 {
			continue
		}
		at := row.At(right, 0)
		right += apart
		pose := mesh.At(at.X, s.surface(at), at.Z).Turn(row.Facing.Heading())
		if s.fromEye(pose.Origin()) > s.quality.FigureReach {
			continue
		}
		p := s.presenceOf(pose.Origin(), 2).goods(s.quality)
		p.add(s.props.Pallet, pose, palette.White)
		for i := range min(int(math.Ceil(share*float64(goods[good]))), model.StackHolds) {
			p.add(s.goods.Of(good), pose.Move(0, 0.1, 0).Then(model.StackPlace(good, i)), palette.White)
		}
	}
}

func (s *Stage) addHeap(heap *world.Structure) { s.addStacks(heap.Stock, 1, heap.Site) }

// addSite shows the materials that have come and are not yet used. Stakes and a line mark out what is not begun.
func (s *Stage) addSite(built *world.Structure) {
	site := built.Site
	if built.Kind.Form == world.Addition {
		site = site.Grown(0.4)
	}
	row := site
	row.Centre = site.At(0, site.HalfDepth+1.1)
	s.addStacks(built.Stock, 1-built.Progress(), row)
	centre := mesh.Above(site.Centre, built.Floor)
	p := s.presenceOf(centre, site.Radius()+4)
	if p.absent() || isBegun(built) && built.Kind.Form == world.Building || s.fromEye(centre) > 2*s.quality.FigureReach {
		return
	}
	corners := cornersOf(site)
	foot := func(i int) mesh.Pose { at := corners[i%len(corners)]; return mesh.At(at.X, s.surface(at), at.Z) }
	for i := range corners {
		p.add(s.props.Stake, foot(i).Turn(built.Heading), palette.White)
		s.line(drawing.Distant, foot(i).Move(0, 0.7, 0).Origin(), foot(i+1).Move(0, 0.7, 0).Origin(), 0.06, palette.Paper)
	}
}

func cornersOf(box geom.Box) [4]geom.Vec2 {
	x, z := box.HalfWidth, box.HalfDepth
	return [...]geom.Vec2{box.At(-x, -z), box.At(x, -z), box.At(x, z), box.At(-x, z)}
}

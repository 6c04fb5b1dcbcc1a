package playtest

import (
	"math"
	"slices"
	"testing"

	"pedalvale/geom"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/trail"
	"pedalvale/internal/sim/village"
	"pedalvale/villagers"
	"pedalvale/world"
)

// Busy returns a pedalling player whose valley has so many settlers at work.
func Busy(t testing.TB, workers, people int) *Player {
	p := New(t, func(s *play.Setup) { s.Workers = workers })
	p.Settle(people)
	p.TurnPedals(80)
	return p
}

// Green is the start, facing the grove.
func (p *Player) Green() geom.Box {
	places := p.World().Land().Places()
	return geom.Box{Centre: places.Start, Facing: geom.Dir(places.StartHeading)}
}

// Grove is the nearest forest's node.
func (p *Player) Grove() geom.Vec2 { return p.World().Land().Places().ForestNodes[0] }

// Plot returns a place near the green where a kind may stand, whichever way it faces.
func (p *Player) Plot(id string) geom.Vec2 {
	for i := 1; ; i++ {
		at := p.Green().Centre.Add(geom.Spiral(i))
		isRefused := func(heading float64) bool { return p.World().Refusal(p.Kind(id), at, heading) != world.Allowed }
		if !slices.ContainsFunc([]float64{0, 0.8, 1.6, 2.4, 3.2, 4, 4.8, 5.6}, isRefused) {
			return at
		}
	}
}

// World returns the village's.
func (p *Player) World() *world.World { return p.Village().World }

// Kind returns one of the catalogue's.
func (p *Player) Kind(id string) *world.Kind { return p.Setup.Catalogue.Kind(id) }

// People returns the villagers. Change them only inside [Player.Arrange].
func (p *Player) People() []villagers.Villager { return p.Village().Folk.People }

// Have returns the village's stock of a good.
func (p *Player) Have(good string) int {
	have, _ := p.World().Stock(good)
	return have
}

// Wood returns the stock of it that a view shows.
func Wood(view *play.View) int { return view.Stock[0].Have }

// Arrange changes the village between ticks.
func (p *Player) Arrange(change func(*village.Village)) {
	p.Rearrange(func(sim.Stage) { change(p.Village()) })
}

// Settle replaces the population with n workers.
func (p *Player) Settle(n int) {
	p.T.Helper()
	var err error
	p.Arrange(func(v *village.Village) { err = v.Settle(n) })
	if err != nil {
		p.T.Fatal(err)
	}
}

// StockUp adds logs to the store, and sets the player's energy.
func (p *Player) StockUp(logs int, energy float64) {
	p.Me().Energy = energy
	p.Arrange(func(v *village.Village) {
		store := v.World.NearestHolder(world.Wood, v.Green(), func(*world.Structure) bool { return true })
		v.World.Supply(store.ID, world.Goods{world.Wood: logs})
	})
}

// Establish adds a finished structure, so many metres right of the green and ahead of it.
func (p *Player) Establish(id string, right, ahead float64) (s world.Structure) {
	p.Arrange(func(v *village.Village) {
		s = v.World.Establish(p.Kind(id), p.Green().At(right, ahead), p.Green().Facing.Heading())
	})
	return s
}

// Plan is [Player.Establish] for a site that has yet to be built on.
func (p *Player) Plan(id string, right, ahead float64) (s world.Structure) {
	p.Arrange(func(v *village.Village) {
		s = v.World.Plan(p.Kind(id), p.Green().At(right, ahead), p.Green().Facing.Heading())
	})
	return s
}

// Finished is a condition for [Player.Until].
func (p *Player) Finished(s world.Structure) func(*play.View) bool {
	return func(*play.View) bool { return p.World().Structure(s.ID).Finished }
}

// Send has the first n villagers chop at the grove.
func (p *Player) Send(n int) {
	p.Arrange(func(v *village.Village) {
		v.OpenForest(p.Grove(), n)
		for i := range n {
			v.SendToChop(&p.People()[i], p.Grove())
		}
	})
}

// Jump puts the player somewhere, and plays a moment.
func (p *Player) Jump(to geom.Vec2) *play.View {
	p.Me().At = to
	p.Run(0.6)
	return p.View()
}

// Spot returns the node or landmark at a place, and what the player calls it.
func (p *Player) Spot(at geom.Vec2) (spot sim.Spot, name string) {
	p.T.Helper()
	view := p.View()
	i := slices.IndexFunc(view.Spots, func(s sim.Spot) bool { return s.At == at })
	if i < 0 {
		p.T.Fatalf("there is no spot at %v", at)
	}
	return view.Spots[i], view.SpotNames[i]
}

// NarrowBridge is [Player.Span] with room for one walker.
func (p *Player) NarrowBridge() world.Structure {
	k := *p.Kind("bridge")
	k.Width = 3
	return p.Span(&k)
}

// Span puts a bridge over the stream where that saves a long walk.
func (p *Player) Span(k *world.Kind) (bridge world.Structure) {
	w := p.World()
	isWorthBridging := func(site geom.Box, heading float64) bool {
		hasBanks := w.Passable(site.At(0, 8), site.At(0, 24)) && w.Passable(site.At(0, -8), site.At(0, -24))
		if !hasBanks || w.Refusal(k, site.Centre, heading) != world.Allowed {
			return false
		}
		wayRound := p.Village().TrailBetween(site.At(0, 9), site.At(0, -9))()
		return trail.Length(wayRound) > 150
	}
	for n := range 20_000 {
		at := w.Land().Places().Waterfall.Add(geom.Spiral(n))
		for heading := 0.0; heading < math.Pi && !w.Land().Open(at.Cell()); heading += math.Pi / 2 {
			if site := k.Site(at.Cell().Centre(), heading); isWorthBridging(site, heading) {
				p.Arrange(func(*village.Village) { bridge = w.Establish(k, site.Centre, heading) })
				return bridge
			}
		}
	}
	p.T.Fatal("there is no site for a bridge")
	return bridge
}

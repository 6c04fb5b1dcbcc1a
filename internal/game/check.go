package game

import "math"

// Logic numbers the game's behaviour. It rises whenever the same frames would give another
// state, so that a recording can say why it no longer plays. A stored recording tests that.
const Logic = 2

// Check is a digest of what moves and counts in the state. Unlike [Game.Hash], it is cheap enough for every tick.
func (g *Game) Check() uint32 {
	var sum uint64
	mix := func(values ...float64) {
		for _, v := range values {
			sum = (sum ^ math.Float64bits(v)) * 0x9e3779b97f4a7c15
			sum ^= sum >> 29
		}
	}
	v := g.village
	mix(float64(g.state), float64(v.tick), v.spirit, g.Earned, float64(len(g.Quests)), float64(len(g.Done)), float64(len(g.Found)))
	for i := range g.riders {
		r := &g.riders[i]
		mix(r.At.X, r.At.Z, r.Heading, r.Speed, r.Energy, float64(r.Gear), float64(g.demand(r).Target))
	}
	for _, f := range [...]*flock{v.folk, v.goats} {
		for i := range f.people {
			mix(float64(f.people[i].Digest()))
		}
	}
	for _, good := range g.setup.Catalogue.Goods {
		have, room := v.world.Stock(good)
		mix(float64(have), float64(room), float64(v.world.Sought(good)))
	}
	for _, prop := range v.world.Props() {
		mix(prop.At.X, prop.At.Z)
	}
	return uint32(sum >> 32)
}

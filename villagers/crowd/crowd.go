// Package crowd keeps walking bodies out of one another and of walls, by optimal reciprocal collision
// avoidance. Each neighbour rules out half of all velocities, and a body takes the nearest that is left
// to the one it wants. All bodies choose from one frozen moment, so their order is of no account.
package crowd

import (
	"pedalvale/geom"
	"pedalvale/nav"
)

// Body is what others can see of a walker. No two in a crowd may share an ID.
type Body struct {
	ID           int
	At, Velocity geom.Vec2
}

// Manners are what all in a crowd have in common. Lengths are in metres, and times in seconds.
type Manners struct {
	Radius float64
	// Clearance is kept between a body's middle and a wall. It must be under half a cell.
	Clearance float64
	// Sight is how far off others are noticed, for [Index.Fill].
	Sight float64
	// Horizon is how far ahead a collision is avoided.
	Horizon float64
	// Agility is the share of a wanted change of velocity that is made in one step.
	Agility float64
	// SettingOff is the speed that a step may add while a hindered body only shuffles.
	SettingOff float64
}

// Wish is what a body would do if it were alone.
type Wish struct {
	Velocity geom.Vec2
	// TopSpeed also bounds how fast it steps aside.
	TopSpeed float64
	// Impatience, from 0 to 1, shrinks the room that it leaves others, so that any jam clears in the end.
	Impatience float64
}

// Steer returns a body's next velocity, among up to [MostNeighbours] others and the blocked cells of walls, which may be nil.
// Where no velocity is safe, it keeps out of the walls and comes as near to safe from the others as it can.
func (m *Manners) Steer(self *Body, wish Wish, near []*Body, walls *nav.Grid) geom.Vec2 {
	want := self.Velocity.Lerp(wish.Velocity, m.Agility)
	var room [mostWalls + MostNeighbours]limit
	limits := room[:0]
	if walls != nil {
		limits = m.appendWalls(limits, self.At, wish.TopSpeed, walls)
	}
	firm := len(limits)
	if wish.Impatience < 1 {
		limits = m.appendOthers(limits, self, near, float64(2*m.Radius*(1-wish.Impatience)))
	}
	if !hinders(limits[firm:], want) {
		v, _ := choose(limits, firm, want, wish.TopSpeed)
		return v
	}
	v, safe := choose(limits, firm, keepRight(want, self.Velocity, wish.Velocity), wish.TopSpeed)
	if !safe { // in a crush the compromise swings from step to step, and to follow it fully would be to shake
		v, _ = choose(limits[:firm], firm, self.Velocity.Lerp(v, m.Agility), wish.TopSpeed)
	}
	return m.hesitate(self.Velocity, v)
}

// hesitate keeps a hindered body from dithering: it stops before it turns back, and is slow to set off.
func (m *Manners) hesitate(was, v geom.Vec2) geom.Vec2 {
	const shuffle = 0.3 // metres a second
	switch {
	case v.Dot(was) < 0:
		return geom.Vec2{}
	case was.Within(shuffle, geom.Vec2{}):
		return v.Limit(was.Len() + m.SettingOff)
	}
	return v
}

func hinders(limits []limit, v geom.Vec2) bool {
	for i := range limits {
		if limits[i].shortfall(v) > 0 {
			return true
		}
	}
	return false
}

// keepRight turns a body the more, the less headway it is making. Bodies that face one
// another exactly would otherwise slow to a stop, and this way opposing streams form lanes.
func keepRight(want, velocity, wished geom.Vec2) geom.Vec2 {
	const lean = 0.45
	full := wished.Dot(wished)
	if full == 0 {
		return want
	}
	return want.Add(want.Right().Scale(lean * geom.Clamp(1-velocity.Dot(wished)/full, 0, 1)))
}

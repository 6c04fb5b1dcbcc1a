package villagers

import (
	"pedalvale/geom"
	"pedalvale/villagers/crowd"
)

var manners = crowd.Manners{Radius: Radius, Clearance: 0.15, Sight: 3, Horizon: 1, Agility: 0.4}

// Manners returns how villagers make way for one another.
func Manners() crowd.Manners { return manners }

// politeFor and pushyAfter are in seconds without progress.
const politeFor, pushyAfter = 2.0, 4.0

// Impatience is how far someone who has got nowhere for so many seconds stops making way, and squeezes past.
func Impatience(stalled float64) float64 {
	const heedlessAfter = 12
	return geom.Smoothstep(politeFor, heedlessAfter, stalled)
}

func (v *Villager) body() crowd.Body { return crowd.Body{ID: v.ID, At: v.At, Velocity: v.Velocity} }

// indexCrowd leaves out those who sleep.
func (s *Scene) indexCrowd() {
	s.bodies = s.bodies[:0]
	for i := range s.People {
		if v := &s.People[i]; v.plans.Doing != Sleeping {
			s.bodies = append(s.bodies, v.body())
		}
	}
	s.crowd.Fill(s.bodies, manners.Sight)
}

// makeWay returns the velocity nearest to a wanted direction that keeps clear of others and of walls.
func (m *Mind) makeWay(want geom.Vec2) geom.Vec2 {
	var room [crowd.MostNeighbours]*crowd.Body
	self := m.v.body()
	near := m.scene.crowd.Near(&self, &room)
	if still := (geom.Vec2{}); want == still && self.Velocity == still && len(near) == 0 {
		return still
	}
	speed := m.speed()
	wish := crowd.Wish{Velocity: want.Scale(speed), TopSpeed: speed, Impatience: Impatience(m.plans.Stalled)}
	return manners.Steer(&self, wish, near, m.scene.World.Grid())
}

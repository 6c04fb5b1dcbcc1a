package villagers

import (
	"pedalvale/geom"
	"pedalvale/villagers/crowd"
)

// A walker's step is a beat, and that of one who hurries is a tick.
var (
	manners        = crowd.Manners{Radius: Radius, Clearance: 0.15, Sight: 3, Horizon: 1, Agility: 0.78, SettingOff: 0.045}
	hurriedManners = crowd.Manners{Radius: Radius, Clearance: 0.15, Sight: 3, Horizon: 1, Agility: 0.4, SettingOff: 0.015}
)

// Manners returns how villagers make way for one another: at each of their [BeatsPerSecond], and in every tick while they hurry or are pressed.
func Manners() (onTheBeat, hurried crowd.Manners) { return manners, hurriedManners }

// IsPressed reports whether a body is moving so close to the nearest other that it must steer in every tick.
func IsPressed(self *crowd.Body, near []*crowd.Body) bool {
	const elbowRoom = 2.0 // metres
	return len(near) > 0 && self.Velocity != geom.Vec2{} && self.At.Within(elbowRoom, near[0].At)
}

// politeFor and pushyAfter are in seconds without progress.
const politeFor, pushyAfter = 2.0, 4.0

// Impatience is how far someone who has got nowhere for so many seconds stops making way, and squeezes past.
func Impatience(stalled float64) float64 {
	const heedlessAfter = 12
	return geom.Smoothstep(politeFor, heedlessAfter, stalled)
}

// describeBody writes in place, since a body that is built and then copied makes the processor wait.
func (v *Villager) describeBody(b *crowd.Body) {
	b.ID = v.ID
	b.At = v.At
	b.Velocity = v.Velocity
}

// makeWay returns the velocity nearest to a wanted direction that keeps clear of others and of walls.
func (m *Mind) makeWay(manners *crowd.Manners, want geom.Vec2) geom.Vec2 {
	var room [crowd.MostNeighbours]*crowd.Body
	var self crowd.Body
	m.v.describeBody(&self)
	near := m.scene.crowd.Near(&self, &room)
	m.plans.IsPressed = IsPressed(&self, near)
	if still := (geom.Vec2{}); want == still && self.Velocity == still && len(near) == 0 {
		m.plans.IsAtEase = true
		return still
	}
	const unchanged = 0.15 // metres a second
	speed := m.speed()
	wish := crowd.Wish{Velocity: want.Scale(speed), TopSpeed: speed, Impatience: Impatience(m.plans.Stalled)}
	velocity := manners.Steer(&self, wish, near, m.scene.World.Grid())
	m.plans.IsAtEase = len(near) == 0 && velocity.Within(unchanged, wish.Velocity)
	return velocity
}

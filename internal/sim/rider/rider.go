// Package rider is the avatar: how pedalling moves it, what its hills and gears
// ask of the legs, and the energy that pedalling earns.
package rider

import (
	"math"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/world"
)

// Radius is the size of a rider's body, in metres.
const Radius = 0.6

// Rider is a plain value, made to be JSON.
type Rider struct {
	At      geom.Vec2 `json:"at"`
	Heading float64   `json:"heading"`
	// Speed is in metres a second.
	Speed  float64 `json:"speed"`
	Gear   int     `json:"gear"`
	Energy float64 `json:"energy"`
	// Grade is the rise for each metre ahead, and Felt is that smoothed for the legs.
	Grade float64 `json:"grade"`
	Felt  float64 `json:"felt"`
	// Steer follows the stick a moment behind, and Legs is the cadence that moves the bike.
	Steer float64 `json:"steer"`
	Legs  hw.RPM  `json:"legs"`
	// Pushed is the seconds of push-off used since the bike last showed pedalling.
	Pushed float64 `json:"pushed"`
}

// New returns a rider standing still, in an easy gear.
func New(at geom.Vec2, heading float64, s *config.Settings) Rider {
	return Rider{At: at, Heading: heading, Gear: 1 + (s.Load.Gears-1)/5, Energy: s.Energy.Start}
}

// Shift changes gear by some steps, as far as there are gears.
func (r *Rider) Shift(steps int, s *config.Settings) {
	r.Gear = min(max(r.Gear+steps, 1), s.Load.Gears)
}

// Stop stands the rider still, on ground that feels level.
func (r *Rider) Stop() { r.Speed, r.Steer, r.Legs, r.Felt, r.Pushed = 0, 0, 0, 0, 0 }

// Accelerations in metres a second, each second.
const (
	gravity     = 9.81
	braking     = 9.0
	mostDriving = 3.0
	rolling     = 0.3
	// Drag is this times the square of the speed.
	drag = 0.006
)

const (
	topSpeed = 20.0
	// stirring is the least cadence that counts as pedalling.
	stirring    hw.RPM = 10
	pushOffLegs hw.RPM = 55
	// A way gives a rider this share of the pace that it gives a walker, and no way feels steeper than easedGrade.
	wayShare, easedGrade = 0.45, 0.1
)

// Pedalling reports whether a reading shows the pedals turning. Watts alone do
// not: some consoles claim their minimum while standing still.
func Pedalling(r hw.Reading) bool { return r.Cadence.Known && r.Cadence.Value >= stirring }

// Going is what moves a rider in one step.
type Going struct {
	Controls hw.Controls
	Reading  hw.Reading
	// Effort is their power as a share of their strength.
	Effort float64
	// CourseGrade stands in for the land's, if IsOnCourse.
	CourseGrade float64
	IsOnCourse  bool
}

// Ride moves the rider for dt seconds, and returns the metres covered and climbed.
func (r *Rider) Ride(w *world.World, g Going, s *config.Settings, dt float64) (covered, climbed float64) {
	const barsRate = 8.0 // full turns of the bars a second
	c, reading := g.Controls, g.Reading
	r.Steer = geom.Approach(r.Steer, c.Steer, barsRate*dt)
	r.Heading = geom.Wrap(r.Heading + float64(r.Steer*geom.Radians(s.Motion.Turn)*dt))
	dir := geom.Dir(r.Heading)

	footing := w.Footing(r.At)
	const halfSpan = 1.5
	r.Grade = (w.HeightAt(r.At.Add(dir.Scale(halfSpan))) - w.HeightAt(r.At.Sub(dir.Scale(halfSpan)))) / (2 * halfSpan)
	felt, pace := r.Grade, 1.0
	if footing.Way != nil {
		felt, pace = min(felt, felt/footing.Way.Pace, easedGrade), geom.Lerp(1, footing.Way.Pace, wayShare)
	}
	if g.IsOnCourse {
		r.Grade = g.CourseGrade
		felt = g.CourseGrade
	}
	r.Felt = geom.Lerp(r.Felt, felt, min(1, dt/s.Load.Smoothing.Seconds()))

	r.turnLegs(c, reading, s, dt)
	var change float64
	switch s.Motion.Model {
	case "cadence":
		change = r.byCadence(s, pace)
	case "road":
		change = r.byPower(reading, s)
	default:
		change = r.byEffort(g, footing, s)
	}
	r.accelerate(change, c.Brake, dt)

	from := r.At
	r.At = w.Move(from, from.Add(dir.Scale(r.Speed*dt)), Radius)
	// Being pushed out from under a new building is not riding.
	covered = min(r.At.Dist(from), float64(r.Speed*dt))
	r.glance(r.At.Sub(from), dir, dt)
	if covered > 0 {
		climbed = max(0, w.HeightAt(r.At)-footing.Height)
	}
	return covered, climbed
}

// turnLegs takes the bike's cadence, or lends one for a few seconds while a slow console catches up.
func (r *Rider) turnLegs(c hw.Controls, reading hw.Reading, s *config.Settings, dt float64) {
	switch {
	case Pedalling(reading):
		r.Legs = reading.Cadence.Value
		r.Pushed = 0
	case c.Forward > 0 && r.Pushed < s.Motion.PushOff.Seconds():
		r.Legs = pushOffLegs
		r.Pushed += dt
	default:
		r.Legs = 0
	}
}

// byCadence is the acceleration when speed follows the legs and the gear.
func (r *Rider) byCadence(s *config.Settings, pace float64) float64 {
	// Half of gravity keeps a descent a pleasure, and not a thing to brake for.
	coasting := -float64(gravity/2*sine(r.Grade)) - rolling - float64(drag*r.Speed*r.Speed)
	perTurn := geom.Lerp(s.Motion.LowGear, s.Motion.HighGear, float64(r.Gear-1)/float64(max(1, s.Load.Gears-1)))
	// The hill is mostly in the load; it shows a little in the speed too.
	speed := float64(float64(r.Legs) / 60 * perTurn * geom.Clamp(1-float64(1.6*r.Felt), 0.6, 1) * pace)
	return r.atLeast(max(speed, float64(s.Motion.Slowest)/3.6), coasting)
}

// atLeast raises an acceleration to one that brings a pedalling rider up to a speed.
func (r *Rider) atLeast(speed, change float64) float64 {
	const eagerness = 1.5 // of the shortfall in speed, made up each second
	if r.Legs == 0 {
		return change
	}
	return max(change, min(float64((speed-r.Speed)*eagerness), mostDriving))
}

func (r *Rider) accelerate(change, brake, dt float64) {
	if r.Legs == 0 && r.Speed == 0 {
		change = 0 // a rider at rest has a foot down
	}
	if brake > 0 {
		change = geom.Lerp(change, -braking, brake)
	}
	r.Speed = geom.Clamp(r.Speed+float64(change*dt), 0, topSpeed)
}

// glance slows a rider who has met something, and turns them along it, so
// that no wall or trunk needs a stop and a turn.
func (r *Rider) glance(moved, dir geom.Vec2, dt float64) {
	const (
		walkingPace = 2.0
		turnRate    = 2.0 // radians a second
	)
	wanted := float64(r.Speed * dt)
	if wanted == 0 || moved.Dot(dir) > float64(0.98*wanted) {
		return
	}
	r.Speed = geom.Approach(r.Speed, min(r.Speed, max(walkingPace, moved.Len()/dt)), 2*braking*dt)
	side := moved.Dot(dir.Right())
	if math.Abs(side) < 1e-6 {
		side = 1
	}
	if r.Steer == 0 {
		r.Heading = geom.Wrap(r.Heading + math.Copysign(turnRate*dt, side))
	}
}

// sine is the sine of the angle whose tangent is the grade.
func sine(grade float64) float64 { return grade / math.Sqrt(1+float64(grade*grade)) }

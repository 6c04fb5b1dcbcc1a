package rider_test

import (
	"math"
	"testing"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/sim/rider"
	"pedalvale/terrain"
	"pedalvale/world"
)

const dt = 1.0 / 30

func at(rpm hw.RPM, power hw.Watts) hw.Reading {
	return hw.Reading{Cadence: hw.Measured(rpm), Power: hw.Measured(power)}
}

// outing is a rider at the start of an empty valley: level for 25 m, and then up to the grove.
type outing struct {
	rider.Rider
	world    *world.World
	settings config.Settings
}

func newOuting(t *testing.T) *outing {
	t.Helper()
	land, err := terrain.Valley(1, 769)
	if err != nil {
		t.Fatal(err)
	}
	o := &outing{world: world.New(land, &world.Catalogue{}), settings: config.Defaults()}
	o.Rider = rider.New(land.Places().Start, land.Places().StartHeading, &o.settings)
	return o
}

func (o *outing) ride(seconds float64, c hw.Controls, r hw.Reading) (metres float64) {
	for range int(seconds * 30) {
		covered, _ := o.Ride(o.world, rider.Going{Controls: c, Reading: r, Effort: float64(r.Power.Value) / 100 * min(1, float64(r.Cadence.Value))}, &o.settings, dt)
		metres += covered
	}
	return metres
}

func TestTargetIsBasePlusGearPlusTheSineOfTheSlope(t *testing.T) {
	sine := math.Sin(math.Atan(0.1))
	for _, c := range []struct {
		gear                     int
		grade, difficulty, level float64
		want                     float64
	}{
		{1, 0, 1, 0, 45},
		{12, 0, 1, 0, 155},
		{3, 0.1, 1, 0, 65 + 500*sine},
		{3, -0.1, 1, 0, 65 - 250*sine},
		{3, 0.1, 0.5, 0, 65 + 250*sine},
		{3, 0.1, 1, 300, 2 * (65 + 500*sine)},
		{1, -0.5, 1, 0, 0},
	} {
		s := config.Defaults()
		s.Load.Difficulty, s.Rider.Level = c.difficulty, hw.Watts(c.level)
		if got := rider.Load(c.gear, c.grade, &s); math.Abs(float64(got)-c.want) > 1e-9 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestAHillArrivesWithoutAJolt(t *testing.T) {
	o := newOuting(t)
	last, highest := rider.Load(o.Gear, o.Felt, &o.settings), hw.Watts(0)
	for range 18 * 30 {
		o.ride(dt, hw.Controls{}, at(80, 60))
		target := rider.Load(o.Gear, o.Felt, &o.settings)
		if math.Abs(float64(target-last)) > 0.5 {
			t.Fatalf("from %v to %v W in a tick", last, target)
		}
		last, highest = target, max(highest, target)
	}
	if highest < 65+25 {
		t.Errorf("the climb to the grove reached %v W", highest)
	}
}

func TestSpeedFollowsCadenceAndGear(t *testing.T) {
	for _, c := range []struct {
		rpm  hw.RPM
		gear int
		want float64
	}{{60, 1, 3.4}, {90, 1, 5.1}, {60, 12, 7.8}, {20, 1, 7 / 3.6}} {
		o := newOuting(t)
		o.settings.Motion.Model = "cadence"
		o.Gear = c.gear
		if o.ride(8, hw.Controls{Steer: 1}, at(c.rpm, 60)); math.Abs(o.Speed-c.want) > 0.02 {
			t.Errorf("%+v: %.2f m/s", c, o.Speed)
		}
	}
}

func TestCoastingIsLongAndBrakingShort(t *testing.T) {
	coasting, braking := newOuting(t), newOuting(t)
	coasting.Speed, braking.Speed = 6, 6
	// The bike still reports pedalling, as a slow console does.
	coasted, braked := coasting.ride(4, hw.Controls{}, at(0, 25)), braking.ride(4, hw.Controls{Brake: 1}, at(80, 60))
	if coasted < 12 || braked > 2.2 || braking.Speed != 0 {
		t.Errorf("coasted %.1f m, braked in %.1f m", coasted, braked)
	}
}

func TestADescentGathersSpeed(t *testing.T) {
	o := newOuting(t)
	places := o.world.Land().Places()
	o.At, o.Heading, o.Speed = places.Start.Lerp(places.ForestNodes[0], 0.7), geom.Wrap(o.Heading+math.Pi), 2
	if o.ride(6, hw.Controls{}, at(0, 0)); o.Speed <= 2 {
		t.Errorf("%.2f m/s on a grade of %.2f", o.Speed, o.Grade)
	}
}

func TestPushOffLastsUntilTheBikeShouldHaveAnswered(t *testing.T) {
	o, forward := newOuting(t), hw.Controls{Forward: 1, Steer: 1}
	if idle := o.ride(5, hw.Controls{}, at(0, 25)); idle != 0 || o.Earn(at(0, 25), &o.settings, 1) != 0 {
		t.Errorf("a still bike that claims 25 W moved %v m, or earned", idle)
	}
	pushed := o.ride(3, forward, at(0, 25))
	o.ride(30, forward, at(0, 25))
	if pushed < 6 || o.Speed != 0 {
		t.Errorf("pushed off %.1f m, and still moves at %.1f m/s with no pedalling", pushed, o.Speed)
	}
	o.ride(dt, forward, at(70, 60))
	if again := o.ride(3, forward, at(0, 25)); again < 6 {
		t.Errorf("after pedalling, pushed off %.1f m", again)
	}
}

func TestARiderWhoNeverSteersStaysOnOpenGroundAndMoving(t *testing.T) {
	for turn := range 6 {
		o := newOuting(t)
		o.Heading = float64(turn)
		for minute := range 10 {
			if metres := o.ride(60, hw.Controls{}, at(80, 60)); metres < 30 || !o.world.Land().Open(o.At.Cell()) {
				t.Fatalf("heading %d, minute %d: %.0f m, to %v", turn, minute, metres, o.At)
			}
		}
	}
}

func TestTheZoneEarnsMostAndHarderEarnsNoMore(t *testing.T) {
	for _, c := range []struct {
		level, power hw.Watts
		want         float64
	}{{0, 30, 1}, {100, 60, 1}, {300, 180, 1}, {100, 150, 1}, {100, 25, 0.75}} {
		s := config.Defaults()
		s.Rider.Level = c.level
		if got := new(rider.Rider).Earn(at(70, c.power), &s, 1); got != c.want {
			t.Errorf("%+v: earned %v", c, got)
		}
	}
}

func TestMoreWattsAlwaysMeanMoreSpeedAndDescentsAreFast(t *testing.T) {
	s := config.Defaults()
	settled := func(effort, grade float64) float64 {
		o := newOuting(t)
		start := o.At
		for range 60 * 30 {
			o.At = start
			o.Ride(o.world, rider.Going{Reading: at(80, 1), Effort: effort, CourseGrade: grade, IsOnCourse: true}, &s, dt)
		}
		return o.Speed * 3.6
	}
	for _, grade := range []float64{-0.06, 0, 0.08, 0.3} {
		last := 0.0
		for _, effort := range []float64{0.3, 0.6, 1, 1.2} {
			speed := settled(effort, grade)
			if speed <= last {
				t.Errorf("on a grade of %v, an effort of %v gives %.1f km/h, after %.1f", grade, effort, speed, last)
			}
			last = speed
		}
	}
	if speed := settled(0.3, -0.17); speed < 55 {
		t.Errorf("a 17%% descent gives %.0f km/h", speed)
	}
}

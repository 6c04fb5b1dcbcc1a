package ble

import (
	"math"
	"strings"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/testkit/fakebluez"
)

// near compares readings to within half a unit.
func near(a, b hw.Reading) bool {
	return about(a.Cadence, b.Cadence) && about(a.Power, b.Power) && about(a.Pulse, b.Pulse) && about(a.Speed, b.Speed)
}

func about[T ~float64](a, b hw.Measure[T]) bool {
	return a.Known == b.Known && !a.Estimated && math.Abs(float64(a.Value-b.Value)) < 0.5
}

const unknown = -1

func values(cadence, power, pulse, speed float64) hw.Reading {
	return hw.Reading{Cadence: measure[hw.RPM](cadence), Power: measure[hw.Watts](power), Pulse: measure[hw.BPM](pulse), Speed: measure[hw.KMH](speed)}
}

func measure[T ~float64](v float64) hw.Measure[T] {
	if v == unknown {
		return hw.Measure[T]{}
	}
	return hw.Measured(T(v))
}

func TestASensorAsABikeIsTurnedByHand(t *testing.T) {
	for kind, want := range map[fakebluez.Kind]hw.Reading{
		fakebluez.PowerMeter:    values(80, 100, unknown, unknown),
		fakebluez.CadenceSensor: values(80, unknown, unknown, unknown),
		fakebluez.WheelSensor:   values(unknown, unknown, unknown, 20.16),
	} {
		simulate(t, kind, plain, func(r *rig) {
			steady := func() bool { s := r.bike.Status(); return s.Live && s.Drive == hw.ByHand && near(s.Reading, want) }
			r.expect("the readings", watts(100), 5*time.Second, steady)
			if _, wavered := r.until(watts(100), 3*time.Minute, func() bool { return !steady() }); wavered || len(r.Writes()) > 0 {
				r.Fatalf("as the clock wraps: %+v", r.bike.Status())
			}
			r.SetCadence(0)
			r.expect("a stop", watts(100), stillAfter+2*time.Second, func() bool {
				s := r.bike.Status()
				return s.Live && s.Reading.Cadence.Value == 0 && s.Reading.Speed.Value == 0
			})
			r.SetCadence(80)
			r.SwitchOff()
			r.SwitchOn()
			r.ride(watts(100), time.Second)
			r.expect("the readings after the counts fell", watts(100), 4*time.Second, steady)
		})
	}
}

func TestADeviceGivesAllItsServices(t *testing.T) {
	also := fakebluez.Quirks{Also: []fakebluez.Kind{fakebluez.Strap, fakebluez.PowerMeter}}
	simulate(t, fakebluez.UnmeteredBike, also, func(r *rig) {
		r.expect("the readings", hw.Load{}, 5*time.Second, func() bool { return near(r.bike.Status().Reading, values(80, 40, 120, 24)) })
	})
}

func TestOnlyBikesAreRiddenAndOnlyBikesAreStarted(t *testing.T) {
	for _, kind := range []fakebluez.Kind{fakebluez.Treadmill, fakebluez.Strap, fakebluez.OtherDevice} {
		simulate(t, kind, plain, func(r *rig) {
			r.expect("advice", watts(100), 5*time.Second, r.says("choose another device"))
			if r.ride(watts(100), 20*time.Second); len(r.Writes()) > 0 {
				r.Errorf("wrote %s", hexOf(r.Writes()))
			}
		})
	}
	simulate(t, fakebluez.PowerBike, fakebluez.Quirks{Also: []fakebluez.Kind{fakebluez.Treadmill}}, func(r *rig) {
		if r.climbTo(50); r.starts() > 0 {
			r.Error("started a machine with a belt")
		}
	})
}

func TestASensorIsNeverWrittenTo(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		sensor := r.radio.Sensor(bikeAddress)
		time.Sleep(time.Minute)
		_, takesLoads := sensor.(hw.Bike)
		if s := sensor.Status(); !s.Live || takesLoads || sensor.Close() != nil || len(r.Writes()) > 0 {
			r.Errorf("status %+v, writes %v", s, r.Writes())
		}
	})
}

func TestAStrapThatComesOffGivesNoPulse(t *testing.T) {
	simulate(t, fakebluez.Strap, plain, func(r *rig) {
		strap := r.radio.Sensor(bikeAddress)
		defer strap.Close()
		time.Sleep(5 * time.Second)
		if s := strap.Status(); !s.Live || s.Reading != values(unknown, unknown, 120, unknown) {
			r.Errorf("status %+v", s)
		}
		r.SetPulse(0)
		time.Sleep(time.Minute)
		if s := strap.Status(); s.Live || s.Reading.Pulse.Known || !strings.Contains(s.Problem, "moisten") || r.dials.Load() != 1 {
			r.Errorf("status %+v after %d connections", s, r.dials.Load())
		}
	})
}

func TestAnAddressServesOneDeviceAtATime(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.climbTo(60)
		second, third := r.radio.Sensor(bikeAddress), r.radio.Sensor(bikeAddress)
		defer third.Close()
		r.ride(watts(60), time.Second)
		if s := second.Status(); !strings.Contains(s.Problem, "already in use") || second.Close() != nil {
			r.Errorf("status %+v", s)
		}
		if r.ride(watts(60), 10*time.Second); !r.live() || r.dials.Load() != 1 {
			r.Errorf("the bike was disturbed: %+v", r.bike.Status())
		}
		_ = r.bike.Close()
		r.expect("the next takes its turn", hw.Load{}, 6*time.Second, func() bool { return third.Status().Live })
	})
}

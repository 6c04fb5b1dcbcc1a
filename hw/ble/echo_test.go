package ble

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/testkit/fakebluez"
)

func (r *rig) power() hw.Measure[hw.Watts] { return r.bike.Status().Reading.Power }

func TestWattsThatOnlyRepeatTheTargetAreNeverMeasured(t *testing.T) {
	for _, interval := range []time.Duration{time.Second / 4, time.Second, 5 * time.Second / 2} {
		simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
			r.interval = interval
			for range 300 {
				r.ride(watts(80), time.Second/10)
				if got := r.power(); got.Known && !got.Estimated {
					t.Fatalf("every %v, an echo of the target gives %+v", interval, got)
				}
				arrivals := r.bike.TakeArrivals()
				if slices.ContainsFunc(arrivals, func(a hw.Arrival) bool { return a.Reading.Power.Known }) {
					t.Fatalf("every %v, an echo arrives as %+v", interval, arrivals)
				}
			}
			if got := r.power(); got.Value != 80 {
				t.Errorf("every %v, the estimate is %+v", interval, got)
			}
		})
	}
}

func TestABikeMayTurnFromEchoingToMeasuringAndBack(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.climbTo(80)
		r.ride(watts(80), 10*time.Second)
		// A meter scatters round the target, and now and then meets it.
		for second := range 60 {
			r.SetPower(79 + second%3)
			r.ride(watts(80), time.Second)
			if got := r.power(); second < 3 && !got.Estimated || second >= 20 && got.Estimated {
				t.Fatalf("after %d s, a meter gives %+v", second, got)
			}
		}
		r.SetPower(0)
		r.ride(watts(80), 32*time.Second)
		if got := r.power(); !got.Estimated {
			t.Errorf("an echo gives %+v", got)
		}
	})
}

func TestABikeThatLeavesWattsHasNoTargetToEcho(t *testing.T) {
	simulate(t, fakebluez.LevelBike, fakebluez.Quirks{IgnoresPower: true}, func(r *rig) {
		r.SetPower(20)
		r.ride(watts(120), time.Minute)
		r.SetPower(25) // its last target
		r.ride(watts(120), time.Minute)
		if got := r.bike.Status(); got.Drive != hw.ByLevel || got.Reading.Power != hw.Measured[hw.Watts](25) {
			t.Errorf("got %+v", got)
		}
	})
}

// The trainer holds its target closely, sends each value four times, and is given a new target every second.
func TestAGoodMeterOnRollingHillsIsNeverAnEstimate(t *testing.T) {
	for seed := range uint64(20) {
		chance := rand.New(rand.NewPCG(seed, 0))
		var w echoWatch
		now := time.Now()
		for second := range 1800 {
			target := hw.Watts(min(25+10*second, 120+int(10*math.Sin(float64(second)/10))))
			w.noteTarget(target, now)
			power := hw.Measured(target + hw.Watts(math.Round(3*chance.NormFloat64())))
			switch second {
			case 0: // at rest
				power.Value = 0
			case 1: // the worst of luck
				power.Value = target
			}
			for range 4 {
				now = now.Add(time.Second / 4)
				w.see(power, now)
				if got := w.judged(power, now); got.Estimated || second > 20 && got != power {
					t.Fatalf("seed %d: after %d s, %g W counts as %+v", seed, second, power.Value, got)
				}
			}
		}
	}
}

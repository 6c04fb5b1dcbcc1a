package ble

import (
	"context"
	"strings"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/testkit/fakebluez"
)

func TestAStopOnTheConsoleHoldsUntilTheBikeResumes(t *testing.T) {
	for advice, stop := range map[string]func(*fakebluez.Device){
		"press start": (*fakebluez.Device).PressStop,
		"safety key":  (*fakebluez.Device).PullSafetyKey,
	} {
		simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
			r.climbTo(150)
			stop(r.Device)
			r.expect("the minimum", watts(150), atOnce, r.holds(25))
			for _, upset := range []func(){
				func() { r.SetCadence(0) }, func() { r.SetCadence(80) }, func() { r.TakeControl(true) },
				func() { r.SetSilent(true) }, func() { r.SetSilent(false) }, r.DropLink,
			} {
				upset()
				if _, moved := r.until(watts(150), 20*time.Second, func() bool { return r.live() || r.Load().Watts > 25 }); moved || !r.says(advice)() {
					r.Fatalf("status %+v, load %+v", r.bike.Status(), r.Load())
				}
			}
			from := len(r.Loads())
			r.PressStart()
			r.climbTo(150)
			if r.expectGentle(from); r.starts() != 1 {
				r.Errorf("sent %d starts", r.starts())
			}
		})
	}
}

func TestAStoppedBikeThatRestartsIsRiddenFromRest(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.climbTo(60)
		r.PressStop()
		r.SwitchOff()
		r.SetCadence(0)
		r.SwitchOn()
		r.ride(watts(60), 10*time.Second)
		r.expect("advice", watts(60), tick, r.says("set off again"))
		r.SetCadence(70)
		if r.climbTo(60); r.starts() != 1 {
			r.Errorf("sent %d starts", r.starts())
		}
	})
}

func TestCloseLeavesTheMinimumAndThenDisconnects(t *testing.T) {
	for name, upset := range map[string]func(*rig){
		"riding":       func(*rig) {},
		"link dropped": func(r *rig) { r.DropLink() },
		"control lost": func(r *rig) { r.TakeControl(false) },
		"stopped":      func(r *rig) { r.PressStop() },
		"one command lost": func(r *rig) {
			r.With(answering(fakebluez.NoAnswer))
			time.AfterFunc(time.Second, func() { r.With(plain) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
				r.climbTo(200)
				upset(r)
				if err := r.bike.Close(); err != nil || r.Load().Watts != 25 {
					r.Errorf("Close gave %v and left %+v", err, r.Load())
				}
				r.ride(watts(200), 10*time.Second)
				if err := r.bike.Close(); err != nil || r.Connected() || r.live() || r.Load().Watts != 25 {
					r.Errorf("then %v, %+v, %+v", err, r.bike.Status(), r.Load())
				}
			})
		})
	}
}

func TestCloseFailsOnlyIfALoadMayRemain(t *testing.T) {
	for name, upset := range map[string]func(*rig){
		"deaf":         func(r *rig) { r.With(answering(fakebluez.NoAnswer)) },
		"refusing":     func(r *rig) { r.With(answering(2)) },
		"out of reach": func(r *rig) { r.connectsFail.Store(true); r.DropLink() },
	} {
		for _, w := range []float64{25, 100} {
			simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
				r.climbTo(w)
				upset(r)
				began := time.Now()
				err := r.bike.Close()
				if took := time.Since(began); (err != nil) != (w > 25) || took > 4100*time.Millisecond {
					r.Errorf("%s at %v W: Close gave %v after %v", name, w, err, took)
				}
			})
		}
	}
}

func TestReleaseSendsTheMinimumAndNoStart(t *testing.T) {
	for kind, want := range map[fakebluez.Kind]string{
		fakebluez.PowerBike:      "00 | 05 19 00",
		fakebluez.LevelBike:      "00 | 04 01 00 | 04 01 | 04 0A 00",
		fakebluez.SimulationBike: "00 | 11 00 00 00 00 28 33",
		fakebluez.ReadOnlyBike:   "",
		fakebluez.PowerMeter:     "",
		fakebluez.Treadmill:      "",
	} {
		simulate(t, kind, plain, func(r *rig) {
			err := r.radio.Release(context.Background(), strings.ToLower(bikeAddress), Options{}, Manner{}, false)
			time.Sleep(disconnectDelay)
			if got := hexOf(r.Writes()); err != nil || got != want || r.Connected() {
				r.Errorf("kind %d: Release gave %v and wrote %s", kind, err, got)
			}
		})
	}
}

func TestReleaseGivesUpInSeconds(t *testing.T) {
	for _, upset := range []func(*rig){
		func(r *rig) { r.SwitchOff() },
		func(r *rig) { r.adapterOff.Store(true) },
		func(r *rig) { r.With(answering(fakebluez.NoAnswer)) },
		func(r *rig) { r.With(answering(4)) },
	} {
		simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
			upset(r)
			began := time.Now()
			if err := r.radio.Release(context.Background(), bikeAddress, Options{}, Manner{}, false); err == nil || time.Since(began) > releaseWithin+600*time.Millisecond {
				r.Errorf("Release gave %v after %v", err, time.Since(began))
			}
		})
	}
}

func TestABadAddressIsAProblem(t *testing.T) {
	radio := &Radio{}
	bike := radio.Bike("Hill 500", Options{})
	bike.SetLoad(hw.Load{Watts: 100})
	if s := bike.Status(); !strings.Contains(s.Problem, "not a Bluetooth address") || bike.Close() != nil || radio.Release(context.Background(), "", Options{}, Manner{}, false) == nil {
		t.Errorf("status %+v", s)
	}
}

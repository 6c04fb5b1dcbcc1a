package ble

import (
	"math"
	"strings"
	"testing"
	"time"

	"pedalvale/hw"
	"pedalvale/hw/ble/internal/packet"
	"pedalvale/internal/testkit/fakebluez"
)

var plain fakebluez.Quirks

// atOnce allows for a command in flight.
const atOnce = 2*roundTrip + tick

func TestTheLoadRisesGentlyAndFallsAtOnce(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.climbTo(200)
		r.expect("a lower load", watts(120), atOnce, r.holds(120))
		r.expect("the minimum", hw.Load{}, atOnce, r.holds(25))
		r.ride(hw.Load{}, time.Minute)
		r.climbTo(100)
		r.expectGentle(0)
	})
}

func TestLoadsAreClampedToTheRange(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.expect("the top of the range", watts(math.Inf(1)), time.Minute, r.holds(400))
		r.expect("a step of the range", watts(129.9), time.Second, r.holds(125))
		r.expect("the minimum", watts(math.NaN()), atOnce, r.holds(25))
	})
	simulate(t, fakebluez.LevelBike, plain, func(r *rig) {
		r.expect("the top level", hw.Load{Level: 99}, time.Minute, func() bool { return r.Load().Level == 24 })
		r.expect("the lowest level", hw.Load{Level: -3, Watts: 300}, atOnce, func() bool { return r.Load().Level == 1 })
	})
}

func TestALoadThatSinksEveryTickDoesNotFloodTheBike(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.climbTo(300)
		before := len(r.Writes())
		for w := 300.0; w >= 50; w -= 5 {
			r.ride(watts(w), tick)
		}
		r.expect("the last load", watts(50), fallGap+atOnce, r.holds(50))
		if n := len(r.Writes()) - before; n > 10 {
			r.Errorf("%d writes in 2 s", n)
		}
	})
}

func TestAStalledGameDropsTheLoad(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.climbTo(100)
		time.Sleep(hw.WatchdogAfter - 2*tick)
		if r.Load().Watts != 100 {
			r.Error("the watchdog bit early")
		}
		time.Sleep(2*tick + atOnce)
		if r.Load().Watts != 25 {
			r.Errorf("the bike holds %+v", r.Load())
		}
	})
}

func TestEightSecondsOfSilencePauseAndResumeSoftly(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.climbTo(150)
		r.SetSilent(true)
		r.expect("not live", watts(150), hw.StaleAfter+tick, r.says("sends no readings"))
		r.expect("the minimum", watts(150), atOnce, r.holds(25))
		r.ride(watts(150), 4*time.Second)
		r.SetSilent(false)
		r.expect("live", watts(150), time.Second+tick, r.live)
		r.climbTo(150)
		if r.expectGentle(0); r.dials.Load() != 1 {
			r.Error("the link was given up")
		}
	})
}

func TestGapsOfTwoAndAHalfSecondsPassUnnoticed(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.interval = 2500 * time.Millisecond
		r.climbTo(100)
		if _, flickered := r.until(watts(100), time.Minute, func() bool {
			return r.bike.Status().Reading.Cadence.Value != 80 || r.Load().Watts != 100
		}); flickered {
			r.Errorf("status %+v, load %+v", r.bike.Status(), r.Load())
		}
	})
}

func TestABikeThatSendsOnlyDistanceIsConnectedAnew(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.climbTo(60)
		r.SetSilent(true)
		r.expect("a new connection", watts(60), silenceLimit+3*time.Second, func() bool {
			r.Notify(packet.BikeData, 0x11, 0, 9, 0, 0)
			return r.dials.Load() > 1
		})
	})
}

func TestEveryNewBeginningIsAtTheMinimum(t *testing.T) {
	for name, upset := range map[string]func(*rig){
		"link dropped":      func(r *rig) { r.DropLink() },
		"power cycle":       func(r *rig) { r.SwitchOff(); r.SwitchOn() },
		"control withdrawn": func(r *rig) { r.TakeControl(true) },
		"not permitted":     func(r *rig) { r.TakeControl(false) },
		"reset":             func(r *rig) { r.TakeControl(false); r.Notify(packet.MachineStatus, 0x01) },
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
				r.climbTo(150)
				from := len(r.Loads())
				upset(r)
				r.expect("the minimum", watts(150), 3*time.Second, r.holds(25))
				r.climbTo(150)
				if r.expectGentle(from); r.starts() != int(r.dials.Load()) {
					r.Errorf("%d starts in %d connections", r.starts(), r.dials.Load())
				}
			})
		})
	}
}

func TestAnAbsentAdapterIsNoBusyLoop(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.adapterOff.Store(true)
		r.ride(watts(100), time.Minute)
		if problem := r.bike.Status().Problem; r.dials.Load() > 250 || !strings.Contains(problem, "switched off") {
			r.Errorf("%d attempts; %s", r.dials.Load(), problem)
		}
	})
}

func TestABikeThatStopsConfirmingIsNotLive(t *testing.T) {
	for _, result := range []int{fakebluez.NoAnswer, 2, 3, 4, 5} {
		simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
			r.climbTo(150)
			r.With(answering(result))
			r.expect("not live", watts(100), 2*answerWithin+time.Second, r.says("does not confirm"))
			from := len(r.Writes())
			if _, live := r.until(watts(100), time.Minute, r.live); live {
				r.Fatalf("live again, with result %d: %+v", result, r.bike.Status())
			}
			if sent := hexOf(r.Writes()[from:]); strings.Count(sent, "05 19 00") != strings.Count(sent, "05 ") || !strings.Contains(sent, "05 19 00") {
				r.Errorf("wrote %s", sent)
			}
			r.With(plain)
			r.expect("live at the minimum", hw.Load{}, 5*time.Second, func() bool { return r.live() && r.Load().Watts == 25 })
		})
	}
}

func TestALoadLoweredOnTheConsoleReturnsGently(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.climbTo(200)
		from := len(r.Loads())
		r.Notify(packet.MachineStatus, 0x08) // no parameter, so no news
		r.Notify(packet.MachineStatus, 0x08, 60, 0)
		r.ride(watts(200), 3*time.Second)
		if next := r.Loads()[from]; next.Watts < 60 || next.Watts > 70 {
			r.Errorf("next came %+v", next)
		}
	})
}

func TestABikeThatNeedsSlowWritesIsRidden(t *testing.T) {
	for _, result := range []int{4, 5} {
		var last time.Time
		refusals := 0
		slow := fakebluez.Quirks{NeedsStart: result == 5, Answer: func([]byte) int {
			defer func() { last = time.Now() }()
			if time.Since(last) < 1400*time.Millisecond {
				refusals++
				return result
			}
			return 0
		}}
		simulate(t, fakebluez.LevelBike, slow, func(r *rig) {
			for _, level := range []int{10, 4, 6, 1, 8} {
				r.expect("the level", hw.Load{Level: level}, 40*time.Second, func() bool { return r.live() && r.Load().Level == float64(level) })
			}
			r.expectGentle(0)
			if err := r.bike.Close(); err != nil || r.Load().Level != 1 || refusals > 8 {
				r.Errorf("result %d: Close gave %v and left %+v, after %d refusals", result, err, r.Load(), refusals)
			}
		})
	}
}

func TestALateAnswerDoesNotConfirmTheMinimum(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.climbTo(100)
		r.With(answering(fakebluez.NoAnswer))
		before := len(r.Writes())
		r.expect("a rise is sent", watts(110), 2*time.Second, func() bool { return len(r.Writes()) > before })
		time.AfterFunc(answerWithin+200*time.Millisecond, func() { r.Notify(packet.ControlPoint, 0x80, packet.SetPower, 1) })
		if err := r.bike.Close(); err == nil {
			r.Errorf("Close is content with %+v", r.Load())
		}
	})
}

func TestARiderIsToldOfALoadThatCannotBeDropped(t *testing.T) {
	simulate(t, fakebluez.PowerBike, plain, func(r *rig) {
		r.climbTo(150)
		r.SwitchOff()
		r.expect("the warning", watts(150), 5*time.Second, r.says("the pedals may stay heavy"))
		r.SwitchOn()
		r.climbTo(150)
	})
}

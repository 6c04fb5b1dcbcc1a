package serialbike

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/hw"
)

func TestLoadStartsAtTheMinimumAndRisesGently(t *testing.T) {
	inEachDialect(t, func(t *testing.T, r *rig) {
		r.ask(25, 10*time.Second) // must not be saved up for a jump
		r.ask(200, 1100*time.Millisecond)
		if loads := r.Loads(); loads[len(loads)-1].Watts > 45 {
			t.Errorf("%v after about a second", loads[len(loads)-1])
		}
		r.ask(200, 18*time.Second)
		r.wantLoad(200)
		r.ask(9000, 30*time.Second)
		r.wantLoad(400)
		r.wantSoftStart(r.Loads())
	})
}

func TestALowerLoadGoesOutAtOnce(t *testing.T) {
	inEachDialect(t, func(_ *testing.T, r *rig) {
		r.climb()
		for w := hw.Watts(195); w >= 100; w -= 5 {
			r.ask(w, r.console.dialect.Timing.Pause+2*tick)
			r.wantLoad(w)
			r.ask(w, 170*time.Millisecond) // on to another point of the round
		}
		r.ask(hw.Watts(math.NaN()), 200*time.Millisecond)
		r.wantLoad(25)
	})
}

func TestAReleaseDoesNotWaitForAnOverdueReply(t *testing.T) {
	for phase := time.Duration(0); phase < 2*time.Second; phase += 130 * time.Millisecond {
		inEachDialect(t, func(_ *testing.T, r *rig) {
			r.climb()
			r.SetSilent(true)
			r.ask(200, phase)
			r.ask(0, overdue+2*tick)
			r.wantLoad(25)
		})
	}
}

func TestALostReleaseIsRepeated(t *testing.T) {
	inEachDialect(t, func(_ *testing.T, r *rig) {
		r.climb()
		r.set(faults{deaf: true})
		r.ask(0, 400*time.Millisecond)
		r.wantLoad(200)
		r.set(faults{})
		r.ask(0, 2*time.Second)
		r.wantLoad(25)
	})
}

func TestALongDescentDoesNotStarveThePolls(t *testing.T) {
	inEachDialect(t, func(t *testing.T, r *rig) {
		r.ask(400, 45*time.Second)
		for w := hw.Watts(400); w > 25; w-- {
			if r.ask(w, tick) > 0 {
				t.Fatalf("not live at %g W", w)
			}
		}
	})
}

func TestAStalledGameDropsTheLoad(t *testing.T) {
	inEachDialect(t, func(_ *testing.T, r *rig) {
		r.climb()
		time.Sleep(hw.WatchdogAfter - 2*tick)
		r.wantLoad(200)
		before := len(r.Loads())
		time.Sleep(250 * time.Millisecond)
		r.wantLoad(25)
		r.climb()
		r.wantSoftStart(fromMinimum(r.Loads()[before:]))
	})
}

// fromMinimum returns the loads from the first minimum on.
func fromMinimum(loads []ReceivedLoad) []ReceivedLoad {
	for len(loads) > 0 && loads[0].Watts != 25 {
		loads = loads[1:]
	}
	return loads
}

func TestShortGapsPassUnnoticed(t *testing.T) {
	inEachDialect(t, func(t *testing.T, r *rig) {
		before := r.climb()
		for phase := range 40 {
			r.SetSilent(true)
			notLive := r.ask(200, 2500*time.Millisecond)
			r.SetSilent(false)
			if notLive += r.ask(200, 2*time.Second+time.Duration(phase)*tick); notLive > 0 {
				t.Fatalf("gap %d: not live for %v", phase, notLive)
			}
		}
		for _, load := range r.Loads()[before:] {
			if load.Watts != 200 {
				t.Fatalf("the load moved to %g W", load.Watts)
			}
		}
	})
}

func TestALongSilenceDropsTheLoadAndResumesSoftly(t *testing.T) {
	inEachDialect(t, func(t *testing.T, r *rig) {
		r.climb()
		r.SetSilent(true)
		r.ask(200, hw.StaleAfter+overdue+2*tick)
		r.wantProblem("no answer from the bike on PORT")
		r.wantLoad(25)
		r.ask(200, 4*time.Second)
		before := len(r.Loads())
		r.SetSilent(false)
		if notLive := r.ask(200, 25*time.Second); notLive > 4*time.Second {
			t.Errorf("back after %v", notLive)
		}
		r.wantLoad(200)
		r.wantSoftStart(r.Loads()[before:])
	})
}

func TestABikeSwitchedOffAndOnIsGreetedAgain(t *testing.T) {
	for _, off := range []time.Duration{0, 2 * time.Second, 8 * time.Second, time.Minute} {
		inEachDialect(t, func(t *testing.T, r *rig) {
			before := r.climb()
			r.SwitchOff()
			r.ask(200, off)
			r.SwitchOn()
			r.ask(200, 5*time.Second)
			if !r.bike.Status().Live {
				t.Errorf("off for %v, and not back in 5 s", off)
			}
			r.climb()
			r.wantSoftStart(r.Loads()[before:])
		})
	}
}

func TestASlowBikeStaysLive(t *testing.T) {
	inEachDialect(t, func(t *testing.T, r *rig) {
		r.climb()
		r.set(faults{delay: r.console.dialect.Timing.Reply * 8 / 10})
		if notLive := r.ask(100, 20*time.Second); notLive > 0 {
			t.Errorf("not live for %v", notLive)
		}
		r.wantLoad(100)
	})
}

func TestNoiseNeverMakesAJolt(t *testing.T) {
	inEachDialect(t, func(_ *testing.T, r *rig) {
		random, terrain := rand.New(rand.NewPCG(1, 2)), rand.New(rand.NewPCG(3, 4))
		r.set(faults{rewrite: func(answer []byte) []byte {
			if len(answer) > 0 && random.IntN(4) == 0 {
				answer[random.IntN(len(answer))] = byte(random.Uint32())
			}
			return answer
		}})
		for range 100 {
			r.ask(hw.Watts(terrain.IntN(400)), 3*time.Second)
		}
		r.set(faults{})
		r.climb()
		r.wantSoftStart(r.Loads())
	})
}

func TestReadings(t *testing.T) {
	kettler := builtIn(t, "kettler")
	for line, want := range map[string]hw.Reading{
		"131\t075\t266\t001\t025\t0012\t00:00\t065\r\n": {
			Cadence: hw.Measured[hw.RPM](75), Power: hw.Measured[hw.Watts](65), Pulse: hw.Measured[hw.BPM](131), Speed: hw.Measured[hw.KMH](26.6),
		},
		"0\t0\t40\t0\t25\t0\t00:00\t25\r\n":             {Cadence: hw.Measured[hw.RPM](0), Power: hw.Measured[hw.Watts](0), Speed: hw.Measured[hw.KMH](0)},
		"131\t075\t266\t001\t025\t0012\t00:36\t065\r\n": {}, // its clock stands still
		"0\t880\t0\t0\t25\t0\t00:00\t25\r\n":            {},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t, kettler, kettler, faults{})
			r.ask(0, time.Second)
			r.set(faults{rewrite: func(answer []byte) []byte {
				if bytes.ContainsRune(answer, '\t') {
					return []byte(line)
				}
				return answer
			}})
			r.ask(0, 6*time.Second)
			if got := r.bike.Status().Reading; got != want {
				t.Errorf("%q reads as %+v, want %+v", line, got, want)
			}
		})
	}
}

func TestTheEmulatedTunturiLags(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := builtIn(t, "tunturi")
		r := newRig(t, d, d, faults{})
		after := func(wait time.Duration, want hw.RPM) {
			t.Helper()
			if time.Sleep(wait); r.bike.Status().Reading.Cadence != hw.Measured(want) {
				t.Fatalf("status %+v, want %g rpm", r.bike.Status(), want)
			}
		}
		after(2990*time.Millisecond, 0)
		after(550*time.Millisecond, 80)
		r.SetCadence(0)
		after(6240*time.Millisecond, 80)
		after(550*time.Millisecond, 0)
		if lag := r.bike.Status().Lag; lag != (hw.Lag{Start: 3 * time.Second, Stop: 6250 * time.Millisecond}) {
			t.Errorf("lag %v", lag)
		}
	})
}

package serialbike

import (
	"bytes"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/hw/dialect"
)

func TestNoLoadGoesToAStranger(t *testing.T) {
	kettler, tunturi := builtIn(t, "kettler"), builtIn(t, "tunturi")
	for name, c := range map[string]struct {
		faults  faults
		problem string
	}{
		"dead":    {faults{deaf: true}, "no answer"},
		"a modem": {faults{rewrite: func([]byte) []byte { return []byte("READY\r\n") }}, "does not answer in the kettler dialect"},
		"refuses": {faults{rewrite: func([]byte) []byte { return []byte("ERROR\r\n") }}, "does not answer in the kettler dialect"},
		"babbles": {faults{rewrite: func([]byte) []byte { return bytes.Repeat([]byte{'x'}, 900) }}, "does not answer in the kettler dialect"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t, kettler, kettler, c.faults)
				r.ask(200, 29*time.Second)
				r.wantProblem(c.problem)
				if err := r.bike.Close(); err != nil {
					t.Errorf("no load was sent, yet: %v", err)
				}
				_, written := r.traffic()
				if all := bytes.ToUpper(bytes.Join(written, nil)); bytes.Contains(all, []byte("PW")) || len(written) > 200 {
					t.Errorf("sent %q", all)
				}
			})
		})
	}
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, tunturi, builtIn(t, "tunturi", "E0 50 56 01", "E0 50 56 02"), faults{})
		r.ask(200, 5*time.Second)
		r.wantProblem("tunturi (placeholder)")
		if loads := r.Loads(); len(loads) > 0 {
			t.Errorf("sent %v", loads)
		}
	})
}

func TestKettlerIsFoundAtEitherSpeedInEitherCase(t *testing.T) {
	upper := builtIn(t, "kettler", "either_case: true", "")
	lower := builtIn(t, "kettler", "either_case: true", "", "send: ID", "send: id", "send: CM", "send: cm", "send: ST", "send: st", "PW", "pw")
	for _, baud := range []int{9600, 57600} {
		for _, console := range []*dialect.Dialect{upper, lower} {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t, builtIn(t, "kettler"), console, faults{baud: baud})
				if notLive := r.ask(25, 10*time.Second); notLive > releaseWithin-time.Second {
					t.Errorf("at %d baud, found after %v", baud, notLive)
				}
				r.climb()
			})
		}
	}
}

func TestABikeThatIgnoresLoadsIsNotRidden(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, builtIn(t, "tunturi"), builtIn(t, "tunturi", "min: 25", "min: 80"), faults{})
		r.ask(200, 5*time.Second)
		r.wantProblem("does not take the loads")
		r.wantLoad(25)
	})
}

func TestABikeWithALowerTopIsRidden(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, builtIn(t, "kettler"), builtIn(t, "kettler", "max: 400", "max: 150"), faults{})
		r.climb()
		if notLive := r.ask(200, 10*time.Second); notLive > 0 {
			t.Errorf("not live for %v", notLive)
		}
	})
}

func TestAnUnpluggedPortIsOpenedAgain(t *testing.T) {
	inEachDialect(t, func(t *testing.T, r *rig) {
		before := r.climb()
		old := r.ports[0]
		r.set(faults{unplugged: true})
		r.ask(200, 10*time.Second)
		r.wantProblem("stopped working; plug the bike in again. Until then the pedals may stay heavy")
		if opens, _ := r.traffic(); opens > 25 || !old.isClosed() {
			t.Errorf("%d opens in 10 s; old port closed: %v", opens, old.isClosed())
		}
		r.set(faults{})
		if notLive := r.ask(200, 25*time.Second); notLive > 2*time.Second {
			t.Errorf("back after %v", notLive)
		}
		r.wantLoad(200)
		r.wantSoftStart(r.Loads()[before:])
	})
}

func TestCloseLeavesTheMinimum(t *testing.T) {
	for phase := time.Duration(0); phase < time.Second; phase += 70 * time.Millisecond {
		inEachDialect(t, func(t *testing.T, r *rig) {
			r.climb()
			r.ask(300, phase)
			began := time.Now()
			if err := r.bike.Close(); err != nil || time.Since(began) > time.Second/2 {
				t.Errorf("Close took %v: %v", time.Since(began), err)
			}
			r.ask(300, 2*time.Second)
			r.wantLoad(25)
			r.wantProblem("closed")
			if released := len(r.console.dialect.Release) > 0; r.console.commanded == released {
				t.Error("the release requests were not sent")
			}
		})
	}
}

func TestCloseGreetsABikeThatRestarted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := builtIn(t, "kettler")
		r := newRig(t, d, d, faults{})
		r.climb()
		r.SwitchOff()
		r.SwitchOn()
		if err := r.bike.Close(); err != nil {
			t.Error(err)
		}
		r.wantLoad(25)
	})
}

func TestCloseIsBoundedAndHonest(t *testing.T) {
	for name, f := range map[string]faults{"dead": {deaf: true}, "never drained": {stuck: true}, "unplugged": {unplugged: true}} {
		t.Run(name, func(t *testing.T) {
			inEachDialect(t, func(t *testing.T, r *rig) {
				r.climb()
				r.set(f)
				r.ask(200, 6*time.Second)
				r.wantProblem("")
				began := time.Now()
				err := r.bike.Close()
				if err == nil || !strings.Contains(err.Error(), "did not confirm") || time.Since(began) > 4*time.Second {
					t.Errorf("Close took %v: %v", time.Since(began), err)
				}
			})
		})
	}
}

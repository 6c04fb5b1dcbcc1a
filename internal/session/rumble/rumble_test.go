package rumble

import (
	"slices"
	"testing"
	"time"

	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
)

func shakerAt(strength float64) *Shaker {
	var s Shaker
	s.SetStrength(strength)
	return &s
}

func riding(rough, speed float64, events ...play.Event) *play.View {
	return &play.View{State: play.Standard, Snapshot: sim.Snapshot{Riders: []sim.Rider{{Rough: rough, Speed: speed}}}, Events: events}
}

func TestRoughGroundShakesWithSpeedAndStrength(t *testing.T) {
	feel := func(strength, rough, speed float64) float64 {
		return shakerAt(strength).Feel(riding(rough, speed), 0).Low
	}
	full := feel(1, 1, 8)
	if full < 0.15 || feel(0.5, 1, 8) != full/2 || feel(1, 1, 3) >= full || feel(1, 0.5, 8) >= full || feel(1, 0.5, 3) <= 0 {
		t.Errorf("at most it is %v", full)
	}
	if meadow, standing, off := feel(1, 0.1, 8), feel(1, 1, 0), feel(0, 1, 8); meadow+standing+off != 0 {
		t.Errorf("a meadow %v, standing %v, turned off %v", meadow, standing, off)
	}
}

func TestABumpKnocksOnceAndABuildingTapsTwice(t *testing.T) {
	for kind, want := range map[sim.EventKind]string{sim.Bumped: "#.", sim.Finished: "#.#.", sim.Chopped: "."} {
		now, felt := riding(0, 0, play.Event{Kind: kind}), []byte{}
		for now.Tick = range gametime.TicksPerSecond {
			felt = append(felt, map[bool]byte{true: '.', false: '#'}[shakerAt(1).Feel(now, 0) == Motors{}])
		}
		if got := string(slices.Compact(felt)); got != want {
			t.Errorf("event %d feels like %s", kind, got)
		}
	}
}

func TestItStopsOutsideTheRide(t *testing.T) {
	s, now := shakerAt(1), riding(1, 8, play.Event{Kind: sim.Bumped})
	if s.Feel(now, 0).Low != 1 || s.Feel(now, time.Second) != (Motors{}) || s.Feel(nil, 0) != (Motors{}) {
		t.Error("a bump is weak, or a stalled or absent game rumbles")
	}
	for _, now.State = range []play.State{play.Start, play.Paused, play.Summary} {
		if m := s.Feel(now, 0); m != (Motors{}) {
			t.Errorf("%v: %v", now.State, m)
		}
	}
}

func TestJoltsAloneLeaveTheGroundOut(t *testing.T) {
	s := shakerAt(1)
	if rough, bump := s.FeelJolts(riding(1, 8), 0), s.FeelJolts(riding(1, 8, play.Event{Kind: sim.Bumped}), 0); rough != (Motors{}) || bump.Low != 1 {
		t.Errorf("rough ground gives %v, and a bump %v", rough, bump)
	}
}

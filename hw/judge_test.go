package hw_test

import (
	"testing"
	"time"

	"pedalvale/hw"
)

// judged has a judge see each pulse for a second, and returns what it believed at the end of each, with 0 for nothing.
func judged(pulses ...hw.BPM) (believed []hw.BPM) {
	const tick = time.Second / 10
	var judge hw.Judge
	var now time.Duration
	for _, pulse := range pulses {
		var last hw.Status
		for range time.Second / tick {
			now += tick
			last = judge.Believe(now, hw.Status{Live: true, Reading: hw.Reading{Pulse: hw.Measured(pulse)}}, hw.Load{})
		}
		believed = append(believed, last.Reading.Pulse.Value)
	}
	return believed
}

func TestOnlyAPulseThatAHeartCouldGiveIsBelieved(t *testing.T) {
	for name, c := range map[string]struct{ reported, believed []hw.BPM }{
		"impossible from the start": {[]hw.BPM{5, 25, 255, 70}, []hw.BPM{0, 0, 0, 70}},
		"a strap that slips":        {[]hw.BPM{130, 25, 255, 131}, []hw.BPM{130, 0, 0, 131}},
		"every other beat missed":   {[]hw.BPM{130, 65, 65, 128}, []hw.BPM{130, 0, 0, 128}},
		"a fall in several jumps":   {[]hw.BPM{150, 125, 100, 75}, []hw.BPM{150, 125, 0, 0}},
		"a quick recovery":          {[]hw.BPM{170, 166, 160, 157}, []hw.BPM{170, 166, 160, 157}},
		"a leap, and back":          {[]hw.BPM{110, 220, 110}, []hw.BPM{110, 220, 110}},
	} {
		got := judged(c.reported...)
		for i := range got {
			if got[i] != c.believed[i] {
				t.Errorf("%s: believed %v, want %v", name, got, c.believed)
				break
			}
		}
	}
}

func TestALowerPulseIsBelievedOnceAHeartCouldHaveFallenThatFar(t *testing.T) {
	reported := []hw.BPM{160}
	for range 20 {
		reported = append(reported, 100)
	}
	if got := judged(reported...); got[10] != 0 || got[20] != 100 {
		t.Errorf("believed %v", got)
	}
}

func TestAPowerFarOverTheLoadIsReplacedByAnEstimate(t *testing.T) {
	byWatts := hw.Status{Drive: hw.ByWatts, Range: hw.Range{Min: 25, Max: 800}}
	byLevel := hw.Status{Drive: hw.ByLevel, Levels: 24}
	for _, c := range []struct {
		bike     hw.Status
		reported hw.Watts
		believed bool
	}{{byWatts, 110, true}, {byWatts, 400, true}, {byWatts, 2000, false}, {byLevel, 900, true}, {byLevel, 2000, false}} {
		c.bike.Live = true
		c.bike.Reading = hw.Reading{Cadence: hw.Measured[hw.RPM](80), Power: hw.Measured(c.reported)}
		got := new(hw.Judge).Believe(time.Second, c.bike, hw.Load{Watts: 110, Level: 5}).Reading.Power
		if got.Estimated == c.believed || (got.Value == c.reported) != c.believed {
			t.Errorf("%g W on drive %v is taken as %+v", c.reported, c.bike.Drive, got)
		}
	}
}

func TestAStrapThatHasSlippedDoesNotHideTheGripsPulse(t *testing.T) {
	reading := func(pulse hw.BPM) hw.Status {
		return hw.Status{Live: true, Reading: hw.Reading{Pulse: hw.Measured(pulse)}}
	}
	if got := reading(165).WithSensor(reading(25)).Reading.Pulse.Value; got != 165 {
		t.Errorf("the pulse is %g", got)
	}
}

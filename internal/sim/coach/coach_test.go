package coach_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content/workout"
	"pedalvale/internal/sim/coach"
)

const perSecond = 30

// outing is a coach, the real governor, and a rider who makes whatever watts the bike is told.
type outing struct {
	coach.Coach
	settings config.Settings
	governor hw.Governor
	ticks    int64
	cadence  hw.RPM
	pulse    hw.BPM
	load     hw.Watts
	most     hw.Watts
}

func newOuting(plan coach.Plan, r config.Rider) *outing {
	o := &outing{Coach: coach.New(plan, perSecond), settings: config.Defaults(), cadence: 80}
	o.settings.Rider = r
	return o
}

func (o *outing) tick(shift int) {
	reading := hw.Reading{Cadence: hw.Measured(o.cadence), Power: hw.Measured(o.load), Pulse: hw.Measure[hw.BPM]{Value: o.pulse, Known: o.pulse > 0}}
	o.Step(coach.Moment{Rider: o.settings.Rider, Reading: reading, Pedalling: o.cadence > 0, Shift: shift})
	o.ticks++
	o.governor.Limits = o.Limits(&o.settings)
	o.load = o.governor.Step(time.Duration(o.ticks)*time.Second/perSecond, hw.Demand{Target: o.Target, Release: !o.Sets},
		hw.Status{Live: true, Reading: reading, Range: hw.Range{Min: 10, Max: 600, Step: 1}}).Watts
	o.most = max(o.most, o.load)
}

func (o *outing) ride(seconds int) {
	for range seconds * perSecond {
		o.tick(0)
	}
}

func TestAWorkoutFollowsItsStepsTheBiasAndThePedals(t *testing.T) {
	o := newOuting(coach.Plan{Workout: &workout.Workout{Steps: []workout.Step{
		{Kind: workout.Share, Seconds: 60, From: 0.88, To: 0.88}, {Kind: workout.Free, Seconds: 60}, {Kind: workout.Watts, Seconds: 60, From: 100, To: 160},
	}, Cues: []workout.Cue{{At: 55, Seconds: 10, Text: "Soon"}}}}, config.Rider{Level: 213})
	o.cadence = 0
	if o.ride(30); o.Elapsed != 0 || !o.Waiting {
		t.Errorf("before the first turn of the pedals: %+v", o.Status)
	}
	o.cadence = 80
	if o.ride(56); o.Target != 187.44 || o.load != 187 || o.Cue != "Soon" || o.Left != 4*time.Second {
		t.Errorf("at 88%% of 213 W the bike has %v W: %+v", o.load, o.Status)
	}
	o.tick(-1)
	o.tick(-1)
	o.ride(10)
	if o.tick(1); o.Sets || o.Bias != 0.9 || o.TakesGears() {
		t.Errorf("riding freely: %+v", o.Status)
	}
	o.cadence = 0
	o.ride(300)
	o.cadence = 80
	if o.ride(74); math.Abs(float64(o.Target)-0.9*130) > 0.2 {
		t.Errorf("half way up the ramp, after a stop that cost 10 s: %+v", o.Status)
	}
	if o.ride(31); !o.Done || o.Sets {
		t.Errorf("at the end: %+v", o.Status)
	}
}

func TestAnEasyStepStaysEasyUnderALowCeilingWithNoLevel(t *testing.T) {
	easy := &workout.Workout{Steps: []workout.Step{{Kind: workout.Share, Seconds: 60, From: 0.5, To: 0.5}}}
	for rider, want := range map[config.Rider]hw.Watts{{}: 50, {Ceiling: 300}: 50, {Ceiling: 50}: 25, {Ceiling: 50, Level: 80}: 40} {
		o := newOuting(coach.Plan{Workout: easy}, rider)
		if o.ride(30); o.load != want {
			t.Errorf("%+v gets %v W", rider, o.load)
		}
	}
}

func TestAPulseIsHeldInItsZoneForAllKindsOfHeart(t *testing.T) {
	zone := coach.Zone{Low: 108, High: 132}
	for seed := range uint64(100) {
		chance := rand.New(rand.NewPCG(seed, 1))
		between := func(a, b float64) float64 { return a + (b-a)*chance.Float64() }
		// The pulse settles at 160 at the rider's true level, which the stored one misses by up to a quarter.
		level, resting, lag, delay := between(70, 300), between(55, 85), between(25, 70), int(between(3, 15))
		o := newOuting(coach.Plan{Pulse: zone}, config.Rider{Level: hw.Watts(level * between(0.75, 1.25))})
		heart, loads, highest, outside := resting, make([]float64, delay), 0.0, 0
		for second := range 1800 {
			drift := 10 * float64(second) / 1800
			heart += (resting + (160-resting)*loads[second]/level + drift - heart) / lag
			o.pulse = hw.BPM(math.Round(heart + 2*chance.NormFloat64()))
			o.ride(1)
			if loads, highest = append(loads, float64(o.load)), max(highest, heart); second > 480 && math.Abs(heart-120) > 12 {
				outside++
			}
		}
		if highest > 132 || outside > 0 {
			t.Errorf("seed %d: the pulse reached %.0f, and was outside the zone for %d s after 8 minutes", seed, highest, outside)
		}
	}
}

func TestNoPulseMeansNoLoad(t *testing.T) {
	o := newOuting(coach.Plan{Pulse: coach.Zone{Low: 110, High: 130}}, config.Rider{Level: 150, Floor: 60})
	if o.ride(20); o.most != 10 || !o.Waiting {
		t.Errorf("before any pulse, the load reached %v W", o.most)
	}
	o.pulse = 80
	o.ride(200)
	held := o.load
	o.pulse = 0
	if o.ride(4); o.load != held || held < 100 {
		t.Errorf("a short gap took %v W to %v W", held, o.load)
	}
	if o.ride(1); !o.PulseLost || o.load != 10 {
		t.Errorf("5 s on, the load is %v W: %+v", o.load, o.Status)
	}
	o.pulse = 80
	if o.ride(10); o.load > 50 {
		t.Errorf("with the pulse back, the load leapt to %v W", o.load)
	}
}

func TestACalibrationEndsWhenTheRiderHasHadEnough(t *testing.T) {
	for _, c := range []struct {
		name        string
		rider       config.Rider
		seconds     int
		then        func(*outing)
		level, most hw.Watts
	}{
		{"cadence sinks", config.Rider{}, 6*60 + 20, func(o *outing) { o.cadence = 55; o.ride(4) }, 70, 105},
		{"gear down", config.Rider{}, 6*60 + 20, func(o *outing) { o.tick(-1) }, 80, 105},
		{"the pulse is lost", config.Rider{Age: 40}, 4*60 + 20, func(o *outing) { o.pulse = 120; o.ride(1); o.pulse = 0; o.ride(16) }, 45, 75},
		{"the pulse races", config.Rider{Age: 40}, 4*60 + 20, func(o *outing) { o.pulse = 156; o.ride(1) }, 45, 75},
		{"too soon", config.Rider{}, 100, func(o *outing) { o.tick(-1) }, 0, 30},
		{"no one asks for more", config.Rider{Floor: 100}, 9 * 60, func(*outing) {}, 110, 120},
		{"two more steps are asked for", config.Rider{}, 8*60 + 5, func(o *outing) { o.tick(1); o.ride(65); o.tick(1); o.ride(120) }, 135, 150},
		{"a ceiling that was set", config.Rider{Ceiling: 80}, 5*60 + 5, func(o *outing) { o.tick(1); o.ride(60) }, 70, 75},
		{"a ceiling under the known level", config.Rider{Level: 150, Ceiling: 80}, 5*60 + 5, func(*outing) {}, 150, 75},
	} {
		o := newOuting(coach.Plan{Calibrate: true}, c.rider)
		o.ride(c.seconds)
		if c.then(o); !o.Done || o.Level != c.level || o.most != c.most || o.load != 10 {
			t.Errorf("%s: found %v W after loads up to %v W, and left %v W; done: %v", c.name, o.Level, o.most, o.load, o.Done)
		}
	}
}

func TestACalibrationGoesOnThroughASettlingCadence(t *testing.T) {
	o := newOuting(coach.Plan{Calibrate: true}, config.Rider{})
	for _, o.cadence = range []hw.RPM{105, 90, 64, 62, 56} {
		if o.ride(60); o.Done {
			t.Fatalf("it ended at %v rpm", o.cadence)
		}
	}
}

func TestZonesAreReadOrRefusedWithTheReason(t *testing.T) {
	forty := config.Rider{Age: 40, PulseLimit: 145}
	for text, want := range map[string]coach.Zone{"Moderate": {Low: 108, High: 132}, "110-130": {Low: 110, High: 130}, "110 – 130": {Low: 110, High: 130}} {
		if got, err := coach.ParseZone(text, forty); got != want || err != nil {
			t.Errorf("%s: %v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{"vigorous": "pulse limit of 145", "130-110": "at least 4 wide", "120": "not a pulse zone"} {
		if _, err := coach.ParseZone(text, forty); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
	if _, err := coach.ParseZone("light", config.Rider{}); err == nil || !strings.Contains(err.Error(), "needs the rider's age") {
		t.Errorf("with no age: %v", err)
	}
}

package hw_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"pedalvale/hw"
)

// outing is a seeded run of hills, gears, legs and faults.
type outing struct {
	random *rand.Rand
	limits hw.Limits

	now         time.Duration
	slope, gear float64
	rpm, drift  float64
	release     bool
	fault       func(*hw.Status, *hw.Demand)
}

var faults = []func(*hw.Status, *hw.Demand){
	func(s *hw.Status, _ *hw.Demand) { s.Live, s.Reading = false, hw.Reading{} },
	func(s *hw.Status, _ *hw.Demand) { s.Reading.Cadence = hw.Measure[hw.RPM]{} },
	func(s *hw.Status, _ *hw.Demand) { s.Reading.Cadence.Estimated = true },
	func(s *hw.Status, _ *hw.Demand) { s.Reading.Cadence.Value = hw.RPM(math.NaN()) },
	func(s *hw.Status, _ *hw.Demand) { s.Reading.Cadence.Value = hw.RPM(math.Inf(1)) },
	func(s *hw.Status, _ *hw.Demand) { s.Reading.Cadence.Value = -5 },
	func(s *hw.Status, _ *hw.Demand) { s.Reading.Cadence.Value = 0 },
	func(s *hw.Status, _ *hw.Demand) { s.Reading.Power = hw.Measure[hw.Watts]{} },
	func(s *hw.Status, _ *hw.Demand) { s.Reading.Power.Value = hw.Watts(math.NaN()) },
	func(s *hw.Status, _ *hw.Demand) { s.Reading.Power.Value = 0 },
	func(s *hw.Status, _ *hw.Demand) { s.Reading.Power.Value = 3000 },
	func(_ *hw.Status, d *hw.Demand) { d.Target = hw.Watts(math.NaN()) },
	func(_ *hw.Status, d *hw.Demand) { d.Target = hw.Watts(math.Inf(1)) },
}

func newOuting(seed uint64) *outing {
	o := &outing{random: rand.New(rand.NewPCG(seed, 3)), rpm: 70}
	ceiling := o.between(30, 400)
	o.limits = hw.Limits{Floor: hw.Watts(o.between(0, ceiling/2)), Ceiling: hw.Watts(ceiling), TorqueNm: o.between(8, 60), Rise: hw.Watts(o.between(2, 10))}
	return o
}

func (o *outing) between(low, high float64) float64 { return low + (high-low)*o.random.Float64() }

func (o *outing) every(seconds int) bool { return o.random.IntN(30*seconds) == 0 }

// advance returns the next tick's demand and status.
func (o *outing) advance(bike func() hw.Status) (hw.Demand, hw.Status) {
	if o.now += tick; o.every(120) { // the game stalls
		o.now += time.Duration(o.between(0, 20) * float64(time.Second))
	}
	if o.every(8) {
		o.slope, o.gear = o.between(-0.2, 0.4), float64(o.random.IntN(12))
	}
	if o.every(4) {
		o.drift = o.between(-6, 6) + (70-o.rpm)/15
	}
	if o.rpm = min(max(o.rpm+o.drift/30, 0), 130); o.every(90) || o.release && o.every(3) {
		o.release = !o.release
	}
	if o.every(40) {
		o.fault = faults[o.random.IntN(len(faults))]
	} else if o.every(3) {
		o.fault = nil
	}
	demand, status := hw.Demand{Target: hw.Watts(45 + 10*o.gear + 500*o.slope), Release: o.release}, bike()
	if o.fault != nil {
		o.fault(&status, &demand)
	}
	return demand, status
}

func mustRelease(d hw.Demand, s hw.Status) bool {
	rpm := s.Reading.Cadence
	return d.Release || math.IsNaN(float64(d.Target)) || !s.Live || !rpm.Known || rpm.Estimated || !(rpm.Value > 0 && rpm.Value < 1000)
}

func (o *outing) torqueCap(rpm hw.RPM) hw.Watts {
	return hw.Watts(o.limits.TorqueNm*float64(rpm)*2*math.Pi/60) + 1e-9
}

const outings, outingTicks = 300, 30 * 240

// Each limit is checked from the outside, and gives way only to those before it.
func TestEveryLoadObeysTheLimitsInTheirOrder(t *testing.T) {
	var atFloor, atCeiling int
	for seed := range uint64(outings) {
		o := newOuting(seed)
		loads := hw.Range{Min: hw.Watts(5 * o.random.IntN(11)), Max: hw.Watts(o.between(100, 800)), Step: []hw.Watts{0, 1, 5, 25}[o.random.IntN(4)]}
		lag := hw.Lag{Stop: time.Duration(o.between(0, 6.25) * float64(time.Second))}
		g := hw.Governor{Limits: o.limits}
		// reachable is the highest load that the rate of rise allows, given the loads so far.
		reachable, owed, before := loads.Min, loads.Min, time.Duration(0)
		var lately [120]hw.RPM
		for i := range outingTicks {
			demand, bike := o.advance(func() hw.Status {
				return hw.Status{Live: true, Range: loads, Lag: lag, Reading: hw.Reading{Cadence: hw.Measured(hw.RPM(math.Round(o.rpm)))}}
			})
			load, rpm := g.Step(o.now, demand, bike), bike.Reading.Cadence.Value
			w, steps := load.Watts, float64((load.Watts-loads.Min)/loads.Step)
			reachable += o.limits.Rise*hw.Watts(min(o.now-before, 250*time.Millisecond).Seconds()) + 1e-9
			// owed is what a rider whose legs are not slowing must have been given by now.
			owed = min(owed+o.limits.Rise*hw.Watts(tick.Seconds()), max(demand.Target-loads.Step/2, o.limits.Floor), o.limits.Ceiling, o.torqueCap(rpm), loads.Max)
			lately[i%len(lately)] = rpm
			for _, earlier := range lately {
				if earlier > rpm || mustRelease(demand, bike) {
					owed = loads.Min
				}
			}
			broken := ""
			switch {
			case !(w >= loads.Min && w <= loads.Max) || loads.Step > 0 && math.Abs(steps-math.Round(steps)) > 1e-6 || load.Level != 0:
				broken = "the bike's range and step"
			case w == loads.Min && w >= owed-loads.Step-1e-6:
			case mustRelease(demand, bike):
				broken = "a release"
			case w > o.torqueCap(rpm):
				broken = "the torque cap"
			case w > o.limits.Ceiling:
				broken = "the ceiling"
			case w > reachable:
				broken = "the rate of rise"
			case w > max(demand.Target+loads.Step/2, o.limits.Floor):
				broken = "the demand"
			case w < owed-loads.Step-1e-6:
				broken = fmt.Sprintf("the floor or the demand, which owe %v W", owed)
			case w == o.limits.Ceiling:
				atCeiling++
			case w == o.limits.Floor:
				atFloor++
			}
			if broken != "" {
				t.Fatalf("seed %d at %v: %v W breaks %s\n%+v\n%+v\n%+v", seed, o.now, w, broken, o.limits, demand, bike)
			}
			reachable, before = min(reachable, w+loads.Step), o.now
		}
	}
	if atFloor < 1000 || atCeiling < 1000 {
		t.Errorf("the outings hardly met the limits: %d ticks at the floor and %d at the ceiling", atFloor, atCeiling)
	}
}

func TestEveryLevelObeysTheLimitsInTheirOrder(t *testing.T) {
	var rises, sheds, ticksOver int
	for seed := range uint64(outings) {
		o, b := newOuting(seed), newMagnetBike(8+int(seed%41))
		b.lightest, b.heaviest, b.curve, b.noise = o.between(2, 8), o.between(25, 70), o.between(0.8, 2), o.between(0, 0.1)
		b.shows, o.limits.TopLevel = min(1, float64(seed%4)), o.random.IntN(2)*o.random.IntN(60)
		g, was := hw.Governor{Limits: o.limits}, 1
		var rose, eased time.Duration
		for range outingTicks {
			demand, bike := o.advance(func() hw.Status { return b.status(o.now, o.rpm) })
			level, rpm, power := g.Step(o.now, demand, bike).Level, bike.Reading.Cadence.Value, bike.Reading.Power
			measured := power.Known && !power.Estimated && power.Value >= 0
			tooHeavy := measured && power.Value > min(o.limits.Ceiling, o.torqueCap(rpm)) || rpm < 40
			if level < was || !tooHeavy {
				eased = o.now
			}
			broken := ""
			switch {
			case level < 1 || level > b.levels:
				broken = "the bike's range"
			case level == 1:
				eased = o.now
			case mustRelease(demand, bike) || rpm < 20:
				broken = "a release"
			case o.limits.TopLevel > 0 && level > o.limits.TopLevel, o.limits.TopLevel == 0 && !measured && level > (b.levels+3)/4:
				broken = "the top level"
			case tooHeavy && (level > was || o.now-eased > time.Second+tick):
				broken = "the ceiling or the torque cap, or ignores sinking legs"
			case level > was+1 || level > was && o.now-rose < time.Second:
				broken = "the rate of rise"
			}
			if broken != "" {
				t.Fatalf("seed %d at %v: level %d after %d breaks %s\n%+v\n%+v\n%+v", seed, o.now, level, was, broken, o.limits, demand, bike)
			}
			if level > was {
				rose, rises = o.now, rises+1
			} else if level < was && tooHeavy {
				sheds++
			}
			if b.level, was = level, level; b.shows > 0 && level > 1 && b.power(o.rpm) > 1.25*float64(o.limits.Ceiling) {
				ticksOver++
			}
		}
	}
	t.Logf("%d rises, %d sheds; true power a quarter over the ceiling in %.2f%% of ticks", rises, sheds, 100*float64(ticksOver)/(outings*outingTicks))
	if rises < 5000 || sheds < 500 || ticksOver > outings*outingTicks/200 {
		t.Errorf("%d rises, %d sheds, %d ticks far over the ceiling", rises, sheds, ticksOver)
	}
}

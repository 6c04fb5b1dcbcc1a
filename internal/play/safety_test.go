package play_test

import (
	"strings"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/testkit/playtest"
)

func TestEasingOffHoldsUntilADeliberatePress(t *testing.T) {
	p := playtest.New(t, func(s *play.Setup) { s.Settings.Rider.PulseLimit = 170 })
	for range 6 {
		p.Press(hw.EaseOff)
		p.Run(0.5)
		p.Expect("pressed in a hurry", play.Standard, true)
	}
	p.Press(hw.Pause, hw.Pause)
	p.Run(3)
	p.Expect("after a pause", play.Standard, true)
	p.Press(hw.EaseOff)
	p.Expect("resumed", play.Standard, false)

	p.Bike.Reading.Pulse = hw.Measured[hw.BPM](171)
	p.Run(3)
	p.Press(hw.EaseOff)
	p.Expect("over the pulse limit", play.Standard, true)
	p.Bike.Reading.Pulse.Value = 169
	p.Run(3)
	p.Press(hw.EaseOff)
	p.Expect("just under it", play.Standard, true)
	p.Bike.Reading.Pulse.Value = 160
	p.Run(3)
	p.Expect("the pulse has fallen", play.Standard, true)
	p.Press(hw.EaseOff)
	p.Expect("resumed again", play.Standard, false)
}

func expectEased(p *playtest.Player, why string, canResume bool) {
	p.T.Helper()
	if s := p.View(); !s.Eased.Holds || !strings.Contains(s.Eased.Words, why) || !s.Demand.Release || s.CanResume != canResume {
		p.T.Errorf("eased %q, can resume %v, %+v; want %q, %v", s.Eased.Words, s.CanResume, s.Demand, why, canResume)
	}
}

func TestAPulseLimitGivesNoLoadWithoutAPulse(t *testing.T) {
	p := playtest.New(t, func(s *play.Setup) { s.Settings.Rider.PulseLimit = 170 })
	p.Constraints.NeedsPulse = true
	p.Run(1)
	expectEased(p, "needs a pulse", false)
	p.Bike.Reading.Pulse = hw.Measured[hw.BPM](120)
	p.Run(1)
	p.Expect("the strap is on", play.Standard, false)

	p.Bike.Reading.Pulse = hw.Measure[hw.BPM]{}
	p.Run(14)
	if demand := p.View().Demand; demand.Release || !demand.NoRise {
		t.Errorf("in a gap in the pulse: %+v", demand)
	}
	p.Run(2)
	for range 3 {
		p.Press(hw.EaseOff)
		p.Run(3)
		expectEased(p, "pulse is lost", false)
	}
	p.Bike.Reading.Pulse = hw.Measured[hw.BPM](120)
	p.Run(3)
	expectEased(p, "for your pulse", true)
	p.Press(hw.EaseOff)
	p.Expect("resumed", play.Standard, false)
}

func TestLosingTheStrapDoesNotEndTheWaitForAHighPulseToFall(t *testing.T) {
	p := playtest.New(t, func(s *play.Setup) { s.Settings.Rider.PulseLimit = 170 })
	p.Bike.Reading.Pulse = hw.Measured[hw.BPM](175)
	p.Run(1)
	p.Bike.Reading.Pulse = hw.Measure[hw.BPM]{}
	for range 10 {
		p.Run(3)
		p.Press(hw.EaseOff)
		expectEased(p, "Let it fall to 160", false)
	}
}

package game

import (
	"slices"
	"strings"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/rider"
	"pedalvale/villagers"
)

func TestMenusReleaseTheLoadAndStopTheVillage(t *testing.T) {
	p := newPlay(t, func(s *Setup) { s.Menu = true })
	p.turnPedals(80)
	p.run(2)
	p.expect("at first", Start, true)
	labelled := func(item Item, label string) bool { return item.Label == label }
	if s := p.press(hw.Next); !slices.EqualFunc(s.Menu.Items, []string{"Begin", "New valley", "Quit"}, labelled) || s.Menu.Chosen != 1 || s.Ride.Elapsed != 0 {
		t.Errorf("the start menu: %+v after %v", s.Menu, s.Ride.Elapsed)
	}
	p.press(hw.Forward, hw.Forward, hw.Action)
	p.expect("begun", Standard, false)

	p.run(1)
	before := p.press(hw.Pause)
	p.run(5)
	p.expect("paused", Paused, true)
	if s := p.Snapshot(); s.VillageTime != before.VillageTime || s.Riders[0].At != before.Riders[0].At || s.Riders[0].Energy != before.Riders[0].Energy {
		t.Error("the game went on in a pause")
	}
	p.press(hw.Pause)
	p.expect("resumed", Standard, false)

	p.press(hw.Cancel, hw.Next, hw.Action)
	p.expect("ended from the pad", Summary, true)
	if s := p.press(hw.Action); s.Request != Exit {
		t.Errorf("request %v after Finish", s.Request)
	}
}

func TestASilentBikeOrLostPadPausesUntilItReturns(t *testing.T) {
	p := newPlay(t)
	p.bike = hw.Status{Problem: "unplugged"}
	p.run(8)
	if s := p.press(hw.Action, hw.Cancel); s.Menu.Note != "Unplugged" || s.Riders[0].Reading.Cadence.Known {
		t.Errorf("note %q, reading %+v", s.Menu.Note, s.Riders[0].Reading)
	}
	p.expect("a silent bike", Paused, true)
	p.turnPedals(0)
	p.run(0.1)
	p.expect("the bike is back", Standard, false)

	p.press(hw.Build)
	p.held.Lost = true
	p.run(1)
	p.expect("a lost pad", Paused, true)
	p.held.Lost = false
	p.run(0.1)
	p.expect("the pad is back", InsertBuilding, false)

	p.press(hw.Pause)
	p.bike.Live = false
	p.run(1)
	p.bike.Live = true
	p.run(1)
	p.expect("the rider's own pause outlasts the bike's silence", Paused, true)
}

func TestEasingOffHoldsUntilADeliberatePress(t *testing.T) {
	p := newPlay(t, func(s *Setup) { s.Settings.Rider.PulseLimit = 170 })
	for range 6 {
		p.press(hw.EaseOff)
		p.run(0.5)
		p.expect("pressed in a hurry", Standard, true)
	}
	p.press(hw.Pause, hw.Pause)
	p.run(3)
	p.expect("after a pause", Standard, true)
	p.press(hw.EaseOff)
	p.expect("resumed", Standard, false)

	p.bike.Reading.Pulse = hw.Measured[hw.BPM](171)
	p.run(3)
	p.press(hw.EaseOff)
	p.expect("over the pulse limit", Standard, true)
	p.bike.Reading.Pulse.Value = 169
	p.run(3)
	p.press(hw.EaseOff)
	p.expect("just under it", Standard, true)
	p.bike.Reading.Pulse.Value = 160
	p.run(3)
	p.expect("the pulse has fallen", Standard, true)
	p.press(hw.EaseOff)
	p.expect("resumed again", Standard, false)
}

func (p *play) expectEased(why string, canResume bool) {
	p.t.Helper()
	if me := p.Snapshot().Riders[0]; !strings.Contains(me.Eased, why) || !me.Demand.Release || me.CanResume != canResume {
		p.t.Errorf("eased %q, can resume %v, %+v; want %q, %v", me.Eased, me.CanResume, me.Demand, why, canResume)
	}
}

func TestAPulseLimitGivesNoLoadWithoutAPulse(t *testing.T) {
	p := newPlay(t, func(s *Setup) { s.Settings.Rider.PulseLimit = 170 })
	p.imposed.NeedsPulse = true
	p.run(1)
	p.expectEased("needs a pulse", false)
	p.bike.Reading.Pulse = hw.Measured[hw.BPM](120)
	p.run(1)
	p.expect("the strap is on", Standard, false)

	p.bike.Reading.Pulse = hw.Measure[hw.BPM]{}
	p.run(14)
	if demand := p.Snapshot().Riders[0].Demand; demand.Release || !demand.NoRise {
		t.Errorf("in a gap in the pulse: %+v", demand)
	}
	p.run(2)
	for range 3 {
		p.press(hw.EaseOff)
		p.run(3)
		p.expectEased("pulse is lost", false)
	}
	p.bike.Reading.Pulse = hw.Measured[hw.BPM](120)
	p.run(3)
	p.expectEased("for your pulse", true)
	p.press(hw.EaseOff)
	p.expect("resumed", Standard, false)
}

func TestLosingTheStrapDoesNotEndTheWaitForAHighPulseToFall(t *testing.T) {
	p := newPlay(t, func(s *Setup) { s.Settings.Rider.PulseLimit = 170 })
	p.bike.Reading.Pulse = hw.Measured[hw.BPM](175)
	p.run(1)
	p.bike.Reading.Pulse = hw.Measure[hw.BPM]{}
	for range 10 {
		p.run(3)
		p.press(hw.EaseOff)
		p.expectEased("Let it fall to 160", false)
	}
}

func TestANodeOffersAWoodcutterAndHoldsTheOfferAMoment(t *testing.T) {
	p := newPlay(t)
	p.turnPedals(80)
	s := p.until("the node's prompt", 30, func(s *Snapshot) bool { return s.Prompt.Target == ForestNode })
	if s.Goal.Text != "Find work in the forest" { // it names no one, since whoever is nearest goes
		t.Errorf("the goal is %q", s.Goal.Text)
	}
	after := p.press(hw.Action)
	if s.State != Action || after.Riders[0].Energy > s.Riders[0].Energy-9.9 || !after.Spots[0].Worked {
		t.Errorf("%v; energy %v then %v; %+v", s.State, s.Riders[0].Energy, after.Riders[0].Energy, after.Spots[0])
	}
	p.riders[0].Energy = 2
	p.press(hw.Action)
	p.expectSaid("Pedal for 8 more energy")
	p.riders[0].Energy = 50
	if s := p.press(hw.Action, hw.Action); s.Prompt != (Prompt{}) || s.Riders[0].Energy < 40 {
		t.Errorf("with everyone sent, the prompt is %+v, and %v energy is left", s.Prompt, s.Riders[0].Energy)
	}

	p.riders[0].At = p.green().At(0, -30)
	p.run(1.5)
	p.expect("just after leaving", Action, false)
	p.run(1)
	p.expect("well after", Standard, false)
}

func TestTheRiderPushesVillagersAndIsNeverPushed(t *testing.T) {
	alone, crowded := newPlay(t), newPlay(t)
	crowded.rearrange(func(v *village) { v.folk.people[0].At = crowded.green().At(0, 5) })
	alone.turnPedals(80)
	crowded.turnPedals(80)
	for range 3 * TicksPerSecond {
		alone.press(hw.Forward)
		if s := crowded.press(hw.Forward); s.Villagers[0].At.Dist(s.Riders[0].At) < rider.Radius+villagers.Radius-1e-9 {
			t.Fatal("the rider is inside a villager")
		}
	}
	if right, _ := crowded.green().Local(crowded.people()[0].At); right*right < 0.8 || crowded.riders[0].At != alone.riders[0].At {
		t.Errorf("the villager is %.2f m aside; the rider is at %v, not %v", right, crowded.riders[0].At, alone.riders[0].At)
	}
}

func TestTheStartMenuSaysWhileThePadIsGone(t *testing.T) {
	p := newPlay(t, func(s *Setup) { s.Menu = true })
	usual := p.Snapshot().Menu.Note
	p.held.Lost = true
	p.run(0.1)
	gone := p.Snapshot().Menu.Note
	p.held.Lost = false
	p.run(0.1)
	if back := p.Snapshot().Menu.Note; !strings.HasPrefix(usual, "Valley") || !strings.HasPrefix(gone, "The pad is gone") || back != usual {
		t.Errorf("%q, then %q, then %q", usual, gone, back)
	}
}

func TestARideKeepsASprintThatFallsBetweenTheMomentsOfItsChart(t *testing.T) {
	p := newPlay(t)
	for _, watts := range []hw.Watts{100, 100, 400, 100, 100, 100} {
		p.bike = hw.Status{Live: true, Reading: hw.Reading{Power: hw.Measured(watts)}}
		p.run(1)
	}
	ride := p.Snapshot().Ride
	charted := slices.ContainsFunc(ride.Trace, func(m Moment) bool { return m.Reading.Power.Value == 400 })
	if charted || ride.Highest != (hw.Reading{Power: hw.Measured[hw.Watts](400)}) {
		t.Errorf("highest %+v; chart %+v", ride.Highest, ride.Trace)
	}
}

package together

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/testkit/nettest"
	"pedalvale/villagers"
)

// Two groups whose riders differ only in their bodies must send the very same bytes, saves and recorded steps among them.
func TestNoByteDependsOnAPulseAWeightOrAnAge(t *testing.T) {
	t.Parallel()
	overhear := func(weight float64, age int, pulse hw.BPM, isShared bool) ([]byte, *group) {
		body := config.Rider{Level: 120, Weight: weight, Age: age, RestingPulse: pulse / 2, PulseLimit: pulse + 40, EffortByPulse: true}
		g := newGroup(t, nettest.Poor, setupFor(body))
		var recorded [][]byte
		g.host.step = func(f play.Frame) *play.View {
			defer func() { recorded = append(recorded, g.hosting.LastStep()) }()
			return g.hosting.Step(f)
		}
		guest := g.mustJoin(body)
		for _, r := range []*rider{&g.host, &guest.rider} {
			r.hands = new(hw.Controls) // a bot would change gear by the pulse, as a person might
			r.pulse = hw.Measured(pulse)
		}
		guest.rider.constraints.SharesPulse = isShared
		g.run(3)
		body.Weight++
		guest.changes.Profile = &body
		g.run(3)
		g.mustJoin(config.Rider{}) // who is sent a save with both in it
		if guest.now.Me().Reading.Pulse.Value != pulse || guest.now.Ride.Calories == 0 {
			t.Errorf("the guest's own screen has %+v", guest.now.Me().Reading)
		}
		return bytes.Join(slices.Concat(g.net.overheard, recorded), nil), g
	}
	pulseToRules := func(g *sim.Game, id sim.PlayerID) villagers.Figure { return g.Player(id).Seen.Of[villagers.Pulse] }

	first, g := overhear(61, 47, 141, false)
	if second, _ := overhear(93, 22, 117, false); !bytes.Equal(first, second) {
		t.Error("the bytes differ with the riders' bodies")
	}
	for _, game := range []*sim.Game{g.hosting.game, g.guests[0].host.game} {
		if pulseToRules(game, 0).Known || pulseToRules(game, 1).Known {
			t.Error("the rules know a pulse")
		}
	}
	shared, g := overhear(61, 47, 141, true)
	if game := g.guests[1].host.game; bytes.Equal(first, shared) || pulseToRules(game, 1).Value != 141 || pulseToRules(game, 0).Known {
		t.Errorf("with the guest's pulse shared, the rules have %v and %v", pulseToRules(game, 0), pulseToRules(game, 1))
	}
	if other, _ := overhear(93, 22, 141, true); !bytes.Equal(shared, other) {
		t.Error("sharing a pulse shares a weight or an age too")
	}
}

func TestNothingFromAHostChangesAGuestsLimitsOrGears(t *testing.T) {
	t.Parallel()
	setup := setupFor(config.Rider{Level: 600, Ceiling: 1000})
	setup.Settings.Load.Base, setup.Settings.Load.Hill, setup.Settings.Load.TorqueCap, setup.Settings.Load.Rise = 400, 5000, 80, 10
	g := newGroup(t, nettest.Weather{}, setup)
	guest := g.mustJoin(config.Rider{Level: 60, PulseLimit: 150})
	guest.hands = &hw.Controls{Brake: 1}
	g.run(15) // for the slope to be felt in full
	limits, demand := guest.Seat.Limits(), guest.now.Demand

	forged := moveOf(sim.Input{Doing: sim.Playing, Brake: 1, Shift: 1, Orders: []sim.Order{
		sim.SetProfile{Profile: config.Rider{Level: 600, Ceiling: 1000}}, sim.Follow{Plan: coach.Plan{Shaped: coach.ShapedRide{Minutes: 10, Shape: coach.Intervals}, Skip: 300}},
	}})
	g.hosting.guests[0].moves.waiting = slices.Repeat([]move{forged}, 10)
	g.run(2)
	if theirs := guest.host.game.Player(guest.now.Player); theirs.Profile.Ceiling != 1000 || !theirs.Coach.Active() {
		t.Fatalf("the forgery did not reach the guest's game: %+v", theirs.Profile)
	}
	if now := guest.Seat.Limits(); now != limits || limits.Ceiling != 72 || guest.now.Demand.Target > demand.Target+3 || guest.now.Coach.Active() {
		t.Errorf("the limits went from %+v to %+v, and the demand from %+v to %+v", limits, now, demand, guest.now.Demand)
	}
	guest.pulse = hw.Measured[hw.BPM](170)
	g.until("the pulse limit's dropping the load", 5, func() bool { return guest.now.Demand.Release })
}

func TestAStalledHostDropsTheLoadWithinASecond(t *testing.T) {
	t.Parallel()
	g, guest := newPair(t, nettest.Poor)
	g.run(3)
	g.host.isAsleep = true
	g.until("the load's dropping", 1, func() bool { return guest.now.Demand.Release })
	g.run(3)
	if now := guest.now; now.State != play.Paused || !now.Demand.Release || now.Menu.Items[0].Label != "Ride on alone" {
		t.Errorf("%v, with %+v", now.State, now.Menu)
	}
	g.host.isAsleep = false
	g.until("riding on", 3, func() bool { return !guest.now.Demand.Release })
}

func TestALinkThatIsCutFor20sComesBackWithTheRideWhole(t *testing.T) {
	t.Parallel()
	g, guest := newPair(t, nettest.Weather{})
	guest.changes.Plan = &coach.Plan{Shaped: coach.UsualRide}
	g.run(10)
	before := guest.now.Ride
	g.net.cut(true)
	g.run(1)
	for range 19 * second {
		g.tick()
		if !guest.now.Demand.Release || g.host.now.Demand.Release {
			t.Fatalf("the guest's demand is %+v, and the host's %+v", guest.now.Demand, g.host.now.Demand)
		}
	}
	if g.hosting.game.Headcount() != 1 {
		t.Error("the guest is still in the host's valley")
	}
	g.net.cut(false)
	<-g.net.called
	for guest.lost != nil { // the new game is opened in the background
		g.tick()
		time.Sleep(5 * time.Millisecond)
	}
	g.run(10)
	after, shared := guest.now.Ride, g.hosting.game.Player(guest.now.Player)
	if guest.now.Demand.Release || after.Distance < before.Distance+15 || after.Work <= before.Work || guest.Tally().Resyncs > 0 || !shared.Coach.Active() {
		t.Errorf("the ride went from %v m to %v m, with %+v", before.Distance, after.Distance, guest.Tally())
	}
}

func TestAGuestWhoseHostHasLeftRidesOnAloneWithAVillager(t *testing.T) {
	t.Parallel()
	g, guest := newPair(t, nettest.Weather{})
	bot, err := g.join(config.Rider{}, Terms{Patience: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	g.run(5)
	g.hosting.Close()
	g.run(5)
	before := guest.now.Ride.Distance
	if now := guest.now; now.State != play.Paused || !now.Demand.Release || now.Menu.Note != "The host has left" || bot.now.State == play.Paused {
		t.Fatalf("the guest is %v with %+v, and the bot %v", now.State, now.Menu, bot.now.State)
	}
	guest.press(hw.Action)
	g.tick()
	guest.hands = nil
	g.run(10)
	now := guest.now
	if now.Demand.Release || now.Ride.Distance < before+20 || !now.Riders[0].IsGone || !now.Riders[len(now.Riders)-1].IsVillager {
		t.Errorf("%v after %v m, with %+v", now.State, now.Ride.Distance-before, now.Group)
	}
}

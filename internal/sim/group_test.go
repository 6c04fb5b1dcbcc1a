package sim_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/session/autopilot"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/gametime"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/terrain"
	"pedalvale/world"
)

// bunch is riders in one game, whom the game steers.
type bunch struct {
	riders []*playtest.Player
	helms  [sim.MostRiders]autopilot.Helm
}

// withCompany gives a rider a second, who is a person or a villager.
func withCompany(p *playtest.Player, isPerson bool) *bunch {
	b := &bunch{riders: []*playtest.Player{p}}
	p.Held = hw.Controls{}
	p.Constraints.Partner = true
	if isPerson {
		b.join()
	}
	p.TurnPedals(80)
	p.Constraints.Assist = sim.Steered
	return b
}

// join adds a person, and returns them.
func (b *bunch) join() *playtest.Player {
	first := b.riders[0]
	seat := play.Join(first.Setup, first.Game, play.Turn{Seat: first.Seat, Frame: first.Frame()})
	joined := playtest.At(first.T, first.Setup, seat)
	joined.TurnPedals(80)
	joined.Constraints.Assist = sim.Steered
	b.riders = append(b.riders, joined)
	return joined
}

func (b *bunch) step(pressedBy *playtest.Player) {
	var turns []play.Turn
	for i, p := range b.riders {
		frame := p.Frame()
		frame.Controls = b.helms[i].Steer(p.View(), p.Held)
		if p == pressedBy {
			frame.Controls.Pressed = frame.Controls.Pressed.With(hw.Action)
		}
		turns = append(turns, play.Turn{Seat: p.Seat, Frame: frame})
	}
	play.Step(b.riders[0].Game, turns...)
}

func (b *bunch) until(what string, seconds int, done func() bool) {
	b.riders[0].T.Helper()
	for ticks := 0; !done(); ticks++ {
		if ticks > seconds*gametime.TicksPerSecond {
			b.riders[0].T.Fatalf("%s did not come in %d s", what, seconds)
		}
		b.step(nil)
	}
}

func (b *bunch) runASecond() {
	end := b.riders[0].Tick() + gametime.TicksPerSecond
	b.until("the time", 1, func() bool { return b.riders[0].Tick() == end })
}

func hasHeard(p *playtest.Player, words string) bool {
	return slices.ContainsFunc(p.View().Events, func(e play.Event) bool { return strings.Contains(e.Text, words) })
}

// withEitherCompany runs a test with a second person, and with a villager.
func withEitherCompany(t *testing.T, test func(t *testing.T, isPerson bool)) {
	t.Parallel()
	for name, isPerson := range map[string]bool{"a person": true, "a villager": false} {
		t.Run(name, func(t *testing.T) { test(t, isPerson) })
	}
}

// expectToResume checks that a save has all of the group's state.
func expectToResume(p *playtest.Player) {
	p.T.Helper()
	state := playtest.Must(json.Marshal(p.Save()))
	reopened, _, err := sim.Open(p.Setup.Sim(), playtest.Land(), state)
	if err != nil {
		p.T.Fatal(err)
	}
	twin, _, _ := sim.Open(p.Setup.Sim(), playtest.Land(), state)
	if again := playtest.Must(json.Marshal(twin.Save())); reopened.Check() != p.Check() || string(again) != string(state) {
		p.T.Error("the game differs once it has been saved and opened")
	}
}

func TestOneWhoPedalsLessKeepsUpInTheSlipstreamAtTheSameLoad(t *testing.T) {
	t.Parallel()
	b := withCompany(playtest.New(t), true)
	front, back := b.riders[0], b.riders[1]
	front.Bike.Reading.Power.Value = 70
	back.Bike.Reading.Power.Value = 62
	drafted := 0
	for range 90 {
		b.runASecond()
		if back.View().Me().Help == sim.Drafting {
			drafted++
		}
	}
	if gap := front.Me().At.Dist(back.Me().At); gap > 25 || drafted < 20 || back.Me().Figures.Distance < 400 {
		t.Errorf("they end %v m apart, after %d s of drafting", gap, drafted)
	}
	expectToResume(front)
}

func TestOneWhoIsFarOffIsLedBackToTheOthers(t *testing.T) {
	t.Parallel()
	b := withCompany(playtest.New(t), true)
	leader, lost := b.riders[0], b.riders[1]
	leader.Held.Brake = 1
	lost.Me().At = lost.World().Lanes().Segments[0].Finish().At
	b.runASecond()
	if goal := lost.View().Goal; goal.Text != "Ride with Gold rider" || len(lost.View().Trail) < 10 {
		t.Fatalf("the goal is %+v", goal)
	}
	b.until("their meeting", 400, func() bool { return lost.Me().At.Within(15, leader.Me().At) })
}

func TestAVillagerTakesTurnsAtTheFrontUntilAPersonJoins(t *testing.T) {
	t.Parallel()
	p := playtest.Busy(t, 1, 3)
	b := withCompany(p, false)
	b.until("a slipstream", 90, func() bool { return p.View().Me().Help == sim.Drafting })
	if s := p.View(); len(s.Riders) != 2 || s.Group.Names[1] == "" || !s.Riders[1].At.Within(10, s.Me().At) {
		t.Errorf("the riders are %+v", s.Group)
	}
	expectToResume(p)
	withCompany(p, true).runASecond()
	if s := p.View(); len(s.Riders) != 2 || s.Riders[1].IsVillager {
		t.Errorf("the riders are %+v", s.Group)
	}
}

func TestASteadyRiderIsNeverLeftFarBehindByOneWhoRidesTwiceAsHard(t *testing.T) {
	t.Parallel()
	for harder := range 2 {
		b := withCompany(playtest.New(t), true)
		b.riders[harder].Bike.Reading.Power.Value *= 2
		var gaps []float64
		for range 4 * 60 {
			b.runASecond()
			gaps = append(gaps, b.riders[0].Me().At.Dist(b.riders[1].Me().At))
		}
		if widest := slices.Max(gaps); widest > 200 || b.riders[harder].Me().Figures.Distance < 1000 {
			t.Errorf("with rider %d harder, they were up to %.0f m apart", harder, widest)
		}
	}
}

func TestOneWhoIsOnAnotherRouteWaitsForNoOne(t *testing.T) {
	t.Parallel()
	p := playtest.New(t, playtest.WithPlansAndCarts)
	b := withCompany(p, true)
	straggler, hauler := b.riders[1], b.join()
	p.Jump(p.Grove())
	hauler.Me().At = p.Me().At
	p.Me().Haul.Load = world.Goods{world.Wood: 6}
	hauler.Me().Haul.Load = world.Goods{world.Wood: 6}
	b.runASecond()
	helps := [...]sim.Help{p.Me().Fellow.Help, straggler.Me().Fellow.Help}
	if helps != [...]sim.Help{sim.Waiting, sim.CatchingUp} || hauler.Me().Fellow.Help == sim.Waiting {
		t.Errorf("the leader and the straggler have %v, and the one with another cart %v", helps, hauler.Me().Fellow.Help)
	}
}

func TestTwoWhoComeToADepotTogetherPullOneCart(t *testing.T) {
	t.Parallel()
	p := playtest.New(t, playtest.WithPlansAndCarts)
	p.Settle(3)
	quarry := p.Establish("quarry", 0, -120)
	p.Plan("well", -20, -30)
	p.Jump(quarry.Site.At(0, 16))
	b := withCompany(p, true)
	second := b.riders[1]
	p.Constraints.Assist = sim.HandsFree
	second.Constraints.Assist = sim.HandsFree
	b.until("a cart", 5, p.Me().Hauling)
	b.runASecond()
	if second.Me().Hauling() || !second.View().Me().IsRoped {
		t.Errorf("the second has the cart %v, and the rope %+v", second.Me().Haul.Load, second.Me().Fellow.Rope)
	}
}

func TestACartThatTwoPullIsHalfAsHeavyAndBringsTwiceAsMuch(t *testing.T) {
	withEitherCompany(t, func(t *testing.T, isPerson bool) {
		p := playtest.New(t, playtest.WithPlansAndCarts)
		p.Settle(3)
		p.Plan("cabin", 12, 20)
		p.Jump(p.Grove())
		p.Me().Haul.Load = world.Goods{world.Wood: 6}
		p.TurnPedals(80)
		p.Run(0.1)
		alone := p.View().Me().CartWeight
		b := withCompany(p, isPerson)
		b.until("the second rope", 15, func() bool { return p.View().Me().IsRoped })
		b.runASecond()
		expectToResume(p)
		for _, each := range b.riders {
			if weight := each.View().Me().CartWeight; weight != alone/2 || alone == 0 {
				t.Errorf("the cart weighs %v, and %v alone", weight, alone)
			}
		}
		b.until("the delivery", 200, func() bool { return !p.Me().Hauling() })
		for _, each := range b.riders {
			if hauled := each.View().Ride.Hauled; hauled != 12 {
				t.Errorf("%d goods were hauled", hauled)
			}
		}
	})
}

func TestWhoeverTriesHarderWinsTheRaceUpAClimb(t *testing.T) {
	withEitherCompany(t, func(t *testing.T, isPerson bool) {
		for watts, wins := range map[hw.Watts]bool{100: true, 65: false} {
			p := playtest.Busy(t, 1, 3)
			climb := &p.World().Lanes().Segments[0]
			p.Me().At, p.Me().Heading = climb.Start().At, climb.Start().Ahead.Heading()
			b := withCompany(p, isPerson)
			for _, each := range b.riders {
				each.Constraints.Assist = sim.Unassisted
				each.Bike.Reading.Power.Value = 80
			}
			p.Bike.Reading.Power.Value = watts
			places := map[int]bool{}
			for ticks := 0; len(p.View().Ride.Passes) == 0 && ticks < 600*gametime.TicksPerSecond; ticks++ {
				var turns []play.Turn
				for _, each := range b.riders {
					each.Me().Heading = climb.PointAt(each.Me().Attempt.Along + 6).At.Sub(each.Me().At).Heading()
					turns = append(turns, play.Turn{Seat: each.Seat, Frame: each.Frame()})
				}
				play.Step(p.Game, turns...)
				places[p.View().Group.Place] = true
				if ticks == 10*gametime.TicksPerSecond {
					expectToResume(p)
				}
			}
			if hasHeard(p, "You are first up") != wins || hasHeard(p, "place 2 of 2") == wins || wins && !places[1] || !wins && !places[2] {
				t.Errorf("at %v W they were placed %v, and heard %+v", watts, places, p.View().Events)
			}
		}
	})
}

func TestADecoysBellDrawsTheGoatsOffAThiefWhoWouldBeCaught(t *testing.T) {
	withEitherCompany(t, func(t *testing.T, isPerson bool) {
		for _, rings := range []bool{true, false} {
			p := playtest.New(t, oneQuest("heist: the bell"))
			hear(p)
			p.Jump(fixture(p, terrain.Pickup, terrain.Key))
			gate := fixture(p, terrain.Gate, "")
			outside := gate.Add(gate.Sub(p.World().Land().Places().Pen.Centre()).Unit().Scale(5))
			p.Jump(outside)
			p.Jump(fixture(p, terrain.Pickup, terrain.Prize))
			p.Jump(outside)
			b := withCompany(p, isPerson)
			ringer, nearer := b.riders[len(b.riders)-1], 0
			for _, each := range b.riders {
				each.Bike.Reading.Power.Value = 72
			}
			b.until("the heist's end", 400, func() bool {
				if rings && ringer.View().Prompt.Text == "Ring to draw the goats off!" {
					b.step(ringer)
					expectToResume(p)
				}
				if s := p.View(); len(s.Riders) > 1 && s.Riders[1].Luring > 0 && nearestGoat(s, s.Riders[1].At) < nearestGoat(s, s.Me().At) {
					nearer++
				}
				return hasNoQuest(p.View())
			})
			if isWon := slices.Contains(p.View().Blueprints, p.Kind("well")); isWon != rings || rings && !isPerson && nearer == 0 {
				t.Errorf("with ringing %v, the heist was won: %v; the goats were nearer the decoy for %d ticks", rings, isWon, nearer)
			}
		}
	})
}

func nearestGoat(s *play.View, at geom.Vec2) float64 {
	nearest := at.Dist(s.Goats[0].At)
	for _, goat := range s.Goats {
		nearest = min(nearest, at.Dist(goat.At))
	}
	return nearest
}

func TestTheOthersHearABell(t *testing.T) {
	t.Parallel()
	b := withCompany(playtest.New(t), true)
	b.runASecond()
	b.step(b.riders[1])
	s := b.riders[0].View()
	if !s.Riders[1].IsRinging || s.Events[len(s.Events)-1].Kind != sim.Rang {
		t.Errorf("%+v", s.Events)
	}
}

func TestAGuestWhoLeavesTakesNoCartOrQuestAway(t *testing.T) {
	t.Parallel()
	p := playtest.New(t, oneQuest("race: {at: shore}"))
	p.Send(1)
	b := withCompany(p, true)
	guest := b.riders[1]
	p.Rearrange(func(s sim.Stage) { s.Assign(guest.Me().ID, &p.Setup.Story.Quests[0]) })
	guest.Me().Haul.Load = world.Goods{world.Wood: 6}
	before := p.Have(world.Wood)
	p.Step(sim.Frame{Leaving: []sim.PlayerID{guest.Me().ID}})
	p.Run(2)
	if quests := p.Quests(); p.Have(world.Wood) < before+6 || len(quests) != 1 || quests[0].Taken || p.Headcount() != 1 {
		t.Errorf("the wood went from %d to %d, and the quests are %+v", before, p.Have(world.Wood), quests)
	}
	expectToResume(p)
}

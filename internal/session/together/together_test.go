package together

import (
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pedalvale/config"
	"pedalvale/geom"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/session/link"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/testkit/nettest"
	"pedalvale/internal/testkit/playtest"
	"pedalvale/world"
)

func reasonOf(err error) link.Reason {
	ended, _ := errors.AsType[link.Ended](err)
	return ended.Reason
}

func TestEightRideInStepAndANinthIsRefused(t *testing.T) {
	t.Parallel()
	g := newGroup(t, nettest.Weather{}, setupFor(config.Rider{}))
	for range sim.MostRiders - 1 {
		g.mustJoin(config.Rider{})
		g.run(1)
	}
	if _, err := g.join(config.Rider{}, Terms{}); reasonOf(err) != link.Full {
		t.Errorf("the ninth got %v", err)
	}
	g.run(20)
	liveries := map[int]bool{}
	for _, r := range g.host.now.Riders {
		liveries[r.Livery] = true
	}
	if tally := g.hosting.Tally(); tally.Riders != 8 || tally.Resyncs != 0 || tally.CheckedTicks < 26*second || len(liveries) != 8 {
		t.Errorf("the host has %+v, and %d colours", tally, len(liveries))
	}
	for _, guest := range g.guests {
		if tally := guest.Tally(); tally.Riders != 8 || tally.Resyncs != 0 || tally.CheckedTicks < 20*second || guest.host.game.Hash() != g.hosting.game.Hash() {
			t.Errorf("a guest has %+v, or another village", tally)
		}
	}

	g.guests[2].Close()
	g.guests = slices.Delete(g.guests, 2, 3)
	g.run(1)
	if next := g.mustJoin(config.Rider{}); next.now.Player != 3 || !g.host.hasHeard("Ben has left") {
		t.Errorf("the next to join is player %d", next.now.Player)
	}
}

func TestAGuestWithAnotherPurposeIsRefused(t *testing.T) {
	t.Parallel()
	g := newGroup(t, nettest.Weather{}, setupFor(config.Rider{}))
	if _, err := g.join(config.Rider{}, Terms{Purpose: "a study"}); reasonOf(err) != link.OtherVisit || g.hosting.Tally().Riders != 1 {
		t.Errorf("got %v", err)
	}
}

func TestAGuestWhoDiffersGetsANewSave(t *testing.T) {
	t.Parallel()
	g, guest := newPair(t, nettest.Poor)
	g.run(5)
	ridden := guest.now.Ride.Distance
	guest.host.game.Player(guest.now.Player).Energy += 100
	g.until("the load's dropping", 2, func() bool { return guest.now.Demand.Release })
	g.run(10)
	tally := guest.Tally()
	if tally.Resyncs != 1 || g.hosting.Tally().Resyncs != 1 || tally.CheckedTicks < 13*second || guest.now.Demand.Release || guest.now.Ride.Distance < ridden+20 {
		t.Errorf("the guest has %+v and %+v, after %v m", tally, guest.now.Demand, guest.now.Ride.Distance)
	}
}

func TestTheHostsNewRulesReachAGuest(t *testing.T) {
	t.Parallel()
	g, guest := newPair(t, nettest.Poor)
	g.run(1)
	changed := playtest.Must(content.BuiltIn().WithRulesOf(playtest.BuiltIn().Bundle))
	changed.Bundle.Files[changed.Bundle.Goats] = []byte("rules: [{if: not move, then: eat}]")
	g.host.changes.Rules = &changed
	g.run(3)
	if told := playtest.BuiltIn().Words.Say("news.rules_changed"); !guest.hasHeard(told) || guest.Tally().Resyncs > 0 {
		t.Errorf("the guest has %+v, and heard %+v", guest.Tally(), guest.now.Events)
	}
}

// smoothness follows another rider from view to view.
type smoothness struct {
	last geom.Vec2
	// uneven counts the ticks in which they stood or went twice as far as their speed says.
	ticks, uneven int
	longestStep   float64
}

func (s *smoothness) watch(other *sim.Rider) {
	if step, due := other.At.Dist(s.last), other.Speed/second; s.last != (geom.Vec2{}) && other.Speed > 2 {
		s.ticks++
		s.longestStep = max(s.longestStep, step/due)
		if step == 0 || step > 1.7*due {
			s.uneven++
		}
	}
	s.last = other.At
}

// ticksToAnswer puts the stick over, and counts the ticks until the rider's own view has turned that way.
func ticksToAnswer(r *rider, steer float64, tick func()) (ticks int) {
	r.hands = new(hw.Controls)
	defer func() { r.hands = nil }()
	for range second / 2 {
		tick()
	}
	r.hands.Steer = steer
	for before := r.now.Me().Heading; geom.Wrap(r.now.Me().Heading-before)*steer < geom.Radians(0.5) && ticks < second; ticks++ {
		tick()
	}
	return ticks
}

func TestOnAPoorNetworkTheOthersMoveSmoothlyAndSteeringAnswersAtOnce(t *testing.T) {
	t.Parallel()
	g, guest := newPair(t, nettest.Poor)
	g.run(5)
	var hostToGuest, guestToHost, own smoothness
	for range 60 * second {
		g.tick()
		hostToGuest.watch(&guest.now.Riders[g.host.now.Player])
		guestToHost.watch(&g.host.now.Riders[guest.now.Player])
		own.watch(guest.now.Me())
		if guest.now.Demand.Release {
			t.Fatalf("the load is off at tick %d", guest.now.Tick)
		}
	}
	for name, s := range map[string]smoothness{"the host, to the guest": hostToGuest, "the guest, to the host": guestToHost, "the guest's own": own} {
		t.Logf("%s: %+v", name, s)
		if s.ticks < 50*second || s.uneven > s.ticks/50 || s.longestStep > 3 {
			t.Errorf("%s is not smooth", name)
		}
	}
	for _, steer := range []float64{1, -1, -1, 1} {
		if ticks := ticksToAnswer(&guest.rider, steer, g.tick); ticks > 2 {
			t.Errorf("steering answered after %d ticks", ticks)
		}
	}
	if tally := guest.Tally(); tally.Resyncs > 0 {
		t.Errorf("%+v", tally)
	}
}

func TestAStalledGuestHoldsUpNoOneAndCatchesUp(t *testing.T) {
	t.Parallel()
	g, slow := newPair(t, nettest.Weather{})
	other := g.mustJoin(config.Rider{})
	g.run(5)
	slow.isAsleep = true
	before := other.Tally().CheckedTicks
	g.run(4)
	if played := other.Tally().CheckedTicks - before; played != 4*second || other.now.Demand.Release || other.now.Riders[slow.now.Player].Speed > 0 {
		t.Errorf("the other guest played %d ticks, and sees %+v", played, other.now.Riders[slow.now.Player])
	}
	slow.isAsleep = false
	g.run(8)
	if behind := g.hosting.game.Tick() - slow.host.game.Tick(); behind > 5 || slow.Tally().Resyncs > 0 || slow.now.Demand.Release {
		t.Errorf("the slow guest is %d ticks behind, with %+v", behind, slow.Tally())
	}
}

func TestAWeakAndAStrongRiderStaySideBySide(t *testing.T) {
	t.Parallel()
	for _, levels := range [][2]hw.Watts{{60, 250}, {250, 60}} {
		setup := setupFor(config.Rider{Level: levels[0], Weight: 110})
		setup.Settings.Motion.Model = "road" // which would go by watts and weight
		g := newGroup(t, nettest.Weather{}, setup)
		guest := g.mustJoin(config.Rider{Level: levels[1]})
		var gaps, loadRatios []float64
		for range 4 * 60 {
			g.run(1)
			gaps = append(gaps, g.host.now.Me().At.Dist(guest.now.Me().At))
			loadRatios = append(loadRatios, float64(g.host.now.Demand.Target/guest.now.Demand.Target))
		}
		slices.Sort(gaps)
		slices.Sort(loadRatios)
		own, theirs := g.host.now.Ride, guest.now.Ride
		t.Logf("%v W: a median of %.1f m apart and at most %.1f, over %.0f and %.0f m", levels, gaps[len(gaps)/2], gaps[len(gaps)-1], own.Distance, theirs.Distance)
		if gaps[len(gaps)/2] > 8 || own.Distance < 1000 {
			t.Error("they did not ride side by side")
		}
		// The median leaves out a race, for which one bot changes up.
		if ratio := loadRatios[len(loadRatios)/2]; math.Abs(ratio/float64(levels[0]/levels[1])-1) > 0.05 {
			t.Errorf("the host's load was usually %.2f times the guest's", ratio)
		}
	}
}

func TestAGuestTakesNothingDownUnlessTheHostAllowsIt(t *testing.T) {
	t.Parallel()
	g, guest := newPair(t, nettest.Weather{})
	guest.hands, g.host.hands = &hw.Controls{Brake: 1}, &hw.Controls{Brake: 1}
	w := g.hosting.game.Village().World
	var doomed world.Structure
	for s := range w.All() {
		if s.Kind.Form == world.Building {
			doomed = *s
		}
	}
	stands := func() bool {
		guest.host.send(sim.Input{Doing: sim.Playing, Orders: []sim.Order{sim.TakeDown{At: doomed.At}}})
		g.run(1)
		return w.Structure(doomed.ID) != nil
	}
	if !stands() || !guest.hasHeard("Only the host can take things down") {
		t.Fatalf("unbidden: %+v", guest.now.Events)
	}
	g.hosting.AllowsTakingDown = true
	g.run(1)
	if stands() || guest.Tally().Resyncs > 0 {
		t.Errorf("allowed: %+v", guest.now.Events)
	}
}

func TestAGuestsWorkoutSetsTheirLoadAndStaysOnTheirComputer(t *testing.T) {
	t.Parallel()
	g, guest := newPair(t, nettest.Poor)
	guest.pulse = hw.Measured[hw.BPM](100)
	guest.changes.Plan = &coach.Plan{Pulse: coach.Zone{Low: 120, High: 130}}
	g.run(20)
	if c := guest.now.Coach; !c.Sets || c.Target <= 27 || guest.now.Demand.Target != c.Target || g.hosting.game.Player(guest.now.Player).Coach.Active() {
		t.Errorf("the guest's coach has %+v", c)
	}
}

func TestEveryOrderCrossesTheNetworkUnchanged(t *testing.T) {
	t.Parallel()
	g := playtest.New(t)
	at := geom.Vec2{X: 300.25, Z: 400.125}
	for _, order := range append([]sim.Order{
		sim.SetProfile{Profile: config.Rider{Level: 90, Cadence: 70, Ceiling: 108, WeeklyMinutes: 60}},
		sim.Follow{Plan: coach.Plan{Shaped: coach.UsualRide, Skip: 40}}, sim.Follow{}, sim.Rematch{Finish: at}, sim.Rematch{},
		sim.Wear{Slot: "bell", Gift: "horn"}, sim.Learn{Lesson: "steer"}, sim.NameTown{Name: "Åby"}, sim.Introduce{Name: "Zoë"},
		sim.Permit{TakingDown: true}, sim.Permit{}, sim.Build{Site: sim.Site{Kind: g.Kind("cabin"), At: at, Heading: -1.5}}, sim.Choose{Plan: 2},
		sim.Shutter{At: at}, sim.TakeDown{At: at}, sim.Undo{At: at},
	}, plainOrders...) {
		message, err := parseFromGuest(encode(fromGuest{Moves: []move{moveOf(sim.Input{Orders: []sim.Order{order}})}}))
		if err != nil {
			t.Fatal(err)
		}
		if in, err := message.Moves[0].inputFor(g.Game); err != nil || in.Orders[0] != order {
			t.Errorf("%#v became %#v: %v", order, in.Orders, err)
		}
	}
}

func TestAHostsStepsReplayTheWholeGroup(t *testing.T) {
	t.Parallel()
	g := newGroup(t, nettest.Poor, setupFor(config.Rider{}))
	fresh := newHosting(t, setupFor(config.Rider{}), nil)
	replay := NewReplay(fresh.setup, fresh.game)
	g.host.step = func(f play.Frame) *play.View {
		view := g.hosting.Step(f)
		if err := replay.Step(f, g.hosting.LastStep()); err != nil {
			t.Fatal(err)
		}
		return view
	}
	guest := g.mustJoin(config.Rider{})
	g.run(15)
	again := replay.Seat.View()
	if replay.game.Hash() != g.hosting.game.Hash() || again.Riders[1].At != g.host.now.Riders[1].At || again.Ride.Work != g.host.now.Ride.Work || guest.now.Ride.Distance < 30 {
		t.Errorf("the replay has the guest at %v, and not %v", again.Riders[1].At, g.host.now.Riders[1].At)
	}
}

// A file name or an argument may be in any encoding, such as Latin-1.
func TestTextThatIsNotUTF8DoesNotPartAGroup(t *testing.T) {
	t.Parallel()
	const latin1 = "caf\xe9"
	goats := filepath.Join(t.TempDir(), latin1+".yaml")
	if err := os.WriteFile(goats, []byte("rules: [{if: not move, then: eat}]"), 0o600); err != nil {
		t.Skip("this file system takes only UTF-8 names:", err)
	}
	setup := setupFor(config.Rider{})
	setup.Content = playtest.Must(content.Load(config.Files{Goats: goats}))
	g := newGroup(t, nettest.Weather{}, setup)
	g.hosting.terms.Purpose = latin1
	g.hosting.terms.Name = latin1
	guest, err := g.join(config.Rider{}, Terms{Name: latin1, Purpose: latin1})
	if err != nil {
		t.Fatal(err)
	}
	g.host.changes.Rules = &setup.Content
	g.run(3)
	if tally := guest.Tally(); guest.lost != nil || tally.Resyncs > 0 || tally.CheckedTicks < 2*second {
		t.Errorf("the guest has %+v, and is parted by %v", tally, guest.lost)
	}
}

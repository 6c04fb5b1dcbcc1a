package session_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/sim"
	"pedalvale/internal/sim/coach"
	"pedalvale/internal/sim/gametime"
)

// clerk stands in for the pages. Each of its steps is tried every tick until it says that it is done, and then it quits.
type clerk struct {
	session.Bystander
	steps []func(*play.View) (done bool)
	next  hw.Presses
}

func (c *clerk) Before(hands hw.Controls) session.Request {
	hands.Pressed, c.next = c.next, 0
	return session.Request{Controls: hands}
}

func (c *clerk) After(s *play.View, _ hw.Load) session.Overlay {
	if len(c.steps) == 0 || s.Tick > 30*60*gametime.TicksPerSecond {
		c.next = c.next.With(hw.Quit)
	} else if c.steps[0](s) {
		c.steps = c.steps[1:]
	}
	return session.Overlay{}
}

func (c *clerk) then(do func(*play.View)) *clerk {
	return c.until(func(s *play.View) bool { do(s); return true })
}

func (c *clerk) until(done func(*play.View) bool) *clerk {
	c.steps = append(c.steps, done)
	return c
}

func (c *clerk) press(control hw.Control) *clerk {
	return c.then(func(*play.View) { c.next = c.next.With(control) })
}

func (c *clerk) run(t *testing.T, s *testSession) {
	t.Helper()
	s.Script, s.Setup.Menu, s.Modes = nil, true, slices.Insert(s.Modes, 0, session.Mode(c))
	must(s.Run(t.Context()))
	if len(c.steps) > 0 {
		t.Fatalf("%d steps were never done", len(c.steps))
	}
}

// realBike is pedalled at a cadence, and makes the watts that it is told.
type realBike struct {
	session.Bike
	cadence    hw.RPM
	load, most hw.Watts
	// exchanged makes it the built-in one.
	exchanged bool
}

func (b *realBike) Name() string {
	if b.exchanged {
		return b.Bike.Name()
	}
	return "kettler"
}

func (b *realBike) Status() hw.Status {
	return hw.Status{Live: true, Reading: hw.Reading{Cadence: hw.Measured(b.cadence), Power: hw.Measured(b.load)}, Range: hw.Range{Min: 25, Max: 400, Step: 5}}
}

func (b *realBike) SetLoad(load hw.Load) { b.load, b.most = load.Watts, max(b.most, load.Watts) }

func TestAFirstRideOffersACalibrationWhoseLevelIsKept(t *testing.T) {
	s, data := newSession(t, "0s brake 1")
	bike := &realBike{Bike: session.BuiltIn(), cadence: 80}
	s.Bike = bike
	new(clerk).press(hw.Action).
		until(func(s *play.View) bool { return strings.Contains(s.Menu.Note, "dizzy") }).press(hw.Next).press(hw.Action).
		until(func(s *play.View) bool { return s.Coach.Elapsed > 6*time.Minute+20*time.Second }).
		then(func(*play.View) { bike.cadence = 45 }).
		until(func(s *play.View) bool { return s.Coach.Done }).run(t, s)
	ada := must(data.KnownRider("Ada"))
	if ride := must(ada.Rides(1))[0]; ada.Profile.Level != 70 || bike.most != 105 || ride.Plan != "calibration" || !ride.Counted {
		t.Errorf("%+v after up to %v W, in %+v", ada.Profile, bike.most, ride)
	}
}

func TestAChangedCeilingHoldsAtOnceAndTheGuestsIsKept(t *testing.T) {
	s, data := newSession(t, "0s brake 1")
	bike := &realBike{Bike: session.BuiltIn(), cadence: 80}
	s.Bike, s.Rider = bike, must(data.Rider(store.Guest))
	new(clerk).press(hw.Action).until(func(*play.View) bool { return bike.load >= 50 }).
		then(func(*play.View) {
			if s.SetProfile(config.Rider{Ceiling: 30}) != nil || !errors.Is(s.Choose(s.Rider), session.ErrRiding) {
				t.Error("the figures could not change in mid-ride, or the rider could")
			}
		}).
		then(func(*play.View) {
			if bike.load != 30 || *must(data.Rider(store.Guest)).Profile != (config.Rider{Ceiling: 30}) {
				t.Errorf("%v W a tick later", bike.load)
			}
		}).run(t, s)
}

func TestRidersTakeTurnsAtTheMenuAndOneCanDeleteThemselves(t *testing.T) {
	s, data := newSession(t, "0s brake 1")
	bea, busy := must(data.AddRider("Bea", &config.Rider{Level: 90})), must(data.AddRider("Busy", nil))
	defer must(busy.Hold(session.FirstSeed)).Release()
	seated := func(name string, level hw.Watts) func(*play.View) bool {
		return func(*play.View) bool { return s.Current().Name == name && s.Figures().Level == level }
	}
	try := func(do func(*session.Riders, *store.Rider) error, r *store.Rider) func(*play.View) {
		return func(*play.View) { must(0, do(s.Riders, r)) }
	}
	new(clerk).then(try((*session.Riders).Choose, bea)).until(seated("Bea", 90)).
		then(try((*session.Riders).Choose, busy)).until(func(now *play.View) bool { return strings.Contains(now.Warning, "another game has") }).until(seated("Bea", 90)).
		then(try((*session.Riders).Delete, bea)).until(seated(store.Guest, 0)).run(t, s)
	if _, err := data.KnownRider("Bea"); err == nil || !must(data.LastChosen()).IsGuest() {
		t.Error("Bea is still there")
	}
}

func TestARiderWhoTakesOverHasAgreedToNothing(t *testing.T) {
	s, data := newSession(t, "0s brake 1")
	bea := must(data.AddRider("Bea", nil))
	s.Party = &session.Party{SharesPulse: true, AllowsTakingDown: true}
	isSeated := func(*play.View) bool { return s.Current().Is(bea) }
	new(clerk).then(func(*play.View) { must(0, s.Choose(bea)) }).until(isSeated).run(t, s)
	if s.Party.SharesPulse || s.Party.AllowsTakingDown {
		t.Errorf("her party is %+v", s.Party)
	}
}

func TestAutoSteerPassesAGoalThatNeedsAButtonAndRidesOn(t *testing.T) {
	for _, assist := range []sim.Assist{sim.Steered, sim.Unassisted} {
		s, _ := newSession(t, "0s pedal 80\n0s steer 1\n2s steer 0")
		s.Setup.Settings.Valley.Size = 769
		s.For = 2 * time.Minute
		s.Assist = func() sim.Assist { return assist }
		last := must(s.Run(t.Context())).Last
		grove := last.Spots[0]
		if hasPassed := grove.Found && !grove.Worked && last.Me().OnRoad && !last.Me().At.Within(100, grove.At); hasPassed != (assist == sim.Steered) {
			t.Errorf("with assist %d, the rider is at %v and the grove is %+v", assist, last.Me().At, grove)
		}
	}
}

func TestAFigureFromTheCommandLineHoldsUntilThatFigureIsChanged(t *testing.T) {
	s, data := newSession(t, "0s brake 1")
	s.Rider, s.Overrides = must(data.AddRider("Bea", &config.Rider{Level: 200})), []string{"rider.level_w=60"}
	change := func(profile, want config.Rider) func(*play.View) {
		return func(*play.View) {
			if must(0, s.SetProfile(profile)); s.Figures() != want || *must(data.KnownRider("Bea")).Profile != profile {
				t.Errorf("%+v is in force after %+v", s.Figures(), profile)
			}
		}
	}
	new(clerk).then(change(config.Rider{Level: 200, Weight: 80}, config.Rider{Level: 60, Weight: 80})).
		then(change(config.Rider{Level: 200, Floor: 100}, config.Rider{Level: 60, Floor: 72})).
		then(change(config.Rider{Level: 195}, config.Rider{Level: 195})).run(t, s)
}

func TestAPlanEndsOnceTheBikeOrTheLimitsNoLongerSuitIt(t *testing.T) {
	for name, c := range map[string]struct {
		plan   coach.Plan
		change func(*testSession)
	}{
		"only on a real bike":     {coach.Plan{Calibrate: true}, func(s *testSession) { s.Bike.(*realBike).exchanged = true }},
		"reaches the pulse limit": {coach.Plan{Pulse: coach.Zone{Low: 130, High: 150}}, func(s *testSession) { must(0, s.SetProfile(config.Rider{PulseLimit: 120})) }},
	} {
		s, _ := newSession(t, "0s brake 1")
		told := ""
		s.Plan = func(config.Rider) (coach.Plan, error) { return c.plan, nil }
		s.Bike, s.Alerts.Notice = &realBike{Bike: session.BuiltIn(), cadence: 80}, func(format string, args ...any) { told += fmt.Sprintf(format, args...) }
		new(clerk).until(func(now *play.View) bool { return now.Coach.Active() }).then(func(*play.View) { c.change(s) }).
			until(func(now *play.View) bool {
				return !now.Coach.Active() && strings.Contains(now.Warning, "training has ended")
			}).run(t, s)
		if strings.Count(told, name) != 1 {
			t.Errorf("%s: the rider is told %q", name, told)
		}
	}
}

func TestFiguresThatCannotBeStoredStillHoldAndShow(t *testing.T) {
	s, data := newSession(t, "0s brake 1")
	s.Rider = must(data.AddRider("Bea", &config.Rider{Ceiling: 100}))
	s.Alerts.Notice = func(string, ...any) {}
	new(clerk).then(func(*play.View) {
		data.Close()
		if err := s.SetProfile(config.Rider{Ceiling: 95}); err == nil || s.Profile().Ceiling != 95 || s.Figures().Ceiling != 95 {
			t.Errorf("%v, with %+v shown and %+v in force", err, s.Profile(), s.Figures())
		}
	}).run(t, s)
}

func TestAPassingWarningIsNotLostBehindOneThatStays(t *testing.T) {
	s, data := newSession(t, "0s brake 1")
	s.Alerts.Notice = func(string, ...any) {}
	shows := func(text string) func(*play.View) bool {
		return func(now *play.View) bool { return strings.Contains(now.Warning, text) }
	}
	c := new(clerk).then(func(*play.View) { data.Close() }).press(hw.Action).until(shows("cannot be saved")).
		then(func(*play.View) { s.Alerts.Warn("Look") }).until(shows("Look")).until(shows("cannot be saved"))
	s.Script, s.Setup.Menu, s.Modes = nil, true, slices.Insert(s.Modes, 0, session.Mode(c))
	if _, err := s.Run(t.Context()); err == nil || len(c.steps) > 0 {
		t.Errorf("%v, with %d steps never done", err, len(c.steps))
	}
}

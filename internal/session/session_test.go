package session_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/content"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
	"pedalvale/internal/session/script"
	"pedalvale/terrain"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// testSession has options that a test may change before it runs, and then what a mode has of the session.
type testSession struct {
	session.Options
	session.Bystander
	*session.Riders
}

func (s *testSession) Join(access session.Access) error {
	s.Riders = access.Riders
	return nil
}

func (s *testSession) Run(ctx context.Context) (session.Outcome, error) {
	s.Modes = append(s.Modes, s)
	return session.Run(ctx, s.Options)
}

func newSession(t *testing.T, scriptText string) (*testSession, *store.Store) {
	data := must(store.Open(t.TempDir()))
	t.Cleanup(func() { data.Close() })
	s := &testSession{Options: session.Options{
		Setup: play.Setup{Settings: config.Defaults(), Content: content.BuiltIn()}, Data: data, Rider: must(data.Rider("Ada")),
		Devices: session.Devices{Bike: session.BuiltIn()}, Bots: session.Bots{Script: must(script.Parse("s", []byte(scriptText)))},
		Alerts: &session.Alerts{Notice: t.Errorf},
	}}
	s.Setup.Settings.Valley.Size = 129
	return s, data
}

// loadSpy is a bike that is pedalled steadily, and notes its loads.
type loadSpy struct {
	session.Bike
	loads []hw.Watts
}

func (b *loadSpy) Status() hw.Status {
	return hw.Status{Live: true, Reading: hw.Reading{Cadence: hw.Measured[hw.RPM](80)}, Range: hw.Range{Min: 25, Max: 400}}
}

func (b *loadSpy) SetLoad(load hw.Load) { b.loads = append(b.loads, load.Watts) }

func TestARealBikeIsToldItsLoadThirtyTimesASecondAndReleasedAtTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := newSession(t, "0s brake 1")
		bike := &loadSpy{Bike: session.BuiltIn()}
		s.Setup.Settings.Load.Difficulty = 0
		s.Bike, s.RealTime = bike, true
		ctx, stop := context.WithTimeout(t.Context(), time.Minute-time.Millisecond)
		defer stop()
		outcome := must(s.Run(ctx))
		if outcome.Last.Ride.Elapsed.Round(time.Second) != time.Minute || bike.loads[1700] != 65 || bike.loads[len(bike.loads)-1] != 25 {
			t.Errorf("%v ridden in a minute, with %v W on the way and %v W last", outcome.Last.Ride.Elapsed, bike.loads[1700], bike.loads[len(bike.loads)-1])
		}
	})
}

func TestAPanicReleasesTheLoad(t *testing.T) {
	s, _ := newSession(t, "0s brake 1")
	bike := &loadSpy{Bike: session.BuiltIn()}
	s.Setup.Settings.Load.Difficulty = 0
	s.Bike = bike
	s.Pilot = func(now *play.View) hw.Controls {
		if now.Tick == 300 {
			panic("a fault in the game")
		}
		return hw.Controls{Brake: 1}
	}
	defer func() {
		if recover() == nil || !slices.Equal(bike.loads[299:], []hw.Watts{65, 25}) {
			t.Errorf("the last loads: %v", bike.loads[299:])
		}
	}()
	_, _ = s.Run(t.Context())
}

func TestTheRideGoesOnWhenTheDiskFails(t *testing.T) {
	s, data := newSession(t, "0s pedal 80\n100s quit")
	var notices []string
	s.Alerts.Notice = func(format string, args ...any) { notices = append(notices, fmt.Sprintf(format, args...)) }
	s.OpenLog = func() (io.WriteCloser, error) {
		reader, writer := io.Pipe()
		return writer, errors.Join(reader.Close(), data.Close())
	}
	outcome, err := s.Run(t.Context())
	if outcome.Last.Ride.Elapsed != 100*time.Second || err == nil || !strings.Contains(err.Error(), "the log ends early") ||
		len(notices) != 1 || !strings.Contains(notices[0], "could not be saved") {
		t.Errorf("rode %v; error %v; notices %q", outcome.Last.Ride.Elapsed, err, notices)
	}
}

func TestALogThatNoOneReadsHoldsNoTickAndNoExit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := newSession(t, "0s pedal 80")
		unread, writer := io.Pipe()
		defer unread.Close()
		s.RealTime, s.OpenLog = true, func() (io.WriteCloser, error) { return writer, nil }
		ctx, stop := context.WithTimeout(t.Context(), 20*time.Second)
		defer stop()
		outcome, err := s.Run(ctx)
		if outcome.Last.Ride.Elapsed.Round(time.Second) != 20*time.Second || outcome.RideID != 1 || err == nil {
			t.Errorf("ride %d lasted %v; error %v", outcome.RideID, outcome.Last.Ride.Elapsed, err)
		}
	})
}

func TestAnUnwatchedScriptThatEndsTheRideEndsTheRun(t *testing.T) {
	s, _ := newSession(t, "2s press quit")
	s.For, s.Unwatched = time.Minute, true
	if got := must(s.Run(t.Context())).Last.Ride.Elapsed; got.Round(time.Second) != 2*time.Second {
		t.Errorf("rode %v", got)
	}
}

func TestTheMenuOpensNewValleysBesideTheOld(t *testing.T) {
	s, _ := newSession(t, "0s brake 1")
	s.Script, s.Setup.Menu = nil, true
	presses := []hw.Control{
		hw.Next, hw.Action, hw.Action, // a new valley
		hw.Next, hw.Action, hw.Next, hw.Action, // and another
		hw.Next, hw.Action, hw.Action, // the next, which is the first
		hw.Action, hw.Quit, hw.Quit,
	}
	s.Hands = func() (c hw.Controls) {
		c.Pressed, presses = c.Pressed.With(presses[0]), presses[1:]
		return c
	}
	outcome := must(s.Run(t.Context()))
	if seeds := must(s.Rider.Seeds()); !slices.Equal(seeds, []uint64{1, 2, 3}) || outcome.Last.Seed != 1 || outcome.RideID != 1 {
		t.Errorf("stored %v; ride %d was in valley %d", seeds, outcome.RideID, outcome.Last.Seed)
	}
}

func TestTheMenusNewValleyIsGeneratedEvenAfterAMap(t *testing.T) {
	s, _ := newSession(t, "0s brake 1")
	s.Script, s.Setup.Menu, s.Seed = nil, true, new(session.MapSeed(5))
	s.Map = must(terrain.FromDrawing(1, 150, terrain.Drawing{Heights: terrain.Raster{Width: 1, Height: 1, Values: []uint16{0}}}))
	presses := []hw.Control{hw.Next, hw.Action, hw.Action, hw.Action, hw.Quit, hw.Quit}
	s.Hands = func() (c hw.Controls) {
		c.Pressed, presses = c.Pressed.With(presses[0]), presses[1:]
		return c
	}
	last := must(s.Run(t.Context())).Last
	drawn := must(terrain.Decode(must(s.Rider.Village(*s.Seed)).Land))
	if last.Seed != session.FirstSeed || last.Land.Size() != 129 || drawn.Size() != 150 {
		t.Errorf("rode valley %d of %d cells, and stored a map of %d", last.Seed, last.Land.Size(), drawn.Size())
	}
}

type pictureSpy struct{ names []string }

func (*pictureSpy) Loading(float64, string) {}
func (*pictureSpy) Show(*play.View)         {}
func (p *pictureSpy) Capture(s *play.View, path string) {
	p.names = append(p.names, fmt.Sprint(filepath.Base(path), " of ", s.State))
}

func TestPicturesAreTakenOfEachStateAndOfTheLastMoment(t *testing.T) {
	s, _ := newSession(t, "2s press build\n4s press pause\n6s screenshot mine.png\n7s press pause\n20s quit")
	spy := new(pictureSpy)
	s.Display, s.Pictures = spy, session.Pictures{AtEnd: "end.png", Series: "series", Interval: 10 * time.Second}
	must(s.Run(t.Context()))
	want := []string{
		"00001s-standard.png of standard", "00003s-insert_building.png of insert_building", "00005s-paused.png of paused",
		"mine.png of paused", "00015s-insert_building.png of insert_building", "end.png of insert_building", "00020s-summary.png of summary",
	}
	if !slices.Equal(spy.names, want) {
		t.Errorf("got %q", spy.names)
	}
}

type silentBike struct{ session.Bike }

func (silentBike) Status() hw.Status { return hw.Status{Problem: "no answer"} }

func TestARideWithNoScreenSaysOnceWhatItWaitsFor(t *testing.T) {
	s, _ := newSession(t, "20s quit")
	var said []string
	s.Bike, s.Unwatched = silentBike{session.BuiltIn()}, true
	s.Alerts.Notice = func(format string, args ...any) { said = append(said, fmt.Sprintf(format, args...)) }
	if must(s.Run(t.Context())); !slices.Equal(said, []string{"paused: no answer"}) {
		t.Errorf("said %q", said)
	}
}

package app_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/assets"
	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/hw/simbike"
	"pedalvale/internal/app"
	"pedalvale/internal/game"
	"pedalvale/internal/script"
	"pedalvale/internal/store"
	"pedalvale/rules"
	"pedalvale/villagers"
	"pedalvale/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newSession(t *testing.T, scriptText string) (*app.Session, *store.Store) {
	data := must(store.Open(t.TempDir()))
	t.Cleanup(func() { data.Close() })
	s := &app.Session{
		Setup: game.Setup{
			Settings: config.Defaults(), Catalogue: must(world.ParseCatalogue("b", assets.Buildings)),
			Rules: must(rules.Parse("r", assets.Rules, villagers.Vocabulary())),
		},
		Rider: must(data.Rider("Ada")), Bike: new(simbike.Bike), BikeName: "sim",
		Script: must(script.Parse("s", []byte(scriptText))), Notice: t.Errorf,
	}
	s.Setup.Settings.Valley.Size = 129
	return s, data
}

// loadSpy is a bike that is pedalled steadily, and notes its loads.
type loadSpy struct {
	hw.Bike
	loads []hw.Watts
}

func (b *loadSpy) Status() hw.Status {
	return hw.Status{Live: true, Reading: hw.Reading{Cadence: hw.Measured[hw.RPM](80)}, Range: hw.Range{Min: 25, Max: 400}}
}

func (b *loadSpy) SetLoad(w hw.Watts) { b.loads = append(b.loads, w) }

func TestARealBikeIsToldItsLoadThirtyTimesASecondAndReleasedAtTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := newSession(t, "0s brake 1")
		bike := new(loadSpy)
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
	bike := new(loadSpy)
	s.Bike = bike
	s.Pilot = func(now *game.Snapshot) hw.Controls {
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

// failingLog stands for a full disk: after ten lines, it and the store both fail.
type failingLog struct {
	lines int
	data  *store.Store
}

func (l *failingLog) Write(line []byte) (int, error) {
	if l.lines++; l.lines <= 10 {
		return len(line), nil
	}
	return 0, errors.Join(errors.New("no space left"), l.data.Close())
}

func TestTheRideGoesOnWhenTheDiskFails(t *testing.T) {
	s, data := newSession(t, "0s pedal 80\n100s quit")
	var notices []string
	s.Log, s.Notice = &failingLog{data: data}, func(format string, args ...any) { notices = append(notices, fmt.Sprintf(format, args...)) }
	outcome, err := s.Run(t.Context())
	if outcome.Last.Ride.Elapsed != 100*time.Second || err == nil || !strings.Contains(err.Error(), "the log ends early") ||
		len(notices) != 1 || !strings.Contains(notices[0], "could not be saved") {
		t.Errorf("rode %v; error %v; notices %q", outcome.Last.Ride.Elapsed, err, notices)
	}
}

func TestTheMenuOpensNewValleysBesideTheOld(t *testing.T) {
	s, _ := newSession(t, "0s brake 1")
	s.Script, s.Setup.Menu = nil, true
	presses := []hw.Control{hw.Next, hw.Action, hw.Next, hw.Action, hw.Next, hw.Next, hw.Action, hw.Action, hw.Quit, hw.Quit}
	s.Hands = func() (c hw.Controls) {
		c.Pressed, presses = c.Pressed.With(presses[0]), presses[1:]
		return c
	}
	outcome := must(s.Run(t.Context()))
	if seeds := must(s.Rider.Seeds()); !slices.Equal(seeds, []uint64{1, 3, 2}) || outcome.Last.Seed != 1 || outcome.RideID != 1 {
		t.Errorf("stored %v; ride %d was in valley %d", seeds, outcome.RideID, outcome.Last.Seed)
	}
}

type pictureSpy struct{ names []string }

func (*pictureSpy) Loading(float64, string) {}
func (*pictureSpy) Show(*game.Snapshot)     {}
func (p *pictureSpy) Capture(s *game.Snapshot, path string) {
	p.names = append(p.names, fmt.Sprint(filepath.Base(path), " of ", s.State))
}

func TestPicturesAreTakenOfEachStateAndOfTheLastMoment(t *testing.T) {
	s, _ := newSession(t, "2s press build\n4s press pause\n6s screenshot mine.png\n7s press pause\n20s quit")
	spy := new(pictureSpy)
	s.Display, s.Pictures = spy, app.Pictures{AtEnd: "end.png", Series: "series", Interval: 10 * time.Second}
	must(s.Run(t.Context()))
	want := []string{
		"00001s-standard.png of standard", "00003s-insert_building.png of insert_building", "00005s-paused.png of paused",
		"mine.png of paused", "00015s-insert_building.png of insert_building", "end.png of insert_building", "00020s-summary.png of summary",
	}
	if !slices.Equal(spy.names, want) {
		t.Errorf("got %q", spy.names)
	}
}

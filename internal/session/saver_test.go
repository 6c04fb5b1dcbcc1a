package session_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

// atSecond is a mode that does something once, as a ride reaches a second.
type atSecond struct {
	session.Bystander
	second time.Duration
	do     func()
}

func (a *atSecond) After(now *play.View, _ hw.Load) session.Overlay {
	if a.do != nil && now.Ride.Elapsed >= a.second*time.Second {
		synctest.Wait()
		a.do()
		a.do = nil
	}
	return session.Overlay{}
}

func TestARideThatNoPlaceWillTakeIsTriedAgainAndThenSaidToBeLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := newSession(t, "0s pedal 80")
		s.Data = must(store.InMemory()) // which has no other place
		s.Rider = must(s.Data.Rider("Ada"))
		s.RealTime = true
		s.For = 30 * time.Second
		s.Modes = []session.Mode{&atSecond{second: 11, do: func() { s.Data.Close() }}}
		told := ""
		s.Alerts.Notice = func(format string, args ...any) { told += fmt.Sprintf(format, args...) }
		began := time.Now()
		outcome, err := s.Run(t.Context())
		if err == nil || !strings.Contains(err.Error(), "the last 20s of this ride of 30s") || !strings.Contains(err.Error(), "NOT stored") || outcome.RideID != 0 {
			t.Errorf("ride %d: %v", outcome.RideID, err)
		}
		if time.Since(began) < 37*time.Second || !strings.Contains(told, "trying for a few seconds more") {
			t.Errorf("it gave up after %v, and said %q", time.Since(began), told)
		}
	})
}

// A kiosk goes on from visitor to visitor with the store open.
func TestARideThatIsKeptElsewhereIsAddedBeforeTheNextOne(t *testing.T) {
	dir := t.TempDir()
	data := must(store.Open(dir))
	defer data.Close()
	standIn := must(store.StandIn(dir, store.ErrFull))
	defer standIn.Close()
	rideWith := func(data *store.Store) error {
		s, _ := newSession(t, "0s pedal 80")
		s.Data = data
		s.Rider = must(data.Rider("Ada"))
		s.For = 5 * time.Second
		s.Alerts.Notice = func(string, ...any) {}
		_, err := s.Run(t.Context())
		return err
	}
	if err := rideWith(standIn); !errors.Is(err, store.ErrFull) || len(store.UnsavedRides(dir)) != 1 {
		t.Fatalf("%v, with %q waiting", err, store.UnsavedRides(dir))
	}
	if err := rideWith(data); err != nil || len(must(data.Rides(0))) != 2 || len(store.UnsavedRides(dir)) != 0 {
		t.Errorf("%v, with the rides %+v", err, must(data.Rides(0)))
	}
}

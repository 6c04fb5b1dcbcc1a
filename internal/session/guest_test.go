package session_test

import (
	"testing"

	"pedalvale/config"
	"pedalvale/internal/play"
	"pedalvale/internal/records/store"
)

func TestTheNextGuestKeepsOnlyTheLimitsThatLightenTheRide(t *testing.T) {
	for name, c := range map[string]struct{ house, set, next config.Rider }{
		"limits, but no weight": {set: config.Rider{Weight: 90, Floor: 30, Ceiling: 50, PulseLimit: 130}, next: config.Rider{Ceiling: 50, PulseLimit: 130}},
		"a low level":           {set: config.Rider{Level: 60}, next: config.Rider{Level: 60}},
		"a strong guest":        {set: config.Rider{Level: 300, Ceiling: 400}},
		"a level over 100 W":    {set: config.Rider{Level: 140}, next: config.Rider{Level: 140, Ceiling: 120}},
		"within the settings":   {house: config.Rider{Age: 30, Level: 200}, set: config.Rider{Level: 200, Ceiling: 150}, next: config.Rider{Age: 30, Level: 200, Ceiling: 150}},
	} {
		_, data := newSession(t, "0s brake 1")
		asGuest := func(do func(*testSession)) {
			s, _ := newSession(t, "0s brake 1")
			s.Data = data
			s.Rider = must(data.Rider(store.Guest))
			s.Setup.Settings.Rider = c.house
			new(clerk).then(func(*play.View) { do(s) }).run(t, s)
		}
		asGuest(func(s *testSession) { must(0, s.SetProfile(c.set)) })
		asGuest(func(s *testSession) {
			if s.Figures() != c.next {
				t.Errorf("%s: the next guest has %+v", name, s.Figures())
			}
			must(0, s.SetProfile(c.house))
		})
		asGuest(func(s *testSession) {
			if s.Figures() != c.house {
				t.Errorf("%s: after clearing, the guest has %+v", name, s.Figures())
			}
		})
	}
}

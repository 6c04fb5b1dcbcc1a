package session

import (
	"encoding/json"
	"errors"
	"fmt"

	"pedalvale/internal/content/words"
	"pedalvale/internal/records/store"
	"pedalvale/internal/sim"
	"pedalvale/terrain"
)

// ErrUnopenable is for a stored village that is damaged, or from a newer version.
var ErrUnopenable = errors.New("is left as it is")

// load returns the game, and what it was opened from.
func (s *Session) load(valley *store.Valley, seed uint64) (g *sim.Game, village *store.Village, err error) {
	s.loading(0.1, "loading.finding")
	if village, err = s.Rider.Village(seed); err != nil {
		return nil, nil, err
	} else if village == nil && s.Founding != nil {
		if err := valley.Found(s.Founding); err != nil {
			return nil, nil, err
		}
		village = s.Founding
	} else if village == nil {
		// A recording has to start from the stored form, as its replay will.
		if g, village, err = s.found(valley, seed); err != nil || s.Record == nil {
			return g, village, err
		}
	}
	s.loading(0.5, "loading.waking")
	g, misfits, err := village.Open(s.Setup.Sim())
	if err != nil {
		return nil, nil, fmt.Errorf("valley %d of %q %w: %w", seed, s.Rider.Name, ErrUnopenable, err)
	}
	for _, misfit := range misfits {
		s.Notice("%s", misfit)
		s.Warn(words.Capital(misfit))
	}
	return g, village, nil
}

func (s *Session) found(valley *store.Valley, seed uint64) (*sim.Game, *store.Village, error) {
	s.loading(0.25, "loading.raising")
	land, err := s.newLand(seed)
	if err != nil {
		return nil, nil, err
	}
	s.loading(0.75, "loading.founding")
	g, village := sim.New(s.Setup.Sim(), seed, land), &store.Village{Land: land.Encode()}
	if village.State, err = json.Marshal(g.SaveBetweenRides()); err == nil {
		err = valley.Found(village)
	}
	return g, village, err
}

func (s *Session) newLand(seed uint64) (*terrain.Land, error) {
	if s.Map != nil && seed == *s.Seed {
		return s.Map, nil
	}
	return terrain.Valley(seed, s.Setup.Settings.Valley.Size)
}

func (s *Session) loading(share float64, key string) {
	if s.Display != nil && !s.Quiet {
		s.Display.Loading(share, s.Setup.Words.Say(key))
	}
}

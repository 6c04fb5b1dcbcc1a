package app

import (
	"pedalvale/internal/game"
	"pedalvale/internal/store"
)

// saver writes to the store in the background, so that a slow disk never holds a tick.
type saver struct {
	waiting chan save
	done    chan struct{}
}

type save struct {
	village *game.Saved
	ride    store.Ride
}

func startSaver(valley *store.Valley, notice func(string, ...any)) *saver {
	s := &saver{waiting: make(chan save, 1), done: make(chan struct{})}
	go func() {
		defer close(s.done)
		failing := false
		for next := range s.waiting {
			_, err := valley.Save(next.village, next.ride)
			if err != nil && !failing {
				notice("the village could not be saved, and the ride goes on: %v", err)
			}
			failing = err != nil
		}
	}()
	return s
}

// offer replaces a save that is still waiting.
func (s *saver) offer(village *game.Saved, ride store.Ride) {
	select {
	case <-s.waiting:
	default:
	}
	s.waiting <- save{village, ride}
}

func (s *saver) stop() {
	close(s.waiting)
	<-s.done
}

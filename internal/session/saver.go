package session

import (
	"fmt"
	"sync"
	"time"

	"pedalvale/internal/records/store"
	"pedalvale/internal/sim"
)

// saver writes to the store in the background, so that a slow disk never holds a tick.
// What it fails to write it keeps, in memory and in another place, and tries again with the next that it is offered.
type saver struct {
	valley *store.Valley
	// tried is told how each save went, and whether the one before had failed. ended is told of a ride that is stored to its end. Both run on the saver's goroutine.
	tried    func(err error, wasFailing bool)
	ended    func(rideID int64)
	wake     chan struct{}
	done     chan struct{}
	stopping sync.Once

	// These belong to the saver's goroutine, until it stops. The ride is in the database as far as saved.
	saved time.Duration
	spare spare

	mu      sync.Mutex
	waiting store.Progress
	rideID  int64
	err     error
}

// spare describes the last copy that was kept outside the database. Its path is empty if there is none.
type spare struct {
	path     string
	reaches  time.Duration
	village  *sim.Saved
	hasEnded bool
}

// isBehind reports whether a new copy is due. A guest's ride has no village, and goes by the clock.
func (s spare) isBehind(p store.Progress) bool {
	if p.Village != nil {
		return s.path == "" || s.village != p.Village
	}
	return s.path == "" || p.Ride.Duration-s.reaches >= villageEvery || p.Ride.Ended && !s.hasEnded
}

// mostUnsaved is a week of samples. Past that the oldest are dropped.
const mostUnsaved = 7 * 24 * 60 * 60

func (s *saver) start() {
	s.wake = make(chan struct{}, 1)
	s.done = make(chan struct{})
	go func() {
		defer close(s.done)
		for range s.wake {
			s.save()
		}
	}()
}

func (s *saver) save() {
	s.mu.Lock()
	next := s.waiting
	wasFailing := s.err != nil
	s.waiting = store.Progress{Ride: next.Ride}
	s.mu.Unlock()

	id, err := s.valley.Save(next)
	if err == nil {
		s.saved = next.Ride.Duration
		s.spare = spare{}
	} else if s.spare.isBehind(next) {
		s.keepElsewhere(next) // as often as a village comes, since each copy is the whole valley
	}

	s.mu.Lock()
	s.rideID = id
	s.err = err
	if err != nil {
		s.waiting = joined(next, s.waiting)
	}
	s.mu.Unlock()
	s.tried(err, wasFailing)
	if err == nil && next.Ride.Ended {
		s.ended(id)
	}
}

func (s *saver) keepElsewhere(p store.Progress) {
	if path, err := s.valley.SaveElsewhere(p); err == nil {
		s.spare = spare{path: path, reaches: p.Ride.Duration, village: p.Village, hasEnded: p.Ride.Ended}
	}
}

func joined(older, newer store.Progress) store.Progress {
	newer.Samples = latest(append(older.Samples, newer.Samples...))
	newer.Notes = latest(append(older.Notes, newer.Notes...))
	if newer.Passes == nil {
		newer.Passes = older.Passes
	}
	if newer.Village == nil {
		newer.Village = older.Village
	}
	return newer
}

func latest[T any](all []T) []T { return all[max(0, len(all)-mostUnsaved):] }

func (s *saver) offer(p store.Progress) {
	s.mu.Lock()
	s.waiting = joined(s.waiting, p)
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// failure is that of the last save, or nil.
func (s *saver) failure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

// stop waits for what has been offered.
func (s *saver) stop() {
	s.stopping.Do(func() { close(s.wake) })
	<-s.done
}

// finish stores the end of a ride, and stops. If no place will take it, finish tells waiting why, and goes on trying for a while.
// Its error says what is not stored.
func (s *saver) finish(last store.Progress, waiting func(error)) (rideID int64, err error) {
	// All the tries fit within the time that a signal leaves the program to wind up.
	const tries, between = 8, time.Second
	s.offer(last)
	s.stop()
	if s.err != nil {
		s.save() // the fault may have been a passing one
	}
	isKept := func() bool { return s.err == nil || !s.spare.isBehind(last) }
	if !isKept() {
		waiting(s.err)
	}
	giveUp := time.Now().Add(tries * between)
	for !isKept() && time.Now().Before(giveUp) {
		time.Sleep(between)
		s.save()
	}
	if s.err == nil {
		return s.rideID, nil
	}
	if isKept() {
		return 0, fmt.Errorf("this ride is not in the database yet: %w. It is kept in %s, and is added when Pedalvale can next write to its data folder%s",
			s.err, s.spare.path, store.Perishable(s.spare.path))
	}
	length := last.Ride.Duration
	lost := length - max(s.saved, s.spare.reaches)
	return 0, fmt.Errorf("the last %v of this ride of %v, and the latest changes to its village, are NOT stored, and no other place would take them: %w",
		lost.Round(time.Second), length.Round(time.Second), s.err)
}

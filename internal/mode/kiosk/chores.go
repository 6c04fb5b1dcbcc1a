package kiosk

import (
	"errors"
	"sync"
	"time"

	"pedalvale/internal/records/store"
	"pedalvale/internal/session"
)

// chores are the pruning and the backup, done in the background between rides.
type chores struct {
	// day and ticks are when they were last begun.
	day     string
	ticks   int64
	working sync.WaitGroup
	mu      sync.Mutex
	err     error
}

// doIfDue is at the start, at a change of date, and after a day's ticks in case the clock stands or keeps being set back.
// What fails is tried again sooner.
func (c *chores) doIfDue(now time.Time, k *Kiosk) {
	const tryAgainAfter = 5 * time.Minute
	day := now.Format(time.DateOnly)
	retrying := k.since(c.ticks) >= tryAgainAfter && c.failure() != nil
	if day == c.day && k.since(c.ticks) < 24*time.Hour && !retrying {
		return
	}
	s, keep, backups := k.options, k.settings.KeepRides, k.options.Setup.Settings.Records.Backups
	// A start replaces the day's backup, or a few restarts would push out those of the days before.
	backUp := s.Data.BackUpAnew
	if c.day == "" || retrying {
		backUp = s.Data.BackUpAutomatically
	}
	c.day, c.ticks = day, k.ticks
	c.working.Go(func() {
		var err error
		if keep > 0 {
			err = s.Rider.Prune(keep)
		}
		err = errors.Join(err, backUp(backups, now))
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.err = err; err != nil {
			k.Log.Error("the daily backup failed", "error", err)
		}
		s.Alerts.SetFault(session.Chores, err)
	})
}

// wait goes on beating, unless beat is nil, since a large backup to a slow card could outlast the watchdog.
func (c *chores) wait(beat func()) {
	done := make(chan struct{})
	go func() { c.working.Wait(); close(done) }()
	for {
		select {
		case <-done:
			return
		case <-time.After(time.Second):
			if beat != nil {
				beat()
			}
		}
	}
}

func (c *chores) failure() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

// damage is the last failure, if it was the database's own.
func (c *chores) damage() error {
	if err := c.failure(); errors.Is(err, store.ErrDamaged) {
		return err
	}
	return nil
}

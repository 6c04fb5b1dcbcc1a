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
	// day and ticks are when they were last begun, and visitors how many had ridden by then.
	day      string
	ticks    int64
	visitors int
	// rest is how long they then wait for, however many ride.
	rest time.Duration
	// rotatedAt is the tick at which the day's first backup was begun.
	rotatedAt int64

	working sync.WaitGroup
	mu      sync.Mutex
	err     error
}

// restAfter keeps the backups of a database of some size from wearing out a stick.
func restAfter(size int64) time.Duration {
	const shortest, bytesAnHour = 10 * time.Minute, 64 << 20
	return max(shortest, time.Duration(float64(size)/bytesAnHour*float64(time.Hour)))
}

// doIfDue begins a day's backup at the start, at a change of date, and after a day's ticks in case the clock stands or keeps being set back.
// It renews that backup after rides, and when it has failed.
func (c *chores) doIfDue(now time.Time, k *Kiosk) {
	const tryAgainAfter = 5 * time.Minute
	data := k.options.Data
	day := now.Format(time.DateOnly)
	switch {
	case c.day == "": // a start replaces the day's backup, or a few restarts would push out those of the days before
		c.begin(data.BackUpAutomatically, now, k)
	case day != c.day || k.since(c.rotatedAt) >= 24*time.Hour:
		c.rotatedAt = k.ticks
		c.begin(data.BackUpAnew, now, k)
	case c.isTimeToRenew(k), k.since(c.ticks) >= tryAgainAfter && c.failure() != nil:
		c.begin(data.BackUpAgain, now, k)
	}
}

// isTimeToRenew waits for a lull, since a ride waits for the backup. A queue that never ends is not waited for.
func (c *chores) isTimeToRenew(k *Kiosk) bool {
	const lull = time.Minute
	rest := c.rest
	if k.since(max(k.attract.turnedAt, k.attract.leftAt)) < lull {
		rest *= 3
	}
	return k.Report.Visitors > c.visitors && k.since(c.ticks) >= rest
}

func (c *chores) begin(backUp func(keep int, now time.Time) error, now time.Time, k *Kiosk) {
	s, keep, backups := k.options, k.settings.KeepRides, k.options.Setup.Settings.Records.Backups
	c.day = now.Format(time.DateOnly)
	c.ticks = k.ticks
	c.visitors = k.Report.Visitors
	c.rest = restAfter(s.Data.Size())
	c.working.Go(func() {
		var err error
		if keep > 0 {
			err = s.Rider.Prune(keep)
		}
		err = errors.Join(err, backUp(backups, now))
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.err = err; err != nil {
			k.Log.Error("the backup failed", "error", err)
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

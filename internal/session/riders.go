package session

import (
	"cmp"
	"errors"

	"pedalvale/config"
	"pedalvale/internal/play"
	"pedalvale/internal/records/logbook"
	"pedalvale/internal/records/store"
)

// ErrRiding is for a change that has to wait for the Start menu.
var ErrRiding = errors.New("a ride is under way")

// Riders is who is in the saddle, and their figures and limits. It belongs to the
// game's goroutine, and what it changes reaches the game in the next frame.
type Riders struct {
	options *Options
	changes *play.Changes
	current *store.Rider
	figures config.Rider
	riding  bool
	// next is to take over, and leaving then to be deleted.
	next, leaving *store.Rider
}

// Current returns who is in the saddle.
func (r *Riders) Current() *store.Rider { return r.current }

// Figures returns their figures and limits as those are in force.
func (r *Riders) Figures() config.Rider { return r.figures }

// Settings returns the session's, with those figures.
func (r *Riders) Settings() config.Settings {
	settings := r.options.Setup.Settings
	settings.Rider = r.figures
	return settings
}

// house is the settings' rider, whose limits hold for everyone.
func (r *Riders) house() config.Rider { return r.options.Setup.Settings.Rider }

// Profile returns the figures to edit: the rider's own, or else those in force.
func (r *Riders) Profile() config.Rider {
	if r.current.Profile == nil || r.current.IsGuest() {
		return r.figures
	}
	return *r.current.Profile
}

// SetProfile changes the rider's figures from the next tick on. Of the guest's it stores only the limits, since the next guest is someone else.
func (r *Riders) SetProfile(profile config.Rider) error {
	if err := profile.Check(); err != nil {
		return err
	}
	before := r.Profile()
	r.figures = amended(r.figures, before.LimitedBy(r.house()), profile.LimitedBy(r.house()))
	r.changes.Profile = new(r.figures)
	if r.current.IsGuest() {
		stored := *cmp.Or(r.current.Profile, new(config.Rider))
		profile = guestLimits(stored, before, profile)
		if profile == stored && r.current.Profile == nil {
			return nil
		}
	}
	r.current.Profile = &profile // even if it cannot be stored, so that a full disk does not keep a limit from being turned down
	return r.current.SetProfile(profile)
}

// History reads the rider's.
func (r *Riders) History() (store.History, error) { return r.current.History(r.options.wallClock()) }

// Choose leaves the Start menu for another rider's.
func (r *Riders) Choose(next *store.Rider) error {
	if r.riding {
		return ErrRiding
	}
	if !next.Is(r.current) {
		r.next = next
	}
	return nil
}

// Delete removes a rider wholly. If that is the one in the saddle, the guest takes over first.
func (r *Riders) Delete(rider *store.Rider) error {
	if !rider.Is(r.current) {
		return r.erase(rider)
	}
	if r.riding {
		return ErrRiding
	}
	guest, err := r.options.Data.Rider(store.Guest)
	if err == nil {
		r.next, r.leaving = guest, rider
	}
	return err
}

func (r *Riders) erase(rider *store.Rider) error {
	o := r.options
	untouched, err := logbook.DeleteRider(o.Data, rider, o.Setup.Settings.Records)
	for _, path := range untouched {
		o.Alerts.Notice("%s was left as it is, or has moved, and may still hold data of the deleted rider; delete it if you have no need of it", path)
	}
	if len(untouched) > 0 {
		o.Alerts.Warn(o.Setup.Words.Say("warning.files_left", "n", len(untouched), "first", untouched[0]))
	}
	return err
}

func (r *Riders) seatFirst() error {
	r.seat(r.options.Rider)
	settings := r.Settings()
	overridden, err := settings.With(r.options.Overrides)
	r.figures = overridden.Rider
	return err
}

// handOver seats the next rider, and returns whom to go back to.
func (r *Riders) handOver() (before *store.Rider, err error) {
	before, next, leaving := r.current, r.next, r.leaving
	r.next, r.leaving = nil, nil
	if leaving != nil {
		if err := r.erase(leaving); err != nil {
			r.options.Alerts.Warn(err.Error())
		}
		next, err = r.options.Data.Rider(store.Guest) // the guest may be who has just gone
		if err != nil {
			return nil, err
		}
		before = next
	}
	r.seatChosen(next)
	return before, nil
}

func (r *Riders) seatChosen(rider *store.Rider) {
	_ = rider.Choose() // it only orders a list
	r.seat(rider)
}

// seat puts a rider's figures in force.
func (r *Riders) seat(rider *store.Rider) {
	r.current = rider
	switch {
	case rider.Profile == nil:
		r.figures = r.house()
	case rider.IsGuest():
		r.figures = guestFigures(r.house(), *rider.Profile)
	default:
		r.figures = rider.Profile.LimitedBy(r.house())
	}
	if r.options.Seated != nil {
		r.options.Seated(rider)
	}
}

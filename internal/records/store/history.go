package store

import (
	"database/sql"
	"time"

	"pedalvale/config"
)

// WeeklyAim is the pedalling that the rider's weeks are held against. One with no figures of their own has that of the settings.
func (r *Rider) WeeklyAim(settings config.Rider) time.Duration {
	if r.Profile != nil && !r.IsGuest() {
		return r.Profile.WeeklyAim()
	}
	return settings.WeeklyAim()
}

// How much a History holds.
const (
	historyWeeks = 8
	historyRides = 20
)

// History is a rider's past. It takes as long to read however many rides there are.
type History struct {
	// Rides are the latest, counted or not, oldest first. The rest is of counted rides alone.
	Rides []Ride
	// Weeks ends with this one, and has those with no rides too.
	Weeks   []Tally
	AllTime Tally
	Bests   []Best
}

// Tally is the sum of some rides.
type Tally struct {
	// Monday is the start of a week's.
	Monday time.Time
	Rides  int
	Figures
}

// Monday returns the midnight that begins a time's week, in its own zone.
func Monday(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day()-(int(t.Weekday())+6)%7, 0, 0, 0, 0, t.Location())
}

// History reads it as it stands at a time.
func (r *Rider) History(now time.Time) (h History, err error) {
	h.Weeks = make([]Tally, historyWeeks)
	tallies := map[string]*Tally{"": &h.AllTime}
	for i := range h.Weeks {
		h.Weeks[i].Monday = Monday(now.AddDate(0, 0, 7*(i+1-historyWeeks)))
		tallies[h.Weeks[i].Monday.Format(time.DateOnly)] = &h.Weeks[i]
	}
	const columns = "SELECT week, rides, " + figureColumns + " FROM tallies WHERE rider_id = ?1 AND "
	_, err = collect(r.store, func(row *sql.Rows) (week string, err error) {
		var sum Tally
		err = row.Scan(append([]any{&week, &sum.Rides}, sum.targets()...)...)
		if into := tallies[week]; into != nil {
			into.Rides, into.Figures = sum.Rides, sum.Figures
		}
		return week, err
	}, columns+"week = '' UNION ALL "+columns+"week BETWEEN ?2 AND ?3", r.id, h.Weeks[0].Monday.Format(time.DateOnly), now.Format(time.DateOnly))
	if err == nil {
		h.Rides, err = r.Rides(historyRides)
	}
	if err == nil {
		h.Bests, err = r.Bests()
	}
	return h, err
}

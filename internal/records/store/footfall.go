package store

import (
	"database/sql"
	"time"
)

// Footfall is the sum of the rides that began in some span of time, counted or not.
type Footfall struct {
	// From is the start of the span as the wall clock showed it. Its zone is UTC, whatever the clock's was.
	From      time.Time
	Rides     int
	Pedalling time.Duration
	// Distance is in metres.
	Distance float64
}

// Add counts the rides of another span in this one.
func (f *Footfall) Add(other Footfall) {
	f.Rides += other.Rides
	f.Pedalling += other.Pedalling
	f.Distance += other.Distance
}

// hourOfRide is the start of a ride's "started", in the form of hourLayout.
const hourOfRide, hourLayout = "substr(started, 1, 13)", "2006-01-02T15"

// Footfall returns each hour in which the rider began a ride, pruned or not, the earliest first.
func (r *Rider) Footfall() ([]Footfall, error) {
	return collect(r.store, func(row *sql.Rows) (f Footfall, err error) {
		var hour string
		if err := row.Scan(&hour, &f.Rides, (*seconds)(&f.Pedalling), &f.Distance); err != nil {
			return f, err
		}
		f.From, err = time.Parse(hourLayout, hour)
		return f, err
	}, `SELECT hour, sum(rides), total(pedalling_s), total(distance_m) FROM (
		SELECT hour, rides, pedalling_s, distance_m FROM pruned_hours WHERE rider_id = ?1
		UNION ALL SELECT `+hourOfRide+`, 1, pedalling_s, distance_m FROM rides WHERE rider_id = ?1
	) GROUP BY hour ORDER BY hour`, r.id)
}

// DaysBests are the best climbing of one day's rides.
type DaysBests struct {
	// Climbs has the fastest pass of each named climb, the one that gains most first.
	Climbs []BestTime
	// Highest are the rides that climbed most, from the highest. Each climbed a metre or more.
	Highest []Ascent
}

// Ascent is the metres that one ride climbed.
type Ascent struct {
	Metres  float64
	Started time.Time
}

// BestsOn returns up to so many of each kind, among the rides begun on a day.
func (r *Rider) BestsOn(day time.Time, most int) (bests DaysBests, err error) {
	const onTheDay = "rider_id = ?1 AND started LIKE ?2"
	pattern := day.Format(time.DateOnly) + "%"
	bests.Climbs, err = r.store.bestTimes(onTheDay+" AND kind = 'climb'", "gain_m DESC, segment, time_s LIMIT ?3", r.id, pattern, most)
	if err != nil {
		return bests, err
	}
	bests.Highest, err = collect(r.store, func(row *sql.Rows) (a Ascent, err error) {
		err = row.Scan(&a.Metres, (*moment)(&a.Started))
		return a, err
	}, "SELECT climb_m, started FROM rides WHERE "+onTheDay+" AND climb_m >= 1 ORDER BY climb_m DESC, id LIMIT ?3", r.id, pattern, most)
	return bests, err
}

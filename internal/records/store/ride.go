package store

import (
	"database/sql"
	"fmt"
	"time"

	"pedalvale/hw"
)

// Figures are those of a ride, or the sums of several.
type Figures struct {
	Pedalling time.Duration
	// Distance and Climb are in metres, Work in joules, and Calories in kilocalories.
	Distance, Climb, Work, Calories float64
	// Easy, InZone and Hard are the time pedalling at each effort, where that could be judged.
	Easy, InZone, Hard time.Duration
}

const figureColumns = "pedalling_s, distance_m, climb_m, work_kj, calories_kcal, easy_s, zone_s, hard_s"

// targets are where a row's figureColumns go.
func (f *Figures) targets() []any {
	return []any{(*seconds)(&f.Pedalling), &f.Distance, &f.Climb, (*kilojoules)(&f.Work), &f.Calories,
		(*seconds)(&f.Easy), (*seconds)(&f.InZone), (*seconds)(&f.Hard)}
}

// Ride is the record of one.
type Ride struct {
	// ID, Rider and Seed are the store's to fill in.
	ID    int64
	Rider string
	Seed  uint64

	Started time.Time
	// Bike and Driver label it: the bikes' names, and "person", "script" or "autopilot".
	Bike, Driver string
	// Counted means that a person rode it all on a real bike. No other ride is in the weeks and bests.
	Counted bool
	// Plan names the workout or the shape that was followed, or is empty.
	Plan string
	// Duration includes pauses.
	Duration time.Duration
	Figures
	// Cadence is the mean while pedalling, or 0. Kept is the share of a workout's time that was ridden near its target.
	Cadence hw.RPM
	Kept    hw.Measure[float64]
	// Estimated means that some of Work was not measured.
	Estimated bool
	// Ended is false until the last save, so a ride that was cut off shows as interrupted.
	Ended bool
}

// saveRide makes a new row empty and then fills it, since only an update keeps the tallies.
func (v *Valley) saveRide(tx *sql.Tx, r Ride) (id int64, err error) {
	id = v.rideID
	if id == 0 {
		if err := tx.QueryRow(`INSERT INTO rides (valley_id, rider_id, uid, started, week, driver)
			SELECT id, rider_id, ?, ?, ?, ? FROM valleys WHERE rider_id = ? AND seed = ? RETURNING id`,
			v.rideUID, r.Started.Format(time.RFC3339), Monday(r.Started).Format(time.DateOnly), r.Driver, v.rider.id, int64(v.seed)).Scan(&id); err != nil {
			return 0, err
		}
	}
	_, err = tx.Exec("UPDATE rides SET (bike, counted, plan, duration_s, work_estimated, interrupted, cadence_rpm, kept, "+figureColumns+
		") = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?",
		r.Bike, r.Counted, r.Plan, r.Duration.Seconds(), r.Estimated, !r.Ended, r.Cadence, r.Kept.OrNil(),
		r.Pedalling.Seconds(), r.Distance, r.Climb, r.Work/1000, r.Calories, r.Easy.Seconds(), r.InZone.Seconds(), r.Hard.Seconds(), id)
	return id, err
}

// Rides returns the latest of everyone's, oldest first. A limit of 0 gives them all.
func (s *Store) Rides(limit int) ([]Ride, error) { return s.rides("true", limit) }

// Rides is [Store.Rides] for one rider.
func (r *Rider) Rides(limit int) ([]Ride, error) {
	return r.store.rides("rides.rider_id = ?", limit, r.id)
}

// Ride returns one by its ID.
func (s *Store) Ride(id int64) (Ride, error) {
	found, err := s.rides("rides.id = ?", 1, id)
	if err != nil {
		return Ride{}, err
	} else if len(found) == 0 {
		return Ride{}, fmt.Errorf("there is no ride %d; `pedalvale rides list` shows them", id)
	}
	return found[0], nil
}

func (s *Store) rides(where string, limit int, args ...any) ([]Ride, error) {
	if limit == 0 {
		limit = -1
	}
	return collect(s, func(row *sql.Rows) (r Ride, err error) {
		var seed int64
		err = row.Scan(append([]any{&r.ID, &r.Rider, &seed, (*moment)(&r.Started), &r.Bike, &r.Driver, &r.Counted, &r.Plan,
			(*seconds)(&r.Duration), &r.Estimated, &r.Ended, &r.Cadence, nullable(&r.Kept)}, r.targets()...)...)
		r.Seed = uint64(seed)
		return r, err
	}, `SELECT * FROM (SELECT rides.id, name, seed, started, bike, driver, counted, plan, duration_s, work_estimated, NOT interrupted,
		cadence_rpm, kept, `+figureColumns+`
		FROM rides CROSS JOIN riders ON riders.id = rides.rider_id CROSS JOIN valleys ON valleys.id = valley_id
		WHERE `+where+` ORDER BY rides.id DESC LIMIT ?) ORDER BY 1`, append(args, limit)...)
}

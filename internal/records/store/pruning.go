package store

import (
	"database/sql"
	"time"
)

// Contribution is the sum of some rides, counted or not.
type Contribution struct {
	Rides int
	// Distance is in metres.
	Distance float64
}

// Contributions returns those of the rides begun on a day, and of all that the rider has ever had, pruned or not.
func (r *Rider) Contributions(day time.Time) (today, ever Contribution, err error) {
	err = r.store.db.QueryRow(`SELECT count(*) FILTER (WHERE started LIKE ?2), total(distance_m) FILTER (WHERE started LIKE ?2),
		count(*) + (SELECT pruned_rides FROM riders WHERE id = ?1), total(distance_m) + (SELECT pruned_distance_m FROM riders WHERE id = ?1)
		FROM rides WHERE rider_id = ?1`, r.id, day.Format(time.DateOnly)+"%").Scan(&today.Rides, &today.Distance, &ever.Rides, &ever.Distance)
	return today, ever, r.store.explain(err)
}

// Prune deletes all but the rider's latest rides. It goes by their order, and so
// a wrong clock cannot take more. Their sums stay in the history, the contributions and the footfall, and their best times stay too.
func (r *Rider) Prune(keep int) error {
	const old = "FROM rides WHERE rider_id = ?1 AND id <= (SELECT id FROM rides WHERE rider_id = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)"
	return r.store.transact(func(tx *sql.Tx) error {
		if _, err := tx.Exec("UPDATE riders SET (pruned_rides, pruned_distance_m) = (SELECT pruned_rides + count(*), pruned_distance_m + total(distance_m) "+old+") WHERE id = ?1", r.id, keep); err != nil {
			return err
		}
		if _, err := tx.Exec("INSERT INTO pruned_hours SELECT rider_id, "+hourOfRide+", count(*), total(pedalling_s), total(distance_m) "+old+` GROUP BY 2
			ON CONFLICT DO UPDATE SET rides = rides + excluded.rides, pedalling_s = pedalling_s + excluded.pedalling_s,
				distance_m = distance_m + excluded.distance_m`, r.id, keep); err != nil {
			return err
		}
		if _, err := tx.Exec("DELETE "+old, r.id, keep); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM passes WHERE rider_id = ?1 AND ride_id NOT IN (SELECT id FROM rides)
			AND (ride_id, nth) NOT IN (SELECT ride_id, nth FROM (`+fastestPasses("rider_id = ?1")+`))`, r.id)
		return err
	})
}

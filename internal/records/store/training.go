package store

import (
	"database/sql"
	"time"
)

// TakeUp has the rider begin the training plan with an ID, from their next ride. An empty ID ends it.
func (r *Rider) TakeUp(plan string) error {
	return r.update("training_plan = ?, training_after = (SELECT coalesce(max(id), 0) FROM rides WHERE rider_id = riders.id AND NOT interrupted)", plan)
}

// Training returns the ID of the rider's plan, which is empty if they have none, and their counted rides since they took it up, oldest first.
func (r *Rider) Training() (plan string, since []Ride, err error) {
	var after int64
	if err := r.store.db.QueryRow("SELECT training_plan, training_after FROM riders WHERE id = ?", r.id).Scan(&plan, &after); err != nil || plan == "" {
		return "", nil, r.store.explain(err)
	}
	since, err = r.store.rides("rides.rider_id = ? AND counted AND rides.id > ?", 0, r.id, after)
	return plan, since, err
}

// RecentPower returns the rider's best mean of measured watts over 20 minutes, if they have set one since a time, or else 0.
func (r *Rider) RecentPower(since time.Time) (watts float64, err error) {
	bests, err := r.Bests()
	for _, b := range bests {
		if b.Feat == Power20Min && b.Started.After(since) {
			watts = b.Value
		}
	}
	return watts, err
}

// TimesLike returns all the rider's own times that one is the best of, oldest first.
func (r *Rider) TimesLike(best BestTime) ([]BestTime, error) {
	return collect(r.store, func(row *sql.Rows) (b BestTime, err error) {
		b.Counted = best.Counted
		b.Pass, err = scanPass(row, &b.RideID, (*moment)(&b.Started))
		return b, err
	}, "SELECT "+passColumns+", ride_id, started FROM passes WHERE rider_id = ? AND counted = ? AND segment = ? ORDER BY ride_id, nth", r.id, best.Counted, best.Key)
}

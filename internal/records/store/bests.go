package store

import (
	"database/sql"
	"time"
)

// Feat is something that a rider can have a best in.
type Feat string

// The feats. Their values are in seconds, metres, metres, kilojoules, and mean watts over a time.
const (
	LongestTime  Feat = "time"
	Furthest     Feat = "distance"
	HighestClimb Feat = "climb"
	MostWork     Feat = "work"
	Power1Min    Feat = "power_1min"
	Power5Min    Feat = "power_5min"
	Power20Min   Feat = "power_20min"
)

var feats = []Feat{LongestTime, Furthest, HighestClimb, MostWork, Power1Min, Power5Min, Power20Min}

// Best is a personal best.
type Best struct {
	Feat    Feat
	Value   float64
	RideID  int64
	Started time.Time
}

// Bests returns those that the rider has, in the order of the feats.
func (r *Rider) Bests() (bests []Best, err error) {
	for _, feat := range feats {
		found, err := collect(r.store, func(row *sql.Rows) (Best, error) {
			b := Best{Feat: feat}
			err := row.Scan(&b.Value, &b.RideID, (*moment)(&b.Started))
			return b, err
		}, "SELECT value, ride_id, started FROM bests WHERE rider_id = ? AND feat = ? ORDER BY value DESC LIMIT 1", r.id, feat)
		if err != nil {
			return nil, err
		}
		bests = append(bests, found...)
	}
	return bests, nil
}

// Beaten returns the feats in which a ride did better than an earlier best.
func (r *Rider) Beaten(rideID int64) ([]string, error) {
	return collect(r.store, func(row *sql.Rows) (feat string, err error) {
		err = row.Scan(&feat)
		return feat, err
	},
		"SELECT feat FROM bests WHERE rider_id = ?1 GROUP BY feat HAVING max(ride_id = ?2) AND min(ride_id) < ?2", r.id, rideID)
}

// saveBests decides afresh which bests a ride holds, since it may have stopped being counted.
func (v *Valley) saveBests(tx *sql.Tx, id int64, r Ride) error {
	if _, err := tx.Exec("DELETE FROM bests WHERE rider_id = ? AND ride_id = ?", v.rider.id, id); err != nil || !r.Counted {
		return err
	}
	if r.Estimated {
		r.Work = 0
	}
	for i, value := range append([]float64{r.Pedalling.Seconds(), r.Distance, r.Climb, r.Work / 1000}, v.peaks.best[:]...) {
		if _, err := tx.Exec(`INSERT INTO bests SELECT ?1, ?2, ?3, ?4, ?5
			WHERE ?3 > (SELECT coalesce(max(value), 0) FROM bests WHERE rider_id = ?1 AND feat = ?2)`,
			v.rider.id, feats[i], value, id, r.Started.Format(time.RFC3339)); err != nil {
			return err
		}
	}
	return nil
}

// peakSeconds are the lengths of the power feats.
var peakSeconds = [...]int{60, 5 * 60, 20 * 60}

// peaks finds a ride's best mean powers. A second with no measured power counts as 0 W.
type peaks struct {
	// work is the joules done by the end of each second.
	work []float64
	best [len(peakSeconds)]float64
}

// add passes over the samples that it has had before.
func (p *peaks) add(samples []Sample) {
	if p.work == nil {
		p.work = []float64{0}
	}
	for _, s := range samples {
		if s.Second < len(p.work) {
			continue
		}
		for len(p.work) <= s.Second {
			p.work = append(p.work, p.work[len(p.work)-1])
		}
		if !s.Power.Estimated {
			p.work[s.Second] += float64(s.Power.Value)
		}
		for i, length := range peakSeconds {
			if s.Second >= length {
				p.best[i] = max(p.best[i], (p.work[s.Second]-p.work[s.Second-length])/float64(length))
			}
		}
	}
}

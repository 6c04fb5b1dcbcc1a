package store

import (
	"database/sql"
	"encoding/json"
	"slices"
	"time"

	"pedalvale/internal/play"
)

// Pass is a climb or a sprint that was ridden from end to end.
type Pass = play.Pass

// BestTime is someone's fastest pass of a segment. Rides that count and rides that do not each have their own.
type BestTime struct {
	Pass
	Rider   string
	Counted bool
	// RideID is that of a ride which may have been pruned.
	RideID  int64
	Started time.Time
}

// savePasses also brings the earlier ones into line with their ride, which may have stopped being counted.
func (v *Valley) savePasses(tx *sql.Tx, ride int64, passes []Pass) error {
	for nth := v.passesSaved; nth < len(passes); nth++ {
		p := &passes[nth]
		best := sql.NullFloat64{Float64: p.Best.Seconds(), Valid: p.Best > 0}
		if _, err := tx.Exec("INSERT OR IGNORE INTO passes SELECT rider_id, id, ?, started, counted, ?, ?, ?, ?, ?, ?, ?, ? FROM rides WHERE id = ?",
			nth, p.Key, p.Name, p.Kind, p.Length, p.Gain, p.Splits.Whole().Seconds(), best, splitsText(p.Splits), ride); err != nil {
			return err
		}
	}
	_, err := tx.Exec("UPDATE passes SET counted = NOT counted WHERE ride_id = ?1 AND counted != (SELECT counted FROM rides WHERE id = ?1)", ride)
	return err
}

func splitsText(splits play.Splits) string {
	all := make([]float64, len(splits))
	for i, split := range splits {
		all[i] = split.Seconds()
	}
	text, _ := json.Marshal(all) // finite numbers cannot fail
	return string(text)
}

// splitsOf makes an even pace of splits that no ride could have written.
func splitsOf(text []byte, whole time.Duration) (splits play.Splits) {
	var all []float64
	if json.Unmarshal(text, &all) != nil || len(all) == 0 || all[0] < 0 || !slices.IsSorted(all) {
		return play.Splits{whole}
	}
	for _, split := range all {
		splits = append(splits, time.Duration(split*float64(time.Second)).Round(time.Microsecond))
	}
	return splits
}

const passColumns = "segment, name, kind, length_m, gain_m, best_before_s, time_s, splits_s"

// scanPass reads passColumns, and then any more.
func scanPass(row *sql.Rows, more ...any) (p Pass, err error) {
	var whole seconds
	var splits []byte
	err = row.Scan(append([]any{&p.Key, &p.Name, &p.Kind, &p.Length, &p.Gain, (*seconds)(&p.Best), &whole, &splits}, more...)...)
	p.Splits = splitsOf(splits, time.Duration(whole))
	return p, err
}

// Passes returns those of a ride, in order.
func (s *Store) Passes(ride int64) ([]Pass, error) {
	return collect(s, func(row *sql.Rows) (Pass, error) { return scanPass(row) }, "SELECT "+passColumns+" FROM passes WHERE ride_id = ? ORDER BY nth", ride)
}

// fastestPasses is a query for the best times among some passes. Of two equal times, the earlier stands.
func fastestPasses(where string) string {
	return `SELECT * FROM (SELECT *, row_number() OVER (PARTITION BY rider_id, counted, segment ORDER BY time_s, ride_id, nth) AS place
		FROM passes WHERE ` + where + ") WHERE place = 1"
}

// BestTimes returns the rider's own by name, with those that count first.
func (r *Rider) BestTimes() ([]BestTime, error) {
	return r.store.bestTimes("rider_id = ?", "counted DESC, name, segment", r.id)
}

// HouseholdTimes returns the best times of the other named riders, the fastest first.
// A participant of a study is in no one's household, and has none.
func (r *Rider) HouseholdTimes() ([]BestTime, error) {
	const others = `?1 NOT IN (SELECT rider_id FROM participants)
		AND rider_id IN (SELECT id FROM riders WHERE id != ?1 AND name NOT IN (?2, ?3, ?4) AND id NOT IN (SELECT rider_id FROM participants))`
	return r.store.bestTimes(others, "time_s, ride_id", r.id, Guest, Bot, Kiosk)
}

func (s *Store) bestTimes(where, order string, args ...any) ([]BestTime, error) {
	return collect(s, func(row *sql.Rows) (b BestTime, err error) {
		b.Pass, err = scanPass(row, &b.Rider, &b.Counted, &b.RideID, (*moment)(&b.Started))
		return b, err
	}, "SELECT "+passColumns+", (SELECT riders.name FROM riders WHERE id = rider_id), counted, ride_id, started FROM ("+fastestPasses(where)+") ORDER BY "+order, args...)
}

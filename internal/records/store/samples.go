package store

import (
	"database/sql"

	"pedalvale/hw"
)

// Sample is one second of a ride. There is none for a second of a pause.
type Sample struct {
	Second int
	// Distance and Height are in metres, Speed in metres a second, and Grade is the rise for each metre.
	Distance, Speed, Height, Grade float64
	Cadence                        hw.Measure[hw.RPM]
	Power                          hw.Measure[hw.Watts]
	Pulse                          hw.Measure[hw.BPM]
	// Target is what the bike was told.
	Target hw.Watts
	// Asked is a workout's target, or what a shaped ride asks on level ground.
	Asked hw.Measure[hw.Watts]
}

func saveSamples(tx *sql.Tx, ride int64, samples []Sample) error {
	insert, err := tx.Prepare("INSERT OR REPLACE INTO samples VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, s := range samples {
		if _, err := insert.Exec(ride, s.Second, s.Distance, s.Speed, s.Height, s.Grade,
			s.Cadence.OrNil(), s.Power.OrNil(), s.Pulse.OrNil(), s.Target, s.Cadence.Estimated, s.Power.Estimated, s.Asked.OrNil()); err != nil {
			return err
		}
	}
	return nil
}

// Samples returns those of a ride, in order.
func (s *Store) Samples(ride int64) ([]Sample, error) {
	return collect(s, func(row *sql.Rows) (each Sample, err error) {
		err = row.Scan(&each.Second, &each.Distance, &each.Speed, &each.Height, &each.Grade,
			nullable(&each.Cadence), nullable(&each.Power), nullable(&each.Pulse), &each.Target, &each.Cadence.Estimated, &each.Power.Estimated, nullable(&each.Asked))
		return each, err
	}, `SELECT t_s, distance_m, speed_m_s, height_m, grade, cadence_rpm, power_w, hr_bpm, target_w, cadence_estimated, power_estimated, asked_w
		FROM samples WHERE ride_id = ? ORDER BY t_s`, ride)
}

package store

import (
	"database/sql"
	"time"

	"pedalvale/hw"
)

// These read a column into the unit that the program uses.
type (
	seconds    time.Duration
	kilojoules float64
	moment     time.Time
)

func (s *seconds) Scan(column any) error {
	var value sql.NullFloat64
	err := value.Scan(column)
	*s = seconds(time.Duration(value.Float64 * float64(time.Second)).Round(time.Microsecond))
	return err
}

func (k *kilojoules) Scan(column any) error {
	var value sql.NullFloat64
	err := value.Scan(column)
	*k = kilojoules(value.Float64 * 1000)
	return err
}

func (m *moment) Scan(column any) error {
	var text sql.NullString
	if err := text.Scan(column); err != nil {
		return err
	}
	at, err := time.Parse(time.RFC3339, text.String)
	*m = moment(at)
	return err
}

// measure reads a column in which NULL is unknown.
type measure[T ~float64] hw.Measure[T]

func nullable[T ~float64](into *hw.Measure[T]) sql.Scanner { return (*measure[T])(into) }

func (m *measure[T]) Scan(column any) error {
	var value sql.NullFloat64
	err := value.Scan(column)
	m.Value, m.Known = T(value.Float64), value.Valid
	return err
}

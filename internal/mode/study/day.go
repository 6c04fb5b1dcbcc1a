package study

import (
	"fmt"
	"time"
)

// Day is a date on the lab's own calendar, whatever its clocks do. It counts from 1970.
type Day int

const secondsInDay = 24 * 60 * 60

// DayOf goes by the time's own zone.
func DayOf(t time.Time) Day {
	return Day(time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// startIn returns its midnight in a zone.
func (d Day) startIn(zone *time.Location) time.Time {
	return time.Date(1970, time.January, 1+int(d), 0, 0, 0, 0, zone)
}

func (d Day) String() string { return d.startIn(time.UTC).Format(time.DateOnly) }

// MarshalText writes it as 2026-03-02.
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText takes only that form, since 01/02 is two days in two countries.
func (d *Day) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.DateOnly, string(text))
	if err != nil {
		return fmt.Errorf("%.40q is not a date such as 2026-03-02", text)
	}
	*d = DayOf(t)
	return nil
}

package words

import (
	"strings"
	"time"
)

// AppendDuration writes minutes and seconds, or from an hour up, hours and minutes.
func (b *Book) AppendDuration(to []byte, d time.Duration) []byte {
	if d = max(0, d); d >= time.Hour {
		return b.Append(to, "units.hours_minutes", "hours", int(d/time.Hour), "minutes", twoDigits(d%time.Hour/time.Minute))
	}
	return b.Append(to, "units.minutes_seconds", "minutes", int(d/time.Minute), "seconds", twoDigits(d%time.Minute/time.Second))
}

// Duration is [Book.AppendDuration] as a string.
func (b *Book) Duration(d time.Duration) string { return string(b.AppendDuration(nil, d)) }

// twoDigits is a blank from 00 to 99.
type twoDigits int

// Date gives the day and the month.
func (b *Book) Date(t time.Time) string {
	return b.Say("units.date", "day", t.Day(), "month", b.Name("months", strings.ToLower(t.Month().String())))
}

// DateAndTime adds the time of day.
func (b *Book) DateAndTime(t time.Time) string {
	return b.Say("units.date_time", "date", b.Date(t), "hours", twoDigits(t.Hour()), "minutes", twoDigits(t.Minute()))
}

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

// AppendStopwatch writes minutes, seconds and tenths.
func (b *Book) AppendStopwatch(to []byte, d time.Duration) []byte {
	const tenth = time.Second / 10
	d = max(0, d).Round(tenth)
	to = b.Append(to, "units.minutes_seconds", "minutes", int(d/time.Minute), "seconds", twoDigits(d%time.Minute/time.Second))
	to = append(to, b.text("common.decimal_mark", nil)...)
	return append(to, byte('0'+d%time.Second/tenth))
}

// Stopwatch is [Book.AppendStopwatch] as a string.
func (b *Book) Stopwatch(d time.Duration) string { return string(b.AppendStopwatch(nil, d)) }

// AppendVerdict says how a time compares with the best from before, which is 0 if there was none.
func (b *Book) AppendVerdict(to []byte, taken, best time.Duration) []byte {
	gap := Tenths(max(0.1, (taken - best).Abs().Seconds()))
	switch {
	case best == 0:
		return b.Append(to, "segment.first")
	case taken.Round(time.Millisecond) == best.Round(time.Millisecond):
		return b.Append(to, "segment.equal")
	case taken < best:
		return b.Append(to, "segment.faster", "seconds", gap)
	}
	return b.Append(to, "segment.slower", "seconds", gap)
}

// twoDigits is a blank from 00 to 99.
type twoDigits int

// Date gives the day and the month.
func (b *Book) Date(t time.Time) string {
	return b.Say("units.date", "day", t.Day(), "month", b.Name("months", strings.ToLower(t.Month().String())))
}

// TimeOfDay gives the hour and the minute.
func (b *Book) TimeOfDay(t time.Time) string {
	return b.Say("units.time_of_day", "hours", twoDigits(t.Hour()), "minutes", twoDigits(t.Minute()))
}

// DateAndTime adds the time of day.
func (b *Book) DateAndTime(t time.Time) string {
	return b.Say("units.date_time", "date", b.Date(t), "hours", twoDigits(t.Hour()), "minutes", twoDigits(t.Minute()))
}

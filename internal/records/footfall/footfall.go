// Package footfall sums up a kiosk's visitors by day and by hour, for its menu, its console and a spreadsheet.
package footfall

import (
	"encoding/csv"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"pedalvale/internal/base/outfile"
	"pedalvale/internal/records/store"
)

// Hours are those in which a visit began, the earliest first.
type Hours []store.Footfall

// dayOf returns the midnight before a time of the wall clock, as [store.Footfall] writes it.
func dayOf(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}

// LastDays returns the hours of so many days, of which today is the last.
func (h Hours) LastDays(days int, today time.Time) Hours {
	end := dayOf(today).AddDate(0, 0, 1)
	start := end.AddDate(0, 0, -days)
	return slices.DeleteFunc(slices.Clone(h), func(hour store.Footfall) bool { return hour.From.Before(start) || !hour.From.Before(end) })
}

// ByDay returns a sum for each of so many days, of which today is the last. It has those with no visitor too.
func (h Hours) ByDay(days int, today time.Time) []store.Footfall {
	sums := make([]store.Footfall, days)
	for i := range sums {
		sums[i].From = dayOf(today).AddDate(0, 0, i+1-days)
	}
	for _, hour := range h.LastDays(days, today) {
		sums[hour.From.Sub(sums[0].From)/(24*time.Hour)].Add(hour)
	}
	return sums
}

// ByHourOfDay returns a sum for each hour on the clock, from the earliest that has had a visitor to the latest. Their dates mean nothing.
func (h Hours) ByHourOfDay() []store.Footfall {
	if len(h) == 0 {
		return nil
	}
	sums := make([]store.Footfall, 24)
	for i := range sums {
		sums[i].From = time.Time{}.Add(time.Duration(i) * time.Hour)
	}
	first, last := len(sums), 0
	for _, hour := range h {
		at := hour.From.Hour()
		sums[at].Add(hour)
		first, last = min(first, at), max(last, at)
	}
	return sums[first : last+1]
}

// Total sums them all.
func (h Hours) Total() (sum store.Footfall) {
	for _, hour := range h {
		sum.Add(hour)
	}
	return sum
}

// Row is an hour as JSON and CSV have it.
type Row struct {
	Date     string  `json:"date"`
	Hour     int     `json:"hour"`
	Visitors int     `json:"visitors"`
	Minutes  float64 `json:"minutes"`
	Distance float64 `json:"distance_km"`
}

// Rows is never nil.
func (h Hours) Rows() []Row {
	rows := make([]Row, len(h))
	for i, hour := range h {
		rows[i] = Row{
			Date: hour.From.Format(time.DateOnly), Hour: hour.From.Hour(), Visitors: hour.Rides,
			Minutes: math.Round(hour.Pedalling.Minutes()*100) / 100, Distance: math.Round(hour.Distance) / 1000,
		}
	}
	return rows
}

const heading = "date,hour,visitors,minutes,distance_km"

// File is the kind of output that holds [Hours.WriteCSV].
var File = outfile.Kind{Name: "a table of visitors", Replaces: outfile.Matching(`^\x{feff}?` + heading)}

// WriteCSV writes a heading, and a line for each hour.
func (h Hours) WriteCSV(w io.Writer) error {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	lines := [][]string{strings.Split(heading, ",")}
	for _, row := range h.Rows() {
		lines = append(lines, []string{row.Date, strconv.Itoa(row.Hour), strconv.Itoa(row.Visitors), number(row.Minutes), number(row.Distance)})
	}
	return csv.NewWriter(w).WriteAll(lines)
}

package footfall

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pedalvale/internal/records/store"
)

func at(day, hour, rides int) store.Footfall {
	return store.Footfall{From: time.Date(2026, 10, day, hour, 0, 0, 0, time.UTC), Rides: rides, Pedalling: time.Duration(rides) * 90 * time.Second, Distance: 1234.4}
}

func ridesOf(sums []store.Footfall) string {
	var rides []int
	for _, sum := range sums {
		rides = append(rides, sum.Rides)
	}
	return fmt.Sprint(rides)
}

func TestDaysGoByTheWallClockAndThoseWithNoVisitorAreThere(t *testing.T) {
	hours := Hours{at(20, 10, 9), at(23, 0, 1), at(25, 10, 2), at(25, 23, 3), at(26, 12, 4), at(27, 1, 8)}
	today := time.Date(2026, 10, 26, 0, 30, 0, 0, time.FixedZone("far east", 13*60*60)) // which is the 25th in UTC
	if got := ridesOf(hours.ByDay(4, today)); got != "[1 0 5 4]" {
		t.Errorf("by day: %s", got)
	}
	byHour := hours.LastDays(2, today).ByHourOfDay()
	if got := ridesOf(byHour); got != "[2 0 4 0 0 0 0 0 0 0 0 0 0 3]" || byHour[0].From.Hour() != 10 {
		t.Errorf("by hour: %s", got)
	}
	if total := hours.Total(); total.Rides != 27 || total.Pedalling != 27*90*time.Second {
		t.Errorf("in all: %+v", total)
	}
}

func TestTheTableHasALineForEachHourAndReplacesOnlyItsLike(t *testing.T) {
	var table strings.Builder
	if err := (Hours{at(25, 9, 3)}).WriteCSV(&table); err != nil || table.String() != "date,hour,visitors,minutes,distance_km\n2026-10-25,9,3,4.5,1.234\n" {
		t.Errorf("%q, %v", &table, err)
	}
	if !File.Replaces(strings.NewReader(table.String())) || File.Replaces(strings.NewReader("date,weight\n")) {
		t.Error("it takes another table for its own, or not its own")
	}
}

package export

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// pedalled lasts 660 s. It has a sample at the end of each second of its spans, at 5 m/s, as a stored ride does.
func pedalled(spans ...[2]int) Ride {
	ride := Ride{Start: time.Date(2026, 3, 1, 8, 0, 0, 0, time.UTC), Duration: 660 * time.Second}
	for _, span := range spans {
		for second := span[0] + 1; second <= span[1]; second++ {
			ride.DistanceM += 5
			ride.Samples = append(ride.Samples, Sample{Elapsed: time.Duration(second) * time.Second, DistanceM: ride.DistanceM, SpeedKMH: 18})
		}
	}
	return ride
}

func TestTheTimerLeavesOutAPauseWhereverItFalls(t *testing.T) {
	for name, c := range map[string]struct {
		ride   Ride
		events string
	}{
		"at the end":    {pedalled([2]int{0, 60}), "0 start, 60 stop_all"},
		"at the start":  {pedalled([2]int{600, 660}), "600 start, 660 stop_all"},
		"in the middle": {pedalled([2]int{0, 30}, [2]int{630, 660}), "0 start, 31 stop_all, 631 start, 660 stop_all"},
		"everywhere":    {pedalled([2]int{100, 130}, [2]int{300, 330}), "100 start, 131 stop_all, 301 start, 330 stop_all"},
	} {
		fit := decodedFIT(t, c.ride)
		session, lap := fit.Sessions[0], fit.Laps[0]
		var tcx struct {
			Seconds float64 `xml:"Activities>Activity>Lap>TotalTimeSeconds"`
			Speed   float64 `xml:"Activities>Activity>Lap>Extensions>LX>AvgSpeed"`
		}
		if err := xml.NewDecoder(written(t, TCX, c.ride)).Decode(&tcx); err != nil {
			t.Fatal(err)
		}
		got := []float64{
			session.TotalElapsedTimeScaled(), session.TotalTimerTimeScaled(), lap.TotalTimerTimeScaled(), fit.Activity.TotalTimerTimeScaled(), tcx.Seconds,
			session.AvgSpeedScaled(), lap.AvgSpeedScaled(), tcx.Speed,
		}
		if want := []float64{660, 60, 60, 60, 60, 5, 5, 5}; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
		var events []string
		for _, e := range fit.Events {
			events = append(events, fmt.Sprint(e.Timestamp.Sub(c.ride.Start).Seconds(), " ", e.EventType))
		}
		if strings.Join(events, ", ") != c.events {
			t.Errorf("%s: the timer's events are %v", name, events)
		}
	}
}

func TestEachFormatKnowsOnlyItsOwnExports(t *testing.T) {
	foreign := []string{
		"\x0e\x20\x00\x00\x00\x00\x00\x00.FIT\x00\x00 from a cycle computer",
		xml.Header + `<TrainingCenterDatabase xmlns="` + tcxSchema + `"><Activities/></TrainingCenterDatabase>`,
		csvHeader + ",my_notes\n",
	}
	for format, kind := range kinds {
		for other := range kinds {
			for _, ride := range []Ride{troubledRide(), bareRide()} {
				if known := kind.Replaces(written(t, other, ride)); known != (format == other) {
					t.Errorf("%s takes %s for its own: %v", format, other, known)
				}
			}
		}
		for _, text := range foreign {
			if kind.Replaces(strings.NewReader(text)) {
				t.Errorf("%s would replace %q", format, text)
			}
		}
	}
}

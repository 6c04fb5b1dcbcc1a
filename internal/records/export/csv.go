package export

import (
	"encoding/csv"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"pedalvale/internal/records/report"
)

const csvHeader = "time,t_s,distance_m,speed_kmh,altitude_m,grade_pct,cadence_rpm,power_w,hr_bpm,target_w,rider"

func writeCSV(w io.Writer, r *Ride) error {
	rows := [][]string{strings.Split(csvHeader, ",")}
	for _, s := range r.Samples {
		rows = append(rows, []string{
			r.timeAt(s.second()).Format(time.RFC3339), decimals(s.second().Seconds(), 0),
			decimals(s.DistanceM, 1), decimals(s.SpeedKMH, 2), decimals(s.AltitudeM, 1), decimals(s.GradePct, 1),
			s.cadence().String(), s.power().String(), s.pulse().String(), s.target().String(), report.Text(r.Rider),
		})
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// String is empty for an unknown reading.
func (r reading) String() string {
	if !r.known {
		return ""
	}
	return strconv.Itoa(r.value)
}

func decimals(value float64, places int) string {
	if math.Abs(value) <= 0.5/math.Pow10(places) {
		value = 0 // never -0.0
	}
	return strconv.FormatFloat(value, 'f', places, 64)
}

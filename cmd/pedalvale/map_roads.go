package main

import (
	"fmt"
	"strings"

	"pedalvale/internal/output/preview"
	"pedalvale/terrain/lanes"
)

type roadReport struct {
	Length   float64    `json:"length_km"`
	Gentle   float64    `json:"under_10_grade_pct"`
	Steepest float64    `json:"steepest_pct"`
	Climbs   int        `json:"climbs"`
	Sprints  int        `json:"sprints"`
	Unserved []roadless `json:"landmarks_without_road"`
}

type roadless struct {
	Kind string  `json:"kind"`
	X    float64 `json:"x_m"`
	Z    float64 `json:"z_m"`
}

func reportOnRoads(f preview.LaneFigures) roadReport {
	report := roadReport{
		Length: tenths(f.Metres / 1000), Gentle: tenths(100 * f.Gentle), Steepest: tenths(100 * f.Steepest),
		Climbs: f.Climbs, Sprints: f.Sprints, Unserved: []roadless{},
	}
	for _, landmark := range f.Unserved {
		report.Unserved = append(report.Unserved, roadless{string(landmark.Kind), landmark.At.X, landmark.At.Z})
	}
	return report
}

func (r roadReport) String() string {
	var text strings.Builder
	if r.Length == 0 {
		text.WriteString("There is no room for any road.")
	} else {
		fmt.Fprintf(&text, "%.1f km of road, of which %.1f%% is under a 10%% grade and the steepest is %.1f%%; %d named climbs and %d sprints.",
			r.Length, r.Gentle, r.Steepest, r.Climbs, r.Sprints)
	}
	for _, landmark := range r.Unserved {
		fmt.Fprintf(&text, "\nThe %s at %.0f m east, %.0f m south gets no road: no way there is wide enough and under %.0f%%.",
			strings.ReplaceAll(landmark.Kind, "_", " "), landmark.X, landmark.Z, 100*lanes.SteepestGrade)
	}
	return text.String()
}

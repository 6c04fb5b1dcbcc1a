package session

import (
	"fmt"
	"strings"

	"pedalvale/hw"
	"pedalvale/internal/play"
	"pedalvale/terrain/lanes"
)

// Performance is how well a ride went, as JSON has it.
type Performance struct {
	Cadence float64 `json:"mean_cadence_rpm,omitempty"`
	// Kept is the part of a workout's time that was ridden near its target.
	Kept   *float64    `json:"kept_pct,omitempty"`
	Passes []TimedPass `json:"passes,omitempty"`
}

// PerformanceOf takes a share for kept.
func PerformanceOf(cadence hw.RPM, kept hw.Measure[float64], passes []play.Pass) Performance {
	p := Performance{Cadence: hundredths(float64(cadence))}
	if kept.Known {
		p.Kept = new(hundredths(100 * kept.Value))
	}
	for _, pass := range passes {
		p.Passes = append(p.Passes, TimedPass{SegmentTimeOf(pass), hundredths(pass.Best.Seconds()), pass.IsBest()})
	}
	return p
}

// Lines gives it for a person, with a newline after each.
func (p Performance) Lines() string {
	var text strings.Builder
	if p.Cadence > 0 {
		fmt.Fprintf(&text, "Mean cadence: %.0f rpm\n", p.Cadence)
	}
	if p.Kept != nil {
		fmt.Fprintf(&text, "On target: %.0f%% of the time\n", *p.Kept)
	}
	for _, pass := range p.Passes {
		fmt.Fprintf(&text, "%s (%s, %.0f m): %s", pass.Name, pass.Kind, pass.Length, Stopwatch(pass.Time))
		if pass.IsBest {
			fmt.Fprintf(&text, ", a new best by %.1f s", pass.BestBefore-pass.Time)
		} else if pass.BestBefore > 0 {
			fmt.Fprintf(&text, ", against a best of %s", Stopwatch(pass.BestBefore))
		}
		text.WriteString("\n")
	}
	return text.String()
}

// SegmentTime is a time on a climb or a sprint, as JSON has it.
type SegmentTime struct {
	Name   string            `json:"name"`
	Kind   lanes.SegmentKind `json:"kind"`
	Length float64           `json:"length_m"`
	Gain   float64           `json:"gain_m"`
	Time   float64           `json:"time_s"`
}

// SegmentTimeOf rounds a pass's figures.
func SegmentTimeOf(p play.Pass) SegmentTime {
	return SegmentTime{p.Name, p.Kind, hundredths(p.Length), hundredths(p.Gain), hundredths(p.Time().Seconds())}
}

// TimedPass is a time, against the rider's best from before it.
type TimedPass struct {
	SegmentTime
	BestBefore float64 `json:"best_before_s,omitempty"`
	IsBest     bool    `json:"new_best"`
}

// Stopwatch writes seconds as minutes, seconds and tenths, such as 2:05.3.
func Stopwatch(seconds float64) string {
	tenths := int(seconds*10 + 0.5)
	return fmt.Sprintf("%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
}

package session

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"pedalvale/hw"
	"pedalvale/internal/base/timing"
	"pedalvale/internal/session/together"
)

// Summary is a finished ride, as `ride --json` prints it.
type Summary struct {
	RideID    int64   `json:"ride_id,omitempty"`
	Rider     string  `json:"rider"`
	Bike      string  `json:"bike"`
	Seed      uint64  `json:"seed"`
	Duration  float64 `json:"duration_s"`
	Pedalling float64 `json:"pedalling_s"`
	Distance  float64 `json:"distance_m"`
	Climb     float64 `json:"climb_m"`
	Work      float64 `json:"work_kj"`
	Calories  float64 `json:"calories_kcal"`
	Plan      string  `json:"plan,omitempty"`
	Performance
	Level      hw.Watts        `json:"calibrated_level_w,omitempty"`
	Logs       int             `json:"logs_delivered"`
	Villagers  int             `json:"villagers"`
	Buildings  int             `json:"buildings"`
	Blueprints int             `json:"blueprints"`
	Unlocked   []string        `json:"unlocked,omitempty"`
	Energy     float64         `json:"energy_earned"`
	Stock      map[string]int  `json:"stock"`
	Hash       string          `json:"state_hash"`
	FrameP50   float64         `json:"frame_ms_p50,omitempty"`
	FrameP99   float64         `json:"frame_ms_p99,omitempty"`
	FrameMax   float64         `json:"frame_ms_max,omitempty"`
	Together   *together.Tally `json:"together,omitempty"`
}

// Summary describes an outcome. Frames holds the time that each drawn frame took, or is nil.
func (o Outcome) Summary(frames *timing.Histogram) Summary {
	ride := o.Last.Ride
	finished, sites := o.Last.Built()
	summary := Summary{
		RideID: o.RideID, Rider: o.Rider, Bike: o.Bike, Seed: o.Last.Seed,
		Duration: hundredths(ride.Elapsed.Seconds()), Pedalling: hundredths(ride.Pedalling.Seconds()),
		Distance: hundredths(ride.Distance), Climb: hundredths(ride.Climb), Logs: ride.Logs, Energy: hundredths(ride.Energy),
		Villagers: len(o.Last.Villagers), Buildings: finished + sites, Blueprints: len(o.Last.Blueprints),
		Work: hundredths(ride.Work / 1000), Calories: hundredths(ride.Calories), Level: o.Last.Coach.Level,
		Stock: stockOf(o.Last), Hash: o.Hash, Together: o.Together,
		Plan: PlanName(ride.Plan), Performance: PerformanceOf(ride.Cadence, ride.Kept, ride.Passes),
	}
	for _, k := range ride.Unlocked {
		summary.Unlocked = append(summary.Unlocked, k.Name)
	}
	if frames != nil && !frames.Empty() {
		summary.FrameP50, summary.FrameP99 = frames.Milliseconds(0.5), frames.Milliseconds(0.99)
		summary.FrameMax = frames.Milliseconds(1)
	}
	return summary
}

// String gives the summary in a few lines, for a person.
func (s Summary) String() string {
	var text strings.Builder
	if s.RideID != 0 {
		fmt.Fprintf(&text, "Ride %d (%s, on %s): %.2f km in %v, %.0f m climbed, %d logs brought in\n",
			s.RideID, s.Rider, s.Bike, s.Distance/1000, time.Duration(s.Duration)*time.Second, s.Climb, s.Logs)
	}
	if s.Plan != "" {
		fmt.Fprintf(&text, "Plan: %s\n", s.Plan)
	}
	text.WriteString(s.Lines())
	if s.Level > 0 {
		fmt.Fprintf(&text, "Level found: %g W\n", s.Level)
	}
	fmt.Fprintf(&text, "Valley %d: %d villagers, %d structures", s.Seed, s.Villagers, s.Buildings)
	for _, good := range slices.Sorted(maps.Keys(s.Stock)) {
		fmt.Fprintf(&text, ", %d %s", s.Stock[good], good)
	}
	if len(s.Unlocked) > 0 {
		fmt.Fprintf(&text, "\nNew blueprints: %s", strings.Join(s.Unlocked, ", "))
	}
	if s.Together != nil {
		fmt.Fprintf(&text, "\nRiders at once: %d", s.Together.Riders)
	}
	if s.FrameP50 > 0 {
		fmt.Fprintf(&text, "\nFrames: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms", s.FrameP50, s.FrameP99, s.FrameMax)
	}
	return text.String()
}

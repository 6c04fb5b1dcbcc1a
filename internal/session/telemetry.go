package session

import (
	"encoding/json"
	"math"

	"pedalvale/hw"
	"pedalvale/internal/play"
)

// Effort is a rider's readings and load as JSON has them.
type Effort struct {
	Cadence          *hw.RPM   `json:"cadence_rpm,omitempty"`
	CadenceEstimated bool      `json:"cadence_estimated,omitempty"`
	Power            *hw.Watts `json:"power_w,omitempty"`
	PowerEstimated   bool      `json:"power_estimated,omitempty"`
	Pulse            *hw.BPM   `json:"hr_bpm,omitempty"`
	Target           hw.Watts  `json:"target_w"`
	Level            int       `json:"level,omitempty"`
}

// EffortOf leaves out the bike's speed, which is not the game's.
func EffortOf(r hw.Reading, load hw.Load) Effort {
	return Effort{r.Cadence.OrNil(), r.Cadence.Estimated, r.Power.OrNil(), r.Power.Estimated, r.Pulse.OrNil(), load.Watts, load.Level}
}

// LogLine is one second of the log that --log writes.
type LogLine struct {
	Time    int64   `json:"t_s"`
	State   string  `json:"state"`
	X       float64 `json:"x_m"`
	Z       float64 `json:"z_m"`
	Heading float64 `json:"heading_deg"`
	Speed   float64 `json:"speed_kmh"`
	Grade   float64 `json:"grade_pct"`
	Gear    int     `json:"gear"`
	OnRoad  bool    `json:"on_road"`
	Effort

	Energy    float64        `json:"energy"`
	Villagers int            `json:"villagers"`
	Stock     map[string]int `json:"stock"`
	Heard     []Heard        `json:"heard,omitempty"`
}

// telemetry returns a line of the ride's log.
func telemetry(s *play.View, reading hw.Reading, load hw.Load, heard []Heard) []byte {
	r := *s.Me()
	line, _ := json.Marshal(LogLine{ // plain, finite values cannot fail
		Time: int64(s.Ride.Elapsed.Seconds()), State: s.State.String(),
		X: hundredths(r.At.X), Z: hundredths(r.At.Z), Heading: hundredths(math.Mod(hundredths(r.Heading*180/math.Pi)+360, 360)),
		Speed: hundredths(r.Speed * 3.6), Grade: hundredths(r.Grade * 100), Gear: r.Gear, OnRoad: r.OnRoad,
		Effort: EffortOf(reading, load),
		Energy: hundredths(r.Energy), Villagers: len(s.Villagers), Stock: stockOf(s), Heard: heard,
	})
	return append(line, '\n')
}

// hundredths rounds, and adds 0 to turn -0 into 0.
func hundredths(x float64) float64 { return math.Round(x*100)/100 + 0 }

func stockOf(s *play.View) map[string]int {
	stock := map[string]int{}
	for _, amount := range s.Stock {
		stock[amount.Good] = amount.Have
	}
	return stock
}

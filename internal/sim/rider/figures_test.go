package rider_test

import (
	"math"
	"testing"

	"pedalvale/config"
	"pedalvale/hw"
	"pedalvale/internal/sim/rider"
)

func TestTheRoadModelMatchesMartinsExample(t *testing.T) {
	road := rider.Road{Road: config.Road{BikeKg: 10, DragArea: 0.2565, Rolling: 0.0032, Air: 1.2234}, RiderKg: 80, Grade: 0.003, HeadWind: 2.546}
	const speed, gained = 471.8 / 56.42, (8.45 - 8.28) / 56.42
	if under, over := road.Acceleration(212.5, speed), road.Acceleration(213.5, speed); under > gained || over < gained {
		t.Errorf("212.5 W gives %v and 213.5 W %v; the example gains %v", under, over, gained)
	}
}

func TestOnTheRoadSpeedFollowsWattsAndWeightAndNoOneCrawls(t *testing.T) {
	speedAfter := func(seconds float64, power hw.Watts, kg, steer float64) float64 {
		o := newOuting(t)
		o.settings.Motion.Model, o.settings.Rider.Weight = "road", kg
		o.ride(seconds, hw.Controls{Steer: steer}, at(80, power))
		return o.Speed
	}
	// 100 W x 0.976 = v x (0.248 v^2 + 4.71 + 0.091 + 0.0087 v)
	if level := speedAfter(120, 100, 70, 1); math.Abs(level-6.44) > 0.03 {
		t.Errorf("100 W on the level gives %.2f m/s", level)
	}
	if light, heavy := speedAfter(14, 300, 50, 0), speedAfter(14, 300, 110, 0); light < heavy+1 {
		t.Errorf("uphill, 50 kg goes %.1f m/s and 110 kg %.1f", light, heavy)
	}
	if beginner := speedAfter(22, 25, 110, 0); beginner < 6.8/3.6 {
		t.Errorf("25 W climbs at %.1f km/h", beginner*3.6)
	}
}

func TestCaloriesAndZonesMatchTheirCheckValues(t *testing.T) {
	s := config.Defaults()
	s.Rider = config.Rider{Weight: 70, Age: 40, RestingPulse: 60, Level: 100, EffortByPulse: true}
	if got := rider.Calories(100, s.Rider); math.Abs(got-7.85) > 1e-9 {
		t.Errorf("70 kg at 100 W uses %v kcal a minute", got)
	}
	for pulse, want := range map[hw.BPM]float64{108: rider.ZoneLow, 132: rider.ZoneHigh, 0: 0.2} {
		reading := at(80, 20)
		reading.Pulse = hw.Measure[hw.BPM]{Value: pulse, Known: pulse > 0}
		if got, known := rider.Intensity(reading, &s); !known || math.Abs(got-want) > 1e-9 {
			t.Errorf("a pulse of %v is an intensity of %v", pulse, got)
		}
	}
}

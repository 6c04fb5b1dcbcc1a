package words

import (
	"testing"
	"time"
)

func TestQuantitiesInBothSystems(t *testing.T) {
	b := BuiltIn()
	for _, c := range []struct {
		of               func(Units, float64) Quantity
		value            float64
		metric, imperial string
	}{
		{Units.Speed, 26.8224, "97 km/h", "60 mph"},
		{Units.Height, 1000, "1000 m", "3281 ft"},
		{Units.Distance, 1609.344, "1.61 km", "1.00 mi"},
		{Units.Distance, 42195, "42.2 km", "26.2 mi"},
		{Units.Distance, 2e6, "2000 km", "1243 mi"},
		{Units.Away, 12.4, "12 m", "41 ft"},
		{Units.Away, 143, "140 m", "470 ft"},
		{Units.Away, 996, "1.0 km", "0.6 mi"},
		{Units.Weight, 70, "70 kg", "154 lb"},
	} {
		if metric, imperial := b.Quantity(c.of(Metric, c.value)), b.Quantity(c.of(Imperial, c.value)); metric != c.metric || imperial != c.imperial {
			t.Errorf("%v is %s and %s, want %s and %s", c.value, metric, imperial, c.metric, c.imperial)
		}
	}
	for d, want := range map[time.Duration]string{-time.Second: "0:00", 65 * time.Second: "1:05", 3599 * time.Second: "59:59", 127 * time.Minute: "2 h 07"} {
		if got := b.Duration(d); got != want {
			t.Errorf("%v is %s, want %s", d, got, want)
		}
	}
}

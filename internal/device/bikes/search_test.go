package bikes

import (
	"strings"
	"testing"

	"pedalvale/hw/ble"
)

func TestOnlyABikeThatIsSurelyTheRidersIsTakenUnasked(t *testing.T) {
	near, far := ble.Peripheral{Address: "near", Bike: true, RSSI: -55}, ble.Peripheral{Address: "far", Bike: true, RSSI: -85}
	sensor, strap := ble.Peripheral{Address: "sensor", Cadence: true, RSSI: -50}, ble.Peripheral{Address: "strap", Pulse: true, RSSI: -50}
	unknown := ble.Peripheral{Address: "unknown", Bike: true}
	cable := Port{Bike: Choice{Kind: "kettler", Port: "cable"}}
	heard := func(devices ...ble.Peripheral) Survey { return Survey{Devices: devices} }
	for _, c := range []struct {
		found          Survey
		auto, whenTold string // a port, or words of why there is none
	}{
		{heard(), "no bike was found", "no Bluetooth bike"},
		{heard(near, sensor, strap), "no bike was found", "near"},
		{heard(far), "no bike was found", "may be a neighbour's"},
		{heard(unknown), "no bike was found", "may be a neighbour's"},
		{heard(near, far), "no bike was found", "2 bikes"},
		{heard(sensor, strap), "no bike was found", "sensor"},
		{Survey{Ports: []Port{cable, {}}, Devices: []ble.Peripheral{near}}, "cable", "near"},
	} {
		for want, seek := range map[*string]seeker{&c.auto: anyBike, &c.whenTold: anyBluetoothBike(false)} {
			if got, whyNot := seek(c.found); strings.Contains(*want, " ") && !strings.Contains(whyNot, *want) || !strings.Contains(*want, " ") && got.Port != *want {
				t.Errorf("%+v: %+v, %q; want %q", c.found, got, whyNot, *want)
			}
		}
	}
}

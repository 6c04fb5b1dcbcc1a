package ble

import (
	"context"
	"flag"
	"math"
	"runtime"
	"strings"
	"testing"

	"pedalvale/hw"
	"pedalvale/internal/testkit/fakebluez"
)

var reconnections = flag.Int("reconnections", 20, "how often the leak test drops the link")

func TestLibraryRidesTheBikeAtItsAddressAndLeavesItAtTheMinimum(t *testing.T) {
	d, twin := newBike(fakebluez.PowerBike), fakebluez.NewDevice(fakebluez.PowerBike, otherAddress, bikeName)
	z, radio := startBlueZ(t, twin, d)
	bike := closing(t, radio.Bike(strings.ToLower(bikeAddress), Options{}))
	rideTo(t, bike, d, 35)
	if s := bike.Status(); s.Reading.Cadence.Value != 80 || s.Range != (hw.Range{Min: 25, Max: 400, Step: 5}) {
		t.Errorf("status %+v", s)
	}
	eventually(t, "the scan ends", func() bool { return !z.Scanning() })
	if err := bike.Close(); err != nil || d.Load().Watts != 25 {
		t.Errorf("Close gave %v and left %+v", err, d.Load())
	}
	eventually(t, "the bike is free", d.Advertising)
	if got := hexOf(d.Writes()[:3]); got != "00 | 07 | 05 19 00" || len(twin.Writes()) > 0 {
		t.Errorf("wrote %s, and %v to the bike of the same name", got, twin.Writes())
	}
}

func TestLibraryReadsSensorsBesideABike(t *testing.T) {
	d := newBike(fakebluez.LevelBike)
	strap := fakebluez.NewDevice(fakebluez.Strap, "C0:00:00:00:00:01", "Strap")
	meter := fakebluez.NewDevice(fakebluez.PowerMeter, "C0:00:00:00:00:02", "Pedals")
	_, radio := startBlueZ(t, d, strap, meter)
	closing(t, radio.Sensor("C0:00:00:00:00:03")) // never switched on
	pulse, power := closing(t, radio.Sensor(strap.Address())), closing(t, radio.Sensor(meter.Address()))
	bike := closing(t, radio.Bike(bikeAddress, Options{}))
	eventually(t, "all three report", func() bool {
		bike.SetLoad(hw.Load{Level: 2})
		pedals := power.Status().Reading
		return pulse.Status().Reading.Pulse.Value == 120 && bike.Status().Reading.Power.Value == 50 &&
			pedals.Power.Value == 100 && math.Abs(float64(pedals.Cadence.Value)-80) < 1
	})
}

func TestLibraryHealsAfterEveryOutage(t *testing.T) {
	for _, o := range outages {
		t.Run(o.name, func(t *testing.T) {
			d := newBike(fakebluez.PowerBike)
			z, radio := startBlueZ(t, d)
			o.begin(z)
			bike := closing(t, radio.Bike(bikeAddress, Options{}))
			advised := func() bool { return strings.Contains(bike.Status().Problem, o.advice) }
			eventually(t, "the rider is advised at the start", advised)
			o.end(z)
			rideTo(t, bike, d, 35)
			o.begin(z)
			eventually(t, "the rider is advised", advised)
			before := len(d.Loads())
			o.end(z)
			rideTo(t, bike, d, 35)
			if first := d.Loads()[before]; first.Watts != 25 {
				t.Errorf("the first load was %+v", first)
			}
		})
	}
}

func TestLibraryLeaksNothingOverManyReconnections(t *testing.T) {
	d := newBike(fakebluez.PowerBike)
	z, radio := startBlueZ(t, d)
	idleRules := z.MatchRules()
	bike := closing(t, radio.Bike(bikeAddress, Options{}))
	rideTo(t, bike, d, 25)
	eventually(t, "the scan ends", func() bool { return !z.Scanning() })
	goroutines, rules := runtime.NumGoroutine(), z.MatchRules()
	for i := range *reconnections {
		failing := []string{"", "StartNotify", "Connect", "StopNotify"}[i%4]
		before := z.Calls(failing)
		z.Refuse(failing, "org.bluez.Error.Failed")
		d.SwitchOff()
		d.SwitchOn()
		eventually(t, failing+" has failed", func() bool { return failing == "" || z.Calls(failing) > before })
		z.Refuse(failing, "")
		rideTo(t, bike, d, 25)
	}
	var goroutinesAfter, rulesAfter int
	defer func() {
		t.Logf("goroutines %d, then %d; match rules %d, then %d", goroutines, goroutinesAfter, rules, rulesAfter)
	}()
	eventually(t, "goroutines and match rules are as before", func() bool {
		goroutinesAfter, rulesAfter = runtime.NumGoroutine(), z.MatchRules()
		return goroutinesAfter <= goroutines && rulesAfter <= rules
	})
	if err := bike.Close(); err != nil {
		t.Error(err)
	}
	eventually(t, "no match rule is left", func() bool { return z.MatchRules() == idleRules })
}

// Each outage strikes as a call arrives, which is where the library panics or waits for ever.
func TestLibrarySurvivesAnOutageInTheMiddleOfAnyCall(t *testing.T) {
	d := newBike(fakebluez.PowerBike)
	z, radio := startBlueZ(t, d)
	bike := closing(t, radio.Bike(bikeAddress, Options{}))
	rideTo(t, bike, d, 25)
	eventually(t, "the scan ends", func() bool { return !z.Scanning() })
	goroutines := runtime.NumGoroutine()
	for _, method := range []string{"GetManagedObjects", "StartDiscovery", "StopDiscovery", "Connect", "StartNotify", "StopNotify", "WriteValue"} {
		for _, o := range outages[:2] {
			thaw, before := z.Freeze(method), z.Calls(method)
			d.DropLink()
			eventually(t, method+" is called", func() bool { return z.Calls(method) > before })
			o.begin(z)
			thaw()
			d.SwitchOff()
			d.SwitchOn()
			o.end(z)
			rideTo(t, bike, d, 25)
		}
	}
	eventually(t, "no goroutine is left over", func() bool { return runtime.NumGoroutine() <= goroutines })
}

func TestLibraryClosesWhateverCallIsFrozen(t *testing.T) {
	for _, method := range []string{"GetManagedObjects", "StartDiscovery", "Connect", "StartNotify", "ReadValue", "WriteValue"} {
		t.Run(method, func(t *testing.T) {
			z, radio := startBlueZ(t, newBike(fakebluez.PowerBike))
			z.Freeze(method)
			bike := radio.Bike(bikeAddress, Options{})
			eventually(t, "the call is made", func() bool { return z.Calls(method) > 0 })
			if err := bike.Close(); err != nil {
				t.Error(err)
			}
			if method == "Connect" {
				eventually(t, "the connection is called off", func() bool { return z.Calls("Disconnect") > 0 })
			}
		})
	}
}

func TestLibraryReleasesABikeThatADeadProgramLeftConnected(t *testing.T) {
	d := newBike(fakebluez.PowerBike)
	z, dying := startBlueZ(t, d)
	l, err := dying.dial(t.Context(), bikeAddress, func() {})
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close(t.Context())
	point, err := openFTMSPoint(t.Context(), l)
	if err != nil {
		t.Fatal(err)
	}
	point.exchange(t.Context(), []byte{0x00}, answerWithin)
	point.exchange(t.Context(), []byte{0x05, 200, 0}, answerWithin)
	eventually(t, "the bike is loaded", func() bool { return d.Load().Watts == 200 && !z.Scanning() })
	leaveBus()

	if err := NewRadio().Release(context.Background(), bikeAddress, Options{}, Manner{}, false); err != nil || d.Load().Watts != 25 {
		t.Errorf("Release gave %v and left %+v", err, d.Load())
	}
	eventually(t, "the bike is free", d.Advertising)
	if calls := z.Calls("Connect"); calls != 1 {
		t.Errorf("connected %d times", calls)
	}
}
